//! The network for Ultimate.

use crate::games::Sample;
use crate::layers::{ValueHead, add, cross_entropy, dot, random};
use crate::subject::{Outputs, Subject};
use noughts::internal::Rng;
use noughts::train::ultimate::{self, *};
use noughts::train::{HIDDEN, ONE, Verdict};
use noughts::{Cell, Game, Position, Rules};
use std::sync::LazyLock;

const TABLES: usize = (FEATURES + MOVES) * UNITS;
const MOST: f32 = CEILING as f32 / ONE as f32;
const POOL_SHARE: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
/// Beside the value's.
const POLICY_IMPORTANCE: f32 = 0.1;
/// Moves are drawn by their visits in the opening, and so often after it.
const OPENING_PLIES: usize = 8;
const PERCENT_OF_WHIMS: usize = 12;
const PERCENT_AT_RANDOM: usize = 3;

type Value = ValueHead<UNITS>;
type Units = [f32; UNITS];

/// The row of each fact and then of each move, in every symmetry.
static ROWS: LazyLock<Vec<[usize; SYMMETRIES]>> = LazyLock::new(|| {
    let facts = (0..FEATURES).map(|fact| std::array::from_fn(|symmetry| turned(fact, symmetry)));
    let of_move = |index| std::array::from_fn(|symmetry| FEATURES + turned_move(index, symmetry));
    facts.chain((0..MOVES).map(of_move)).collect()
});

pub struct Ultimate;

impl Subject for Ultimate {
    type Network = Network;
    type Memory = Memory;

    const NAME: &str = "ultimate";
    const WEIGHTS: usize = TABLES + Value::WEIGHTS;
    const WORK: u64 = 400;
    const HINDSIGHT: f32 = 0.6;

    fn random_weights(rng: &mut Rng) -> Vec<f32> {
        random(&[(FEATURES * UNITS, 0.06), (MOVES * UNITS, 0.03), (Value::WEIGHTS, 0.15)], rng)
    }

    fn network(integers: &[u8]) -> Network {
        Network::new(integers)
    }

    fn opening(_: &Network, rng: &mut Rng) -> Game {
        let mut game = Game::new(rng.pick(&[Rules::ULTIMATE, Rules::ULTIMATE_MAJORITY]));
        for _ in 0..rng.below(6) {
            game.play(any_move(game.position(), rng)).expect("the move is legal");
        }
        game
    }

    fn search(network: &Network, memory: &mut Memory, position: &Position, work: u64) -> Verdict {
        ultimate::search(network, memory, position, work)
    }

    fn whim(position: &Position, verdict: &Verdict, rng: &mut Rng) -> Option<Cell> {
        if rng.chance(PERCENT_AT_RANDOM) {
            return Some(any_move(position, rng));
        }
        let mut rest =
            rng.fraction() as f32 * verdict.moves.iter().map(|(_, weight)| weight).sum::<f32>();
        let by_weight = verdict.moves.iter().find(|(_, weight)| {
            rest -= weight;
            rest < 0.0
        });
        by_weight
            .filter(|_| position.empty_count() > 81 - OPENING_PLIES || rng.chance(PERCENT_OF_WHIMS))
            .map(|&(cell, _)| cell)
    }

    fn lead(network: &Network, position: &Position) -> i32 {
        ultimate::lead(network, position)
    }

    #[inline(always)]
    fn learn(weights: &[f32], sample: &Sample, gradient: &mut [f32]) -> Option<Outputs> {
        let facts = Some(facts(sample.position)).filter(|facts| !facts.is_empty())?;
        let facts = Vec::from_iter(facts.into_iter().map(|fact| ROWS[fact]));
        let cells = Vec::from_iter(sample.position.legal_moves());
        let moves = Vec::from_iter(cells.iter().map(|&cell| ROWS[FEATURES + move_index(cell)]));
        let (rows, value): (&[Units], _) = (weights[..TABLES].as_chunks().0, &weights[TABLES..]);
        let (mut roots, mut pooled) = ([[0.0; UNITS]; SYMMETRIES], [0.0; UNITS]);
        let mut slopes = vec![0.0; moves.len()];
        for (symmetry, roots) in roots.iter_mut().enumerate() {
            let mut sums = [0.0; UNITS];
            for fact in &facts {
                add(&mut sums, &rows[fact[symmetry]], 1.0);
            }
            for (root, sum) in roots.iter_mut().zip(sums) {
                *root = sum.clamp(0.0, MOST);
            }
            let units = squares(roots);
            add(&mut pooled, &units, POOL_SHARE);
            for (logit, next) in slopes.iter_mut().zip(&moves) {
                *logit += dot(&units, &rows[next[symmetry]]);
            }
        }
        let head = Value::forward(value, pooled);
        let shares = sample
            .shares
            .iter()
            .filter_map(|(cell, share)| Some((cells.binary_search(cell).ok()?, *share)));
        let surprise = cross_entropy(&mut slopes, shares);

        let (of_rows, of_value) = gradient.split_at_mut(TABLES);
        let of_rows: &mut [Units] = of_rows.as_chunks_mut().0;
        let of_pooled = head.backward(value, sample.label, [0.0; HIDDEN], of_value);
        for (symmetry, roots) in roots.iter().enumerate() {
            let (units, mut of_units) = (squares(roots), [0.0; UNITS]);
            add(&mut of_units, &of_pooled, POOL_SHARE);
            for (next, slope) in moves.iter().zip(&slopes) {
                add(&mut of_units, &rows[next[symmetry]], POLICY_IMPORTANCE * slope);
                add(&mut of_rows[next[symmetry]], &units, POLICY_IMPORTANCE * slope);
            }
            for (slope, &root) in of_units.iter_mut().zip(roots) {
                *slope *= if root < MOST { 2.0 * root } else { 0.0 };
            }
            for fact in &facts {
                add(&mut of_rows[fact[symmetry]], &of_units, 1.0);
            }
        }
        Some(Outputs { lead: head.lead, surprise })
    }
}

#[inline(always)]
fn squares(roots: &Units) -> Units {
    let mut squares = *roots;
    for square in &mut squares {
        *square *= *square;
    }
    squares
}

fn any_move(position: &Position, rng: &mut Rng) -> Cell {
    rng.pick(&Vec::from_iter(position.legal_moves()))
}
