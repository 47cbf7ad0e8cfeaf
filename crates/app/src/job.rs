use crate::advice::{Evaluation, Lines, Marked, MoveWorth, Review};
use crate::{Aim, Grade, Seat};
use noughts::internal::remarks::Hint;
use noughts::{Cell, Game, Mark};
use serde::{Deserialize, Serialize};

/// Thinking that a session is waiting for. It is plain data, so it can cross to a Web Worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub id: u64,
    /// An answer that is ready sooner is best held back this long, so that people can follow.
    pub pace_ms: u64,
    pub(crate) task: Task,
}

impl Job {
    /// Whether this is a player's move, and not advice.
    pub fn is_move(&self) -> bool {
        matches!(self.task, Task::Move { .. })
    }

    /// Whether anyone is waiting for it.
    pub(crate) fn is_awaited(&self) -> bool {
        !matches!(self.task, Task::Evaluate { .. } | Task::Analyse { .. })
    }

    /// Whether it is only for someone who is looking.
    pub fn may_rest(&self) -> bool {
        matches!(self.task, Task::Analyse { .. })
    }

    /// If an outside program is to move: its seat, and the game so far.
    pub fn outside_turn(&self) -> Option<(&Seat, &Game)> {
        match &self.task {
            Task::Move { seat: seat @ Seat::Outside(..), game, .. } => Some((seat, game)),
            _ => None,
        }
    }

    /// The answer when the job could not be done, as when its worker died.
    pub fn failure(&self, why: &str) -> Answer {
        Answer { id: self.id, finding: Finding::Failure(Failure::Fault(why.into())) }
    }

    /// Not yet the answer, but how far it has come.
    pub fn progress(&self, percent: u8) -> Answer {
        Answer { id: self.id, finding: Finding::Progress(percent) }
    }

    pub fn outside_answer(&self, reply: Result<Cell, NoMove>) -> Answer {
        let finding = match reply {
            Ok(cell) => Finding::Move { cell, score: None },
            Err(NoMove::Forfeit(why)) => Finding::Forfeit(why),
            Err(NoMove::CannotBeSetUp) => Finding::Failure(Failure::BotNotSetUp),
        };
        Answer { id: self.id, finding }
    }
}

/// Why an outside program gave no move.
pub enum NoMove {
    Forfeit(String),
    /// It cannot be brought to this position, which is not held against it.
    CannotBeSetUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Move { game: Game, seat: Seat, seed: u64, is_watched: bool },
    Evaluate { game: Game, minimax: Option<Mark> },
    Values { game: Game },
    Analyse { game: Game, round: u32 },
    Hint { game: Game, aim: Option<Aim> },
    Review { game: Game, learner: Option<Mark> },
    MakePuzzle { grade: Grade, seed: u64 },
    MarkTry { game: Game, aim: Aim },
}

/// What came of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) id: u64,
    pub(crate) finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Move {
        cell: Cell,
        score: Option<i32>,
    },
    Forfeit(String),
    Failure(Failure),
    Progress(u8),
    Evaluation(Evaluation),
    Values(Vec<(Cell, MoveWorth)>),
    Lines(Lines),
    /// `None` if it is too deep.
    Hint(Option<Hint>),
    Review(Review),
    Puzzle(Option<Box<Game>>),
    /// `None` if it is too deep.
    Marked(Option<Marked>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Failure {
    /// In the words of whatever ran the job.
    Fault(String),
    BotNotSetUp,
}
