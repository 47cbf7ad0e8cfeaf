//! How a game ends: on the board, or because a side gives it up.

use super::Game;
use crate::text::printable;
use crate::{Mark, MoveError, Status};
use std::fmt;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// On the board.
    Won(Mark),
    /// On the board.
    Drawn,
    /// A side lost by breaking a rule of the match, such as its time.
    Forfeited {
        /// The loser.
        by: Mark,
        /// In one line.
        reason: String,
    },
    /// A side gave up.
    Resigned {
        /// The loser.
        by: Mark,
    },
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(&self) -> Option<Mark> {
        match *self {
            Outcome::Won(winner) => Some(winner),
            Outcome::Drawn => None,
            Outcome::Forfeited { by, .. } | Outcome::Resigned { by } => Some(by.other()),
        }
    }
}

/// As in a record: `O forfeits: it was late`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Won(winner) => write!(f, "{winner} wins"),
            Outcome::Drawn => f.write_str("draw"),
            Outcome::Forfeited { by, reason } => write!(f, "{by} forfeits: {reason}"),
            Outcome::Resigned { by } => write!(f, "{by} resigns"),
        }
    }
}

impl Game {
    /// How the game has ended. There is none while a move is undone.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "a1 b1")?;
    /// assert_eq!(game.outcome(), None);
    /// game.resign(Mark::O)?;
    /// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Mark::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        match self.position.status() {
            Status::Won(winner) => Some(Outcome::Won(winner)),
            Status::Drawn => Some(Outcome::Drawn),
            Status::Playing(_) => self.concession.clone().filter(|_| self.undone().is_empty()),
        }
    }

    /// The position's status, unless a side has given the game up.
    pub fn status(&self) -> Status {
        self.outcome()
            .and_then(|outcome| outcome.winner())
            .map_or(self.position.status(), Status::Won)
    }

    /// Ends the game here, as a loss for a side that has broken a rule of the match.
    pub fn forfeit(&mut self, by: Mark, reason: &str) -> Result<(), MoveError> {
        self.concede(Outcome::Forfeited { by, reason: printable(reason).trim().into() })
    }

    /// Ends the game here, as a loss for a side that gives up.
    pub fn resign(&mut self, by: Mark) -> Result<(), MoveError> {
        self.concede(Outcome::Resigned { by })
    }

    fn concede(&mut self, outcome: Outcome) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.end_line_here();
        self.concession = Some(outcome);
        Ok(())
    }
}
