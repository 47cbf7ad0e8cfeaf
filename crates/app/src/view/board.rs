//! A board as it is drawn, and a keyboard's cursor on it.

use super::Move;
use crate::badge::Badge;
use noughts::{Cell, Mark};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// In reading order, as they are drawn.
    pub squares: Vec<Square>,
    /// Ultimate's nine, in reading order; none in other games.
    pub small_boards: Vec<SmallBoardView>,
    pub strikes: Vec<Strike>,
    /// Where marks vanish, they do not show this.
    pub moves_played: usize,
    /// Whether a digit key names a cell.
    pub takes_digits: bool,
    /// The lines that ended the game, for those who cannot see them.
    pub spoken_lines: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Square {
    pub cell: Cell,
    pub mark: Option<Mark>,
    /// For a screen reader: "b2, empty".
    pub label: String,
    /// A person may play here now.
    pub is_playable: bool,
    pub is_last: bool,
    pub is_winning: bool,
    /// In Ultimate, it lies under the large mark of a won board.
    pub is_covered: bool,
    /// In Ultimate, the small boards that playing here would leave to the opponent.
    pub sends_to: Vec<usize>,
    /// What playing here would mean, for when the cell is pointed at.
    pub note: String,
    /// The coach is speaking of this cell.
    pub is_lit: bool,
    /// Its mark is not there to stay.
    pub is_faded: bool,
    /// Drawn on its mark: which move of the game, or of a line, put it here.
    pub number: Option<usize>,
    pub badge: Option<Badge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SmallBoardView {
    pub winner: Option<Mark>,
    /// The side to move may play in it.
    pub is_active: bool,
    pub is_winning: bool,
}

/// A line that ended the game, between two indexes of [`Board::squares`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Strike {
    pub from: usize,
    pub to: usize,
    pub mark: Mark,
}

impl Board {
    pub fn index(&self, cell: Cell) -> usize {
        // The top row is the first or the last.
        cell.row().abs_diff(self.squares[0].cell.row()) * self.width + cell.column()
    }

    /// Puts row 1 at the bottom, and numbers the marks of these moves unless others have numbers.
    pub(crate) fn in_gomoku_style(&mut self, moves: &[Move]) {
        let ends = Vec::from_iter(
            self.strikes.iter().map(|line| [line.from, line.to].map(|end| self.squares[end].cell)),
        );
        self.squares = self.squares.rchunks(self.width).flatten().cloned().collect();
        for (place, ends) in ends.into_iter().enumerate() {
            let [one, other] = ends.map(|end| self.index(end));
            (self.strikes[place].from, self.strikes[place].to) = (one.min(other), one.max(other));
        }
        if self.squares.iter().all(|square| square.number.is_none()) {
            for (number, played) in (1..).zip(moves) {
                let index = self.index(played.cell);
                self.squares[index].number = self.squares[index].mark.map(|_| number);
            }
        }
    }

    /// Whether to ask for a move here. A cell that only looks free, being empty or about to be, is
    /// worth it too, as the refusal says why.
    pub fn is_worth_asking(&self, index: usize) -> bool {
        let square = &self.squares[index];
        let looks_free = square.mark.is_none() || square.is_faded && !square.is_last;
        square.is_playable || looks_free && self.squares.iter().any(|square| square.is_playable)
    }

    pub fn light(&mut self, cells: &[Cell]) {
        self.squares.iter_mut().for_each(|square| square.is_lit = cells.contains(&square.cell));
    }

    pub fn add_badges(&mut self, badges: &[(Cell, Badge)]) {
        for (cell, badge) in badges {
            let index = self.index(*cell);
            self.squares[index].badge = Some(badge.clone());
        }
    }

    /// The index of the small board that a cell is in.
    pub fn small_board_index(&self, cell: Cell) -> Option<usize> {
        (!self.small_boards.is_empty()).then(|| cell.row() / 3 * 3 + cell.column() / 3)
    }

    pub fn small_board(&self, cell: Cell) -> Option<SmallBoardView> {
        self.small_board_index(cell).map(|index| self.small_boards[index])
    }

    /// The square one step from another, stopping at the edges.
    pub fn step(&self, from: usize, right: isize, down: isize) -> usize {
        let column = (from % self.width).saturating_add_signed(right).min(self.width - 1);
        let row = (from / self.width).saturating_add_signed(down).min(self.height - 1);
        row * self.width + column
    }

    /// Where a keyboard cursor goes when this board replaces an older one.
    pub fn follow(&self, old: &Board, cursor: usize) -> usize {
        let marks =
            |board: &Board| board.squares.iter().map(|square| square.mark).collect::<Vec<_>>();
        match (old.width, old.height) == (self.width, self.height) {
            true if marks(old) == marks(self) => cursor,
            is_same_size => self.settle(is_same_size.then_some(cursor)),
        }
    }

    /// Where a keyboard cursor belongs: where it was, unless that is off the board or, in
    /// Ultimate, outside the boards in play.
    pub fn settle(&self, cursor: Option<usize>) -> usize {
        let middle = self.height / 2 * self.width + self.width / 2;
        let cursor = cursor.filter(|&index| index < self.squares.len()).unwrap_or(middle);
        let is_active = |index: &usize| self.small_boards[*index].is_active;
        let current = self.small_board_index(self.squares[cursor].cell);
        match (0..self.small_boards.len()).find(is_active) {
            Some(board) if !current.is_some_and(|current| is_active(&current)) => {
                (board / 3 * 3 + 1) * self.width + board % 3 * 3 + 1
            }
            _ => cursor,
        }
    }
}
