//! The coach's reasons and goals defined again, by playing moves out on the public board.

use noughts::{Cell, Mark, Position, SmallBoard};
use std::collections::{BTreeMap, BTreeSet};

pub fn next(position: &Position, cell: Cell) -> Position {
    position.after(cell).unwrap()
}

pub fn moves(position: &Position, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| test(cell)).collect()
}

/// Each free cell that would complete a line of `mark`, with the rest of its lines.
fn completions(position: &Position, mark: Mark) -> BTreeMap<Cell, BTreeSet<Cell>> {
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for line in position.rules().lines() {
        let mut lacking = line.cells().filter(|&cell| position.get(cell) != Some(mark));
        if let (Some(cell), None) = (lacking.next(), lacking.next())
            && position.is_legal(cell)
        {
            found.entry(cell).or_default().extend(line.cells().filter(|&other| other != cell));
        }
    }
    found
}

pub fn threats(position: &Position, mark: Mark) -> Vec<Cell> {
    completions(position, mark).into_keys().collect()
}

pub fn rest(position: &Position, mark: Mark, cell: Cell) -> Vec<Cell> {
    completions(position, mark).remove(&cell).into_iter().flatten().collect()
}

fn made(position: &Position, cell: Cell) -> Vec<Cell> {
    let (me, after) = (position.to_move().unwrap(), next(position, cell));
    let counts = threats(position, me).is_empty() && threats(&after, me.other()).is_empty();
    if counts { threats(&after, me) } else { Vec::new() }
}

fn fork(position: &Position) -> Vec<Cell> {
    let cell = position.legal_moves().find(|&cell| made(position, cell).len() > 1);
    cell.map(|cell| [vec![cell], made(position, cell)].concat()).unwrap_or_default()
}

fn trap_with(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let [block] = made(position, cell)[..] else { return None };
    Some(vec![cell, block, *fork(&next(&next(position, cell), block)).first()?])
}

fn trap(position: &Position) -> Vec<Cell> {
    let is_simpler = !fork(position).is_empty();
    position
        .legal_moves()
        .filter(|_| !is_simpler)
        .find_map(|cell| trap_with(position, cell))
        .unwrap_or_default()
}

fn bind(position: &Position) -> Vec<Cell> {
    let binds = |cell: &Cell| {
        let after = next(position, *cell);
        let is_quiet =
            !after.is_over() && Mark::BOTH.iter().all(|&mark| threats(&after, mark).is_empty());
        is_quiet && after.legal_moves().all(|reply| !fork(&next(&after, reply)).is_empty())
    };
    Vec::from_iter(position.legal_moves().find(binds))
}

/// The cells where `mark` would have two threats, were it its turn.
pub fn ready_forks(position: &Position, mark: Mark) -> Vec<Cell> {
    let mut partners = BTreeMap::<Cell, BTreeSet<Cell>>::new();
    for line in position.rules().lines() {
        let lacking: Vec<Cell> =
            line.cells().filter(|&cell| position.get(cell) != Some(mark)).collect();
        if let [a, b] = lacking[..]
            && position.is_legal(a)
            && position.is_legal(b)
        {
            partners.entry(a).or_default().insert(b);
            partners.entry(b).or_default().insert(a);
        }
    }
    partners.into_iter().filter(|(_, others)| others.len() > 1).map(|(cell, _)| cell).collect()
}

pub fn reasons(position: &Position, cell: Cell) -> BTreeMap<String, Vec<Cell>> {
    let (rules, me, after) = (position.rules(), position.to_move().unwrap(), next(position, cell));
    let (them, has_won) = (me.other(), after.winner() == Some(me));
    let wins = |at: &Position| moves(at, |cell| next(at, cell).winner() == at.to_move());
    let squeezes = |at: &Position| {
        let loses = |at: &Position| {
            !at.is_over() && at.legal_moves().all(|c| next(at, c).winner().is_some())
        };
        moves(at, |cell| loses(&next(at, cell)))
    };
    let mut found = BTreeMap::new();
    let mut add = |kind: &str, applies: bool, cells: Vec<Cell>| {
        if applies && (!cells.is_empty() || kind == "gives_free_move" || kind == "win") {
            found.insert(kind.to_owned(), cells);
        }
    };
    if rules.is_misere() {
        let is_squeeze = squeezes(position).contains(&cell);
        let spoilt =
            threats(&after, me).into_iter().filter(|cell| !threats(position, me).contains(cell));
        add("completes_line", true, rest(position, me, cell));
        add("leaves_no_safe_cell", is_squeeze, after.legal_moves().collect());
        add("spoils_cell", !is_squeeze, spoilt.collect());
        add("allows_no_safe_cell", true, squeezes(&after));
        add("misses_no_safe_cell", !is_squeeze, squeezes(position));
        return found;
    }
    add("win", has_won, rest(position, me, cell));
    add("misses_win", !has_won, wins(position));
    add("allows_win", true, wins(&after));
    if rules.is_ultimate() {
        let target = SmallBoard::all().nth(cell.row() % 3 * 3 + cell.column() % 3).unwrap();
        add("wins_board", !has_won, rest(position, me, cell));
        add("saves_board", !has_won, rest(position, them, cell));
        add("gives_free_move", !after.is_over() && after.is_board_closed(target), Vec::new());
        add("gives_board", !after.is_board_closed(target), threats(&after, them));
        return found;
    }
    let (made, own_trap) = (made(position, cell), trap_with(position, cell));
    let is_safe = !has_won && wins(&after).is_empty() && fork(&after).is_empty();
    add("block", true, rest(position, them, cell));
    add("fork", made.len() > 1, made.clone());
    add("forces", made.len() == 1, made.clone());
    add("sets_trap", true, own_trap.iter().flatten().skip(1).copied().collect());
    add("stops_fork", is_safe && threats(position, them).is_empty(), ready_forks(position, them));
    add("allows_fork", true, fork(&after));
    add("allows_trap", true, trap(&after));
    add(
        "allows_bind",
        true,
        if is_safe && trap(&after).is_empty() { bind(&after) } else { Vec::new() },
    );
    add("misses_fork", made.len() < 2, fork(position));
    add("misses_trap", own_trap.is_none(), trap(position));
    found
}

pub fn wins_within(position: &Position, mark: Mark, plies: usize) -> bool {
    let mut outcomes =
        position.legal_moves().map(|cell| wins_within(&next(position, cell), mark, plies - 1));
    match position.to_move() {
        None => position.winner() == Some(mark),
        Some(_) if plies == 0 => false,
        Some(mover) if mover == mark => outcomes.any(|wins| wins),
        Some(_) => outcomes.all(|wins| wins),
    }
}
