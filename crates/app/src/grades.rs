//! The ladder of puzzles.

use crate::Aim::{self, Save, WinIn};
use noughts::Rules;
use serde::{Deserialize, Serialize};

static LADDER: [(&str, Aim); Grade::HIGHEST] = [
    ("classic", WinIn(1)),
    ("classic", Save),
    ("classic", WinIn(2)),
    ("classic", WinIn(3)),
    ("5,5,4", WinIn(3)),
    ("5,5,4", Save),
    ("ultimate", WinIn(2)),
    ("9,9,5", WinIn(4)),
    ("ultimate", WinIn(4)),
    ("5,5,4", WinIn(6)),
];

/// On one small board only a longer win is harder.
static VANISHING: [Aim; Grade::HIGHEST] = [
    WinIn(1),
    Save,
    WinIn(2),
    WinIn(3),
    WinIn(4),
    WinIn(5),
    WinIn(6),
    WinIn(7),
    WinIn(8),
    WinIn(9),
];

/// A rung of the ladder, perhaps with its task set in another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grade {
    number: usize,
    game: Option<Rules>,
}

impl Grade {
    pub const HIGHEST: usize = 10;

    /// The nearest grade that there is.
    pub fn new(number: usize, game: Option<Rules>) -> Grade {
        Grade { number, game }
    }

    pub fn number(self) -> usize {
        self.number.clamp(1, Grade::HIGHEST)
    }

    pub fn rules(self) -> Rules {
        self.game.or(LADDER[self.number() - 1].0.parse().ok()).unwrap_or_default()
    }

    /// Whether its task is set in the grade's own game.
    pub(crate) fn is_on_ladder(self) -> bool {
        self.game.is_none()
    }

    pub(crate) fn aim(self) -> Aim {
        let rung = self.number() - 1;
        if self.rules().variant().marks_vanish() { &VANISHING[rung] } else { &LADDER[rung].1 }
            .clone()
    }

    pub(crate) fn step(self, by: isize) -> Grade {
        Grade { number: self.number().saturating_add_signed(by), ..self }
    }
}
