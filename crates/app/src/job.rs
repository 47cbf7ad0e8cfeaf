use crate::Seat;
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

    /// If an outside program is to move: its command line, and the game so far.
    pub fn outside_turn(&self) -> Option<(&str, &Game)> {
        match &self.task {
            Task::Move { seat: Seat::Outside(command), game, .. } => Some((command, game)),
            _ => None,
        }
    }

    /// The answer of an outside program: its move, or why it forfeits.
    pub fn outside_answer(&self, reply: Result<Cell, String>) -> Answer {
        let finding =
            reply.map_or_else(Finding::Forfeit, |cell| Finding::Move { cell, score: None });
        Answer { id: self.id, finding }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Move { game: Game, seat: Seat, seed: u64 },
    Evaluate { game: Game, me: Option<Mark>, minimax: Option<Mark> },
}

/// What came of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) id: u64,
    pub(crate) finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Move { cell: Cell, score: Option<i32> },
    Forfeit(String),
    Evaluation(String),
}
