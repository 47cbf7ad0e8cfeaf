//! The position in hand, and how near each side is to each line.

use crate::board::{Board, O, Position, X};
use crate::set::Cells;

/// More than a line is long.
const BLOCKED: u16 = 32;

pub struct Marks<'a> {
    board: &'a Board,
    pub position: Position,
    /// For each side and line, the marks that it lacks, and `BLOCKED` more for each of the other side's.
    lacks: [Vec<u16>; 2],
}

impl<'a> Marks<'a> {
    pub fn new(board: &'a Board, position: Position) -> Marks<'a> {
        let lacks = [X, O].map(|_| board.lines.iter().map(|line| line.len() as u16).collect());
        let mut marks = Marks { board, position: [Cells::EMPTY; 2], lacks };
        for side in [X, O] {
            position[side].members().for_each(|cell| marks.place(side, cell));
        }
        marks
    }

    pub fn place(&mut self, side: usize, cell: usize) {
        self.position[side].toggle(cell);
        for &line in &self.board.lines_of[cell] {
            self.lacks[side][line] -= 1;
            self.lacks[1 - side][line] += BLOCKED;
        }
    }

    pub fn lift(&mut self, side: usize, cell: usize) {
        self.position[side].toggle(cell);
        for &line in &self.board.lines_of[cell] {
            self.lacks[side][line] += 1;
            self.lacks[1 - side][line] -= BLOCKED;
        }
    }

    pub fn has_line(&self, side: usize) -> bool {
        self.lacks[side].contains(&0)
    }

    pub fn is_free(&self, cell: usize) -> bool {
        !self.position[X].has(cell) && !self.position[O].has(cell)
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.board.area).filter(|&cell| self.is_free(cell))
    }

    /// The cells of each line that `side` could complete with at most `most` marks, and how many it lacks.
    pub fn near_lines(&self, side: usize, most: u8) -> impl Iterator<Item = (&Vec<usize>, u8)> {
        let lines = self.board.lines.iter().zip(&self.lacks[side]);
        lines.filter_map(move |(line, &lack)| (lack <= most.into()).then_some((line, lack as u8)))
    }

    /// The first free cell that would give `side` a line, which it does not have.
    pub fn winning_cell(&self, side: usize) -> Option<usize> {
        let cells = self.near_lines(side, 1).flat_map(|(line, _)| line);
        self.lacks[side]
            .contains(&1)
            .then(|| cells.copied().filter(|&cell| self.is_free(cell)).min())?
    }
}
