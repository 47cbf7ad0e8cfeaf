//! The engine for Ultimate: a tree search that asks a network about each new position.

mod mcts;
mod tuning;

pub(crate) use mcts::Mcts;
