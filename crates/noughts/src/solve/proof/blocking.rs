//! The blocking game: the attacker makes lines, and the defender only blocks them.
//!
//! **If the defender holds here, it holds in the real game**, where its own lines can only end the
//! game in its favour. The converse is false: 5,5,4 is a draw only because of O's counter-threats.
//!
//! These are the attacker's turns; [`blocks`](super::blocks) has the defender's.

use super::lines::{Span, cells_with};
use super::options::{Options, Weights};
use super::pairing::HOPELESS;
use super::reduce::Reduced;
use super::{Key, Proof, Search, Verdict};
use crate::bits::Bits;
use crate::limits::{Meter, Stopped};
use crate::solve::certificate::steps::Step;

pub(super) const ATTACK: Weights = Weights::falling(10_000, 20);
/// A block is tried against further attacks until it fails so often in a row.
const MOST_FAILURES: u32 = 3;

impl<B: Bits> Search<B> {
    /// The attacker is to move.
    pub(super) fn attack(&mut self, lines: Span, free: B, ply: u32, meter: &mut Meter) -> Proof<B> {
        meter.charge(lines.cost::<B>())?;
        let reduced = self.reduce(lines, free);
        let survey = reduced.survey;
        if survey.winning.any() {
            return Ok(Verdict::wins(survey.winning.lowest()));
        }
        if survey.forking.any() {
            let lines = self.lines.get(reduced.lines);
            return Ok(Verdict::wins(cells_with(lines, survey.forking.lowest(), 2, free)));
        }
        let verdict = self.attack_reduced(&reduced, free & survey.cells, ply, meter)?;
        if verdict.attacker_wins {
            return Ok(verdict);
        }
        self.record_private_pairs(lines, free, reduced.paired);
        Ok(verdict.needing(reduced.paired))
    }

    fn attack_reduced(
        &mut self,
        reduced: &Reduced<B>,
        free: B,
        ply: u32,
        meter: &mut Meter,
    ) -> Proof<B> {
        let (lines, key) = (reduced.lines, self.blocking_key(reduced.lines, &reduced.survey, free));
        if !free.any() || planted!(FewCellsAreHarmless) && free.count() < 20 {
            self.recorder.pairing(std::iter::empty());
            return Ok(Verdict::holds(B::NONE));
        }
        // **Free threats.** If a threat's only answer is a cell on no other line, making it costs
        // the attacker nothing, so no other move need be tried.
        let useless = (reduced.survey.forcing & !reduced.survey.shared).lowest();
        if useless.any() {
            let both = cells_with(self.lines.get(lines), useless, 2, free);
            let rest = self.lines.blocked(lines, useless);
            let rest = self.lines.advanced(rest, both & !useless, free & !both);
            let verdict = self.attack(rest, free & !both, ply + 2, meter)?;
            if !verdict.attacker_wins {
                self.recorder.add_pair(both);
            }
            return Ok(verdict.needing(both));
        }
        if let Some(verdict) = self.recall(&key) {
            return Ok(verdict);
        }
        if let Ok(pairs) = self.matcher.pair(self.lines.get(lines), free, HOPELESS) {
            self.recorder.pairing(self.matcher.pairs());
            return Ok(Verdict::holds(pairs));
        }
        if let Some(verdict) = self.attack_in_parts(lines, free, ply, meter)? {
            return Ok(verdict);
        }
        let before = meter.spent();
        let verdict = self.try_attacks(lines, free, key, ply, meter)?;
        self.remember(key, verdict, meter.spent() - before);
        Ok(verdict)
    }

    /// **Separate parts.** If the lines fall into groups with no free cell in common, the defender
    /// answers in the group where the attacker played, so the attacker must win one of them.
    fn attack_in_parts(
        &mut self,
        lines: Span,
        free: B,
        ply: u32,
        meter: &mut Meter,
    ) -> Result<Option<Verdict<B>>, Stopped> {
        let (mut part, mut smaller) = (free.lowest(), B::NONE);
        while part != smaller && part != free {
            smaller = part;
            for line in self.lines.get(lines) {
                part = part | if line.cells.meets(part) { line.cells & free } else { B::NONE };
            }
        }
        if part == free {
            return Ok(None);
        }
        let inside = self.lines.keeping(lines, |line| line.cells.meets(part));
        let first = self.attack(inside, part, ply, meter)?;
        if first.attacker_wins {
            return Ok(Some(first));
        }
        let outside = self.lines.blocked(lines, part);
        let second = self.attack(outside, free & !part, ply, meter)?;
        self.recorder.note(if second.attacker_wins { Step::Drop } else { Step::Join }, B::NONE);
        Ok(Some(if second.attacker_wins { second } else { second.needing(first.zone) }))
    }

    fn try_attacks(
        &mut self,
        lines: Span,
        free: B,
        key: Key<B>,
        ply: u32,
        meter: &mut Meter,
    ) -> Proof<B> {
        self.weigh(lines, free, &ATTACK);
        let mut options = self.options(free, key, ply);
        let (prices, top) = (self.prices(lines, free), self.lines.top());
        let verdict = loop {
            // Certificates have no step for dominance.
            let next = match self.recorder.is_on() {
                true => self.heaviest(&options, options.open),
                false => self.next_move(&mut options, &[lines]),
            };
            let Some(cell) = next else {
                self.recorder.conclude(options.symmetries, key, options.zone);
                break Verdict::holds(options.zone);
            };
            let after = self.lines.advanced(lines, cell, free & !cell);
            let verdict = self.block(after, free & !cell, ply + 1, &prices, meter)?;
            self.lines.cut_back(top);
            if options.open != free {
                let step = if verdict.attacker_wins { Step::Drop } else { Step::Either };
                self.recorder.note(step, B::NONE);
            }
            if verdict.attacker_wins {
                break verdict.needing(cell);
            }
            self.refute(&mut options, verdict.zone);
            if let Some(block) = verdict.cell().filter(|&block| options.open.meets(!block)) {
                let rest = self.lines.blocked(lines, block);
                self.answer_by_pairings(&mut options, rest, free & !block, [cell, block], meter)?;
                self.lines.cut_back(top);
            }
        };
        self.close(&options);
        Ok(verdict)
    }

    /// A block that has left a pairing after one attack often does so after many others.
    fn answer_by_pairings(
        &mut self,
        options: &mut Options<B>,
        rest: Span,
        free: B,
        [answered, block]: [B; 2],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.charge(rest.cost::<B>())?;
        if self.matcher.pair(self.lines.get(rest), free & !answered, 1).is_err() {
            return Ok(());
        }
        let (mut paired, mut untried, mut failures) = (self.matcher.clone(), !block, 0);
        while failures < MOST_FAILURES
            && let Some(attack) = self.heaviest(options, options.open & untried)
        {
            meter.charge(rest.cost::<B>())?;
            untried = untried & !attack;
            if let Ok(pairs) = self.matcher.pair_without(self.lines.get(rest), free & !attack) {
                self.recorder.pairing(self.matcher.pairs());
                self.recorder.note(Step::Take, block);
                self.recorder.note(Step::Either, B::NONE);
                self.refute(options, pairs | block);
                paired.restore(&self.matcher);
                failures = 0;
            } else {
                self.matcher.restore(&paired);
                failures += 1;
            }
        }
        Ok(())
    }
}
