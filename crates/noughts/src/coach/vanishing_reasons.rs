//! Reasons in `vanishing`. Only a side's two newest marks can be part of its next line, so it
//! never has two threats. It wins by one that is blocked only by a mark that must go.

use super::reason::{ReasonKind::*, Reasons, rest_of_lines};
use super::variant_reasons::winning_moves;
use crate::{Cell, Position};

pub(super) fn find_reasons(position: &Position, cell: Cell, found: &mut Reasons) {
    let (mover, next) = (position.turn(), position.child(cell));
    let wins = found.add_if_any(Win, rest_of_lines(position, mover, cell));
    found.add_if_any(Block, rest_of_lines(position, mover.other(), cell));
    if wins {
        return;
    }
    let (missed, allowed) = (winning_moves(position), winning_moves(&next));
    let outlasts = found.add_if_any(OutlastsBlock, Vec::from_iter(outlasted(position, cell)));
    if missed.is_empty() && allowed.is_empty() && next.moves_left() >= 2 {
        found.add_if_any(
            Forces,
            next.legal_moves().filter(|&free| next.completes_line(mover, free)).collect(),
        );
    }
    let lost_block = position.next_to_vanish(mover).filter(|old| allowed.contains(old));
    found.add_if_any(LosesBlock, Vec::from_iter(lost_block));
    found.add_if_any(AllowsWin, allowed);
    found.add_if_any(AllowsOutlasting, first_outlasting(&next));
    if !found.add_if_any(MissesWin, missed) && !outlasts {
        found.add_if_any(MissesOutlasting, first_outlasting(position));
    }
}

/// The opponent's mark that alone blocks the mover's line after this move, if it must go first.
fn outlasted(position: &Position, cell: Cell) -> Option<Cell> {
    let (mover, next) = (position.turn(), position.child(cell));
    let is_in_time = next.moves_left() >= 2 && winning_moves(&next).is_empty();
    next.next_to_vanish(mover.other())
        .filter(|&block| is_in_time && next.completes_line(mover, block))
}

/// With no win at hand, the first move that outlasts a block, and then that block.
pub(super) fn first_outlasting(position: &Position) -> Vec<Cell> {
    let with_block = |cell| Some(vec![cell, outlasted(position, cell)?]);
    let found = position.legal_moves().find_map(with_block);
    found.filter(|_| winning_moves(position).is_empty()).unwrap_or_default()
}
