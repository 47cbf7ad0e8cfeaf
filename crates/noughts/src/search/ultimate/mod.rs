//! Ultimate, on a board that is small enough to copy at every move.

mod board;
mod endgame;

pub(crate) use board::Board;
pub(crate) use endgame::Endgame;
