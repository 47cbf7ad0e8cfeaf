//! A W,H,K board that keeps every free cell's patterns and threats up to date, move by move.

use super::pattern::{Cross, Pattern, Patterns, Shape, Threat, is_in_play};
use crate::bits::{Bits, Wide};
use crate::rng::Rng;
use crate::{Position, Rules};

/// See [`Cell::spot`](crate::Cell::spot).
pub(crate) type Spot = usize;
const STRIDE: usize = Rules::MAX_SIDE;
pub(crate) const SPOTS: usize = STRIDE * STRIDE;
/// A line's cells start at this bit, so that looking beyond either end finds a wall.
const MARGIN: usize = Rules::MAX_SIDE;
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A row, column or diagonal: for each side, a bit for each of its marks and for all that is off the board.
type Line = [u64; 2];

/// A free cell whose patterns along one direction were changed by a move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub old: [Cross; 2],
    pub new: [Pattern; 2],
    pub direction: u8,
    spot: u16,
}

/// A move that has been played and not undone.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub spot: Spot,
    /// What its own cell had.
    pub crosses: [Cross; 2],
    /// Of the marks after it.
    pub hash: u64,
    first_change: usize,
    threats_before: Threats,
}

/// For each side, the cells of each threat. Those of `None` mean nothing.
type Threats = [[Wide; 5]; 2];

/// Sides are 0 for X and 1 for O.
pub(crate) struct PatternBoard {
    patterns: &'static Patterns,
    length: usize,
    rows: usize,
    lines: [[Line; 2 * STRIDE]; 4],
    crosses: [[Cross; 2]; SPOTS],
    threats: Threats,
    /// Only the first `change_count` are in use.
    changes: Vec<Change>,
    change_count: usize,
    hash: u64,
    pub played: Vec<Played>,
    pub centre: Spot,
    pub marks: [Wide; 2],
    pub free: Wide,
    pub side: usize,
}

/// In each direction, a spot's line and its bit there.
#[inline]
fn places(spot: Spot) -> [(usize, usize); 4] {
    let (row, column) = (spot / STRIDE, spot % STRIDE);
    [(row, column), (column, row), (STRIDE + column - row, row), (row + column, row)]
        .map(|(line, along)| (line, MARGIN + along))
}

impl PatternBoard {
    pub fn new(position: &Position) -> PatternBoard {
        let (rules, length) = (position.rules(), position.rules().line_length());
        let mut board = PatternBoard {
            patterns: Patterns::of(length),
            length,
            rows: rules.height(),
            lines: [[[u64::MAX; 2]; 2 * STRIDE]; 4],
            crosses: [Default::default(); SPOTS],
            threats: Default::default(),
            changes: Vec::new(),
            change_count: 0,
            hash: 0,
            played: Vec::new(),
            centre: rules.centre().spot(),
            marks: Default::default(),
            free: Wide::NONE,
            side: position.turn() as usize,
        };
        for (spot, mark) in rules.cells().map(|cell| (cell.spot(), position.get(cell))) {
            board.free.insert(spot);
            for (lines, (line, bit)) in board.lines.iter_mut().zip(places(spot)) {
                lines[line] = lines[line].map(|marks| marks ^ 1 << bit);
            }
            if let Some(mark) = mark {
                board.toggle_mark(spot, mark as usize);
            }
        }
        for spot in board.free.members() {
            let mut crosses = [Cross::default(); 2];
            for (direction, (line, bit)) in places(spot).into_iter().enumerate() {
                let from_first =
                    board.lines[direction][line].map(|marks| marks >> (bit + 1 - length));
                let [x, o] = board.patterns.at(length, from_first);
                crosses = [crosses[0].with(direction, x), crosses[1].with(direction, o)];
            }
            board.crosses[spot] = crosses;
            board.toggle_threats(spot, crosses);
        }
        board
    }

