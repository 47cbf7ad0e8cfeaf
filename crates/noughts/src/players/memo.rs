//! Remembers a number for each position, where turning or mirroring the board does not change it.

use crate::{Mark, Position, SmallBoard};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct Memo<V> {
    /// On 3x3, where a reply must be instant, all eight copies of a position share one entry.
    by_shape: FxHashMap<u32, V>,
    by_position: FxHashMap<Position, V>,
}

impl<V: Copy> Memo<V> {
    pub fn get(&self, position: &Position) -> Option<V> {
        match shape(position) {
            Some(shape) => self.by_shape.get(&shape).copied(),
            None => self.by_position.get(position).copied(),
        }
    }

    pub fn insert(&mut self, position: &Position, value: V) {
        match shape(position) {
            Some(shape) => self.by_shape.insert(shape, value),
            None => self.by_position.insert(position.clone(), value),
        };
    }
}

/// The least of a 3x3 position's copies, as two patterns side by side.
fn shape(position: &Position) -> Option<u32> {
    if !position.rules().is_3x3() {
        return None;
    }
    let [x, o] = Mark::BOTH.map(|mark| u32::from(position.pattern(mark, SmallBoard::at(0))));
    let both = |places: u32| places << 9 | places;
    let swap = |n: u32, low: u32, by: u32| {
        let differing = (n ^ n >> by) & both(low);
        n ^ differing ^ differing << by
    };
    let mut copy = x << 9 | o;
    let mut least = copy;
    // Mirroring by turns top to bottom and along the diagonal visits all eight.
    for _ in 0..4 {
        let upside_down = swap(copy, 0o007, 6);
        copy = swap(swap(upside_down, 0o042, 2), 0o004, 4);
        least = least.min(upside_down).min(copy);
    }
    Some(least)
}
