//! Sets of small numbers, a bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

/// Room for the 400 cells of the largest board.
pub type Cells = Set<7>;
/// Room for its 1,482 lines of two.
pub type Lines = Set<24>;

#[derive(Clone, Copy, PartialEq)]
pub struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Set([0; WORDS]);

    pub fn of(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.0[member / 64] |= 1 << (member % 64));
        set
    }

    pub fn has(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        let words = (0..WORDS).filter(move |&word| self.0[word] != 0);
        words.flat_map(|word| word * 64..word * 64 + 64).filter(move |&member| self.has(member))
    }

    /// The set with each member `m` replaced by `images[m]`.
    pub fn mapped(self, images: &[usize]) -> Self {
        Self::of(self.members().map(|member| images[member]))
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Set(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Set(from_fn(|word| self.0[word] | other.0[word]))
    }
}
