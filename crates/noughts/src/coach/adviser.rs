//! The best move, by proof where there is one. Of moves that a proof finds equal, it is the one that
//! the engine likes, so that a defence looks like a defence.

use super::line_reasons::plainest_move;
use super::mirror::mirror_move;
use super::review::CLEAR_COST;
use crate::engine::{Chance, Guess, Guesser};
use crate::limits::{Meter, Stopped};
use crate::rules::Variant;
use crate::solve::Solver;
use crate::{Cell, Computer, Limits, Player, Position, Value, estimate, solve};

const USUAL_WORK: u64 = 300_000;
/// For making sure that a move which only seems good is not soon proved to lose.
pub(super) const CHECK_WORK: u64 = 300_000;
/// After so many of the engine's favourites are proved to lose, the rest are taken to lose too.
const MOST_CHECKED: usize = 12;

/// A move to recommend, and what is known of the position before it.
#[derive(Clone, Debug)]
pub struct Advice {
    /// The move.
    pub cell: Cell,
    /// If it was proved. The move keeps it.
    pub value: Option<Value>,
    /// If it was proved, how long the win takes. The move keeps to it.
    pub plies: Option<usize>,
    /// The engine's guess at the mover's share of the point.
    pub chance: f32,
    /// There are other moves, and they are all proved to lose, as this one is not.
    pub others_lose: bool,
    /// In a draw, the replies that are proved to lose.
    pub traps: Vec<Cell>,
}

/// Advises the side to move, if there is one.
pub fn advise(position: &Position, limits: Limits) -> Option<Advice> {
    let meter = &mut Meter::new(limits, USUAL_WORK);
    let (mut adviser, work) =
        (Adviser::new(position, meter), meter.remaining().min(4 * USUAL_WORK));
    let Best { cell, value, plies, chance } = adviser.best(position, work - work / 8, meter)?;
    let other = position.turn().other();
    let mut others = position.legal_moves().filter(|&other| other != cell).peekable();
    let others_lose = value != Some(Value::Win(other))
        && others.peek().is_some()
        && meter.allowing(work / 16, |meter| {
            others.all(|cell| {
                adviser.solver.wins(&position.child(cell), other, None, meter) == Ok(true)
            })
        });
    let next = position.child(cell);
    let traps = meter.allowing(work / 16, |meter| {
        let loses = |&reply: &Cell| {
            adviser.solver.wins(&next.child(reply), position.turn(), None, meter) == Ok(true)
        };
        next.legal_moves().filter(|_| value == Some(Value::Draw)).filter(loses).collect()
    });
    Some(Advice { cell, value, plies, chance, others_lose, traps })
}

/// Whether a move is as good as the best, for all that can be told.
pub fn is_as_good(position: &Position, cell: Cell, limits: Limits) -> Option<bool> {
    let meter = &mut Meter::new(limits, USUAL_WORK);
    let (mover, next) = (position.to_move()?, position.after(cell).ok()?);
    let best = Adviser::new(position, meter).best(position, USUAL_WORK, meter)?;
    let guess = || Chance::guessed(mover, estimate(&next, Limits::new()).for_mark(mover));
    let solution =
        solve(&next, Limits::new().work(USUAL_WORK / 2)).value().map_or_else(guess, Chance::proved);
    let most = best.value.map_or(Chance::guessed(mover, best.chance), Chance::proved);
    Some(cell == best.cell || most.thousandths(mover) < solution.thousandths(mover) + CLEAR_COST)
}

/// How the game may go on: at most `plies` moves, each side playing its best.
pub fn best_play(position: &Position, plies: usize, limits: Limits) -> Vec<Cell> {
    let meter = &mut Meter::new(limits, USUAL_WORK);
    let work = meter.remaining().min(USUAL_WORK);
    // The first move is the point of a line, and later ones get ever easier to find.
    let share = |ply| if ply == 0 { work / 3 } else { work / 12 };
    Adviser::new(position, meter).play_out(position, (0..plies).map(share), meter)
}

/// The part of an [`Advice`] that a line of play needs.
pub(super) struct Best {
    pub cell: Cell,
    pub value: Option<Value>,
    pub plies: Option<usize>,
    pub chance: f32,
}

/// It serves one position and those that follow it.
pub(super) struct Adviser {
    pub solver: Solver,
    guesser: Guesser,
}

impl Adviser {
    pub fn new(start: &Position, meter: &Meter) -> Adviser {
        Adviser { solver: Solver::new(start, meter.memory() / 2), guesser: Guesser::default() }
    }

