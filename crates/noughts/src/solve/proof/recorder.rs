//! Writes down the blocking game's strategies while they are found.
//!
//! The checker builds strategies on a stack. A search in which the defender holds leaves one more
//! there, whose zone is within the verdict's; a search that the attacker wins leaves none.

use super::lines::Span;
use super::{Key, Search, Verdict};
use crate::bits::Bits;
use crate::solve::certificate::steps::{STRATEGY_SLOTS, Step, Steps};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

#[derive(Default)]
pub(super) struct Recorder<B: Bits> {
    /// `None` unless a certificate is being written.
    pub steps: Option<Steps>,
    /// The certificate's number for each cell of a set, and for each of the search's symmetries.
    pub cells: Vec<u16>,
    pub symmetries: Vec<usize>,
    /// What the checker has in its slots, and the zones.
    pub kept: FxHashMap<usize, (Key<B>, B)>,
}

fn slot<B: Bits>(key: &Key<B>) -> usize {
    (FxBuildHasher.hash_one(key) % STRATEGY_SLOTS) as usize
}

impl<B: Bits> Recorder<B> {
    pub fn is_on(&self) -> bool {
        self.steps.is_some()
    }

    #[inline]
    fn steps(&mut self) -> Option<(&mut Steps, &[u16])> {
        self.steps.as_mut().map(|steps| (steps, &self.cells[..]))
    }

    #[inline]
    pub fn note(&mut self, step: Step, cells: B) {
        if let Some((steps, numbers)) = self.steps() {
            steps.push(step, cells.members().map(|cell| numbers[cell].into()));
        }
    }

    pub fn add_pair(&mut self, pair: B) {
        self.note(Step::Pair, pair);
        self.note(Step::Join, B::NONE);
    }

    #[inline]
    pub fn pairing(&mut self, pairs: impl Iterator<Item = B>) {
        if let Some((steps, cells)) = self.steps() {
            let numbers =
                |pair: B| [pair, pair.without_first()].map(|single| cells[single.first()]);
            steps.pairing(pairs.map(numbers));
        }
    }

    /// Completes the answers to a position's attacks with their mirror images, and keeps the whole.
    pub fn conclude(&mut self, symmetries: u16, key: Key<B>, zone: B) {
        let Some(steps) = self.steps.as_mut() else { return };
        for symmetry in symmetries.members() {
            steps.push(Step::Mirror, [self.symmetries[symmetry]]);
            steps.push(Step::Either, []);
        }
        steps.push(Step::Keep, [slot(&key)]);
        self.kept.insert(slot(&key), (key, zone));
    }
}

impl<B: Bits> Search<B> {
    /// The table's verdict. In a certificate, a defence counts only if the checker still has it.
    #[inline]
    pub(super) fn recall(&mut self, key: &Key<B>) -> Option<Verdict<B>> {
        let verdict = self.table.get(key)?;
        let Some(steps) = self.recorder.steps.as_mut().filter(|_| !verdict.attacker_wins) else {
            return Some(verdict);
        };
        let &(_, zone) = self.recorder.kept.get(&slot(key)).filter(|kept| kept.0 == *key)?;
        steps.push(Step::Recall, [slot(key)]);
        Some(Verdict::holds(zone))
    }

    /// Adds the private pairs of `lines`, whose cells are `paired`, to the last strategy.
    #[inline]
    pub(super) fn record_private_pairs(&mut self, lines: Span, free: B, paired: B) {
        if self.recorder.is_on() && paired.any() {
            let mut pairs = Vec::new();
            self.reduce_telling(lines, free, |pair| pairs.extend(pair.any().then_some(pair)));
            pairs.into_iter().for_each(|pair| self.recorder.add_pair(pair));
        }
    }
}
