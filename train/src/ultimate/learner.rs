//! The network in floating point, and its fitting by Adam to the squared error.

use super::self_play::Sample;
use crate::adam::Adam;
use fearless_simd::{Level, dispatch};
use noughts::internal::Rng;
use noughts::train::{CEILING, FEATURES, ONE, SYMMETRIES, UNITS, chance, turned};

pub type Weights = Box<[u8; FEATURES * UNITS]>;

/// A weight of 1 here is this much in the engine's integers.
const SCALE: f32 = 64.0;
const HEAVIEST: f32 = i8::MAX as f32 / SCALE;
const HIGHEST: f32 = CEILING as f32 / SCALE;
const BATCH: usize = 1_024;
const PASSES: usize = 4;
const MOST_BATCHES: usize = 10_000;
/// It falls to nothing in the course of each fit.
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;

/// A fact's weights in each symmetry.
type Row = [[f32; UNITS]; SYMMETRIES];

pub struct Learner {
    weights: Vec<[f32; UNITS]>,
}

impl From<&Weights> for Learner {
    fn from(bytes: &Weights) -> Learner {
        let weights = bytes.map(|byte| f32::from(byte.cast_signed()) / SCALE);
        Learner { weights: weights.as_chunks().0.to_vec() }
    }
}

impl Learner {
    pub fn random(rng: &mut Rng) -> Learner {
        let mut row = || std::array::from_fn(|_| 0.1 * (rng.fraction() as f32 - 0.5));
        Learner { weights: (0..FEATURES).map(|_| row()).collect() }
    }

    pub fn weights(&self) -> Weights {
        let bytes = self
            .weights
            .iter()
            .flatten()
            .map(|weight| ((weight * SCALE).round() as i8).cast_unsigned());
        Vec::from_iter(bytes).try_into().expect("there is a weight for each unit of each fact")
    }

    /// Returns the mean squared error of the last tenth of the batches.
    pub fn fit(&mut self, window: &[Vec<Sample>], rng: &mut Rng) -> f32 {
        dispatch!(Level::new(), _ => self.fit_inlined(window, rng))
    }

    /// Inlined, so that it is compiled for the instructions that were detected.
    #[inline(always)]
    fn fit_inlined(&mut self, window: &[Vec<Sample>], rng: &mut Rng) -> f32 {
        let batches =
            (PASSES * window.iter().map(Vec::len).sum::<usize>() / BATCH).min(MOST_BATCHES);
        let turns: Vec<[usize; SYMMETRIES]> = (0..FEATURES)
            .map(|feature| std::array::from_fn(|symmetry| turned(feature, symmetry)))
            .collect();
        let zeros = vec![[0.0; UNITS]; FEATURES];
        let (mut adam, mut error) = (Adam::new(FEATURES * UNITS, 1e-4), 0.0);
        let mut rows_of_facts = Vec::new();
        for batch in 0..batches {
            let mut gradient = zeros.clone();
            let samples: Vec<&Sample> = (0..BATCH)
                .map(|_| &window[rng.below(window.len())])
                .collect::<Vec<_>>()
                .into_iter()
                .map(|games| &games[rng.below(games.len())])
                .collect();
            for sample in samples {
                rows_of_facts.clear();
                sample.position.features().for_each(|feature| rows_of_facts.push(turns[feature]));
                let miss = self.learn_from(&rows_of_facts, sample.label, &mut gradient);
                error += if batch >= batches - batches / 10 { miss * miss } else { 0.0 };
            }
            let warmth = (batch as f32 / 100.0).min(1.0);
            let rate = RATE * warmth * (1.0 - batch as f32 / batches as f32);
            let weights = self.weights.as_flattened_mut();
            adam.step(weights, gradient.as_flattened(), rate);
            weights.iter_mut().for_each(|weight| {
                *weight = (*weight * (1.0 - rate * DECAY)).clamp(-HEAVIEST, HEAVIEST)
            });
        }
        error / (batches / 10 * BATCH) as f32
    }

    /// Adds one position's gradient, and returns how far off its value was.
    #[inline(always)]
    fn learn_from(
        &self,
        facts: &[[usize; SYMMETRIES]],
        label: f32,
        gradient: &mut [[f32; UNITS]],
    ) -> f32 {
        let signs: [f32; UNITS] =
            std::array::from_fn(|unit| if unit < UNITS / 2 { 1.0 } else { -1.0 });
        let (mut sums, mut totals): (Row, _) = ([[0.0; UNITS]; SYMMETRIES], [0.0; UNITS]);
        for (symmetry, sums) in sums.iter_mut().enumerate() {
            let mut seen = [0.0; UNITS];
            facts.iter().for_each(|fact| add(&mut seen, &self.weights[fact[symmetry]]));
            add(&mut totals, &seen.map(|sum| sum.clamp(0.0, HIGHEST).powi(2)));
            *sums = seen;
        }
        let lead =
            totals.iter().zip(signs).map(|(total, sign)| total * sign).sum::<f32>() * SCALE * SCALE
                / ONE;
        let miss = chance(lead) - label;
        // The slope of `chance` has the power 3/2 here. Less keeps a sure but wrong answer learning.
        let slope = miss / (1.0 + lead * lead).sqrt();
        for (symmetry, sums) in sums.iter().enumerate() {
            let slopes = std::array::from_fn(|unit| {
                if sums[unit] < HIGHEST { slope * signs[unit] * sums[unit].max(0.0) } else { 0.0 }
            });
            facts.iter().for_each(|fact| add(&mut gradient[fact[symmetry]], &slopes));
        }
        miss
    }
}

#[inline(always)]
fn add(sums: &mut [f32; UNITS], terms: &[f32; UNITS]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
