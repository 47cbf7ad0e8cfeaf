//! The steps of a certificate, as bytes. The manual's page on certificates defines them.

use crate::{Rules, Symmetry};

pub(crate) const STRATEGY_SLOTS: u64 = 1 << 16;
/// The first slots for positions are for attacks, and the rest for lists of every reply.
pub(crate) const WIN_SLOTS: usize = 1 << 18;
pub(crate) const POSITION_SLOTS: u64 = (1 << 20) - WIN_SLOTS as u64;
const UNPAIRED: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Move = 1,
    Replies,
    Same,
    Block,
    Part,
    Pair,
    Pairing,
    Unpair,
    Take,
    Either,
    Join,
    Mirror,
    Keep,
    Recall,
    Drop,
    Forced,
    Defences,
    Reply,
    Cover,
    Pass,
}

/// Cells are numbered as by [`Rules::index`].
#[derive(Default)]
pub(crate) struct Steps {
    pub bytes: Vec<u8>,
    /// Whether a blocking search has written here, and so may have kept strategies.
    pub has_strategies: bool,
    /// Each cell's partner in the last pairing.
    partners: Vec<u16>,
    last_pairs: Vec<[u16; 2]>,
    changes: Vec<usize>,
}

impl Steps {
    pub fn new(rules: Rules) -> Steps {
        Steps { partners: vec![UNPAIRED; rules.area()], ..Steps::default() }
    }

    pub fn push(&mut self, step: Step, numbers: impl IntoIterator<Item = usize>) {
        self.bytes.push(step as u8);
        numbers.into_iter().for_each(|number| write_number(&mut self.bytes, number));
    }

    /// Writes only how it differs from the last, which makes a long proof a quarter of the size.
    pub fn pairing(&mut self, pairs: impl Iterator<Item = [u16; 2]>) {
        let Steps { bytes, partners, last_pairs, changes, .. } = self;
        let (old_pairs, mut is_paired) = (last_pairs.len(), [false; Rules::MAX_SIDE.pow(2)]);
        let mut change = |partners: &mut [u16], pair: [u16; 2]| {
            for cell in pair.map(usize::from) {
                if let Some(left) = partners.get_mut(usize::from(partners[cell])) {
                    *left = UNPAIRED;
                }
                partners[cell] = UNPAIRED;
                changes.push(cell);
            }
        };
        for [first, second] in pairs {
            let [at_first, at_second] = [first, second].map(usize::from);
            if partners[at_first] != second {
                change(partners, [first, second]);
                (partners[at_first], partners[at_second]) = (second, first);
            }
            is_paired[at_first] = true;
            last_pairs.push([first, second]);
        }
        for [first, second] in last_pairs.drain(..old_pairs) {
            if !is_paired[usize::from(first)] && partners[usize::from(first)] == second {
                change(partners, [first, first]);
            }
        }
        bytes.push(Step::Pairing as u8);
        write_number(bytes, changes.len() / 2);
        changes.drain(..).for_each(|cell| write_number(bytes, cell));
    }
}

fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// 1 reverses the columns, 2 the rows, and 4 then exchanges columns with rows.
pub(crate) fn symmetry_number(symmetry: Symmetry) -> usize {
    match symmetry {
        Symmetry::Identity => 0,
        Symmetry::MirrorLeftRight => 1,
        Symmetry::MirrorTopBottom => 2,
        Symmetry::HalfTurn => 3,
        Symmetry::MirrorDiagonal => 4,
        Symmetry::QuarterTurnLeft => 5,
        Symmetry::QuarterTurnRight => 6,
        Symmetry::MirrorAntidiagonal => 7,
    }
}
