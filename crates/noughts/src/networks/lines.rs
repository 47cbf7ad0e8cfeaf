//! The network for W,H,K boards.
//!
//! Each kind of pattern has a vector, half for the side whose pattern it is and half for the other.
//! A cell in play adds up those of its eight patterns and is rectified, so it sees how lines cross.
//! The cells' sum gives the value, and a move changes only the cells in line with it. The hidden
//! layer also says what to look for in a cell, which gives the policy.

use super::layers::{Dense, FRACTION_BITS, HIDDEN, HIGHEST, LANES, ValueHead, Vector, Weights};
use crate::boards::pattern::{Cross, KINDS, Pattern, is_in_play};
use crate::boards::pattern_board::PatternBoard;
use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use std::sync::LazyLock;

/// The length of a cell's vector, which has a half for each side.
pub const CHANNELS: usize = 2 * LANES;
const WIDTH: usize = CHANNELS / LANES;
/// A cell's channels are held to this, so that a change of 33 cells fits in 16 bits.
pub const CEILING: i16 = 992;
const CELLS_AT_ONCE: usize = 32;
/// The cells' sum is divided by 2 to this power.
pub const POOL_SHIFT: u32 = 3;

/// X's half first.
type Cell<S> = [i16x32<S>; WIDTH];
type Pool = [i32; CHANNELS];

/// The weights, in the order of their file.
pub struct Network {
    patterns: Box<[[Vector; WIDTH]; KINDS]>,
    /// The same for both halves.
    bias: Vector,
    value: ValueHead<CHANNELS>,
    policy: Dense<HIDDEN, CHANNELS>,
    level: Level,
}

impl Network {
    pub(crate) fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("lines.weights")));
        &SHIPPED
    }

    /// From a whole file of weights.
    pub fn new(file: &[u8]) -> Network {
        let weights = &mut Weights(file);
        Network {
            patterns: weights.table(),
            bias: weights.row::<1>()[0],
            value: ValueHead::read(weights),
            policy: Dense::read(weights),
            level: Level::new(),
        }
    }

    /// What X's pattern and O's add to one vector of a cell.
    #[inline(always)]
    fn term<S: Simd>(&self, simd: S, [x, o]: [Pattern; 2], index: usize) -> i16x32<S> {
        self.patterns[x.kind()][index].load(simd)
            + self.patterns[o.kind()][(index + WIDTH / 2) % WIDTH].load(simd)
    }

    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, [x, o]: [Cross; 2]) -> Cell<S> {
        let mut sums = [i16x32::splat(simd, 0); WIDTH];
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = self.bias.load(simd);
            for direction in 0..4 {
                *sum += self.term(simd, [x.along(direction), o.along(direction)], index);
            }
        }
        sums
    }

    /// Adds what one of the board's moves did to the cells' sum.
    #[inline(always)]
    fn follow<S: Simd>(&self, simd: S, board: &PatternBoard, number: usize, pool: &mut Pool) {
        let taken = board.played[number].crosses;
        let mut gain = self.sums(simd, taken);
        for gain in &mut gain {
            *gain = -rectified(*gain, taken);
        }
        for (count, change) in board.changes(number).iter().enumerate() {
            if count % CELLS_AT_ONCE == 0 && count > 0 {
                add_to_pool(simd, pool, &mut gain);
            }
            let (old @ [x, o], direction) = (change.old, usize::from(change.direction));
            let new = [x.with(direction, change.new[0]), o.with(direction, change.new[1])];
            for (index, before) in self.sums(simd, old).into_iter().enumerate() {
                let after = before
                    - self.term(simd, [x.along(direction), o.along(direction)], index)
                    + self.term(simd, change.new, index);
                gain[index] += rectified(after, new) - rectified(before, old);
            }
        }
        add_to_pool(simd, pool, &mut gain);
    }

    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, board: &PatternBoard) -> Pool {
        let mut pool = [0; CHANNELS];
        for &crosses in board.crosses() {
            if is_in_play(crosses) {
                let mut cell = self.sums(simd, crosses);
                for sum in &mut cell {
                    *sum = rectified(*sum, crosses);
                }
                add_to_pool(simd, &mut pool, &mut cell);
            }
        }
        pool
    }

    /// Replaces `logits` with those of these cells, for the side to move.
    pub(crate) fn policy(
        &self,
        board: &PatternBoard,
        judgement: &Judgement,
        spots: &[u16],
        logits: &mut Vec<i32>,
    ) {
        dispatch!(self.level, simd => {
            let sought = self.policy.apply(simd, &judgement.hidden, -HIGHEST);
            let mut weights = [i16x32::splat(simd, 0); WIDTH];
            for (weights, sought) in weights.iter_mut().zip(sought.as_chunks().0) {
                *weights = i16x32::load_array_ref(simd, sought);
            }
            logits.clear();
            logits.resize(spots.len(), 0);
            for (logit, &spot) in logits.iter_mut().zip(spots) {
                let crosses = &board.crosses()[usize::from(spot)];
                let cell = self.sums(simd, [crosses[board.side & 1], crosses[!board.side & 1]]);
                let mut sums = i32x16::splat(simd, 0);
                for (sum, weights) in cell.into_iter().zip(weights) {
                    sums += sum.max(0).min(CEILING).pairwise_dot_product(weights);
                }
                *logit = sums.reduce_sum() >> FRACTION_BITS;
            }
        });
    }
}

