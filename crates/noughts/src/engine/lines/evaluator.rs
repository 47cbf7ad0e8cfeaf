//! What a cell is worth to a side, from its shapes in the four directions. Every pair of them has
//! a weight, since it is shapes that cross which win.

use super::shape::{SHAPES, Shape};
use std::sync::LazyLock;

/// The number of pairs of shapes.
pub const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// The sum of weights that is a lead of 1, or that makes a move e times as likely to be best.
pub const UNIT: i32 = 2048;

/// What self-play has settled. Each table is for the side to move, and then for the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// What having the move is worth.
    pub tempo: i16,
    /// What a free cell adds to the lead of the side to move.
    pub value: [[i16; PAIRS]; 2],
    /// How much it asks to be played.
    pub urgency: [[i16; PAIRS]; 2],
}

/// A cell's four shapes for one side, in four bits each.
pub(crate) type Cross = u16;

/// What a mark in a cell would threaten.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// A four that builds nothing else.
    BareFour,
    Four,
    /// Two cells that would complete a line.
    Fork,
    Five,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    pub value: [i16; 2],
    pub urgency: [i16; 2],
    pub threat: Threat,
}

/// The weights, added up for every [`Cross`].
pub struct Evaluator {
    pub(super) tempo: i32,
    worths: Box<[Worth; 1 << 16]>,
}

/// The places of a cross's six pairs in a table of weights.
pub fn pairs(cross: u16) -> [usize; 6] {
    let shapes = shapes(cross);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        let (high, low) = (shapes[a].max(shapes[b]), shapes[a].min(shapes[b]));
        high * (high + 1) / 2 + low
    })
}

fn shapes(cross: Cross) -> [usize; 4] {
    [0, 4, 8, 12].map(|shift| usize::from(cross >> shift & 15))
}

fn threat(cross: Cross) -> Threat {
    let at_least =
        |least: Shape| shapes(cross).into_iter().filter(|&shape| shape >= least as usize).count();
    match at_least(Shape::Four) {
        0 => Threat::None,
        _ if at_least(Shape::Five) > 0 => Threat::Five,
        fours if fours > 1 || at_least(Shape::OpenFour) > 0 => Threat::Fork,
        _ if at_least(Shape::SplitTwo) > 1 => Threat::Four,
        _ => Threat::BareFour,
    }
}

impl Evaluator {
    pub(crate) fn shipped() -> &'static Evaluator {
        static SHIPPED: LazyLock<Evaluator> =
            LazyLock::new(|| Evaluator::new(&super::learnt::WEIGHTS));
        &SHIPPED
    }

    /// This takes about a millisecond.
    pub fn new(weights: &Weights) -> Evaluator {
        let worth = |cross: Cross| {
            if shapes(cross).iter().any(|&shape| shape >= SHAPES) {
                return Worth::default();
            }
            let pairs = pairs(cross);
            let sum = |table: &[i16; PAIRS]| {
                let exact: i32 = pairs.iter().map(|&pair| i32::from(table[pair])).sum();
                exact.clamp(i16::MIN.into(), i16::MAX.into()) as i16
            };
            let (value, urgency) =
                (weights.value.each_ref().map(sum), weights.urgency.each_ref().map(sum));
            Worth { value, urgency, threat: threat(cross) }
        };
        let worths = Box::<[Worth]>::from_iter((0..=Cross::MAX).map(worth)).try_into();
        Evaluator {
            tempo: weights.tempo.into(),
            worths: worths.ok().expect("there is one for each cross"),
        }
    }

    #[inline]
    pub(super) fn worth(&self, cross: Cross) -> &Worth {
        &self.worths[usize::from(cross)]
    }
}
