//! Of all that is true of a move, the one or two claims that are worth making.

mod fault;
mod hint;
mod judgement;
mod merit;

pub use super::claim::{Blow, Claim, Danger, Ending, Neglect, Remark, Whereabouts};
pub use fault::wrong_try;
pub use hint::{Hint, hint};
pub use judgement::{Comment, comment};
pub use merit::{good_move, step};

use crate::{Cell, Mark, Position};

/// The plies that are shown of a forced win.
pub const LONGEST_WIN: usize = 21;

/// A side's expected share of the point, from X's.
pub fn percent(for_x: f64, mark: Mark) -> u8 {
    let for_x = (for_x * 100.0 + 0.5) as u8;
    if mark == Mark::X { for_x } else { 100 - for_x }
}

/// It keeps the first two claims that there are.
fn remark<const N: usize>(position: &Position, cell: Cell, claims: [Option<Claim>; N]) -> Remark {
    Remark { mover: position.turn(), cell, claims: claims.into_iter().flatten().take(2).collect() }
}
