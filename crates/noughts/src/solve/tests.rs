//! The provers of large boards against a plain search.
//!
//! A plain search cannot finish an open board. But a prover serves every position that follows its
//! start, so one that was made for an open board, on wide sets, can be asked about a late position.

use super::query::{Query, Reply};
use super::{proof, threats};
use crate::bits::Bits;
use crate::limits::Meter;
use crate::rng::Rng;
use crate::{Cell, Game, Limits, Line, Mark, Position, Rules};
use rustc_hash::FxHashMap;

const DEADLINES: [Option<usize>; 4] = [None, Some(4), Some(5), Some(7)];

/// Alpha-beta on a yes-or-no query, with a memory. Sets of cells have a bit for each of `free`.
struct Plain {
    free: Vec<Cell>,
    /// For each side, what it lacks of each line that the other has not blocked.
    lacking: [Vec<u32>; 2],
    is_misere: bool,
    known: FxHashMap<([u32; 2], usize, usize), bool>,
}

impl Plain {
    fn new(start: &Position) -> Plain {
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

    fn wins(&mut self, position: &Position, attacker: Mark, plies: usize) -> bool {
        if position.is_over() {
            return position.winner() == Some(attacker);
        }
        let taken = Mark::BOTH.map(|mark| set_of(&self.free, |c| position.get(c) == Some(mark)));
        let plies = plies.min(position.empty_count());
        self.search(taken, position.turn() as usize, attacker as usize, plies)
    }

    fn search(&mut self, taken: [u32; 2], mover: usize, attacker: usize, plies: usize) -> bool {
        let maker = attacker ^ usize::from(self.is_misere);
        if plies == 0 || self.lacking[maker].iter().all(|line| line & taken[maker ^ 1] != 0) {
            return false;
        }
        if let Some(&wins) = self.known.get(&(taken, attacker, plies)) {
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
        self.known.insert((taken, attacker, plies), wins);
        wins
    }

    fn check(&mut self, position: &Position, query: Query, reply: &Reply) {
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
fn close_games(name: &str, free: usize, count: usize) -> impl Iterator<Item = (Game, Plain)> {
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
fn with_children(position: &Position) -> Vec<Position> {
    let children = position.legal_moves().map(|cell| position.child(cell));
    std::iter::once(position.clone()).chain(children).filter(|next| !next.is_over()).collect()
}

fn meter() -> Meter<'static> {
    Meter::new(Limits::new(), u64::MAX)
}

fn compare_provers(name: &str, free: usize, count: usize) {
    for (game, mut plain) in close_games(name, free, count) {
        // The earliest start for each width of set that the board can need.
        let is_needed = |&(narrower, _): &(usize, usize)| game.rules().area() > narrower;
        for (_, width) in [(0, 64), (64, 128), (128, 400)].into_iter().filter(is_needed) {
            let start = game.positions().find(|start| start.empty_count() <= width).unwrap();
            let mut prover = proof::prover(&start, 1 << 20);
            for position in with_children(game.position()) {
                for (attacker, within) in
                    Mark::BOTH.into_iter().flat_map(|m| DEADLINES.map(|d| (m, d)))
                {
                    let query = Query { attacker, within };
                    plain.check(
                        &position,
                        query,
                        &prover.ask(&position, query, &mut meter()).unwrap(),
                    );
                }
            }
        }
    }
}

#[test]
fn provers_of_every_width_agree_with_plain_search() {
    compare_provers("12,12,5", 14, 20);
    compare_provers("19,7,4", 14, 10);
}

#[test]
fn middling_boards_agree_with_plain_search() {
    ["6,5,4", "7,6,4", "9,8,5"].into_iter().for_each(|name| compare_provers(name, 13, 20));
}

#[test]
fn wide_misere_provers_agree_with_plain_search() {
    compare_provers("12,11,5-misere", 11, 8);
}

#[test]
fn a_forced_sequence_is_a_real_win_and_no_short_one_is_missed() {
    let mut long_wins = 0;
    for (game, mut plain) in close_games("7,6,4", 13, 25).chain(close_games("9,8,5", 13, 25)) {
        let soon = with_children(game.position()).into_iter().flat_map(|next| with_children(&next));
        for (position, attacker) in
            soon.step_by(3).flat_map(|p| Mark::BOTH.map(|mark| (p.clone(), mark)))
        {
            let is_short = plain.wins(&position, attacker, 4);
            match threats::forced_win(&position, attacker, &mut meter()).unwrap() {
                Some(reply) => {
                    plain.check(&position, Query { attacker, within: None }, &reply);
                    long_wins += usize::from(!plain.wins(&position, attacker, 6));
                }
                None => assert!(!is_short, "{attacker} in {position:?}"),
            }
        }
    }
    assert!(long_wins > 20, "{long_wins}");
}
