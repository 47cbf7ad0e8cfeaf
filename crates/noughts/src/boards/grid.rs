//! A W,H,K board that keeps, move by move, what every cell is worth to each side.

use crate::rng::Rng;
use crate::{Cell, Position, Rules};

/// What the open lines through one cell add up to for one side: a weight in the low half, and
/// above it a byte each for the lines that need one, two and three more marks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Worth(u64);

impl Worth {
    pub fn weight(self) -> i32 {
        self.0 as u32 as i32
    }

    /// How many lines need exactly `needs` more marks, from 1 to 3.
    pub fn lines_needing(self, needs: u32) -> u8 {
        (self.0 >> (24 + 8 * needs)) as u8
    }
}

/// A line's weight by the marks that it needs. One that needs more than these weighs 1.
pub(crate) type LineWeights = [u64; 6];

/// Cells are indexes in reading order, and sides are 0 for X and 1 for O.
pub(crate) struct Grid {
    rules: Rules,
    /// The cells of each line, one line after another.
    line_cells: Vec<u16>,
    lines_through: Vec<Vec<u16>>,
    /// Each line's marks of either side.
    counts: Vec<[u8; 2]>,
    /// What an open line adds to its cells, by the marks that it has.
    worth_of_line: Vec<u64>,
    worth: [Vec<Worth>; 2],
    /// Each side's open lines, by the marks that they need.
    open_lines: [[i32; Rules::MAX_SIDE + 1]; 2],
    is_free: Vec<bool>,
    salts: Vec<[u64; 2]>,
    pub hash: u64,
    pub side: usize,
    pub free_count: usize,
}

impl Grid {
    /// For those who only count lines.
    pub fn new(position: &Position) -> Grid {
        Grid::weighted(position, &[0; 6])
    }

    pub fn weighted(position: &Position, weights: &LineWeights) -> Grid {
        let (rules, length) = (position.rules(), position.rules().line_length());
        let line_cells: Vec<u16> =
            rules.lines().flat_map(|l| l.cells()).map(|c| rules.index(c) as u16).collect();
        let mut lines_through = vec![Vec::new(); rules.area()];
        for (slot, &cell) in line_cells.iter().enumerate() {
            lines_through[usize::from(cell)].push((slot / length) as u16);
        }
        let worth_of = |needs: usize| {
            let tally = if (1..=3).contains(&needs) { 1 << (24 + 8 * needs) } else { 0 };
            weights.get(needs).unwrap_or(&1) + tally
        };
        let worth: Vec<Worth> =
            lines_through.iter().map(|l| Worth(l.len() as u64 * worth_of(length))).collect();
        let mut open_lines = [0; Rules::MAX_SIDE + 1];
        open_lines[length] = (line_cells.len() / length) as i32;
        let mut rng = Rng::new(0);
        let mut grid = Grid {
            rules,
            counts: vec![[0; 2]; line_cells.len() / length],
            line_cells,
            lines_through,
            worth_of_line: (0..=length).map(|marks| worth_of(length - marks)).collect(),
            worth: [worth.clone(), worth],
            open_lines: [open_lines; 2],
            is_free: vec![true; rules.area()],
            salts: (0..rules.area()).map(|_| [rng.next(), rng.next()]).collect(),
            hash: 0,
            side: 0,
            free_count: rules.area(),
        };
        for (cell, mark) in rules.cells().filter_map(|cell| Some((cell, position.get(cell)?))) {
            grid.side = mark as usize;
            grid.play(rules.index(cell));
        }
        grid.side = position.turn() as usize;
        grid
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.rules.cell(index)
    }

    /// The work of looking at one position, which grows with the board and its lines.
    pub fn cost(&self) -> u64 {
        1 + (self.rules.area() + self.line_cells.len() / 16) as u64 / 256
    }

    pub fn play(&mut self, cell: usize) {
        self.change::<true>(cell);
        self.side ^= 1;
        self.free_count -= 1;
    }

