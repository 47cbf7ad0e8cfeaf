//! Where more of the defender's marks could spoil a win.
//!
//! **Relevance zones.** A win has a zone of each order, and each holds the one before. It survives
//! any more marks of the defender's that can be put in a row so that the first is outside the first
//! zone, the second outside the second, and so on. The manual's page on certificates proves
//! it, and calls the number of zones that a cell lies outside its margin.

use crate::bits::{Bits, Wide};
use crate::boards::pattern::{Shape, Threat};
use crate::boards::pattern_board::{PatternBoard, Spot};

/// The first three orders. Later ones are taken to be the whole board.
#[derive(Clone, Copy, Default)]
pub(super) struct Zone([Wide; 3]);

impl Zone {
    pub const EVERYWHERE: Zone = Zone([Wide::ALL; 3]);

    /// Of the answer to a four that is not blocked. The defender is to move, and has no four.
    pub fn of_four(board: &PatternBoard) -> Zone {
        let (mut threes, mut twos) = (Zone::first_of_four(board), Wide::NONE);
        for spot in board.free.members() {
            let shape = board.shape(board.side, spot);
            threes.insert_word(
                spot,
                u64::from(shape >= Shape::Three && !planted!(ThreesAreHarmless)),
            );
            twos.insert_word(spot, u64::from(shape >= Shape::Two));
        }
        Zone([Zone::first_of_four(board), threes, threes | twos])
    }

    /// The cells that the attacker needs, and those that would give the defender a four in time.
    pub fn first_of_four(board: &PatternBoard) -> Wide {
        let fives = board.threats(board.side ^ 1, Threat::Five).lowest_two();
        let fives = if planted!(ForksHaveNoEnds) { fives.lowest() } else { fives };
        if planted!(CounterFoursAreHarmless) { fives } else { fives | board.fours(board.side) }
    }

    /// The cells where one more mark could matter.
    pub fn first(&self) -> Wide {
        self.0[0]
    }

    /// For when the win must also bear a reply that is outside the first zone.
    pub fn with_one_mark_spent(self) -> Zone {
        if planted!(PassesAreFree) { self } else { Zone([self.0[1], self.0[2], Wide::ALL]) }
    }

    pub fn with_attack(mut self, spot: Spot) -> Zone {
        self.0.iter_mut().for_each(|order| order.insert(spot));
        self
    }

    pub fn or(self, other: Zone) -> Zone {
        Zone(std::array::from_fn(|order| self.0[order] | other.0[order]))
    }
}
