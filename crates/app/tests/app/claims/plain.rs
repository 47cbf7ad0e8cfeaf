//! Threats, forks and the like by their definitions, on the public board. The benchmark of the coach uses
//! this file too.

use noughts::internal::remarks::{Danger, Ending};
use noughts::{Cell, Line, Mark, Position, SmallBoard};
use std::collections::BTreeSet;

pub type Cells = BTreeSet<Cell>;

pub fn set(cells: &[Cell]) -> Cells {
    cells.iter().copied().collect()
}

pub fn after(position: &Position, cell: Cell) -> Position {
    position.after(cell).unwrap()
}

pub fn moves(position: &Position, test: impl Fn(&Position) -> bool) -> Cells {
    position.legal_moves().filter(|&cell| test(&after(position, cell))).collect()
}

pub fn winning_moves(position: &Position) -> Cells {
    moves(position, |next| next.winner().is_some() && next.winner() == position.to_move())
}

pub fn safe_moves(position: &Position) -> Cells {
    let other = position.to_move().map(Mark::other);
    moves(position, |next| next.winner() != other && winning_moves(next).is_empty())
}

/// The free cells where `mark` would complete a line.
pub fn threats(position: &Position, mark: Mark) -> Cells {
    position.legal_moves().filter(|&cell| position.completes_line(mark, cell)).collect()
}

pub fn is_fork(position: &Position, cell: Cell) -> bool {
    let (mover, next) = (position.to_move().unwrap(), after(position, cell));
    threats(&next, mover).len() > 1 && threats(&next, mover.other()).is_empty()
}

pub fn can_fork(position: &Position) -> bool {
    position.legal_moves().any(|cell| is_fork(position, cell))
}

/// The threats that `mark` would make with a mark `at`, along lines that have all of `with`.
pub fn would_threaten(position: &Position, mark: Mark, at: Cell, with: &[Cell]) -> Cells {
    let lacks = |line: Line| {
        let lacking = line.cells().filter(|&cell| cell != at && position.get(cell) != Some(mark));
        <[Cell; 1]>::try_from(Vec::from_iter(lacking)).ok().map(|[cell]| cell)
    };
    let has_all = |line: &Line| with.iter().chain([&at]).all(|&cell| line.contains(cell));
    let lines = position.rules().lines().filter(has_all);
    lines.filter_map(lacks).filter(|&cell| position.get(cell).is_none()).collect()
}

pub fn free_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.rules().cells().filter(|&cell| position.get(cell).is_none())
}

/// If these marks are an open row, the cells that would block it.
pub fn blocks_of(position: &Position, mark: Mark, marks: &[Cell]) -> Option<Cells> {
    let is_near = |cell: &Cell| distance(*cell, marks[0]) <= position.rules().line_length();
    let opening = |at| (at, would_threaten(position, mark, at, marks));
    let mut ways = free_cells(position).filter(is_near).map(opening).filter(|way| way.1.len() == 2);
    let spoilers = |(at, ends): (Cell, Cells)| &ends | &set(&[at]);
    let first = spoilers(ways.next()?);
    let is_row = marks.len() + 2 == position.rules().line_length()
        && marks.iter().all(|&cell| position.get(cell) == Some(mark));
    is_row.then(|| ways.fold(first, |common, way| &common & &spoilers(way)))
}

/// Each open row of `mark`'s, by its marks.
pub fn open_rows(position: &Position, mark: Mark) -> BTreeSet<Vec<Cell>> {
    let marks =
        |line: Line| Vec::from_iter(line.cells().filter(|&at| position.get(at) == Some(mark)));
    let length = position.rules().line_length();
    let rows =
        position.rules().lines().map(marks).filter(|row| length > 3 && row.len() + 2 == length);
    rows.filter(|row| blocks_of(position, mark, row).is_some()).collect()
}

/// Whether the mark in this cell could be made part of either, if the side to move played far away.
pub fn opens_rows_in_two_directions(position: &Position, cell: Cell) -> bool {
    let far = position.legal_moves().max_by_key(|&far| distance(far, cell)).unwrap();
    let (mark, passed) = (position.get(cell).unwrap(), after(position, far));
    let near = passed
        .legal_moves()
        .filter(|&at| distance(at, cell) < 4 && is_in_line(position, &[cell], at));
    let opens = |&at: &Cell| {
        open_rows(&after(&passed, at), mark)
            .iter()
            .any(|row| row.contains(&cell) && row.contains(&at))
    };
    let ways = Vec::from_iter(near.filter(opens));
    ways.iter().any(|&at| !is_in_line(position, &[cell, ways[0]], at))
}

pub fn distance(a: Cell, b: Cell) -> usize {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()))
}

pub fn is_in_line(position: &Position, marks: &[Cell], cell: Cell) -> bool {
    let rules = position.rules();
    let mut spans = rules.rows().chain(rules.columns()).chain(rules.diagonals());
    spans.any(|span| span.contains(cell) && marks.iter().all(|&mark| span.contains(mark)))
}

