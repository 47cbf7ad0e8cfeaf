//! Two ways to see, with no search, that an attacker who is to move can be blocked for ever.

use super::lines::OpenLine;
use crate::boards::bits::Bits;

/// **Erdős–Selfridge.** Give each line the weight 2^-needs. A defender who always takes the cell of
/// most weight keeps the total from growing, round by round. So if it is below 1/2 with the
/// attacker to move, it never reaches the 1 of a completed line.
pub(super) fn is_too_weak<B>(lines: &[OpenLine<B>]) -> bool {
    lines.iter().map(|line| 1u32 << 20 >> line.needs).sum::<u32>() < 1 << 19
}

/// Neighbouring lines along a row that share two or more free cells, so that one pair serves all.
#[derive(Clone, Copy)]
struct Bundle<B> {
    lines: (u16, u16),
    common: B,
    /// The cells that it has been given, at most two.
    held: B,
    is_given_up: bool,
}

/// **Pairing.** If every line holds both cells of one of some disjoint pairs, the defender answers
/// each cell of a pair with the other, and no line is completed.
///
/// Giving each bundle two cells of its own is a bipartite matching. The bundling is greedy, so a
/// pairing that exists may be missed.
pub(super) struct Matcher<B> {
    bundles: Vec<Bundle<B>>,
    /// For each cell that is held, its bundle.
    holders: Vec<u16>,
    unused: B,
    /// The cells that only one bundle could use.
    private: B,
    /// After a failure, cells that are too few for the bundles confined to them.
    pub crowded: B,
}

impl<B: Bits> Matcher<B> {
    pub fn new(cells: usize) -> Matcher<B> {
        let holders = vec![0; cells];
        Matcher {
            bundles: Vec::new(),
            holders,
            unused: B::NONE,
            private: B::NONE,
            crowded: B::NONE,
        }
    }

    /// The cells of a pairing, or else how many cells were lacking, counted up to `enough`.
    pub fn pair(&mut self, lines: &[OpenLine<B>], free: B, enough: u32) -> Result<B, u32> {
        self.bundle(lines, free);
        self.crowded = !B::NONE;
        if self.bundles.len() as u32 * 2 >= free.count() + enough {
            return Err(enough);
        }
        let (mut index, mut lacking, mut hopeless) = (0, 0, B::NONE);
        while let Some(bundle) = self.bundles.get(index) {
            if bundle.held.has_two() || bundle.is_given_up {
                index += 1;
                continue;
            }
            self.crowded = hopeless | bundle.held;
            if self.give_one_more(index) {
                continue;
            }
            if let Some(split) = self.split(lines, free, index, hopeless) {
                index = index.min(split);
                continue;
            }
            self.bundles[index].is_given_up = true;
            lacking += 2 - u32::from(self.bundles[index].held.any());
            hopeless = self.crowded;
            if lacking >= enough {
                break;
            }
        }
        self.crowded = hopeless;
        match lacking {
            0 => Ok(self.bundles.iter().fold(B::NONE, |all, bundle| all | bundle.held)),
            _ => Err(lacking.min(enough)),
        }
    }

    fn bundle(&mut self, lines: &[OpenLine<B>], free: B) {
        self.bundles.clear();
        let (mut once, mut twice, mut start) = (B::NONE, B::NONE, 0);
        while let Some(line) = lines.get(start) {
            let (mut common, mut end) = (line.cells & free, start + 1);
            while let Some(next) = lines.get(end).filter(|next| (next.cells & common).has_two()) {
                (common, end) = (common & next.cells, end + 1);
            }
            (once, twice) = (once | common, twice | once & common);
            self.bundles.push(Bundle {
                lines: (start as u16, end as u16),
                common,
                held: B::NONE,
                is_given_up: false,
            });
            start = end;
        }
        (self.unused, self.private) = (free, once & !twice);
    }

    fn give(&mut self, index: usize, cell: B) {
        self.bundles[index].held = self.bundles[index].held | cell;
        self.holders[cell.first()] = index as u16;
    }

    /// Finds the bundle an unused cell, or one whose holder can be found another.
    fn give_one_more(&mut self, index: usize) -> bool {
        let Bundle { common, held, .. } = self.bundles[index];
        let unused = common & self.unused;
        if unused.any() {
            let cell =
                if unused.meets(self.private) { unused & self.private } else { unused }.lowest();
            self.unused = self.unused & !cell;
            self.give(index, cell);
            return true;
        }
        let wanted = common & !held & !self.crowded;
        self.crowded = self.crowded | common;
        for cell in wanted.members() {
            let holder = usize::from(self.holders[cell]);
            if self.give_one_more(holder) {
                self.bundles[holder].held = self.bundles[holder].held & !B::bit(cell);
                self.give(index, B::bit(cell));
                return true;
            }
        }
        false
    }

    /// Splits a bundle of the crowd in two, if the halves can then take three or four of their
    /// cells outside it. Returns the bundle's index.
    fn split(
        &mut self,
        lines: &[OpenLine<B>],
        free: B,
        needy: usize,
        hopeless: B,
    ) -> Option<usize> {
        let common = |from: u16, to: u16| {
            lines[from.into()..to.into()].iter().fold(free, |all, line| all & line.cells)
        };
        let relief = |cells: B| {
            u8::from(cells.meets(!self.crowded)) + u8::from((cells & !self.crowded).has_two())
        };
        let crowd = self.bundles.iter().enumerate().filter(|(index, bundle)| {
            *index == needy || bundle.held.meets(self.crowded & !hopeless)
        });
        let (index, halves) = crowd
            .flat_map(|(index, bundle)| {
                let (start, end) = bundle.lines;
                (start + 1..end).map(move |middle| (index, [(start, middle), (middle, end)]))
            })
            .find(|(_, halves)| {
                halves.iter().map(|&(from, to)| relief(common(from, to))).sum::<u8>() >= 3
            })?;
        let [first, second] = halves.map(|(from, to)| Bundle {
            lines: (from, to),
            common: common(from, to),
            held: B::NONE,
            is_given_up: false,
        });
        self.unused = self.unused | self.bundles[index].held;
        self.bundles[index] = first;
        self.bundles.push(second);
        Some(index)
    }

    /// After a success, each as a set of two.
    pub fn pairs(&self) -> impl Iterator<Item = B> {
        self.bundles.iter().map(|bundle| bundle.held)
    }

    /// After a success: the cells that the pairing can spare, one at a time, by shifting its
    /// bundles along; and the cells that it may use in doing so.
    pub fn spare(&self) -> (B, B) {
        let (mut spare, mut used) = (self.unused, B::NONE);
        loop {
            let before = spare;
            for bundle in &self.bundles {
                let way_out = bundle.common & spare & !bundle.held;
                if way_out.any() && bundle.held.meets(!spare) {
                    spare = spare | bundle.held;
                    used = used | way_out.lowest();
                }
            }
            if spare == before {
                return (spare, used);
            }
        }
    }
}
