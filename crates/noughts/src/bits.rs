//! Sets of up to 64, 128 or 384 cells. A search picks the narrowest that fits, once.

use std::hash::Hash;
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

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Wide([u64; 6]);

impl Bits for Wide {
    const NONE: Wide = Wide([0; 6]);

    fn bit(index: usize) -> Wide {
        let mut set = Wide::NONE;
        set.0[index / 64] = 1 << (index % 64);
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
        self.0.iter().map(|word| word.count_ones()).sum()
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
