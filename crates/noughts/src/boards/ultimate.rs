//! Ultimate as nine-bit patterns, with every question about a pattern answered by a table.

use crate::bits::Bits;
use crate::rules::small_board::{FULL, has_line, result_without_line};
use crate::{Cell, Mark, Position, SmallBoard, Status, Value};

/// The value of [`Bitboard::target`] when any open board may be played.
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

pub(crate) fn completing(pattern: u16) -> u16 {
    COMPLETING[usize::from(pattern & FULL)]
}

pub(crate) fn size(pattern: u16) -> u8 {
    SIZE[usize::from(pattern & FULL)]
}

/// A small board, and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub board: u8,
    pub place: u8,
}

impl Move {
    pub fn new(board: usize, place: usize) -> Move {
        Move { board: board as u8, place: place as u8 }
    }

    #[cfg(any(test, feature = "train"))]
    pub fn of_cell(cell: Cell) -> Move {
        Move::new(SmallBoard::containing(cell).index(), SmallBoard::sent_to_by(cell).index())
    }

    pub fn index(self) -> usize {
        9 * usize::from(self.board) + usize::from(self.place)
    }

    pub fn cell(self) -> Cell {
        SmallBoard::at(self.board.into()).cell(self.place.into())
    }
}

/// What a move that does not end the game does at a glance.
pub(crate) struct Effects {
    takes_board: bool,
    saves_board: bool,
    threatens_board: bool,
    gives_free_move: bool,
    gives_board: bool,
}

impl Effects {
    /// The sum of the weights of those that hold, which are given in the order of the fields.
    pub fn weighed(&self, weights: &[i32; 5]) -> i32 {
        let all = [
            self.takes_board,
            self.saves_board,
            self.threatens_board,
            self.gives_free_move,
            self.gives_board,
        ];
        all.into_iter().zip(weights).map(|(holds, weight)| i32::from(holds) * weight).sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bitboard {
    /// Each side's marks in each small board.
    pub marks: [[u16; 9]; 2],
    /// The playable cells of each small board; none once it is closed.
    pub free: [u16; 9],
    pub won: [u16; 2],
    pub open: u16,
    /// The playable cells of all boards together.
    free_count: u8,
    target: u8,
    side: u8,
    pub by_majority: bool,
}

impl Bitboard {
    pub fn new(position: &Position) -> Bitboard {
        let patterns = |mark| std::array::from_fn(|b| position.pattern(mark, SmallBoard::at(b)));
        let mut free = [0; 9];
        for cell in position.open_cells() {
            free[SmallBoard::containing(cell).index()] |= SmallBoard::sent_to_by(cell).bit();
        }
        Bitboard {
            marks: Mark::BOTH.map(patterns),
            free,
            won: Mark::BOTH.map(|mark| position.boards_won(mark)),
            open: (0..9).map(|board| u16::from(free[board] != 0) << board).sum(),
            free_count: free.into_iter().map(size).sum(),
            target: position.sent_to().map_or(ANYWHERE, |board| board.index() as u8),
            side: position.turn() as u8,
            by_majority: position.rules().variant().counts_boards(),
        }
    }

    pub fn side(&self) -> usize {
        usize::from(self.side & 1)
    }

    pub fn mover(&self) -> Mark {
        Mark::BOTH[self.side()]
    }

    pub fn sent_to(&self) -> Option<usize> {
        (self.target != ANYWHERE).then_some(self.target.into())
    }

    pub fn playable_boards(&self) -> u16 {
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

    /// Plays a legal move, and returns the result if that ends the game.
    #[inline]
    pub fn play_to_result(&mut self, next: Move) -> Option<Value> {
        if self.play(next.board.into(), next.place.into()) {
            return Some(Value::Win(self.mover().other()));
        }
        (self.open == 0).then(|| match result_without_line(self.won, self.by_majority) {
            Status::Won(mark) => Value::Win(mark),
            _ => Value::Draw,
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let of_board =
            |board: usize| self.free[board].members().map(move |place| Move::new(board, place));
        self.playable_boards().members().flat_map(of_board)
    }

    /// The places where `side` would win a small board.
    pub fn taking(&self, side: usize, board: usize) -> u16 {
        completing(self.marks[side][board]) & self.free[board]
    }

    /// The small boards that `side` could win with one move.
    #[inline(always)]
    pub fn boards_at_hand(&self, side: usize) -> u16 {
        let mut boards = 0;
        for board in 0..9 {
            boards |= u16::from(self.taking(side, board) != 0) << board;
        }
        boards
    }

    /// A move that makes a line of boards.
    #[inline]
    pub fn winning_move(&self) -> Option<Move> {
        let deciding = completing(self.won[self.side()]) & self.playable_boards();
        deciding.members().find_map(|board| {
            Some(Move::new(board, self.taking(self.side(), board).members().next()?))
        })
    }

    pub fn can_still_win(&self, side: usize) -> bool {
        let unblocked = |&board: &usize| has_line(self.marks[side][board] | self.free[board]);
        let within_reach = self.won[side] | u16::of(self.open.members().filter(unblocked));
        has_line(within_reach) || self.by_majority && size(within_reach) > size(self.won[side ^ 1])
    }

    pub fn effects(&self, next: Move, after: &Bitboard) -> Effects {
        let (me, board, place) = (self.side(), usize::from(next.board), usize::from(next.place));
        let takes = |side| self.taking(side, board) >> place & 1 != 0;
        Effects {
            takes_board: takes(me),
            saves_board: takes(me ^ 1),
            threatens_board: after.taking(me, board) != 0 && self.taking(me, board) == 0,
            gives_free_move: after.target == ANYWHERE,
            gives_board: after.target != ANYWHERE && after.taking(me ^ 1, place) != 0,
        }
    }

    /// The whole position, less the marks inside closed boards, which no longer matter.
    pub fn key(&self) -> [u64; 3] {
        let mut key = [u64::from(self.target), u64::from(self.side), 0];
        for board in 0..9 {
            let pattern = |side: usize| match self.open >> board & 1 {
                1 => self.marks[side][board],
                _ => FULL * (!self.won[side ^ 1] >> board & 1),
            };
            key[board / 3] =
                key[board / 3] << 18 | u64::from(pattern(0)) << 9 | u64::from(pattern(1));
        }
        key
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
        for board in self.playable_boards().members() {
            let mut places = self.free[board];
            if plies == 2 && places.has_two() {
                let quiet = places & !self.taking(self.side(), board);
                total += self.replies_to_quiet_moves(board, quiet);
                places &= !quiet;
            }
            for place in places.members() {
                let mut next = *self;
                if !next.play(board, place) {
                    total += if plies == 2 {
                        next.move_count().into()
                    } else {
                        next.sequences(plies - 1)
                    };
                }
            }
        }
        total
    }

    /// The replies to moves that leave their board open, counted without playing them.
    #[inline]
    fn replies_to_quiet_moves(&self, board: usize, places: u16) -> u64 {
        let in_board = |target: usize| {
            u64::from(size(self.free[target]) & 0u8.wrapping_sub((places >> target & 1) as u8))
        };
        let anywhere = u64::from(size(places & !self.open)) * u64::from(self.free_count - 1);
        (0..9).map(in_board).sum::<u64>() + anywhere - u64::from(places >> board & 1)
    }
}