#[inline(always)]
fn rectified<S: Simd>(sum: i16x32<S>, crosses: [Cross; 2]) -> i16x32<S> {
    sum.max(0).min(CEILING * i16::from(is_in_play(crosses)))
}

/// Leaves `terms` at zero.
#[inline(always)]
fn add_to_pool<S: Simd>(simd: S, pool: &mut Pool, terms: &mut Cell<S>) {
    for (sums, term) in pool.as_chunks_mut::<LANES>().0.iter_mut().zip(terms) {
        let (low, high) = std::mem::replace(term, i16x32::splat(simd, 0)).widen();
        for (sums, term) in sums.as_chunks_mut().0.iter_mut().zip([low, high]) {
            (i32x16::load_array_ref(simd, sums) + term).store_array(sums);
        }
    }
}

/// What the network makes of a position.
pub(crate) struct Judgement {
    /// For the side to move.
    pub lead: i32,
    hidden: [i16; HIDDEN],
}

/// The cells' sums along the line of play of one board. They are brought up to date only when a
/// position is judged, so moves that are merely tried cost nothing here.
pub(crate) struct Accumulator<'a> {
    pub network: &'a Network,
    /// At the start and after each move, with the hash that it belongs to.
    pools: Vec<(u64, Pool)>,
}

impl<'a> Accumulator<'a> {
    /// For a board on which nothing has been played.
    pub fn new(network: &'a Network, board: &PatternBoard) -> Accumulator<'a> {
        debug_assert!(board.played.is_empty());
        let pool = dispatch!(network.level, simd => network.pool(simd, board));
        Accumulator { network, pools: vec![(0, pool)] }
    }

    pub fn judge(&mut self, board: &PatternBoard) -> Judgement {
        dispatch!(self.network.level, simd => self.judge_with(simd, board))
    }

    #[inline(always)]
    fn judge_with<S: Simd>(&mut self, simd: S, board: &PatternBoard) -> Judgement {
        let mut known = board.played.len().min(self.pools.len() - 1);
        while known > 0 && self.pools[known].0 != board.played[known - 1].hash {
            known -= 1;
        }
        self.pools.truncate(known + 1);
        let mut pool = self.pools[known].1;
        for number in known..board.played.len() {
            self.network.follow(simd, board, number, &mut pool);
            self.pools.push((board.played[number].hash, pool));
        }
        // The mover's half first.
        let mut pooled = [0; CHANNELS];
        for (half, inputs) in pooled.as_chunks_mut::<{ CHANNELS / 2 }>().0.iter_mut().enumerate() {
            let sums = &pool[(half ^ board.side & 1) * CHANNELS / 2..][..CHANNELS / 2];
            for (input, sum) in inputs.iter_mut().zip(sums) {
                *input = (sum >> POOL_SHIFT).min(HIGHEST.into()) as i16;
            }
        }
        let (hidden, lead) = self.network.value.apply(simd, &pooled);
        Judgement { lead, hidden }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::rng::Rng;

    /// The lead, and the logits of these cells.
    fn outputs(
        accumulator: &mut Accumulator,
        board: &PatternBoard,
        spots: &[u16],
    ) -> (i32, Vec<i32>) {
        let (judgement, mut logits) = (accumulator.judge(board), Vec::new());
        accumulator.network.policy(board, &judgement, spots, &mut logits);
        (judgement.lead, logits)
    }

    #[test]
    fn move_by_move_it_agrees_with_the_plainest_instructions_on_a_fresh_mirrored_board() {
        let (mut rng, network) = (Rng::new(1), Network::shipped());
        let plain =
            Network { level: Level::baseline(), ..Network::new(include_bytes!("lines.weights")) };
        for game in ["6,6,4", "gomoku", "20,20,5", "9,9,6", "20,20,12"] {
            let start = Position::new(game.parse().unwrap());
            let (mut position, mut mirrored) = (start.clone(), start.clone());
            let mirror = |cell: crate::Cell| {
                crate::Cell::at(cell.row(), start.rules().width() - 1 - cell.column())
            };
            let mut board = PatternBoard::new(&position);
            let mut accumulator = Accumulator::new(network, &board);
            while !position.is_over() && position.plies() < 100 {
                let moves = Vec::from_iter(position.legal_moves());
                let (tried, next) = (rng.pick(&moves), rng.pick(&moves));
                board.play(tried.spot());
                accumulator.judge(&board);
                board.undo();
                if rng.chance(60) {
                    let fresh = PatternBoard::new(&mirrored);
                    assert_eq!(
                        outputs(&mut accumulator, &board, &[tried.spot() as u16]),
                        outputs(
                            &mut Accumulator::new(&plain, &fresh),
                            &fresh,
                            &[mirror(tried).spot() as u16]
                        ),
                        "{position}"
                    );
                }
                board.play(next.spot());
                (position, mirrored) = (position.child(next), mirrored.child(mirror(next)));
            }
        }
    }
}
