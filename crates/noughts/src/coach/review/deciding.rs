//! The move that decided a game.

use super::{LEAST_COST, ReviewedMove, cost};
use crate::Mark;

/// In thousandths: the chances of a side that is still in the game, behind, and beaten.
const HELD: u16 = 400;
const SLIM: u16 = 300;
const LOST: u16 = 200;
/// In a game that nobody has lost, a smaller mistake decided nothing.
const LARGE_COST: u16 = 200;

pub(super) fn find(verdicts: &[ReviewedMove]) -> Option<usize> {
    let end = verdicts.last()?.chances[1];
    let cost = |ply: usize| cost(verdicts[ply].mark, verdicts[ply].chances);
    let mistakes = (0..verdicts.len())
        .filter(|&ply| verdicts[ply].suggestion.is_some() && cost(ply) >= LEAST_COST);
    let Some(loser) = Mark::BOTH.into_iter().find(|&mark| end.thousandths(mark) < LOST) else {
        return mistakes.filter(|&ply| cost(ply) >= LARGE_COST).max_by_key(|&ply| cost(ply));
    };
    let before = |ply: usize| verdicts[ply].chances[0].thousandths(loser);
    let last_held = (0..verdicts.len()).rposition(|ply| before(ply) >= HELD).unwrap_or(0);
    // A mistake weighs by its size, and by the part of the remaining chance that it took, unless that was slim.
    let weight = |&ply: &usize| u32::from(cost(ply)).pow(2) / u32::from(before(ply).max(SLIM));
    // Were the slide too gentle to have a mistake, the last one before it is the nearest thing.
    let (earlier, later): (Vec<usize>, _) =
        mistakes.filter(|&ply| verdicts[ply].mark == loser).partition(|&ply| ply < last_held);
    later.into_iter().max_by_key(weight).or(earlier.last().copied())
}
