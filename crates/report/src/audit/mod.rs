//! What an audit found.

mod feedback;

pub use feedback::write;

use noughts::{Cell, Mark};
use noughts_arena::StartError;
use noughts_arena::audit::Findings;
use serde::Serialize;
use std::collections::BTreeMap;

/// One player's audit.
pub struct Report {
    pub name: String,
    /// Without the parts of a path that the whole class shares.
    pub short_name: String,
    pub findings: Findings,
    /// Why it could not be audited at all.
    pub error: Option<StartError>,
}

#[derive(Serialize)]
struct Summary<'a> {
    player: &'a str,
    games: u64,
    losing_game: Option<&'a [Cell]>,
    side: Option<Mark>,
    missed_wins: usize,
    slow_wins: usize,
    thrown_wins: usize,
    losses: u64,
    sample: bool,
    forfeit: Option<String>,
    stopped: bool,
    #[serde(flatten)]
    survey: Option<Surveyed>,
}

#[derive(Serialize)]
struct Surveyed {
    positions: usize,
    optimal: usize,
    versus_random: BTreeMap<Mark, f64>,
}

impl Report {
    /// What it did instead of moving, or why it could not be started.
    pub fn failure(&self) -> Option<String> {
        let forfeit = self.findings.shortest_loss.as_ref().and_then(|loss| loss.forfeit.as_ref());
        self.error.as_ref().map(StartError::to_string).or(forfeit.map(ToString::to_string))
    }

    pub fn fields(&self) -> impl Serialize {
        let (findings, loss) = (&self.findings, self.findings.shortest_loss.as_ref());
        Summary {
            player: &self.name,
            games: findings.games,
            losing_game: loss.map(|loss| loss.game.moves()),
            side: loss.map(|loss| loss.side),
            missed_wins: findings.missed_wins(),
            slow_wins: findings.slow_wins.len(),
            thrown_wins: findings.thrown_wins.len(),
            losses: findings.losses,
            sample: findings.is_sample,
            forfeit: self.failure(),
            stopped: findings.was_stopped,
            survey: findings.survey.as_ref().map(|survey| Surveyed {
                positions: survey.positions,
                optimal: survey.optimal,
                versus_random: Mark::BOTH.into_iter().zip(survey.versus_random).collect(),
            }),
        }
    }
}
