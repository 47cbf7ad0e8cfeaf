//! Ultimate's small boards. A *pattern* is a set of the nine places of a 3x3 grid, a bit each in
//! reading order: the cells of one small board, or the small boards of the large one.

use super::{Cell, Mark, Rules, Status};
use std::{cmp::Ordering, fmt};

pub(crate) const FULL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub(crate) const fn has_line(pattern: u16) -> bool {
    let mut line = 0;
    while line < LINES.len() {
        if pattern & LINES[line] == LINES[line] {
            return true;
        }
        line += 1;
    }
    false
}

/// How Ultimate ends when every board is closed and nobody has a line of them.
pub(crate) fn result_without_line(won: [u16; 2], by_majority: bool) -> Status {
    match won[0].count_ones().cmp(&won[1].count_ones()) {
        Ordering::Greater if by_majority => Status::Won(Mark::X),
        Ordering::Less if by_majority => Status::Won(Mark::O),
        _ => Status::Drawn,
    }
}

/// One of Ultimate's nine small boards. It displays as its place, such as `top-left`.
///
/// ```
/// use noughts::{Position, Rules};
///
/// let position = Position::new(Rules::ULTIMATE).after("f4".parse()?)?;
/// let board = position.sent_to().unwrap();
/// assert_eq!(board.to_string(), "top-right");
/// assert_eq!(board.centre().to_string(), "h2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallBoard(u8);

impl SmallBoard {
    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = SmallBoard> {
        (0..9).map(SmallBoard)
    }

    /// The board that a cell is in; `None` if the cell is outside Ultimate's 9x9.
    pub fn of(cell: Cell) -> Option<SmallBoard> {
        Rules::ULTIMATE.contains(cell).then(|| SmallBoard::containing(cell))
    }

    /// The board's place in reading order, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The board's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |place| self.cell(place))
    }

    /// The board's middle cell.
    pub const fn centre(self) -> Cell {
        self.cell(4)
    }

    pub(crate) const fn at(index: usize) -> SmallBoard {
        SmallBoard(index as u8)
    }

    pub(crate) const fn containing(cell: Cell) -> SmallBoard {
        SmallBoard::at(cell.row() / 3 * 3 + cell.column() / 3)
    }

    /// The board that lies in the large grid where `cell` lies in its own board.
    pub(crate) const fn sent_to_by(cell: Cell) -> SmallBoard {
        SmallBoard::at(cell.row() % 3 * 3 + cell.column() % 3)
    }

    pub(crate) const fn cell(self, place: usize) -> Cell {
        Cell::at(self.index() % 3 * 3 + place % 3, self.index() / 3 * 3 + place / 3)
    }

    pub(crate) const fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [[&str; 3]; 3] = [
            ["top-left", "top-middle", "top-right"],
            ["middle-left", "centre", "middle-right"],
            ["bottom-left", "bottom-middle", "bottom-right"],
        ];
        f.pad(NAMES[self.index() / 3][self.index() % 3])
    }
}
