use super::{Results, Sample, half_points};
use crate::Fixture;
use noughts::{Game, Mark, Outcome};

/// How each player of a schedule has done.
pub struct Standings {
    /// Each player's games against all the others.
    pub samples: Vec<Sample>,
    /// Each player's results against each other.
    pub cross_table: Vec<Vec<Results>>,
    /// In the order of their games.
    pub forfeits: Vec<Forfeited>,
    pub games: usize,
}

pub struct Forfeited {
    pub game: usize,
    pub player: usize,
    pub reason: String,
}

impl Standings {
    /// `is_paired` if the games have openings.
    pub fn new(players: usize, is_paired: bool) -> Standings {
        Standings {
            samples: vec![Sample::new(is_paired); players],
            cross_table: vec![vec![Results::default(); players]; players],
            forfeits: Vec::new(),
            games: 0,
        }
    }

    pub fn add(&mut self, fixture: Fixture, game: &Game) {
        self.games += 1;
        for side in Mark::BOTH {
            let [player, other] = [side, side.other()].map(|mark| fixture.sides[mark as usize]);
            self.samples[player].add(fixture, game, side);
            self.cross_table[player][other].add(half_points(game, side));
        }
        if let Some(Outcome::Forfeited { by, reason }) = game.outcome() {
            let (game, player) = (fixture.number, fixture.sides[by as usize]);
            let place = self.forfeits.partition_point(|earlier| earlier.game < game);
            self.forfeits.insert(place, Forfeited { game, player, reason });
        }
    }

    pub fn distinct_games(&self) -> usize {
        self.samples.iter().map(Sample::distinct_games).sum::<usize>() / 2
    }

    /// The players' places, the best first.
    pub fn ranking(&self) -> Vec<usize> {
        let score = |&player: &usize| self.samples[player].results().score();
        let mut players: Vec<usize> = (0..self.samples.len()).collect();
        players.sort_by(|a, b| score(b).total_cmp(&score(a)));
        players
    }
}