    pub fn undo(&mut self, cell: usize) {
        self.side ^= 1;
        self.change::<false>(cell);
        self.free_count += 1;
    }

    fn change<const ADDS: bool>(&mut self, cell: usize) {
        let (me, length) = (self.side & 1, self.rules.line_length());
        let signed = |amount: u64| if ADDS { amount } else { amount.wrapping_neg() };
        let sign = if ADDS { 1 } else { -1 };
        self.is_free[cell] = !ADDS;
        self.hash ^= self.salts[cell][me];
        for &line in &self.lines_through[cell] {
            let counts = &mut self.counts[usize::from(line)];
            counts[me] -= u8::from(!ADDS);
            let (mine, theirs) = (usize::from(counts[me]), usize::from(counts[me ^ 1]));
            counts[me] += u8::from(ADDS);
            let cells = &self.line_cells[usize::from(line) * length..][..length];
            let add = |worth: &mut [Worth], amount: u64| {
                for &cell in cells {
                    worth[usize::from(cell)].0 = worth[usize::from(cell)].0.wrapping_add(amount);
                }
            };
            if theirs == 0 {
                add(
                    &mut self.worth[me],
                    signed(self.worth_of_line[mine + 1].wrapping_sub(self.worth_of_line[mine])),
                );
                self.open_lines[me][length - mine] -= sign;
                self.open_lines[me][length - mine - 1] += sign;
            }
            if mine == 0 {
                add(&mut self.worth[me ^ 1], signed(self.worth_of_line[theirs].wrapping_neg()));
                self.open_lines[me ^ 1][length - theirs] -= sign;
            }
        }
    }

    pub fn worth(&self, side: usize, cell: usize) -> Worth {
        self.worth[side][cell]
    }

    pub fn open_lines(&self, side: usize, needs: usize) -> i32 {
        self.open_lines[side][needs]
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        self.is_free.iter().enumerate().filter(|(_, is_free)| **is_free).map(|(cell, _)| cell)
    }

    /// The free cells on at least `lines` of the side's lines that need `needs` more.
    pub fn cells_on(&self, side: usize, lines: u8, needs: u32) -> impl Iterator<Item = usize> {
        let any = self.open_lines[side][needs as usize] >= i32::from(lines);
        let cells = self.worth[side][..if any { self.is_free.len() } else { 0 }].iter().enumerate();
        cells
            .filter(move |&(cell, worth)| worth.lines_needing(needs) >= lines && self.is_free[cell])
            .map(|(cell, _)| cell)
    }

    /// Each cell where `side` would make two different threats, with the cells that spoil it.
    pub fn forks(&self, side: usize) -> impl Iterator<Item = Vec<usize>> {
        let length = self.rules.line_length();
        self.cells_on(side, 2, 2).filter_map(move |fork| {
            let mut cells = vec![fork];
            for line in self.lines_through[fork].iter().map(|&line| usize::from(line)) {
                if self.counts[line][side ^ 1] == 0
                    && usize::from(self.counts[line][side]) + 2 == length
                {
                    let of_line =
                        self.line_cells[line * length..][..length].iter().map(|&c| usize::from(c));
                    let threat = of_line
                        .into_iter()
                        .find(|cell| self.is_free[*cell] && !cells.contains(cell));
                    cells.extend(threat);
                }
            }
            // Of three or more threats, blocking one beforehand still leaves two.
            (cells.len() >= 3).then(|| if cells.len() == 3 { cells } else { vec![fork] })
        })
    }

    /// If the other side is about to fork: the moves that spoil every fork, or put it off with a
    /// threat. Any other move loses.
    pub fn answers_to_forks(&self) -> Option<Vec<usize>> {
        let mut answers = self.forks(self.side ^ 1).reduce(|mut common, spoilers| {
            common.retain(|cell| spoilers.contains(cell));
            common
        })?;
        answers.retain(|&cell| self.worth(self.side, cell).lines_needing(2) == 0);
        answers.extend(self.cells_on(self.side, 1, 2));
        Some(answers)
    }
}
