//! The steps that follow real play, move by move. They show that the *prover* can win, or that it
//! can keep from losing.

use crate::board::{Board, O, Position, SIDE_NAMES, X};
use crate::set::Cells;
use crate::source::{Claim, Header, Source};
use crate::workshop::Workshop;
use crate::{OpenPart, Verdict, require};
use std::collections::BTreeMap;

const MOVE: usize = 1;
const REPLIES: usize = 2;
const SAME: usize = 3;
const BLOCK: usize = 4;
const PART: usize = 5;

const SLOTS: usize = 1 << 20;

pub struct Proof<'a, 'b> {
    board: &'b Board,
    header: Header,
    prover: usize,
    must_win: bool,
    source: &'b mut Source<'a>,
    open_part: OpenPart<'b>,
    workshop: Workshop,
    proved: BTreeMap<usize, Position>,
    /// From the header's position to the one in hand. After a failure, they show where it was.
    moves: &'b mut Vec<String>,
}

/// Checks everything that follows a header.
pub fn verify(
    header: Header,
    source: &mut Source,
    open_part: OpenPart,
    moves: &mut Vec<String>,
) -> Verdict {
    let board = &Board::new(header.game[0], header.game[1], header.game[2]);
    let [x_marks, o_marks] = header.position.map(|marks| marks.members().count());
    let mover = x_marks.wrapping_sub(o_marks);
    require(mover == X || mover == O, "the sides have not taken turns, with X first")?;
    require(!board.has_line(header.position[mover]), "play has gone on after a line")?;
    let claims = match header.claim {
        // Strategy stealing: on an empty board O cannot win, or X would do the same, sooner.
        Claim::Draw if x_marks == 0 => vec![Claim::CannotWin(X)],
        Claim::Draw => vec![Claim::CannotWin(X), Claim::CannotWin(O)],
        claim => vec![claim],
    };
    for claim in claims {
        let prover = if [Claim::Wins(X), Claim::CannotWin(O)].contains(&claim) { X } else { O };
        let (must_win, header) = (claim == Claim::Wins(prover), Header { claim, ..header });
        let (workshop, proved) = (Workshop::default(), BTreeMap::new());
        let mut proof =
            Proof { board, header, prover, must_win, source, open_part, workshop, proved, moves };
        proof.position(header.position, mover)?;
    }
    source.require_end()
}

impl Proof<'_, '_> {
    /// Reads the proof of one position, in which `mover` has no line.
    fn position(&mut self, position: Position, mover: usize) -> Verdict {
        if self.board.has_line(position[1 - mover]) {
            return require(mover != self.prover, "the other side has won");
        }
        if self.board.free_cells(position).next().is_none() {
            return require(!self.must_win, "the game is drawn");
        }
        loop {
            self.source.steps += 1;
            match self.source.number_below(usize::MAX)? {
                MOVE => {
                    require(mover == self.prover, "only the prover chooses its move")?;
                    let cell = self.source.number_below(self.board.area)?;
                    require(!(position[X] | position[O]).has(cell), "the cell is taken")?;
                    return self.after(position, mover, cell);
                }
                REPLIES => return self.replies(position, mover),
                SAME => {
                    let known = self.proved.get(&self.source.number_below(SLOTS)?);
                    return require(known == Some(&position), "this position is not there");
                }
                BLOCK => {
                    require(!self.must_win, "blocking does not win")?;
                    return self.workshop.pop()?.blocks(self.board, position, self.prover, mover);
                }
                PART => return self.part(position, mover),
                step => self.workshop.follow(step, self.board, self.source)?,
            }
        }
    }

    fn after(&mut self, mut position: Position, mover: usize, cell: usize) -> Verdict {
        position[mover] = position[mover] | Cells::of([cell]);
        self.moves.push(self.board.name(cell));
        self.position(position, 1 - mover)?;
        self.moves.pop();
        Ok(())
    }

    fn replies(&mut self, position: Position, mover: usize) -> Verdict {
        let (board, slot) = (self.board, self.source.number_below(SLOTS)?);
        require(board.winning_cell(position, mover).is_none(), "the mover wins at once")?;
        require(mover != self.prover, "the prover must choose its move")?;
        if let Some(threat) = board.winning_cell(position, self.prover) {
            self.after(position, mover, threat)?;
        } else {
            let keeps_position =
                |map: &&Vec<_>| position.map(|marks| marks.mapped(map)) == position;
            let maps = board.symmetries.iter().map(|symmetry| &symmetry.cells);
            let maps: Vec<_> = maps.filter(keeps_position).collect();
            let is_first_twin = |&cell: &usize| maps.iter().all(|map| map[cell] >= cell);
            for cell in board.free_cells(position).filter(is_first_twin) {
                self.after(position, mover, cell)?;
            }
        }
        self.proved.insert(slot, position);
        Ok(())
    }

    /// A part is named after the moves that lead to it, so none is read twice.
    fn part(&mut self, position: Position, mover: usize) -> Verdict {
        require(self.source.part.is_none(), "a part has no parts of its own")?;
        let attacker = if self.must_win { self.prover } else { 1 - self.prover };
        let moves: String = self.moves.iter().map(|name| format!("-{name}")).collect();
        let name = format!("{}{moves}.proof", SIDE_NAMES[attacker].to_ascii_lowercase());
        let file =
            (self.open_part)(&name).map_err(|cause| format!("cannot read {name}: {cause}"))?;
        let whole = std::mem::replace(self.source, Source::new(file, Some(name)));
        let is_wanted = self.source.header()? == Header { position, ..self.header };
        require(is_wanted, "the part is about another game, position or claim")?;
        self.workshop.pairs.clear();
        self.position(position, mover)?;
        self.source.require_end()?;
        *self.source = whole;
        Ok(())
    }
}
