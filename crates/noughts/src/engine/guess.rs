//! What either engine makes of a position, as a share of the point that means what it says.

use super::lines::{self, Memory};
use super::ultimate::Mcts;
use super::with_lead_scaled;
use crate::limits::Meter;
use crate::networks;
use crate::rules::Variant;
use crate::solve::backwards::score_of_move;
use crate::{Cell, Position};
use std::cmp::Reverse;

/// Some of a position's moves with the best first, and the share of the point that it gets the mover.
pub(crate) struct Guess {
    pub moves: Vec<Cell>,
    pub chance: f32,
}

impl Guess {
    pub fn preferring(mut self, best: Cell) -> Guess {
        self.moves.retain(|&cell| cell != best);
        self.moves.insert(0, best);
        self
    }
}

/// Keep one for the positions of a game, as it remembers what it has seen.
#[derive(Default)]
pub(crate) struct Guesser {
    memory: Memory,
    is_tireless: bool,
}

impl Guesser {
    /// One that uses all the work that it is given, where another would stop when its tree is full.
    pub fn tireless() -> Guesser {
        Guesser { is_tireless: true, ..Guesser::default() }
    }

    /// Of the moves that are not `shunned`, if there are any.
    pub fn guess(
        &mut self,
        position: &Position,
        shunned: &[Cell],
        meter: &mut Meter,
    ) -> Option<Guess> {
        let mut moves =
            Vec::from_iter(position.legal_moves().filter(|cell| !shunned.contains(cell)));
        moves.first()?;
        let variant = position.rules().variant();
        let guess = match variant {
            Variant::Plain | Variant::Misere => lines::guess(
                position,
                moves,
                networks::lines::Network::shipped(),
                &mut self.memory,
                meter,
            ),
            Variant::Ultimate { .. } => {
                let network = networks::ultimate::Network::shipped();
                let mut tree = Mcts::among(position, &moves, network);
                tree.search(network, meter);
                while self.is_tireless && meter.remaining() > 0 && tree.thin_out() {
                    tree.search(network, meter);
                }
                let (best, chance) = tree.best(|| 0.0);
                Guess { moves, chance }.preferring(best)
            }
            // Here there is no need to guess.
            Variant::Vanishing => {
                moves.sort_by_cached_key(|&cell| Reverse(score_of_move(position, cell)));
                let chance = (1 + score_of_move(position, moves[0]).signum()) as f32 / 2.0;
                return Some(Guess { moves, chance });
            }
        };
        Some(Guess { chance: calibrated(guess.chance, variant), ..guess })
    }
}

/// An engine learns from quick games with random moves in them, where a lead is worth another amount
/// than in careful ones. The factors are fitted by the benchmark of calibration, on other games than it measures.
fn calibrated(share: f32, variant: Variant) -> f32 {
    let factor = match variant {
        Variant::Plain => 0.7,
        Variant::Misere => 1.05,
        Variant::Vanishing => 1.0,
        Variant::Ultimate { by_majority: false } => 0.9,
        Variant::Ultimate { by_majority: true } => 1.4,
    };
    with_lead_scaled(share, factor)
}
