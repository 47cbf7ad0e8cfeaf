//! A game of a network against itself.

use crate::games::{self, Turn};
use crate::subject::Subject;
use noughts::internal::Rng;

/// Longer games are nearly all draws on a full board, and teach little.
const MOST_PLIES: usize = 100;

/// As it is stored.
pub fn game<S: Subject>(network: &S::Network, work: u64, rng: &mut Rng) -> Vec<u8> {
    let (opening, mut memory) = (S::opening(network, rng), S::Memory::default());
    let mut turns = Vec::from_iter(opening.moves().iter().map(|&cell| Turn::unsearched(cell)));
    let mut position = opening.position().clone();
    while !position.is_over() && turns.len() < MOST_PLIES {
        let verdict = S::search(network, &mut memory, &position, work);
        let played = S::whim(&position, &verdict, rng).unwrap_or(verdict.moves[0].0);
        position.play(played).expect("the move is legal");
        turns.push(Turn { played, verdict });
    }
    games::to_bytes(position.rules(), &turns)
}
