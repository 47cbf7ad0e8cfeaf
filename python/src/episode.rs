//! One game of a batch, between an agent and one of our players.

use crate::arrays::Observations;
use crate::chart::{Chart, Place};
use crate::watch::Watch;
use noughts::internal::Rng;
use noughts::{Cell, Computer, Mark, Player, Position, Rules, Status, Value};

/// What the games of a batch share.
pub struct Setting {
    pub rules: Rules,
    pub opponent: Player,
    /// The agent's. With none, each game draws it.
    pub side: Option<Mark>,
    pub chart: Option<Chart>,
}

pub struct Episode {
    /// Where the game is, if there is a chart; and otherwise `position`.
    place: Place,
    position: Box<Position>,
    side: Mark,
    pub rng: Rng,
    pub has_ended: bool,
}

impl Episode {
    pub fn new(rules: Rules, seed: u64) -> Episode {
        Episode {
            place: 0,
            position: Position::new(rules).into(),
            side: Mark::X,
            rng: Rng::new(seed),
            has_ended: true,
        }
    }

    pub fn restart(&mut self, setting: &Setting) {
        match setting.chart {
            Some(_) => self.place = 0,
            None => *self.position = Position::new(setting.rules),
        }
        self.side = setting.side.unwrap_or_else(|| self.rng.pick(&Mark::BOTH));
    }

    /// Says whether the action was legal.
    #[inline]
    pub fn play(&mut self, setting: &Setting, action: usize) -> bool {
        let Some(chart) = &setting.chart else {
            let cell = Cell::new(action % setting.rules.width(), action / setting.rules.width());
            return cell.is_some_and(|cell| self.position.play(cell).is_ok());
        };
        let next = chart.steps[usize::from(self.place)].by_action[action];
        self.place = if next == 0 { self.place } else { next };
        next != 0
    }

    /// Lets the opponent move if it is to, and gives the agent's reward.
    #[inline]
    pub fn answer(&mut self, setting: &Setting, watch: &Watch) -> i32 {
        match &setting.chart {
            _ if self.status(setting) != Status::Playing(self.side.other()) => {}
            Some(chart) if setting.opponent == Player::Random => {
                let steps = &chart.steps[usize::from(self.place)];
                self.place = self.rng.pick(&steps.legal[..steps.legal_count.into()]);
            }
            _ => self.think(setting, watch),
        }
        let status = self.status(setting);
        self.has_ended = !matches!(status, Status::Playing(_));
        if let Status::Won(winner) = status { Value::Win(winner).for_mark(self.side) } else { 0 }
    }

    fn think(&mut self, setting: &Setting, watch: &Watch) {
        let position = setting
            .chart
            .as_ref()
            .map_or(&*self.position, |chart| &chart.positions[usize::from(self.place)]);
        if let Ok(choice) =
            Computer::new(setting.opponent, self.rng.next()).choose(position, watch.limits())
        {
            self.play(
                setting,
                choice.cell().row() * setting.rules.width() + choice.cell().column(),
            );
        }
    }

    fn status(&self, setting: &Setting) -> Status {
        setting.chart.as_ref().map_or_else(
            || self.position.status(),
            |chart| chart.steps[usize::from(self.place)].status,
        )
    }

    #[inline]
    pub fn show(&self, setting: &Setting, all: &mut Observations, row: usize) {
        match &setting.chart {
            Some(chart) => all.copy(row, &chart.seen[self.side as usize], self.place.into()),
            None => all.set(row, &self.position, self.side),
        }
    }
}
