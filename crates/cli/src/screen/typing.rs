//! A cell that is typed, as in `c1`. On a wide board a column's letter may be a key too, so it waits
//! in a field to see whether a row follows.

use super::Screen;
use super::dialog::{Form, Purpose};
use noughts_app::{Command, say};
use ratatui::crossterm::event::KeyCode;

impl Screen {
    /// Says whether the key was part of a typed move.
    pub(super) fn type_key(&mut self, code: KeyCode) -> bool {
        let follows_move = std::mem::take(&mut self.has_just_typed);
        match (self.typed_column(), code) {
            // People press Enter after a move, and that must not play another.
            (_, KeyCode::Enter) if follows_move => {}
            (Some(column), KeyCode::Char(digit @ '1'..='9')) => self.type_move(column, digit),
            (Some('q'), KeyCode::Char('q')) => {
                self.form = None;
                return false;
            }
            (Some(column), _)
                if [KeyCode::Enter, KeyCode::Char(column)].contains(&code)
                    && let Some(command) = self.view.command_for_key(column) =>
            {
                self.form = None;
                self.apply(command);
            }
            (_, KeyCode::Char(':')) if self.form.is_none() && self.view.shows_board() => {
                self.ask_for_move(String::new())
            }
            (_, KeyCode::Char(key)) if self.form.is_none() && self.starts_move(key) => {
                self.ask_for_move(key.to_ascii_lowercase().into())
            }
            _ => return false,
        }
        true
    }

    fn is_column(&self, letter: char) -> bool {
        ('a'..).take(self.view.board.width).any(|column| column == letter)
    }

    /// A capital that is a key is only that, and so is any key while there is no move to play.
    fn starts_move(&self, key: char) -> bool {
        let can_play = self.view.board.squares.iter().any(|square| square.is_playable);
        let is_key = key.eq_ignore_ascii_case(&'q') || self.view.command_for_key(key).is_some();
        let may_be_column = can_play && key.is_lowercase() || !is_key;
        self.view.shows_board() && may_be_column && self.is_column(key.to_ascii_lowercase())
    }

    /// The column in the field for a move, if that is all that it holds.
    fn typed_column(&self) -> Option<char> {
        let form = self.form.as_ref().filter(|form| form.purpose == Purpose::Move)?;
        form.typed.parse().ok().filter(|&letter| self.is_column(letter))
    }

    /// It is played at once, unless the row may have another digit.
    fn type_move(&mut self, column: char, digit: char) {
        let cell = format!("{column}{digit}");
        if self.view.board.height > 9 && digit == '1' {
            self.ask_for_move(cell);
        } else {
            (self.form, self.has_just_typed) = (None, true);
            self.apply(Command::Type(cell));
        }
    }

    fn ask_for_move(&mut self, typed: String) {
        let action = self
            .view
            .all_actions()
            .find(|action| action.is_enabled && typed == action.key.to_string());
        let language = self.view.language;
        let quit = (typed == "q").then(|| say!(language, "does-quit"));
        let label = action.map(|action| action.label.clone()).or(quit);
        let text =
            Vec::from_iter(label.map(|label| say!(language, "row-or-key", label, key = &typed)));
        let mut form =
            Form::question(Purpose::Move, say!(language, "type-a-move"), &typed, Vec::new());
        form.dialog.text = text;
        self.form = Some(form);
    }
}
