//! Keys and clicks.

use super::dialog::Form;
use super::{Event, Screen, Target, home};
use crate::signals::INTERRUPTED;
use noughts_app::{Analysing, Command, words};
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// Room for the longest link.
const MAX_TYPED: usize = 8 << 10;
/// About how many pixels a character takes, across and down.
const CHARACTER: [f32; 2] = [8.0, 16.0];

impl Screen {
    /// Handles an event, or hands back one that only the terminal's owner can.
    pub(super) fn react(&mut self, event: Event, ms: f64) -> Option<Event> {
        self.ms = ms;
        match event {
            Event::Answer => {
                self.spinner += 1;
                if self.host.poll() {
                    let before = self.view.actions.clone();
                    self.refresh();
                    self.taps.after_answer(&before, &self.view.actions, self.ms);
                }
                None
            }
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => {
                let is_control = key.modifiers.contains(KeyModifiers::CONTROL)
                    && !key.modifiers.contains(KeyModifiers::ALT);
                match key.code {
                    KeyCode::Char('c') if is_control => Some(Event::End(INTERRUPTED)),
                    KeyCode::Char('z') if is_control => Some(Event::Suspend),
                    KeyCode::Char('j') if is_control => self.press(KeyCode::Enter),
                    KeyCode::Char('u') if is_control => self.press(KeyCode::Delete),
                    _ if is_control => None,
                    code => self.press(code),
                }
            }
            Event::Input(Input::Mouse(mouse)) => self.point(mouse),
            Event::Input(Input::Paste(text)) => {
                match self.form.as_mut().filter(|form| form.takes_text()) {
                    Some(form) if form.dialog.field.as_ref().is_some_and(|field| field.is_long) => {
                        form.typed += &text.replace("\r\n", "\n").replace('\r', "\n")
                    }
                    Some(form) => {
                        form.typed.extend(words::printable(&text).chars().take(MAX_TYPED))
                    }
                    None => self.apply(Command::OpenLink(text)),
                }
                None
            }
            Event::Input(Input::FocusGained) => {
                self.apply(Command::Refresh);
                None
            }
            Event::Input(_) => None,
            other => Some(other),
        }
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Event> {
        let place = (mouse.column, mouse.row).into();
        let target = self
            .targets
            .iter()
            .find(|(area, _)| area.contains(place))
            .map(|(_, target)| target.clone());
        self.show_line(target.as_ref());
        let target = target?;
        if let Target::Square(index) = target {
            self.cursor = index.min(self.view.board.squares.len() - 1);
        }
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return None;
        }
        let command = match target {
            Target::Square(_) => self.view.command_on_tap(self.cursor)?,
            Target::Command(command) => command,
            Target::Line(first) => Command::Play(first),
            Target::Key(key) => match self.view.command_for_key(key) {
                Some(command) => command,
                None => return self.press(KeyCode::Char(key)),
            },
        };
        let pixel = [f32::from(mouse.column) * CHARACTER[0], f32::from(mouse.row) * CHARACTER[1]];
        if self.taps.admit(&command, self.ms, pixel) {
            self.apply(command);
        }
        None
    }

    /// Puts the engine's line on the board for as long as it is pointed at.
    fn show_line(&mut self, target: Option<&Target>) {
        let wanted = if let Some(&Target::Line(first)) = target { Some(first) } else { None };
        let shown =
            self.view.best_lines.iter().find(|line| line.is_shown).map(|line| line.moves[0]);
        if wanted != shown && self.form.is_none() {
            self.apply(Command::Analysis(Analysing::ShowLine(wanted)));
        }
    }

    fn press(&mut self, code: KeyCode) -> Option<Event> {
        if self.type_key(code) {
            return None;
        }
        let is_typing = self.form.as_ref().is_some_and(Form::takes_text);
        let command = match code {
            KeyCode::Esc => Some(Command::Back),
            KeyCode::Char('q' | 'Q') if !is_typing => return Some(Event::End(0)),
            KeyCode::Char(key) if key != ' ' && !is_typing => self.view.command_for_key(key),
            _ if self.form.is_some() => self.fill_in(code),
            _ if self.view.shows_board() => self.steer_board(code),
            _ => self.steer_rows(code),
        };
        self.apply(command?);
        None
    }

    fn steer_board(&mut self, code: KeyCode) -> Option<Command> {
        let (right, down) = match code {
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            KeyCode::Up => (0, -1),
            KeyCode::Down => (0, 1),
            KeyCode::Enter | KeyCode::Char(' ') => return self.view.command_on_enter(self.cursor),
            _ => return None,
        };
        self.cursor = self.view.board.step(self.cursor, right, down);
        None
    }

    fn steer_rows(&mut self, code: KeyCode) -> Option<Command> {
        let rows = home::rows(&self.view);
        let row = rows.get(self.focus.row)?;
        match code {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Down | KeyCode::Tab => {
                let step =
                    if matches!(code, KeyCode::Down | KeyCode::Tab) { 1 } else { rows.len() - 1 };
                let mut others =
                    (1..=rows.len()).map(|steps| (self.focus.row + steps * step) % rows.len());
                self.focus.row = others.find(|&row| !rows[row].commands.is_empty())?;
                self.focus.column = self.focus.column.min(rows[self.focus.row].commands.len() - 1);
                None
            }
            KeyCode::Left | KeyCode::Right => {
                let step = if code == KeyCode::Right { 1 } else { row.commands.len() - 1 };
                self.focus.column =
                    (row.chosen.unwrap_or(self.focus.column) + step) % row.commands.len();
                row.chooses.then(|| row.commands[self.focus.column].clone())
            }
            KeyCode::Enter | KeyCode::Char(' ') => match &self.view.home {
                Some(home) if row.chooses => Some(home.play.command.clone()),
                _ => row.commands.get(self.focus.column).cloned(),
            },
            _ => None,
        }
    }

    fn fill_in(&mut self, code: KeyCode) -> Option<Command> {
        let form = self.form.as_mut()?;
        let (actions, takes_text) = (&form.dialog.actions, form.takes_text());
        match code {
            KeyCode::Backspace if takes_text => _ = form.typed.pop(),
            KeyCode::Delete if takes_text => form.typed.clear(),
            KeyCode::Char(letter) if takes_text => {
                form.typed.extend((form.typed.len() < MAX_TYPED).then_some(letter));
                form.focus = None;
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                let submit = takes_text.then(|| Command::Submit(form.typed.clone()));
                return form
                    .focus
                    .map(|index| actions[index].command.clone())
                    .or(submit)
                    .or(Some(Command::Back));
            }
            KeyCode::Up if actions.is_empty() => self.scrolled = self.scrolled.saturating_sub(1),
            KeyCode::Down if actions.is_empty() => self.scrolled += 1,
            KeyCode::Up | KeyCode::Down | KeyCode::Tab if !actions.is_empty() => {
                let step = if code == KeyCode::Up { actions.len() - 1 } else { 1 };
                let from = form.focus.unwrap_or(actions.len() - 1);
                let mut others =
                    (1..=actions.len()).map(|steps| (from + steps * step) % actions.len());
                form.focus = others.find(|&index| actions[index].is_enabled);
            }
            _ => {}
        }
        None
    }
}
