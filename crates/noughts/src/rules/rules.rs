use super::{Cell, RulesError, Variant};

/// Which game is played: the size of the board, the line that ends it, and who wins then.
///
/// ```
/// use noughts::Rules;
///
/// assert_eq!("gomoku".parse(), Rules::new(15, 15, 5));
/// assert_eq!(Rules::misere(4, 4, 3)?.to_string(), "4,4,3-misere");
/// assert!(Rules::new(3, 3, 4).is_err());
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    line_length: u8,
    variant: Variant,
}

impl Rules {
    /// The most columns or rows that a board can have.
    pub const MAX_SIDE: usize = 20;

    /// Three in a row on 3x3.
    pub const CLASSIC: Rules = Rules::square(3, 3, Variant::Plain);
    /// On 3x3, whoever makes three in a row loses.
    pub const MISERE: Rules = Rules::square(3, 3, Variant::Misere);
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Rules = Rules::square(15, 5, Variant::Plain);
    /// Nine small boards, addressed as 9x9. The cell played sends the opponent to that board; being
    /// sent to a won or full one gives a free choice. A line of won boards wins.
    pub const ULTIMATE: Rules = Rules::square(9, 3, Variant::Ultimate { by_majority: false });
    /// Ultimate in which, with no line, whoever won more boards wins.
    pub const ULTIMATE_MAJORITY: Rules =
        Rules::square(9, 3, Variant::Ultimate { by_majority: true });
    /// On 3x3, a side's fourth mark makes its oldest one vanish, in the same move: so that cell cannot
    /// be played, and that mark makes no line. After 100 moves with no line the game is drawn.
    pub const VANISHING: Rules = Rules::square(3, 3, Variant::Vanishing);

    const fn square(side: u8, line_length: u8, variant: Variant) -> Rules {
        Rules { width: side, height: side, line_length, variant }
    }

    /// A board on which `line_length` or more marks in a line win.
    pub fn new(width: usize, height: usize, line_length: usize) -> Result<Rules, RulesError> {
        for side in [width, height] {
            if !(1..=Rules::MAX_SIDE).contains(&side) {
                return Err(RulesError::Side(side));
            }
        }
        let longer_side = width.max(height);
        if !(2..=longer_side).contains(&line_length) {
            return Err(RulesError::LineLength { length: line_length, longer_side });
        }
        let [width, height, line_length] = [width, height, line_length].map(|n| n as u8);
        Ok(Rules { width, height, line_length, variant: Variant::Plain })
    }

    /// A board on which whoever completes a line loses.
    pub fn misere(width: usize, height: usize, line_length: usize) -> Result<Rules, RulesError> {
        Ok(Rules { variant: Variant::Misere, ..Rules::new(width, height, line_length)? })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// How many marks make a line.
    pub const fn line_length(self) -> usize {
        self.line_length as usize
    }

    #[doc(hidden)]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether completing a line loses.
    pub const fn is_misere(self) -> bool {
        matches!(self.variant, Variant::Misere)
    }

    /// Whether this is either kind of Ultimate.
    pub const fn is_ultimate(self) -> bool {
        matches!(self.variant, Variant::Ultimate { .. })
    }

    /// Whether the board has this cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut next = Cell::at(0, 0);
        (0..self.area()).map(move |_| {
            let cell = next;
            next = if cell.column() + 1 < self.width() {
                Cell::at(cell.column() + 1, cell.row())
            } else {
                Cell::at(0, cell.row() + 1)
            };
            cell
        })
    }

    /// A cell's place in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row() * self.width() + cell.column()
    }

    /// Of several in the middle, the last.
    pub(crate) fn centre(self) -> Cell {
        Cell::at(self.width() / 2, self.height() / 2)
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::at(index % self.width(), index / self.width())
    }

    pub(crate) const fn is_3x3(self) -> bool {
        self.width == 3 && self.height == 3
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}
