//! What the side to move has to guard against.

use super::claim::Danger;
use super::open_rows::open_rows;
use super::reason::{ReasonKind, rest_of_lines};
use super::reasons;
use super::vanishing_reasons::first_outlasting;
use super::variant_reasons::winning_moves;
use crate::boards::grid::Grid;
use crate::rules::Variant;
use crate::{Cell, Position};

/// Only those of the most urgent kind.
pub(super) fn dangers(position: &Position) -> Vec<Danger> {
    let other = position.turn().other();
    let threats = || {
        let cells = position.legal_moves().filter(|&at| position.completes_line(other, at));
        cells.map(|at| (rest_of_lines(position, other, at), at))
    };
    match position.rules().variant() {
        Variant::Misere => Vec::new(),
        Variant::Ultimate { .. } => {
            threats().map(|(marks, at)| Danger::BoardThreat { marks, at }).collect()
        }
        _ if threats().next().is_some() && position.moves_left() > 1 => {
            threats().map(|(marks, at)| Danger::Threat { marks, at }).collect()
        }
        Variant::Plain => forks(position),
        Variant::Vanishing => {
            let mut moves = position.legal_moves();
            let block = moves.find_map(|cell| first_outlasting(&position.child(cell)).pop());
            Vec::from_iter(block.map(|block| Danger::VanishingBlock { block }))
        }
    }
}

fn forks(position: &Position) -> Vec<Danger> {
    let (other, grid) = (position.turn().other(), Grid::new(position));
    let rows = open_rows(position, other);
    let at = Vec::from_iter(grid.forks(other as usize).map(|fork| grid.cell(fork[0])));
    if rows.is_empty() && !at.is_empty() {
        return vec![Danger::Fork { at }];
    }
    rows.into_iter().map(|row| Danger::OpenRow { marks: row.marks, blocks: row.blocks }).collect()
}

pub(super) fn guards(position: &Position, cell: Cell, danger: &Danger) -> bool {
    match danger {
        Danger::Threat { at, .. } | Danger::BoardThreat { at, .. } => *at == cell,
        Danger::OpenRow { blocks, .. } => blocks.contains(&cell),
        Danger::Fork { .. } => {
            let kinds = Vec::from_iter(reasons(position, cell).iter().map(|reason| reason.kind()));
            kinds.contains(&ReasonKind::StopsFork) && !kinds.contains(&ReasonKind::Forces)
        }
        Danger::VanishingBlock { .. } => {
            let next = position.child(cell);
            winning_moves(&next).is_empty() && first_outlasting(&next).is_empty()
        }
    }
}

/// The danger that this move meets, if any.
pub(super) fn guarded(position: &Position, cell: Cell) -> Option<Danger> {
    dangers(position).into_iter().find(|danger| guards(position, cell, danger))
}
