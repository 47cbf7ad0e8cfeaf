//! A network with one hidden layer, in 16-bit integers, so that every machine gets the same answer.
//!
//! A unit adds up a weight for each fact that holds. The units that come out above zero are squared,
//! which lets facts multiply, and added for the side that has just moved, or in the second half, against it. Each is used eight times, once
//! for each symmetry, so only an eighth of the weights is learnt and shipped.

use super::features::{self, ALWAYS, FEATURES, PER_BOARD, SYMMETRIES, turned};
use crate::bits::Bits;
use crate::boards::ultimate::Bitboard;
use crate::engine::chance;
use fearless_simd::{Level, dispatch, i16x16, prelude::*, u16x16};
use std::sync::LazyLock;

/// The units that are learnt.
pub const UNITS: usize = 32;
/// A unit's sum is held to this, so that its square fits in 16 bits.
pub const CEILING: i16 = 255;
/// Squares lose this many bits, so that eight of them fit in 15.
const DROPPED_BITS: u32 = 4;
/// The sum of the squares that [`chance`] takes for 1.
pub const ONE: f32 = 65_536.0;
const LANES: usize = 16;
/// Half of the hidden layer, which is as much as the vector registers hold.
const HALF: usize = UNITS * SYMMETRIES / 2;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; HALF]; 2]);

type Sums<S> = [i16x16<S>; HALF / LANES];

/// A loop written out in full. The page is built for size, so its compiler unrolls nothing.
macro_rules! for_each_vector {
    ($index:ident, $body:expr) => { for_each_vector!($index, $body, 0 1 2 3 4 5 6 7) };
    ($index:ident, $body:expr, $($value:literal)*) => { $({ let $index: usize = $value; $body; })* };
}

/// The weights of each fact.
pub struct Network {
    rows: Vec<Row>,
    level: Level,
}

impl Network {
    pub(crate) fn shipped(by_majority: bool) -> &'static Network {
        static LINES: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("lines.weights")));
        static MAJORITY: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("majority.weights")));
        if by_majority { &MAJORITY } else { &LINES }
    }

    /// From a signed byte for each unit of each fact.
    pub fn new(weights: &[u8; FEATURES * UNITS]) -> Network {
        let mut rows = vec![Row([[0; HALF]; 2]); FEATURES];
        for (feature, row) in rows.iter_mut().enumerate() {
            for symmetry in 0..SYMMETRIES {
                let learnt = &weights[turned(feature, symmetry) * UNITS..][..UNITS];
                for (unit, &weight) in learnt.iter().enumerate() {
                    row.0.as_flattened_mut()[unit * SYMMETRIES + symmetry] =
                        weight.cast_signed().into();
                }
            }
        }
        Network { rows, level: Level::new() }
    }

    /// Sets each child's `chance`.
    pub(crate) fn judge(&self, before: &Bitboard, children: &mut [Child]) {
        dispatch!(self.level, simd => self.judge_with(simd, before, children));
    }

    /// Everything here is inlined, so that it is compiled for the instructions that were detected.
    #[inline(always)]
    fn judge_with<S: Simd>(&self, simd: S, before: &Bitboard, children: &mut [Child]) {
        let (me, zero, ceiling) =
            (before.side(), i16x16::splat(simd, 0), i16x16::splat(simd, CEILING));
        let mut facts = [0; 9];
        let mut common = [[zero; HALF / LANES]; 2];
        for (board, of_board) in facts.iter_mut().enumerate() {
            *of_board = features::of_small_board(before, me, board);
        }
        for (half, common) in common.iter_mut().enumerate() {
            let mut sums = *common;
            self.add::<S, true>(simd, &mut sums, half, ALWAYS);
            for (board, of_board) in facts.iter().enumerate() {
                for bit in of_board.members() {
                    self.add::<S, true>(simd, &mut sums, half, board * PER_BOARD + bit);
                }
            }
            *common = sums;
        }
        // A move changes the facts of only one small board.
        for child in children {
            let (old, new) =
                (facts[child.board], features::of_small_board(&child.position, me, child.board));
            let (target, choices) =
                (features::of_target(&child.position), features::of_choices(&child.position));
            let mut lead = zero;
            for (half, &common) in common.iter().enumerate() {
                let (mut sums, mut total) = (common, zero);
                self.add::<S, true>(simd, &mut sums, half, target);
                self.add::<S, true>(simd, &mut sums, half, choices);
                for bit in (new & !old).members() {
                    self.add::<S, true>(simd, &mut sums, half, child.board * PER_BOARD + bit);
                }
                for bit in (old & !new).members() {
                    self.add::<S, false>(simd, &mut sums, half, child.board * PER_BOARD + bit);
                }
                for_each_vector!(index, {
                    let unit: u16x16<S> = sums[index].max(zero).min(ceiling).bitcast();
                    total += ((unit * unit) >> DROPPED_BITS).bitcast::<i16x16<S>>();
                });
                lead = if half == 0 { total } else { lead - total };
            }
            let lead: i32 = lead.as_slice().iter().map(|&lane| i32::from(lane)).sum();
            child.chance = chance((lead << DROPPED_BITS) as f32 / ONE);
        }
    }

    #[inline(always)]
    fn add<S: Simd, const HOLDS: bool>(
        &self,
        simd: S,
        sums: &mut Sums<S>,
        half: usize,
        feature: usize,
    ) {
        let weights = &self.rows[feature].0[half];
        for_each_vector!(index, {
            let weights = i16x16::from_slice(simd, &weights[index * LANES..][..LANES]);
            sums[index] = if HOLDS { sums[index] + weights } else { sums[index] - weights };
        });
    }
}

/// A position that waits to be judged.
pub(crate) struct Child {
    pub position: Bitboard,
    /// The small board of the move that led to it.
    pub board: usize,
    /// The share of the point for the side that made that move.
    pub chance: f32,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::{Position, Rules};

    fn plain_chance(network: &Network, position: &Bitboard) -> f32 {
        let unit = |half: usize, unit: usize| {
            let weights =
                features::all(position).map(|feature| network.rows[feature].0[half][unit]);
            let square = weights.map(i32::from).sum::<i32>().clamp(0, CEILING.into()).pow(2);
            square >> DROPPED_BITS << DROPPED_BITS
        };
        chance((0..HALF).map(|index| unit(0, index) - unit(1, index)).sum::<i32>() as f32 / ONE)
    }

    #[test]
    fn the_vectors_agree_with_a_plain_sum_and_a_mirror_changes_nothing() {
        let mut rng = Rng::new(1);
        for rules in [Rules::ULTIMATE, Rules::ULTIMATE_MAJORITY].repeat(15) {
            let (mut position, mut mirrored) = (Position::new(rules), Position::new(rules));
            while !position.is_over() {
                let (before, cell) =
                    (Bitboard::new(&position), rng.pick(&Vec::from_iter(position.legal_moves())));
                position.play(cell).unwrap();
                if position.is_over() {
                    break;
                }
                mirrored.play(crate::Cell::new(cell.row(), 8 - cell.column()).unwrap()).unwrap();
                let board = crate::SmallBoard::containing(cell).index();
                let mut children =
                    [Child { position: Bitboard::new(&position), board, chance: 0.0 }];
                let network = Network::shipped(before.by_majority);
                network.judge(&before, &mut children);
                assert_eq!(
                    children[0].chance,
                    plain_chance(network, &Bitboard::new(&mirrored)),
                    "{position}"
                );
            }
        }
    }
}
