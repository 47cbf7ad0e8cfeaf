//! One question of a long proof, which can be answered with no knowledge of the others.

use super::attack::attack;
use crate::limits::{Meter, Stopped};
use crate::solve::certificate::steps::{Step, Steps};
use crate::solve::certificate::{Certifier, header};
use crate::solve::query::Query;
use crate::solve::solver::{Solver, is_vast};
use crate::{Cell, Limits, Mark, Position};
use std::fmt;

/// The work after which a part is cut into smaller ones. It is less where the attacker is to move,
/// as its moves must all be answered anyway. The largest takes about a minute, and 150 MB to certify.
pub(super) const ATTACKING_WORK: u64 = 1 << 20;
const DEFENDING_WORK: u64 = 1 << 24;
/// The opening of a long defence is cut early, so that there soon are parts for every thread.
pub(super) const OPENING_WORK: u64 = 1 << 12;
/// Enough to see a win that is at hand, which the blocking game would miss.
const GLANCE: u64 = 1 << 6;

/// Can `attacker` force a win after these moves from the start of the proof?
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub(super) attacker: Mark,
    pub(super) moves: Vec<Cell>,
}

/// What has become of a part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Whether the attacker wins.
    Settled(bool),
    /// It is too large, and each move from it is a part.
    Split,
    /// It is too large, but the attacker is expected to win. The attacker's moves that are named here are
    /// parts, or else all of the defender's. With none named, that hope is given up.
    Attack(Vec<Prospect>),
}

/// A move, and the work that it seems to need to prove the attacker's win after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// The move.
    pub cell: Cell,
    /// See [`Limits::work`].
    pub effort: u64,
}

/// Such as `x-d4-e5-c3`.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.attacker.to_string().to_lowercase())?;
        self.moves.iter().try_for_each(|cell| write!(f, "-{cell}"))
    }
}

impl Part {
    /// The part that displays as `name`, if its moves can be played from `start`.
    pub fn named(name: &str, start: &Position) -> Option<Part> {
        let mut words = name.split('-');
        let attacker = words.next()?.parse().ok()?;
        let part =
            Part { attacker, moves: words.map(|word| word.parse().ok()).collect::<Option<_>>()? };
        part.moves.iter().try_fold(start.clone(), |position, &cell| position.after(cell).ok())?;
        (part.to_string() == name).then_some(part)
    }

    /// The same for parts that differ only in the order of their moves, or by a symmetry.
    pub fn question(&self, start: &Position) -> (Mark, Position) {
        (self.attacker, self.position(start).canonical())
    }

    pub(super) fn position(&self, start: &Position) -> Position {
        self.moves.iter().fold(start.clone(), |position, &cell| position.child(cell))
    }

    /// The text that its certificate starts with.
    pub fn header(&self, start: &Position, attacker_wins: bool) -> String {
        header(&self.position(start), Some(self.attacker), attacker_wins)
    }
}

impl Solver {
    /// Not if blocking is soon seen to fail. Then the attacker is likely to win, which needs only one
    /// of its moves, so cutting the position up would add work.
    pub(super) fn may_open_a_long_defence(&mut self, position: &Position, attacker: Mark) -> bool {
        let meter = &mut Meter::new(Limits::new(), OPENING_WORK);
        let can_block = !position.is_over() && position.rules().variant().extra_mark_never_hurts();
        position.plies() <= 2
            && !(can_block && self.prover.blocks(position, attacker, None, meter) == Ok(false))
    }
}

/// The result of working on a part.
pub struct Attempt {
    /// `None` if the limits ended it.
    pub outcome: Option<Fate>,
    /// What follows the header in the certificate of a settled part, if one was asked for.
    pub steps: Vec<u8>,
    /// See [`Limits::work`].
    pub work: u64,
}

/// Works on one part after another, and remembers what it has learnt.
pub struct PartSolver {
    start: Position,
    solver: Solver,
}

impl PartSolver {
    /// Its table grows to at most `memory` bytes.
    pub fn new(start: &Position, memory: usize) -> PartSolver {
        PartSolver { start: start.clone(), solver: Solver::new(start, memory) }
    }

    /// Only W,H,K games have certificates.
    pub fn attempt(&mut self, part: &Part, certifies: bool, limits: Limits) -> Attempt {
        let (position, meter) = (part.position(&self.start), &mut Meter::new(limits, u64::MAX));
        let mut steps = certifies.then(|| Steps::new(position.rules()));
        let outcome = match self.work_on(part, &position, steps.as_mut(), meter) {
            Ok(fate) => Some(fate),
            Err(Stopped) => (meter.remaining() > 0).then_some(Fate::Split),
        };
        let is_settled = matches!(outcome, Some(Fate::Settled(_)));
        let steps = steps.filter(|_| is_settled).map_or(Vec::new(), |steps| steps.bytes);
        Attempt { outcome, steps, work: meter.spent() }
    }

    fn work_on(
        &mut self,
        part: &Part,
        position: &Position,
        mut steps: Option<&mut Steps>,
        meter: &mut Meter,
    ) -> Result<Fate, Stopped> {
        if position.is_over() || !is_vast(position) {
            return self.settle(position, part.attacker, steps, meter).map(Fate::Settled);
        }
        let fate = attack(&mut self.solver, part, position, steps.as_deref_mut(), meter)?;
        // Where an attack has no hope, most lines may be blocked already.
        let defend = |meter: &mut Meter| self.settle(position, part.attacker, steps, meter).ok();
        let settled =
            (fate == Fate::Attack(Vec::new())).then(|| meter.allowing(OPENING_WORK, defend));
        Ok(settled.flatten().map_or(fate, Fate::Settled))
    }

    fn settle(
        &mut self,
        position: &Position,
        attacker: Mark,
        mut steps: Option<&mut Steps>,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let allowance = match position.turn() == attacker {
            _ if self.solver.may_open_a_long_defence(position, attacker) => OPENING_WORK,
            true => ATTACKING_WORK,
            false => DEFENDING_WORK,
        };
        let query = Query { attacker, within: None };
        let reply = meter.allowing(allowance, |meter| {
            let (at_hand, prover) =
                (self.solver.shortcut(position, query, meter), &mut self.solver.prover);
            let at_hand = at_hand.or_else(|| {
                meter.allowing(GLANCE, |meter| prover.ask(position, query, meter)).ok()
            });
            if at_hand.is_some() {
                return Ok(at_hand);
            }
            // Most long proofs are by blocking, which is written down as it is found.
            let can_block = position.rules().variant().extra_mark_never_hurts();
            if can_block && prover.blocks(position, attacker, steps.as_deref_mut(), meter)? {
                return Ok(None);
            }
            prover.ask(position, query, meter).map(Some)
        })?;
        match (steps, &reply) {
            (None, _) => {}
            (Some(steps), None) => steps.push(Step::Block, []),
            (Some(steps), Some(reply)) => {
                *steps = Steps::new(position.rules());
                let mut certifier =
                    Certifier::new(&mut self.solver, attacker, reply.attacker_wins, steps);
                meter.allowing(2 * DEFENDING_WORK, |meter| certifier.prove(position, meter))?;
            }
        }
        Ok(reply.is_some_and(|reply| reply.attacker_wins))
    }
}
