//! The moves of one position: the order to try them in, and which need not be tried at all.

use super::lines::{Span, companions};
use super::{Key, Search};
use crate::Rules;
use crate::bits::Bits;

/// Positions this near the start are tested for symmetry; later ones hardly ever have any.
const SYMMETRIC_PLIES: u32 = 4;
const CELL_BITS: u32 = 9;

/// What a line adds to the weight of each of its free cells, by the number of cells that it needs.
pub(super) struct Weights([u32; Rules::MAX_SIDE + 1]);

impl Weights {
    /// `at_two` for a line that needs two cells, divided by `tenths / 10` for each further one.
    pub const fn falling(at_two: u32, tenths: u32) -> Weights {
        let mut weights = [at_two * tenths / 10; Rules::MAX_SIDE + 1];
        let mut needs = 2;
        while needs < weights.len() {
            weights[needs] = weights[needs - 1] * 10 / tenths + 1;
            needs += 1;
        }
        Weights(weights)
    }
}

/// The cells' ranks in every position on the path of the search, and last in the position that is
/// being weighed. A rank is a weight above [`CELL_BITS`], and its cell below.
pub(super) struct Moves {
    ranks: Vec<u32>,
    unweighed: Vec<u32>,
}

impl Moves {
    pub fn new(cells: usize) -> Moves {
        let unweighed = Vec::from_iter(0..cells as u32);
        Moves { ranks: unweighed.clone(), unweighed }
    }

    fn cells(&self) -> usize {
        self.unweighed.len()
    }

    pub fn clear(&mut self) {
        self.cut_back(0);
    }

    fn cut_back(&mut self, first: usize) {
        self.ranks.truncate(first);
        self.ranks.extend_from_slice(&self.unweighed);
    }

    fn being_weighed(&mut self) -> &mut [u32] {
        let first = self.ranks.len() - self.cells();
        &mut self.ranks[first..]
    }

    pub fn favour<B: Bits>(&mut self, cells: B, weight: u32) {
        let ranks = self.being_weighed();
        cells.members().for_each(|cell| ranks[cell] += weight << CELL_BITS);
    }

    pub fn favour_each(&mut self, weights: &[u32]) {
        let ranks = self.being_weighed().iter_mut();
        ranks.zip(weights).for_each(|(rank, weight)| *rank += weight << CELL_BITS);
    }
}

/// The moves that are still to be tried in one position.
pub(super) struct Options<B> {
    pub open: B,
    /// The cells that the refutations so far rest on.
    pub zone: B,
    refuted: B,
    /// Where this position's ranks start in [`Moves::ranks`].
    first: usize,
    pub symmetries: u16,
}

impl<B: Bits> Options<B> {
    pub fn is_symmetric(&self) -> bool {
        self.symmetries.any()
    }

    /// Drops every move outside `survivors`, for a reason that rests on `zone`.
    pub fn narrow(&mut self, survivors: B, zone: B) {
        self.refuted = self.refuted | self.open & !survivors;
        self.open = self.open & survivors;
        self.zone = self.zone | zone;
    }
}

impl<B: Bits> Search<B> {
    pub(super) fn weigh(&mut self, lines: Span, free: B, weights: &Weights) {
        for line in self.lines.get(lines) {
            self.moves.favour(line.cells & free, weights.0[usize::from(line.needs)]);
        }
    }

    /// The free cells as moves, once they have been weighed. [`close`](Self::close) must follow.
    pub(super) fn options(&mut self, free: B, key: Key<B>, ply: u32) -> Options<B> {
        let first = self.moves.ranks.len() - self.moves.cells();
        self.moves.cut_back(self.moves.ranks.len());
        let keeps =
            |&symmetry: &usize| { key.cells }.iter().all(|&set| self.image(symmetry, set) == set);
        let candidates = if ply <= SYMMETRIC_PLIES { self.symmetries.len() } else { 0 };
        let symmetries = u16::of((0..candidates).filter(keeps));
        Options { open: free, zone: B::NONE, refuted: B::NONE, first, symmetries }
    }

    pub(super) fn close(&mut self, options: &Options<B>) {
        debug_assert!(options.first < self.moves.ranks.len(), "a parent was closed first");
        self.moves.cut_back(options.first);
    }

    pub(super) fn image(&self, symmetry: usize, set: B) -> B {
        B::of(set.members().map(|cell| usize::from(self.symmetries[symmetry][cell])))
    }

    fn ranks(&self, options: &Options<B>, cells: B) -> impl Iterator<Item = u32> {
        let ranks = &self.moves.ranks[options.first..];
        cells.members().map(|cell| ranks[cell])
    }

    pub(super) fn heaviest(&self, options: &Options<B>, cells: B) -> Option<B> {
        self.ranks(options, cells).max().map(cell_of)
    }

    pub(super) fn lightest(&self, options: &Options<B>, cells: B) -> Option<B> {
        self.ranks(options, cells).min().map(cell_of)
    }

    pub(super) fn promote(&mut self, options: &Options<B>, cell: B, weight: u32) {
        self.moves.ranks[options.first + cell.first()] += weight << CELL_BITS;
    }

    /// The heaviest move that is worth trying, given the lines of the sides that have any.
    ///
    /// **Dominance.** If every line through a cell also passes through a refuted cell, the cell is
    /// refuted too: exchanging the two in any game leaves the mover no worse off.
    pub(super) fn next_move(&mut self, options: &mut Options<B>, sides: &[Span]) -> Option<B> {
        loop {
            let cell = self.heaviest(options, options.open)?;
            let narrow = |better: B, &side| match better.any() {
                true => better & companions(self.lines.get(side), cell),
                false => better,
            };
            let better = sides.iter().fold(options.refuted, narrow);
            if !better.any() {
                return Some(cell);
            }
            // The exchange needs the dominating cell free, so it joins the zone.
            options.narrow(!cell, better.lowest());
            debug_assert!(options.zone.meets(better));
        }
    }

    /// Takes in a refutation of the move just tried, which lies outside `zone`.
    ///
    /// **Zones.** The refutation stands with every cell outside its zone in the mover's hands, so
    /// it answers each of those moves as well. **Symmetry.** So do its mirror images.
    pub(super) fn refute(&self, options: &mut Options<B>, zone: B) {
        let zone = if planted!(ZoneLacksACell) { zone.without_first() } else { zone };
        options.narrow(zone, zone);
        for image in options.symmetries.members().map(|symmetry| self.image(symmetry, zone)) {
            options.narrow(image, image);
        }
    }
}

fn cell_of<B: Bits>(rank: u32) -> B {
    B::bit(rank as usize % (1 << CELL_BITS))
}
