//! The rules of `vanishing`: on 3x3, a side's fourth mark makes its oldest one vanish.
//!
//! That is part of the same move, so the oldest mark's cell cannot be played, and it makes no line.

use super::small_board::has_line;
use super::{Cell, CellSet, Mark, Position, PositionError, Rules};

/// A game that has had so many moves with no line is drawn.
pub const MOST_MOVES: usize = 100;
/// Three for each side.
pub const MOST_MARKS: usize = 6;

/// The marks on the board, which are the last six moves. Each is a decimal digit, from 1 to 9 in
/// reading order, and the newest is last. It is empty in other games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Trail(u32);

impl Trail {
    /// Every [`index`](Trail::index) is below this.
    pub const COUNT: usize = 10usize.pow(MOST_MARKS as u32);

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The marks' places in reading order, the newest first.
    fn places(self) -> impl Iterator<Item = usize> {
        self.digits().into_iter().map_while(|digit| digit.checked_sub(1))
    }

    /// The newest first, and 0 where there is no mark yet.
    fn digits(self) -> [usize; MOST_MARKS] {
        [1, 10, 100, 1_000, 10_000, 100_000].map(|unit| (self.0 / unit % 10) as usize)
    }

    /// The newest first.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.places().map(|place| Rules::VANISHING.cell(place))
    }

    pub fn of(oldest_first: impl Iterator<Item = Cell>) -> Trail {
        oldest_first.fold(Trail::default(), Trail::after)
    }

    pub fn after(self, cell: Cell) -> Trail {
        Trail((self.0 * 10 + Rules::VANISHING.index(cell) as u32 + 1) % Trail::COUNT as u32)
    }

    /// Whether the side that moved last has a line.
    pub fn has_line(self) -> bool {
        has_line(self.digits().into_iter().step_by(2).map(bit).sum())
    }

    /// Where each move leads, if there were no limit on moves.
    pub fn children(self) -> impl Iterator<Item = Trail> {
        let taken: u16 = if self.has_line() { !0 } else { self.digits().map(bit).iter().sum() };
        let staying = self.0 * 10 % Trail::COUNT as u32;
        (1..=9)
            .filter(move |&digit| taken & bit(digit) == 0)
            .map(move |digit| Trail(staying + digit as u32))
    }

    pub fn image(self, map: impl Fn(Cell) -> Cell) -> Trail {
        Trail::of(Vec::from_iter(self.cells()).into_iter().rev().map(map))
    }
}

/// A digit's place in a pattern.
fn bit(digit: usize) -> u16 {
    1 << digit >> 1
}

impl Position {
    /// In `vanishing`, how many moves have been played since the mark in this cell: from 0 to 5.
    /// `None` for an empty cell, and in other games.
    ///
    /// ```
    /// # use noughts::*;
    /// let position = Position::parse(Rules::VANISHING, "XO./.X./... @3:b2b1a1")?;
    /// assert_eq!(position.age("b2".parse()?), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn age(&self, cell: Cell) -> Option<usize> {
        self.trail.cells().position(|marked| marked == cell)
    }

    /// In `vanishing`, the mark that this side's next move takes away. `None` until it has three, once
    /// the game is over, and in other games.
    ///
    /// ```
    /// # use noughts::*;
    /// let game = Game::from_moves(Rules::VANISHING, "a1 b1 c1 a2 b2")?;
    /// assert_eq!(game.position().next_to_vanish(Mark::X), Some("a1".parse()?));
    /// assert_eq!(game.position().next_to_vanish(Mark::O), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_to_vanish(&self, mark: Mark) -> Option<Cell> {
        let age = MOST_MARKS - 1 - usize::from(self.to_move()? != mark);
        self.trail.cells().nth(age)
    }

    /// Takes away the mover's oldest mark, if it has three, and notes the new one as the newest.
    pub(super) fn make_way_for(&mut self, cell: Cell) {
        let mover = self.turn();
        self.next_to_vanish(mover)
            .into_iter()
            .for_each(|old| self.marks[mover as usize].remove(old));
        self.trail = self.trail.after(cell);
    }

    /// The position after so many `moves` with these `marks`, whose cells are in `order`, the oldest
    /// first. Play can reach any such, unless the mover has a line: going back, at most one of
    /// the three cells from which a mark may have vanished would have made one.
    pub(crate) fn from_marks_in_order(
        marks: [CellSet; 2],
        moves: usize,
        order: &[Cell],
    ) -> Result<Position, PositionError> {
        check_counts(marks)?;
        let mut played = [CellSet::default(); 2];
        order
            .iter()
            .rev()
            .zip((0..moves).rev())
            .for_each(|(&cell, ply)| played[ply % 2].insert(cell));
        let count = marks[0].len() + marks[1].len();
        if played != marks || order.len() != count || count != moves.min(MOST_MARKS) {
            return Err(PositionError::WrongOrder);
        }
        let position = Position::of_trail(Trail::of(order.iter().copied()), moves);
        match position.turn() {
            winner if position.has_line(winner) => {
                Err(PositionError::MovedAfterEnd { mover: winner.other(), winner })
            }
            _ => Ok(position),
        }
    }

    /// Only a mark each leaves no doubt of the order.
    pub(super) fn from_marks_in_no_order(marks: [CellSet; 2]) -> Result<Position, PositionError> {
        check_counts(marks)?;
        match Vec::from_iter(marks.iter().flat_map(CellSet::iter)) {
            order if order.len() <= 2 => Position::from_marks_in_order(marks, order.len(), &order),
            _ => Err(PositionError::OrderUnclear),
        }
    }

    pub(super) fn of_trail(trail: Trail, moves: usize) -> Position {
        let mut position = Position::new(Rules::VANISHING);
        let plies = (0..moves).rev();
        trail.cells().zip(plies).for_each(|(cell, ply)| position.marks[ply % 2].insert(cell));
        (position.trail, position.plies) = (trail, moves as u16);
        position.judge(trail.has_line().then_some(position.turn().other()));
        position
    }
}

fn check_counts(marks: [CellSet; 2]) -> Result<(), PositionError> {
    match marks.iter().any(|of_side| 2 * of_side.len() > MOST_MARKS) {
        true => Err(PositionError::TooManyMarks),
        false => super::reachable::check_turns(marks),
    }
}
