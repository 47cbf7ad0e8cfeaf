//! Ultimate, on a board that is small enough to copy at every move.

mod board;
mod endgame;
pub(crate) mod lanes;
pub(crate) mod playout;
pub(crate) mod tree;

pub(crate) use board::Board;
pub(crate) use endgame::Endgame;
pub(crate) use tree::Tree;
