//! The network for W,H,K boards.

use crate::games::Sample;
use crate::layers::{Dense, ValueHead, add, cross_entropy, dot, random};
use crate::subject::{Outputs, Subject};
use noughts::internal::Rng;
use noughts::train::lines::{self, CEILING, CHANNELS, KINDS, Memory, Network, POOL_SHIFT};
use noughts::train::{HIDDEN, ONE, Verdict};
use noughts::{Cell, Game, Position, Rules};

const HALF: usize = CHANNELS / 2;
const PATTERNS: usize = KINDS * CHANNELS;
const MOST: f32 = CEILING as f32 / ONE as f32;
const POOL_SHARE: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
/// Beside the value's.
const POLICY_IMPORTANCE: f32 = 0.2;
const PERCENT_OF_WHIMS: usize = 3;

type Value = ValueHead<CHANNELS>;
type Policy = Dense<HIDDEN, CHANNELS>;
type Half = [f32; HALF];

pub struct Lines;

impl Subject for Lines {
    type Network = Network;
    type Memory = Memory;

    const NAME: &str = "lines";
    const WEIGHTS: usize = PATTERNS + HALF + Value::WEIGHTS + Policy::WEIGHTS;
    const WORK: u64 = 3_000;
    const HINDSIGHT: f32 = 0.7;

    fn random_weights(rng: &mut Rng) -> Vec<f32> {
        random(
            &[(PATTERNS, 0.05), (HALF, 0.0), (Value::WEIGHTS, 0.15), (Policy::WEIGHTS, 0.1)],
            rng,
        )
    }

    fn network(integers: &[u8]) -> Network {
        Network::new(integers)
    }

    /// Mostly gomoku, with a few marks close together that leave it about even.
    fn opening(network: &Network, rng: &mut Rng) -> Game {
        let (side, length) = match rng.below(25) {
            0 => (5 + rng.below(3), 4),
            1 => (9 + rng.below(12), 6),
            2 | 3 => (20, 5),
            4 => (7 + rng.below(7), 5),
            _ => (15, 5),
        };
        let rules = Rules::new(side, side, length).expect("it is a game");
        loop {
            let middle = Cell::new(2 + rng.below(side - 4), 2 + rng.below(side - 4))
                .expect("it is on the board");
            let (mut game, reach) = (Game::new(rules), 2 + rng.below(3));
            for _ in 0..1 + rng.below(6) {
                game.play(near(game.position(), middle, reach, rng)).expect("the move is legal");
            }
            let chance =
                lines::search(network, &mut Memory::default(), game.position(), 200).chance;
            if (chance - 0.5).abs() < 0.25 || rng.chance(5) {
                return game;
            }
        }
    }

    fn search(network: &Network, memory: &mut Memory, position: &Position, work: u64) -> Verdict {
        lines::search(network, memory, position, work)
    }

    fn whim(position: &Position, verdict: &Verdict, rng: &mut Rng) -> Option<Cell> {
        rng.chance(PERCENT_OF_WHIMS).then(|| near(position, verdict.moves[0].0, 2, rng))
    }

    fn lead(network: &Network, position: &Position) -> i32 {
        lines::lead(network, position)
    }

    #[inline(always)]
    fn learn(weights: &[f32], sample: &Sample, gradient: &mut [f32]) -> Option<Outputs> {
        let cells = Some(lines::cells(sample.position)).filter(|cells| !cells.is_empty())?;
        let (halves, heads) = weights.split_at(PATTERNS + HALF);
        let (halves, (value, policy)) = (halves.as_chunks().0, heads.split_at(Value::WEIGHTS));
        let (mut vectors, mut pooled) = (Vec::with_capacity(cells.len()), [0.0; CHANNELS]);
        for (_, kinds) in &cells {
            let vector = vector(halves, kinds);
            add(&mut pooled, &vector, POOL_SHARE);
            vectors.push(vector);
        }
        let head = Value::forward(value, pooled);
        let (sought, mut slopes) = (Policy::forward(policy, &head.hidden), vec![0.0; cells.len()]);
        for (logit, vector) in slopes.iter_mut().zip(&vectors) {
            *logit = dot(vector, &sought);
        }
        let place = |cell: &Cell| cells.binary_search_by_key(cell, |&(cell, _)| cell).ok();
        let shares = sample.shares.iter().filter_map(|(cell, share)| Some((place(cell)?, *share)));
        let surprise = cross_entropy(&mut slopes, shares);

        let (of_halves, of_heads) = gradient.split_at_mut(PATTERNS + HALF);
        let (of_value, of_policy) = of_heads.split_at_mut(Value::WEIGHTS);
        let mut of_sought = [0.0; CHANNELS];
        for (vector, slope) in vectors.iter().zip(&slopes) {
            add(&mut of_sought, vector, POLICY_IMPORTANCE * slope);
        }
        let of_hidden = Policy::backward(policy, &head.hidden, &of_sought, of_policy);
        let of_pooled = head.backward(value, sample.label, of_hidden, of_value);
        for (((_, kinds), vector), slope) in cells.iter().zip(&vectors).zip(slopes) {
            let mut of_vector = [0.0; CHANNELS];
            for channel in 0..CHANNELS {
                let sum =
                    POOL_SHARE * of_pooled[channel] + POLICY_IMPORTANCE * slope * sought[channel];
                of_vector[channel] =
                    if vector[channel] > 0.0 && vector[channel] < MOST { sum } else { 0.0 };
            }
            for (half, slopes) in of_vector.as_chunks().0.iter().enumerate() {
                for term in terms(kinds, half) {
                    add::<HALF>(&mut of_halves.as_chunks_mut().0[term], slopes, 1.0);
                }
            }
        }
        Some(Outputs { lead: head.lead, surprise })
    }
}

/// The halves of rows that add up to one half of a cell's vector. The last is the bias.
#[inline(always)]
fn terms(kinds: &[[u16; 4]; 2], half: usize) -> [usize; 9] {
    let mut terms = [2 * KINDS; 9];
    for (index, &kind) in kinds.as_flattened().iter().enumerate() {
        terms[index] = 2 * usize::from(kind) + (half ^ (index / 4));
    }
    terms
}

#[inline(always)]
fn vector(halves: &[Half], kinds: &[[u16; 4]; 2]) -> [f32; CHANNELS] {
    let mut vector = [0.0; CHANNELS];
    for (half, outputs) in vector.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
        let mut sums = [0.0; HALF];
        for term in terms(kinds, half) {
            add(&mut sums, &halves[term], 1.0);
        }
        for (output, sum) in outputs.iter_mut().zip(sums) {
            *output = sum.clamp(0.0, MOST);
        }
    }
    vector
}

/// A free cell within reach of the middle, where there is one.
fn near(position: &Position, middle: Cell, reach: usize, rng: &mut Rng) -> Cell {
    let distance = |cell: &Cell| {
        cell.column().abs_diff(middle.column()).max(cell.row().abs_diff(middle.row()))
    };
    rng.pick(&Vec::from_iter(position.legal_moves().filter(|cell| distance(cell) <= reach)))
}
