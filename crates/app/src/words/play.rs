//! What is said in the course of a game. `me` is the computer's mark when it plays one person:
//! only then does it speak of "I" and "you".

use super::{capitalised, counted, sentence};
use crate::Naming;
use noughts::internal::{MOST_MOVES, Variant};
use noughts::{
    Cell, Game, Mark, MoveError, Outcome, ParseError, Player, Position, SmallBoard, Status,
};

/// The limit on moves is spoken of when it is this near.
const FEW_MOVES: usize = 10;

pub const YOU: &str = "You";
pub const FRIEND: &str = "Friend";
pub const DRAWS: &str = "Draws";
pub const LOOKING_BACK: &str = "Looking back";
pub const STUCK: &str = "I got stuck";
pub const SEND_IT: &str = "Send it";
pub const SEND_IT_HOW: &str = "Your friend needs a link to go on.";
pub const INVITE: &str = "Invite your friend";
pub const INVITE_HOW: &str = "Send a link, and they move first.";
pub const FRIENDS_TURN: &str = "Your friend's move";
pub const FRIENDS_TURN_HOW: &str = "Open their link when it comes.";
pub const TYPE_A_MOVE: &str = "Your move, such as b2";
pub const COACH_HAS_MORE: &str = "Read on";
pub const MOVE_BEFORE: &str = "The move before";
pub const MOVE_AFTER: &str = "The move after";
pub const TAP_AGAIN: &str = "Tap again to play";
pub const PAUSED: &str = "Paused";
pub const BEST_PLAY_DRAWS: &str = "Draw with best play";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const NOT_YOUR_TURN: &str = "It is not your turn.";
pub const NOT_NOW: &str = "That cannot be done just now.";
pub const NO_OUTSIDE_PLAYERS: &str = "cmd: players run only in the terminal program, noughts";
pub const BOT_NOT_SET_UP: &str = "This bot cannot be set up in a position, as it ignores the list of \
    legal moves. Nobody has lost. Undo to the start, or play again.";
pub const RECORDED_COMMAND_NOT_RUN: &str =
    "This game was against an outside program. Records never start programs, so Medium stands in.";

/// With two people at the board, it says whose.
pub fn your_move(whose: Option<&String>) -> String {
    whose.map_or("Your move".into(), |name| format!("Your move, {name}"))
}

pub fn thinking(mark: Mark, me: Option<Mark>) -> String {
    if me.is_some() { "Thinking…".into() } else { format!("{mark} is thinking…") }
}

pub fn could_not_think(why: &str) -> String {
    format!("Something stopped me from thinking ({}). Your game is safe.", super::printable(why))
}

pub fn player_number(number: usize) -> String {
    format!("Player {number}")
}

pub fn ready_for(wins: usize, level: Player) -> String {
    format!("That is {wins} wins in a row! Are you ready for {}?", capitalised(&level.to_string()))
}

pub fn try_level(level: Player) -> String {
    format!("Try {}", capitalised(&level.to_string()))
}

/// The result: one line against the computer, two otherwise. `name` is the winner's.
pub fn result(
    winner: Option<Mark>,
    name: Option<String>,
    me: Option<Mark>,
    has_people: bool,
) -> (String, String) {
    match (winner, me) {
        (None, Some(_)) => ("We drew.".into(), String::new()),
        (Some(_), Some(_)) if winner == me => ("I won!".into(), String::new()),
        (Some(_), Some(_)) => ("You won!".into(), String::new()),
        (None, None) => ("Game over!".into(), "Draw".into()),
        (Some(mark), None) if has_people => {
            ("Game over!".into(), format!("Congratulations {}", name.unwrap_or(mark.to_string())))
        }
        (Some(mark), None) => ("Game over!".into(), format!("{mark} won")),
    }
}

pub fn result_with_friend(winner: Option<Mark>, friend: Mark, is_unsent: bool) -> (String, String) {
    let headline = winner
        .map_or("A draw.", |winner| if winner == friend { "Your friend won." } else { "You won!" });
    (
        headline.into(),
        if is_unsent { "Send the last move, so that they see it too." } else { "" }.into(),
    )
}

/// "X has a line from a1 to c3."
pub fn winning_lines(position: &Position) -> String {
    let spoken = |line: &noughts::Line| {
        let (from, to) = line.ends();
        Some(
            match SmallBoard::of(from)
                .zip(SmallBoard::of(to))
                .filter(|_| position.rules().variant().has_small_boards())
            {
                Some((from, to)) => format!(
                    "{} has a line from the {from} board to the {to} board.",
                    position.board_winner(from)?
                ),
                None => format!("{} has a line from {from} to {to}.", position.get(from)?),
            },
        )
    };
    position.winning_lines().iter().filter_map(spoken).collect::<Vec<_>>().join(" ")
}

/// How a game ended, where that is not plain to see.
pub fn how_it_ended(position: &Position) -> Option<String> {
    if position.status() == Status::Drawn && position.rules().variant().marks_vanish() {
        return Some(format!("That was {MOST_MOVES} moves with no line."));
    }
    let winner = position.winner()?;
    if position.rules().variant().line_loses() {
        return Some(format!("{} made a line, and here that loses.", winner.other()));
    }
    let boards =
        |mark| SmallBoard::all().filter(|&b| position.board_winner(b) == Some(mark)).count();
    position.winning_lines().is_empty().then(|| {
        format!("{winner} won {} to {}.", counted(boards(winner), "board"), boards(winner.other()))
    })
}

