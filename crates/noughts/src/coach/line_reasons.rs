//! Reasons in the games where a line wins.

use super::reason::{ReasonKind::*, Reasons, rest_of_lines};
use crate::boards::grid::Grid;
use crate::{Cell, Position};

pub(super) fn find(position: &Position, cell: Cell, found: &mut Reasons) {
    let mover = position.turn();
    let wins = found.add_if_any(Win, rest_of_lines(position, mover, cell));
    found.add_if_any(Block, rest_of_lines(position, mover.other(), cell));
    // No reason looks further than a line that needs three marks.
    if wins || position.plies() / 2 + 4 < position.rules().line_length() {
        return;
    }
    let (grid, index) = (&mut Grid::new(position), position.rules().index(cell));
    let (me, them) = (grid.side, grid.side ^ 1);
    let named =
        |indexes: Vec<usize>| indexes.into_iter().map(|i| position.rules().cell(i)).collect();

    let wins_at_hand = threats(grid, me);
    let made = if wins_at_hand.is_empty() { unanswered_threats(grid, index) } else { Vec::new() };
    let is_fork = made.len() > 1;
    found.add_if_any(if is_fork { Fork } else { Forces }, named(made));
    let is_trap =
        found.add_if_any(SetsTrap, named(trap_with(grid, index).into_iter().skip(1).collect()));

    let were_ready =
        threats(grid, them).is_empty().then(|| grid.forks(them).map(|fork| fork[0]).collect());
    let (allowed_wins, allowed_fork) =
        after(grid, index, |grid| (threats(grid, them), first(grid, fork_with)));
    if allowed_wins.is_empty() && allowed_fork.is_empty() {
        found.add_if_any(StopsFork, named(were_ready.unwrap_or_default()));
        if !found.add_if_any(AllowsTrap, named(after(grid, index, |grid| first(grid, trap_with)))) {
            found.add_if_any(AllowsBind, named(after(grid, index, bind)));
        }
    }
    found.add_if_any(AllowsWin, named(allowed_wins));
    found.add_if_any(AllowsFork, named(allowed_fork));

    let misses_more = found.add_if_any(MissesWin, named(wins_at_hand))
        || is_fork
        || found.add_if_any(MissesFork, named(first(grid, fork_with)));
    if !misses_more && !is_trap {
        found.add_if_any(MissesTrap, named(first(grid, trap_with)));
    }
}

fn after<T>(grid: &mut Grid, cell: usize, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid.play(cell);
    let seen = look(grid);
    grid.undo(cell);
    seen
}

fn threats(grid: &Grid, side: usize) -> Vec<usize> {
    grid.cells_on(side, 1, 1).collect()
}

/// The mover's threats after a move; none if the opponent could ignore them and win.
fn unanswered_threats(grid: &mut Grid, cell: usize) -> Vec<usize> {
    after(grid, cell, |grid| match grid.open_lines(grid.side, 1) {
        0 => threats(grid, grid.side ^ 1),
        _ => Vec::new(),
    })
}

/// If the move is a fork: it, and then its threats.
fn fork_with(grid: &mut Grid, cell: usize) -> Vec<usize> {
    match unanswered_threats(grid, cell) {
        made if made.len() > 1 => [vec![cell], made].concat(),
        _ => Vec::new(),
    }
}

/// If the move sets a trap: it, the block, and the fork.
fn trap_with(grid: &mut Grid, cell: usize) -> Vec<usize> {
    let has_win = grid.open_lines(grid.side, 1) > 0;
    let (&[block], false) = (&unanswered_threats(grid, cell)[..], has_win) else {
        return Vec::new();
    };
    let fork = after(grid, cell, |grid| after(grid, block, |grid| first(grid, fork_with)));
    fork.first().map(|&fork| vec![cell, block, fork]).unwrap_or_default()
}

/// What `test` finds for the first move that it finds anything for, if the mover has no win at hand.
fn first(grid: &mut Grid, test: fn(&mut Grid, usize) -> Vec<usize>) -> Vec<usize> {
    let has_win = grid.open_lines(grid.side, 1) > 0;
    let threatening: Vec<usize> = grid.cells_on(grid.side, 1, 2).filter(|_| !has_win).collect();
    threatening
        .into_iter()
        .map(|cell| test(grid, cell))
        .find(|cells| !cells.is_empty())
        .unwrap_or_default()
}

/// Whether the side that has just moved threatens nothing at once, but a fork that no reply can stop.
pub(super) fn binds(grid: &mut Grid) -> bool {
    let is_quiet = grid.open_lines(0, 1) + grid.open_lines(1, 1) == 0;
    let allows_fork = |grid: &mut Grid| !first(grid, fork_with).is_empty();
    let replies = is_quiet.then(|| grid.answers_to_forks()).flatten();
    replies.is_some_and(|replies| replies.into_iter().all(|reply| after(grid, reply, allows_fork)))
}

/// The first move that [`binds`].
fn bind(grid: &mut Grid) -> Vec<usize> {
    // With no fork at hand, it must bring a line to within two marks, or lift a threat.
    let mut cells =
        Vec::from_iter(grid.cells_on(grid.side, 1, 3).chain(threats(grid, grid.side ^ 1)));
    cells.sort_unstable();
    Vec::from_iter(cells.into_iter().find(|&cell| after(grid, cell, binds)))
}

/// The move that these reasons would name as the way to win, or else the block.
pub(super) fn plainest_move(position: &Position) -> Option<Cell> {
    let grid = &mut Grid::new(position);
    let ways: [fn(&mut Grid) -> Vec<usize>; 5] = [
        |grid| threats(grid, grid.side),
        |grid| threats(grid, grid.side ^ 1),
        |grid| first(grid, fork_with),
        |grid| first(grid, trap_with),
        bind,
    ];
    ways.into_iter().find_map(|way| way(grid).first().map(|&index| grid.cell(index)))
}
