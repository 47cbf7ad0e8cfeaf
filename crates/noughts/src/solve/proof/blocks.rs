//! The defender's turns in the [blocking game](super::blocking).

use super::blocking::ATTACK;
use super::lines::{Span, Survey, cells_with};
use super::options::{Options, Weights};
use super::pairing::{HOPELESS, Matcher};
use super::reduce::Reduced;
use super::{Proof, Search, Verdict};
use crate::Limits;
use crate::bits::Bits;
use crate::limits::{Meter, Stopped};
use crate::solve::certificate::steps::Step;

const DEFENCE: Weights = Weights::falling(10_000, 16);
/// What a block gains in weight for each cell nearer to a pairing that it brings the position, and
/// for each of the dearest cells that it frees.
const WEIGHT_PER_CELL: u32 = 3_000;
/// The most blocks that are tested for a pairing before any move is searched.
const BLOCKS_TESTED: u32 = 4;
/// If one good block leaves so many cells lacking, testing the others tells little.
const FAR_FROM_PAIRED: u32 = 8;

/// What the failed pairing of a position tells the positions that follow it.
pub(super) struct Prices<B> {
    matcher: Matcher<B>,
    savings: Vec<u32>,
}

impl<B: Bits> Search<B> {
    /// Call this just after the position's own pairing has failed.
    pub(super) fn prices(&mut self, lines: Span, free: B) -> Prices<B> {
        self.matcher.lower_prices(free);
        let savings = self.matcher.savings(self.lines.get(lines), free, WEIGHT_PER_CELL);
        Prices { matcher: self.matcher.clone(), savings }
    }

    /// The verdict names the block only if that left a pairing.
    pub(super) fn block(
        &mut self,
        lines: Span,
        free: B,
        ply: u32,
        prices: &Prices<B>,
        meter: &mut Meter,
    ) -> Proof<B> {
        let survey = Survey::of(self.lines.get(lines), free);
        if survey.winning.has_two() {
            return Ok(Verdict::wins(survey.winning.lowest_two()));
        }
        if survey.winning.any() {
            let after = self.search_block(survey.winning, lines, free, ply, prices, meter)?;
            return Ok(after.needing(survey.winning));
        }

        let free = free & survey.cells;
        let mut options = self.blocks(lines, &survey, free, ply, prices);
        let mut verdict = self.test_blocks(&options, lines, free, prices, meter)?;
        while verdict.is_none()
            && let Some(cell) = self.next_move(&mut options, &[lines])
        {
            let after = self.search_block(cell, lines, free, ply, prices, meter)?;
            match after.attacker_wins {
                true => self.refute(&mut options, after.zone),
                false => verdict = Some(after.needing(cell)),
            }
        }
        self.close(&options);
        Ok(verdict.unwrap_or(Verdict::wins(options.zone)))
    }

    /// The defender's options: those that stop every fork.
    fn blocks(
        &mut self,
        lines: Span,
        survey: &Survey<B>,
        free: B,
        ply: u32,
        prices: &Prices<B>,
    ) -> Options<B> {
        self.weigh(lines, free, &DEFENCE);
        self.moves.favour_each(&prices.savings);
        let mut options = self.options(free, self.blocking_key(lines, survey, free), ply);
        for fork in survey.forking.members() {
            let stoppers = cells_with(self.lines.get(lines), B::bit(fork), 2, free);
            options.narrow(stoppers, stoppers);
        }
        options
    }

    fn search_block(
        &mut self,
        cell: B,
        lines: Span,
        free: B,
        ply: u32,
        prices: &Prices<B>,
        meter: &mut Meter,
    ) -> Proof<B> {
        let top = self.lines.top();
        let rest = self.lines.blocked(lines, cell);
        self.matcher.restore(&prices.matcher);
        let after = self.attack(rest, free & !cell, ply + 1, meter)?;
        self.lines.cut_back(top);
        if !after.attacker_wins {
            self.recorder.note(Step::Take, cell);
        }
        Ok(after)
    }

