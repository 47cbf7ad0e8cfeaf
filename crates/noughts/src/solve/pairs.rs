//! The reason for a draw, where it is small enough to show.

use super::{periodic, proof};
use crate::rules::Variant;
use crate::{Cell, Position, Rules};

/// On larger boards, trying every reply to every first move would take a noticeable time.
const MOST_CELLS_FOR_AN_OPENING: usize = 100;

/// A way for O to block X for ever: answer each cell of a pair with the other.
pub struct Pairing {
    /// Where it starts: the empty board; or else X's first move in the centre and O's reply, if every
    /// first move has a reply that leaves a pairing.
    pub position: Position,
    /// No two share a cell, and every line that X could complete holds one.
    pub pairs: Vec<[Cell; 2]>,
}

/// It may miss one that exists.
pub fn pairing(rules: Rules) -> Option<Pairing> {
    let start = (rules.variant() == Variant::Plain).then(|| Position::new(rules))?;
    let paired = |position: Position| Some(Pairing { pairs: proof::pairs(&position)?, position });
    let repeating = || {
        let partner = periodic::partners(rules)?;
        let pairs = rules
            .cells()
            .filter_map(|cell| Some([cell, partner(cell).filter(|&other| other > cell)?]));
        Some(Pairing { position: start.clone(), pairs: pairs.collect() })
    };
    let after = |first: Cell| {
        let next = start.child(first);
        next.legal_moves().find_map(|reply| paired(next.child(reply)))
    };
    let after_an_opening = || {
        let centre = Cell::at(rules.width() / 2, rules.height() / 2);
        let example = (rules.area() <= MOST_CELLS_FOR_AN_OPENING).then(|| after(centre))??;
        let first_twin = start.first_twin();
        rules
            .cells()
            .all(|cell| first_twin(cell) != cell || after(cell).is_some())
            .then_some(example)
    };
    paired(start.clone()).or_else(repeating).or_else(after_an_opening)
}
