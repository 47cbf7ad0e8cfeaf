use super::padded;
use crate::rules::vanishing::{MOST_MARKS, MOST_MOVES};
use crate::rules::{CellSet, Variant};
use crate::{Cell, Mark, Position, PositionError, Rules, SmallBoard};
use std::fmt::{self, Write};

/// Writes the rows joined by `/`. An Ultimate game under way adds where to play next: ` @1` to
/// ` @9`, or ` @any`. From its third move, `vanishing` adds the number of moves and the marks' cells,
/// the oldest first: ` @3:a1b1b2`. With `{:#}` each row has a line of its own.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between_rows = if f.alternate() { '\n' } else { '/' };
        padded(f, |f| self.write(f, between_rows))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.rules())
    }
}

impl Position {
    fn write(&self, f: &mut dyn Write, between_rows: char) -> fmt::Result {
        for cell in self.rules().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char(between_rows)?;
            }
            f.write_char(match self.get(cell) {
                Some(Mark::X) => 'X',
                Some(Mark::O) => 'O',
                None => '.',
            })?;
        }
        match self.rules().variant() {
            Variant::Plain | Variant::Misere => Ok(()),
            Variant::Ultimate { .. } => match self.sent_to() {
                Some(board) => write!(f, " @{}", board.index() + 1),
                None if self.plies() > 0 && !self.is_over() => f.write_str(" @any"),
                None => Ok(()),
            },
            Variant::Vanishing if self.plies() <= 2 => Ok(()),
            Variant::Vanishing => {
                write!(f, " @{}:", self.plies())?;
                Vec::from_iter(self.trail.cells())
                    .iter()
                    .rev()
                    .try_for_each(|cell| write!(f, "{cell}"))
            }
        }
    }

    /// Reads a board, and checks that play can reach it.
    ///
    /// Cells are `X` and `O` in either case, and `.`, `-` or `_` when empty. Rows may be separated
    /// by `/` or line breaks. The part from `@` on may be left out when the marks leave no doubt.
    ///
    /// Whether the moves of an Ultimate board can be put in a legal order is settled by a short
    /// search; a crowded board that it cannot settle is accepted.
    ///
    /// ```
    /// use noughts::{Position, PositionError, Rules};
    ///
    /// assert_eq!(Position::parse(Rules::CLASSIC, "xo--x----")?.to_string(), "XO./.X./...");
    /// assert_eq!(Position::parse(Rules::CLASSIC, "XX./.../..."), Err(PositionError::XMovedTwice));
    /// # Ok::<(), PositionError>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let Some((rows, board)) = text.split_once('@') else {
            return Position::from_marks(rules, read_marks(rules, text.trim())?);
        };
        if rules.variant().marks_vanish() {
            let marks = read_marks(rules, rows.trim())?;
            let unreadable = || PositionError::NotAnOrder(format!("@{}", board.trim()));
            let (moves, order) = read_order(board).ok_or_else(unreadable)?;
            return Position::from_marks_in_order(marks, moves, &order);
        }
        let sent_to = match board.trim().as_bytes() {
            &[digit @ b'1'..=b'9'] if rules.variant().has_small_boards() => {
                Some(SmallBoard::at(usize::from(digit - b'1')))
            }
            word if rules.variant().has_small_boards() && word.eq_ignore_ascii_case(b"any") => None,
            _ => return Err(PositionError::NotABoard(format!("@{}", board.trim()))),
        };
        Position::from_marks_sent_to(rules, read_marks(rules, rows.trim())?, sent_to)
    }
}

/// Reads `3:a1b1b2`.
fn read_order(text: &str) -> Option<(usize, Vec<Cell>)> {
    let (moves, cells) = text.trim().split_once(':')?;
    let names = cells.as_bytes().chunks(2).take(MOST_MARKS + 1);
    let cell = |name| str::from_utf8(name).ok()?.parse().ok();
    moves.parse().ok().filter(|&moves| moves <= MOST_MOVES).zip(names.map(cell).collect())
}

fn read_marks(rules: Rules, text: &str) -> Result<[CellSet; 2], PositionError> {
    let mut symbols = Vec::with_capacity(rules.area());
    for (row, line) in text.split(['/', '\n']).enumerate() {
        let before = symbols.len();
        symbols.extend(line.trim().chars());
        let found = symbols.len() - before;
        if found != rules.width() && line.len() < text.len() {
            return Err(PositionError::RowLength { row, found, needed: rules.width() });
        }
    }
    if symbols.len() != rules.area() {
        return Err(PositionError::CellCount { found: symbols.len(), needed: rules.area() });
    }
    let mut marks = [CellSet::default(); 2];
    for (cell, symbol) in rules.cells().zip(symbols) {
        match symbol {
            'X' | 'x' => marks[0].insert(cell),
            'O' | 'o' => marks[1].insert(cell),
            '.' | '-' | '_' => {}
            found => return Err(PositionError::NotAMark { cell, found }),
        }
    }
    Ok(marks)
}
