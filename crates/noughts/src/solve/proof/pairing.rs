//! **Pairing.** If every line holds both cells of one of some disjoint pairs, the defender answers
//! each cell of a pair with the other, and no line is completed.
//!
//! The pairs are found by haggling, as wires are routed on a chip. Each row, column and diagonal
//! takes the cheapest pairs that serve its lines, a cell that several want grows dearer, and they
//! choose again. It may miss a pairing. Pairs and prices are kept from one position to the next,
//! where few of them need to change.

use super::lines::OpenLine;
use crate::Rules;
use crate::bits::Bits;

/// What a position lacks when it is too far from a pairing to be worth counting.
pub(super) const HOPELESS: u32 = 40;

const CELL_BITS: u32 = 9;
const BASE_COST: u32 = 10;
const COST_OF_SHARING: u32 = 20;
const PRICE_RISE: u16 = 7;
const HIGHEST_PRICE: u16 = 1_000;
/// Prices are scaled down to this between searches, so that old quarrels fade.
const REMEMBERED_PRICE: u32 = 20;
const LEAST_PATIENCE: u32 = 6;
const MOST_PATIENCE: u32 = 11;
const UNAFFORDABLE: u32 = u32::MAX / 2;

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Default)]
struct Row<B> {
    /// Where its lines are in the present list.
    span: (u16, u16),
    /// The [`OpenLine::place`]s of the lines that `held` was chosen for.
    served: u32,
    /// Its pairs: the first two cells, the next two, and so on.
    held: B,
}

#[derive(Clone, Copy)]
struct Demand {
    price: u16,
    holders: u16,
    /// What one more holder would pay, above [`CELL_BITS`], and the cell below.
    offer: u32,
}

impl Demand {
    fn new(cell: usize, price: u16, holders: u16) -> Demand {
        let sharing = u32::from(holders) * (2 * u32::from(price) + COST_OF_SHARING);
        let cost = BASE_COST + u32::from(price) + sharing;
        Demand { price, holders, offer: cost << CELL_BITS | cell as u32 }
    }
}

#[derive(Clone)]
pub(super) struct Matcher<B> {
    rows: Vec<Row<B>>,
    demands: Vec<Demand>,
    /// The rows that have lines.
    live: u128,
    held: B,
    contested: B,
    /// The holders of all the cells, not counting the first of each.
    excess: u32,
}

impl<B: Bits> Matcher<B> {
    pub fn new(cells: usize, rows: usize) -> Matcher<B> {
        Matcher {
            rows: vec![Row::default(); rows],
            demands: (0..cells).map(|cell| Demand::new(cell, 0, 0)).collect(),
            live: 0,
            held: B::NONE,
            contested: B::NONE,
            excess: 0,
        }
    }

    /// Goes back to a clone's pairs and prices, without allocating.
    pub fn restore(&mut self, saved: &Matcher<B>) {
        self.rows.copy_from_slice(&saved.rows);
        self.demands.copy_from_slice(&saved.demands);
        (self.live, self.held, self.contested) = (saved.live, saved.held, saved.contested);
        self.excess = saved.excess;
    }

    /// The cells of a pairing, or else about how many cells were lacking. It does not try if a
    /// count shows that `enough` are.
    pub fn pair(&mut self, lines: &[OpenLine<B>], free: B, enough: u32) -> Result<B, u32> {
        let fewest_lacking = (2 * fewest_pairs(lines, free)).saturating_sub(free.count());
        if fewest_lacking >= enough {
            return Err(fewest_lacking.min(HOPELESS));
        }
        let (mut live, mut changed, mut start) = (0, 0, 0);
        for of_row in lines.chunk_by(|line, next| line.row == next.row) {
            let (index, end) = (usize::from(of_row[0].row), start + of_row.len() as u16);
            let served = of_row.iter().fold(0, |all, line| all | 1 << line.place);
            let row = &mut self.rows[index];
            (row.span, start) = ((start, end), end);
            live |= u128::bit(index);
            if row.served != served || row.held.meets(!free) {
                changed |= u128::bit(index);
            }
        }
        (changed | self.live & !live).members().for_each(|index| self.release(index));
        self.live = live;
        changed.members().try_for_each(|index| self.choose(index, lines, free))?;
        self.haggle(lines, free)
    }

    /// After a success, pairs the same lines without one cell that was free.
    pub fn pair_without(&mut self, lines: &[OpenLine<B>], free: B) -> Result<B, u32> {
        if let Some(index) = self.rows.iter().position(|row| row.held.meets(!free)) {
            self.choose(index, lines, free)?;
        }
        self.haggle(lines, free)
    }

    fn haggle(&mut self, lines: &[OpenLine<B>], free: B) -> Result<B, u32> {
        let (mut least, mut idle_rounds) = (self.excess, 0);
        // With few cells free, a search is cheaper than a long try.
        let patience = (free.count() * 2 / 9).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        while self.excess > 0 {
            // The further it is from agreement, the sooner it gives up.
            if idle_rounds * least >= patience {
                return Err(least.min(HOPELESS));
            }
            for index in 0..self.rows.len() {
                if self.rows[index].held.meets(self.contested) {
                    self.choose(index, lines, free)?;
                }
            }
            for cell in self.contested.members() {
                let Demand { price, holders, .. } = self.demands[cell];
                self.demands[cell] =
                    Demand::new(cell, (price + PRICE_RISE).min(HIGHEST_PRICE), holders);
            }
            idle_rounds = if self.excess < least { 0 } else { idle_rounds + 1 };
            least = least.min(self.excess);
        }
        Ok(self.held)
    }

