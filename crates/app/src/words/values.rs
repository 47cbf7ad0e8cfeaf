//! What has been proved, in words.

use super::{BEST_PLAY_DRAWS, wins_in};
use crate::Naming;
use crate::view::{Badge, Worth};
use noughts::{Analysis, Cell, Mark, MoveValue, Position, Solution, Status, Value};

/// A sentence or two on a position, as far as it was proved.
pub fn verdict(position: &Position, solution: &Solution, naming: Naming) -> String {
    let mover = match position.status() {
        Status::Playing(mover) => mover,
        Status::Won(winner) => return format!("{winner} has won."),
        Status::Drawn => return "The game is drawn.".into(),
    };
    let best = solution.best().map(|cell| naming.name(position.rules(), cell)).unwrap_or_default();
    let outcome = match solution.value() {
        Some(Value::Win(winner)) if winner == mover => {
            format!("{}, starting with {best}.", wins_in(winner, solution.plies(), None))
        }
        Some(Value::Win(winner)) => {
            format!("{}, whatever {mover} does.", wins_in(winner, solution.plies(), None))
        }
        Some(Value::Draw) => format!("{BEST_PLAY_DRAWS}, such as {best}."),
        None => match Mark::BOTH.into_iter().find(|&mark| solution.rules_out_win(mark)) {
            Some(mark) => {
                format!("Value unknown: {mark} cannot force a win, but the rest was not proved.")
            }
            None => "Value unknown: it was not proved within the limit.".into(),
        },
    };
    format!("{mover} to move. {outcome}")
}

pub fn badges(position: &Position, analysis: &Analysis) -> Vec<(Cell, Badge)> {
    let mover = position.to_move().unwrap_or(Mark::X);
    analysis.moves().iter().map(|found| (found.cell(), badge(mover, found))).collect()
}

fn badge(mover: Mark, found: &MoveValue) -> Badge {
    let (worth, word, letter) = match found.value().map(|value| value.for_mark(mover)) {
        Some(1) => (Worth::Win, "win", "W"),
        Some(0) => (Worth::Draw, "draw", "D"),
        Some(_) => (Worth::Loss, "loss", "L"),
        None => (Worth::Unknown, "?", "?"),
    };
    match found.plies().map(|plies| plies.div_ceil(2)) {
        Some(moves) => {
            Badge { worth, long: format!("{word} in {moves}"), short: format!("{letter}{moves}") }
        }
        None => Badge { worth, long: word.into(), short: letter.into() },
    }
}

pub fn badge_key(mover: Mark, is_spelled_out: bool) -> String {
    let letters =
        if is_spelled_out { "" } else { " W is a win, D a draw, L a loss and ? not proved." };
    format!(
        "Each cell shows what playing there gives {mover}, and in how many of {mover}'s moves.{letters}"
    )
}
