//! A cell that is typed, as in `c1`, among keys that are letters too.

use super::Screen;
use super::dialog::{Form, Purpose};
use noughts_app::{Command, words};
use ratatui::crossterm::event::KeyCode;

/// Keys that are further apart than this are not parts of one typed move.
const TYPING_MS: f64 = 700.0;

#[derive(Clone, Copy)]
pub(super) enum Typed {
    /// It is both a key and a column, so it waits to see whether a row follows.
    Letter(char),
    /// People press Enter after a move, and that must not play another.
    Move,
}

impl Screen {
    pub(super) fn is_column(&self, key: char) -> bool {
        let mut columns = ('a'..).take(self.view.board.width);
        self.view.shows_board() && columns.any(|column| column == key.to_ascii_lowercase())
    }

    /// `key` is a column, or the colon.
    pub(super) fn start_typing(&mut self, key: char) {
        if self.view.command_for_key(key).is_some() {
            self.typed = Some((Typed::Letter(key), self.ms));
        } else if self.view.shows_board() {
            self.ask_for_move(key.to_ascii_lowercase().to_string().replace(':', ""));
        }
    }

    /// The column in the field for a move, if that is all that it holds.
    pub(super) fn typed_column(&self) -> Option<char> {
        let form = self.form.as_ref().filter(|form| form.purpose == Purpose::Move)?;
        form.typed.parse().ok().filter(|&letter| self.is_column(letter))
    }

    /// It is played at once, unless the row may have another digit.
    pub(super) fn type_move(&mut self, column: char, digit: char) {
        let cell = format!("{}{digit}", column.to_ascii_lowercase());
        if self.view.board.height > 9 && digit == '1' {
            self.ask_for_move(cell);
        } else {
            (self.form, self.typed) = (None, Some((Typed::Move, self.ms)));
            self.apply(Command::Type(cell));
        }
    }

    /// Hears the next key, or that time has passed. Says whether that used the key up.
    pub(super) fn end_typing(&mut self, next: Option<KeyCode>) -> bool {
        let Some((typed, since)) = self.typed else { return false };
        let is_soon = self.ms - since < TYPING_MS;
        self.typed.take_if(|_| next.is_some() || !is_soon);
        match (typed, next) {
            (_, None) if is_soon => false,
            (Typed::Move, _) => is_soon && next == Some(KeyCode::Enter),
            (Typed::Letter(column), Some(KeyCode::Char(digit @ '1'..='9'))) if is_soon => {
                self.type_move(column, digit);
                true
            }
            (Typed::Letter(key), _) => {
                self.view.command_for_key(key).into_iter().for_each(|command| self.apply(command));
                false
            }
        }
    }

    fn ask_for_move(&mut self, typed: String) {
        self.form = Some(Form::question(Purpose::Move, words::TYPE_A_MOVE, typed, Vec::new()));
    }
}
