//! What `train/` needs of the networks and the engines. It is not part of the API.

pub use crate::networks::{HIDDEN, HIGHEST, ONE, chance};

use crate::Cell;

/// What a search makes of an unfinished position.
pub struct Verdict {
    /// The mover's share of the point.
    pub chance: f32,
    /// The best move first, and others that are worth a look, each with a weight of at most 1.
    pub moves: Vec<(Cell, f32)>,
}

/// For W,H,K boards.
pub mod lines {
    pub use crate::boards::pattern::KINDS;
    pub use crate::engine::lines::Memory;
    pub use crate::networks::lines::{CEILING, CHANNELS, Network, POOL_SHIFT};

    use super::Verdict;
    use crate::bits::Bits;
    use crate::boards::pattern::Threat;
    use crate::boards::pattern_board::PatternBoard;
    use crate::limits::Meter;
    use crate::networks::lines::Accumulator;
    use crate::{Cell, Limits, Position};

    /// Each cell in play, with the kinds of the mover's four patterns and of the other side's. There
    /// are none if the position is so forced that the network is never asked.
    pub fn cells(position: &Position) -> Vec<(Cell, [[u16; 4]; 2])> {
        let (board, mut spots) = (PatternBoard::new(position), Vec::new());
        let forcing = [(0, Threat::Five), (1, Threat::Five), (board.side, Threat::Fork)];
        if !forcing.into_iter().any(|(side, threat)| board.threats(side, threat).any()) {
            board.list_in_play(&mut spots);
        }
        let kinds = |spot: usize, side: usize| {
            [0, 1, 2, 3].map(|direction| board.crosses()[spot][side].along(direction).kind() as u16)
        };
        let cell =
            |spot| (Cell::of_spot(spot), [kinds(spot, board.side), kinds(spot, board.side ^ 1)]);
        spots.into_iter().map(usize::from).map(cell).collect()
    }

    /// The mover's lead, with no search.
    pub fn lead(network: &Network, position: &Position) -> i32 {
        let board = PatternBoard::new(position);
        Accumulator::new(network, &board).judge(&board).lead
    }

    /// Keep the memory for a whole game.
    pub fn search(
        network: &Network,
        memory: &mut Memory,
        position: &Position,
        work: u64,
    ) -> Verdict {
        let (moves, meter) =
            (position.legal_moves().collect(), &mut Meter::new(Limits::new(), work));
        let guess = crate::engine::lines::guess(position, moves, network, memory, meter);
        Verdict { chance: guess.chance, moves: vec![(guess.moves[0], 1.0)] }
    }
}

/// For Ultimate.
pub mod ultimate {
    pub use crate::networks::features::{FEATURES, SYMMETRIES, turned, turned_move};
    pub use crate::networks::ultimate::{CEILING, MOVES, Network, POOL_SHIFT, UNITS};

    use super::Verdict;
    use crate::bits::Bits;
    use crate::boards::ultimate::{Bitboard, Move};
    use crate::engine::ultimate::Mcts;
    use crate::limits::Meter;
    use crate::networks::features;
    use crate::{Cell, Limits, Position};

    /// The facts that hold. There are none if the mover wins at once, as the network is never asked.
    pub fn facts(position: &Position) -> Vec<usize> {
        let (board, mut facts) = (Bitboard::new(position), Vec::with_capacity(FEATURES / 4));
        for (word, bits) in features::facts(&board).into_iter().enumerate() {
            facts.extend(bits.members().map(|bit| 64 * word + bit));
        }
        if board.winning_move().is_none() { facts } else { Vec::new() }
    }

    /// A move's row in the policy.
    pub fn move_index(cell: Cell) -> usize {
        Move::of_cell(cell).index()
    }

    /// The mover's lead, with no search.
    pub fn lead(network: &Network, position: &Position) -> i32 {
        network.judge(&Bitboard::new(position), &mut Default::default(), &mut [])
    }

    /// The tree of the last search.
    #[derive(Default)]
    pub struct Memory(Option<Mcts>);

    /// Keep the memory for a whole game.
    pub fn search(
        network: &Network,
        memory: &mut Memory,
        position: &Position,
        work: u64,
    ) -> Verdict {
        let mut tree = Mcts::at(position, memory.0.take());
        tree.search(network, &mut Meter::new(Limits::new(), work));
        let ((best, chance), tree) = (tree.best(|| 0.0), memory.0.insert(tree));
        let most = tree.visits().fold(1.0, |most, (_, visits)| visits.max(most));
        let others = tree.visits().filter(|&(cell, _)| cell != best && chance < 1.0);
        let others = others.map(|(cell, visits)| (cell, visits / most));
        Verdict { chance, moves: [(best, 1.0)].into_iter().chain(others).collect() }
    }
}
