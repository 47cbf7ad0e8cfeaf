//! Alpha-beta over the most promising moves, for W,H,K positions that are too open to prove.

use super::grid::Grid;
use super::meter::{Meter, Stopped};
use std::cmp::Reverse;

/// Above any estimate, and less one for each mark on the board, so that sooner is better.
pub(crate) const WIN: i32 = 1_000_000;
const ROOT_WIDTH: usize = 24;
const WIDTH: usize = 9;
/// What an open line is worth by the marks that it needs, to the side to move and to the other.
const LINE_VALUES: [[i32; 6]; 2] = [[0, 0, 420, 60, 9, 1], [0, 0, 190, 44, 8, 1]];

/// How urgent a cell is for the side to move: what it builds, and what it blocks.
pub(crate) fn urgency(grid: &Grid, cell: usize) -> i32 {
    5 * grid.worth(grid.side, cell).weight() + 4 * grid.worth(grid.side ^ 1, cell).weight()
}

/// The moves of a position, best first, as far as they have been searched.
pub(crate) struct Ranking {
    pub moves: Vec<usize>,
    /// For the side to move.
    pub score: i32,
    depth: usize,
}

impl Ranking {
    /// `cells` in the order of their urgency; equals keep their order.
    pub fn new(grid: &Grid, mut cells: Vec<usize>) -> Ranking {
        cells.sort_by_key(|&cell| Reverse(urgency(grid, cell)));
        Ranking { moves: cells, score: static_score(grid), depth: 0 }
    }

    /// Searches one ply deeper at a time, until the meter stops or there is no more to learn.
    pub fn deepen(&mut self, grid: &mut Grid, meter: &mut Meter) -> Result<(), Stopped> {
        while self.depth < grid.free_count {
            let mut best = -WIN * 2;
            for place in 0..self.moves.len().min(ROOT_WIDTH) {
                let score =
                    score_of_move(grid, self.moves[place], self.depth, (best, WIN * 2), meter)?;
                if score > best {
                    (best, self.score) = (score, score);
                    self.moves[..=place].rotate_right(1);
                }
            }
            self.depth += 1;
            if best.abs() > WIN / 2 {
                break;
            }
        }
        Ok(())
    }

    /// Drops the first move, which has been found to lose.
    pub fn drop_first(&mut self) {
        self.moves.remove(0);
        self.depth = self.depth.min(2);
    }
}

fn static_score(grid: &Grid) -> i32 {
    let total = |side: usize, values: &[i32; 6]| {
        (2..6).map(|needs| grid.open_lines(side, needs) * values[needs]).sum::<i32>()
    };
    total(grid.side, &LINE_VALUES[0]) - total(grid.side ^ 1, &LINE_VALUES[1])
}

fn score_of_move(
    grid: &mut Grid,
    cell: usize,
    depth: usize,
    (alpha, beta): (i32, i32),
    meter: &mut Meter,
) -> Result<i32, Stopped> {
    grid.play(cell);
    let score = score(grid, depth, (-beta, -alpha), meter);
    grid.undo(cell);
    Ok(-score?)
}

fn score(
    grid: &mut Grid,
    depth: usize,
    (mut alpha, beta): (i32, i32),
    meter: &mut Meter,
) -> Result<i32, Stopped> {
    meter.charge(grid.cost())?;
    let (me, win) = (grid.side, WIN + grid.free_count as i32);
    if grid.open_lines(me ^ 1, 0) > 0 {
        return Ok(-win);
    }
    if grid.open_lines(me, 1) > 0 {
        return Ok(win - 1);
    }
    match grid.winning_cells(me ^ 1) {
        (Some(_), Some(_)) => return Ok(2 - win),
        // A forced reply costs no depth.
        (Some(block), None) => return score_of_move(grid, block, depth, (alpha, beta), meter),
        _ => {}
    }
    if grid.forks(me).next().is_some() {
        return Ok(win - 3);
    }
    if depth == 0 || grid.free_count == 0 {
        return Ok(static_score(grid));
    }

    meter.charge(grid.cost())?;
    let cells = grid.answers_to_forks().unwrap_or_else(|| grid.free_cells().collect());
    let mut moves: Vec<(Reverse<i32>, usize)> = Vec::with_capacity(WIDTH + 1);
    for entry in cells.into_iter().map(|cell| (Reverse(urgency(grid, cell)), cell)) {
        if moves.get(WIDTH - 1).is_none_or(|last| entry < *last) {
            moves.insert(moves.partition_point(|other| *other < entry), entry);
            moves.truncate(WIDTH);
        }
    }
    let mut best = 4 - win;
    for (_, cell) in moves {
        best = best.max(score_of_move(grid, cell, depth - 1, (alpha, beta), meter)?);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    Ok(best)
}
