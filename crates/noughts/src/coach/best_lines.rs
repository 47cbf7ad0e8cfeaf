//! A position's few best moves, each with the play that may follow it.

use super::adviser::Adviser;
use crate::engine::{Chance, Guesser};
use crate::limits::Meter;
use crate::{Analysis, Cell, Limits, MoveValue, Position, Value};
use std::cmp::Reverse;
use std::iter::repeat_n;

/// The plies that are shown of play that is not a proved win, and of play that is.
const LONGEST_GUESS: usize = 9;
const LONGEST_WIN: usize = 31;
/// So many more moves are looked at, to stand in for those that turn out to be no better than a draw.
const SPARE_LOOKS: usize = 3;

/// A move, and how play may go on from it.
#[derive(Clone, Debug, PartialEq)]
pub struct BestLine {
    /// The move is first. The rest are the engine's choice, even where the value is proved.
    pub moves: Vec<Cell>,
    /// After the move, if it is proved.
    pub value: Option<Value>,
    /// To the end of a win, if that is proved.
    pub plies: Option<usize>,
    /// X's share of the point.
    pub chance: f64,
}

/// At most `count`, the best first, and none that only mirrors another. Each gets about `work`, and what
/// is proved on the way is added to the analysis.
pub fn best_lines(
    position: &Position,
    analysis: &mut Analysis,
    count: usize,
    work: u64,
    limits: Limits,
) -> Vec<BestLine> {
    let meter = &mut Meter::new(limits, u64::MAX);
    let adviser = &mut Adviser::new(position, meter);
    let guesses = guess_unproved(position, analysis, count, work, adviser, meter);
    let natural = adviser
        .in_natural_order(position, work / 16, meter)
        .map_or(Vec::new(), |guess| guess.moves);

    let (mover, first_twin) = (position.turn(), position.first_twin());
    let with_chance = |found: &MoveValue| {
        let guess =
            guesses.iter().find(|(cell, _)| *cell == found.cell()).map(|&(_, chance)| chance);
        let proof = found.value().filter(|_| first_twin(found.cell()) == found.cell());
        Some((*found, proof.map(Chance::proved).or(guess)?))
    };
    let mut moves = Vec::from_iter(analysis.moves().iter().filter_map(with_chance));
    moves.sort_by_cached_key(|(found, chance)| {
        let place = natural.iter().position(|&cell| first_twin(cell) == found.cell());
        (Reverse((chance.thousandths(mover), found.score().unwrap_or(0))), place)
    });
    let line = |(found, chance): (MoveValue, Chance)| {
        let plies =
            if matches!(found.value(), Some(Value::Win(_))) { LONGEST_WIN } else { LONGEST_GUESS };
        let play =
            adviser.play_out(&position.child(found.cell()), repeat_n(work / 32, plies - 1), meter);
        let moves = [vec![found.cell()], play].concat();
        BestLine { moves, value: found.value(), plies: found.plies(), chance: chance.for_x() }
    };
    moves.into_iter().take(count).map(line).collect()
}

/// The engine's favourites among the moves whose value is not known, and that a closer look does not prove.
fn guess_unproved(
    position: &Position,
    analysis: &mut Analysis,
    count: usize,
    work: u64,
    adviser: &mut Adviser,
    meter: &mut Meter,
) -> Vec<(Cell, Chance)> {
    let (mover, first_twin) = (position.turn(), position.first_twin());
    let (mut guesses, mut guesser) = (Vec::<(Cell, Chance)>::new(), Guesser::tireless());
    let solution = analysis.solution();
    if let Some((cell, value)) = solution.best().zip(solution.value()) {
        analysis.learn(position, cell, value);
    }
    // No move is better than the position.
    let most = if solution.value() == Some(Value::Draw) { 0.5 } else { 1.0 };
    for _ in 0..count + SPARE_LOOKS {
        let wins = |found: &&MoveValue| {
            found.value() == Some(Value::Win(mover)) && first_twin(found.cell()) == found.cell()
        };
        if guesses.len() + analysis.moves().iter().filter(wins).count() >= count {
            break;
        }
        let is_known = |found: &&MoveValue| {
            found.value().is_some()
                || guesses.iter().any(|(cell, _)| *cell == first_twin(found.cell()))
        };
        let known = Vec::from_iter(analysis.moves().iter().filter(is_known).map(MoveValue::cell));
        let Some(guess) = meter.allowing(work / 2, |meter| guesser.guess(position, &known, meter))
        else {
            break;
        };
        let cell = first_twin(guess.moves[0]);
        match meter.allowing(work / 4, |meter| adviser.solver.value(&position.child(cell), meter)) {
            Ok((value, _)) => analysis.learn(position, cell, value),
            Err(_) => guesses.push((cell, Chance::guessed(mover, guess.chance.min(most)))),
        }
    }
    guesses
}
