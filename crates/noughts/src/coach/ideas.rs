//! What good players see in a move, beyond its [`reasons`](super::reasons): the notions of each game
//! that have a name, and the small merits of a quiet move.

use super::{line_ideas, ultimate_ideas, vanishing_reasons};
use crate::rules::{CellSet, Variant};
use crate::{Cell, Line, Mark, Position};

/// An *open row* is a row that one more mark would leave a mark short of a line at both ends: in
/// gomoku, an open three. Its *blocks* are the cells that spoil that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum IdeaKind {
    /// It makes one open row. Cells: its other marks.
    OpensRow,
    /// It makes open rows in two directions. Cells: their other marks.
    OpensTwoRows,
    /// It blocks an open row. Cells: its marks and its blocks.
    BlocksRow,
    /// It makes no threat, and leaves the opponent an open row. Cells: its marks and its blocks.
    IgnoresRow,
    /// Only its threat keeps the opponent from forking. Cells: those forks.
    DelaysFork,
    /// It joins the fullest lines through it that the mover could complete. Cells: their marks.
    Builds,
    /// It spoils the fullest lines through it that the opponent could complete. Cells: their marks.
    Hinders,
    /// It is on lines that hold no mark at all, and on no other open ones. Cells: the rest of them.
    TakesRoom,
    /// Other moves lose at once: in misère by a line, and in Ultimate to the reply. Cells: those.
    StaysSafe,
    /// In misère, it takes the centre, and so can start to mirror. Cells: two corners that are opposite.
    TakesCentre,
    /// In misère, it puts an X opposite each O and an O opposite each X, the centre apart. Cells:
    /// the mark opposite.
    Mirrors,
    /// In misère, it takes one of the opponent's last safe cells. Cells: the one or two that are left.
    Crowds,
    /// In misère, it fills a cell that the opponent could not play. Cells: the rest of that line.
    Relieves,
    /// In misère, it is on no line that the mover has begun and could complete. Cells: the mover's marks.
    KeepsApart,
    /// In Ultimate, it wins a board that is in line with one of the mover's and an open one. Cells:
    /// the centres of the open ones.
    LinesUpBoards,
    /// In Ultimate, it closes a board that would have won the opponent the game. Cells: the centres
    /// of the other two.
    BreaksUpBoards,
    /// In Ultimate, it gets ready to win its board. Cells: where.
    ThreatensBoard,
    /// In Ultimate, some replies would let the mover win at once. Cells: those.
    Corners,
    /// In Ultimate, it gives away no board and no free move, as others do. Cells: those.
    GivesNothing,
    /// In Ultimate, it sends the opponent to a board that they cannot win at once. Cells: their moves.
    SendsSafely,
    /// In `vanishing`, it would make a line, but for the mark that it takes away. Cells: that mark.
    ForgetsOwnMark,
    /// In `vanishing`, it blocks a line that needed the opponent's oldest mark. Cells: that mark.
    BlocksNothing,
    /// In `vanishing`, it lets the opponent neither win nor outlast a block, as others do. Cells: that block.
    SavesBlock,
}

/// One thing that a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// What it is.
    pub kind: IdeaKind,
    /// In reading order; each kind says which.
    pub cells: Vec<Cell>,
}

/// The ideas in a move. An illegal move has none, nor has one that ends the game.
pub fn ideas(position: &Position, cell: Cell) -> Vec<Idea> {
    let mut found = Ideas(Vec::new());
    if position.after(cell).is_ok_and(|next| !next.is_over()) {
        let (mover, variant) = (position.turn(), position.rules().variant());
        match variant {
            Variant::Plain => line_ideas::find(position, cell, &mut found),
            Variant::Misere => in_misere(position, cell, &mut found),
            Variant::Ultimate { .. } => ultimate_ideas::find(position, cell, &mut found),
            Variant::Vanishing => vanishing_reasons::find_ideas(position, cell, &mut found),
        }
        if !variant.line_loses() && !variant.marks_vanish() {
            let mine = fullest_lines(position, mover, cell);
            let room =
                open_lines(position, mover, cell).filter(|_| mine.is_empty()).flat_map(Line::cells);
            found.add(IdeaKind::TakesRoom, room.filter(|&other| other != cell));
            found.add(IdeaKind::Builds, mine);
            found.add(IdeaKind::Hinders, fullest_lines(position, mover.other(), cell));
        }
    }
    found.0
}

