//! The `minimax` crate at its best: `IterativeSearch` over a bitboard game that orders moves from
//! the centre out, takes immediate wins and plays forced blocks.

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use noughts::{Cell, Mark, Position, Value};
use std::marker::PhantomData;

/// What is fixed for one board.
struct Layout {
    lines: Vec<u64>,
    centre_first: Vec<u64>,
    is_misere: bool,
}

#[derive(Clone)]
struct Board<'a> {
    layout: &'a Layout,
    /// The side to move's marks, and the other's.
    marks: [u64; 2],
    /// The cells where each would complete a line.
    completing: [u64; 2],
    last_made_line: bool,
    is_full: bool,
}

impl Layout {
    /// The cells that would complete one of these lines.
    fn completing(lines: &[u64], marks: u64) -> u64 {
        let alone = |lacking: u64| if lacking & lacking.wrapping_sub(1) == 0 { lacking } else { 0 };
        lines.iter().fold(0, |all, line| all | alone(line & !marks))
    }
}

struct Mnk<'a>(PhantomData<&'a ()>);

impl<'a> minimax::Game for Mnk<'a> {
    type S = Board<'a>;
    type M = u8;

    fn generate_moves(board: &Board<'a>, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        let free = !(board.marks[0] | board.marks[1]);
        let [mine, theirs] = board.completing.map(|cells| cells & free);
        let mut add = |cells: u64| {
            let wanted = board.layout.centre_first.iter().filter(|&cell| cell & cells != 0);
            moves.extend(wanted.map(|cell| cell.trailing_zeros() as u8));
            !moves.is_empty()
        };
        let first = |cells: u64| cells & cells.wrapping_neg();
        match board.layout.is_misere {
            _ if winner.is_some() => false,
            true => add(free & !mine) || add(first(mine)),
            false => add(first(mine)) || add(first(theirs)) || add(free),
        };
        winner
    }

    fn apply(board: &mut Board<'a>, index: u8) -> Option<Board<'a>> {
        let (cell, [mine, theirs]) = (1 << index, board.marks);
        Some(Board {
            layout: board.layout,
            marks: [theirs, mine | cell],
            completing: [board.completing[1], Layout::completing(&board.layout.lines, mine | cell)],
            last_made_line: board.completing[0] & cell != 0,
            is_full: (mine | theirs | cell) + 1 == 1 << board.layout.centre_first.len(),
        })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        match (board.last_made_line, board.layout.is_misere) {
            (true, true) => Some(Winner::PlayerToMove),
            (true, false) => Some(Winner::PlayerJustMoved),
            (false, _) => board.is_full.then_some(Winner::Draw),
        }
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let key = board.marks[0] << 32 | board.marks[1];
        let mixed = (key ^ key >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

impl<'a> minimax::Evaluator for Mnk<'a> {
    type G = Mnk<'a>;

    fn evaluate(&self, _board: &Board) -> Evaluation {
        0
    }
}

/// The value of an unfinished position of at most 32 cells.
pub fn solve(position: &Position, table_bytes: usize) -> Value {
    let (rules, mover) = (position.rules(), position.to_move().expect("an unfinished position"));
    let bit = |cell: Cell| 1u64 << (cell.row() * rules.width() + cell.column());
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2);
    let mut cells: Vec<Cell> = rules.cells().collect();
    cells.sort_by_key(|cell| {
        off_centre(cell.column(), rules.width()) + off_centre(cell.row(), rules.height())
    });
    if rules.is_misere() {
        cells.reverse();
    }
    let layout = Layout {
        lines: rules.lines().map(|line| line.cells().map(bit).sum()).collect(),
        centre_first: cells.into_iter().map(bit).collect(),
        is_misere: rules.is_misere(),
    };
    let marks = [mover, mover.other()]
        .map(|mark| rules.cells().filter(|&c| position.get(c) == Some(mark)).map(bit).sum());
    let completing = marks.map(|marks| Layout::completing(&layout.lines, marks));
    let board = Board { layout: &layout, marks, completing, last_made_line: false, is_full: false };

    let mut search = IterativeSearch::new(
        Mnk(PhantomData),
        IterativeOptions::new().with_table_byte_size(table_bytes),
    );
    search.set_max_depth(position.empty_count() as u8);
    search.choose_move(&board);
    let winner = |mark: Mark| Value::Win(mark);
    [winner(mover.other()), Value::Draw, winner(mover)][(search.root_value().signum() + 1) as usize]
}
