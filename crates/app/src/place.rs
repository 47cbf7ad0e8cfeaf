use crate::shelf::GameId;
use crate::{Aim, Grade, Stepping};
use noughts::{Cell, Game, Mark, Rules};
use noughts_live::Code;
use serde::{Deserialize, Serialize};

/// Where one tab is on one screen. It is no part of what the shelf keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Home,
    Games {
        shown: usize,
    },
    /// `unsaved` is the text of a game that the shelf does not have as it is.
    Play {
        id: GameId,
        unsaved: Option<String>,
        looking_at: Option<usize>,
        wants_rematch: bool,
    },
    /// `None` before it has been made.
    Review {
        shown: Option<usize>,
        step: Option<usize>,
    },
    /// `None` before it has been set.
    Puzzle {
        grade: Grade,
        opening: Option<Game>,
        attempt: Attempt,
    },
    Practice {
        opening: Game,
        aim: Aim,
        attempt: Attempt,
    },
    Lesson {
        name: String,
        to_do: Vec<usize>,
        seed: u64,
        attempt: Attempt,
    },
    Visit {
        code: Code,
        key: String,
    },
    /// `unsaved` is as for a game.
    Analysis {
        id: GameId,
        unsaved: Option<String>,
        followed: Game,
        is_thinking: bool,
        is_cover: bool,
    },
    Editor {
        rules: Rules,
        marks: Vec<(Cell, Mark)>,
    },
    Stepper {
        start: Game,
        prunes: bool,
        steps: Vec<Stepping>,
    },
}

/// What has been done about a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Up to the person's last.
    pub moves: Vec<Cell>,
    pub has_slipped: bool,
}