pub(super) struct Ideas(Vec<Idea>);

impl Ideas {
    /// Adds these cells, if there are any, to the idea of this kind.
    pub fn add(&mut self, kind: IdeaKind, cells: impl IntoIterator<Item = Cell>) {
        let earlier = self.0.extract_if(.., |idea| idea.kind == kind).flat_map(|idea| idea.cells);
        let cells = Vec::from_iter(CellSet::from_iter(earlier.chain(cells)).iter());
        self.0.extend((!cells.is_empty()).then_some(Idea { kind, cells }));
    }
}

/// The lines through a cell that `mark` could still complete.
fn open_lines(position: &Position, mark: Mark, cell: Cell) -> impl Iterator<Item = Line> {
    let is_open = move |line: &Line| {
        line.contains(cell) && line.cells().all(|spot| position.get(spot) != Some(mark.other()))
    };
    position.rules().lines().filter(is_open)
}

/// The marks of those of them that have most.
fn fullest_lines(position: &Position, mark: Mark, cell: Cell) -> Vec<Cell> {
    let marks =
        |line: Line| Vec::from_iter(line.cells().filter(|&spot| position.get(spot).is_some()));
    let lines = Vec::from_iter(open_lines(position, mark, cell).map(marks));
    let most = lines.iter().map(Vec::len).max();
    lines.into_iter().filter(|marks| Some(marks.len()) == most).flatten().collect()
}

fn in_misere(position: &Position, cell: Cell, found: &mut Ideas) {
    let (mover, next) = (position.turn(), position.child(cell));
    found.add(
        IdeaKind::StaysSafe,
        position.legal_moves().filter(|&other| position.completes_line(mover, other)),
    );
    match mirror_move(position) {
        Some(mirror) if mirror != cell => {}
        Some(_) if opposite(position, cell) == cell => {
            found.add(IdeaKind::TakesCentre, [Cell::at(0, 0), opposite(position, Cell::at(0, 0))])
        }
        Some(_) => found.add(IdeaKind::Mirrors, [opposite(position, cell)]),
        None => {}
    }
    let (traps, refuges): (Vec<Cell>, Vec<Cell>) =
        next.legal_moves().partition(|&other| next.completes_line(mover.other(), other));
    if position.completes_line(mover.other(), cell) {
        found.add(IdeaKind::Relieves, super::reason::rest_of_lines(position, mover.other(), cell));
    } else if refuges.len() <= 2 && !traps.is_empty() {
        found.add(IdeaKind::Crowds, refuges);
    }
    if fullest_lines(position, mover, cell).is_empty() {
        found.add(
            IdeaKind::KeepsApart,
            position.rules().cells().filter(|&spot| position.get(spot) == Some(mover)),
        );
    }
}

fn opposite(position: &Position, cell: Cell) -> Cell {
    let rules = position.rules();
    rules.cell(rules.area() - 1 - rules.index(cell))
}

/// In misère a side that keeps mirroring never makes a line first. This is the move that starts or
/// keeps that up: O mirrors where the board has no centre, and X where it has.
pub(super) fn mirror_move(position: &Position) -> Option<Cell> {
    let (rules, mover) = (position.rules(), position.turn());
    if !rules.variant().line_loses() || (rules.area() % 2 == 1) != (mover == Mark::X) {
        return None;
    }
    let is_out_of_step = |&cell: &Cell| match opposite(position, cell) {
        centre if centre == cell => position.get(cell) != Some(Mark::X),
        other => position.get(cell) != position.get(other).map(Mark::other),
    };
    let odd_ones = Vec::from_iter(rules.cells().filter(is_out_of_step));
    odd_ones.iter().copied().find(|&cell| odd_ones.len() <= 2 && position.is_legal(cell))
}
