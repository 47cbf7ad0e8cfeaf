use super::Guesser;
use crate::limits::Meter;
use crate::{Analysis, Cell, Limits, Mark, MoveValue, Position, Value};
use std::cmp::Reverse;

const USUAL_WORK: u64 = 50_000;
/// Enough to see the likeliest replies to a move.
const GLANCE: u64 = 24;

/// A guess at who stands better. It is never a proof, which is a [`Value`](crate::Value).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    for_x: f32,
}

impl Estimate {
    /// How well `mark` seems to stand, from 0 (lost) through a half (even) to 1 (won).
    pub fn for_mark(self, mark: Mark) -> f32 {
        if mark == Mark::X { self.for_x } else { 1.0 - self.for_x }
    }
}

/// Guesses who stands better, in a position too large to [`solve`](crate::solve).
///
/// ```
/// use noughts::{Game, Limits, Mark, Rules, estimate};
///
/// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 o1")?;
/// assert!(estimate(game.position(), Limits::new()).for_mark(Mark::X) > 0.6);
/// # Ok::<(), noughts::ParseError>(())
/// ```
pub fn estimate(position: &Position, limits: Limits) -> Estimate {
    Estimate {
        for_x: guess_for_x(position, &mut Guesser::default(), &mut Meter::new(limits, USUAL_WORK)),
    }
}

fn guess_for_x(position: &Position, guesser: &mut Guesser, meter: &mut Meter) -> f32 {
    match guesser.guess(position, &[], meter) {
        Some(guess) if position.turn() == Mark::X => guess.chance,
        Some(guess) => 1.0 - guess.chance,
        None => Chance::proved(Value::of_finished(position)).for_x() as f32,
    }
}

/// X's expected share of the point, in thousandths. Only a proof makes it 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chance(u16);

impl Chance {
    pub(crate) fn proved(value: Value) -> Chance {
        Chance(500 * (value.for_mark(Mark::X) + 1) as u16)
    }

    pub(crate) fn guessed(mark: Mark, share: f32) -> Chance {
        let thousandths = (share.clamp(0.01, 0.99) * 1000.0 + 0.5) as u16;
        Chance(if mark == Mark::X { thousandths } else { 1000 - thousandths })
    }

    pub(crate) fn thousandths(self, mark: Mark) -> u16 {
        if mark == Mark::X { self.0 } else { 1000 - self.0 }
    }

    pub(crate) fn for_x(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

/// X's share of the point in a position, and after each move of its analysis.
pub fn chances(position: &Position, analysis: &Analysis, limits: Limits) -> (f64, Vec<f64>) {
    let (first_twin, mover) = (position.first_twin(), position.turn());
    let settled =
        |found: &&MoveValue| found.value().is_some() || first_twin(found.cell()) != found.cell();
    let settled = Vec::from_iter(analysis.moves().iter().filter(settled).map(MoveValue::cell));
    let guesses = guess_moves(position, &settled, &mut Meter::new(limits, 8 * USUAL_WORK));
    let of_move = |found: &MoveValue| {
        let guess = || guesses.iter().find(|(cell, _)| *cell == first_twin(found.cell()));
        found.value().map(Chance::proved).or_else(|| Some(guess()?.1))
    };
    let proved = analysis.solution().value().map(Chance::proved);
    let worth = |chance: &Chance| chance.thousandths(mover);
    // No move is better than the position.
    let capped =
        |chance: Chance| proved.filter(|most| worth(most) < worth(&chance)).unwrap_or(chance);
    let moves: Vec<Chance> = analysis.moves().iter().filter_map(of_move).map(capped).collect();
    let overall = proved.or(moves.iter().copied().max_by_key(worth));
    (overall.map_or(0.5, Chance::for_x), moves.into_iter().map(Chance::for_x).collect())
}

/// The chance after each move that is not `settled`. Every one gets a look, however little time there
/// is. Longer looks follow in rounds, the likeliest move first, for as long as the meter allows.
fn guess_moves(position: &Position, settled: &[Cell], meter: &mut Meter) -> Vec<(Cell, Chance)> {
    let guesser = &mut Guesser::default();
    let mut look = |cell, meter: &mut Meter| {
        Chance::guessed(Mark::X, guess_for_x(&position.child(cell), guesser, meter))
    };
    let glance = |cell| (cell, look(cell, &mut Meter::new(Limits::new(), GLANCE)));
    let mut guesses =
        Vec::from_iter(position.legal_moves().filter(|cell| !settled.contains(cell)).map(glance));
    let share = meter.remaining() / guesses.len().max(1) as u64;
    for work in [share / 32, share / 8, share - share / 8 - share / 32] {
        guesses.sort_by_key(|(_, chance)| Reverse(chance.thousandths(position.turn())));
        for (cell, chance) in guesses.iter_mut().filter(|_| work > GLANCE) {
            let deeper = meter.allowing(work, |meter| look(*cell, meter));
            // A look that is cut short may have seen less than the last.
            if meter.is_cancelled() {
                return guesses;
            }
            *chance = deeper;
        }
    }
    guesses
}
