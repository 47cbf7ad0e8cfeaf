//! Sixteen numbers that are worked on together. Each operation is a plain loop, which the compiler
//! turns into vector instructions where it has them; the results are the same either way.
//!
//! A *mask* has all ones in the lanes where something is so, and zero in the others.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub(crate) const LANES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u16; LANES]);

impl Lanes {
    pub const ZERO: Lanes = Lanes::all(0);

    #[inline(always)]
    pub const fn all(number: u16) -> Lanes {
        Lanes([number; LANES])
    }

    #[inline(always)]
    fn with(mut self, other: Lanes, operation: impl Fn(u16, u16) -> u16) -> Lanes {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn is_zero(self) -> Lanes {
        Lanes::all(1).is_above(self)
    }

    #[inline(always)]
    pub fn has_bit(self, bit: usize) -> Lanes {
        self.with(self, |a, _| ((a << (15 - bit)) as i16 >> 15) as u16)
    }

    /// For numbers below 2^15. Written as a comparison, it would keep the compiler from using vectors.
    #[inline(always)]
    pub fn is_above(self, other: Lanes) -> Lanes {
        self.with(other, |a, b| (b.wrapping_sub(a) as i16 >> 15) as u16)
    }

    /// This where it is not zero, and elsewhere the other.
    #[inline(always)]
    pub fn or_else(self, other: Lanes) -> Lanes {
        self | other & self.is_zero()
    }

    /// A random number as one from 0 to `bound - 1`.
    #[inline(always)]
    pub fn below(self, bound: Lanes) -> Lanes {
        self.with(bound, |roll, bound| ((u32::from(roll) * u32::from(bound)) >> 16) as u16)
    }

    #[inline(always)]
    pub fn count_ones(self) -> Lanes {
        self.with(self, |a, _| a.count_ones() as u16)
    }

    /// The `n`th lowest bit of a nine-bit pattern, from 0.
    #[inline(always)]
    pub fn nth_bit(mut self, n: Lanes) -> Lanes {
        for skipped in 0..8 {
            // A mask is minus one, so this clears the lowest bit where there is one more to skip.
            self = self & (self + n.is_above(Lanes::all(skipped)));
        }
        self & (Lanes::ZERO - self)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident $scalar:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                self.with(other, u16::$scalar)
            }
        }
    )*};
}

lane_by_lane!(Add add wrapping_add, Sub sub wrapping_sub, BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor);

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ Lanes::all(u16::MAX)
    }
}