    #[inline(always)]
    fn toggle_threats(&mut self, spot: Spot, crosses: [Cross; 2]) {
        for (threats, cross) in self.threats.iter_mut().zip(crosses) {
            threats[cross.threat() as usize].toggle(spot);
        }
    }

    #[inline(always)]
    fn toggle_mark(&mut self, spot: Spot, side: usize) {
        self.free.toggle(spot);
        self.marks[side & 1].toggle(spot);
        self.hash ^= Rng::new((2 * spot + side) as u64).next();
        for (lines, (line, bit)) in self.lines.iter_mut().zip(places(spot)) {
            lines[line][side & 1] ^= 1 << bit;
        }
    }

    pub fn play(&mut self, spot: Spot) {
        debug_assert!(self.free.contains(spot));
        self.toggle_mark(spot, self.side);
        let (crosses, first_change) = (std::mem::take(&mut self.crosses[spot]), self.change_count);
        self.played.push(Played {
            spot,
            crosses,
            hash: self.hash,
            first_change,
            threats_before: self.threats,
        });
        self.toggle_threats(spot, crosses);
        if self.changes.len() < first_change + 8 * self.length {
            self.changes.resize(2 * first_change + 8 * self.length, Change::default());
        }
        // Constants make the searches' hottest loop twice as fast.
        match self.length {
            5 => self.update_lines(spot, 5),
            length => self.update_lines(spot, length),
        }
        self.side ^= 1;
    }

    #[inline(always)]
    fn update_lines(&mut self, spot: Spot, length: usize) {
        let first_change = self.change_count;
        self.update_line::<0>(spot, length);
        self.update_line::<1>(spot, length);
        self.update_line::<2>(spot, length);
        self.update_line::<3>(spot, length);
        // It counts where it might have branched, as such a branch could not be predicted.
        let (mut of_threats, mut count) = ([0u8; 8 * STRIDE], 0);
        for (number, change) in self.changes[first_change..self.change_count].iter().enumerate() {
            let ([x, o], [old_x, old_o]) = (self.crosses[usize::from(change.spot)], change.old);
            of_threats[count] = number as u8;
            count += usize::from((x.threat() != old_x.threat()) | (o.threat() != old_o.threat()));
        }
        for &number in &of_threats[..count] {
            let Change { old, spot, .. } = self.changes[first_change + usize::from(number)];
            self.toggle_threats(spot.into(), old);
            self.toggle_threats(spot.into(), self.crosses[usize::from(spot)]);
        }
    }

    #[inline(always)]
    fn update_line<const DIRECTION: usize>(&mut self, spot: Spot, length: usize) {
        let ((line, bit), reach) = (places(spot)[DIRECTION], length - 1);
        let [x, o] = self.lines[DIRECTION][line];
        let (patterns, changes, mut count) =
            (self.patterns, &mut self.changes[..], self.change_count);
        for other in (!(x | o) & ((2 << (2 * reach)) - 1) << (bit - reach)).members() {
            let near = spot + other * STEPS[DIRECTION] - bit * STEPS[DIRECTION];
            let (old, new) = (
                self.crosses[near],
                patterns.at(length, [x >> (other - reach), o >> (other - reach)]),
            );
            let crosses = [old[0].with(DIRECTION, new[0]), old[1].with(DIRECTION, new[1])];
            self.crosses[near] = crosses;
            changes[count] = Change { old, new, direction: DIRECTION as u8, spot: near as u16 };
            count += usize::from((crosses[0] != old[0]) | (crosses[1] != old[1]));
        }
        self.change_count = count;
    }

    /// Takes back the last move, after any pass that followed it.
    pub fn undo(&mut self) {
        let Some(last) = self.played.last() else { return };
        for change in &self.changes[last.first_change..self.change_count] {
            self.crosses[usize::from(change.spot)] = change.old;
        }
        let spot = last.spot;
        (self.crosses[spot], self.threats) = (last.crosses, last.threats_before);
        self.change_count = last.first_change;
        self.played.pop();
        self.side ^= 1;
        self.toggle_mark(spot, self.side);
    }

