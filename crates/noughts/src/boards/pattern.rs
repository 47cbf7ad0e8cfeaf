//! What a mark in a free cell would make along one direction. Shapes go by the marks that a line
//! would still need, so they serve for any K; their names are gomoku's.

use crate::Rules;
use crate::bits::Bits;
use std::sync::OnceLock;

/// From the weakest up. The more lines a shape lies in, the more open it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    SplitTwo,
    OpenTwo,
    Three,
    SplitThree,
    OpenThree,
    Four,
    /// It leaves two cells that would complete a line.
    OpenFour,
    Five,
}

const LIVE_SHAPES: usize = Shape::Five as usize;
/// Room for a kind for each shape in shorter lines than five, for each in longer ones, and for every
/// way in which marks can lie around a cell in five in a row.
pub const KINDS: usize = 512;
/// Longer lines would need too large a table.
const LONGEST_IN_TABLE: usize = 7;

/// One side's marks around a cell, as far as the first blocked cell each way. From the top it has
/// its kind, a bit if there are any marks, and a force that adds up to a [`Threat`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Pattern(u16);

const KIND_SHIFT: u32 = 7;
const HAS_MARKS: u16 = 1 << 6;
const BUILDS: u16 = 1;
const FOUR: u16 = 4 * BUILDS + 1;
const FORK: u16 = 2 * FOUR;
const FIVE: u16 = 4 * FORK + 1;

impl Pattern {
    fn new(kind: usize, shape: Shape, has_marks: bool) -> Pattern {
        let force = match shape {
            Shape::Dead => return Pattern(0),
            Shape::One | Shape::OpenOne | Shape::Two => 0,
            Shape::Four => FOUR,
            Shape::OpenFour => FORK,
            Shape::Five => FIVE,
            _ => BUILDS,
        };
        Pattern(((kind as u16) << KIND_SHIFT) | (u16::from(has_marks) * HAS_MARKS) | force)
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.0 >> KIND_SHIFT)
    }
}

/// What a mark in a cell would threaten.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    /// A four that builds nothing else.
    BareFour,
    Four,
    /// Two cells that would complete a line.
    Fork,
    Five,
}

/// A cell's patterns for one side in the four directions. A cell that is taken has only dead ones.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cross(u64);

const EACH_DIRECTION: u64 = 0x0001_0001_0001_0001;

impl Cross {
    #[inline(always)]
    pub fn along(self, direction: usize) -> Pattern {
        Pattern((self.0 >> (16 * direction)) as u16)
    }

    #[inline(always)]
    pub fn with(self, direction: usize, pattern: Pattern) -> Cross {
        Cross(self.0 & !(0xffff << (16 * direction)) | u64::from(pattern.0) << (16 * direction))
    }

    #[inline(always)]
    fn force(self) -> u8 {
        let forces = self.0 & (u64::from(HAS_MARKS - 1) * EACH_DIRECTION);
        (forces.wrapping_mul(EACH_DIRECTION) >> 48) as u8
    }

    #[inline(always)]
    pub fn threat(self) -> Threat {
        THREATS[usize::from(self.force())]
    }
}

/// By force. A table has no branch to mispredict.
static THREATS: [Threat; 256] = {
    let (mut threats, mut force) = ([Threat::None; 256], FOUR);
    while force < 256 {
        threats[force as usize] = match force {
            FOUR => Threat::BareFour,
            FIVE.. => Threat::Five,
            FORK.. => Threat::Fork,
            _ => Threat::Four,
        };
        force += 1;
    }
    threats
};

/// Whether a cell lies on an open line that either side has begun.
#[inline(always)]
pub(crate) fn is_in_play([x, o]: [Cross; 2]) -> bool {
    (x.0 | o.0) & (u64::from(HAS_MARKS) * EACH_DIRECTION) != 0
}

/// Finds patterns for one K.
pub(crate) struct Patterns {
    /// By the cells within reach on one side, as [`at`](Patterns::at) has them: their part of X's key and
    /// of O's, if they lie before the free cell, and if after it.
    halves: [[[u16; 2]; 2]; 1 << (2 * LONGEST_IN_TABLE - 2)],
    /// A key has, for the cells that are open on each side, a bit for each mark and one above them all.
    by_key: [Pattern; KEYS],
    shape_of_kind: [Shape; KINDS],
}

const KEYS: usize = 1 << (2 * LONGEST_IN_TABLE);

