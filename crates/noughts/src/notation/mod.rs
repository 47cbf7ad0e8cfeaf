//! Reading and writing marks, cells, game names, positions and records.

mod cell;
pub(crate) mod foreign;
mod game_name;
mod position;
pub(crate) mod record;

pub use record::RecordError;

use crate::text::Quoted;
use crate::{Mark, MoveError};
use std::{fmt, str::FromStr};

/// Why a word could not be read. Each variant but the last carries the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is neither X nor O.
    #[error("{} is not a mark: use X or O", Quoted(.0))]
    NotAMark(String),
    /// It does not look like a cell.
    #[error("{} is not a cell: give a column letter and a row number, such as b2", Quoted(.0))]
    NotACell(String),
    /// It looks like a cell, but the board has no such cell.
    #[error("{} is not on the board", Quoted(.0))]
    OffBoard(String),
    /// It is two numbers, which people count from 0 or 1, with the row or the column first.
    #[error(
        "{} is ambiguous: give a column letter and a row number, such as b2, \
         or on a 3x3 board one digit from 1 to 9",
        Quoted(.0)
    )]
    AmbiguousCell(String),
    /// It names no [`Player`](crate::Player).
    #[error(
        "{} is not a player: try easy, medium, hard, expert, random, static, tactical or minimax",
        Quoted(.0)
    )]
    NotAPlayer(String),
    /// In a list of moves, one was read but cannot be played.
    #[error("move {number}: {cause}")]
    IllegalMove {
        /// Its place in the game, from 1.
        number: usize,
        /// Why not.
        cause: MoveError,
    },
}

impl FromStr for Mark {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Mark, ParseError> {
        match text.trim() {
            "X" | "x" => Ok(Mark::X),
            "O" | "o" => Ok(Mark::O),
            other => Err(ParseError::NotAMark(other.to_owned())),
        }
    }
}

/// Lets `write` fill the width that was asked for, as in `{:>8}`.
fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn fmt::Write) -> fmt::Result,
) -> fmt::Result {
    if f.width().is_none() {
        return write(f);
    }
    let mut text = String::new();
    write(&mut text)?;
    f.pad(&text)
}
