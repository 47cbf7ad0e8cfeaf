//! Counting games, positions and move sequences.

use super::{SearchError, ultimate};
use crate::rng::Rng;
use crate::rules::CellSet;
use crate::{Cell, Mark, Position, SmallBoard, Status};
use rustc_hash::FxHashMap;

/// Up to this many free cells, equal positions are merged, so that each is visited once.
const MAX_FREE_CELLS: usize = 16;
/// Otherwise every sequence but the last move's is walked, and this many are the limit.
const MAX_WALK: f64 = 5e7;
const MAX_ULTIMATE_WALK: f64 = 4e9;

/// What [`count_games`] found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    wins: [u64; 2],
    draws: u64,
    positions: u64,
    distinct: u64,
}

impl Counts {
    /// The ways in which the game can be played to its end.
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The games that `mark` wins.
    pub fn wins(&self, mark: Mark) -> u64 {
        self.wins[mark as usize]
    }

    /// The games that are drawn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The positions that can arise, the starting one included.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The positions, when those that are turned or mirrored copies count as one.
    pub fn distinct(&self) -> u64 {
        self.distinct
    }
}

/// Counts the games and positions that can follow, if at most 16 cells are free.
///
/// ```
/// use noughts::{Position, Rules, count_games};
///
/// let counts = count_games(&Position::new(Rules::CLASSIC))?;
/// assert_eq!((counts.games(), counts.distinct()), (255_168, 765));
/// # Ok::<(), noughts::SearchError>(())
/// ```
pub fn count_games(start: &Position) -> Result<Counts, SearchError> {
    SearchError::check_size(start, MAX_FREE_CELLS)?;
    let keys = Keys::new(start);
    let mut counts = Counts::default();
    let mut layer = keys.first_layer();
    while !layer.is_empty() {
        counts.positions += layer.len() as u64;
        for (&key, &(ways, status)) in &layer {
            let has_earlier_twin =
                keys.twins(key).any(|twin| twin < key && layer.contains_key(&twin));
            counts.distinct += u64::from(!has_earlier_twin);
            match status {
                Status::Won(mark) => counts.wins[mark as usize] += ways,
                Status::Drawn => counts.draws += ways,
                Status::Playing(_) => {}
            }
        }
        layer = keys.next_layer(&layer);
    }
    Ok(counts)
}

/// Counts the move sequences of exactly `plies` moves. A count that would take minutes is refused.
///
/// ```
/// use noughts::{Position, Rules, count_sequences};
///
/// assert_eq!(count_sequences(&Position::new(Rules::ULTIMATE), 2), Ok(720));
/// ```
pub fn count_sequences(start: &Position, plies: usize) -> Result<u64, SearchError> {
    let free = start.open_cells().count();
    if plies == 0 || plies > free {
        return Ok(u64::from(plies == 0));
    }
    if free <= MAX_FREE_CELLS {
        let keys = Keys::new(start);
        let layer = (0..plies).fold(keys.first_layer(), |layer, _| keys.next_layer(&layer));
        return Ok(layer.values().map(|&(ways, _)| ways).sum());
    }
    let is_ultimate = start.rules().is_ultimate();
    let limit = deepest_walk(start, plies, if is_ultimate { MAX_ULTIMATE_WALK } else { MAX_WALK });
    if plies > limit {
        return Err(SearchError::TooDeep { limit });
    }
    Ok(if is_ultimate { ultimate::Board::new(start).sequences(plies) } else { walk(start, plies) })
}

fn walk(position: &Position, plies: usize) -> u64 {
    match plies {
        _ if position.is_over() => 0,
        1 => position.empty_count() as u64,
        _ => position.legal_moves().map(|cell| walk(&position.child(cell), plies - 1)).sum(),
    }
}

/// The greatest depth, up to `plies`, whose walk is likely to visit at most `max_walk` positions.
/// The product of the choices along a random game estimates each level's size (Knuth's method).
fn deepest_walk(start: &Position, plies: usize, max_walk: f64) -> usize {
    const PROBES: usize = 64;
    let mut rng = Rng::new(0);
    let mut probes = vec![(start.clone(), 1.0); PROBES];
    let mut visited = 0.0;
    for depth in 1..plies {
        probes.retain(|(position, _)| !position.is_over());
        for (position, level_size) in &mut probes {
            let moves: Vec<Cell> = position.legal_moves().collect();
            *level_size *= moves.len() as f64;
            *position = position.child(rng.pick(&moves));
            visited += *level_size / PROBES as f64;
        }
        if visited > max_walk {
            return depth;
        }
    }
    plies
}

/// A position that follows the start: which of the start's free cells each side has taken since.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    taken: [u16; 2],
    sent_to: Option<SmallBoard>,
}

/// The positions that lie the same number of moves from the start, and the ways to reach each.
type Layer = FxHashMap<Key, (u64, Status)>;

/// Translates between positions and their keys.
struct Keys<'a> {
    start: &'a Position,
    free: Vec<Cell>,
    /// For each cell of the board, its bit in a key, or 0.
    bits: Vec<u16>,
}

impl Keys<'_> {
    fn new(start: &Position) -> Keys<'_> {
        let free: Vec<Cell> = start.open_cells().collect();
        let bit = |cell| free.iter().position(|&own| own == cell).map_or(0, |place| 1 << place);
        Keys { start, bits: start.rules().cells().map(bit).collect(), free }
    }

    fn bit(&self, cell: Cell) -> u16 {
        self.bits[self.start.rules().index(cell)]
    }

    fn marks(&self, key: Key, mark: Mark) -> CellSet {
        let mut marks = *self.start.marks(mark);
        let mut taken = key.taken[mark as usize];
        while taken != 0 {
            marks.insert(self.free[taken.trailing_zeros() as usize]);
            taken &= taken - 1;
        }
        marks
    }

    fn first_layer(&self) -> Layer {
        let key = Key { taken: [0; 2], sent_to: self.start.sent_to() };
        Layer::from_iter([(key, (1, self.start.status()))])
    }

    fn next_layer(&self, layer: &Layer) -> Layer {
        let rules = self.start.rules();
        let mut next = Layer::default();
        for (&key, &(ways, status)) in layer {
            let Status::Playing(mover) = status else { continue };
            let marks = Mark::BOTH.map(|mark| self.marks(key, mark));
            let position = Position::assemble_unfinished(rules, marks, key.sent_to);
            for &cell in self.free.iter().filter(|&&cell| position.is_legal(cell)) {
                let mut child = Key { sent_to: None, ..key };
                child.taken[mover as usize] |= self.bit(cell);
                // Outside Ultimate the key is known without playing, and most have been met.
                if rules.is_ultimate() {
                    child.sent_to = position.child(cell).sent_to();
                }
                next.entry(child).or_insert_with(|| (0, position.child(cell).status())).0 += ways;
            }
        }
        next
    }

    /// The keys of a position's turned and mirrored copies, where they too have the start's marks.
    fn twins(&self, key: Key) -> impl Iterator<Item = Key> {
        let rules = self.start.rules();
        let marks = Mark::BOTH.map(|mark| self.marks(key, mark));
        rules.symmetries()[1..].iter().filter_map(move |symmetry| {
            let mut taken = [0; 2];
            for mark in Mark::BOTH {
                for cell in marks[mark as usize].iter().map(|cell| symmetry.map(rules, cell)) {
                    if self.bit(cell) == 0 && !self.start.marks(mark).contains(cell) {
                        return None;
                    }
                    taken[mark as usize] |= self.bit(cell);
                }
            }
            Some(Key { taken, sent_to: key.sent_to.map(|board| symmetry.map_board(board)) })
        })
    }
}