impl Patterns {
    pub fn of(length: usize) -> &'static Patterns {
        static ALL: [OnceLock<Box<Patterns>>; Rules::MAX_SIDE + 1] =
            [const { OnceLock::new() }; Rules::MAX_SIDE + 1];
        ALL[length].get_or_init(|| Box::new(Patterns::new(length)))
    }

    fn new(length: usize) -> Patterns {
        let mut patterns = Patterns {
            halves: [Default::default(); _],
            by_key: [Pattern(0); _],
            shape_of_kind: [Shape::Dead; _],
        };
        for shape in SHAPES {
            patterns.shape_of_kind[kind_of_shape(length, shape)] = shape;
        }
        if length > LONGEST_IN_TABLE {
            return patterns;
        }
        for cells in 0..1 << (2 * length - 2) {
            let sides = sides([cells, cells >> (length - 1)]);
            patterns.halves[cells as usize] = [
                sides.map(|(mine, blocked)| (open_before(length, mine, blocked) << length) as u16),
                sides.map(|(mine, blocked)| open_after(length, mine, blocked) as u16),
            ];
        }
        let mut met = Vec::new();
        for key in 0..1u64 << (2 * length) {
            let run = Run::new((key >> length).max(1), (key % (1 << length)).max(1));
            let shape = run.shape(length);
            let mut kind = kind_of_shape(length, shape);
            if length == 5 && shape != Shape::Dead {
                let run = run.min(run.mirrored());
                let place = met.iter().position(|&other| other == run).unwrap_or(met.len());
                met.extend((place == met.len()).then_some(run));
                kind = 2 * LIVE_SHAPES + 1 + place;
                patterns.shape_of_kind[kind] = shape;
            }
            patterns.by_key[key as usize] = Pattern::new(kind, shape, run.has_marks());
        }
        patterns
    }

    /// X's and O's. Each side has a bit for each of its marks in a line, from K - 1 cells before the free
    /// one, and a wall counts for both.
    #[inline(always)]
    pub fn at(&self, length: usize, [x, o]: [u64; 2]) -> [Pattern; 2] {
        if length > LONGEST_IN_TABLE {
            return classify(length, [x, o]);
        }
        let reach = (1 << (length - 1)) - 1;
        let half =
            |x: u64, o: u64| &self.halves[(x & reach | (o & reach) << (length - 1)) as usize];
        let (before, after) = (half(x, o)[0], half(x >> length, o >> length)[1]);
        let of = |side: usize| self.by_key[usize::from(before[side] | after[side]) % KEYS];
        [of(0), of(1)]
    }

    /// The strongest of its four.
    pub fn shape(&self, cross: Cross) -> Shape {
        let shape = |direction| self.shape_of_kind[cross.along(direction).kind()];
        shape(0).max(shape(1)).max(shape(2)).max(shape(3))
    }
}

const SHAPES: [Shape; LIVE_SHAPES] = {
    use Shape::*;
    [One, OpenOne, Two, SplitTwo, OpenTwo, Three, SplitThree, OpenThree, Four, OpenFour, Five]
};

/// For each side, its marks and the cells that block it.
fn sides([x, o]: [u64; 2]) -> [(u64, u64); 2] {
    [(x & !o, o), (o & !x, x)]
}

#[cold]
fn classify(length: usize, marks: [u64; 2]) -> [Pattern; 2] {
    sides(marks).map(|(mine, blocked)| {
        let after = open_after(length, mine >> length, blocked >> length);
        let run = Run::new(open_before(length, mine, blocked), after);
        let shape = run.shape(length);
        Pattern::new(kind_of_shape(length, shape), shape, run.has_marks())
    })
}

/// The marks among K - 1 cells that come after the last blocked one, and a bit above them.
fn open_before(length: usize, mine: u64, blocked: u64) -> u64 {
    let reach = (1 << (length - 1)) - 1;
    (mine & reach | (reach + 1)) >> ((blocked & reach) << 1 | 1).ilog2()
}

/// Likewise, up to the first blocked one.
fn open_after(length: usize, mine: u64, blocked: u64) -> u64 {
    let end = (blocked | 1 << (length - 1)).lowest();
    mine & (end - 1) | end
}

fn kind_of_shape(length: usize, shape: Shape) -> usize {
    shape as usize + if length > 5 { LIVE_SHAPES } else { 0 }
}

/// The cells that are not blocked, with a bit for each mark. The new one is at `centre`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    marks: u64,
    cells: u32,
    centre: u32,
}

impl Run {
    fn new(before: u64, after: u64) -> Run {
        // The bit that ends `before` stands for the new mark.
        let (centre, ahead) = (before.ilog2(), after.ilog2());
        Run {
            marks: before | (after ^ 1 << ahead) << (centre + 1),
            cells: centre + 1 + ahead,
            centre,
        }
    }

    fn mirrored(self) -> Run {
        let marks = self.marks.reverse_bits() >> (64 - self.cells);
        Run { marks, centre: self.cells - 1 - self.centre, ..self }
    }

    fn has_marks(self) -> bool {
        self.marks.count_ones() > 1
    }

    fn shape(self, length: usize) -> Shape {
        let starts = 0..(self.cells as usize + 1).saturating_sub(length);
        let gaps = starts.map(|start| !self.marks & ((1 << length) - 1) << start);
        let Some(needs) = gaps.clone().map(u64::count_ones).min() else { return Shape::Dead };
        let nearest = gaps.filter(|gaps| gaps.count_ones() == needs);
        let openness = nearest.clone().count().min(3) - 1;
        match needs {
            0 => Shape::Five,
            1 if nearest.fold(0, |all, gap| all | gap).count_ones() > 1 => Shape::OpenFour,
            1 => Shape::Four,
            2 => [Shape::Three, Shape::SplitThree, Shape::OpenThree][openness],
            3 => [Shape::Two, Shape::SplitTwo, Shape::OpenTwo][openness],
            _ => [Shape::One, Shape::One, Shape::OpenOne][openness],
        }
    }
}
