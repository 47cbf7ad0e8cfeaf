//! Keys and clicks.

use super::dialog::{Form, Purpose};
use super::{Event, Screen, Target, home};
use crate::signals::INTERRUPTED;
use noughts_app::{Command, words};
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// Room for the longest link.
const MAX_TYPED: usize = 8 << 10;
/// About how many pixels a character takes, across and down.
const CHARACTER: [f32; 2] = [8.0, 16.0];
/// Keys that are further apart than this are not parts of one typed move.
const TYPING_MS: f64 = 1200.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LastKey {
    Letter(char),
    /// People press Enter after a typed move, and that must not play another.
    EndOfMove,
    Other,
}

impl Screen {
    /// Handles an event, or hands back one that only the terminal's owner can.
    pub(super) fn react(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Answer => {
                self.spinner += 1;
                if self.host.poll() {
                    let before = self.view.actions.clone();
                    self.refresh();
                    self.taps.after_answer(&before, &self.view.actions, self.ms());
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

    fn ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1e3
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Event> {
        let place = (mouse.column, mouse.row).into();
        let (_, target) = self.targets.iter().find(|(area, _)| area.contains(place))?.clone();
        if let Target::Square(index) = target {
            self.cursor = index.min(self.view.board.squares.len() - 1);
        }
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return None;
        }
        let command = match target {
            Target::Square(_) => self.view.command_on_tap(self.cursor)?,
            Target::Command(command) => command,
            Target::Key(key) => match self.view.command_for_key(key) {
                Some(command) => command,
                None => return self.press(KeyCode::Char(key)),
            },
        };
        let pixel = [f32::from(mouse.column) * CHARACTER[0], f32::from(mouse.row) * CHARACTER[1]];
        if self.taps.admit(&command, self.ms(), pixel) {
            self.apply(command);
        }
        None
    }

    fn press(&mut self, code: KeyCode) -> Option<Event> {
        let is_typing = self.form.as_ref().is_some_and(Form::takes_text);
        let now = self.ms();
        let (last_key, then) = std::mem::replace(&mut self.last_key, (LastKey::Other, now));
        let last_key = if now - then < TYPING_MS { last_key } else { LastKey::Other };
        let command = match code {
            KeyCode::Enter if last_key == LastKey::EndOfMove => None,
            KeyCode::Char(digit @ '1'..='9') if let Some(cell) = self.named_by(last_key, digit) => {
                self.type_move(cell);
                None
            }
            KeyCode::Esc => Some(Command::Back),
            KeyCode::Char('q' | 'Q') if !is_typing => return Some(Event::End(0)),
            KeyCode::Char(key) if let Some(typed) = self.start_of_typed_move(key) => {
                self.form =
                    Some(Form::question(Purpose::Move, words::TYPE_A_MOVE, typed, Vec::new()));
                None
            }
            KeyCode::Char(key) if key != ' ' && !is_typing => self.view.command_for_key(key),
            _ if self.form.is_some() => self.fill_in(code),
            _ if self.view.shows_board() => self.steer_board(code),
            _ => self.steer_rows(code),
        };
        if let KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z')) = code
            && !is_typing
        {
            self.last_key.0 = LastKey::Letter(letter.to_ascii_lowercase());
        }
        self.apply(command?);
        None
    }

    /// A digit right after a column's letter is its row, even if that letter is also a key.
    fn named_by(&self, last_key: LastKey, digit: char) -> Option<String> {
        let LastKey::Letter(letter) = last_key else { return None };
        let is_free = self.form.as_ref().is_none_or(|form| form.purpose == Purpose::Move);
        (is_free && self.is_column(letter)).then(|| format!("{letter}{digit}"))
    }

    /// It is played at once, unless the row may have another digit.
    fn type_move(&mut self, cell: String) {
        if self.view.board.height > 9 && cell.ends_with('1') {
            self.form = Some(Form::question(Purpose::Move, words::TYPE_A_MOVE, cell, Vec::new()));
        } else {
            (self.form, self.last_key.0) = (None, LastKey::EndOfMove);
            self.apply(Command::Type(cell));
        }
    }

    fn is_column(&self, letter: char) -> bool {
        self.view.shows_board()
            && ('a'..).take(self.view.board.width).any(|column| column == letter)
    }

    /// A column's letter starts one too, unless it is a key.
    fn start_of_typed_move(&self, key: char) -> Option<String> {
        let letter = key.to_ascii_lowercase();
        let is_column = self.is_column(letter) && self.view.command_for_key(key).is_none();
        let is_wanted = self.form.is_none() && self.view.shows_board() && (is_column || key == ':');
        is_wanted.then(|| String::from_iter(is_column.then_some(letter)))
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
