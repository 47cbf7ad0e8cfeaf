//! In misère a side that keeps mirroring never makes a line first.

use crate::{Cell, Mark, Position};

pub(super) fn opposite(position: &Position, cell: Cell) -> Cell {
    let rules = position.rules();
    rules.cell(rules.area() - 1 - rules.index(cell))
}

/// The move that starts or keeps that up: O mirrors where the board has no centre, and X where it has.
pub(super) fn mirror_move(position: &Position) -> Option<Cell> {
    let (rules, mover) = (position.rules(), position.turn());
    if !rules.variant().line_loses() || (rules.area() % 2 == 1) != (mover == Mark::X) {
        return None;
    }
    let is_out_of_step = |&cell: &Cell| match opposite(position, cell) {
        centre if centre == cell => position.get(cell) != Some(Mark::X),
        other => position.get(cell) != position.get(other).map(Mark::other),
    };
    let odd_ones = Vec::from_iter(rules.cells().filter(is_out_of_step));
    odd_ones.iter().copied().find(|&cell| odd_ones.len() <= 2 && position.is_legal(cell))
}
