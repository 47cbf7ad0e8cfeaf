//! The values of `vanishing`, where a board can come again, and so no search forwards would end.
//!
//! They are worked out backwards, with no limit on moves. A side that faces a line has lost. A side wins
//! if it can move to a lost position, and loses if every move leads to a won one. Each round settles the
//! positions that are one move further from the end, and those that no round settles are drawn.
//!
//! **The limit on moves.** The loser can hold out for just that long. So a win stands if it ends within the
//! limit, and otherwise the game is drawn.

use super::query::{Prover, Query, Reply};
use crate::limits::{Meter, Stopped};
use crate::rules::vanishing::Trail;
use crate::{Cell, Mark, Position, SearchError};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

const NEVER: u8 = u8::MAX;
const UNSEEN: u8 = NEVER - 1;

/// For each trail, the plies to the end with best play. The side to move wins if that is odd.
static DISTANCES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut distances = vec![UNSEEN; Trail::COUNT];
    // Each unfinished trail, with the places of its children in one list.
    let (mut open, mut children) = (Vec::new(), Vec::with_capacity(1 << 18));
    let mut unvisited = vec![Trail::default()];
    while let Some(trail) = unvisited.pop() {
        let first = children.len();
        children.extend(trail.children());
        open.push((trail, first as u32..children.len() as u32));
        for &child in &children[first..] {
            if distances[child.index()] == UNSEEN {
                distances[child.index()] = if child.has_line() { 0 } else { NEVER };
                unvisited.extend((distances[child.index()] == NEVER).then_some(child));
            }
        }
    }
    for plies in 1.. {
        let before = open.len();
        open.retain(|(trail, places)| {
            let children = &children[places.start as usize..places.end as usize];
            let mut after = children.iter().map(|child| distances[child.index()]);
            let is_settled = match plies % 2 {
                1 => after.any(|distance| distance == plies - 1),
                _ => after.all(|distance| distance < plies && distance % 2 == 1),
            };
            distances[trail.index()] = if is_settled { plies } else { NEVER };
            !is_settled
        });
        if open.len() == before {
            break;
        }
    }
    distances
});

/// Who wins with best play, if anyone does, and in how many plies.
pub(crate) fn win_in(position: &Position) -> Option<(Mark, usize)> {
    let plies = usize::from(DISTANCES[position.trail.index()]);
    let winner = if plies % 2 == 1 { position.turn() } else { position.turn().other() };
    (plies <= position.moves_left()).then_some((winner, plies))
}

/// What a move is worth to its side, as [`MoveValue::score`](crate::MoveValue::score) has it.
pub(crate) fn score_of_move(position: &Position, cell: Cell) -> i32 {
    win_in(&position.child(cell)).map_or(0, |(winner, plies)| {
        (position.moves_left() - plies) as i32 * if winner == position.turn() { 1 } else { -1 }
    })
}

pub(super) struct Backwards;

impl Prover for Backwards {
    fn ask(
        &mut self,
        position: &Position,
        query: Query,
        meter: &mut Meter,
    ) -> Result<Reply, Stopped> {
        meter.charge(1)?;
        let attacker_wins = win_in(position).is_some_and(|(winner, plies)| {
            winner == query.attacker && query.within.is_none_or(|most| plies <= most)
        });
        let gets_its_way = attacker_wins == (position.turn() == query.attacker);
        let best = position.legal_moves().min_by_key(|&cell| -score_of_move(position, cell));
        Ok(Reply { attacker_wins, by: best.filter(|_| gets_its_way) })
    }
}

/// The sequences of so many moves, which soon outgrow 64 bits.
pub(super) fn count_sequences(start: &Position, plies: usize) -> Result<u64, SearchError> {
    let mut layer = FxHashMap::from_iter([(start.trail, 1u128)]);
    let mut total = 1;
    for limit in 0..plies {
        let mut next = FxHashMap::default();
        for (trail, ways) in layer {
            trail.children().for_each(|child| *next.entry(child).or_default() += ways);
        }
        total =
            u64::try_from(next.values().sum::<u128>()).or(Err(SearchError::TooDeep { limit }))?;
        layer = next;
    }
    Ok(total)
}
