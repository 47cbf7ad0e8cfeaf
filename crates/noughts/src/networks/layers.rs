//! What both networks are made of. All that uses vectors is inlined, so that it is compiled for the
//! instructions that were detected.

use fearless_simd::{i16x32, i32x16, prelude::*};

/// A weight, an activation, a lead or a logit of 1.
pub const ONE: i32 = 1 << FRACTION_BITS;
pub(super) const FRACTION_BITS: u32 = 8;
/// The width of the layer that follows pooling.
pub const HIDDEN: usize = 32;
/// The most that goes into a dense layer, so that its sums cannot overflow.
pub const HIGHEST: i16 = 32 * ONE as i16 - 1;
pub(super) const LANES: usize = 32;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Vector(pub [i16; LANES]);

impl Vector {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// The weights that are still to be read.
pub(super) struct Weights<'a>(pub &'a [u8]);

impl Weights<'_> {
    pub fn numbers<const COUNT: usize>(&mut self) -> [i16; COUNT] {
        let (bytes, rest) = self.0.split_at(2 * COUNT);
        self.0 = rest;
        std::array::from_fn(|index| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]))
    }

    pub fn row<const WIDTH: usize>(&mut self) -> [Vector; WIDTH] {
        std::array::from_fn(|_| Vector(self.numbers()))
    }

    pub fn table<const ROWS: usize, const WIDTH: usize>(&mut self) -> Box<[[Vector; WIDTH]; ROWS]> {
        let rows = Box::<[_]>::from_iter((0..ROWS).map(|_| self.row()));
        rows.try_into().ok().expect("that many were read")
    }
}

/// A weight from each of `IN` inputs to each of `OUT` outputs, and then a bias for each output.
pub(super) struct Dense<const IN: usize, const OUT: usize> {
    /// For each 16 outputs and each two inputs, their weights side by side.
    weights: Vec<Vector>,
    biases: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    pub fn read(weights: &mut Weights) -> Dense<IN, OUT> {
        let rows = Vec::from_iter((0..IN).map(|_| weights.numbers::<OUT>()));
        let interleaved = |first: usize| {
            let of_two = move |two: &[[i16; OUT]]| {
                Vector(std::array::from_fn(|lane| two[lane % 2][first + lane / 2]))
            };
            rows.chunks(2).map(of_two)
        };
        Dense {
            weights: (0..OUT).step_by(LANES / 2).flat_map(interleaved).collect(),
            biases: weights.numbers().map(|bias| i32::from(bias) * ONE),
        }
    }

    /// The outputs are held between `least` and [`HIGHEST`].
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[i16; IN], least: i16) -> [i16; OUT] {
        let mut outputs = [0; OUT];
        for first in (0..OUT).step_by(LANES) {
            let (low, high) = self.weights[first / LANES * IN..][..IN].split_at(IN / 2);
            let mut sums = [
                i32x16::from_slice(simd, &self.biases[first..][..LANES / 2]),
                i32x16::from_slice(simd, &self.biases[first + LANES / 2..][..LANES / 2]),
            ];
            for (&[a, b], (low, high)) in inputs.as_chunks().0.iter().zip(low.iter().zip(high)) {
                let two = i32x16::splat(simd, i32::from(a as u16) | i32::from(b) << 16);
                sums[0] += low.load(simd).pairwise_dot_product(two.bitcast::<i16x32<S>>());
                sums[1] += high.load(simd).pairwise_dot_product(two.bitcast::<i16x32<S>>());
            }
            let both = (sums[0] >> FRACTION_BITS).saturating_narrow(sums[1] >> FRACTION_BITS);
            both.max(least).min(HIGHEST).store_slice(&mut outputs[first..][..LANES]);
        }
        outputs
    }
}

/// From what was pooled, through a rectified layer, to the lead of the side to move.
pub(super) struct ValueHead<const IN: usize> {
    hidden: Dense<IN, HIDDEN>,
    weights: Vector,
    bias: i16,
}

impl<const IN: usize> ValueHead<IN> {
    pub fn read(weights: &mut Weights) -> ValueHead<IN> {
        let hidden = Dense::read(weights);
        ValueHead { hidden, weights: Vector(weights.numbers()), bias: weights.numbers::<1>()[0] }
    }

    /// The hidden layer, and the lead.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, pooled: &[i16; IN]) -> ([i16; HIDDEN], i32) {
        let hidden = self.hidden.apply(simd, pooled, 0);
        let sums = self.weights.load(simd).pairwise_dot_product(i16x32::load_array(simd, hidden));
        (hidden, (sums.reduce_sum() >> FRACTION_BITS) + i32::from(self.bias))
    }
}