pub fn makes_line(position: &Position, mark: Mark, marks: &[Cell], at: Cell) -> bool {
    position.completes_line(mark, at)
        && marks.len() + 1 >= position.rules().line_length()
        && marks.iter().all(|&cell| position.get(cell) == Some(mark))
}

pub fn gifts(position: &Position) -> Cells {
    let won = |at: &Position| SmallBoard::all().filter_map(|board| at.board_winner(board)).count();
    moves(position, |next| {
        let takes_board = !moves(next, |later| won(later) > won(next)).is_empty();
        !next.is_over() && (next.sent_to().is_none() || takes_board)
    })
}

/// Whether the mover can win in this cell with the next move but one, whatever is played between.
pub fn outlasts(position: &Position, cell: Cell, block: Cell) -> bool {
    let next = after(position, cell);
    let loses_it = |reply| winning_moves(&after(&next, reply)).contains(&block);
    next.get(block) == next.to_move() && !next.is_over() && next.legal_moves().all(loses_it)
}

pub fn allows_outlasting(position: &Position, block: Cell) -> bool {
    position.legal_moves().any(|cell| outlasts(position, cell, block))
}

pub fn opposite(position: &Position, cell: Cell) -> Cell {
    let rules = position.rules();
    Cell::new(rules.width() - 1 - cell.column(), rules.height() - 1 - cell.row()).unwrap()
}

/// Whether the side that has just moved can answer each move opposite, for so many, and not lose.
pub fn can_mirror(position: &Position, rounds: usize) -> bool {
    let answers = |cell| {
        let next = after(position, cell);
        next.is_over()
            || next.after(opposite(position, cell)).is_ok_and(|later| {
                later.winner().is_none() && (rounds == 1 || can_mirror(&later, rounds - 1))
            })
    };
    position.winner().is_none() && position.legal_moves().all(answers)
}

pub fn mirroring_moves(position: &Position) -> Cells {
    let rounds = if position.rules().area() <= 9 { 4 } else { 1 };
    moves(position, |next| can_mirror(next, rounds))
}

pub fn is_danger(position: &Position, danger: &Danger) -> bool {
    let other = position.to_move().unwrap().other();
    match danger {
        Danger::Threat { marks, at } | Danger::BoardThreat { marks, at } => {
            position.is_legal(*at) && makes_line(position, other, marks, *at)
        }
        Danger::OpenRow { marks, blocks } => blocks_of(position, other, marks) == Some(set(blocks)),
        Danger::Fork { at } => {
            at.iter().all(|&at| would_threaten(position, other, at, &[]).len() > 1)
        }
        &Danger::VanishingBlock { block } => {
            position.get(block) == position.to_move()
                && !moves(position, |next| allows_outlasting(next, block)).is_empty()
        }
    }
}

pub fn meets(position: &Position, cell: Cell, danger: &Danger) -> bool {
    let next = after(position, cell);
    match danger {
        Danger::Threat { at, .. } | Danger::BoardThreat { at, .. } => !next.is_legal(*at),
        Danger::OpenRow { marks, .. } => {
            blocks_of(&next, position.get(marks[0]).unwrap(), marks).is_none()
        }
        Danger::Fork { .. } => !can_fork(&next) && winning_moves(&next).is_empty(),
        &Danger::VanishingBlock { block } => {
            !allows_outlasting(&next, block) && winning_moves(&next).is_empty()
        }
    }
}

/// Whether every reply but this one loses at once.
pub fn forces(position: &Position, cell: Cell, block: Cell) -> bool {
    let next = after(position, cell);
    winning_moves(&next).is_empty() && safe_moves(&next) == set(&[block])
}

pub fn leads_to(start: &Position, play: &[Cell], loser: Mark, ending: &Ending) -> bool {
    let Ok(end) = play.iter().try_fold(start.clone(), |at, &cell| at.after(cell)) else {
        return false;
    };
    let before = |plies| {
        play[..play.len().saturating_sub(plies)]
            .iter()
            .fold(start.clone(), |at, &cell| after(&at, cell))
    };
    match ending {
        Ending::RunsOut { line } => {
            let is_made = |end: &Position| {
                end.winning_lines().iter().any(|made| Cells::from_iter(made.cells()) == set(line))
            };
            !moves(&before(1), is_made).is_empty()
                && before(1).to_move() == Some(loser)
                && safe_moves(&before(1)).is_empty()
        }
        Ending::BlockVanishes { block } => {
            end.winner() == Some(loser.other())
                && play.last() == Some(block)
                && before(2).next_to_vanish(loser) == Some(*block)
        }
        &Ending::LosesBoard { at } => {
            let board = SmallBoard::of(at).unwrap();
            start.board_winner(board).is_none() && end.board_winner(board) == Some(loser.other())
        }
    }
}
