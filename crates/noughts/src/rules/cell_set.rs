use super::{Cell, Rules};
use std::hash::{Hash, Hasher};

/// A set of cells of any board, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet([u64; 6]);

impl CellSet {
    fn place(cell: Cell) -> (usize, u64) {
        let index = cell.row() * Rules::MAX_SIDE + cell.column();
        (index / 64, 1 << (index % 64))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = Self::place(cell);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = Self::place(cell);
        self.0[word] &= !bit;
    }

    /// Whether the set has `first` and the two cells to its right, a bit each.
    pub fn three_from(&self, first: Cell) -> u16 {
        let index = first.row() * Rules::MAX_SIDE + first.column();
        let next_word = self.0.get(index / 64 + 1).copied().unwrap_or(0);
        let pair = u128::from(next_word) << 64 | u128::from(self.0[index / 64]);
        (pair >> (index % 64)) as u16 & 0b111
    }

    /// Adds the cells of a rectangle.
    #[inline]
    pub fn insert_block(&mut self, corner: Cell, width: usize, height: usize) {
        for row in corner.row()..corner.row() + height {
            let index = row * Rules::MAX_SIDE + corner.column();
            let pair = ((1u128 << width) - 1) << (index % 64);
            self.0[index / 64] |= pair as u64;
            self.0[(index / 64 + 1).min(5)] |= (pair >> 64) as u64;
        }
    }

    pub fn without(self, other: &CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let index = word * 64 + words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(Cell::at(index % Rules::MAX_SIDE, index / Rules::MAX_SIDE))
        })
    }
}

impl Hash for CellSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Most boards leave the later words empty. A product's high half spreads every bit.
        let mix = |mixed: u64, word: &u64| {
            let product = u128::from(mixed ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        state.write_u64(self.0.iter().rev().fold(0, mix));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