    /// A move for each share of work, until the game ends.
    pub fn play_out(
        &mut self,
        start: &Position,
        shares: impl Iterator<Item = u64>,
        meter: &mut Meter,
    ) -> Vec<Cell> {
        let mut position = start.clone();
        let next = |work| {
            let cell = self.best(&position, work, meter)?.cell;
            position = position.child(cell);
            Some(cell)
        };
        shares.map_while(next).collect()
    }

    pub fn best(&mut self, position: &Position, work: u64, meter: &mut Meter) -> Option<Best> {
        let proof = meter.allowing(work / 4, |meter| self.solver.value(position, meter)).ok();
        let guesswork = if proof.is_some() { work / 8 } else { work / 2 };
        let Guess { moves, chance } = self.in_natural_order(position, guesswork, meter)?;
        let Some((value, mut proved_move)) = proof else {
            let cell = self.first_to_hold(position, moves.clone(), work / 2, meter);
            return Some(Best { cell: cell.unwrap_or(moves[0]), value: None, plies: None, chance });
        };
        let mut plies = None;
        if let Value::Win(winner) = value {
            match meter.allowing(work / 3, |meter| self.solver.best_line(position, winner, meter)) {
                Ok((length, cell)) => (plies, proved_move) = (Some(length), cell),
                Err(Stopped) if winner != position.turn() => proved_move = None,
                Err(Stopped) => {}
            }
        }
        let natural = meter.allowing(work / 4, |meter| {
            self.first_to_keep(position, &moves, (value, plies), meter)
        });
        let cell = natural.ok().flatten().or(proved_move).unwrap_or(moves[0]);
        Some(Best { cell, value: Some(value), plies, chance })
    }

    /// The legal moves as a good player would consider them, and the mover's chance.
    pub fn in_natural_order(
        &mut self,
        position: &Position,
        work: u64,
        meter: &mut Meter,
    ) -> Option<Guess> {
        let guess = meter.allowing(work, |meter| self.guesser.guess(position, &[], meter))?;
        // On 3x3 `expert` knows the best traps, but the first moves are simplest in the centre.
        let is_for_traps = position.rules().is_3x3() && position.plies() > 1;
        let trapping =
            is_for_traps.then(|| Computer::new(Player::Expert, 0).choose(position, Limits::new()));
        let trapping = trapping.and_then(Result::ok).map(|choice| choice.cell());
        // A line of play should go as its reasons say that it will.
        let plainest = match position.rules().variant() {
            Variant::Plain if position.plies() == 0 => Some(position.rules().centre()),
            Variant::Plain => plainest_move(position),
            Variant::Misere => mirror_move(position),
            Variant::Ultimate { .. } | Variant::Vanishing => None,
        };
        Some([trapping, plainest].into_iter().flatten().fold(guess, Guess::preferring))
    }

    /// The first of these moves that is not proved to lose. The cell from which one is refuted is tried next.
    pub fn first_to_hold(
        &mut self,
        position: &Position,
        mut moves: Vec<Cell>,
        work: u64,
        meter: &mut Meter,
    ) -> Option<Cell> {
        for _ in 0..MOST_CHECKED.min(moves.len()) {
            let (cell, other) = (moves.remove(0), position.turn().other());
            let refute =
                |meter: &mut Meter| self.solver.quick_win(&position.child(cell), other, meter);
            let Some(refutation) = meter.allowing(work, refute) else { return Some(cell) };
            moves.sort_by_key(|&cell| Some(cell) != refutation.by);
        }
        None
    }

    pub fn first_to_keep(
        &mut self,
        position: &Position,
        moves: &[Cell],
        aim: (Value, Option<usize>),
        meter: &mut Meter,
    ) -> Result<Option<Cell>, Stopped> {
        for &cell in moves {
            if self.keeps(position, cell, aim, meter)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether a move does at least as well as a value, and as the length of its win if that is given.
    pub fn keeps(
        &mut self,
        position: &Position,
        cell: Cell,
        (value, plies): (Value, Option<usize>),
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let (next, mover) = (position.child(cell), position.turn());
        match (value, plies) {
            (Value::Draw, _) => Ok(!self.solver.wins(&next, mover.other(), None, meter)?),
            (Value::Win(winner), _) if winner == mover => {
                self.solver.wins(&next, mover, plies.map(|plies| plies - 1), meter)
            }
            (Value::Win(winner), Some(plies @ 2..)) => {
                Ok(!self.solver.wins(&next, winner, Some(plies - 2), meter)?)
            }
            (Value::Win(_), _) => Ok(true),
        }
    }
}
