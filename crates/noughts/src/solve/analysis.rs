//! The value and distance of every move.

use super::Solution;
use super::Solver;
use crate::limits::{Meter, Stopped};
use crate::{Cell, Limits, Mark, Position, Value};
use std::cmp::Reverse;

/// What was proved about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    cell: Cell,
    value: Option<Value>,
    plies: Option<usize>,
    score: Option<i32>,
}

impl MoveValue {
    /// The move.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The value of the position that it leads to, if that was proved.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// The moves to the end, this one included; `None` for a draw and if it was not proved.
    pub fn plies(&self) -> Option<usize> {
        self.plies
    }

    /// The textbook minimax score for the side that plays it: 0 for a draw, the cells left empty
    /// at the end plus one for a win, and minus that for a loss. In `vanishing`, it counts the moves
    /// that are left of the 100.
    pub fn score(&self) -> Option<i32> {
        self.score
    }
}

/// What was proved about a position and each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    solution: Solution,
    moves: Vec<MoveValue>,
}

impl Analysis {
    /// The position's own value and distance.
    pub fn solution(&self) -> Solution {
        self.solution
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> &[MoveValue] {
        &self.moves
    }

    /// Takes in a move's value that was proved elsewhere.
    pub(crate) fn learn(&mut self, position: &Position, cell: Cell, value: Value) {
        let (mover, first_twin) = (position.turn(), position.first_twin());
        for found in
            self.moves.iter_mut().filter(|found| first_twin(found.cell) == first_twin(cell))
        {
            found.value = Some(value);
            found.score = found.score.or((value == Value::Draw).then_some(0));
        }
        let best =
            self.moves.iter().max_by_key(|found| found.value.map(|value| value.for_mark(mover)));
        let is_settled =
            value == Value::Win(mover) || self.moves.iter().all(|found| found.value.is_some());
        if let Some(best) = best.filter(|_| is_settled && self.solution.value.is_none()) {
            (self.solution.value, self.solution.best) = (best.value, Some(best.cell));
        }
    }
}

/// Proves the value of every move, and then its distance. Work is shared out in rounds, so one
/// hard move does not keep the easy ones from being proved.
///
/// ```
/// use noughts::{Limits, Position, Rules, Value, analyse};
///
/// let analysis = analyse(&Position::parse(Rules::CLASSIC, "X../.../...")?, Limits::new());
/// let draws = analysis.moves().iter().filter(|reply| reply.value() == Some(Value::Draw));
/// assert_eq!(draws.map(|reply| reply.cell().to_string()).collect::<Vec<_>>(), ["b2"]);
/// # Ok::<(), noughts::PositionError>(())
/// ```
pub fn analyse(position: &Position, limits: Limits) -> Analysis {
    analyse_within(position, &mut Meter::new(limits, u64::MAX))
}

pub(crate) fn analyse_within(position: &Position, meter: &mut Meter) -> Analysis {
    let mut solver = Solver::new(position, meter.memory());
    let first_twin = position.first_twin();
    let cells = Vec::from_iter(position.legal_moves().filter(|&cell| first_twin(cell) == cell));
    let mut root = Knowledge::new(position.clone());
    let mut children: Vec<Knowledge> =
        cells.iter().map(|&cell| Knowledge::new(position.child(cell))).collect();

    let mut share: u64 = 200;
    while meter.remaining() > 0 && !children.iter().chain([&root]).all(Knowledge::is_complete) {
        let root_share = share.saturating_mul(children.len() as u64 / 4 + 1);
        meter.allowing(root_share, |meter| root.find_value(&mut solver, meter)).ok();
        for child in &mut children {
            child.inherit(root.value, position.turn());
            meter.allowing(share, |meter| child.find_value(&mut solver, meter)).ok();
        }
        root.gather(&children);
        let values_are_known = children.iter().all(|child| child.value.is_some());
        for known in [&mut root].into_iter().chain(&mut children) {
            let share = if values_are_known { share } else { share / 4 };
            meter.allowing(share, |meter| known.find_distance(&mut solver, meter)).ok();
        }
        share = share.saturating_mul(3);
    }

    let describe = |cell| {
        let child = &children[cells.binary_search(&first_twin(cell)).ok()?];
        let (value, plies) = (child.value, child.plies.map(|plies| plies + 1));
        let score = match value {
            Some(Value::Draw) => Some(0),
            _ => value.zip(plies).map(|(value, plies)| {
                value.for_mark(position.turn()) * (position.moves_left() + 1 - plies) as i32
            }),
        };
        Some(MoveValue { cell, value, plies, score })
    };
    let moves: Vec<MoveValue> = position.legal_moves().filter_map(describe).collect();
    let keeping = |plies: Option<usize>| {
        let keeps = |m: &&MoveValue| m.value == root.value && (plies.is_none() || m.plies == plies);
        let delay = |m: &&MoveValue| Reverse(m.score.filter(|&score| score > 0));
        let soonest = moves.iter().filter(keeps).min_by_key(delay);
        soonest.filter(|_| root.value.is_some()).map(MoveValue::cell)
    };
    // A distance is given only together with a move that keeps to it.
    let plies = root.plies.filter(|_| position.is_over() || keeping(root.plies).is_some());
    let best = keeping(plies).or(root.best);
    Analysis {
        solution: Solution {
            value: root.value,
            plies,
            best,
            work: meter.spent(),
            cannot_win: None,
        },
        moves,
    }
}

/// What is known so far about one position.
struct Knowledge {
    position: Position,
    value: Option<Value>,
    best: Option<Cell>,
    /// For X and for O, whether it is known that they cannot win.
    cannot_win: [bool; 2],
    plies: Option<usize>,
    plies_at_least: usize,
}

impl Knowledge {
    fn new(position: Position) -> Knowledge {
        let value = position.is_over().then(|| Value::of_finished(&position));
        let plies = position.winner().map(|_| 0);
        Knowledge { position, value, best: None, cannot_win: [false; 2], plies, plies_at_least: 0 }
    }

