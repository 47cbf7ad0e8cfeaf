//! How many more of the other side's marks a win can bear. A certificate never gives these numbers:
//! they are worked out here, and the manual proves each step sound.

use crate::board::Board;
use crate::marks::Marks;

const WIDEST: u8 = 4;

/// A number for each cell, which makes a true statement about a won position: if the other side is
/// given marks in free cells, the first of margin at least 1, the second at least 2, and so on, then
/// it has no line, and the prover still wins.
#[derive(Clone)]
pub struct Margins(Vec<u8>);

impl Margins {
    /// They allow no more marks, and so say only that the position is won.
    pub fn none(board: &Board) -> Margins {
        Margins(vec![0; board.area])
    }

    /// What [`Margins::narrow`] starts from.
    pub fn widest(board: &Board) -> Margins {
        Margins(vec![WIDEST; board.area])
    }

    /// The prover has a line, so all that could spoil the win is a line of the other side's.
    pub fn of_end(board: &Board, marks: &Marks, other: usize) -> Margins {
        let mut margins = Margins::widest(board);
        for (line, lack) in marks.near_lines(other, WIDEST) {
            line.iter().for_each(|&cell| margins.0[cell] = margins.0[cell].min(lack - 1));
        }
        margins
    }

    /// Of the position before the prover's move in this cell.
    pub fn before_move(mut self, cell: usize) -> Margins {
        self.0[cell] = 0;
        self
    }

    /// Whether the win bears one more mark, in this cell.
    pub fn bear(&self, cell: usize) -> bool {
        self.0[cell] > 0
    }

    /// What is left after a mark that they bear.
    pub fn less_one(mut self) -> Margins {
        self.0.iter_mut().for_each(|margin| *margin = margin.saturating_sub(1));
        self
    }

    pub fn narrow(mut self, other: &Margins) -> Margins {
        self.0.iter_mut().zip(&other.0).for_each(|(margin, other)| *margin = *other.min(margin));
        self
    }
}
