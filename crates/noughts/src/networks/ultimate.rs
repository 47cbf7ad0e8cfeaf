//! The network for Ultimate, under either rule.
//!
//! A unit adds up a weight for each fact that holds. It is rectified and squared, which lets facts
//! multiply. Each unit looks at the board in all eight symmetries, so only an eighth of the weights
//! is learnt and shipped. Its sum over the symmetries gives the value, and each move weighs the units
//! of every symmetry for the policy.

use super::features::{self, FEATURES, Facts, SYMMETRIES, turned, turned_move};
use super::layers::{FRACTION_BITS, LANES, ValueHead, Vector, Weights};
use crate::bits::Bits;
use crate::boards::ultimate::{Bitboard, Move};
use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*, u16x32};
use std::sync::LazyLock;

/// The units that are learnt.
pub const UNITS: usize = 128;
const WIDTH: usize = UNITS / LANES;
/// A unit's sum is held to this, so that the square of a quarter of it fits in 16 bits.
pub const CEILING: i16 = 1_023;
/// The sum over the symmetries is divided by 2 to this power.
pub const POOL_SHIFT: u32 = 2;
/// Nine places in each of nine boards.
pub const MOVES: usize = 81;

/// The weights, in the order of their file.
pub struct Network {
    facts: Box<[[Vector; WIDTH]; FEATURES]>,
    policy: Box<[[Vector; WIDTH]; MOVES]>,
    value: ValueHead<UNITS>,
    turned_facts: Vec<[u16; SYMMETRIES]>,
    turned_moves: Vec<[u16; SYMMETRIES]>,
    level: Level,
}

impl Network {
    pub(crate) fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("ultimate.weights")));
        &SHIPPED
    }

    /// From a whole file of weights.
    pub fn new(file: &[u8]) -> Network {
        let weights = &mut Weights(file);
        let in_each_symmetry = |count: usize, turn: fn(usize, usize) -> usize| {
            (0..count)
                .map(|index| std::array::from_fn(|symmetry| turn(index, symmetry) as u16))
                .collect()
        };
        Network {
            facts: weights.table(),
            policy: weights.table(),
            value: ValueHead::read(weights),
            turned_facts: in_each_symmetry(FEATURES, turned),
            turned_moves: in_each_symmetry(MOVES, turned_move),
            level: Level::new(),
        }
    }

    /// Returns the lead of the side to move, and sets the logit beside each move.
    pub(crate) fn judge(
        &self,
        position: &Bitboard,
        last: &mut Accumulator,
        moves: &mut [(Move, i32)],
    ) -> i32 {
        dispatch!(self.level, simd => self.judge_with(simd, position, last, moves))
    }

    #[inline(always)]
    fn judge_with<S: Simd>(
        &self,
        simd: S,
        position: &Bitboard,
        last: &mut Accumulator,
        moves: &mut [(Move, i32)],
    ) -> i32 {
        let (facts, (last_facts, last_sums)) =
            (features::facts(position), &mut last.by_side[position.side()]);
        let (gained, lost) = (&mut last.gained, &mut last.lost);
        gained.clear();
        lost.clear();
        for (word, (new, old)) in
            facts.into_iter().zip(std::mem::replace(last_facts, facts)).enumerate()
        {
            for bit in (new ^ old).members() {
                let list = if new >> bit & 1 == 1 { &mut *gained } else { &mut *lost };
                list.push(self.turned_facts[64 * word + bit]);
            }
        }
        let zeros = [i16x32::splat(simd, 0); WIDTH];
        let (mut units, mut pool) = ([zeros; SYMMETRIES], zeros);
        for (symmetry, units) in units.iter_mut().enumerate() {
            let mut sums = zeros;
            for (sum, last) in sums.iter_mut().zip(&last_sums[symmetry]) {
                *sum = last.load(simd);
            }
            for fact in gained.iter() {
                for (sum, weights) in sums.iter_mut().zip(&self.facts[usize::from(fact[symmetry])])
                {
                    *sum += weights.load(simd);
                }
            }
            for fact in lost.iter() {
                for (sum, weights) in sums.iter_mut().zip(&self.facts[usize::from(fact[symmetry])])
                {
                    *sum -= weights.load(simd);
                }
            }
            for index in 0..WIDTH {
                sums[index].store_array(&mut last_sums[symmetry][index].0);
                let quarter: u16x32<S> = (sums[index].max(0).min(CEILING) >> 2).bitcast();
                units[index] = ((quarter * quarter) >> (FRACTION_BITS - 4)).bitcast();
                pool[index] += units[index];
            }
        }
        for (next, logit) in moves {
            let mut sums = i32x16::splat(simd, 0);
            for (units, &turned) in units.iter().zip(&self.turned_moves[next.index()]) {
                for (unit, weights) in units.iter().zip(&self.policy[usize::from(turned)]) {
                    sums += unit.pairwise_dot_product(weights.load(simd));
                }
            }
            *logit = sums.reduce_sum() >> FRACTION_BITS;
        }
        let mut pooled = [0; UNITS];
        for (inputs, sums) in pooled.as_chunks_mut().0.iter_mut().zip(pool) {
            (sums >> POOL_SHIFT).store_array(inputs);
        }
        self.value.apply(simd, &pooled).1
    }
}

/// For each side to move, the facts and the sums of the last position that one network judged. A search
/// moves in small steps, so few facts change.
#[derive(Default)]
pub(crate) struct Accumulator {
    by_side: [(Facts, [[Vector; WIDTH]; SYMMETRIES]); 2],
    gained: Vec<[u16; SYMMETRIES]>,
    lost: Vec<[u16; SYMMETRIES]>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::{Cell, Position, Rules};

    #[test]
    fn move_by_move_it_agrees_with_the_plainest_instructions_on_a_fresh_mirrored_board() {
        let (mut rng, network, mut last) =
            (Rng::new(1), Network::shipped(), Accumulator::default());
        let plain = Network {
            level: Level::baseline(),
            ..Network::new(include_bytes!("ultimate.weights"))
        };
        let outputs =
            |network: &Network, last: &mut Accumulator, position: &Position, cell: Cell| {
                let mut moves = [(Move::of_cell(cell), 0)];
                (network.judge(&Bitboard::new(position), last, &mut moves), moves[0].1)
            };
        for rules in [Rules::ULTIMATE, Rules::ULTIMATE_MAJORITY].repeat(15) {
            let (mut position, mut mirrored) = (Position::new(rules), Position::new(rules));
            while !position.is_over() {
                let cell = rng.pick(&Vec::from_iter(position.legal_moves()));
                let image = Cell::at(cell.row(), 8 - cell.column());
                assert_eq!(
                    outputs(network, &mut last, &position, cell),
                    outputs(&plain, &mut Accumulator::default(), &mirrored, image),
                    "{position}"
                );
                (position, mirrored) = (position.child(cell), mirrored.child(image));
            }
        }
    }
}
