use super::Rules;

/// A square of the board, and so a move. `a1` is at the top left; cells sort in reading order.
///
/// ```
/// use noughts::Cell;
///
/// let cell: Cell = "c1".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 0));
/// assert_eq!(Cell::new(2, 0), Some(cell));
/// # Ok::<(), noughts::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in `column` and `row`, counted from 0, or `None` if no board is that large.
    pub const fn new(column: usize, row: usize) -> Option<Cell> {
        if column < Rules::MAX_SIDE && row < Rules::MAX_SIDE {
            Some(Cell::at(column, row))
        } else {
            None
        }
    }

    /// For coordinates already known to be on a board.
    pub(crate) const fn at(column: usize, row: usize) -> Cell {
        Cell { row: row as u8, column: column as u8 }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its place in reading order on the largest board.
    pub(crate) const fn spot(self) -> usize {
        self.row() * Rules::MAX_SIDE + self.column()
    }

    pub(crate) const fn of_spot(spot: usize) -> Cell {
        Cell::at(spot % Rules::MAX_SIDE, spot / Rules::MAX_SIDE)
    }

    /// In a king's steps.
    pub(crate) fn distance(self, other: Cell) -> usize {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)).into()
    }

    pub(crate) fn shifted(self, (right, down): (isize, isize)) -> Option<Cell> {
        Cell::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }
}
