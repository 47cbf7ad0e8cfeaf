//! The positions that follow a start with at most 16 free cells, one move further at a time.
//! Equal positions are merged, and so are the copies made by the start's own symmetries.

use crate::bits::Bits;
use crate::rules::CellSet;
use crate::{Cell, Mark, Position, SmallBoard, Status, Symmetry};
use rustc_hash::FxHashMap;

/// A position that follows the start: which of the start's free cells each side has taken since.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Delta {
    taken: [u16; 2],
    sent_to: Option<SmallBoard>,
}

/// Positions the same number of moves from the start, with the ways to reach each and its copies.
pub(super) type Layer = FxHashMap<Delta, (u64, Status)>;

/// Translates between positions and their deltas.
pub(super) struct Layers<'a> {
    start: &'a Position,
    free: Vec<Cell>,
    /// Each symmetry of the start, with where it takes each value of a delta's low and high byte.
    own_symmetries: Vec<(Symmetry, [[u16; 256]; 2])>,
    other_symmetries: Vec<Symmetry>,
}

impl Layers<'_> {
    pub fn new(start: &Position) -> Layers<'_> {
        let rules = start.rules();
        let of_start: Vec<Symmetry> = start.own_symmetries().collect();
        let other_symmetries =
            rules.symmetries().iter().copied().filter(|s| !of_start.contains(s)).collect();
        let free = start.open_cells().collect();
        let mut layers = Layers { start, free, own_symmetries: Vec::new(), other_symmetries };
        for symmetry in of_start {
            let image =
                |taken| layers.cells(taken).map(|cell| layers.bit(symmetry.map(rules, cell))).sum();
            let tables =
                [0, 8].map(|shift| std::array::from_fn(|byte| image((byte as u16) << shift)));
            layers.own_symmetries.push((symmetry, tables));
        }
        layers
    }

    pub fn first_layer(&self) -> Layer {
        let delta = Delta { taken: [0; 2], sent_to: self.start.sent_to() };
        Layer::from_iter([(delta, (1, self.start.status()))])
    }

    pub fn next_layer(&self, layer: &Layer) -> Layer {
        let rules = self.start.rules();
        let mut next = Layer::default();
        for (&delta, &(ways, status)) in layer {
            let Status::Playing(mover) = status else { continue };
            let position = Position::assemble_unfinished(rules, self.marks(delta), delta.sent_to);
            for (place, &cell) in
                self.free.iter().enumerate().filter(|&(_, &c)| position.is_legal(c))
            {
                // Outside Ultimate the delta is known without playing, and most have been met.
                let sent_to = rules
                    .variant()
                    .has_small_boards()
                    .then(|| position.child(cell).sent_to())
                    .flatten();
                let mut child = Delta { sent_to, ..delta };
                child.taken[mover as usize] |= 1 << place;
                let entry = next.entry(self.least_copy(child));
                entry.or_insert_with(|| (0, position.child(cell).status())).0 += ways;
            }
        }
        next
    }

    /// How many positions a delta stands for.
    pub fn copies(&self, delta: Delta) -> u64 {
        (self.own_symmetries.len() / self.images(delta).filter(|&image| image == delta).count())
            as u64
    }

    /// Whether a symmetry that the start lacks turns this position into another of the layer,
    /// with a lower delta.
    pub fn has_earlier_twin(&self, delta: Delta, layer: &Layer) -> bool {
        let twins = self.other_symmetries.iter().filter_map(|&symmetry| self.twin(delta, symmetry));
        twins
            .map(|twin| self.least_copy(twin))
            .any(|twin| twin < delta && layer.contains_key(&twin))
    }

    /// The delta of a turned or mirrored position, if that too has all the start's marks.
    fn twin(&self, delta: Delta, symmetry: Symmetry) -> Option<Delta> {
        let mut taken = [0; 2];
        for (mark, marks) in Mark::BOTH.into_iter().zip(self.marks(delta)) {
            for cell in marks.iter().map(|cell| symmetry.map(self.start.rules(), cell)) {
                if !self.start.marks(mark).contains(cell) {
                    taken[mark as usize] |= Some(self.bit(cell)).filter(|&bit| bit != 0)?;
                }
            }
        }
        Some(Delta { taken, sent_to: delta.sent_to.map(|board| symmetry.map_board(board)) })
    }

    fn images(&self, delta: Delta) -> impl Iterator<Item = Delta> {
        self.own_symmetries.iter().map(move |(symmetry, [low, high])| Delta {
            taken: delta
                .taken
                .map(|taken| low[usize::from(taken & 255)] | high[usize::from(taken >> 8)]),
            sent_to: delta.sent_to.map(|board| symmetry.map_board(board)),
        })
    }

    fn least_copy(&self, delta: Delta) -> Delta {
        self.images(delta).fold(delta, Delta::min)
    }

    fn bit(&self, cell: Cell) -> u16 {
        self.free.binary_search(&cell).map_or(0, |place| 1 << place)
    }

    fn cells(&self, taken: u16) -> impl Iterator<Item = Cell> {
        taken.members().map_while(|place| self.free.get(place).copied())
    }

    fn marks(&self, delta: Delta) -> [CellSet; 2] {
        Mark::BOTH.map(|mark| {
            let mut marks = *self.start.marks(mark);
            self.cells(delta.taken[mark as usize]).for_each(|cell| marks.insert(cell));
            marks
        })
    }
}
