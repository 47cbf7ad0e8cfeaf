//! What the table knows a position by.
//!
//! A key holds no lines, only the union of their cells. That is enough because every line of the
//! start that lies within the union is either in play or can be seen from the key not to matter: it
//! needs all the cells of a line in play, or more cells than the deadline allows. Any other dropped
//! line has a cell outside the union: the one that blocked it, its private pair, or a cell of a
//! separate part.

use super::lines::{OpenLine, Span, Survey};
use super::race::Turn;
use super::{Search, Verdict};
use crate::Mark;
use crate::bits::Bits;

/// Where each fact starts in [`Key::query`]. The deadline takes the lowest bits.
const PASSES: u32 = 16;
const IS_ATTACKING: u32 = 29;
const MOVER: u32 = 30;
const IS_REAL_GAME: u32 = 31;

/// Results that took less work are found again faster than their images are stored.
const WORTH_MIRRORING: u64 = 30;

/// Positions that differ only in cells that no longer matter share a key.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, packed)]
pub(super) struct Key<B: Copy> {
    /// Two sets that give the lines in play and their free cells.
    pub cells: [B; 2],
    /// Whose lines they are, and what is asked.
    query: u32,
}

impl<B: Bits> Search<B> {
    /// In the blocking game, where only the attacker has lines.
    pub(super) fn blocking_key(&self, lines: Span, survey: &Survey<B>, free: B) -> Key<B> {
        debug_assert!(self.union_implies(lines, self.attacker, survey.cells, free, None));
        Key { cells: [survey.cells, survey.cells & free], query: self.attacker as u32 }
    }

    /// In the real game. `passes` counts the cells on no line, which matter only in misère.
    pub(super) fn key(&self, turn: &Turn<B>, surveys: [&Survey<B>; 2], passes: u32) -> Key<B> {
        let live = turn.free & (surveys[0].cells | surveys[1].cells);
        let cells = surveys.map(|survey| survey.cells | live);
        let [my_moves, their_moves] = turn.moves_left();
        debug_assert!(self.union_implies(turn.mine, turn.mover, cells[0], live, my_moves));
        debug_assert!(self.union_implies(
            turn.theirs,
            turn.mover.other(),
            cells[1],
            live,
            their_moves
        ));
        let query = 1 << IS_REAL_GAME
            | (turn.mover as u32) << MOVER
            | u32::from(turn.is_attacking) << IS_ATTACKING
            | passes << PASSES
            | turn.deadline.map_or(0, |plies| u32::from(plies) + 1);
        Key { cells, query }
    }

    /// Stores a verdict, and if it took long, its mirror images too.
    pub(super) fn remember(&mut self, key: Key<B>, verdict: Verdict<B>, work: u64) {
        self.table.insert(key, verdict, work);
        for symmetry in 0..if work < WORTH_MIRRORING { 0 } else { self.symmetries.len() } {
            let image = |set| self.image(symmetry, set);
            let mirrored = Verdict::new(verdict.attacker_wins, image(verdict.zone));
            let mirrored = verdict.cell().map_or(mirrored, |cell| mirrored.by_playing(image(cell)));
            self.table.insert(Key { cells: key.cells.map(image), ..key }, mirrored, work);
        }
    }

    /// The claim at the top of this file, for one side.
    fn union_implies(
        &self,
        lines: Span,
        owner: Mark,
        union: B,
        free: B,
        moves_left: Option<u16>,
    ) -> bool {
        if planted!(SharedCellsArePrivate) {
            return true;
        }
        let in_play = self.lines.get(lines);
        let mut unmet = in_play.iter().peekable();
        let is_implied = |line: &OpenLine<B>| {
            unmet.next_if(|next| next.cells == line.cells).is_some()
                || line.cells.meets(!union)
                || moves_left.is_some_and(|moves| (line.cells & free).count() > u32::from(moves))
                || in_play.iter().any(|other| !(other.cells & free).meets(!line.cells))
        };
        self.lines.get(self.start[owner as usize]).iter().all(is_implied)
    }
}
