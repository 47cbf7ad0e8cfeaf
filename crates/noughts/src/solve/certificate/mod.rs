//! Certificates: proofs written down so that `noughts-check` can verify them.
//!
//! The solver's own rules are not written down. Where blocking is enough, the certificate has the
//! strategy that the search found, and a win by threats has its attack. Elsewhere it follows real play, lists every reply of the other
//! side, and asks the solver for the prover's moves.

pub(crate) mod steps;
#[cfg(test)]
mod tests;

use super::query::Query;
use super::{Solver, periodic};
use crate::limits::{Meter, Stopped};
use crate::{Cell, Mark, Position};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use steps::{POSITION_SLOTS, Step, Steps, WIN_SLOTS};

/// For a win by threats, which is far shorter to write down than one that lists every reply.
const THREAT_WORK: u64 = 1 << 12;

/// `attacker` is `None` for a draw.
pub(crate) fn header(position: &Position, attacker: Option<Mark>, wins: bool) -> String {
    let verb = if wins { "wins" } else { "cannot win" };
    let claim = attacker.map_or("draw".into(), |mark| format!("{mark} {verb}"));
    let game = position.rules();
    format!("noughts proof 2\ngame: {game}\nposition: {position}\nclaim: {claim}\n")
}

/// The moves that a proof must look at, in reading order, if the mover cannot win at once: the
/// block of a threat, or else one of each set of symmetric moves.
pub(crate) fn replies(position: &Position) -> Vec<Cell> {
    let is_threat = |&cell: &Cell| position.completes_line(position.turn().other(), cell);
    let must_block = position.rules().variant().extra_mark_never_hurts();
    if let Some(block) = position.legal_moves().find(|cell| must_block && is_threat(cell)) {
        return vec![block];
    }
    let first_twin = position.first_twin();
    position.legal_moves().filter(|&cell| first_twin(cell) == cell).collect()
}

/// Writes the proof of an outcome that the solver has found.
pub(crate) struct Certifier<'a> {
    solver: &'a mut Solver,
    query: Query,
    prover: Mark,
    steps: &'a mut Steps,
    /// What the checker has in its slots.
    proved: FxHashMap<usize, Position>,
}

impl<'a> Certifier<'a> {
    pub fn new(solver: &'a mut Solver, attacker: Mark, wins: bool, steps: &'a mut Steps) -> Self {
        let (query, proved) = (Query { attacker, within: None }, FxHashMap::default());
        let prover = if wins { attacker } else { attacker.other() };
        Certifier { solver, query, prover, steps, proved }
    }

    pub fn prove(&mut self, position: &Position, meter: &mut Meter) -> Result<(), Stopped> {
        let Some(mover) = position.to_move() else { return Ok(()) };
        meter.charge(1 + position.rules().area() as u64 / 32)?;
        if self.prover != self.query.attacker && self.write_periodic_pairing(position) {
            return Ok(());
        }
        let (attacker, threats) = (self.query.attacker, &mut self.solver.threats);
        let seek = |meter: &mut Meter| threats.forced_win(position, attacker, meter);
        if self.prover == attacker && matches!(meter.allowing(THREAT_WORK, seek), Ok(Some(_))) {
            return threats.certify(position, attacker, self.steps, meter);
        }
        if mover == self.prover {
            let cell = self.choose(position, meter)?;
            self.steps.push(Step::Move, [position.rules().index(cell)]);
            return self.prove(&position.child(cell), meter);
        }
        let slot = WIN_SLOTS + (FxBuildHasher.hash_one(position) % POSITION_SLOTS) as usize;
        if self.proved.get(&slot) == Some(position) {
            self.steps.push(Step::Same, [slot]);
            return Ok(());
        }
        let (replies, blocker) = (replies(position), &mut self.solver.prover);
        // Asking first keeps failed searches out of the certificate.
        if mover == self.query.attacker
            && replies.len() > 1
            && blocker.blocks(position, mover, None, meter)?
            && blocker.blocks(position, mover, Some(self.steps), meter)?
        {
            self.steps.push(Step::Block, []);
            return Ok(());
        }
        self.steps.push(Step::Replies, [slot]);
        replies.into_iter().try_for_each(|cell| self.prove(&position.child(cell), meter))?;
        self.proved.insert(slot, position.clone());
        Ok(())
    }

    fn choose(&mut self, position: &Position, meter: &mut Meter) -> Result<Cell, Stopped> {
        if let Some(cell) =
            position.legal_moves().find(|&free| position.completes_line(self.prover, free))
        {
            return Ok(cell);
        }
        let reply = self.solver.ask(position, self.query, meter)?;
        self.solver.name_move(position, self.query, &reply, meter)?.ok_or(Stopped)
    }

    fn write_periodic_pairing(&mut self, position: &Position) -> bool {
        let rules = position.rules();
        let defence = periodic::defence(position, self.query.attacker);
        let Some((defence, partner)) = defence.zip(periodic::partners(rules)) else { return false };
        let pairs = position.legal_moves().filter_map(|cell| {
            let other = partner(cell).filter(|&other| other > cell && position.is_legal(other))?;
            Some([cell, other].map(|either| rules.index(either) as u16))
        });
        self.steps.pairing(pairs);
        if let Some(answer) = defence.by {
            self.steps.push(Step::Take, [rules.index(answer)]);
        }
        self.steps.push(Step::Block, []);
        true
    }
}
