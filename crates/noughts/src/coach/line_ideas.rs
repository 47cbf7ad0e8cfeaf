//! Ideas in the games where a line wins.

use super::ideas::{IdeaKind::*, Ideas};
use crate::boards::grid::Grid;
use crate::{Cell, Mark, Position};

/// With shorter lines, an open row is a single mark.
const SHORTEST_LINE: usize = 4;

struct OpenRow {
    marks: Vec<Cell>,
    blocks: Vec<Cell>,
    /// Which of the board's rows, columns and diagonals it lies on.
    span: usize,
}

pub(super) fn find(position: &Position, cell: Cell, found: &mut Ideas) {
    let (mover, next) = (position.turn(), position.child(cell));
    let grid = Grid::new(&next);
    let (me, them) = (mover as usize, mover.other() as usize);
    let cells_of = |row: OpenRow| [row.marks, row.blocks].concat();

    let made =
        Vec::from_iter(open_rows(&next, mover).into_iter().filter(|row| row.marks.contains(&cell)));
    let kind =
        if made.iter().all(|row| row.span == made[0].span) { OpensRow } else { OpensTwoRows };
    found.add(kind, made.into_iter().flat_map(|row| row.marks).filter(|&marked| marked != cell));

    let blocked =
        open_rows(position, mover.other()).into_iter().find(|row| row.blocks.contains(&cell));
    found.add(BlocksRow, blocked.into_iter().flat_map(cells_of));
    match (grid.winning_cells(me), grid.open_lines(them, 1)) {
        ((None, _), _) => found.add(
            IgnoresRow,
            open_rows(&next, mover.other()).into_iter().take(1).flat_map(cells_of),
        ),
        ((Some(block), None), 0) => {
            let forks = Vec::from_iter(grid.forks(them).map(|fork| grid.cell(fork[0])));
            if !forks.contains(&grid.cell(block)) {
                found.add(DelaysFork, forks);
            }
        }
        _ => {}
    }
}

/// Each is one or two stretches of K + 1 cells, with free ends and one more free cell between them.
fn open_rows(position: &Position, mark: Mark) -> Vec<OpenRow> {
    let (rules, length) = (position.rules(), position.rules().line_length());
    let spans = rules.rows().chain(rules.columns()).chain(rules.diagonals());
    let mut rows: Vec<OpenRow> = Vec::new();
    for (span, line) in spans.enumerate().filter(|_| length >= SHORTEST_LINE) {
        for stretch in Vec::from_iter(line.cells()).windows(length + 1) {
            let holding = |content| {
                stretch.iter().copied().filter(move |&cell| position.get(cell) == content)
            };
            let has_free_ends =
                position.get(stretch[0]).or(position.get(stretch[length])).is_none();
            if !has_free_ends
                || holding(Some(mark)).count() != length - 2
                || holding(None).count() != 3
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
