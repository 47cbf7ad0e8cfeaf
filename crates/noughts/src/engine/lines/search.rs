//! Proving and looking ahead take turns, with ever larger shares of work, so there is a fair move
//! at hand whenever the meter stops.

use super::tuning::{ATTACK_PARTS, FIRST_OPEN_SHARE, FIRST_SHARE, PROVABLE_CELLS};
use super::{Memory, Ranking};
use crate::limits::Meter;
use crate::networks::lines::Network;
use crate::solve::Solver;
use crate::solve::threats::Attack;
use crate::{Cell, Position, Value};

/// Only an end that the lookahead has seen gives a lead as low as this.
const LOST: f32 = -100.0;

/// The best of `candidates`. Of moves that look alike, the earlier is preferred.
pub(crate) fn best_move(
    position: &Position,
    candidates: &[Cell],
    memory: &mut Memory,
    meter: &mut Meter,
) -> Cell {
    if candidates.len() == 1 || position.child(candidates[0]).is_over() {
        return candidates[0];
    }
    let (table, attack) = memory.of(position.rules());
    let ranking = super::ranking(position, candidates.to_vec(), Network::shipped(), table, meter);
    let mut search = Search { position, ranking, toughest: None };
    if position.empty_count() > PROVABLE_CELLS {
        return search.in_the_open(attack, meter);
    }
    let (mut solver, mut share) = (Solver::new(position, meter.memory() / 2), FIRST_SHARE);
    while meter.remaining() > 0 {
        if let Some(cell) = search.iterate(&mut solver, share, meter) {
            return cell;
        }
        share = share.saturating_mul(2);
    }
    search.choice()
}

struct Search<'a> {
    position: &'a Position,
    /// Of the moves that have not been proved to lose, or the last of them.
    ranking: Box<dyn Ranking + 'a>,
    /// The first favourite that was proved to lose.
    toughest: Option<Cell>,
}

impl Search<'_> {
    fn favourite(&self) -> Cell {
        self.ranking.moves()[0]
    }

    /// Where only a forced win could be proved, for either side.
    fn in_the_open(&mut self, attack: &mut Attack, meter: &mut Meter) -> Cell {
        let (position, mover) = (self.position, self.position.turn());
        let (may_attack, mut share) =
            (position.rules().variant().extra_mark_never_hurts(), FIRST_OPEN_SHARE);
        while meter.allowing(share, |meter| self.ranking.deepen(meter)).is_err()
            && meter.remaining() > 0
        {
            let mut win = |position: &Position, attacker| {
                let seek = |meter: &mut Meter| attack.forced_win(position, attacker, meter);
                (may_attack && !position.is_over())
                    .then(|| meter.allowing(share / ATTACK_PARTS, seek).ok()?)?
            };
            let (lead, after) = (self.ranking.lead(), position.child(self.favourite()));
            if lead > 0.0 && win(&after, mover).is_some() {
                break;
            } else if let Some(cell) = (lead > 0.0).then(|| win(position, mover)?.by).flatten() {
                return cell;
            } else if lead > LOST
                && self.ranking.moves().len() > 1
                && win(&after, mover.other()).is_some()
            {
                self.toughest.get_or_insert(self.favourite());
                self.ranking.drop_first();
            }
            share = share.saturating_mul(2);
        }
        self.choice()
    }

    /// The moves that are left may look lost, and have been spared a proof only for lack of work.
    fn choice(&self) -> Cell {
        self.toughest.filter(|_| self.ranking.lead() < LOST).unwrap_or(self.favourite())
    }

    /// Works for a few times `share`, and returns a move if more work could not better it.
    fn iterate(&mut self, solver: &mut Solver, share: u64, meter: &mut Meter) -> Option<Cell> {
        let proof = meter.allowing(share * 2, |meter| solver.value(self.position, meter)).ok();
        if let Some((Value::Win(winner), best)) = proof {
            let line = meter.allowing(share.max(20_000), |meter| {
                solver.best_line(self.position, winner, meter)
            });
            let fastest_or_slowest = line.ok().and_then(|(_, cell)| cell);
            return fastest_or_slowest.or(best.filter(|_| winner == self.position.turn())).or_else(
                || {
                    self.look_ahead(u64::MAX, meter);
                    self.toughest.or(Some(self.favourite()))
                },
            );
        }
        self.look_ahead(share * 2, meter);
        let is_safe = self.drop_losing_moves(solver, share, meter);
        proof.and_then(
            |(_, drawing_move)| if is_safe { Some(self.favourite()) } else { drawing_move },
        )
    }

    fn look_ahead(&mut self, work: u64, meter: &mut Meter) {
        meter.allowing(work, |meter| self.ranking.deepen(meter)).ok();
    }

    /// Says whether it came to a favourite that is proved not to lose.
    fn drop_losing_moves(
        &mut self,
        solver: &mut Solver,
        work_each: u64,
        meter: &mut Meter,
    ) -> bool {
        loop {
            let (moves, other) = (self.ranking.moves(), self.position.turn().other());
            let after = self.position.child(moves[0]);
            match meter.allowing(work_each, |meter| solver.wins(&after, other, None, meter)) {
                Ok(true) if moves.len() > 1 => {
                    self.toughest.get_or_insert(moves[0]);
                    self.ranking.drop_first();
                }
                outcome => return outcome == Ok(false),
            }
        }
    }
}
