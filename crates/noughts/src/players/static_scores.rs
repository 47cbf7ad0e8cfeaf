//! A player that never looks at the marks: each cell has a fixed score, and the best free one wins.
//!
//! ```text
//! 3 1 3
//! 1 7 1
//! 3 1 3
//! ```

use super::all_best;
use crate::{Cell, Position, Rules};

pub(super) fn best_moves(position: &Position) -> Vec<Cell> {
    best_of(position.rules(), position.legal_moves())
}

/// Those of `cells` with the highest score.
pub(super) fn best_of(rules: Rules, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let scores = scores(rules);
    all_best(cells, |cell| scores[rules.index(cell)])
}

/// A cell scores 1 with two lines through it, and each further line doubles that and adds 1: the
/// textbook's 1, 3 and 7. In Ultimate the lines are those of the cell's small board.
fn scores(rules: Rules) -> Vec<i64> {
    let mut lines_through = vec![0; rules.area()];
    for cell in rules.lines().flat_map(|line| line.cells()) {
        lines_through[rules.index(cell)] += 1;
    }
    lines_through.into_iter().map(|lines| (1 << lines) / 2 - 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_scores_are_the_textbook_ones() {
        assert_eq!(scores(Rules::CLASSIC), [3, 1, 3, 1, 7, 1, 3, 1, 3]);
    }
}
