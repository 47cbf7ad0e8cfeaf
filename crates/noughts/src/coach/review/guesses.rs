//! The engines' part of a review. A position is worth the better of two things: what came of the move
//! that was played, which the rest of the game shows, and the best other move. So a side is blamed
//! only where another move is known, however late its trouble comes to light.

use super::{LEAST_COST, Turn, cost};
use crate::engine::{Chance, Guesser};
use crate::limits::Meter;
use crate::solve::Solver;
use crate::{Cell, Value};

/// The mistakes that each round looks at again. One that goes away makes room for another.
const WORST: usize = 3;
const MOST_LOOKS: usize = 8;
/// After so many moves that looked good and were proved to lose, the rest are taken to lose too.
const MOST_REFUTED: usize = 6;

/// The best move but the one that was played.
#[derive(Default)]
pub(super) struct Rival {
    pub cell: Option<Cell>,
    /// For the mover.
    chance: f32,
    work: Option<u64>,
    refuted: Vec<Cell>,
}

/// The chance of each position.
pub(super) fn chances(turns: &[Turn]) -> Vec<Chance> {
    let mut chances: Vec<Chance> = Vec::new();
    for turn in turns.iter().rev() {
        let mover = turn.position.turn();
        let of_played =
            chances.last().map_or(0.0, |next| f32::from(next.thousandths(mover)) / 1000.0);
        let guess = Chance::guessed(mover, turn.rival.chance.max(of_played));
        chances.push(turn.proof.value.map_or(guess, Chance::proved));
    }
    chances.reverse();
    // No move is better than a proved draw, whatever is guessed of it.
    for (ply, turn) in turns.iter().enumerate().take(turns.len() - 1) {
        if turn.proof.value == Some(Value::Draw)
            && chances[ply + 1].thousandths(turn.position.turn()) > 500
        {
            chances[ply + 1] = chances[ply];
        }
    }
    chances
}

fn wants(turn: &Turn, work: u64) -> bool {
    turn.proof.value.is_none() && turn.rival.work < Some(work)
}

/// From the end back, so that the engine's table brings it what is to come.
pub(super) fn look_at_all(turns: &mut [Turn], work: u64, guesser: &mut Guesser, meter: &mut Meter) {
    for turn in turns.iter_mut().rev().filter(|turn| wants(turn, work)) {
        look(turn, work, guesser, meter);
    }
}

/// A move often seems better only because its refutation is too deep for a glance.
pub(super) fn look_at_worst(
    turns: &mut [Turn],
    work: u64,
    guesser: &mut Guesser,
    meter: &mut Meter,
) {
    for _ in 0..MOST_LOOKS {
        let chances = chances(turns);
        let cost = |ply: usize| cost(turns[ply].position.turn(), [chances[ply], chances[ply + 1]]);
        let mut mistakes = Vec::from_iter(
            (0..turns.len() - 1)
                .map(|ply| (cost(ply), ply))
                .filter(|mistake| mistake.0 >= LEAST_COST),
        );
        mistakes.sort_by_key(|&(cost, _)| cost);
        let mut worst = mistakes.into_iter().rev().take(WORST).map(|(_, ply)| ply);
        let Some(turn) = worst.find(|&ply| wants(&turns[ply], work)).map(|ply| &mut turns[ply])
        else {
            return;
        };
        look(turn, work, guesser, meter);
        if let Some(cell) =
            turn.rival.cell.filter(|&cell| is_proved_to_lose(turn, cell, work / 2, meter))
        {
            turn.rival.refuted.push(cell);
            (turn.rival.cell, turn.rival.chance) = (None, 0.0);
            look(turn, work / 4, guesser, meter);
        }
    }
}

fn look(turn: &mut Turn, work: u64, guesser: &mut Guesser, meter: &mut Meter) {
    let rival = &mut turn.rival;
    // A look that is cut short would be worse than the last one.
    let is_first = rival.cell.is_none();
    let shunned = Vec::from_iter(rival.refuted.iter().copied().chain(turn.played));
    rival.work = Some(work);
    if rival.refuted.len() < MOST_REFUTED && (is_first || meter.remaining() >= work / 2) {
        let guess = meter.allowing(work, |meter| guesser.guess(&turn.position, &shunned, meter));
        if let Some(guess) = guess.filter(|_| is_first || meter.remaining() > 0) {
            (rival.cell, rival.chance) = (Some(guess.moves[0]), guess.chance);
        }
    }
}

fn is_proved_to_lose(turn: &Turn, cell: Cell, work: u64, meter: &mut Meter) -> bool {
    let (next, other) = (turn.position.child(cell), turn.position.turn().other());
    let mut solver = Solver::new(&next, meter.memory());
    meter.allowing(work, |meter| solver.quick_win(&next, other, meter)).is_some()
}
