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
    method: Method,
    /// Alpha and beta, when the search came here and when it left.
    windows: [Window; 2],
}

/// How a tree is searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Method {
    /// With alpha-beta.
    pub prunes: bool,
    /// Of moves that are alike but for a symmetry of the position, only the first is tried.
    pub merges: bool,
}

/// X is already sure of the first score elsewhere, and O of the second.
pub type Window = [i32; 2];

const OPEN: Window = [i32::MIN, i32::MAX];

impl Tree {
    /// Searches every move to the end of the game, and keeps the top `depth` levels. At most 12
    /// cells may be free.
    pub fn full(position: &Position, depth: usize) -> Result<Tree, SearchError> {
        Tree::by(Method::default(), position, depth)
    }

    /// As [`full`](Tree::full), with alpha-beta pruning: once a move is known to be no better than
    /// one found before, its other replies are cut.
    pub fn pruned(position: &Position, depth: usize) -> Result<Tree, SearchError> {
        Tree::by(Method { prunes: true, merges: false }, position, depth)
    }

    #[doc(hidden)]
    pub fn by(method: Method, position: &Position, depth: usize) -> Result<Tree, SearchError> {
        check_size(position, depth)?;
        Ok(Tree::unsearched(method, position.clone(), OPEN).searched(depth))
    }

    /// This part of a tree again, with so many levels kept.
    #[doc(hidden)]
    pub fn searched(&self, depth: usize) -> Tree {
        let start = Tree::unsearched(self.method, self.position.clone(), self.windows[0]);
        if self.method.prunes {
            search_between(start, depth)
        } else {
            search_all(start, depth, &mut Memo::default())
        }
    }

    /// With pruning, alpha and beta when the search came here and when it left.
    #[doc(hidden)]
    pub fn windows(&self) -> Option<[Window; 2]> {
        self.method.prunes.then_some(self.windows)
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

    fn unsearched(method: Method, position: Position, window: Window) -> Tree {
        Tree {
            position,
            score: -1..=1,
            visited: 0,
            children: Vec::new(),
            method,
            windows: [window; 2],
        }
    }

    fn moves(&self) -> Vec<Cell> {
        let first_twin = self.method.merges.then(|| self.position.first_twin());
        self.position
            .legal_moves()
            .filter(|&cell| first_twin.as_ref().is_none_or(|twin| twin(cell) == cell))
            .collect()
    }

    fn child(&self, cell: Cell) -> Tree {
        Tree::unsearched(self.method, self.position.child(cell), self.windows[1])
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
fn search_all(mut tree: Tree, depth: usize, known: &mut Memo<(i32, u64)>) -> Tree {
    if let Some((score, visited)) = known.get(&tree.position).filter(|_| depth == 0) {
        return Tree { score: exactly(score), visited, ..tree };
    }
    let (mut best, mut visited) = (None, 1);
    for cell in tree.moves() {
        let child = search_all(tree.child(cell), depth.saturating_sub(1), known);
        best = better(tree.position.turn(), best, *child.score.start());
        visited += child.visited;
        tree.children.extend((depth > 0).then_some((cell, child)));
    }
    let score = best.unwrap_or(Value::of_finished(&tree.position).for_mark(Mark::X));
    known.insert(&tree.position, (score, visited));
    Tree { score: exactly(score), visited, ..tree }
}

fn search_between(mut tree: Tree, depth: usize) -> Tree {
    let (mover, mut visited) = (tree.position.turn(), 1);
    let (mut least, mut most) = (None, None);
    for cell in tree.moves() {
        let (child, [alpha, beta]) = (tree.child(cell), tree.windows[1]);
        let child =
            if alpha < beta { search_between(child, depth.saturating_sub(1)) } else { child };
        let (low, high) = child.score().into_inner();
        (least, most) = (better(mover, least, low), better(mover, most, high));
        tree.windows[1] = match mover {
            _ if alpha >= beta => [alpha, beta],
            Mark::X => [alpha.max(low), beta],
            Mark::O => [alpha, beta.min(high)],
        };
        visited += child.visited;
        tree.children.extend((depth > 0).then_some((cell, child)));
    }
    let finished = Value::of_finished(&tree.position).for_mark(Mark::X);
    Tree { score: least.unwrap_or(finished)..=most.unwrap_or(finished), visited, ..tree }
}
