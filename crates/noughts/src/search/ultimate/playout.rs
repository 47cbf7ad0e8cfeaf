//! Games played out at random, sixteen at a time, which is how the tree search judges a position.
//! Each game is a lane of the vectors below, and a ply is the same branch-free arithmetic in every
//! lane. The results do not depend on which vector instructions the machine has.

use super::board::Board;
use crate::rng::Rng;
use crate::rules::small_board::LINES;
use fearless_simd::{Level, dispatch, mask16x16, prelude::*, u16x16, u64x4};

pub(crate) const LANES: usize = 16;

/// A loop written out in full. The page is built for size, so its compiler unrolls nothing.
macro_rules! unrolled {
    ($index:ident in 0..8 $body:block) => { unrolled!($index in [0, 1, 2, 3, 4, 5, 6, 7] $body) };
    ($index:ident in 0..9 $body:block) => { unrolled!($index in [0, 1, 2, 3, 4, 5, 6, 7, 8] $body) };
    ($index:ident in [$($value:literal),*] $body:block) => { $({ let $index: usize = $value; $body })* };
}

/// The wins of X and of O in [`LANES`] games from an unfinished position.
///
/// In `INFORMED` games a side picks any board that it may, and there takes a cell that wins the
/// game if there is one. Otherwise every move is as likely as any other, which is weaker but has
/// known results to test against.
pub(crate) fn play_out<const INFORMED: bool>(board: &Board, rng: &mut Rng) -> [u32; 2] {
    play_out_with::<INFORMED>(Level::new(), board, rng)
}

fn play_out_with<const INFORMED: bool>(level: Level, board: &Board, rng: &mut Rng) -> [u32; 2] {
    dispatch!(level, simd => Batch::new(simd, board, rng).finish::<INFORMED>(board))
}

