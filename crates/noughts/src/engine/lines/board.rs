//! A W,H,K board that keeps every free cell's shapes up to date, move by move.

use super::evaluator::{Cross, Evaluator, Threat};
use super::shape::Shapes;
use crate::bits::Bits;
use crate::rng::Rng;
use crate::{Cell, Position, Rules};

/// A cell is `row * STRIDE + column`.
pub(super) type Spot = usize;
const STRIDE: usize = 20;
pub(super) const SPOTS: usize = 448;
/// A line's cells start at this bit, so that looking beyond either end finds a wall.
const MARGIN: usize = Rules::MAX_SIDE;
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

#[derive(Clone, Copy, Default)]
pub(super) struct Spots([u64; SPOTS / 64]);

impl Spots {
    fn toggle(&mut self, spot: Spot) {
        self.0[spot / 64] ^= 1 << (spot % 64);
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot / 64] >> (spot % 64) & 1 != 0
    }

    pub fn or(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Spot> {
        (0..SPOTS / 64).flat_map(move |word| self.0[word].members().map(move |bit| 64 * word + bit))
    }
}

/// A row, column or diagonal, with a bit for each cell.
#[derive(Clone, Copy, Default)]
struct Line {
    marks: [u64; 2],
    free: u64,
}

/// Sides are 0 for X and 1 for O.
pub(super) struct Board<'a> {
    evaluator: &'a Evaluator,
    shapes: Shapes,
    length: usize,
    lines: [[Line; 2 * STRIDE]; 4],
    crosses: [[Cross; 2]; SPOTS],
    /// What moves have changed, and where each move's changes start.
    changes: Vec<(u16, [Cross; 2])>,
    starts: Vec<usize>,
    threats: [[Spots; 5]; 2],
    /// For each side, its lead if it is to move.
    leads: [i32; 2],
    pub free: Spots,
    pub hash: u64,
    pub side: usize,
}

pub(super) fn spot(cell: Cell) -> Spot {
    cell.row() * STRIDE + cell.column()
}

pub(super) fn cell(spot: Spot) -> Cell {
    Cell::new(spot % STRIDE, spot / STRIDE).expect("a spot is on the board")
}

/// In each direction, a spot's line and its bit there.
#[inline]
fn places(spot: Spot) -> [(usize, usize); 4] {
    let (row, column) = (spot / STRIDE, spot % STRIDE);
    [(row, column), (column, row), (STRIDE + column - row, row), (row + column, row)]
        .map(|(line, along)| (line, MARGIN + along))
}

