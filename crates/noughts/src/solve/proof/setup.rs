//! Turns positions into lines, and verdicts back into cells.

use super::Search;
use super::lines::{OpenLine, Span, Stack};
use super::options::Moves;
use super::pairing::Matcher;
use super::race::Turn;
use super::recorder::Recorder;
use crate::bits::{Bits, Wide};
use crate::limits::{Meter, Stopped};
use crate::solve::certificate::steps::{Steps, symmetry_number};
use crate::solve::query::{Prover, Query, Reply};
use crate::solve::table::TranspositionTable;
use crate::{Cell, Mark, Position, Symmetry};

/// With fewer free cells, finding the symmetries takes longer than it saves.
const SYMMETRIC_CELLS: usize = 12;

/// A prover for `start` and the positions that follow it, on the narrowest sets that hold its
/// free cells.
pub(crate) fn prover(start: &Position, memory: usize) -> Box<dyn Prover> {
    match start.empty_count() {
        ..=64 => Box::new(LineProver::<u64>::new(start, memory)),
        65..=128 => Box::new(LineProver::<u128>::new(start, memory)),
        _ => Box::new(LineProver::<Wide>::new(start, memory)),
    }
}

/// A pairing that stops X, who is to move in an unfinished position.
pub(crate) fn pairs(position: &Position) -> Option<Vec<[Cell; 2]>> {
    let mut prover = LineProver::<Wide>::new(position, 0);
    let free = prover.holding(position, None);
    let lines = prover.lines_of(position, Mark::X, free);
    let Search { matcher, lines: stack, .. } = &mut prover.search;
    matcher.pair(stack.get(lines), free, 1).ok()?;
    let cells =
        |pair: Wide| [pair, pair.without_first()].map(|single| prover.cells[single.first()]);
    Some(matcher.pairs().map(cells).collect())
}

struct LineProver<B: Bits> {
    search: Search<B>,
    /// The cells that were free at the start. A cell's place here is its place in a set.
    cells: Vec<Cell>,
}

impl<B: Bits> LineProver<B> {
    fn new(start: &Position, memory: usize) -> LineProver<B> {
        let rules = start.rules();
        let mut cells = Vec::with_capacity(start.empty_count());
        cells.extend(start.legal_moves());
        let place = |cell| cells.binary_search(&cell).ok();
        let mut found = [Vec::with_capacity(32), Vec::with_capacity(8)];
        let (mut row, mut along, mut next_start) = (0, 0, None);
        for line in rules.lines() {
            let goes_on = next_start == Some(line.ends().0);
            (row, along) = if goes_on { (row, along + 1) } else { (row + 1, 0) };
            next_start = line.cells().nth(1);
            let (mut free, mut needs, mut is_blocked) = (B::NONE, 0, [false; 2]);
            for cell in line.cells() {
                match start.get(cell) {
                    Some(mark) => is_blocked[mark.other() as usize] = true,
                    None => (free, needs) = (free | B::of(place(cell)), needs + 1),
                }
            }
            for side in (0..2).filter(|&side| !is_blocked[side]) {
                found[side].push(OpenLine { cells: free, needs, row: row - 1, place: along });
            }
        }
        let [mut lines, of_o] = found;
        let middle = lines.len();
        lines.extend(of_o);
        let sides = [Span { start: 0, end: middle }, Span { start: middle, end: lines.len() }];

        let symmetries = (cells.len() >= SYMMETRIC_CELLS).then(|| start.own_symmetries().skip(1));
        let places = |symmetry: Symmetry| -> Vec<u16> {
            cells
                .iter()
                .filter_map(|&cell| Some(place(symmetry.map(rules, cell))? as u16))
                .collect()
        };
        let symmetries = symmetries.into_iter().flatten();
        let (symmetries, numbers) =
            symmetries.map(|symmetry| (places(symmetry), symmetry_number(symmetry))).unzip();
        let search = Search {
            lines: Stack::new(lines),
            start: sides,
            moves: Moves::new(cells.len()),
            matcher: Matcher::new(cells.len(), row.into()),
            recorder: Recorder { symmetries: numbers, ..Recorder::default() },
            table: TranspositionTable::new(memory),
            attacker: Mark::X,
            symmetries,
        };
        LineProver { search, cells }
    }

    fn holding(&self, position: &Position, mark: Option<Mark>) -> B {
        B::of((0..self.cells.len()).filter(|&place| position.get(self.cells[place]) == mark))
    }

    fn lines_of(&mut self, position: &Position, mark: Mark, free: B) -> Span {
        let blocked = self.holding(position, Some(mark.other()));
        let lines = self.search.lines.push(self.search.start[mark as usize], |line| {
            (
                OpenLine { needs: (line.cells & free).count() as u8, ..line },
                !line.cells.meets(blocked),
            )
        });
        self.search.lines.drop_supersets(lines, free)
    }

    /// Drops whatever an earlier search has left on the stacks.
    fn begin(&mut self, position: &Position, query: Query) -> Turn<B> {
        self.search.lines.cut_back(self.search.start[1].end);
        self.search.moves.clear();
        self.search.attacker = query.attacker;
        let (mover, free) = (position.turn(), self.holding(position, None));
        Turn {
            mine: self.lines_of(position, mover, free),
            theirs: self.lines_of(position, mover.other(), free),
            free,
            is_attacking: query.attacker == mover,
            deadline: query.within.map(|plies| plies as u16),
            mover,
            ply: 0,
        }
    }
}

impl<B: Bits> Prover for LineProver<B> {
    fn ask(
        &mut self,
        position: &Position,
        query: Query,
        meter: &mut Meter,
    ) -> Result<Reply, Stopped> {
        let turn = self.begin(position, query);
        let verdict = match position.rules().variant().line_loses() {
            true => self.search.misere(turn, position.empty_count() as u16, meter)?,
            false => self.search.race(turn, meter)?,
        };
        let by = verdict.cell().map(|cell| self.cells[cell.first()]);
        Ok(Reply { attacker_wins: verdict.attacker_wins, by })
    }

    fn blocks(
        &mut self,
        position: &Position,
        attacker: Mark,
        mut steps: Option<&mut Steps>,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let turn = self.begin(position, Query { attacker, within: None });
        let (rules, search) = (position.rules(), &mut self.search);
        if let Some(steps) = steps.as_deref_mut() {
            if !std::mem::replace(&mut steps.has_strategies, true) {
                search.recorder.kept.clear();
                search.recorder.cells =
                    self.cells.iter().map(|&cell| rules.index(cell) as u16).collect();
            }
            search.recorder.steps = Some(std::mem::take(steps));
        }
        let verdict = match turn.is_attacking {
            true => search.attack(turn.mine, turn.free, 0, meter),
            false => search.first_block(turn.theirs, turn.free, meter),
        };
        if let Some((steps, written)) = steps.zip(search.recorder.steps.take()) {
            *steps = written;
        }
        Ok(!verdict?.attacker_wins)
    }

    fn ranked_moves(&mut self, position: &Position, attacker: Mark) -> Vec<Cell> {
        let turn = self.begin(position, Query { attacker, within: None });
        let ranked = self.search.ranked(turn.attackers_lines(), turn.free, turn.is_attacking);
        ranked.into_iter().map(|cell| self.cells[cell.first()]).collect()
    }
}
