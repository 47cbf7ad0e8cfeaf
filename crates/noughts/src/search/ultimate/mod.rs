//! Ultimate, on a board that is small enough to copy at every move.

mod board;
mod endgame;

pub(crate) mod playout;
mod tree;

pub(crate) use board::{Board, completing};
pub(crate) use endgame::Endgame;
pub(crate) use tree::Tree;
