//! Reasons in misère and in Ultimate.

use super::reason::{ReasonKind::*, Reasons, rest_of_lines};
use crate::{Cell, Mark, Position};

pub(super) fn in_misere(position: &Position, cell: Cell, found: &mut Reasons) {
    let (mover, next) = (position.turn(), position.child(cell));
    found.add_if_any(CompletesLine, rest_of_lines(position, mover, cell));
    let squeezing = squeezing_moves(position);
    if squeezing.contains(&cell) {
        return found.add(LeavesNoSafeCell, next.legal_moves().collect());
    }
    let is_spoilt =
        |&other: &Cell| next.completes_line(mover, other) && !position.completes_line(mover, other);
    found.add_if_any(SpoilsCell, next.legal_moves().filter(is_spoilt).collect());
    found.add_if_any(AllowsNoSafeCell, squeezing_moves(&next));
    found.add_if_any(MissesNoSafeCell, squeezing);
}

/// The safe moves that leave the opponent cells to play, but no safe one.
fn squeezing_moves(position: &Position) -> Vec<Cell> {
    let is_safe = |mark: Mark, cell| !position.completes_line(mark, cell);
    let mover = position.turn();
    let refuges: Vec<Cell> =
        position.legal_moves().filter(|&cell| is_safe(mover.other(), cell)).take(2).collect();
    let squeezes =
        |&cell: &Cell| refuges.iter().all(|&refuge| refuge == cell) && is_safe(mover, cell);
    position.legal_moves().filter(|_| position.empty_count() > 1).filter(squeezes).collect()
}

pub(super) fn in_ultimate(position: &Position, cell: Cell, found: &mut Reasons) {
    let (mover, next) = (position.turn(), position.child(cell));
    let line = rest_of_lines(position, mover, cell);
    if next.winner() == Some(mover) {
        return found.add(Win, line);
    }
    found.add_if_any(WinsBoard, line);
    found.add_if_any(SavesBoard, rest_of_lines(position, mover.other(), cell));
    found.add_if_any(AllowsWin, winning_moves(&next));
    if next.sent_to().is_some() {
        found.add_if_any(
            GivesBoard,
            next.legal_moves().filter(|&reply| next.completes_line(mover.other(), reply)).collect(),
        );
    } else if !next.is_over() {
        found.add(GivesFreeMove, Vec::new());
    }
    found.add_if_any(MissesWin, winning_moves(position));
}

pub(super) fn winning_moves(position: &Position) -> Vec<Cell> {
    position
        .legal_moves()
        .filter(|&cell| position.child(cell).winner() == Some(position.turn()))
        .collect()
}
