//! Games of a network against itself, and the lessons in them.
//!
//! A game is stored as three bytes a move: the cell's index, and the label of the position before it.

use super::learner::Weights;
use anyhow::{Context, Result};
use noughts::internal::Rng;
use noughts::train::{Network, Packed, Searcher};
use noughts::{Cell, Position, Rules};

const RANDOM_OPENING: usize = 3;
/// The search asks mostly about bad moves, so the games must have some.
const PERCENT_RANDOM: usize = 10;
/// How much of a label comes from the rest of the game, and not from the position's own search.
const HINDSIGHT: f32 = 0.6;

pub struct Sample {
    pub position: Packed,
    /// The share of the point for the side that has just moved.
    pub label: f32,
}

pub fn play(rules: Rules, weights: &Weights, games: usize, work: u64, rng: &mut Rng) -> Vec<u8> {
    let network = Network::new(weights);
    (0..games).flat_map(|_| play_one(rules, &network, work, rng)).flatten().collect()
}

fn play_one(rules: Rules, network: &Network, work: u64, rng: &mut Rng) -> Vec<[u8; 3]> {
    let (mut position, mut searcher, mut turns) =
        (Position::new(rules), Searcher::default(), Vec::new());
    while !position.is_over() {
        let (best, chance) = searcher.search(network, &position, work);
        let is_random = turns.len() < RANDOM_OPENING || rng.chance(PERCENT_RANDOM);
        let cell = if is_random { rng.pick(&Vec::from_iter(position.legal_moves())) } else { best };
        position.play(cell).expect("the move is legal");
        turns.push((cell, 1.0 - chance, cell == best));
    }
    let (mut later, mut records) = (None, Vec::new());
    for (cell, guess, was_best) in turns.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        let label = later
            .filter(|_| was_best)
            .map_or(guess, |later: f32| guess + HINDSIGHT * (1.0 - later - guess));
        let [low, high] = ((label * f32::from(u16::MAX)) as u16).to_le_bytes();
        records.push([(cell.row() * 9 + cell.column()) as u8, low, high]);
        later = Some(label);
    }
    records.reverse();
    records
}

pub fn samples(rules: Rules, games: &[u8]) -> Result<Vec<Sample>> {
    let (mut position, mut samples) = (Position::new(rules), Vec::new());
    for &[index, low, high] in games.as_chunks().0 {
        let label = f32::from(u16::from_le_bytes([low, high])) / f32::from(u16::MAX);
        samples.extend(Packed::new(&position).map(|position| Sample { position, label }));
        let cell = Cell::new(usize::from(index % 9), usize::from(index / 9));
        cell.and_then(|cell| position.play(cell).ok()).context("a file of games is damaged")?;
        if position.is_over() {
            position = Position::new(rules);
        }
    }
    Ok(samples)
}
