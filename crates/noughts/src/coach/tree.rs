use crate::players::memo::Memo;
use crate::players::minimax::MAX_FREE_CELLS;
use crate::{Cell, Mark, Position, SearchError, Value, count_sequences};
use std::ops::RangeInclusive;

/// The most positions that a tree may hold.
const MAX_KEPT: u64 = 100_000;

/// Minimax at work: a position, its score, and the same for each move from it.
///
/// Scores are X's: 1 for its win, 0 for a draw, -1 for O's win. X takes the greatest of its moves'
/// scores and O the least. Moves are tried in reading order.
///
/// ```
/// use noughts::{Position, Rules, coach::Tree};
///
/// let start = Position::new(Rules::CLASSIC);
/// assert_eq!(Tree::full(&start, 1)?.visited(), 549_946);
/// assert_eq!(Tree::pruned(&start, 1)?.visited(), 18_297);
/// # Ok::<(), noughts::SearchError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    position: Position,
    score: RangeInclusive<i32>,
    visited: u64,
    children: Vec<(Cell, Tree)>,
}

impl Tree {
    /// Searches every move to the end of the game, and keeps the top `depth` levels. At most 12
    /// cells may be free.
    pub fn full(position: &Position, depth: usize) -> Result<Tree, SearchError> {
        check_size(position, depth)?;
        Ok(search_all(position, depth, &mut Memo::default()))
    }

    /// As [`full`](Tree::full), with alpha-beta pruning: once a move is known to be no better than
    /// one found before, its other replies are cut.
    pub fn pruned(position: &Position, depth: usize) -> Result<Tree, SearchError> {
        check_size(position, depth)?;
        Ok(search_between(position, depth, i32::MIN, i32::MAX))
    }

    /// The board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the score lies. That is one number, unless pruning left only a bound.
    pub fn score(&self) -> RangeInclusive<i32> {
        self.score.clone()
    }

    /// The value, if the score is known exactly, as it is at the root.
    pub fn value(&self) -> Option<Value> {
        let values = [Value::Win(Mark::O), Value::Draw, Value::Win(Mark::X)];
        values.into_iter().find(|value| self.score == exactly(value.for_mark(Mark::X)))
    }

    /// The positions that the search visited from here, this one and those below the kept levels
    /// included. It is 0 for a branch that was cut.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Each move and where it leads; none at the lowest level kept.
    pub fn children(&self) -> &[(Cell, Tree)] {
        &self.children
    }

    fn leaf(position: &Position, score: RangeInclusive<i32>, visited: u64) -> Tree {
        Tree { position: position.clone(), score, visited, children: Vec::new() }
    }
}

fn exactly(score: i32) -> RangeInclusive<i32> {
    score..=score
}

fn check_size(position: &Position, depth: usize) -> Result<(), SearchError> {
    SearchError::check_size(position, MAX_FREE_CELLS)?;
    let mut kept = 1;
    for plies in 1..=depth.min(MAX_FREE_CELLS) {
        kept += count_sequences(position, plies)?;
        if kept > MAX_KEPT {
            return Err(SearchError::TooDeep { limit: plies - 1 });
        }
    }
    Ok(())
}

fn better(mover: Mark, best: Option<i32>, score: i32) -> Option<i32> {
    Some(
        best.map_or(score, |best| if mover == Mark::X { best.max(score) } else { best.min(score) }),
    )
}

/// The visits are counted as plain minimax would make them, though each position is searched once.
fn search_all(position: &Position, depth: usize, known: &mut Memo<(i32, u64)>) -> Tree {
    if let Some((score, visited)) = known.get(position).filter(|_| depth == 0) {
        return Tree::leaf(position, exactly(score), visited);
    }
    let (mut tree, mut best) = (Tree::leaf(position, -1..=1, 1), None);
    for cell in position.legal_moves() {
        let child = search_all(&position.child(cell), depth.saturating_sub(1), known);
        best = better(position.turn(), best, *child.score.start());
        tree.visited += child.visited;
        tree.children.extend((depth > 0).then_some((cell, child)));
    }
    let score = best.unwrap_or(Value::of_finished(position).for_mark(Mark::X));
    known.insert(position, (score, tree.visited));
    Tree { score: exactly(score), ..tree }
}

/// X is already sure of `alpha` elsewhere, and O of `beta`.
fn search_between(position: &Position, depth: usize, mut alpha: i32, mut beta: i32) -> Tree {
    let (mover, mut tree) = (position.turn(), Tree::leaf(position, -1..=1, 1));
    let (mut least, mut most) = (None, None);
    for cell in position.legal_moves() {
        let child = match alpha < beta {
            true => search_between(&position.child(cell), depth.saturating_sub(1), alpha, beta),
            false => Tree::leaf(&position.child(cell), -1..=1, 0),
        };
        (least, most) =
            (better(mover, least, *child.score.start()), better(mover, most, *child.score.end()));
        match mover {
            Mark::X => alpha = alpha.max(*child.score.start()),
            Mark::O => beta = beta.min(*child.score.end()),
        }
        tree.visited += child.visited;
        tree.children.extend((depth > 0).then_some((cell, child)));
    }
    let finished = Value::of_finished(position).for_mark(Mark::X);
    Tree { score: least.unwrap_or(finished)..=most.unwrap_or(finished), ..tree }
}
