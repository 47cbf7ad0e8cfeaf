//! Only what is guessed. Each engine is a search that asks one of the networks about
//! positions, and a `tuning` file with the numbers that matches settled.

mod estimate;
mod guess;
pub(crate) mod lines;
pub(crate) mod ultimate;

pub(crate) use estimate::Chance;
pub use estimate::{Estimate, chances, estimate};
pub(crate) use guess::{Guess, Guesser};

use crate::networks::chance;

/// The share of the point that a lead so many times as large would give.
pub fn with_lead_scaled(share: f32, factor: f32) -> f32 {
    let edge = 2.0 * share - 1.0;
    chance(factor * edge / (1.0 - edge * edge).max(1e-6).sqrt())
}
