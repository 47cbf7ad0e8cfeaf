//! What is said of the minimax tree.

use super::{counted, counted_grouped, grouped};
use noughts::coach::Tree;
use noughts::internal::Window;
use noughts::{Cell, Mark, Position, Status};

pub const TREE_SCORES: &str =
    "+1: X wins, 0: draw, -1: O wins. X takes the maximum of the scores below, O the minimum.";
pub const TREE_BOUNDS: &str =
    "≤ and ≥ are bounds: the search stopped there, as it had a move as good elsewhere.";
pub const TREE_WINDOWS: &str =
    "On leaving a position, X is sure of α and O of β. Once α ≥ β, any moves left there are cut.";
pub const TREE_ORDER: &str = "# numbers the positions in the order of the search.";
pub const TREE_MERGED: &str = "A move that only mirrors or turns an earlier one is left out.";
pub const BLANK_WINDOW: &str = "α=__ β=__";
pub const HOW_IT_THINKS: &str = "How the computer thinks";
pub const TOO_LARGE_TO_STEP: &str =
    "That needs an unfinished game on a small board, with at most nine free cells.";
pub const OTHER_POSITION: &str = "Other position";
pub const TYPE_A_POSITION: &str = "Three rows of X, O and dots, such as XO./.X./...";
pub const TREE_GOES_DEEPER: &str = "Deeper levels were searched, but are not drawn.";

/// `unpruned` is what a pruned search would have visited without its cuts.
pub fn tree_headline(visited: u64, unpruned: Option<u64>) -> String {
    let visited = counted_grouped(visited, "position");
    match unpruned {
        Some(all) => {
            format!("Alpha-beta visits {visited}, where plain minimax visits {}.", grouped(all))
        }
        None => format!("Minimax visits {visited}."),
    }
}

pub fn node_role(status: Status) -> &'static str {
    match status {
        Status::Playing(Mark::X) => "X to move: max",
        Status::Playing(Mark::O) => "O to move: min",
        Status::Won(Mark::X) => "X has won",
        Status::Won(Mark::O) => "O has won",
        Status::Drawn => "drawn",
    }
}

pub fn worksheet_task(is_pruned: bool) -> String {
    match is_pruned {
        true => "Search in order with alpha-beta. Fill in α, β and the scores, and cross out what is cut.",
        false => "Fill in the scores from the bottom up, and mark the best line of play.",
    }
    .into()
}

fn number(score: i32) -> &'static str {
    match score {
        ..-1 => "-∞",
        -1 => "-1",
        0 => "0",
        1 => "+1",
        2.. => "+∞",
    }
}

pub fn window([alpha, beta]: Window) -> String {
    format!("α={} β={}", number(alpha), number(beta))
}

pub fn score_of(tree: &Tree) -> &'static str {
    match tree.score().into_inner() {
        _ if tree.visited() == 0 => "cut",
        (least, most) if least == most => number(least),
        (0, 1) => "≥ 0",
        (-1, 0) => "≤ 0",
        _ if tree.position().to_move() == Some(Mark::X) => "≥ -1",
        _ => "≤ +1",
    }
}

/// A score that later moves may yet better.
pub fn score_so_far(mover: Mark, best: Option<i32>) -> String {
    let (aim, sign) = if mover == Mark::X { ("max", '≥') } else { ("min", '≤') };
    best.map_or(aim.into(), |best| format!("{sign} {}", number(best)))
}

fn wish(mark: Mark) -> &'static str {
    if mark == Mark::X { "highest" } else { "lowest" }
}

pub fn search_begins(mover: Mark, is_pruned: bool) -> String {
    let windows = if is_pruned {
        " α is the score that X is sure of so far, and β the score that O is sure of."
    } else {
        ""
    };
    format!(
        "A win for X scores +1, a draw 0, and a win for O -1. {mover} is to move, and tries each cell in turn to find the {} score.{windows}",
        wish(mover)
    )
}

pub fn search_tries(mover: Mark, cell: Cell, next: &Position) -> String {
    let outcome = match next.status() {
        Status::Playing(mark) => {
            format!("Now {mark} is to move, and wants the {} score.", wish(mark))
        }
        Status::Won(mark) => {
            format!("{mark} has won, which scores {}.", if mark == Mark::X { "+1" } else { "-1" })
        }
        Status::Drawn => "The board is full: a draw, which scores 0.".into(),
    };
    format!("{mover} tries {cell}. {outcome}")
}

/// `best` is the mover's best score, or with pruning its bound, and `is_new` if this move made it so.
pub fn score_goes_up(mover: Mark, cell: Cell, below: &Tree, best: i32, is_new: bool) -> String {
    let (best, bound) = (number(best), if mover == Mark::X { 'α' } else { 'β' });
    let effect = match (below.windows().is_some(), is_new) {
        (true, true) => format!("That is {mover}'s best so far, so {bound} becomes {best}."),
        (true, false) => format!("{mover} is already sure of {best}, so {bound} stays as it is."),
        (false, true) => format!("That is {mover}'s best so far."),
        (false, false) => format!("{mover} wants the {}, and keeps {best}.", wish(mover)),
    };
    let score = score_of(below).replace('≥', "at least").replace('≤', "at most");
    format!("So {cell} is worth {score}, and that goes up to {mover}. {effect}")
}

pub fn search_cuts(mover: Mark, [alpha, beta]: Window, moves: usize) -> String {
    let (other, (here, elsewhere)) =
        (mover.other(), if mover == Mark::X { (alpha, beta) } else { (beta, alpha) });
    format!(
        "Now α ≥ β. {mover} can get {} here, but {other} is already sure of {} by an earlier move, and so has no need to come here. That cuts {}.",
        number(here),
        number(elsewhere),
        counted(moves, "untried move")
    )
}

pub fn search_ends(tree: &Tree, best: Cell, unpruned: Option<u64>) -> String {
    let mover = tree.position().to_move().unwrap_or(Mark::X);
    format!(
        "The {} score is {}, so {mover} plays {best}. {}",
        wish(mover),
        score_of(tree),
        tree_headline(tree.visited(), unpruned)
    )
}

pub fn search_progress(visited: u64, all: u64) -> String {
    format!("Position {} of {}", grouped(visited), grouped(all))
}
