//! The signs of the minimax tree, and what is said of a step through it.

use super::{Argument::Large, Message};
use crate::message;
use noughts::coach::Tree;
use noughts::internal::Window;
use noughts::{Cell, Mark, Position, Status};

pub fn number(score: i32) -> &'static str {
    match score {
        ..-1 => "-∞",
        -1 => "-1",
        0 => "0",
        1 => "+1",
        2.. => "+∞",
    }
}

/// Alpha and beta.
pub fn window([alpha, beta]: Window) -> [String; 2] {
    [format!("α={}", number(alpha)), format!("β={}", number(beta))]
}

/// Whether a searched tree's score is `exact`, or is at `least` or at `most` this.
fn bound(tree: &Tree) -> (&'static str, i32) {
    match tree.score().into_inner() {
        (least, most) if least == most => ("exact", least),
        (-1, 0) => ("most", 0),
        (-1, 1) if tree.position().to_move() == Some(Mark::O) => ("most", 1),
        (least, _) => ("least", least),
    }
}

pub fn score_of(tree: &Tree) -> Message {
    match bound(tree) {
        _ if tree.visited() == 0 => message!("node-cut"),
        ("exact", score) => Message::as_it_is(number(score)),
        ("least", score) => score_so_far(Mark::X, Some(score)),
        (_, score) => score_so_far(Mark::O, Some(score)),
    }
}

/// A score that later moves may yet better.
pub fn score_so_far(mover: Mark, best: Option<i32>) -> Message {
    let sign = if mover == Mark::X { '≥' } else { '≤' };
    match best {
        Some(best) => Message::as_it_is(format!("{sign} {}", number(best))),
        None => message!("node-aim", mover),
    }
}

pub fn search_begins(mover: Mark, is_pruned: bool) -> Vec<Message> {
    let bounds = is_pruned.then_some(message!("search-has-bounds"));
    [message!("search-begins", mover)].into_iter().chain(bounds).collect()
}

pub fn search_tries(mover: Mark, cell: Cell, next: &Position) -> Vec<Message> {
    let outcome = match next.status() {
        Status::Playing(mover) => message!("search-goes-on", mover),
        Status::Won(winner) => {
            let score = number(if winner == Mark::X { 1 } else { -1 });
            message!("search-finds-win", winner, score)
        }
        Status::Drawn => message!("search-finds-draw"),
    };
    vec![message!("search-tries", mover, cell), outcome]
}

/// `best` is the mover's best score, or with pruning its bound, and `is_new` if this move made it so.
pub fn score_goes_up(
    mover: Mark,
    cell: Cell,
    below: &Tree,
    best: i32,
    is_new: bool,
) -> Vec<Message> {
    let (best, (bound, score)) = (number(best), bound(below));
    let effect = match (below.windows().is_some(), is_new) {
        (true, true) => message!("score-moves-bound", mover, best),
        (true, false) => message!("score-leaves-bound", mover, best),
        (false, true) => message!("score-is-best", mover),
        (false, false) => message!("score-is-not-best", mover, best),
    };
    vec![message!("score-goes-up", cell, bound, score = number(score), mover), effect]
}

pub fn search_cuts(mover: Mark, window: Window, moves: usize) -> Message {
    let other = mover.other();
    let [here, elsewhere] = [mover, other].map(|mark| number(window[mark as usize]));
    message!("search-cuts", mover, other, here, elsewhere, moves)
}

pub fn search_ends(tree: &Tree, cell: Cell, unpruned: Option<u64>) -> Vec<Message> {
    let (mover, visited) = (tree.position().to_move().unwrap_or(Mark::X), Large(tree.visited()));
    let cost = match unpruned {
        Some(all) => message!("alpha-beta-visits", visited, all = Large(all)),
        None => message!("minimax-visits", visited),
    };
    vec![message!("search-ends", mover, score = score_of(tree), cell), cost]
}
