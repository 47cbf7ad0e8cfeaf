//! A pairing of the whole plane, which draws every game of nine or more in a row.
//!
//! **Periodic pairing.** Join the edges of an 8x8 board, so that it has 32 closed lines: rows, columns
//! and diagonals. Cover its 64 cells with dominoes, one along each line. When that tile is repeated,
//! any nine cells in a row hold a whole domino, so answering each cell with its partner blocks them all.

use super::query::Reply;
use crate::rules::{DIRECTIONS, Variant};
use crate::{Cell, Mark, Position, Rules};
use std::sync::LazyLock;

const PERIOD: isize = 8;
const CELLS: usize = (PERIOD * PERIOD) as usize;

type Step = (isize, isize);

/// For each cell of the tile, the step to its partner.
static TILE: LazyLock<Option<[Step; CELLS]>> = LazyLock::new(|| {
    let mut tile = [(0, 0); CELLS];
    cover(0, 0, &mut tile).then_some(tile)
});

fn place((column, row): Step) -> usize {
    (row.rem_euclid(PERIOD) * PERIOD + column.rem_euclid(PERIOD)) as usize
}

/// Lays the remaining dominoes, always on the line that has the fewest places left for one.
fn cover(cells_used: u64, lines_used: u32, tile: &mut [Step; CELLS]) -> bool {
    let dominoes = |line: u32| {
        let (step, offset) = (DIRECTIONS[line as usize / 8], line as isize % 8);
        let (column, row) = if step.1 == 0 { (0, offset) } else { (offset, 0) };
        let at = move |along: isize| place((column + along * step.0, row + along * step.1));
        let all = (0..PERIOD).map(move |along| (at(along), at(along + 1), step));
        all.filter(move |&(first, second, _)| cells_used & (1 << first | 1 << second) == 0)
    };
    let open = (0..u32::BITS).filter(|line| lines_used & 1 << line == 0);
    let reach = open
        .clone()
        .flat_map(dominoes)
        .fold(cells_used, |all, domino| all | 1 << domino.0 | 1 << domino.1);
    let Some(line) = open.min_by_key(|&line| dominoes(line).count()) else { return true };
    reach == u64::MAX
        && dominoes(line).any(|(first, second, step)| {
            (tile[first], tile[second]) = (step, (-step.0, -step.1));
            cover(cells_used | 1 << first | 1 << second, lines_used | 1 << line, tile)
        })
}

/// Gives each cell's partner on this board, if it has one. `None` if the pairing does not serve this game.
pub(super) fn partners(rules: Rules) -> Option<impl Fn(Cell) -> Option<Cell>> {
    let serves = rules.variant() == Variant::Plain && rules.line_length() > PERIOD as usize;
    let tile = serves.then(|| TILE.as_ref())??;
    Some(move |cell: Cell| {
        let step = tile[place((cell.column() as isize, cell.row() as isize))];
        cell.shifted(step).filter(|&partner| rules.contains(partner))
    })
}

/// The defender holds if it has answered each of the attacker's marks, or can answer the only other now.
pub(super) fn defence(position: &Position, attacker: Mark) -> Option<Reply> {
    let partners = position.marks(attacker).iter().filter_map(partners(position.rules())?);
    let mut unanswered =
        partners.filter(|&partner| position.get(partner) != Some(attacker.other()));
    let (by, second) = (unanswered.next(), unanswered.next());
    let can_answer = |cell| position.turn() != attacker && position.get(cell).is_none();
    (second.is_none() && by.is_none_or(can_answer)).then_some(Reply { attacker_wins: false, by })
}
