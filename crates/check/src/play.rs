//! The steps that follow real play, move by move. They show that the *prover* can win, or that it
//! can keep from losing.

use crate::board::{Board, O, Position, SIDE_NAMES, X};
use crate::margins::Margins;
use crate::marks::Marks;
use crate::source::{Claim, Header, Source};
use crate::workshop::Workshop;
use crate::{OpenPart, Verdict, require};
use std::collections::HashMap;

const MOVE: usize = 1;
const REPLIES: usize = 2;
const SAME: usize = 3;
const BLOCK: usize = 4;
const PART: usize = 5;
const FORCED: usize = 16;
const DEFENCES: usize = 17;
const REPLY: usize = 18;
const COVER: usize = 19;
const PASS: usize = 20;

const SLOTS: usize = 1 << 20;
/// The first of them, which may hold margins too.
const WIDE_SLOTS: usize = 1 << 18;

pub struct Proof<'a, 'b> {
    board: &'b Board,
    header: Header,
    prover: usize,
    must_win: bool,
    source: &'b mut Source<'a>,
    open_part: OpenPart<'b>,
    marks: Marks<'b>,
    workshop: Workshop,
    /// The DEFENCES steps that have been begun and not ended.
    open_defences: usize,
    proved: HashMap<usize, Box<(Position, Option<Margins>)>>,
    /// From the header's position to the one in hand, with `None` for a pass. After a failure, they show where it was.
    moves: Vec<Option<usize>>,
}

/// Checks everything that follows a header. A failure leaves the `moves` that lead to it.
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
    require(!Marks::new(board, header.position).has_line(mover), "play has gone on after a line")?;
    let claims = match header.claim {
        // Strategy stealing: on an empty board O cannot win, or X would do the same, sooner.
        Claim::Draw if x_marks == 0 => vec![Claim::CannotWin(X)],
        Claim::Draw => vec![Claim::CannotWin(X), Claim::CannotWin(O)],
        claim => vec![claim],
    };
    for claim in claims {
        let prover = if [Claim::Wins(X), Claim::CannotWin(O)].contains(&claim) { X } else { O };
        let mut proof = Proof {
            board,
            header: Header { claim, ..header },
            prover,
            must_win: claim == Claim::Wins(prover),
            source,
            open_part,
            marks: Marks::new(board, header.position),
            workshop: Workshop::default(),
            open_defences: 0,
            proved: HashMap::new(),
            moves: Vec::new(),
        };
        proof.position(mover).inspect_err(|_| *moves = proof.move_names())?;
    }
    source.require_end()
}

impl Proof<'_, '_> {
    /// Reads the proof of the position in hand, in which `mover` has no line. The margins mean
    /// something only if the prover must win.
    fn position(&mut self, mover: usize) -> Verdict<Margins> {
        if self.marks.has_line(1 - mover) {
            require(mover != self.prover, "the other side has won")?;
            return Ok(Margins::of_end(self.board, &self.marks, mover));
        }
        if self.marks.free_cells().next().is_none() {
            require(!self.must_win, "the game is drawn")?;
            return Ok(Margins::none(self.board));
        }
        loop {
            return match self.source.step()? {
                MOVE => {
                    require(mover == self.prover, "only the prover chooses its move")?;
                    let cell = self.free_cell()?;
                    Ok(self.after(mover, Some(cell))?.before_move(cell))
                }
                REPLIES => self.replies(mover),
                SAME => self.same(mover),
                BLOCK => {
                    require(!self.must_win, "blocking does not win")?;
                    let strategy = self.workshop.pop()?;
                    strategy.blocks(self.board, self.marks.position, self.prover, mover)?;
                    Ok(Margins::none(self.board))
                }
                PART => self.part(mover),
                FORCED => self.forced(mover),
                DEFENCES => self.defences(mover),
                step => {
                    self.workshop.follow(step, self.board, self.source)?;
                    continue;
                }
            };
        }
    }

    fn free_cell(&mut self) -> Verdict<usize> {
        let cell = self.source.number_below(self.board.area)?;
        require(self.marks.is_free(cell), "the cell is taken").map(|()| cell)
    }

    /// Reads the proof of the position after a move, or a pass.
    fn after(&mut self, mover: usize, cell: Option<usize>) -> Verdict<Margins> {
        cell.into_iter().for_each(|cell| self.marks.place(mover, cell));
        self.moves.push(cell);
        let margins = self.position(1 - mover)?;
        self.moves.pop();
        cell.into_iter().for_each(|cell| self.marks.lift(mover, cell));
        Ok(margins)
    }

