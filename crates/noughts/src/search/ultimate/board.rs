//! Ultimate as nine-bit patterns, with every question about a pattern answered by a table.

use crate::rules::small_board::{FULL, has_line};
use crate::{Mark, Position, SmallBoard};

/// The value of [`Board::target`] when any open board may be played.
const ANYWHERE: u8 = 9;

/// For each pattern, the places that would give it a line: all of them, if it has one already.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 9 {
        let (pattern, bit) = (index / 9, 1 << (index % 9));
        if has_line(pattern as u16 | bit) {
            table[pattern] |= bit;
        }
        index += 1;
    }
    table
};

/// The size of each pattern: plain x86-64 has no instruction for it.
static SIZE: [u8; 512] = {
    let mut table = [0; 512];
    let mut pattern = 0;
    while pattern < 512 {
        table[pattern] = pattern.count_ones() as u8;
        pattern += 1;
    }
    table
};

fn completing(pattern: u16) -> u16 {
    COMPLETING[usize::from(pattern & FULL)]
}

fn size(pattern: u16) -> u8 {
    SIZE[usize::from(pattern & FULL)]
}

pub(crate) fn places(mut pattern: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (pattern != 0).then(|| pattern.trailing_zeros() as usize)?;
        pattern &= pattern - 1;
        Some(place)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board {
    /// Each side's marks in each small board.
    marks: [[u16; 9]; 2],
    /// The playable cells of each small board; none once it is closed.
    free: [u16; 9],
    won: [u16; 2],
    open: u16,
    /// The playable cells of all boards together.
    free_count: u8,
    target: u8,
    side: u8,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let patterns = |mark| std::array::from_fn(|b| position.pattern(mark, SmallBoard::at(b)));
        let mut free = [0; 9];
        for cell in position.open_cells() {
            free[SmallBoard::containing(cell).index()] |= SmallBoard::sent_to_by(cell).bit();
        }
        Board {
            marks: Mark::BOTH.map(patterns),
            free,
            won: Mark::BOTH.map(|mark| position.boards_won(mark)),
            open: (0..9).map(|board| u16::from(free[board] != 0) << board).sum(),
            free_count: free.into_iter().map(size).sum(),
            target: position.sent_to().map_or(ANYWHERE, |board| board.index() as u8),
            side: position.turn() as u8,
        }
    }

    fn side(&self) -> usize {
        usize::from(self.side & 1)
    }

    fn playable_boards(&self) -> u16 {
        if self.target == ANYWHERE { self.open } else { 1 << self.target }
    }

    /// Plays a legal move, and says whether it made a line of boards.
    #[inline]
    fn play(&mut self, board: usize, place: usize) -> bool {
        let (side, bit) = (self.side(), 1 << place);
        let wins_board = completing(self.marks[side][board]) & bit != 0;
        self.marks[side][board] |= bit;
        self.free[board] ^= bit;
        self.free_count -= 1;
        let mut wins_game = false;
        if wins_board {
            wins_game = completing(self.won[side]) >> board & 1 != 0;
            self.won[side] |= 1 << board;
            self.free_count -= size(self.free[board]);
            self.free[board] = 0;
        }
        if self.free[board] == 0 {
            self.open ^= 1 << board;
        }
        self.target = if self.open & bit != 0 { place as u8 } else { ANYWHERE };
        self.side ^= 1;
        wins_game
    }

    fn move_count(&self) -> u8 {
        self.free.get(usize::from(self.target)).map_or(self.free_count, |&free| size(free))
    }

    /// The number of move sequences of exactly `plies`, which is at least 1.
    pub fn sequences(&self, plies: usize) -> u64 {
        if plies == 1 {
            return u64::from(self.move_count());
        }
        let mut total = 0;
        for board in places(self.playable_boards()) {
            for place in places(self.free[board]) {
                let mut next = *self;
                if !next.play(board, place) {
                    total += match plies {
                        2 => u64::from(next.move_count()),
                        _ => next.sequences(plies - 1),
                    };
                }
            }
        }
        total
    }
}
