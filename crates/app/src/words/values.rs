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
            format!("{}, starting with {best}.", wins_in(winner, mover, solution.plies(), None))
        }
        Some(Value::Win(winner)) => {
            format!("{}, whatever {mover} does.", wins_in(winner, mover, solution.plies(), None))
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

/// None at all if nothing was proved, as a board full of question marks tells nobody anything.
pub fn badges(position: &Position, analysis: &Analysis) -> Vec<(Cell, Badge)> {
    let mover = position.to_move().unwrap_or(Mark::X);
    let has_news = analysis.moves().iter().any(|found| found.value().is_some());
    let moves = analysis.moves().iter().filter(|_| has_news);
    moves.map(|found| (found.cell(), badge(mover, found))).collect()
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

/// Explains just what these badges show.
pub fn badge_key(mover: Mark, badges: &[(Cell, Badge)], is_spelled_out: bool) -> String {
    if badges.is_empty() {
        return "It is too early to prove where any move leads.".into();
    }
    let any = |test: fn(&Badge) -> bool| badges.iter().any(|(_, badge)| test(badge));
    let mut key = format!("Each cell shows how the game ends if {mover} plays there.");
    if !is_spelled_out {
        key += &format!(" W is a win for {mover}, D a draw and L a loss.");
    }
    if any(|badge| badge.short.len() > 1) {
        key += &format!(" Numbers count {mover}'s moves.");
    }
    if any(|badge| badge.worth == Worth::Unknown) {
        key += " ? is not proved.";
    }
    key
}