    fn require_defence(&self, mover: usize) -> Verdict {
        require(self.marks.winning_cell(mover).is_none(), "the mover wins at once")?;
        require(mover != self.prover, "the prover must choose its move")
    }

    fn replies(&mut self, mover: usize) -> Verdict<Margins> {
        let (slot, position) = (self.source.number_below(SLOTS)?, self.marks.position);
        self.require_defence(mover)?;
        if let Some(threat) = self.marks.winning_cell(self.prover) {
            self.after(mover, Some(threat))?;
        } else {
            let keeps_position =
                |map: &&Vec<_>| position.map(|marks| marks.mapped(map)) == position;
            let maps = self.board.symmetries.iter().map(|symmetry| &symmetry.cells);
            let maps: Vec<_> = maps.filter(keeps_position).collect();
            let is_first_twin = |&cell: &usize| maps.iter().all(|map| map[cell] >= cell);
            for cell in Vec::from_iter(self.marks.free_cells().filter(is_first_twin)) {
                self.after(mover, Some(cell))?;
            }
        }
        self.proved.insert(slot, Box::new((position, None)));
        Ok(Margins::none(self.board))
    }

    fn same(&mut self, mover: usize) -> Verdict<Margins> {
        let known = self.proved.get(&self.source.number_below(SLOTS)?);
        let known = known.filter(|known| known.0 == self.marks.position && mover != self.prover);
        let margins = &known.ok_or("this position is not there")?.1;
        Ok(margins.clone().unwrap_or_else(|| Margins::none(self.board)))
    }

    /// Any reply but the block lets the prover make its line.
    fn forced(&mut self, mover: usize) -> Verdict<Margins> {
        require(self.must_win, "only a win has margins")?;
        self.require_defence(mover)?;
        let threat = self.marks.winning_cell(self.prover).ok_or("the prover threatens nothing")?;
        self.marks.place(self.prover, threat);
        let unblocked = Margins::of_end(self.board, &self.marks, mover).before_move(threat);
        self.marks.lift(self.prover, threat);
        Ok(self.after(mover, Some(threat))?.narrow(&unblocked.less_one()))
    }

    /// Each reply must be listed, or be borne by the win that follows a COVER or a PASS.
    fn defences(&mut self, mover: usize) -> Verdict<Margins> {
        require(self.must_win, "only a win has margins")?;
        self.require_defence(mover)?;
        let slot = self.source.number_below(WIDE_SLOTS)?;
        let mut unanswered = Vec::from_iter(self.marks.free_cells());
        let mut margins = Margins::widest(self.board);
        self.open_defences += 1;
        for _ in 0..self.source.number_below(self.board.area + 2)? {
            let step = self.source.step()?;
            require([REPLY, COVER, PASS].contains(&step), "this is no defence")?;
            let reply = if step == PASS { None } else { Some(self.free_cell()?) };
            let after = self.after(mover, reply)?;
            unanswered.retain(|&cell| Some(cell) != reply && (step == REPLY || !after.bear(cell)));
            margins = margins.narrow(&if step == REPLY { after } else { after.less_one() });
        }
        self.open_defences -= 1;
        if let Some(&cell) = unanswered.first() {
            return Err(format!("the reply {} is not answered", self.board.name(cell)));
        }
        self.proved.insert(slot, Box::new((self.marks.position, Some(margins.clone()))));
        Ok(margins)
    }

    fn move_names(&self) -> Vec<String> {
        let name = |cell: &Option<usize>| cell.map_or("pass".into(), |cell| self.board.name(cell));
        self.moves.iter().map(name).collect()
    }

    /// A part is named after the moves that lead to it, so none is read twice.
    fn part(&mut self, mover: usize) -> Verdict<Margins> {
        require(self.source.part.is_none(), "a part has no parts of its own")?;
        require(self.open_defences == 0, "a defence has no parts")?;
        let attacker = if self.must_win { self.prover } else { 1 - self.prover };
        let moves: String = self.move_names().iter().map(|name| format!("-{name}")).collect();
        let name = format!("{}{moves}.proof", SIDE_NAMES[attacker].to_ascii_lowercase());
        let file =
            (self.open_part)(&name).map_err(|cause| format!("cannot read {name}: {cause}"))?;
        let whole = std::mem::replace(self.source, Source::new(file, Some(name)));
        let wanted = Header { position: self.marks.position, ..self.header };
        require(
            self.source.header()? == wanted,
            "the part is about another game, position or claim",
        )?;
        self.workshop.pairs.clear();
        let margins = self.position(mover)?;
        self.source.require_end()?;
        *self.source = whole;
        Ok(margins)
    }
}
