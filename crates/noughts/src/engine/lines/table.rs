//! The transposition table. A clash of hashes can spoil a guess, which is all that it holds.

use super::tuning::PLY;
use crate::boards::pattern_board::Spot;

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

const SLOTS: usize = 4;
const CHECK: u64 = u64::MAX << 40;
const AGES: u64 = 8;
/// Depths are stored to this precision.
const DEPTH_STEP: u64 = 4;
/// What an entry's depth counts for less with each search since its own.
const DEPTH_PER_AGE: i32 = 3 * PLY;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; SLOTS]);

/// An entry is one word: from the top, 24 bits of the hash, the age, the score, the depth, the move
/// and the bound.
#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// Makes it fit for a search of about this much work. It is emptied only if it was not.
    pub fn prepare(&mut self, work: u64, memory: usize) {
        let size = |work: u64| {
            (work.min(1 << 19) as usize / SLOTS).min(memory / 128).max(4).next_power_of_two()
        };
        if !(size(work)..=size(u64::MAX)).contains(&self.buckets.len()) {
            self.buckets = vec![Bucket::default(); size(work)];
        }
        self.age = (self.age + 1) % AGES;
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let Bucket(words) = self.buckets[hash as usize & (self.buckets.len() - 1)];
        words.into_iter().find(|&word| word != 0 && word & CHECK == hash & CHECK).map(unpack)
    }

    /// It replaces the position's own entry, or else the shallowest and oldest.
    pub fn put(&mut self, hash: u64, entry: Entry) {
        let (age, place) = (self.age, hash as usize & (self.buckets.len() - 1));
        let worth = |word: u64| match word {
            _ if word & CHECK == hash & CHECK => i32::MIN,
            0 => i32::MIN + 1,
            _ => unpack(word).depth - DEPTH_PER_AGE * (age.wrapping_sub(word >> 37) % AGES) as i32,
        };
        if let Some(word) = self.buckets[place].0.iter_mut().min_by_key(|word| worth(**word)) {
            *word = hash & CHECK
                | age << 37
                | u64::from(entry.score as u16) << 21
                | (entry.depth.max(0) as u64).div_ceil(DEPTH_STEP).min(1023) << 11
                | (entry.best as u64) << 2
                | entry.bound as u64;
        }
    }
}

fn unpack(word: u64) -> Entry {
    Entry {
        score: ((word >> 21) as i16).into(),
        depth: ((word >> 11 & 1023) * DEPTH_STEP) as i32,
        best: (word >> 2 & 511) as Spot,
        bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact][(word & 3) as usize],
    }
}
