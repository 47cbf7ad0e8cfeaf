//! How large the board's cells can be, and where each one lies.

use noughts_app::view::Board;
use ratatui::layout::Rect;

/// A cell's columns and rows, and whether lines run between cells; the largest first.
const SIZES: [(u16, u16, bool); 7] = [
    (20, 9, true),
    (16, 7, true),
    (12, 5, true),
    (7, 3, true),
    (3, 1, true),
    (3, 1, false),
    (2, 1, false),
];
/// The room for the row numbers, and for the column letters.
const LABELS: (u16, u16) = (3, 1);

pub struct Geometry {
    /// The cells and the lines between them.
    pub area: Rect,
    pub cell_width: u16,
    pub cell_height: u16,
    pub has_lines: bool,
    columns: u16,
}

impl Geometry {
    /// The largest board that fits, in the middle of `room`.
    pub fn fit(board: &Board, room: Rect) -> Option<Geometry> {
        let (columns, rows) = (board.width as u16, board.height as u16);
        let shows_boards = |&(_, _, has_lines): &_| has_lines || board.small_boards.is_empty();
        SIZES.into_iter().filter(shows_boards).find_map(|(cell_width, cell_height, has_lines)| {
            let gap = u16::from(has_lines);
            let (width, height) =
                (columns * (cell_width + gap) - gap, rows * (cell_height + gap) - gap);
            let x = room.x + LABELS.0 + room.width.checked_sub(width + LABELS.0 + 1)? / 2;
            let y = room.y + LABELS.1 + room.height.checked_sub(height + LABELS.1)? / 2;
            let area = Rect::new(x, y, width, height);
            Some(Geometry { area, cell_width, cell_height, has_lines, columns })
        })
    }

    pub fn is_large(&self) -> bool {
        self.cell_height > 1
    }

    /// The distance from one cell to the next, across and down.
    pub fn pitch(&self) -> (u16, u16) {
        let gap = u16::from(self.has_lines);
        (self.cell_width + gap, self.cell_height + gap)
    }

    pub fn square(&self, index: usize) -> Rect {
        let (column, row) = (index as u16 % self.columns, index as u16 / self.columns);
        let (x, y) = (self.area.x + column * self.pitch().0, self.area.y + row * self.pitch().1);
        Rect::new(x, y, self.cell_width, self.cell_height)
    }

    pub fn centre(&self, index: usize) -> (u16, u16) {
        let square = self.square(index);
        (square.x + (square.width - 1) / 2, square.y + square.height / 2)
    }

    pub fn small_board(&self, index: usize) -> Rect {
        let first = index / 3 * 27 + index % 3 * 3;
        self.square(first).union(self.square(first + 20))
    }
}
