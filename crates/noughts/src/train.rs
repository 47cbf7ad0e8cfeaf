//! What `train/` needs of the engines. It is not part of the API.

pub use crate::engine::chance;
pub use crate::engine::lines::evaluator::{Evaluator, PAIRS, UNIT, Weights, pairs};
pub use crate::engine::lines::learnt::WEIGHTS;
pub use crate::engine::lines::{crosses, shape::SHAPES, table::Table};
pub use crate::engine::ultimate::features::{FEATURES, SYMMETRIES, turned};
pub use crate::engine::ultimate::network::{CEILING, Network, ONE, UNITS};

use crate::boards::ultimate::Bitboard;
use crate::engine::ultimate::{Mcts, features};
use crate::limits::Meter;
use crate::{Cell, Limits, Position};

/// An Ultimate position, small enough to keep by the million.
#[derive(Clone, Copy)]
pub struct Packed(Bitboard);

impl Packed {
    /// `None` if the network would never be asked about it.
    pub fn new(position: &Position) -> Option<Packed> {
        let board = Bitboard::new(position);
        (!position.is_over() && board.winning_move().is_none()).then_some(Packed(board))
    }

    /// The facts that the network sees.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        features::all(&self.0)
    }
}

/// The Ultimate engine, with any network.
#[derive(Default)]
pub struct Searcher(Option<Mcts>);

impl Searcher {
    /// The best move in an unfinished position, and the mover's share of the point.
    pub fn search(&mut self, network: &Network, position: &Position, work: u64) -> (Cell, f32) {
        let mut tree = Mcts::at(position, self.0.take());
        tree.search(network, &mut Meter::new(Limits::new(), work));
        self.0.insert(tree).best(|| 0.0)
    }
}

/// As [`Searcher::search`], for the W,H,K engine with any weights.
pub fn look_ahead(
    evaluator: &Evaluator,
    table: &mut Table,
    position: &Position,
    work: u64,
) -> (Cell, f32) {
    let (moves, meter) = (position.legal_moves().collect(), &mut Meter::new(Limits::new(), work));
    let guess = crate::engine::lines::guess(position, moves, evaluator, table, meter);
    (guess.moves[0], guess.chance)
}