impl<'a> Board<'a> {
    pub fn new(position: &Position, evaluator: &'a Evaluator) -> Board<'a> {
        let (rules, length) = (position.rules(), position.rules().line_length());
        let mut board = Board {
            evaluator,
            shapes: Shapes::new(length),
            length,
            lines: [[Line::default(); 2 * STRIDE]; 4],
            crosses: [[0; 2]; SPOTS],
            changes: Vec::with_capacity(8 * length * position.empty_count()),
            starts: Vec::with_capacity(position.empty_count()),
            threats: Default::default(),
            leads: [evaluator.tempo; 2],
            free: Spots::default(),
            hash: 0,
            side: position.turn() as usize,
        };
        for (spot, mark) in rules.cells().map(|cell| (spot(cell), position.get(cell))) {
            for (lines, (line, bit)) in board.lines.iter_mut().zip(places(spot)) {
                match mark {
                    Some(mark) => lines[line].marks[mark as usize] |= 1 << bit,
                    None => lines[line].free |= 1 << bit,
                }
            }
            match mark {
                Some(mark) => board.hash ^= salt(spot, mark as usize),
                None => board.free.toggle(spot),
            }
        }
        for spot in board.free.iter() {
            let mut crosses = [0; 2];
            for (direction, (line, bit)) in places(spot).into_iter().enumerate() {
                crosses = board.with_shapes(crosses, direction, board.lines[direction][line], bit);
            }
            board.set(spot, crosses);
        }
        board
    }

    #[inline]
    fn with_shapes(
        &self,
        crosses: [Cross; 2],
        direction: usize,
        line: Line,
        bit: usize,
    ) -> [Cross; 2] {
        let (start, shift) = (bit + 1 - self.length, 4 * direction);
        [0, 1].map(|side| {
            let shape =
                self.shapes.at(line.marks[side] >> start, !(line.marks[side] | line.free) >> start);
            crosses[side] & !(15 << shift) | (shape as Cross) << shift
        })
    }

    /// A cell that is taken has only dead shapes, which are worth nothing.
    #[inline]
    fn set(&mut self, spot: Spot, crosses: [Cross; 2]) {
        for (side, cross) in crosses.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.crosses[spot][side], cross);
            let (old, new) = (self.evaluator.worth(old), self.evaluator.worth(cross));
            self.leads[side] += i32::from(new.value[0]) - i32::from(old.value[0]);
            self.leads[side ^ 1] += i32::from(new.value[1]) - i32::from(old.value[1]);
            if old.threat != new.threat {
                self.threats[side][old.threat as usize].toggle(spot);
                self.threats[side][new.threat as usize].toggle(spot);
            }
        }
    }

    #[inline]
    fn change(&mut self, spot: Spot, crosses: [Cross; 2]) {
        if crosses != self.crosses[spot] {
            self.changes.push((spot as u16, self.crosses[spot]));
            self.set(spot, crosses);
        }
    }

    fn toggle_mark(&mut self, spot: Spot) {
        self.free.toggle(spot);
        self.hash ^= salt(spot, self.side);
        for (lines, (line, bit)) in self.lines.iter_mut().zip(places(spot)) {
            lines[line].marks[self.side & 1] ^= 1 << bit;
            lines[line].free ^= 1 << bit;
        }
    }

    pub fn play(&mut self, spot: Spot) {
        self.starts.push(self.changes.len());
        self.toggle_mark(spot);
        self.change(spot, [0; 2]);
        for (direction, (line, bit)) in places(spot).into_iter().enumerate() {
            let line = self.lines[direction][line];
            let reach = ((1 << (2 * self.length - 1)) - 1) << (bit + 1 - self.length);
            for other in (line.free & reach).members() {
                let near = spot + other * STEPS[direction] - bit * STEPS[direction];
                self.change(near, self.with_shapes(self.crosses[near], direction, line, other));
            }
        }
        self.side ^= 1;
    }

    pub fn undo(&mut self, spot: Spot) {
        self.side ^= 1;
        self.toggle_mark(spot);
        let start = self.starts.pop().unwrap_or_default();
        for index in start..self.changes.len() {
            let (spot, crosses) = self.changes[index];
            self.set(spot.into(), crosses);
        }
        self.changes.truncate(start);
    }

    /// For any threat but `None`.
    pub fn threats(&self, side: usize, threat: Threat) -> Spots {
        self.threats[side & 1][threat as usize]
    }

    /// For the side to move.
    pub fn lead(&self) -> i32 {
        self.leads[self.side & 1]
    }

    /// The mover's cross, and the other side's.
    #[inline]
    pub fn crosses(&self, spot: Spot) -> [Cross; 2] {
        [self.crosses[spot][self.side & 1], self.crosses[spot][!self.side & 1]]
    }

    /// Cells that are far from every mark all have none.
    #[inline]
    pub fn urgency(&self, spot: Spot) -> i32 {
        let [mine, other] = self.crosses(spot).map(|cross| self.evaluator.worth(cross).urgency);
        (i32::from(mine[0]) + i32::from(other[1])).max(0)
    }

    /// Whether two spots could be in one line.
    pub fn are_in_line(&self, a: Spot, b: Spot) -> bool {
        let (down, across) = ((a / STRIDE).abs_diff(b / STRIDE), (a % STRIDE).abs_diff(b % STRIDE));
        down.max(across) < self.length && (down == 0 || across == 0 || down == across)
    }
}

fn salt(spot: Spot, side: usize) -> u64 {
    Rng::new((2 * spot + side) as u64).next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mark;

    #[test]
    fn threats_agree_with_the_rules_and_moves_with_a_fresh_board() {
        let (mut rng, evaluator) = (Rng::new(1), Evaluator::shipped());
        let facts = |board: &Board| (board.crosses, board.leads, board.hash, board.side);
        for game in
            ["2,1,2", "4,2,2", "5,4,3", "6,5,4", "9,9,5", "19,3,9", "4,19,6", "19,2,19"].repeat(4)
        {
            let mut position = Position::new(game.parse().unwrap());
            let mut board = Board::new(&position, evaluator);
            while !position.is_over() {
                assert!(facts(&board) == facts(&Board::new(&position, evaluator)), "{position}");
                for (cell, mark) in
                    position.legal_moves().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark)))
                {
                    let is_five = board.threats(mark as usize, Threat::Five).contains(spot(cell));
                    assert_eq!(is_five, position.completes_line(mark, cell), "{position} {cell}");
                }
                let [tried, next] =
                    [(); 2].map(|()| rng.pick(&Vec::from_iter(position.legal_moves())));
                let (mover, had_five) =
                    (position.turn(), !board.threats(board.side, Threat::Five).is_empty());
                let is_fork = board.threats(board.side, Threat::Fork).contains(spot(tried));
                let after = position.child(tried);
                let winning = after.legal_moves().filter(|&cell| after.completes_line(mover, cell));
                assert!(had_five || is_fork == (winning.count() > 1), "{position} {tried}");
                board.play(spot(tried));
                board.undo(spot(tried));
                board.play(spot(next));
                position.play(next).unwrap();
            }
        }
    }
}