/// Everything here is inlined, so that it is compiled for the instructions that were detected.
struct Batch<S: Simd> {
    zero: u16x16<S>,
    marks: [[u16x16<S>; 9]; 2],
    won: [u16x16<S>; 2],
    free: [u16x16<S>; 9],
    /// None once the lane's game is over.
    open: u16x16<S>,
    playable: u16x16<S>,
    dice: u64x4<S>,
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board, rng: &mut Rng) -> Batch<S> {
        let zero = u16x16::splat(simd, 0);
        let (mut marks, mut free) = ([[zero; 9]; 2], [zero; 9]);
        for b in 0..9 {
            (marks[0][b], marks[1][b]) = (zero | board.marks[0][b], zero | board.marks[1][b]);
            free[b] = zero | board.free[b];
        }
        Batch {
            zero,
            marks,
            won: [zero | board.won[0], zero | board.won[1]],
            free,
            open: zero | board.open,
            playable: zero | board.playable_boards(),
            dice: u64x4::from_slice(simd, &[(); 4].map(|()| rng.next() | 1)),
        }
    }

    #[inline(always)]
    fn finish<const INFORMED: bool>(mut self, start: &Board) -> [u32; 2] {
        let mut side = start.side();
        while !self.open.simd_eq(self.zero).all_true() {
            self.ply::<INFORMED>(side & 1);
            side ^= 1;
        }
        let [x, o] = self.won;
        let (mut x_wins, mut o_wins) = (self.has_line(x), self.has_line(o));
        if start.by_majority {
            let no_line = !(x_wins | o_wins);
            x_wins |= no_line & x.count_ones().simd_gt(o.count_ones());
            o_wins |= no_line & o.count_ones().simd_gt(x.count_ones());
        }
        let one = self.zero | 1;
        [self.only(x_wins, one).reduce_sum().into(), self.only(o_wins, one).reduce_sum().into()]
    }

    #[inline(always)]
    fn ply<const INFORMED: bool>(&mut self, side: usize) {
        let board = if INFORMED { self.any_of(self.playable) } else { self.board_by_cells() };
        let (mut chosen, mut free, mut mine) = ([self.zero; 9], self.zero, self.zero);
        unrolled!(b in 0..9 {
            chosen[b] = self.only(board.simd_eq(self.zero | 1 << b), !self.zero);
            free |= chosen[b] & self.free[b];
            mine |= chosen[b] & self.marks[side][b];
        });

        let decides = self.has_line(self.won[side] | board);
        let winning = if INFORMED && decides.any_true() {
            self.only(decides, self.completing(mine) & free)
        } else {
            self.zero
        };
        let place = self.any_of(self.or_else(winning, free));

        let takes_board = self.has_line(mine | place);
        let gone = takes_board.select(free, place);
        unrolled!(b in 0..9 {
            self.marks[side][b] |= chosen[b] & place;
            self.free[b] ^= chosen[b] & gone;
        });
        self.won[side] |= self.only(takes_board, board);
        self.open =
            self.only(!(takes_board & decides), self.open ^ self.only(free.simd_eq(gone), board));
        self.playable = self.or_else(place & self.open, self.open);
    }

    /// A playable board, with a chance in proportion to its free cells.
    #[inline(always)]
    fn board_by_cells(&mut self) -> u16x16<S> {
        let (mut ends, mut total) = ([self.zero; 9], self.zero);
        for (b, end) in ends.iter_mut().enumerate() {
            total +=
                self.only(!(self.playable & 1 << b).simd_eq(self.zero), self.free[b].count_ones());
            *end = total;
        }
        let (rank, mut later) = (self.roll_below(total), self.zero);
        for (b, end) in ends.into_iter().enumerate() {
            later |= self.only(end.simd_gt(rank), self.zero | 1 << b);
        }
        later & (self.zero - later)
    }

    /// One of each pattern's places, at random.
    #[inline(always)]
    fn any_of(&mut self, mut patterns: u16x16<S>) -> u16x16<S> {
        let to_skip = self.roll_below(patterns.count_ones());
        unrolled!(skipped in 0..8 {
            // Adding all ones subtracts one, which clears the lowest place.
            patterns &= patterns + self.only(to_skip.simd_gt(self.zero | skipped as u16), !self.zero);
        });
        patterns & (self.zero - patterns)
    }

    /// The top half of a random number times `bound`, a byte at a time so that nothing overflows.
    #[inline(always)]
    fn roll_below(&mut self, bound: u16x16<S>) -> u16x16<S> {
        self.dice ^= self.dice << 13;
        self.dice ^= self.dice >> 7;
        self.dice ^= self.dice << 17;
        let roll: u16x16<S> = self.dice.bitcast();
        ((roll >> 8) * bound + (((roll & 255) * bound) >> 8)) >> 8
    }

    #[inline(always)]
    fn only(&self, lanes: mask16x16<S>, values: u16x16<S>) -> u16x16<S> {
        lanes.select(values, self.zero)
    }

    #[inline(always)]
    fn or_else(&self, first: u16x16<S>, second: u16x16<S>) -> u16x16<S> {
        first.simd_eq(self.zero).select(second, first)
    }

    #[inline(always)]
    fn has_line(&self, patterns: u16x16<S>) -> mask16x16<S> {
        let mut least_lacking = !self.zero;
        unrolled!(line in 0..8 {
            least_lacking = least_lacking.min(!patterns & LINES[line]);
        });
        least_lacking.simd_eq(self.zero)
    }

    /// The places that would give each pattern a line.
    #[inline(always)]
    fn completing(&self, patterns: u16x16<S>) -> u16x16<S> {
        let mut places = self.zero;
        unrolled!(line in 0..8 {
            let lacking = !patterns & LINES[line];
            places |= self.only((lacking & (lacking - 1)).simd_eq(self.zero), lacking);
        });
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Computer, Limits, Mark, Player, Position, Rules};

    fn shares(play: fn(&Board, &mut Rng) -> [u32; 2], position: &Position) -> [f64; 2] {
        let (board, mut rng) = (Board::new(position), Rng::new(1));
        let batches: Vec<_> = (0..4000).map(|_| play(&board, &mut rng)).collect();
        [0, 1].map(|side| batches.iter().map(|wins| f64::from(wins[side])).sum::<f64>() / 64_000.0)
    }

    /// The exact chance that `mark` wins under uniformly random play.
    fn chance(position: &Position, mark: Mark) -> f64 {
        let moves = position.legal_moves().count().max(1) as f64;
        let later: f64 =
            position.legal_moves().map(|cell| chance(&position.child(cell), mark)).sum();
        f64::from(position.winner() == Some(mark)) + later / moves
    }

    #[test]
    fn uniform_playouts_have_the_published_results() {
        let [x, o] = shares(play_out::<false>, &Position::new(Rules::ULTIMATE));
        assert!((x - 0.412).abs() < 0.006 && (o - 0.366).abs() < 0.006, "{x} {o}");
    }

    #[test]
    fn endgames_have_their_exact_chances_whatever_the_instructions() {
        for (seed, rules) in
            (0..16).zip([Rules::ULTIMATE, Rules::ULTIMATE_MAJORITY].into_iter().cycle())
        {
            let (mut position, mut random) =
                (Position::new(rules), Computer::new(Player::Random, seed));
            while position.open_cells().count() > 8 {
                position = position.child(random.choose(&position, Limits::new()).unwrap().cell());
            }
            if !position.is_over() {
                let found = shares(play_out::<false>, &position);
                assert!(
                    Mark::BOTH
                        .iter()
                        .all(|&m| (found[m as usize] - chance(&position, m)).abs() < 0.01)
                );
                assert_eq!(
                    shares(play_out::<true>, &position),
                    shares(
                        |board, rng| play_out_with::<true>(Level::baseline(), board, rng),
                        &position
                    )
                );
            }
        }
    }
}
