//! What the lookahead has found, kept from move to move. A clash of hashes can spoil a guess, which
//! is all that it holds.

use super::board::Spot;
use crate::Rules;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Spot,
}

/// An entry is one word: from the top, 27 bits of the hash, the score, the depth, the move and the bound.
#[derive(Default)]
pub struct Table {
    rules: Option<Rules>,
    words: Vec<u64>,
}

const CHECK: u64 = u64::MAX << 37;

impl Table {
    /// Makes it fit for a search of about this much work. It is emptied only if it was not.
    pub(super) fn prepare(&mut self, rules: Rules, work: u64, memory: usize) {
        let size = |work: u64| {
            (work.min(1 << 18) as usize * 2).min(memory / 32).max(16).next_power_of_two()
        };
        let wanted = size(work);
        if self.rules != Some(rules) || !(wanted..=size(u64::MAX)).contains(&self.words.len()) {
            *self = Table { rules: Some(rules), words: vec![0; wanted] };
        }
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let word = self.words[hash as usize & (self.words.len() - 1)];
        (word != 0 && word & CHECK == hash & CHECK).then(|| Entry {
            score: ((word >> 21) as i16).into(),
            depth: (word >> 11 & 1023) as i32,
            best: (word >> 2 & 511) as Spot,
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][(word & 3) as usize],
        })
    }

    pub(super) fn put(&mut self, hash: u64, entry: Entry) {
        let place = hash as usize & (self.words.len() - 1);
        self.words[place] = hash & CHECK
            | u64::from(entry.score as u16) << 21
            | (entry.depth.clamp(0, 1023) as u64) << 11
            | (entry.best as u64) << 2
            | entry.bound as u64;
    }
}
