//! Ultimate, on a board that is small enough to copy at every move.

mod board;

pub(crate) use board::{Board, places};
