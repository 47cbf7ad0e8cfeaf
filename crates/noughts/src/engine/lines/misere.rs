//! Alpha-beta for misère, where a side loses by running out of safe cells.

use super::Ranking;
use super::glance::{self, burden};
use super::tuning::{MISERE_LEAD, MISERE_ROOT_WIDTH, MISERE_WIDTH, SAFETY_HALVED_AT};
use crate::boards::grid::Grid;
use crate::limits::{Meter, Stopped};
use crate::{Cell, Position};

const SAFE_CELL: i32 = 1_024;
/// Above any estimate, and more with more cells free, so that sooner is better.
const WIN: i32 = 1_000_000;

pub(super) struct Lookahead {
    grid: Grid,
    moves: Vec<usize>,
    /// The replies to search next. Both sides make as many moves, or the one that had moved last
    /// would look worse.
    depth: usize,
    score: i32,
}

impl Lookahead {
    pub fn new(position: &Position, moves: &[Cell]) -> Lookahead {
        let grid = glance::grid(position);
        let mut moves = Vec::from_iter(moves.iter().map(|&cell| position.rules().index(cell)));
        moves.sort_by_cached_key(|&cell| (!is_safe(&grid, cell), burden(&grid, cell)));
        Lookahead { grid, moves, depth: 1, score: 0 }
    }
}

impl Ranking for Lookahead {
    fn deepen(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        while self.depth <= self.grid.free_count && self.score.abs() < WIN {
            let mut best = -2 * WIN;
            for place in 0..self.moves.len().min(MISERE_ROOT_WIDTH) {
                let (grid, cell) = (&mut self.grid, self.moves[place]);
                let score = match is_safe(grid, cell) {
                    true => score_of_move(grid, cell, self.depth, (best, 2 * WIN), meter)?,
                    false => loss(grid),
                };
                if score > best {
                    (best, self.score) = (score, score);
                    self.moves[..=place].rotate_right(1);
                }
            }
            self.depth += 2;
        }
        Ok(())
    }

    fn moves(&self) -> Vec<Cell> {
        self.moves.iter().map(|&index| self.grid.cell(index)).collect()
    }

    fn lead(&self) -> f32 {
        self.score as f32 / (MISERE_LEAD * SAFE_CELL as f32)
    }

    fn drop_first(&mut self) {
        self.moves.remove(0);
        (self.depth, self.score) = (1, 0);
    }
}

fn is_safe(grid: &Grid, cell: usize) -> bool {
    grid.worth(grid.side, cell).lines_needing(1) == 0
}

fn loss(grid: &Grid) -> i32 {
    -WIN - grid.free_count as i32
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
    let is_safe = |&cell: &usize| is_safe(grid, cell);
    match grid.free_cells().find(is_safe) {
        None if grid.free_count == 0 => return Ok(0),
        None => return Ok(loss(grid)),
        Some(_) if depth == 0 => return Ok(safety(grid, grid.side) - safety(grid, grid.side ^ 1)),
        Some(_) => {}
    }
    let mut lightest = [(i32::MAX, 0); MISERE_WIDTH];
    for entry in grid.free_cells().filter(is_safe).map(|cell| (burden(grid, cell), cell)) {
        if let Some(place) = lightest.iter().position(|other| entry < *other) {
            lightest[place..].rotate_right(1);
            lightest[place] = entry;
        }
    }
    for (_, cell) in lightest.into_iter().take_while(|&(burden, _)| burden < i32::MAX) {
        alpha = alpha.max(score_of_move(grid, cell, depth - 1, (alpha, beta), meter)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

/// The free cells, each counted by how far it is from completing one of the side's lines.
fn safety(grid: &Grid, side: usize) -> i32 {
    grid.free_cells()
        .map(|cell| {
            SAFE_CELL * SAFETY_HALVED_AT / (SAFETY_HALVED_AT + grid.worth(side, cell).weight())
        })
        .sum()
}
