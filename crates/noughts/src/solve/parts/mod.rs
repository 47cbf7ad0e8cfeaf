//! A long proof, cut into parts that threads, runs and machines can share.

mod part;
mod plan;

pub use part::{Attempt, Fate, Part, PartSolver};
pub use plan::{Earlier, Piece, Plan};
