//! Games played out at random, sixteen at a time, which is how the tree search judges a position.
//! Each game is one of the [`Lanes`], and a ply is the same branch-free arithmetic in all of them.

use super::board::Board;
use super::lanes::{LANES, Lanes};
use crate::rng::Rng;
use crate::rules::small_board::LINES;

use std::array::from_fn;

struct Batch {
    marks: [[Lanes; 9]; 2],
    won: [Lanes; 2],
    free: [Lanes; 9],

    /// None once the lane's game is over.
    open: Lanes,
    playable: Lanes,
    /// Two rolls for each lane, from generators of 64 bits.
    dice: [u64; LANES / 2],
}

/// The wins of X and of O in [`LANES`] games from an unfinished position.
///
/// In `INFORMED` games a side picks any board that it may, and there takes a cell that wins the
/// game if there is one. Otherwise every move is as likely as any other, which is weaker but has
/// known results to test against.
pub(crate) fn play_out<const INFORMED: bool>(board: &Board, rng: &mut Rng) -> [u32; 2] {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<const INFORMED: bool>(board: &Board, rng: &mut Rng) -> [u32; 2] {
            play_lanes::<INFORMED>(board, rng)
        }
        #[expect(unsafe_code, reason = "docs/performance.md has the gain")]
        // SAFETY: the function needs nothing but AVX2, which this processor has just reported.
        return unsafe { with_avx2::<INFORMED>(board, rng) };
    }
    play_lanes::<INFORMED>(board, rng)
}

#[inline(always)]
fn play_lanes<const INFORMED: bool>(board: &Board, rng: &mut Rng) -> [u32; 2] {
    let all = Lanes::all;
    let mut batch = Batch {
        marks: board.marks.map(|patterns| patterns.map(all)),
        won: board.won.map(all),
        free: board.free.map(all),

        open: all(board.open),
        playable: all(board.playable_boards()),
        dice: from_fn(|_| rng.next() | 1),
    };
    let mut side = board.side();
    while batch.open != Lanes::ZERO {
        let rolls = batch.roll();
        batch.ply::<INFORMED>(side, &rolls);
        side ^= 1;
    }

    let [x, o] = batch.won;
    let (x_line, o_line) = (has_lines(x), has_lines(o));
    let counts = !(x_line | o_line) & Lanes::all(if board.by_majority { u16::MAX } else { 0 });
    let (x_boards, o_boards) = (x.count_ones(), o.count_ones());
    let wins = [
        x_line | counts & x_boards.is_above(o_boards),
        o_line | counts & o_boards.is_above(x_boards),
    ];
    wins.map(|mask| mask.0.iter().map(|lane| lane & 1).sum::<u16>().into())
}

impl Batch {
    #[inline(always)]
    fn roll(&mut self) -> [Lanes; 2] {
        let mut rolls = [Lanes::ZERO; 2];
        for (index, state) in self.dice.iter_mut().enumerate() {
            *state ^= *state << 13;
            *state ^= *state >> 7;
            *state ^= *state << 17;
            let quarters = [0, 16, 32, 48].map(|shift| (*state >> shift) as u16);
            rolls[index / 4].0[index % 4 * 4..][..4].copy_from_slice(&quarters);
        }
        rolls
    }

    /// A playable board, with a chance in proportion to its free cells.
    #[inline(always)]
    fn board_by_cells(&self, roll: Lanes) -> Lanes {
        let (mut ends, mut total) = ([Lanes::ZERO; 9], Lanes::ZERO);
        for (b, end) in ends.iter_mut().enumerate() {
            total = total + (self.free[b].count_ones() & self.playable.has_bit(b));
            *end = total;
        }
        let (rank, mut later) = (roll.below(total), Lanes::ZERO);
        for (b, end) in ends.into_iter().enumerate() {
            later = later | end.is_above(rank) & Lanes::all(1 << b);
        }
        later & (Lanes::ZERO - later)
    }

    #[inline(always)]
    fn ply<const INFORMED: bool>(&mut self, side: usize, rolls: &[Lanes; 2]) {
        let board = match INFORMED {
            true => self.playable.nth_bit(rolls[0].below(self.playable.count_ones())),
            false => self.board_by_cells(rolls[0]),
        };
        let (mut chosen, mut free, mut mine) = ([board; 9], Lanes::ZERO, Lanes::ZERO);
        let (marks, won) = (&mut self.marks[side & 1], &mut self.won[side & 1]);
        for b in 0..9 {
            chosen[b] = board.has_bit(b);
            free = free | chosen[b] & self.free[b];
            mine = mine | chosen[b] & marks[b];
        }

        let decides = has_lines(*won | board);
        let places =
            if INFORMED { (completing(mine) & free & decides).or_else(free) } else { free };
        let place = places.nth_bit(rolls[1].below(places.count_ones()));

        let takes_board = has_lines(mine | place);
        let gone = place | free & takes_board;

        for b in 0..9 {
            marks[b] = marks[b] | chosen[b] & place;
            self.free[b] = self.free[b] ^ chosen[b] & gone;
        }
        *won = *won | board & takes_board;
        self.open = self.open & !(board & (free ^ gone).is_zero() | takes_board & decides);
        self.playable = (place & self.open).or_else(self.open);
    }
}

#[inline(always)]
fn has_lines(patterns: Lanes) -> Lanes {
    let mut any = Lanes::ZERO;
    for line in LINES {
        any = any | (Lanes::all(line) & !patterns).is_zero();
    }
    any
}

/// The places that would give each pattern a line.
#[inline(always)]
fn completing(patterns: Lanes) -> Lanes {
    let mut places = Lanes::ZERO;
    for line in LINES {
        let lacking = Lanes::all(line) & !patterns;
        places = places | lacking & (lacking & (lacking - Lanes::all(1))).is_zero();
    }
    places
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
    fn endgames_have_their_exact_chances_with_or_without_vector_instructions() {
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
                    shares(play_lanes::<true>, &position)
                );
            }
        }
    }
}