pub fn where_to_play(position: &Position, naming: Naming) -> String {
    let length = position.rules().line_length();
    match (position.rules().variant(), position.sent_to()) {
        (Variant::Plain, _) => format!("Get {length} in a row."),
        (Variant::Misere, _) => format!("Don't get {length} in a row."),
        (Variant::Ultimate { .. }, Some(board)) => format!("Play in the {board} board."),
        (Variant::Ultimate { .. }, None) => "Play in any open board.".into(),
        (Variant::Vanishing, _) => {
            let going = position.to_move().and_then(|mover| position.next_to_vanish(mover));
            let going = going.map(|cell| naming.name(position.rules(), cell));
            let left = MOST_MOVES - position.move_count();
            match going {
                Some(cell) if left <= FEW_MOVES => {
                    format!(
                        "Your mark at {cell} goes next. It is a draw in {}.",
                        counted(left, "move")
                    )
                }
                Some(cell) => format!("Get {length} in a row. Your mark at {cell} goes next."),
                None => format!("Get {length} in a row."),
            }
        }
    }
}

/// For a screen reader.
pub fn cell_label(cell: Cell, mark: Option<Mark>, vanishes_next: bool) -> String {
    match mark {
        Some(mark) if vanishes_next => format!("{cell}, {mark}, vanishes with {mark}'s next move"),
        Some(mark) => format!("{cell}, {mark}"),
        None => format!("{cell}, empty"),
    }
}

pub fn vanished(mark: Mark, cell: &str) -> String {
    format!("The {mark} at {cell} vanished.")
}

/// Where the move that led to `next` sends the other player.
pub fn sends(next: &Position) -> Option<String> {
    let mark = next.to_move()?;
    Some(match next.sent_to() {
        Some(board) => format!("Sends {mark} to the {board} board."),
        None => format!("Lets {mark} play in any open board."),
    })
}

pub fn played(mark: Mark, cell: &str, score: Option<i32>, me: Option<Mark>) -> String {
    let who = subject(mark, me);
    match score {
        Some(score) => format!("{who} played {cell} ({}).", minimax_score(score, None)),
        None => format!("{who} played {cell}."),
    }
}

fn subject(mark: Mark, me: Option<Mark>) -> String {
    match me {
        Some(me) if me == mark => "I".into(),
        Some(_) => "You".into(),
        None => mark.to_string(),
    }
}

/// "I win in 2", which counts the winner's own moves. `mover` plays the first of the plies.
pub fn wins_in(winner: Mark, mover: Mark, plies: Option<usize>, me: Option<Mark>) -> String {
    let verb = match me {
        Some(me) if me == winner => "win",
        Some(_) => "can win",
        None => "wins",
    };
    let when = match plies.map(|plies| (plies + usize::from(winner == mover)) / 2) {
        None => "with best play".into(),
        Some(0) => "after this move".into(),
        Some(moves) => format!("in {moves}"),
    };
    format!("{} {verb} {when}", subject(winner, me))
}

pub fn minimax_score(score: i32, for_mark: Option<Mark>) -> String {
    let whose = for_mark.map(|mark| format!(" for {mark}")).unwrap_or_default();
    format!("minimax score {}{score}{whose}", if score > 0 { "+" } else { "" })
}

pub fn looking_back(shown: usize, total: usize) -> String {
    format!("Move {shown} of {total}")
}

/// The same, where a person may play on.
pub fn may_branch(place: &str) -> String {
    format!("{place}. Play here to try another line.")
}

/// For a letter that is both a column and a key.
pub fn row_or_key(key: &str, label: &str) -> String {
    format!("Type the row. For “{label}”, press {key} again.")
}

/// How the game ended, if a side gave it up.
pub fn concession(game: &Game) -> Option<String> {
    match game.outcome()? {
        Outcome::Forfeited { by, reason } => Some(sentence(&format!("{by} forfeits: {reason}"))),
        Outcome::Resigned { by } => Some(format!("{by} resigns.")),
        _ => None,
    }
}

pub fn expert_stands_in(player: Player) -> String {
    sentence(&format!("This game is too large for {player}, so Expert plays it"))
}

pub fn refused_move(game: &Game, naming: Naming, cause: MoveError) -> String {
    match cause {
        MoveError::Taken { cell, by } => {
            let (name, position) = (naming.name(game.rules(), cell), game.position());
            match position.next_to_vanish(by) == Some(cell) {
                true => {
                    format!("{name} is not free until that {by} has vanished. Pick a free cell.")
                }
                false => format!("{name} is already taken by {by}. Pick a free cell."),
            }
        }
        MoveError::WrongBoard { sent_to, .. } => {
            format!(
                "Not that board. The last move was in a {sent_to} cell, so play in the {sent_to} board."
            )
        }
        other => sentence(&other.to_string()),
    }
}

pub fn unreadable_move(position: &Position, naming: Naming, cause: &ParseError) -> String {
    let rules = position.rules();
    let last = Cell::new(rules.width() - 1, rules.height() - 1).map(|cell| cell.to_string());
    let cells = format!("a cell from a1 to {}", last.unwrap_or_default());
    let forms = if Naming::has_digits(rules) && naming.speaks_digits {
        "a number from 1 to 9".into()
    } else if Naming::has_digits(rules) || position.sent_to().is_some() {
        format!("{cells}, or a number from 1 to 9")
    } else {
        cells
    };
    match cause {
        ParseError::OffBoard(_) => format!("Not on the board. Type {forms}."),
        ParseError::NotACell(_) => format!("That is not a move. Type {forms}."),
        other => sentence(&other.to_string()),
    }
}
