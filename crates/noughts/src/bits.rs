//! Sets of up to 64, 128 or 448 cells. A search picks the narrowest that fits, once.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Not};

pub(crate) trait Bits:
    Copy + Ord + Default + Hash + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    fn bit(index: usize) -> Self;
    /// The lowest member of a set that is not empty.
    fn first(self) -> usize;
    fn without_first(self) -> Self;
    fn count(self) -> u32;

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    fn has_two(self) -> bool {
        self.without_first().any()
    }

    /// The set of just the lowest member, if there is one.
    fn lowest(self) -> Self {
        self & !self.without_first()
    }

    fn lowest_two(self) -> Self {
        self & !self.without_first().without_first()
    }

    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = self.any().then(|| self.first())?;
            self = self.without_first();
            Some(first)
        })
    }

    fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Self::NONE, |set, index| set | Self::bit(index))
    }
}

macro_rules! one_word {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;

            fn bit(index: usize) -> Self {
                1 << index
            }

            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}

one_word!(u16, u64, u128);

const WORDS: usize = 7;

/// It has room for the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wide([u64; WORDS]);

impl Wide {
    pub const ALL: Wide = Wide([u64::MAX; WORDS]);

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn toggle(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    /// The members from `first` on, as one word.
    pub fn word_from(&self, first: usize) -> u64 {
        let next = self.0.get(first / 64 + 1).copied().unwrap_or(0);
        ((u128::from(next) << 64 | u128::from(self.0[first / 64])) >> (first % 64)) as u64
    }

    /// Adds the members of a word, counted from `first`.
    #[inline]
    pub fn insert_word(&mut self, first: usize, word: u64) {
        let pair = u128::from(word) << (first % 64);
        self.0[first / 64] |= pair as u64;
        self.0[(first / 64 + 1).min(WORDS - 1)] |= (pair >> 64) as u64;
    }
}

impl Bits for Wide {
    const NONE: Wide = Wide([0; WORDS]);

    fn bit(index: usize) -> Wide {
        let mut set = Wide::NONE;
        set.insert(index);
        set
    }

    fn first(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        word * 64 + self.0[word].first()
    }

    fn without_first(mut self) -> Wide {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word = word.without_first();
        }
        self
    }

    fn count(self) -> u32 {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn members(self) -> impl Iterator<Item = usize> {
        // Most sets leave most words empty.
        let mut words =
            self.0.iter().rev().fold(0u64, |words, &word| words << 1 | u64::from(word != 0));
        let (mut base, mut rest) = (0, 0u64);
        std::iter::from_fn(move || {
            if rest == 0 {
                let word = words.first();
                (base, rest, words) = (64 * word, *self.0.get(word)?, words.without_first());
            }
            let member = base + rest.first();
            rest = rest.without_first();
            Some(member)
        })
    }

    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }
}

impl BitAnd for Wide {
    type Output = Wide;

    fn bitand(self, other: Wide) -> Wide {
        Wide(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Wide {
    type Output = Wide;

    fn bitor(self, other: Wide) -> Wide {
        Wide(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Wide {
    type Output = Wide;

    fn not(self) -> Wide {
        Wide(self.0.map(|word| !word))
    }
}

impl Hash for Wide {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A product's high half spreads every bit.
        let mix = |mixed: u64, word: &u64| {
            let product = u128::from(mixed ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        state.write_u64(self.0.iter().rev().fold(0, mix));
    }
}
