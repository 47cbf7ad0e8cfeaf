//! Why a board or a game cannot be analysed.

use super::{Message, game_title};
use crate::message;
use noughts::internal::ImportError;
use noughts::{ParseError, PositionError, Rules};

pub fn impossible(cause: &PositionError) -> Message {
    match *cause {
        PositionError::OMovedFirst => message!("o-has-more"),
        PositionError::XMovedTwice => message!("x-has-more"),
        PositionError::MovedAfterEnd { mover, winner } => {
            message!("moved-after-end", mover, winner)
        }
        PositionError::PlayedInClosedBoard(board) => message!("played-in-closed-board", board),
        PositionError::NeverSent => message!("never-sent"),
        PositionError::TooManyMarks => message!("too-many-marks"),
        _ => message!("sorry", why = Message::as_it_is(cause)),
    }
}

/// `usual` is the game that it was taken for, if it named none.
pub fn not_imported(cause: &ImportError, usual: Rules) -> Message {
    let why = Message::as_it_is(cause);
    match *cause {
        ImportError::OtherRules(rules) => message!("cause-other-rules", rules),
        ImportError::Move(ParseError::OffBoard(_)) => {
            message!("cause-perhaps-other-game", why, game = game_title(usual))
        }
        _ => why,
    }
}
