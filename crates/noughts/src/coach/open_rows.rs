//! Rows that one more mark would leave a mark short of a line at both ends: in gomoku, open threes.

use crate::{Cell, Mark, Position};

/// A single mark is no row.
const FEWEST_MARKS: usize = 2;

pub(super) struct OpenRow {
    pub marks: Vec<Cell>,
    /// The cells in which one mark spoils it.
    pub blocks: Vec<Cell>,
    /// Which of the board's rows, columns and diagonals it lies on.
    pub span: usize,
}

/// Each is one or two stretches of K + 1 cells, with free ends and one more free cell between them.
pub(super) fn open_rows(position: &Position, mark: Mark) -> Vec<OpenRow> {
    rows_with_gaps(position, mark, 1)
}

/// Those that one more mark would make open rows: in gomoku, open twos.
pub(super) fn young_rows(position: &Position, mark: Mark) -> Vec<OpenRow> {
    rows_with_gaps(position, mark, 2)
}

fn rows_with_gaps(position: &Position, mark: Mark, gaps: usize) -> Vec<OpenRow> {
    let (rules, length) = (position.rules(), position.rules().line_length());
    let spans = rules.rows().chain(rules.columns()).chain(rules.diagonals());
    let mut rows: Vec<OpenRow> = Vec::new();
    for (span, line) in spans.enumerate().filter(|_| length > FEWEST_MARKS + gaps) {
        for stretch in Vec::from_iter(line.cells()).windows(length + 1) {
            let holding = |content| {
                stretch.iter().copied().filter(move |&cell| position.get(cell) == content)
            };
            let has_free_ends =
                position.get(stretch[0]).or(position.get(stretch[length])).is_none();
            if !has_free_ends
                || holding(Some(mark)).count() != length - 1 - gaps
                || holding(None).count() != 2 + gaps
            {
                continue;
            }
            let marks = Vec::from_iter(holding(Some(mark)));
            match rows.last_mut().filter(|row| row.marks == marks) {
                Some(row) => row.blocks.retain(|block| stretch.contains(block)),
                None => rows.push(OpenRow { marks, blocks: holding(None).collect(), span }),
            }
        }
    }
    rows
}

/// Whether a cell is on the straight line through two others.
pub(super) fn is_in_line([first, second]: [Cell; 2], cell: Cell) -> bool {
    let from_first = |to: Cell| {
        (to.column() as isize - first.column() as isize, to.row() as isize - first.row() as isize)
    };
    let ((right, down), (cell_right, cell_down)) = (from_first(second), from_first(cell));
    right * cell_down == down * cell_right
}
