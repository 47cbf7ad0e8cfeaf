//! What is good about a move.

use super::{Blow, Claim, Danger, Remark, remark};
use crate::coach::blows::{blow, gifts, safe_moves};
use crate::coach::dangers::{dangers, guarded};
use crate::coach::mirror::{mirror_move, opposite};
use crate::coach::reason::rest_of_lines;
use crate::coach::variant_reasons::winning_moves;
use crate::coach::{ReasonKind, reasons};
use crate::rules::Variant;
use crate::{Cell, Position, SmallBoard};

/// What a sound move does, if anything that has a name.
pub fn good_move(position: &Position, cell: Cell) -> Remark {
    remark(position, cell, [merit(position, cell, false)])
}

/// One move of a line of play.
pub fn step(position: &Position, cell: Cell) -> Remark {
    let deed = makes_line(position, cell).or_else(|| merit(position, cell, false));
    match no_way_out(position) {
        None => remark(position, cell, [Some(Claim::IsPlayed), deed]),
        why => remark(position, cell, [why, makes_line(position, cell), Some(Claim::IsPlayed)]),
    }
}

pub(super) fn makes_line(position: &Position, cell: Cell) -> Option<Claim> {
    let marks = rest_of_lines(position, position.turn(), cell);
    (position.rules().variant().line_loses() && !marks.is_empty())
        .then_some(Claim::MakesLine { marks })
}

/// Where a line wins on one board, the two threats speak for themselves.
pub(super) fn no_way_out(position: &Position) -> Option<Claim> {
    let variant = position.rules().variant();
    if variant == Variant::Plain || !safe_moves(position).is_empty() {
        return None;
    }
    let cells_of = |cell| match variant.line_loses() {
        true => rest_of_lines(position, position.turn(), cell),
        false => winning_moves(&position.child(cell)),
    };
    Some(Claim::NoWayOut { cells: position.legal_moves().flat_map(cells_of).collect() })
}

/// A blow that wins comes first, then a defence, and then lesser gains.
pub(super) fn merit(position: &Position, cell: Cell, is_winning: bool) -> Option<Claim> {
    match (blow(position, cell, is_winning), guarded(position, cell)) {
        (Some(Blow::OpensRows { is_double: false, .. }), Some(danger)) => {
            Some(Claim::Guards(danger))
        }
        (Some(blow), _) => Some(Claim::Strikes(blow)),
        (None, Some(danger)) => Some(Claim::Guards(danger)),
        (None, None) => match position.rules().variant() {
            _ if position.child(cell).is_over() => None,
            Variant::Plain | Variant::Vanishing => threat(position, cell),
            Variant::Misere => in_misere(position, cell),
            Variant::Ultimate { .. } => in_ultimate(position, cell),
        },
    }
}

fn threat(position: &Position, cell: Cell) -> Option<Claim> {
    let all = reasons(position, cell);
    let of_kind = |kind| all.iter().find(|reason| reason.kind() == kind);
    let block = of_kind(ReasonKind::Forces)?.cells()[0];
    Some(match dangers(position).pop() {
        Some(Danger::Fork { at }) if of_kind(ReasonKind::StopsFork).is_some() => {
            Claim::Deflects { block, forks: at }
        }
        _ => Claim::Forces { block },
    })
}

fn in_misere(position: &Position, cell: Cell) -> Option<Claim> {
    let next = position.child(cell);
    let safe = safe_moves(&next);
    match opposite(position, cell) {
        _ if mirror_move(position) != Some(cell) => {
            (safe.len() < next.empty_count()).then_some(Claim::Leaves { safe })
        }
        centre if centre == cell => Some(Claim::TakesCentre),
        opposite => Some(Claim::Mirrors { opposite }),
    }
}

fn in_ultimate(position: &Position, cell: Cell) -> Option<Claim> {
    let (at, gifts) = (new_board_threats(position, cell), gifts(position));
    // With a free move there are too many gifts to be worth showing.
    if position.sent_to().is_some() && !gifts.is_empty() && !gifts.contains(&cell) {
        return Some(Claim::GivesNothing { gifts });
    }
    (!at.is_empty()).then_some(Claim::ThreatensBoard { at })
}

/// In Ultimate, the cells in which this move gets ready to win its small board.
pub(super) fn new_board_threats(position: &Position, cell: Cell) -> Vec<Cell> {
    let (mover, next) = (position.turn(), position.child(cell));
    let is_new = |&at: &Cell| {
        next.get(at).is_none()
            && next.completes_line(mover, at)
            && !position.completes_line(mover, at)
    };
    let cells = SmallBoard::containing(cell).cells();
    cells.filter(is_new).filter(|_| !position.completes_line(mover, cell)).collect()
}