    #[inline]
    fn release(&mut self, index: usize) {
        let row = &mut self.rows[index];
        let cells = std::mem::take(&mut row.held);
        row.served = 0;
        self.held = self.held & !(cells & !self.contested);
        for cell in cells.members() {
            let Demand { price, holders, .. } = self.demands[cell];
            self.demands[cell] = Demand::new(cell, price, holders - 1);
            self.excess -= u32::from(holders > 1);
            self.contested = self.contested & !(if holders == 2 { B::bit(cell) } else { B::NONE });
        }
    }

    /// Gives a row its cheapest pairs, unless its lines cannot be paired even alone.
    fn choose(&mut self, index: usize, lines: &[OpenLine<B>], free: B) -> Result<(), u32> {
        self.release(index);
        let (start, end) = self.rows[index].span;
        let of_row = &lines[start.into()..end.into()];
        let cells = self.cheapest_pairs(of_row, free).ok_or(HOPELESS)?;
        let served = of_row.iter().fold(0, |all, line| all | 1 << line.place);
        self.rows[index] = Row { span: (start, end), served, held: cells };
        self.contested = self.contested | self.held & cells;
        self.held = self.held | cells;
        for cell in cells.members() {
            let Demand { price, holders, .. } = self.demands[cell];
            self.demands[cell] = Demand::new(cell, price, holders + 1);
            self.excess += u32::from(holders > 0);
        }
        Ok(())
    }

    /// Cuts a row's lines into runs, each served by two cells that its first and last line share.
    #[inline]
    fn cheapest_pairs(&self, lines: &[OpenLine<B>], free: B) -> Option<B> {
        let (count, least) = (lines.len(), 2 * BASE_COST);
        let whole = self.cheapest_two(lines[0].cells & lines[count - 1].cells & free);
        if count == 1 || whole.0 <= 2 * least {
            return whole.1.any().then_some(whole.1);
        }
        // The cost and the cells for the first so many lines.
        let mut best = [(UNAFFORDABLE, B::NONE); Rules::MAX_SIDE];
        (best[0].0, best[count]) = (0, whole);
        for end in 1..=count {
            let to_come = if end < count { least } else { 0 };
            for start in (usize::from(end == count)..end).rev() {
                let common = lines[start].cells & lines[end - 1].cells & free;
                if !common.has_two() {
                    break;
                }
                let (cost, cells) = best[start];
                if cost + least < best[end].0 && cost + least + to_come < best[count].0 {
                    let pair = self.cheapest_two(common & !cells);
                    if cost + pair.0 < best[end].0 {
                        best[end] = (cost + pair.0, cells | pair.1);
                    }
                }
            }
        }
        best[count].1.any().then_some(best[count].1)
    }

    #[inline]
    fn cheapest_two(&self, cells: B) -> (u32, B) {
        if !cells.has_two() {
            return (UNAFFORDABLE, B::NONE);
        }
        let (mut first, mut second) = (u32::MAX, u32::MAX);
        for offer in cells.members().map(|cell| self.demands[cell].offer) {
            (first, second) = (first.min(offer), second.min(first.max(offer)));
        }
        let cell = |offer: u32| B::bit(offer as usize % (1 << CELL_BITS));
        ((first >> CELL_BITS) + (second >> CELL_BITS), cell(first) | cell(second))
    }

    fn highest_price(&self, free: B) -> u32 {
        free.members().map(|cell| self.demands[cell].price).max().map_or(0, u32::from)
    }

    pub fn lower_prices(&mut self, free: B) {
        let highest = self.highest_price(free);
        if highest > REMEMBERED_PRICE {
            for (cell, demand) in self.demands.iter_mut().enumerate() {
                let price = u32::from(demand.price).min(highest) * REMEMBERED_PRICE / highest;
                *demand = Demand::new(cell, price as u16, demand.holders);
            }
        }
    }

    /// For each cell, what a block there would save: the prices of the pairs that it makes needless,
    /// where the dearest cell counts as `scale`.
    pub fn savings(&self, lines: &[OpenLine<B>], free: B, scale: u32) -> Vec<u32> {
        let (mut savings, highest) = (vec![0; self.demands.len()], self.highest_price(free).max(1));
        for of_row in lines.chunk_by(|line, next| line.row == next.row) {
            for pair in pairs_of(self.rows[usize::from(of_row[0].row)].held & free) {
                let served =
                    of_row.iter().map(|line| line.cells).filter(|&cells| !pair.meets(!cells));
                let common = served.reduce(|all, cells| all & cells).unwrap_or_default();
                let prices = pair.members().map(|cell| u32::from(self.demands[cell].price));
                let saving = prices.sum::<u32>() * scale / highest;
                (common & free).members().for_each(|cell| savings[cell] += saving);
            }
        }
        savings
    }

    /// After a success, each as a set of two.
    pub fn pairs(&self) -> impl Iterator<Item = B> {
        self.rows.iter().flat_map(|row| pairs_of(row.held))
    }
}

/// A row's runs of lines move along it at both ends, so its cells can serve them in order.
fn pairs_of<B: Bits>(mut cells: B) -> impl Iterator<Item = B> {
    std::iter::from_fn(move || {
        let pair = cells.lowest_two();
        cells = cells & !pair;
        pair.any().then_some(pair)
    })
}

/// How many pairs the lines would need if no two rows wanted the same cell.
fn fewest_pairs<B: Bits>(lines: &[OpenLine<B>], free: B) -> u32 {
    let (mut pairs, mut common) = (0, B::NONE);
    for line in lines {
        let is_served = (common & line.cells).has_two();
        common = line.cells & if is_served { common } else { free };
        pairs += u32::from(!is_served);
    }
    pairs
}
