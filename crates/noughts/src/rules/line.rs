use super::{Cell, Rules, SmallBoard};
use std::{fmt, iter::successors};

/// Right, down and the two diagonals, as steps of column and row.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Evenly spaced cells along a row, a column or a diagonal.
///
/// ```
/// use noughts::Rules;
///
/// let diagonal = Rules::CLASSIC.diagonals().next().unwrap();
/// let names: Vec<String> = diagonal.cells().map(|cell| cell.to_string()).collect();
/// assert_eq!(names, ["a1", "b2", "c3"]);
/// assert_eq!(Rules::CLASSIC.lines().count(), 8);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line {
    first: Cell,
    step: (i8, i8),
    length: u8,
}

impl Line {
    pub(super) fn new(first: Cell, (right, down): (isize, isize), length: usize) -> Line {
        Line { first, step: (right as i8, down as i8), length: length as u8 }
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.length).map(move |steps| self.cell(steps))
    }

    /// The first cell and the last.
    pub fn ends(self) -> (Cell, Cell) {
        (self.first, self.cell(self.length - 1))
    }

    /// Whether the line has this cell.
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|member| member == cell)
    }

    fn cell(self, steps: u8) -> Cell {
        let along = |from: usize, step: i8| {
            from.wrapping_add_signed(isize::from(step) * isize::from(steps))
        };
        Cell::at(along(self.first.column(), self.step.0), along(self.first.row(), self.step.1))
    }

    /// Stretches a line of a 3x3 board over the centres of Ultimate's small boards.
    pub(super) fn through_small_boards(self) -> Line {
        let first = SmallBoard::sent_to_by(self.first).centre();
        Line { first, step: (self.step.0 * 3, self.step.1 * 3), ..self }
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells()).finish()
    }
}

impl Rules {
    /// The rows, from the top.
    pub fn rows(self) -> impl Iterator<Item = Line> {
        self.spans(DIRECTIONS[0])
    }

    /// The columns, from the left.
    pub fn columns(self) -> impl Iterator<Item = Line> {
        self.spans(DIRECTIONS[1])
    }

    /// The diagonals, from edge to edge, that are long enough to hold a line.
    pub fn diagonals(self) -> impl Iterator<Item = Line> {
        let both = self.spans(DIRECTIONS[2]).chain(self.spans(DIRECTIONS[3]));
        both.filter(move |line| line.cells().len() >= self.line_length())
    }

    /// Every way to make a line of exactly [`line_length`](Rules::line_length) marks.
    /// In Ultimate these are the eight lines of each small board.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        // The solver relies on this order, in which the lines along one row are neighbours: it
        // would take two lines that need the same cells for a fork.
        let (length, reach) = (self.line_length(), self.line_length() as isize - 1);
        let from = move |first: Cell, step: (isize, isize)| {
            let last = first.shifted((step.0 * reach, step.1 * reach))?;
            self.contains(last).then(|| Line::new(first, step, length))
        };
        let lines = DIRECTIONS.into_iter().flat_map(move |step| {
            let first_lines = self.edge(step).map(move |first| from(first, step));
            first_lines.flat_map(move |line| successors(line, move |line| from(line.cell(1), step)))
        });
        lines.filter(move |line| {
            !self.variant().has_small_boards()
                || SmallBoard::containing(line.first) == SmallBoard::containing(line.ends().1)
        })
    }

    /// The cells where the rows, columns or diagonals of this direction begin.
    fn edge(self, (right, down): (isize, isize)) -> impl Iterator<Item = Cell> {
        let top = (0..self.width() * down as usize).map(|column| Cell::at(column, 0));
        let column = if right > 0 { 0 } else { self.width() - 1 };
        let rows = if right == 0 { 0..0 } else { down as usize..self.height() };
        top.chain(rows.map(move |row| Cell::at(column, row)))
    }

    fn spans(self, step: (isize, isize)) -> impl Iterator<Item = Line> {
        runs(self.edge(step), step, move |cell| self.contains(cell))
    }
}

/// How many cells in a row pass the test, going from `from` but not counting it.
pub(super) fn run_after(from: Cell, step: (isize, isize), passes: impl Fn(Cell) -> bool) -> usize {
    let (mut cell, mut length) = (from, 0);
    while let Some(next) = cell.shifted(step).filter(|&next| passes(next)) {
        (cell, length) = (next, length + 1);
    }
    length
}

/// The unbroken runs in one direction of `members`, which are the cells that pass the test.
pub(super) fn runs(
    members: impl Iterator<Item = Cell>,
    step: (isize, isize),
    passes: impl Fn(Cell) -> bool + Copy,
) -> impl Iterator<Item = Line> {
    members
        .filter(move |cell| !cell.shifted((-step.0, -step.1)).is_some_and(passes))
        .map(move |first| Line::new(first, step, 1 + run_after(first, step, passes)))
}
