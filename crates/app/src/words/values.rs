//! What has been proved or guessed, in words.

use super::play::{signed, who};
use super::{Language, Message};
use crate::advice::{Evaluation, Line, MoveWorth};
use crate::badge::{Badge, Worth};
use crate::{message, say};
use noughts::{Cell, Mark};
use std::cmp::Reverse;

/// Of more moves than this, only the few best are marked.
const MOST_READABLE: usize = 25;
const MOST_MARKED: usize = 5;
/// A move is a shade darker for each of these percentages of the way from a middling move to the best.
const STEPS: [usize; 3] = [10, 33, 66];
const SHADES: [&str; 4] = ["", "░", "▒", "▓"];

/// "I win in 2", which counts the winner's own moves. `mover` plays the first of the plies.
pub fn wins_in(mark: Mark, mover: Mark, plies: Option<usize>, me: Option<Mark>) -> Message {
    let who = who(mark, me);
    match plies.map(|plies| (plies + usize::from(mark == mover)) / 2) {
        None => message!("wins-with-best-play", who, mark),
        Some(0) => message!("wins-after-this-move", who, mark),
        Some(moves) => message!("wins-in", who, mark, moves),
    }
}

/// Who is ahead, in a word that says whether it is a guess.
pub fn evaluation(evaluation: Evaluation, mover: Mark, me: Option<Mark>) -> Message {
    let (mark, lead) = leader(evaluation.chance);
    let verdict = match (evaluation.is_proved, lead) {
        (true, 50) => message!("best-play-draws"),
        (true, _) => wins_in(mark, mover, evaluation.plies, me),
        (false, ..58) => message!("estimate-even"),
        (false, ..75) => message!("estimate-a-little-ahead", who = who(mark, me), mark),
        (false, _) => message!("estimate-well-ahead", who = who(mark, me), mark),
    };
    match evaluation.minimax.map(|(mark, score)| (mark, signed(score))) {
        None => verdict,
        Some((_, score)) if me.is_some() => message!("with-minimax-score", verdict, score),
        Some((mark, score)) => message!("with-minimax-score-for", verdict, score, mark),
    }
}

/// How a reviewed game stands, from X's chance.
pub fn standing(chance: u8, is_proved: bool) -> Message {
    match (is_proved, leader(chance)) {
        (true, (_, 50)) => message!("best-play-draws"),
        (true, (mark, _)) => wins_in(mark, mark, None, None),
        (false, (mark, percent)) => message!("estimate-percent", mark, percent),
    }
}

fn leader(for_x: u8) -> (Mark, u8) {
    if for_x < 50 { (Mark::O, 100 - for_x) } else { (Mark::X, for_x) }
}

/// In a few letters.
pub fn line_verdict(line: &Line, mover: Mark) -> Message {
    match (line.is_proved, leader(line.chance)) {
        (true, (_, 50)) => message!("draw"),
        (true, (mark, _)) if line.plies.is_some() => wins_in(mark, mover, line.plies, None),
        (true, (mark, _)) => message!("line-wins", mark),
        (false, (mark, percent)) => message!("line-chance", mark, percent),
    }
}

pub fn badges(worths: &[(Cell, MoveWorth)], language: Language) -> Vec<(Cell, Badge)> {
    let shaded = |((cell, worth), shade): (&(Cell, MoveWorth), Option<usize>)| {
        let badge = badge(*worth, language);
        let short = shade.map_or(badge.short, |shade| SHADES[shade].into());
        (*cell, Badge { short, shade: shade.map(|shade| shade as u8), ..badge })
    };
    worths.iter().zip(shades(worths)).map(shaded).collect()
}

/// `None` for a move that is marked.
fn shades(worths: &[(Cell, MoveWorth)]) -> Vec<Option<usize>> {
    let rank = |MoveWorth { worth, number }: MoveWorth| match worth {
        Worth::Win => (100, number.map_or(0, |moves| usize::MAX - moves)),
        Worth::Draw => (50, 0),
        Worth::Loss => (0, number.unwrap_or(usize::MAX)),
        Worth::Promising | Worth::Unknown => (number.unwrap_or(0), 0),
    };
    let mut best = worths.to_vec();
    best.sort_by_key(|&(_, worth)| Reverse(rank(worth)));
    let [top, middling] =
        [0, best.len() / 2].map(|place| best.get(place).map_or(0, |&(_, worth)| rank(worth).0));
    best.truncate(MOST_MARKED);
    let shade = |found: &(Cell, MoveWorth)| {
        let percent = rank(found.1).0;
        let shade = STEPS
            .iter()
            .filter(|&&step| {
                percent > 0 && 100 * percent >= 100 * middling + step * (top - middling)
            })
            .count();
        let is_marked =
            worths.len() <= MOST_READABLE || best.contains(found) && (shade > 0 || top == 0);
        (!is_marked).then_some(shade)
    };
    worths.iter().map(shade).collect()
}

pub fn badge(MoveWorth { worth, number }: MoveWorth, language: Language) -> Badge {
    let (long, letter) = match (worth, number) {
        (Worth::Win, Some(moves)) => (message!("badge-win-in", moves), message!("badge-win.short")),
        (Worth::Win, None) => (message!("badge-win"), message!("badge-win.short")),
        (Worth::Draw, _) => (message!("badge-draw"), message!("badge-draw.short")),
        (Worth::Loss, Some(moves)) => {
            (message!("badge-loss-in", moves), message!("badge-loss.short"))
        }
        (Worth::Loss, None) => (message!("badge-loss"), message!("badge-loss.short")),
        (Worth::Promising | Worth::Unknown, percent) => {
            let short = percent.unwrap_or_default().to_string();
            return Badge { worth, long: format!("{short}%"), short, shade: None };
        }
    };
    let number = number.map(|moves| moves.to_string()).unwrap_or_default();
    Badge { worth, long: language.say(&long), short: language.say(&letter) + &number, shade: None }
}

/// Explains just what these badges show.
pub fn badge_key(
    mover: Mark,
    worths: &[(Cell, MoveWorth)],
    is_spelled_out: bool,
    language: Language,
) -> String {
    let marked = worths.iter().zip(shades(worths)).filter(|(_, shade)| shade.is_none());
    let (guesses, proved): (Vec<MoveWorth>, Vec<MoveWorth>) = (marked.map(|(found, _)| found.1))
        .partition(|found| matches!(found.worth, Worth::Promising | Worth::Unknown));
    let is_shaded = worths.len() > MOST_READABLE;
    if proved.is_empty() && !is_shaded {
        return say!(language, "key-to-guesses", mover);
    }
    let has_numbers = proved.iter().any(|found| found.number.is_some());
    let sentences = [
        (is_shaded, message!("key-to-shades", mover)),
        (!is_shaded, message!("key-to-values", mover)),
        (!is_spelled_out && !proved.is_empty(), message!("key-to-letters", mover)),
        (has_numbers && guesses.is_empty(), message!("key-to-numbers", mover)),
        (has_numbers && !guesses.is_empty(), message!("key-to-numbers-with-letters", mover)),
        (!guesses.is_empty(), message!("key-to-numbers-alone")),
    ];
    language.say_all(sentences.into_iter().filter(|said| said.0).map(|said| said.1))
}
