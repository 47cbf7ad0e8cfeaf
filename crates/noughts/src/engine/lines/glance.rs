//! How a cell looks at a glance, by the lines through it that are still open to each side.

use crate::Position;
use crate::boards::grid::{Grid, LineWeights};

const LINE_WEIGHTS: LineWeights = [0, 2_000, 150, 36, 7, 1];

pub(crate) fn grid(position: &Position) -> Grid {
    Grid::weighted(position, &LINE_WEIGHTS)
}

/// How much a cell asks to be played.
pub(crate) fn appeal(grid: &Grid, cell: usize) -> i32 {
    weigh(grid, cell, [5, 4])
}

/// In misère, what a cell costs: it builds the mover's lines, and spoils the other side's traps.
pub(crate) fn burden(grid: &Grid, cell: usize) -> i32 {
    weigh(grid, cell, [5, 3])
}

fn weigh(grid: &Grid, cell: usize, [mine, other]: [i32; 2]) -> i32 {
    mine * grid.worth(grid.side, cell).weight() + other * grid.worth(grid.side ^ 1, cell).weight()
}
