//! What differs between the two networks.

use crate::games::Sample;
use noughts::internal::Rng;
use noughts::train::Verdict;
use noughts::{Cell, Game, Position};

pub trait Subject {
    type Network: Sync;
    type Memory: Default;

    const NAME: &str;
    /// The number of weights.
    const WEIGHTS: usize;
    /// For each move of self-play, unless another amount is asked for.
    const WORK: u64;
    /// How much of a label comes from the rest of the game, and not from the position's own search.
    const HINDSIGHT: f32;

    fn random_weights(rng: &mut Rng) -> Vec<f32>;
    fn network(integers: &[u8]) -> Self::Network;

    /// The moves that are played at random before a game of self-play.
    fn opening(network: &Self::Network, rng: &mut Rng) -> Game;
    fn search(
        network: &Self::Network,
        memory: &mut Self::Memory,
        position: &Position,
        work: u64,
    ) -> Verdict;
    /// Now and then a move that is not the best, as a search asks mostly about those.
    fn whim(position: &Position, verdict: &Verdict, rng: &mut Rng) -> Option<Cell>;
    /// The lead that the library's integers give.
    fn lead(network: &Self::Network, position: &Position) -> i32;

    /// Adds one position's gradient, unless the network would never be asked about it.
    fn learn(weights: &[f32], sample: &Sample, gradient: &mut [f32]) -> Option<Outputs>;
}

pub struct Outputs {
    pub lead: f32,
    /// The policy's cross-entropy.
    pub surprise: f32,
}
