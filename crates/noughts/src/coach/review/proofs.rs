//! The solver's part of a review.

use super::Turn;
use crate::coach::adviser::Adviser;
use crate::limits::Meter;
use crate::solve::{Solver, analyse_within};
use crate::{Cell, Value};
use std::cmp::Reverse;

/// Positions get harder towards the start, so a round turns back after this many failures running.
const PATIENCE: usize = 3;
const LEAST_FOR_BETTER_MOVES: u64 = 50_000;

#[derive(Default)]
pub(super) struct Proof {
    pub value: Option<Value>,
    /// A move that keeps the value.
    pub best: Option<Cell>,
    /// If the move that was played is proved to worsen the value, those that keep it.
    pub better: Vec<Cell>,
    /// In a lost position, a move that holds out longer than the one that was played.
    pub tougher: Option<Cell>,
    /// There is no more to learn of the move that was played.
    is_settled: bool,
}

pub(super) fn prove_backwards(turns: &mut [Turn], share: u64, meter: &mut Meter) {
    let (mut failures, mut later) = (0, None);
    for Turn { position, played, proof, .. } in turns.iter_mut().rev() {
        if later == Some(Value::Win(position.turn())) {
            (proof.value, proof.best) = (later, *played);
        } else if proof.value.is_none() && failures < PATIENCE {
            let mut solver = Solver::new(position, meter.memory());
            if let Ok((value, best)) = meter.allowing(share, |meter| solver.value(position, meter))
            {
                (proof.value, proof.best) = (Some(value), best);
            }
        }
        (failures, later) = (if proof.value.is_some() { 0 } else { failures + 1 }, proof.value);
    }
    // The best move keeps the value, as does any move of a lost position.
    for ply in 1..turns.len() {
        let Turn { position, played, proof, .. } = &turns[ply - 1];
        if proof.best == *played || proof.value == Some(Value::Win(position.turn().other())) {
            turns[ply].proof.value = turns[ply].proof.value.or(turns[ply - 1].proof.value);
        }
    }
}

/// Says whether every move is settled.
pub(super) fn find_better_moves(turns: &mut [Turn], share: u64, meter: &mut Meter) -> bool {
    let mut failures = 0;
    for ply in (0..turns.len() - 1).rev() {
        let (after, turn) = (turns[ply + 1].proof.value, &mut turns[ply]);
        let loss = Some(Value::Win(turn.position.turn().other()));
        match (turn.proof.value, after) {
            _ if turn.proof.is_settled => {}
            (Some(before), Some(after)) if before != after => {
                find_keeping_moves(turn, share, meter)
            }
            (None, _) | (Some(_), Some(_)) if after == loss && failures < PATIENCE => {
                failures += usize::from(find_tougher_move(turn, 2 * share, meter).is_none());
            }
            (before, _) => {
                turn.proof.is_settled = before.is_some() && after.is_some() && after != loss
            }
        }
    }
    turns
        .iter()
        .all(|turn| turn.proof.value.is_some() && (turn.proof.is_settled || turn.played.is_none()))
}

fn find_keeping_moves(Turn { position, proof, .. }: &mut Turn, share: u64, meter: &mut Meter) {
    let analysis =
        meter.allowing(share.max(LEAST_FOR_BETTER_MOVES), |meter| analyse_within(position, meter));
    let mut keeping =
        Vec::from_iter(analysis.moves().iter().filter(|found| found.value() == proof.value));
    keeping.sort_by_key(|found| Reverse(found.score()));
    proof.better = keeping.iter().map(|found| found.cell()).collect();
    proof.better.extend(proof.best.filter(|_| keeping.is_empty()));
    proof.is_settled = true;
}

/// `None` if the work ran out.
fn find_tougher_move(
    Turn { position, played, proof, .. }: &mut Turn,
    work: u64,
    meter: &mut Meter,
) -> Option<()> {
    let (played, winner, mut adviser) =
        ((*played)?, position.turn().other(), Adviser::new(position, meter));
    let next = position.child(played);
    let plies = 1 + meter
        .allowing(work, |meter| adviser.solver.distance(&next, winner, &mut 0, meter))
        .ok()?;
    let best = adviser.best(position, work, meter)?;
    let outlasts = |meter: &mut Meter| {
        adviser.keeps(position, best.cell, (Value::Win(winner), Some(plies + 1)), meter)
    };
    let is_tougher = best.cell != played && meter.allowing(work, outlasts).ok()?;
    proof.tougher = is_tougher.then_some(best.cell);
    proof.is_settled = best.plies.is_some() && proof.value.is_some();
    Some(())
}
