//! A long proof, cut into parts that threads, runs and machines can share.

mod attack;
mod node;
mod part;
mod plan;
#[cfg(test)]
mod tests;

pub use part::{Attempt, Fate, Part, PartSolver, Prospect};
pub use plan::{Earlier, Piece, Plan};
