//! Lines of the blocking game that need no thought.

use super::Search;
use super::lines::{Span, Survey};
use crate::bits::Bits;

/// The lines that are left, and the cells of the pairs that answer for the others.
pub(super) struct Reduced<B> {
    pub lines: Span,
    pub survey: Survey<B>,
    pub paired: B,
}

impl<B: Bits> Search<B> {
    /// **Private pairs.** A line with two cells that are on no other line is dropped: the defender
    /// answers either with the other, and the attacker has gained nothing by it.
    pub(super) fn reduce(&mut self, lines: Span, free: B) -> Reduced<B> {
        self.reduce_telling(lines, free, |_| ())
    }

    /// `hear` is given each pair, and empty sets besides.
    pub(super) fn reduce_telling(
        &mut self,
        mut lines: Span,
        free: B,
        mut hear: impl FnMut(B),
    ) -> Reduced<B> {
        let mut paired = B::NONE;
        loop {
            let survey = Survey::of(self.lines.get(lines), free);
            let private = free & survey.cells & !survey.shared;
            let private = if planted!(SharedCellsArePrivate) { free } else { private };
            if !private.has_two() || survey.winning.any() || survey.forking.any() {
                return Reduced { lines, survey, paired };
            }
            let rest = self.lines.keeping(lines, |line| {
                let private_cells = line.cells & private;
                let pair =
                    if private_cells.has_two() { private_cells.lowest_two() } else { B::NONE };
                hear(pair);
                paired = paired | pair;
                !private_cells.has_two()
            });
            if rest.len() == lines.len() {
                return Reduced { lines, survey, paired };
            }
            lines = rest;
        }
    }
}
