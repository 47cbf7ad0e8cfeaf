//! Finds where a player loses, in a game that is small enough to walk.

mod answers;
mod atlas;
mod every_position;
mod fresh_games;
mod lines_of_play;

pub use atlas::{Atlas, TooLarge};
pub use lines_of_play::GAMES_PER_SIDE;

use crate::{Entrant, Forfeit, StartError};
use noughts::{Cell, Game, Mark, Position};
use std::collections::HashSet;

#[derive(Default)]
pub struct Findings {
    /// The lines of play, as X and as O, and those that it lost.
    pub games: u64,
    pub losses: u64,
    /// A forfeit comes before any other.
    pub shortest_loss: Option<Loss>,
    /// Where it could have won at once, and kept the win but put it off.
    pub slow_wins: HashSet<Position>,
    /// Where it had a forced win, and let that go.
    pub thrown_wins: HashSet<Position>,
    /// It may answer otherwise another time, so this is no proof.
    pub is_sample: bool,
    /// A function played otherwise in a fresh process, so each of its games had one.
    pub may_remember: bool,
    pub was_stopped: bool,
    /// For a function that got through its own games.
    pub survey: Option<Survey>,
}

pub struct Loss {
    pub game: Game,
    pub side: Mark,
    pub forfeit: Option<Forfeit>,
}

impl Loss {
    /// Whether the game was forfeited, or lost after a position with a way out.
    fn counts(&self, atlas: &Atlas) -> bool {
        let is_lost =
            |position: Position| atlas.spots[atlas.place(&position)].is_lost_for(self.side);
        let has_lost = self.game.position().winner() == Some(self.side.other());
        self.forfeit.is_some() || has_lost && !self.game.positions().all(is_lost)
    }
}

/// What asking a function about every unfinished position shows.
pub struct Survey {
    pub positions: usize,
    /// Those in which every move that it may play keeps the value.
    pub optimal: usize,
    /// Its chance of beating a uniformly random opponent, as X and as O.
    pub versus_random: [f64; 2],
    /// The earliest position that is not optimal, with a move that it may play there.
    pub first_slip: Option<(Position, Cell)>,
    /// The first failure to answer, in a position that its own play never reaches.
    pub first_failure: Option<(Position, Forfeit)>,
}

/// What an audit is run with.
#[derive(Clone, Copy)]
pub struct Audit<'a> {
    pub atlas: &'a Atlas,
    pub seed: u64,
    /// How many of a bot's processes may be starting up while one plays.
    pub spare_cores: usize,
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// Called after each game or position.
    pub tick: &'a dyn Fn(),
}

impl Audit<'_> {
    pub fn run(self, player: &dyn Entrant) -> Result<Findings, StartError> {
        match player.as_function(self.seed)?.zip(player.as_function(!self.seed)?) {
            Some(functions) => every_position::run(self, player, functions.into()),
            None => lines_of_play::run(self, player),
        }
    }
}

impl Findings {
    pub fn missed_wins(&self) -> usize {
        self.slow_wins.len() + self.thrown_wins.len()
    }

    /// Looks for a missed win in a move that it may play. A position counts once, by its worst move.
    fn judge(&mut self, atlas: &Atlas, position: &Position, cell: Cell) {
        let spot = &atlas.spots[atlas.place(position)];
        let next = &atlas.spots[spot.after(cell)];
        if spot.worth == 1 && next.value != spot.value {
            self.slow_wins.remove(position);
            self.thrown_wins.insert(position.clone());
        } else if spot.can_win_at_once
            && !next.position.is_over()
            && !self.thrown_wins.contains(position)
        {
            self.slow_wins.insert(position.clone());
        }
    }

    fn keep_if_shortest(&mut self, loss: Loss) {
        let rank = |loss: &Loss| (loss.forfeit.is_none(), loss.game.moves().len());
        if self.shortest_loss.as_ref().is_none_or(|old| rank(&loss) < rank(old)) {
            self.shortest_loss = Some(loss);
        }
    }
}
