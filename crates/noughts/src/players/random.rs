//! The simplest player: every legal move is as good as any other.

use crate::{Cell, Position};

pub(super) fn best_moves(position: &Position) -> Vec<Cell> {
    position.legal_moves().collect()
}