    fn is_complete(&self) -> bool {
        self.value == Some(Value::Draw) || self.plies.is_some()
    }

    /// No move is better for the mover than the position's value.
    fn inherit(&mut self, parent: Option<Value>, mover: Mark) {
        match parent {
            Some(Value::Win(winner)) if winner != mover => self.value = parent,
            Some(Value::Draw) => self.cannot_win[mover as usize] = true,
            _ => {}
        }
    }

    /// The position's value, where its moves' values settle it.
    fn gather(&mut self, children: &[Knowledge]) {
        let mover = self.position.turn();
        let best =
            children.iter().filter_map(|child| child.value).max_by_key(|v| v.for_mark(mover));
        if best == Some(Value::Win(mover)) || children.iter().all(|child| child.value.is_some()) {
            self.value = self.value.or(best);
        }
    }

    fn find_value(&mut self, solver: &mut Solver, meter: &mut Meter) -> Result<(), Stopped> {
        if self.value.is_some() {
            return Ok(());
        }
        let value =
            match Mark::BOTH.into_iter().find(|&mark| self.cannot_win[mark.other() as usize]) {
                Some(mark) if solver.wins(&self.position, mark, None, meter)? => Value::Win(mark),
                Some(_) => Value::Draw,
                None => {
                    let (value, best) = solver.value(&self.position, meter)?;
                    self.best = best;
                    value
                }
            };
        self.value = Some(value);
        Ok(())
    }

    fn find_distance(&mut self, solver: &mut Solver, meter: &mut Meter) -> Result<(), Stopped> {
        if let (Some(Value::Win(winner)), None) = (self.value, self.plies) {
            self.plies =
                Some(solver.distance(&self.position, winner, &mut self.plies_at_least, meter)?);
        }
        Ok(())
    }
}
