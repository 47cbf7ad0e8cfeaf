//! Ideas in Ultimate.

use super::ideas::{IdeaKind::*, Ideas};
use super::variant_reasons::winning_moves;
use crate::boards::bits::Bits;
use crate::boards::ultimate::{Bitboard, Move, completing};
use crate::rules::small_board::LINES;
use crate::{Cell, Mark, Position, SmallBoard};

pub(super) fn find(position: &Position, cell: Cell, found: &mut Ideas) {
    let (next, home) = (position.child(cell), SmallBoard::containing(cell));
    let (before, after) = (Bitboard::new(position), Bitboard::new(&next));
    let (me, them) = (before.side(), after.side());
    let centres = |boards: u16| boards.members().map(|board| SmallBoard::at(board).centre());
    for others in
        LINES.into_iter().filter(|line| line & home.bit() != 0).map(|line| line ^ home.bit())
    {
        if after.won[me] & home.bit() != 0 && others & after.won[me] != 0 {
            found.add(LinesUpBoards, centres(others & after.open));
        }
        if after.open & home.bit() == 0 && others & after.won[them] == others {
            found.add(BreaksUpBoards, centres(others));
        }
    }
    let new_threats = after.taking(me, home.index()) & !before.taking(me, home.index());
    found.add(ThreatensBoard, new_threats.members().map(|place| home.cell(place)));
    if winning_moves(&next).is_empty() {
        found.add(StaysSafe, losing_moves(position));
        found.add(Corners, losing_moves(&next));
    }
    let is_gift = |&cell: &Cell| {
        let next = Bitboard::new(&position.child(cell));
        next.open != 0 && next.sent_to().is_none_or(|board| next.taking(them, board) != 0)
    };
    if !is_gift(&cell) {
        found.add(GivesNothing, position.legal_moves().filter(is_gift));
        found.add(SendsSafely, next.legal_moves());
    }
}

/// The moves that let the opponent win at once.
fn losing_moves(position: &Position) -> Vec<Cell> {
    position
        .legal_moves()
        .filter(|&cell| !winning_moves(&position.child(cell)).is_empty())
        .collect()
}

/// In Ultimate, where `mark` would make a line of boards, were it free to play there.
pub fn game_winning_cells(position: &Position, mark: Mark) -> Vec<Cell> {
    if !position.rules().variant().has_small_boards() {
        return Vec::new();
    }
    let (boards, side) = (Bitboard::new(position), mark as usize);
    let of_board = |board: usize| {
        boards.taking(side, board).members().map(move |place| Move::new(board, place).cell())
    };
    completing(boards.won[side]).members().flat_map(of_board).collect()
}
