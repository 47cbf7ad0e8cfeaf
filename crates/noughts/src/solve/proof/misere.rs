//! Misère: the attacker tries to leave the defender no move but one that completes a line.
//!
//! Here a mark can hurt its owner and a cell on no line is a precious pass, so dominance, zones and
//! forced blocks do not hold. There is always a deadline: the end of the game, if none sooner.

use super::lines::Survey;
use super::options::Weights;
use super::race::Turn;
use super::{Proof, Search, Verdict};
use crate::bits::Bits;
use crate::limits::Meter;

/// The lightest cell is tried first: one that builds none of the mover's lines, and leaves the
/// other side's lines as traps.
const OWN: Weights = Weights::falling(10_000, 25);
const OTHER: Weights = Weights::falling(6_000, 25);

impl<B: Bits> Search<B> {
    /// `empty` counts all the empty cells, also those that are on no line and so not in `turn`.
    /// A success with no cell named is a move to one of those.
    pub(super) fn misere(&mut self, turn: Turn<B>, empty: u16, meter: &mut Meter) -> Proof<B> {
        meter.charge(turn.mine.cost::<B>())?;
        // The attacker wins only on one of the defender's moves, so a last ply of its own is idle.
        let plies = turn.deadline.unwrap_or(empty).min(empty);
        let idle = u16::from((plies % 2 == 1) == turn.is_attacking);
        let turn =
            self.within_deadline(Turn { deadline: Some(plies.saturating_sub(idle)), ..turn });
        let [mine, theirs] =
            [turn.mine, turn.theirs].map(|side| Survey::of(self.lines.get(side), turn.free));
        let turn = Turn { free: turn.free & (mine.cells | theirs.cells), ..turn };
        let passes = u32::from(empty) - turn.free.count();
        let safe = turn.free & !mine.winning;
        let defenders_lines = if turn.is_attacking { turn.theirs } else { turn.mine };
        if defenders_lines.len() == 0 {
            return Ok(Verdict::holds(B::NONE));
        }
        if !safe.any() && passes == 0 {
            return Ok(Verdict::new(!turn.is_attacking, B::NONE));
        }

        let key = self.key(&turn, [&mine, &theirs], passes);
        if let Some(verdict) = self.table.get(&key) {
            return Ok(verdict);
        }
        // **Pairing, in misère.** If pairs cover the defender's lines, it never has to take both
        // cells of one. It takes unpaired cells, and those whose partner the attacker has. If it
        // moves last, an odd number of cells is left on its turn, so there always is such a cell.
        // If not, it may have to open a pair, but then, until the attacker takes the other half,
        // the rest is again an odd number. This names no move, so it waits for the attacker's turn.
        if turn.is_attacking
            && self.matcher.pair(self.lines.get(defenders_lines), turn.free, 1).is_ok()
        {
            return Ok(Verdict::holds(B::NONE));
        }

        let (before, top) = (meter.spent(), self.lines.top());
        self.weigh(turn.mine, turn.free, &OWN);
        self.weigh(turn.theirs, turn.free, &OTHER);
        let mut options = self.options(turn.free, key, turn.ply);
        options.open = safe;
        // **Passes.** The cells on no line are all alike, so one of them is tried.
        let mut pass = (passes > 0).then_some(B::NONE);
        let verdict = loop {
            let Some(cell) = pass.take().or_else(|| self.lightest(&options, options.open)) else {
                break Verdict::new(!turn.is_attacking, B::NONE);
            };
            let next = self.after(&turn, cell);
            let succeeds = self.misere(next, empty - 1, meter)?.attacker_wins == turn.is_attacking;
            self.lines.cut_back(top);
            if succeeds {
                let verdict = Verdict::new(turn.is_attacking, B::NONE);
                break if cell.any() { verdict.by_playing(cell) } else { verdict };
            }
            self.refute(&mut options, next.free);
        };
        self.close(&options);
        self.remember(key, verdict, meter.spent() - before);
        Ok(verdict)
    }
}
