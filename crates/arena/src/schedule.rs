//! Who plays whom, on which side, from which opening.
//!
//! All play all, in rounds: in each, every pair of players has one opening from both sides. So a
//! tournament that is stopped is still fair, and one that is lengthened keeps its games' numbers. A
//! match is a tournament of two.

use crate::{Ending, Entrant, Openings, Pool, StartError, referee};
use noughts::{Game, Mark, Rules};
use std::ops::ControlFlow;
use std::sync::OnceLock;

pub struct Schedule {
    pub players: Vec<Box<dyn Entrant>>,
    pub rules: Rules,
    pub games_per_pair: usize,
    pub openings: Openings,
    pub seed: u64,
}

/// A game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 1. An odd game and the next are a pair, with one opening.
    pub number: usize,
    /// The places of X and O among the players. The earlier player has X in the odd game.
    pub sides: [usize; 2],
    round: usize,
}

/// For each pair.
pub const MAX_GAMES: usize = 100_000;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("{0} cannot be set up in an opening, as it ignores the list of legal moves")]
    NotSetUp(String),
}

impl Schedule {
    pub fn fixtures(&self) -> Vec<Fixture> {
        let count = self.players.len();
        let pairs: Vec<[usize; 2]> =
            (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect();
        let mut fixtures = Vec::new();
        for round in 0..self.games_per_pair.div_ceil(2) {
            for (place, &[a, b]) in pairs.iter().enumerate() {
                let both = (2 * (round * pairs.len() + place) + 1..).zip([[a, b], [b, a]]);
                let wanted = both.take(self.games_per_pair - 2 * round);
                fixtures.extend(wanted.map(|(number, sides)| Fixture { number, sides, round }));
            }
        }
        fixtures
    }

    pub fn has_openings(&self) -> bool {
        !matches!(self.openings, Openings::EmptyBoard)
    }

    /// No game has a higher number.
    pub fn last_number(&self) -> usize {
        let pairs = self.players.len() * (self.players.len() - 1) / 2;
        pairs * self.games_per_pair.next_multiple_of(2) - self.games_per_pair % 2
    }

    /// Tells `hear` of each game that ends, in whatever order they do, until it breaks.
    pub fn play<B>(
        &self,
        fixtures: &[Fixture],
        pool: Pool,
        mut hear: impl FnMut(Fixture, Game) -> ControlFlow<B>,
    ) -> Result<Option<B>, PlayError> {
        let openings = vec![OnceLock::new(); self.games_per_pair.div_ceil(2)];
        let work = |&fixture: &Fixture, is_cancelled: &dyn Fn() -> bool| {
            let opening = openings[fixture.round]
                .get_or_init(|| self.openings.of_round(self.rules, fixture.round, self.seed));
            (fixture, self.play_game(fixture, Game::clone(opening), is_cancelled))
        };
        let outcome = pool.run(fixtures, work, |(fixture, played)| match played {
            Ok(Some(game)) => hear(fixture, game).map_break(Ok),
            Ok(None) => ControlFlow::Continue(()),
            Err(cause) => ControlFlow::Break(Err(cause)),
        });
        outcome.break_value().transpose()
    }

    /// `None` if it was cancelled.
    fn play_game(
        &self,
        fixture: Fixture,
        mut game: Game,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Game>, PlayError> {
        let player = |mark: Mark| &self.players[fixture.sides[mark as usize]];
        let mut enter = |mark: Mark| {
            game.set_name(mark, &player(mark).name());
            player(mark).enter(
                self.seed.rotate_left(20).wrapping_add(2 * fixture.number as u64 + mark as u64),
            )
        };
        let sides = [enter(Mark::X)?, enter(Mark::O)?];
        match referee::play(&mut game, sides, is_cancelled) {
            Ending::PlayedOut | Ending::Forfeit(_) => Ok(Some(game)),
            Ending::NotSetUp(mark) => Err(PlayError::NotSetUp(player(mark).name())),
            Ending::Cancelled => Ok(None),
        }
    }
}
