//! The strongest thing that a move achieves.

use super::claim::Blow;
use super::line_reasons::binds;
use super::open_rows::{is_in_line, open_rows};
use super::reason::ReasonKind::{self, *};
use super::reason::rest_of_lines;
use super::reasons;
use super::variant_reasons::winning_moves;
use crate::boards::grid::Grid;
use crate::limits::Meter;
use crate::rules::Variant;
use crate::solve::threats::{Attack, Reach};
use crate::{Cell, Limits, Position};

const ATTACK_WORK: u64 = 40_000;

/// Some are looked for only in a move that is known to win.
pub(super) fn blow(position: &Position, cell: Cell, is_winning: bool) -> Option<Blow> {
    let (mover, next) = (position.turn(), position.child(cell));
    if next.is_over() {
        let marks = rest_of_lines(position, mover, cell);
        return (next.winner() == Some(mover)).then_some(Blow::Wins { marks });
    }
    let all = reasons(position, cell);
    let cells_of = |kind: ReasonKind| {
        all.iter().find(|reason| reason.kind() == kind).map(|reason| reason.cells().to_vec())
    };
    let replies = Vec::from_iter(next.legal_moves());
    match position.rules().variant() {
        _ if cells_of(AllowsWin).is_some() => None,
        Variant::Plain => match (cells_of(Fork), cells_of(SetsTrap)) {
            (Some(threats), _) => Some(fork(position, cell, threats)),
            (_, Some(trap)) => Some(Blow::SetsTrap { block: trap[0], fork: trap[1] }),
            _ => before_a_fork(&next, cell, is_winning),
        },
        Variant::Misere => {
            let (safe, marks_left) = (safe_moves(&next), replies.len().div_ceil(2));
            match safe.len() {
                0 => Some(Blow::LeavesNoSafeCell { replies }),
                count => (is_winning && count < marks_left)
                    .then_some(Blow::Outnumbers { safe, marks_left }),
            }
        }
        Variant::Vanishing => cells_of(OutlastsBlock).map(|at| Blow::Outlasts { block: at[0] }),
        Variant::Ultimate { .. } => match cells_of(WinsBoard) {
            _ if safe_moves(&next).is_empty() => Some(Blow::LeavesNoSafeCell { replies }),
            Some(marks) => Some(Blow::WinsBoard { marks }),
            None => (gifts(&next) == replies).then_some(Blow::LeavesOnlyGifts { replies }),
        },
    }
}

fn fork(position: &Position, cell: Cell, threats: Vec<Cell>) -> Blow {
    let length = position.rules().line_length();
    let is_one_row = matches!(threats[..], [first, last]
        if length > 3 && is_in_line([first, last], cell) && first.distance(last) == length);
    Blow::Forks { threats, is_one_row }
}

/// Of the move in `cell`, which led to `next`.
fn before_a_fork(next: &Position, cell: Cell, is_winning: bool) -> Option<Blow> {
    let mover = next.turn().other();
    let mut rows = open_rows(next, mover);
    rows.retain(|row| row.marks.contains(&cell));
    let is_double = rows.iter().any(|row| row.span != rows[0].span);
    let marks = Vec::from_iter(rows.into_iter().flat_map(|row| row.marks).filter(|&at| at != cell));
    let attacks = || {
        let meter = &mut Meter::new(Limits::new(), ATTACK_WORK);
        matches!(Attack::new(Reach::Threats).forced_win(next, mover, meter), Ok(Some(_)))
    };
    if is_double {
        Some(Blow::OpensRows { marks, is_double })
    } else if next.rules().line_length() == 3 && binds(&mut Grid::new(next)) {
        Some(Blow::Binds)
    } else if is_winning && attacks() {
        Some(Blow::Attacks)
    } else {
        (!marks.is_empty()).then_some(Blow::OpensRows { marks, is_double })
    }
}

/// The moves that neither lose nor let the opponent win at once.
pub(super) fn safe_moves(position: &Position) -> Vec<Cell> {
    let is_safe = |&cell: &Cell| {
        let next = position.child(cell);
        next.winner() != Some(position.turn().other()) && winning_moves(&next).is_empty()
    };
    position.legal_moves().filter(is_safe).collect()
}

/// In Ultimate, the moves that give the opponent a free move, or a small board to win at once.
pub(super) fn gifts(position: &Position) -> Vec<Cell> {
    let is_gift = |&cell: &Cell| {
        let next = position.child(cell);
        let takes_board = |reply| next.completes_line(next.turn(), reply);
        !next.is_over() && (next.sent_to().is_none() || next.legal_moves().any(takes_board))
    };
    position.legal_moves().filter(is_gift).collect()
}
