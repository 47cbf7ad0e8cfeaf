//! Reads boards as people and their programs write them.
//!
//! The start of a file says what it is: a saved game, a list in brackets, a table, a board to a line,
//! or drawings. It is then read that way, and only a blank line or a header can start something else.
//! What does not fit is an error in its place, and so is what fits in two ways.

mod claims;
mod columns;
mod drawings;
mod grid;
mod header;
mod input;
mod json;
mod kind;
mod layout;
mod no_board;
mod spelling;
mod symbols;
mod table;

pub use no_board::{Cure, NoBoard};
pub use symbols::Symbols;

use noughts::{Position, Rules};
use std::io::{self, Read};
use std::ops::ControlFlow;

const MAX_LINE: usize = 16 << 10;

pub type Board = Result<Position, NoBoard>;

/// What is known of the boards before they are read.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub rules: Rules,
    pub symbols: Option<Symbols>,
    /// The column, or the JSON field, that holds the whole board.
    pub column: Option<String>,
}

pub enum Found {
    /// With the line where it starts.
    Board(usize, Board),
    /// A title or header was skipped, or contradicts its board.
    Note(String),
    /// All that has arrived has been read, so there may now be a wait.
    Pause,
}

pub type Listener<'a> = &'a mut dyn FnMut(Found) -> ControlFlow<()>;

impl Reader {
    /// Tells `hear` each thing as it is found, until the input ends or `hear` breaks.
    pub fn read(&self, source: &mut dyn Read, hear: Listener) -> io::Result<()> {
        let mut input = input::Input::new(self, source, hear);
        layout::read(self, &mut input);
        input.failure.map_or(Ok(()), Err)
    }

    /// A board whose cells are apart already. One row may hold them all.
    pub fn read_cells(&self, rows: &[Vec<String>]) -> Board {
        let symbols = |row: &Vec<String>| row.iter().map(|cell| self.symbol(cell)).collect();
        self.position(&rows.iter().map(symbols).collect(), "")
    }

    /// The one board in a piece of text. `note` hears what was skipped.
    pub fn read_one(&self, text: &str, mut note: impl FnMut(String)) -> Board {
        let mut boards = Vec::new();
        let hear = &mut |found| {
            match found {
                Found::Board(_, board) => boards.push(board),
                Found::Note(text) => note(text),
                Found::Pause => {}
            }
            ControlFlow::Continue(())
        };
        self.read(&mut text.as_bytes(), hear).map_err(|cause| cause.to_string())?;
        match &boards[..] {
            [] => Err(symbols::not_a_board(text)),
            [Ok(_), _, ..] => Err(Cure::File.of("that is more than one board")),
            [board, ..] => board.clone(),
        }
    }
}
