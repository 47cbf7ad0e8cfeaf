//! The library's layers in floating point, forwards and backwards. Weights lie as in its files.

use noughts::internal::Rng;
use noughts::train::{HIDDEN, HIGHEST, ONE, chance};

pub const MOST: f32 = HIGHEST as f32 / ONE as f32;

#[inline(always)]
pub fn add<const COUNT: usize>(sums: &mut [f32; COUNT], terms: &[f32; COUNT], factor: f32) {
    for index in 0..COUNT {
        sums[index] += terms[index] * factor;
    }
}

/// In sixteen sums, as one could not use vectors.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}

/// So many weights for each range, evenly spread within it either side of 0.
pub fn random(parts: &[(usize, f32)], rng: &mut Rng) -> Vec<f32> {
    let ranges = parts.iter().flat_map(|&(count, range)| std::iter::repeat_n(range, count));
    ranges.map(|range| range * (2.0 * rng.fraction() as f32 - 1.0)).collect()
}

pub struct Dense<const IN: usize, const OUT: usize>;

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    pub const WEIGHTS: usize = (IN + 1) * OUT;

    #[inline(always)]
    pub fn forward(weights: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
        let rows = weights.as_chunks::<OUT>().0;
        let mut outputs = rows[IN];
        for (row, &input) in rows.iter().zip(inputs) {
            add(&mut outputs, row, input);
        }
        outputs
    }

    /// From the outputs' slopes to the inputs'.
    #[inline(always)]
    pub fn backward(
        weights: &[f32],
        inputs: &[f32; IN],
        slopes: &[f32; OUT],
        gradient: &mut [f32],
    ) -> [f32; IN] {
        let (rows, gradient) = (weights.as_chunks::<OUT>().0, gradient.as_chunks_mut().0);
        let mut earlier = [0.0; IN];
        add(&mut gradient[IN], slopes, 1.0);
        for index in 0..IN {
            add(&mut gradient[index], slopes, inputs[index]);
            earlier[index] = dot(&rows[index], slopes);
        }
        earlier
    }
}

/// A pass forwards through the value head.
pub struct ValueHead<const IN: usize> {
    pooled: [f32; IN],
    pub hidden: [f32; HIDDEN],
    pub lead: f32,
}

impl<const IN: usize> ValueHead<IN> {
    const DENSE: usize = Dense::<IN, HIDDEN>::WEIGHTS;
    pub const WEIGHTS: usize = Self::DENSE + HIDDEN + 1;

    #[inline(always)]
    pub fn forward(weights: &[f32], mut pooled: [f32; IN]) -> ValueHead<IN> {
        pooled.iter_mut().for_each(|input| *input = input.min(MOST));
        let mut hidden = Dense::forward(weights, &pooled);
        hidden.iter_mut().for_each(|unit: &mut f32| *unit = unit.clamp(0.0, MOST));
        let lead = dot(&hidden, &weights[Self::DENSE..][..HIDDEN]) + weights[Self::DENSE + HIDDEN];
        ValueHead { pooled, hidden, lead }
    }

    /// The slopes of what was pooled, from the label's cross-entropy and the hidden layer's other `slopes`.
    #[inline(always)]
    pub fn backward(
        &self,
        weights: &[f32],
        label: f32,
        mut slopes: [f32; HIDDEN],
        gradient: &mut [f32],
    ) -> [f32; IN] {
        let slope = 2.0 * (chance(self.lead) - label) / (1.0 + self.lead * self.lead).sqrt();
        gradient[Self::DENSE + HIDDEN] += slope;
        for (unit, &output) in self.hidden.iter().enumerate() {
            gradient[Self::DENSE + unit] += slope * output;
            let passes = f32::from(output > 0.0 && output < MOST);
            slopes[unit] = passes * (slopes[unit] + slope * weights[Self::DENSE + unit]);
        }
        Dense::backward(weights, &self.pooled, &slopes, gradient)
    }
}

/// Replaces each logit by its slope in the cross-entropy with the shares, and returns that.
#[inline(always)]
pub fn cross_entropy(
    logits: &mut [f32],
    shares: impl Iterator<Item = (usize, f32)> + Clone,
) -> f32 {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
    let (total, known) =
        (logits.iter().sum::<f32>(), shares.clone().map(|(_, share)| share).sum::<f32>());
    let surprise = shares.clone().map(|(place, share)| -share * (logits[place] / total).ln()).sum();
    logits.iter_mut().for_each(|odds| *odds *= known / total);
    shares.for_each(|(place, share)| logits[place] -= share);
    surprise
}
