//! A nudge, and then the move.

use super::fault::leads_to;
use super::merit::{merit, no_way_out};
use super::{Blow, Claim, Danger, LONGEST_WIN, Remark, Whereabouts, remark};
use crate::coach::adviser::{Advice, best_play};
use crate::coach::blows::{gifts, safe_moves};
use crate::rules::Variant;
use crate::{Cell, Limits, Position, Value};

/// The plies that are shown after a move that has no reason with a name.
const FORESIGHT: usize = 3;
const LINE_WORK: u64 = 40_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub nudge: Remark,
    /// `None` if no move puts off the end.
    pub advice: Option<Remark>,
}

pub fn hint(position: &Position, advice: &Advice, limits: Limits) -> Hint {
    let cell = advice.cell;
    if let Some(why) = no_way_out(position) {
        return Hint { nudge: remark(position, cell, [Some(why)]), advice: None };
    }
    let is_winning = advice.value == Some(Value::Win(position.turn()));
    let merit = merit(position, cell, is_winning);
    let nudge = remark(position, cell, nudge(position, cell, merit.clone(), is_winning));
    let reason = match merit {
        Some(Claim::Strikes(Blow::Wins { .. })) => {
            return Hint { nudge, advice: Some(remark(position, cell, [merit])) };
        }
        None | Some(Claim::Leaves { .. }) if !advice.traps.is_empty() => {
            Some(Claim::Tempts { replies: advice.traps.clone() })
        }
        // The other moves give away more than a small board.
        Some(Claim::GivesNothing { .. }) if advice.others_lose => None,
        None => later(position, advice, limits),
        merit => merit,
    };
    Hint { nudge, advice: Some(remark(position, cell, [Some(outlook(position, advice)), reason])) }
}

fn outlook(position: &Position, advice: &Advice) -> Claim {
    match (advice.value.map(|value| value.for_mark(position.turn())), advice.plies) {
        (Some(1), plies) => Claim::Wins { moves: plies.map(|plies| plies.div_ceil(2)) },
        (Some(-1), Some(_)) => Claim::HoldsOut,
        (Some(-1), None) => Claim::SeemsToHoldOut,
        _ if advice.others_lose => Claim::OthersLose,
        (Some(_), _) => Claim::Draws,
        (None, _) => {
            Claim::SeemsBest { chance: ((advice.chance * 100.0 + 0.5) as u8).clamp(1, 99) }
        }
    }
}

/// For a move whose point comes later: how the game ends on a small board, or how it goes on on a large one.
fn later(position: &Position, advice: &Advice, limits: Limits) -> Option<Claim> {
    let (next, limits) = (position.child(advice.cell), limits.work(LINE_WORK));
    if position.rules().area() > 9 {
        let play = best_play(&next, FORESIGHT, limits);
        return (!play.is_empty()).then_some(Claim::SeemsToGoOn { play });
    }
    advice.value.filter(|&value| value == Value::Win(position.turn()))?;
    leads_to(position, advice.cell, &best_play(&next, LONGEST_WIN, limits), next.turn())
}

/// What to look for, or else what to keep clear of and where to look.
fn nudge(
    position: &Position,
    cell: Cell,
    merit: Option<Claim>,
    is_winning: bool,
) -> [Option<Claim>; 2] {
    let lies = Some(Claim::Lies(whereabouts(position, cell)));
    match merit {
        Some(Claim::Strikes(blow @ Blow::Attacks)) => [Some(Claim::CanStrike(blow)), lies],
        Some(Claim::Strikes(blow)) => [Some(Claim::CanStrike(blow)), None],
        Some(Claim::Guards(danger)) => [Some(Claim::Faces(danger)), None],
        Some(Claim::Deflects { forks: at, .. }) => [Some(Claim::Faces(Danger::Fork { at })), None],
        Some(Claim::Forces { .. }) if is_winning => [Some(Claim::CanForceWin), lies],
        Some(Claim::Mirrors { .. }) => [Some(Claim::CanMirror), None],
        _ => [warning(position, cell), lies],
    }
}

fn warning(position: &Position, advised: Cell) -> Option<Claim> {
    let variant = position.rules().variant();
    if matches!(variant, Variant::Plain | Variant::Vanishing) {
        return None;
    }
    let safe = safe_moves(position);
    let cells = Vec::from_iter(position.legal_moves().filter(|cell| !safe.contains(cell)));
    if !cells.is_empty() {
        return Some(Claim::Unsafe { cells });
    }
    let cells = position.sent_to().map(|_| gifts(position))?;
    (!cells.is_empty() && !cells.contains(&advised)).then_some(Claim::Gifts { cells })
}

fn whereabouts(position: &Position, cell: Cell) -> Whereabouts {
    let rules = position.rules();
    if rules.variant().has_small_boards() {
        return position.sent_to().map_or(Whereabouts::Board, |_| Whereabouts::RowOfBoard);
    }
    let marks = rules.cells().filter_map(|at| Some((at, position.get(at)?)));
    let nearest = marks.min_by_key(|&(at, mark)| (at.distance(cell), mark != position.turn()));
    match nearest.filter(|(at, _)| at.distance(cell) <= 2 && rules.width() > 5) {
        Some((at, mark)) => Whereabouts::Near { mark, at },
        None => Whereabouts::Row,
    }
}
