//! Sets of small numbers, a bit each.

use std::array::from_fn;
use std::iter::successors;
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

    pub fn toggle(&mut self, member: usize) {
        self.0[member / 64] ^= 1 << (member % 64);
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| {
            // Each step takes away the lowest bit.
            let rests = successors(Some(self.0[word]), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| word * 64 + rest.trailing_zeros() as usize)
        })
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