    /// Looks for a block that leaves a pairing, or a position known to hold. Failing that, it has
    /// moved the blocks that come nearest to a pairing up the order.
    fn test_blocks(
        &mut self,
        options: &Options<B>,
        lines: Span,
        free: B,
        prices: &Prices<B>,
        meter: &mut Meter,
    ) -> Result<Option<Verdict<B>>, Stopped> {
        // With few cells free, a search is cheaper than the tests.
        let tests = (free.count().saturating_sub(16) * 3 / 20).min(BLOCKS_TESTED);
        let (mut untested, top) = (options.open, self.lines.top());
        for _ in 0..tests {
            let Some(block) = self.heaviest(options, untested) else { break };
            meter.charge(lines.cost::<B>())?;
            let outcome = self.test_block(block, lines, free, prices);
            self.lines.cut_back(top);
            let lacking = match outcome {
                Ok(verdict) => return Ok(Some(verdict)),
                Err(lacking) => lacking,
            };
            self.promote(options, block, (HOPELESS - lacking) * WEIGHT_PER_CELL);
            if (FAR_FROM_PAIRED..HOPELESS).contains(&lacking) {
                break;
            }
            untested = untested & !block;
        }
        Ok(None)
    }

    /// An error is how many cells a pairing lacks.
    fn test_block(
        &mut self,
        block: B,
        lines: Span,
        free: B,
        prices: &Prices<B>,
    ) -> Result<Verdict<B>, u32> {
        let rest = self.lines.blocked(lines, block);
        let Reduced { lines: reduced, survey, paired } = self.reduce(rest, free);
        let verdict = match self.recall(&self.blocking_key(reduced, &survey, free)) {
            Some(known) if known.attacker_wins => return Err(HOPELESS),
            Some(known) => known,
            None => {
                self.matcher.restore(&prices.matcher);
                let pairs = self.matcher.pair(self.lines.get(reduced), free & survey.cells, 1)?;
                self.recorder.pairing(self.matcher.pairs());
                Verdict::holds(pairs).by_playing(block)
            }
        };
        self.record_private_pairs(rest, free, paired);
        self.recorder.note(Step::Take, block);
        Ok(verdict.needing(paired | block))
    }

    /// The defender is to move, and no search has led here.
    pub(super) fn first_block(&mut self, lines: Span, free: B, meter: &mut Meter) -> Proof<B> {
        if let Ok(pairs) = self.matcher.pair(self.lines.get(lines), free, HOPELESS) {
            self.recorder.pairing(self.matcher.pairs());
            return Ok(Verdict::holds(pairs));
        }
        let prices = self.prices(lines, free);
        self.block(lines, free, 0, &prices, meter)
    }

    /// The free cells, the most promising move first.
    pub(super) fn ranked(&mut self, lines: Span, free: B, is_attacking: bool) -> Vec<B> {
        let survey = Survey::of(self.lines.get(lines), free);
        let options = if is_attacking {
            self.weigh(lines, free, &ATTACK);
            self.options(free, self.blocking_key(lines, &survey, free), 0)
        } else {
            _ = self.matcher.pair(self.lines.get(lines), free, HOPELESS);
            let prices = self.prices(lines, free);
            let options = self.blocks(lines, &survey, free, 0, &prices);
            let meter = &mut Meter::new(Limits::new(), u64::MAX);
            _ = self.test_blocks(&options, lines, free, &prices, meter);
            options
        };
        let first = self.heaviest(&options, free).map(|cell| (cell, free & !cell));
        let next =
            |&(_, rest): &(B, B)| self.heaviest(&options, rest).map(|cell| (cell, rest & !cell));
        let ranked = std::iter::successors(first, next).map(|(cell, _)| cell).collect();
        self.close(&options);
        ranked
    }
}
