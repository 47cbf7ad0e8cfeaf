//! Only what is guessed. Each engine is a search, weights from `train/` by which it judges
//! positions, and a `tuning` file with the numbers that matches settled.

mod estimate;
mod guess;
pub(crate) mod lines;
pub(crate) mod ultimate;

pub(crate) use estimate::Chance;
pub use estimate::{Estimate, chances, estimate};
pub(crate) use guess::{Guess, Guesser};

/// From a lead to a share of the point. It needs no exponential, which would differ between machines.
pub fn chance(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

/// The share of the point that a lead so many times as large would give.
pub fn with_lead_scaled(share: f32, factor: f32) -> f32 {
    let edge = 2.0 * share - 1.0;
    chance(factor * edge / (1.0 - edge * edge).max(1e-6).sqrt())
}
