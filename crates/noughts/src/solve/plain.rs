//! A plain search for the tests to compare with, and positions that are worth comparing.

use super::query::{Query, Reply};
use crate::bits::Bits;
use crate::limits::Meter;
use crate::rng::Rng;
use crate::{Cell, Game, Limits, Line, Mark, Position, Rules};
use rustc_hash::FxHashMap;

/// Alpha-beta on a yes-or-no query, with a memory. Sets of cells have a bit for each of `free`.
pub struct Plain {
    free: Vec<Cell>,
    /// For each side, what it lacks of each line that the other has not blocked.
    lacking: [Vec<u32>; 2],
    is_misere: bool,
    known: FxHashMap<([u32; 2], [usize; 3]), bool>,
}

impl Plain {
    pub fn new(start: &Position) -> Plain {
        let free: Vec<Cell> = start.legal_moves().collect();
        let lacking = Mark::BOTH.map(|mark| {
            let is_open = |line: &Line| line.cells().all(|c| start.get(c) != Some(mark.other()));
            let open = start.rules().lines().filter(is_open);
            open.map(|line| set_of(&free, |cell| line.contains(cell))).collect()
        });
        Plain {
            free,
            lacking,
            is_misere: start.rules().variant().line_loses(),
            known: FxHashMap::default(),
        }
    }

    pub fn wins(&mut self, position: &Position, attacker: Mark, plies: usize) -> bool {
        if position.is_over() {
            return position.winner() == Some(attacker);
        }
        let taken = Mark::BOTH.map(|mark| set_of(&self.free, |c| position.get(c) == Some(mark)));
        let plies = plies.min(position.empty_count());
        self.search(taken, position.turn() as usize, attacker as usize, plies)
    }

    /// Whether the attacker, who is to move, wins although the defender has these marks as well.
    pub fn wins_in_spite_of(&mut self, position: &Position, extra: &[Cell]) -> bool {
        let (attacker, defender) = (position.turn() as usize, position.turn().other() as usize);
        let mut taken =
            Mark::BOTH.map(|mark| set_of(&self.free, |c| position.get(c) == Some(mark)));
        taken[defender] |= set_of(&self.free, |cell| extra.contains(&cell));
        self.lacking[defender].iter().all(|line| line & !taken[defender] != 0)
            && self.search(taken, attacker, attacker, position.empty_count() - extra.len())
    }

    fn search(&mut self, taken: [u32; 2], mover: usize, attacker: usize, plies: usize) -> bool {
        let maker = attacker ^ usize::from(self.is_misere);
        if plies == 0 || self.lacking[maker].iter().all(|line| line & taken[maker ^ 1] != 0) {
            return false;
        }
        if let Some(&wins) = self.known.get(&(taken, [mover, attacker, plies])) {
            return wins;
        }
        let [mine, theirs] = [mover, mover ^ 1].map(|side| {
            let rests = self.lacking[side].iter().map(|line| line & !taken[side]);
            rests.filter(|rest| rest.is_power_of_two()).fold(0, |all, rest| all | rest)
        });
        // Only the order is informed: every move is tried until one succeeds.
        let free = !(taken[0] | taken[1]) & ((1 << self.free.len()) - 1);
        let groups = [mine, theirs & !mine, !(mine | theirs)].map(|group| u64::from(group & free));
        let succeeds = |cell: usize| {
            let mut next = taken;
            next[mover] |= 1 << cell;
            let wins = match mine >> cell & 1 {
                1 => mover == maker,
                _ => self.search(next, mover ^ 1, attacker, plies - 1),
            };
            wins == (mover == attacker)
        };
        let wins = groups.into_iter().flat_map(Bits::members).any(succeeds) == (mover == attacker);
        self.known.insert((taken, [mover, attacker, plies]), wins);
        wins
    }

    pub fn check(&mut self, position: &Position, query: Query, reply: &Reply) {
        let (attacker, plies) = (query.attacker, query.within.unwrap_or(usize::MAX));
        let context = format!("{attacker} within {:?} in {position:?}", query.within);
        assert_eq!(reply.attacker_wins, self.wins(position, attacker, plies), "{context}");
        if let Some(cell) = reply.by {
            let after = self.wins(&position.child(cell), attacker, plies - 1);
            assert_eq!(after, reply.attacker_wins, "by {cell}: {context}");
        }
    }

    /// Whether the choice of move decides the result. Most late positions fail this.
    fn is_close(&mut self, position: &Position) -> bool {
        Mark::BOTH.into_iter().any(|attacker| {
            let after = |cell| self.wins(&position.child(cell), attacker, usize::MAX);
            let outcomes: Vec<bool> = position.legal_moves().map(after).collect();
            outcomes.contains(&true) && outcomes.contains(&false)
        })
    }
}

fn set_of(cells: &[Cell], is_member: impl Fn(Cell) -> bool) -> u32 {
    cells.iter().rev().fold(0, |set, &cell| set << 1 | u32::from(is_member(cell)))
}

/// A game in which nobody makes a line or a threat, and which leaves a patch of `free` cells.
fn quiet_game(rules: Rules, lines_through: &[Vec<Line>], free: usize, rng: &mut Rng) -> Game {
    let mut cells: Vec<Cell> = rules.cells().collect();
    let middle = rng.pick(&cells);
    let distance =
        |cell: &Cell| cell.column().abs_diff(middle.column()) + cell.row().abs_diff(middle.row());
    cells.sort_by_cached_key(|cell| distance(cell) + rng.below(4));
    cells.drain(..free);
    rng.shuffle(&mut cells);
    let mut game = Game::new(rules);
    loop {
        let (position, mover) = (game.position(), game.position().turn());
        let is_nearly_made = |line: &Line| {
            let count = |mark| line.cells().filter(|&c| position.get(c) == Some(mark)).count();
            count(mover) + 2 >= rules.line_length() && count(mover.other()) == 0
        };
        let is_quiet = |&cell: &Cell| !lines_through[rules.index(cell)].iter().any(is_nearly_made);
        let Some(place) = cells.iter().position(is_quiet) else { return game };
        game.play(cells.swap_remove(place)).unwrap();
    }
}

/// Games that end in a close position with about `free` cells free.
pub fn close_games(name: &str, free: usize, count: usize) -> impl Iterator<Item = (Game, Plain)> {
    let (rules, mut rng): (Rules, _) = (name.parse().unwrap(), Rng::new(1));
    let through = |cell| rules.lines().filter(|line| line.contains(cell)).collect();
    let lines_through: Vec<_> = rules.cells().map(through).collect();
    let games = std::iter::repeat_with(move || quiet_game(rules, &lines_through, free, &mut rng));
    let late = games.filter(move |game| game.position().empty_count() <= free + 1);
    late.filter_map(|game| {
        let mut plain = Plain::new(game.position());
        plain.is_close(game.position()).then_some((game, plain))
    })
    .take(count)
}

/// The position itself, and each that follows it by one move.
pub fn with_children(position: &Position) -> Vec<Position> {
    let children = position.legal_moves().map(|cell| position.child(cell));
    std::iter::once(position.clone()).chain(children).filter(|next| !next.is_over()).collect()
}

pub fn meter() -> Meter<'static> {
    Meter::new(Limits::new(), u64::MAX)
}
