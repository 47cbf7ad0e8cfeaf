//! What is said in the course of a game. `me` is the computer's mark when it plays one person:
//! only then does it speak of "I" and "you".

use super::Message;
use crate::{Naming, message};
use noughts::internal::{MOST_MOVES, Variant};
use noughts::{
    Cell, Game, Line, Mark, MoveError, Outcome, ParseError, Position, SmallBoard, Status,
};

/// The limit on moves is spoken of when it is this near.
const FEW_MOVES: usize = 10;

/// What a language chooses the person of a verb by.
pub(super) fn who(mark: Mark, me: Option<Mark>) -> &'static str {
    me.map_or("neither", |me| if me == mark { "me" } else { "you" })
}

/// A headline, and between two players a second line. `name` is the winner's.
pub fn result(
    winner: Option<Mark>,
    name: Option<String>,
    me: Option<Mark>,
    has_people: bool,
) -> (Message, Option<Message>) {
    let second_line = match (winner, me) {
        (None, Some(_)) => return (message!("we-drew"), None),
        (Some(_), Some(_)) if winner == me => return (message!("i-won"), None),
        (Some(_), Some(_)) => return (message!("you-won"), None),
        (None, None) => message!("draw"),
        (Some(mark), None) if has_people => {
            message!("congratulations", name = name.unwrap_or(mark.to_string()))
        }
        (Some(name), None) => message!("name-won", name),
    };
    (message!("game-over"), Some(second_line))
}

pub fn result_with_friend(winner: Option<Mark>, friend: Mark) -> Message {
    match winner {
        None => message!("friends-drew"),
        Some(winner) if winner == friend => message!("friend-won"),
        Some(_) => message!("you-won"),
    }
}

pub fn winning_lines(position: &Position) -> Vec<Message> {
    let spoken = |line: Line| {
        let (from, to) = line.ends();
        if !position.rules().variant().has_small_boards() {
            return Some(message!("has-a-line", mark = position.get(from)?, from, to));
        }
        let middle = Cell::new(from.column().midpoint(to.column()), from.row().midpoint(to.row()))?;
        let (mark, board) = (position.winner()?, SmallBoard::of(middle)?);
        Some(message!("has-a-line-of-boards", mark, board))
    };
    position.winning_lines().into_iter().filter_map(spoken).collect()
}

/// How a game ended, where that is not plain to see.
pub fn how_it_ended(position: &Position) -> Option<Message> {
    if position.status() == Status::Drawn && position.rules().variant().marks_vanish() {
        return Some(message!("ended-by-moves", moves = MOST_MOVES));
    }
    let winner = position.winner()?;
    if position.rules().variant().line_loses() {
        return Some(message!("ended-by-line", loser = winner.other()));
    }
    let boards =
        |mark| SmallBoard::all().filter(|&b| position.board_winner(b) == Some(mark)).count();
    position.winning_lines().is_empty().then(|| {
        message!("ended-by-boards", winner, won = boards(winner), lost = boards(winner.other()))
    })
}

/// How the game ended, if a side gave it up.
pub fn concession(game: &Game) -> Option<Message> {
    match game.outcome()? {
        Outcome::Forfeited { by: mark, reason } => Some(message!("forfeits", mark, reason)),
        Outcome::Resigned { by: mark } => Some(message!("resigns", mark)),
        _ => None,
    }
}

pub fn where_to_play(position: &Position, naming: Naming) -> Message {
    let length = position.rules().line_length();
    let going = position.to_move().and_then(|mover| position.next_to_vanish(mover));
    let going = going.map(|cell| naming.name(position.rules(), cell));
    match (position.rules().variant(), position.sent_to(), going) {
        (Variant::Ultimate { .. }, Some(board), _) => message!("play-in-board", board),
        (Variant::Ultimate { .. }, None, _) => message!("play-anywhere"),
        (Variant::Misere, ..) => message!("get-no-line", length),
        (Variant::Plain | Variant::Vanishing, _, None) => message!("get-a-line", length),
        (.., Some(cell)) => match MOST_MOVES - position.move_count() {
            moves @ ..=FEW_MOVES => message!("mark-goes-before-draw", cell, moves),
            _ => message!("mark-goes-next", cell),
        },
    }
}

/// For a screen reader.
pub fn cell_label(cell: Cell, mark: Option<Mark>, vanishes_next: bool) -> Message {
    match mark {
        Some(mark) if vanishes_next => message!("cell-vanishing", cell, mark),
        Some(mark) => message!("cell-marked", cell, mark),
        None => message!("cell-empty", cell),
    }
}

/// Where the move that led to `next` sends the other player.
pub fn sends(next: &Position) -> Option<Message> {
    let mark = next.to_move()?;
    Some(match next.sent_to() {
        Some(board) => message!("sends", mark, board),
        None => message!("sends-anywhere", mark),
    })
}

pub fn played(mark: Mark, cell: String, score: Option<i32>, me: Option<Mark>) -> Message {
    let who = who(mark, me);
    match score.map(signed) {
        Some(score) => message!("played-for-score", who, mark, cell, score),
        None => message!("played", who, mark, cell),
    }
}

pub(super) fn signed(score: i32) -> String {
    format!("{}{score}", if score > 0 { "+" } else { "" })
}

pub fn refused_move(position: &Position, naming: Naming, cause: MoveError) -> Message {
    let name = |cell| naming.name(position.rules(), cell);
    match cause {
        MoveError::Taken { cell, by: mark } if position.next_to_vanish(mark) == Some(cell) => {
            message!("cell-is-not-free-yet", cell = name(cell), mark)
        }
        MoveError::Taken { cell, by: mark } => message!("cell-is-taken", cell = name(cell), mark),
        MoveError::WrongBoard { sent_to: board, .. } => message!("wrong-board", board),
        MoveError::ClosedBoard(cell) => message!("closed-board", cell),
        MoveError::GameOver => message!("game-is-over"),
        _ => message!("not-now"),
    }
}

pub fn unreadable_move(position: &Position, naming: Naming, cause: &ParseError) -> Message {
    let rules = position.rules();
    let last = rules.cells().last().map(|cell| cell.to_string()).unwrap_or_default();
    let ways = match Naming::has_digits(rules) {
        true if naming.speaks_digits => "digits",
        false if position.sent_to().is_none() => "cells",
        _ => "both",
    };
    match cause {
        ParseError::OffBoard(_) => message!("off-the-board", ways, last),
        ParseError::AmbiguousCell(_) => message!("ambiguous-move", ways, last),
        _ => message!("not-a-move", ways, last),
    }
}

pub fn server_refusal(refusal: noughts_live::Refusal) -> Message {
    use noughts_live::Refusal::*;
    match refusal {
        NoSuchGame => message!("no-such-game"),
        TooManyGuesses => message!("too-many-guesses"),
        Busy | CodeIsTaken | BadCall => message!("server-is-busy"),
    }
}
