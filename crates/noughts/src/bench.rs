//! An inner loop that the benchmarks time beside a peer's. It is not part of the API.

use crate::rng::Rng;
use crate::search::ultimate::playout::{LANES, play_out};
use crate::search::ultimate::{Board, tree::DESCENT_WORK};
use crate::{Position, Rules};

/// The tree search's work for one descent, and the playouts that a descent ends in.
pub const DESCENT: (u64, u64) = (DESCENT_WORK, LANES as u64);

/// X's wins and O's in uniformly random games of Ultimate; `games` is a multiple of 16.
pub fn uniform_playouts(games: u64, seed: u64) -> [u64; 2] {
    let (start, mut rng) = (Board::new(&Position::new(Rules::ULTIMATE)), Rng::new(seed));
    let batches = (0..games / LANES as u64).map(|_| play_out::<false>(&start, &mut rng));
    batches.fold([0; 2], |[x, o], wins| [x + u64::from(wins[0]), o + u64::from(wins[1])])
}
