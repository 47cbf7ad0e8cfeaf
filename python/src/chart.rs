//! Every position of a tiny game, worked out once by the library, so that a move is a lookup.

use crate::arrays::Observations;
use noughts::{Mark, Position, Rules, Status};
use noughts_arena::audit::Atlas;
use std::collections::HashMap;

const MOST_CELLS: usize = 9;

/// The index of a position. The empty board's is 0, so no move leads there.
pub type Place = u16;

pub struct Chart {
    pub positions: Vec<Position>,
    pub steps: Vec<Steps>,
    /// For X and for O.
    pub seen: [Observations; 2],
}

pub struct Steps {
    pub status: Status,
    /// Where each action leads, or 0 if it is illegal.
    pub by_action: [Place; MOST_CELLS],
    /// The same, without the illegal ones.
    pub legal: [Place; MOST_CELLS],
    pub legal_count: u8,
}

impl Chart {
    pub fn of(rules: Rules) -> Option<Chart> {
        let atlas = (rules.area() <= MOST_CELLS).then(|| Atlas::new(rules).ok())??;
        let positions = Vec::from_iter(atlas.positions().cloned());
        let places: HashMap<&Position, Place> =
            positions.iter().zip(0..Place::try_from(positions.len()).ok()?).collect();
        let steps_from = |position: &Position| {
            let (status, mut by_action, mut legal) =
                (position.status(), [0; MOST_CELLS], [0; MOST_CELLS]);
            let next = |cell| position.after(cell).map_or(0, |next| places[&next]);
            by_action.iter_mut().zip(rules.cells()).for_each(|(place, cell)| *place = next(cell));
            legal
                .iter_mut()
                .zip(position.legal_moves())
                .for_each(|(place, cell)| *place = next(cell));
            Steps { status, by_action, legal, legal_count: position.legal_moves().count() as u8 }
        };
        let seen_by = |side: Mark| {
            let mut seen = Observations::new(rules, positions.len());
            positions.iter().enumerate().for_each(|(row, position)| seen.set(row, position, side));
            seen
        };
        Some(Chart {
            steps: positions.iter().map(steps_from).collect(),
            seen: Mark::BOTH.map(seen_by),
            positions,
        })
    }
}
