//! What a mark in a free cell would make along one direction. Shapes go by the marks that a line
//! would still need, so they serve for any K; their names are gomoku's.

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

/// The number of shapes.
pub const SHAPES: usize = Shape::Five as usize + 1;
/// Longer lines would need too large a table.
const LONGEST_IN_TABLE: usize = 7;

/// Finds shapes for one K.
pub(super) struct Shapes {
    length: usize,
    /// By the cells within reach on each side: a bit for each own mark, and one above them all.
    table: Vec<Shape>,
}

impl Shapes {
    pub fn new(length: usize) -> Shapes {
        let keys = if length <= LONGEST_IN_TABLE { 1u64 << (2 * length) } else { 0 };
        let shape =
            |key: u64| classify(length, (key >> length).max(1), (key % (1 << length)).max(1));
        Shapes { length, table: (0..keys).map(shape).collect() }
    }

    /// `own` and `blocked` have a bit for each cell of a line, from K - 1 cells before the free one.
    #[inline]
    pub fn at(&self, mine: u64, blocked: u64) -> Shape {
        let (length, reach) = (self.length, (1 << (self.length - 1)) - 1);
        let before = (mine & reach | (reach + 1)) >> ((blocked & reach) << 1 | 1).ilog2();
        let ahead = blocked >> length | (reach + 1);
        let end = ahead & ahead.wrapping_neg();
        let after = mine >> length & (end - 1) | end;
        match self.table.get((before << length | after) as usize) {
            Some(&shape) => shape,
            None => classify(length, before, after),
        }
    }
}

fn classify(length: usize, before: u64, after: u64) -> Shape {
    // The bit that ends `before` stands for the new mark.
    let (centre, room) = (before.ilog2(), (before.ilog2() + 1 + after.ilog2()) as usize);
    let marks = before | after << (centre + 1);
    let gaps =
        (0..(room + 1).saturating_sub(length)).map(|start| !marks & ((1 << length) - 1) << start);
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
