//! The learnt networks. Each gives a position a value, and its moves a policy. They work in
//! integers, so every machine gets the same answer, with any vector instructions.
//!
//! A file of weights is 16-bit numbers, low byte first, in the order in which a network reads them.

pub(crate) mod features;
mod layers;
pub(crate) mod lines;
pub(crate) mod ultimate;

pub use layers::ONE;
#[cfg(feature = "train")]
pub use layers::{HIDDEN, HIGHEST};

/// From a lead to a share of the point. It needs no exponential, which would differ between machines.
pub fn chance(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

/// About e to the power of `logit` over [`ONE`], and the same on every machine: a float whose
/// exponent and fraction are written as one number.
pub(crate) fn odds(logit: i32) -> f32 {
    const DOUBLINGS: f32 = std::f32::consts::LOG2_E / ONE as f32;
    let power = (logit as f32 * DOUBLINGS).clamp(-60.0, 60.0);
    f32::from_bits(((power + 127.0) * (1 << 23) as f32) as u32)
}
