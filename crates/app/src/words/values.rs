//! What has been proved or guessed, in words.

use super::{BEST_PLAY_DRAWS, percent, wins_in};
use crate::Naming;
use crate::badge::{Badge, Worth};
use noughts::{Analysis, Cell, Mark, MoveValue, Position, Solution, Status, Value};

/// In percent.
const NEARLY_BEST: u8 = 3;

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

/// `chances` are X's, one for each move.
pub fn badges(position: &Position, analysis: &Analysis, chances: &[f64]) -> Vec<(Cell, Badge)> {
    let mover = position.to_move().unwrap_or(Mark::X);
    let percents = || chances.iter().map(|&chance| percent(chance, mover));
    let best = percents().max().unwrap_or(0);
    let of_move = |(found, percent): (&MoveValue, u8)| {
        let worth = if percent + NEARLY_BEST >= best { Worth::Promising } else { Worth::Unknown };
        let guess = || Badge { worth, long: format!("{percent}%"), short: percent.to_string() };
        (found.cell(), proved_badge(mover, found).unwrap_or_else(guess))
    };
    analysis.moves().iter().zip(percents()).map(of_move).collect()
}

fn proved_badge(mover: Mark, found: &MoveValue) -> Option<Badge> {
    let (worth, word, letter) = match found.value()?.for_mark(mover) {
        1 => (Worth::Win, "win", "W"),
        0 => (Worth::Draw, "draw", "D"),
        _ => (Worth::Loss, "loss", "L"),
    };
    Some(match found.plies().map(|plies| plies.div_ceil(2)) {
        Some(moves) => {
            Badge { worth, long: format!("{word} in {moves}"), short: format!("{letter}{moves}") }
        }
        None => Badge { worth, long: word.into(), short: letter.into() },
    })
}

/// Explains just what these badges show.
pub fn badge_key(mover: Mark, badges: &[(Cell, Badge)], is_spelled_out: bool) -> String {
    let is_guess = |badge: &Badge| matches!(badge.worth, Worth::Promising | Worth::Unknown);
    let any = |test: &dyn Fn(&Badge) -> bool| badges.iter().any(|(_, badge)| test(badge));
    if !any(&|badge| !is_guess(badge)) {
        return format!(
            "Each cell shows my guess at {mover}'s chances after playing there, out of 100."
        );
    }
    let mut key = format!("Each cell shows how the game ends if {mover} plays there.");
    if !is_spelled_out {
        key += &format!(" W is a win for {mover}, D a draw and L a loss.");
    }
    if any(&|badge| !is_guess(badge) && badge.short.len() > 1) {
        key += &format!(
            " {} {mover}'s moves.",
            if any(&is_guess) { "With a letter, numbers count" } else { "Numbers count" }
        );
    }
    if any(&is_guess) {
        key += " A number alone is a guess, out of 100.";
    }
    key
}

pub const FADED_KEY: &str = "A small letter is a mark that vanishes with its side's next move.";

/// A guess, which says that it is one.
pub fn guess(for_x: f32, me: Option<Mark>) -> String {
    let (leader, lead) = (if for_x > 0.5 { Mark::X } else { Mark::O }, (for_x - 0.5).abs());
    let who = match me {
        Some(me) if me == leader => "I am".into(),
        Some(_) => "you are".into(),
        None => format!("{leader} is"),
    };
    match lead {
        ..0.08 => "Estimate: about even".into(),
        ..0.25 => format!("Estimate: {who} a little ahead"),
        _ => format!("Estimate: {who} well ahead"),
    }
}

/// Introduces a drawing of the pairs. They start from the empty board, or else after these two moves.
pub fn pairing(opening: Option<[Cell; 2]>) -> String {
    let start = match opening {
        None => "O has a pairing.".into(),
        Some([first, reply]) => format!(
            "Whatever X plays first, O has a reply that leaves a pairing: after {first}, it is {reply}."
        ),
    };
    format!(
        "{start} Each line that X could make has two cells with the same number, so O answers each with the other."
    )
}
