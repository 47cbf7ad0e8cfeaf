//! Fits a network's weights to samples.

use crate::adam::Adam;
use crate::games::Samples;
use crate::integers;
use crate::subject::Subject;
use fearless_simd::{Level, dispatch};
use noughts::internal::Rng;
use noughts::train::{ONE, chance};
use std::fmt;

const BATCH: usize = 512;
const WARM_UP_BATCHES: f32 = 100.0;
const DECAY: f32 = 0.03;
/// It keeps the library's sums within their integers.
const HEAVIEST: f32 = 3.0;
const MOST_HELD_OUT: usize = 40_000;

pub struct Plan {
    pub draws: usize,
    /// It falls to nothing in the course of the fit.
    pub rate: f32,
}

/// Means over positions that were held out.
#[derive(Default)]
pub struct Report {
    positions: usize,
    squared_error: f32,
    surprise: f32,
    /// How far the library's integers are from the floats here.
    rounding: f32,
}

pub fn fit<S: Subject>(
    weights: &mut [f32],
    samples: &Samples,
    plan: Plan,
    rng: &mut Rng,
) -> Report {
    // All below is inlined, so that it is compiled for the instructions that were detected.
    dispatch!(Level::new(), _ => descend::<S>(weights, samples, &plan, rng));
    let (network, mut gradient) = (S::network(&integers(weights)), weights.to_vec());
    let (weights, mut report, mut count) = (rounded(weights), Report::default(), 0.0);
    let step = samples.held_out.len() / MOST_HELD_OUT + 1;
    for sample in samples.held_out.iter().step_by(step).map(|stored| samples.get(stored)) {
        let Some(outputs) = S::learn(&weights, &sample, &mut gradient) else { continue };
        let in_integers = chance(S::lead(&network, sample.position) as f32 / ONE as f32);
        report.squared_error += (in_integers - sample.label).powi(2);
        report.rounding += (in_integers - chance(outputs.lead)).abs();
        report.surprise += outputs.surprise;
        count += 1.0;
    }
    let [squared_error, surprise, rounding] =
        [report.squared_error, report.surprise, report.rounding].map(|sum| sum / count);
    Report { positions: samples.to_learn.len(), squared_error, surprise, rounding }
}

#[inline(always)]
fn descend<S: Subject>(weights: &mut [f32], samples: &Samples, plan: &Plan, rng: &mut Rng) {
    let batches = plan.draws / BATCH;
    let (mut adam, mut gradient) = (Adam::new(weights.len(), 1e-3), weights.to_vec());
    for batch in 0..batches {
        gradient.fill(0.0);
        let as_shipped = rounded(weights);
        let mut draw = |_| samples.get(&samples.to_learn[rng.below(samples.to_learn.len())]);
        for sample in Vec::from_iter((0..BATCH).map(&mut draw)) {
            S::learn(&as_shipped, &sample, &mut gradient);
        }
        let warmth = (batch as f32 / WARM_UP_BATCHES).min(1.0);
        let rate = plan.rate * warmth * (1.0 - batch as f32 / batches as f32);
        adam.step(weights, &gradient, rate);
        for weight in weights.iter_mut() {
            *weight = (*weight * (1.0 - rate * DECAY)).clamp(-HEAVIEST, HEAVIEST);
        }
    }
}

/// The network learns with the weights that it will play with, and the floats gather small steps.
#[inline(always)]
fn rounded(weights: &[f32]) -> Vec<f32> {
    let mut rounded = weights.to_vec();
    for weight in &mut rounded {
        *weight = (*weight * ONE as f32).round_ties_even() / ONE as f32;
    }
    rounded
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { positions, squared_error, surprise, rounding } = self;
        write!(
            f,
            "{positions} positions; squared error {squared_error:.5}, surprise {surprise:.4}, rounding {rounding:.4}"
        )
    }
}
