use super::Guesser;
use crate::limits::Meter;
use crate::{Analysis, Limits, Mark, MoveValue, Position, Value};

const USUAL_WORK: u64 = 50_000;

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
        let own = (share.clamp(0.01, 0.99) * 1000.0 + 0.5) as u16;
        Chance(if mark == Mark::X { own } else { 1000 - own })
    }

    pub(crate) fn thousandths(self, mark: Mark) -> u16 {
        if mark == Mark::X { self.0 } else { 1000 - self.0 }
    }

    pub(crate) fn for_x(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

/// X's share of the point in a position, and after each move of its analysis. The moves that are not
/// proved share the work, and those that the time does not reach are guessed to change nothing.
pub fn chances(position: &Position, analysis: &Analysis, limits: Limits) -> (f64, Vec<f64>) {
    let (meter, guesser) = (&mut Meter::new(limits, 8 * USUAL_WORK), &mut Guesser::default());
    let (first_twin, mover) = (position.first_twin(), position.turn());
    let unproved = analysis.moves().iter().filter(|found| found.value().is_none());
    let cells =
        Vec::from_iter(unproved.map(MoveValue::cell).filter(|&cell| first_twin(cell) == cell));
    let share = meter.remaining() / cells.len().max(1) as u64;
    let mut guess = |position: &Position, meter: &mut Meter| {
        let for_x = meter.allowing(share, |meter| guess_for_x(position, guesser, meter));
        Chance::guessed(Mark::X, for_x)
    };
    let guesses =
        Vec::from_iter(cells.iter().map_while(|&cell| {
            (!meter.is_cancelled()).then(|| guess(&position.child(cell), meter))
        }));
    let mut unchanged = None;
    let of_move = |found: &MoveValue| {
        let place = cells.binary_search(&first_twin(found.cell())).ok();
        let known =
            found.value().map(Chance::proved).or(place.and_then(|own| guesses.get(own).copied()));
        known.unwrap_or_else(|| *unchanged.get_or_insert_with(|| guess(position, meter)))
    };
    let proved = analysis.solution().value().map(Chance::proved);
    let worth = |chance: &Chance| chance.thousandths(mover);
    // No move is better than the position.
    let capped = |own: Chance| proved.filter(|most| worth(most) < worth(&own)).unwrap_or(own);
    let moves: Vec<Chance> = analysis.moves().iter().map(of_move).map(capped).collect();
    let own = proved.or(moves.iter().copied().max_by_key(worth));
    (own.map_or(0.5, Chance::for_x), moves.into_iter().map(Chance::for_x).collect())
}