    /// Gives the move to the other side, or back.
    pub fn pass(&mut self) {
        self.side ^= 1;
    }

    /// Of the marks and the side to move.
    pub fn hash(&self) -> u64 {
        if self.side == 0 { self.hash } else { !self.hash }
    }

    /// What one of the moves in `played` did to other cells.
    pub fn changes(&self, number: usize) -> &[Change] {
        let end = self.played.get(number + 1).map_or(self.change_count, |next| next.first_change);
        &self.changes[self.played[number].first_change..end]
    }

    /// X's and O's, by spot.
    pub fn crosses(&self) -> &[[Cross; 2]] {
        &self.crosses[..self.rows * STRIDE]
    }

    /// Appends the cells that are [in play](is_in_play).
    pub fn list_in_play(&self, spots: &mut Vec<u16>) {
        // Without a branch, which could not be predicted.
        let mut count = spots.len();
        spots.resize(count + self.crosses().len(), 0);
        for (spot, &crosses) in self.crosses().iter().enumerate() {
            spots[count] = spot as u16;
            count += usize::from(is_in_play(crosses));
        }
        spots.truncate(count);
    }

    pub fn shape(&self, side: usize, spot: Spot) -> Shape {
        self.patterns.shape(self.crosses[spot][side & 1])
    }

    /// For any threat but `None`.
    pub fn threats(&self, side: usize, threat: Threat) -> Wide {
        self.threats[side & 1][threat as usize]
    }

    /// The cells where `side` would threaten to complete a line.
    pub fn fours(&self, side: usize) -> Wide {
        let of = |threat| self.threats(side, threat);
        of(Threat::BareFour) | of(Threat::Four) | of(Threat::Fork)
    }

    /// Whether two spots could be in one line.
    pub fn are_in_line(&self, a: Spot, b: Spot) -> bool {
        let (down, across) = ((a / STRIDE).abs_diff(b / STRIDE), (a % STRIDE).abs_diff(b % STRIDE));
        down.max(across) < self.length && (down == 0 || across == 0 || down == across)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mark;

    #[test]
    fn threats_agree_with_the_rules_and_moves_with_a_fresh_board() {
        let mut rng = Rng::new(1);
        let facts = |board: &PatternBoard| (board.crosses, board.marks, board.hash());
        let games = "2,1,2 4,2,2 5,4,3 6,5,4 9,9,5 20,3,9 4,20,6 20,2,20";
        for game in games.split(' ').flat_map(|game| [game; 4]) {
            let mut position = Position::new(game.parse().unwrap());
            let mut board = PatternBoard::new(&position);
            while !position.is_over() {
                assert!(facts(&board) == facts(&PatternBoard::new(&position)), "{position}");
                for (cell, mark) in
                    position.legal_moves().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark)))
                {
                    let is_five = board.threats(mark as usize, Threat::Five).contains(cell.spot());
                    assert_eq!(is_five, position.completes_line(mark, cell), "{position} {cell}");
                }
                let [tried, next] =
                    [(); 2].map(|()| rng.pick(&Vec::from_iter(position.legal_moves())));
                if !board.threats(board.side, Threat::Five).any() {
                    let (mover, after) = (position.turn(), position.child(tried));
                    let fives = after.legal_moves().filter(|&at| after.completes_line(mover, at));
                    let kinds = [board.fours(board.side), board.threats(board.side, Threat::Fork)];
                    let claimed = kinds.iter().filter(|kind| kind.contains(tried.spot()));
                    assert_eq!(claimed.count(), fives.count().min(2), "{position} {tried}");
                }
                board.play(tried.spot());
                board.undo();
                board.play(next.spot());
                position.play(next).unwrap();
            }
        }
    }
}
