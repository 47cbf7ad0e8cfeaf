//! Lays out the whole screen: the board, the panel beside it, and the keys below.

use super::board::BoardPainter;
use super::geometry::Geometry;
use super::pen::{Pen, columns};
use super::style::dim;
use super::{Screen, Target};
use noughts_app::view::ScreenName;
use noughts_app::{Message, message, say};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Wrap};

const PANEL_WIDTH: u16 = 35;
const SHEET_WIDTH: u16 = 78;
const KEY_ROWS: u16 = 2;
const MIN_HEIGHT: u16 = 24;

/// A key, what it does, and how it looks.
type KeyHelp = (String, String, Style);

impl Screen {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.targets.clear();
        let whole = frame.area();
        let above_keys = Rect { height: whole.height.saturating_sub(KEY_ROWS + 1), ..whole };
        let room = Rect { width: whole.width.saturating_sub(PANEL_WIDTH + 1), ..above_keys };
        let is_roomy = whole.width >= 80 && whole.height >= MIN_HEIGHT;
        let Some(geometry) = Geometry::fit(&self.view.board, room).filter(|_| is_roomy) else {
            let [width, height] = [whole.width, whole.height].map(usize::from);
            let plea = say!(self.view.language, "terminal-too-small", width, height);
            return frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), whole);
        };

        let (view, in_colour) = (&self.view, self.in_colour);
        let rest = Rect { height: whole.height - 1, ..whole };
        let mut pen =
            Pen { buffer: frame.buffer_mut(), targets: &mut self.targets, rest, in_colour };
        let margin = (whole.width - SHEET_WIDTH) / 2;
        match &view.home {
            Some(home) => pen.part(margin, SHEET_WIDTH, whole.height).home(view, home, self.focus),
            None if view.screen == ScreenName::Games => {
                pen.part(margin, SHEET_WIDTH, whole.height).list(view, self.focus)
            }
            None => {
                let can_play = view.board.squares.iter().any(|square| square.is_playable);
                let (cursor, mover) = (can_play.then_some(self.cursor), view.status_mark);
                let painter = BoardPainter {
                    board: &view.board,
                    geometry: &geometry,
                    cursor,
                    mover,
                    in_colour,
                };
                painter.paint(pen.buffer, &self.traces);
                pen.targets.extend(
                    (0..view.board.squares.len()).map(|i| (geometry.square(i), Target::Square(i))),
                );

                // On a wide terminal the board and the panel stay together, in the middle.
                let gap = (room.right() - geometry.area.right()).min(5);
                let height = (geometry.area.height + 1).max(MIN_HEIGHT - KEY_ROWS - 1);
                pen.skip((above_keys.height - height) / 2);
                pen.part(geometry.area.right() + gap + 1, PANEL_WIDTH, height).panel(
                    view,
                    self.cursor,
                    self.spinner,
                );
            }
        }
        if let Some(form) = &self.form {
            Pen { rest, ..pen }.form(form, view, &mut self.scrolled);
        }
        self.draw_keys(frame, Rect { y: whole.bottom() - KEY_ROWS, height: KEY_ROWS, ..whole });
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let help = |keys: &[(&str, Message)]| -> Vec<KeyHelp> {
            let help = |(key, does): &(&str, Message)| {
                ((*key).into(), self.view.language.say(does), Style::new())
            };
            keys.iter().map(help).collect()
        };
        let (ok, close) = (("Enter", message!("ok")), ("Esc", message!("close")));
        let quit = ("q", message!("does-quit"));
        match &self.form {
            Some(form) if form.takes_text() => {
                return help(&[
                    ok,
                    ("Del", message!("does-clear")),
                    ("Esc", message!("does-cancel")),
                ]);
            }
            Some(form) if form.focus.is_some() => {
                return help(&[("↑↓", message!("choose")), ok, close]);
            }
            Some(_) => return help(&[close]),
            None if !self.view.shows_board() => {
                let language = self.view.home.as_ref().map(|_| ("/", message!("language")));
                let keys = [("↑↓←→", message!("choose")), ok].into_iter().chain(language);
                return help(&Vec::from_iter(keys.chain([quit])));
            }
            None => {}
        }
        let ways =
            if self.view.board.takes_digits { "1-9/↑↓←→⏎" } else { "↑↓←→⏎" };
        let playing = [(ways, message!("does-play")), (":", message!("does-type"))];
        let mut keys = if self.view.is_over { Vec::new() } else { help(&playing) };
        keys.extend(self.view.actions.iter().map(|action| {
            let style = match (action.is_enabled, action.is_suggested) {
                (false, _) => dim(),
                (true, true) => Style::new().reversed(),
                (true, false) => Style::new(),
            };
            (action.key.into(), action.label.clone(), style)
        }));
        keys.extend(help(&[quit]));
        keys
    }

    fn draw_keys(&mut self, frame: &mut Frame, area: Rect) {
        let width = |(key, does, _): &KeyHelp| columns(key) + 1 + columns(does);
        let row_width = |row: &[KeyHelp]| row.iter().map(|help| width(help) + 2).sum::<u16>();
        let mut rows: Vec<Vec<KeyHelp>> = Vec::new();
        for help in self.keys() {
            match rows.last_mut().filter(|row| row_width(row) + width(&help) <= area.width.min(100))
            {
                Some(row) => row.push(help),
                None => rows.push(vec![help]),
            }
        }
        for (y, row) in (area.bottom() - rows.len() as u16..).zip(rows) {
            let mut x = (area.width + 2 - row_width(&row)) / 2;
            for help in row {
                let (key, does, style) = &help;
                frame.buffer_mut().set_string(x, y, format!("{key} {does}"), *style);
                if style.add_modifier != dim().add_modifier {
                    frame.buffer_mut().set_string(x, y, key, style.bold());
                }
                if let [key] = key.as_bytes() {
                    self.targets
                        .push((Rect::new(x, y, width(&help), 1), Target::Key(char::from(*key))));
                }
                x += width(&help) + 2;
            }
        }
    }
}
