use noughts::Cell;
use noughts::coach::Goal;
use serde::{Deserialize, Serialize};

/// What a puzzle, a step of a lesson or a piece of practice asks of the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    WinIn(usize),
    /// Not to lose.
    Save,
    OneOf(Vec<Cell>),
    /// A move that is about as good as the best.
    DoBetter,
}

impl Aim {
    /// As the library can judge it.
    pub(crate) fn goal(&self) -> Option<Goal> {
        match *self {
            Aim::WinIn(moves) => Some(Goal::WinIn(moves)),
            Aim::Save => Some(Goal::Save),
            Aim::OneOf(_) | Aim::DoBetter => None,
        }
    }

    /// What is left of it after some right moves.
    pub(crate) fn after(&self, moves_made: usize) -> Aim {
        match self {
            Aim::WinIn(moves) => Aim::WinIn(moves.saturating_sub(moves_made)),
            other => other.clone(),
        }
    }
}
