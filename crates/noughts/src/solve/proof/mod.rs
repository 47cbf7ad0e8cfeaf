//! Exact proofs for the W,H,K games.
//!
//! Each proof answers one question: can the *attacker* force a win? It sees the board only as the
//! lines that each side can still complete. Every rule that cuts the search short is set in bold
//! where it is used, with the reason that it is sound.
//!
//! - [`race`] searches the real game, in which both sides make lines.
//! - [`blocking`] searches the easier game in which the defender only blocks.
//! - [`pairing`] settles a position with no search at all.
//! - [`recorder`] writes the blocking game's proofs down, for a certificate.
//! - [`misere`] searches the game in which a line loses.

mod blocking;
mod blocks;
mod key;
mod lines;
mod misere;
mod options;
mod pairing;
mod race;
mod recorder;
mod reduce;
mod setup;

pub(super) use setup::{pairs, prover};

use super::table::TranspositionTable;
use crate::Mark;
use crate::bits::Bits;
use crate::limits::Stopped;
use key::Key;

/// The answer for one position, and the cells that it rests on.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
struct Verdict<B: Copy> {
    attacker_wins: bool,
    /// **Relevance zone.** The side that gets its way does so even if the other side is handed
    /// every free cell outside this set.
    zone: B,
    /// If the side to move gets its way by a particular cell: its index, plus one.
    by: u16,
}

type Proof<B> = Result<Verdict<B>, Stopped>;

impl<B: Bits> Verdict<B> {
    fn new(attacker_wins: bool, zone: B) -> Verdict<B> {
        Verdict { attacker_wins, zone, by: 0 }
    }

    fn wins(zone: B) -> Verdict<B> {
        Verdict::new(true, zone)
    }

    fn holds(zone: B) -> Verdict<B> {
        Verdict::new(false, zone)
    }

    fn needing(self, cells: B) -> Verdict<B> {
        Verdict { zone: self.zone | cells, ..self }
    }

    fn cell(self) -> Option<B> {
        usize::from(self.by).checked_sub(1).map(B::bit)
    }

    fn by_playing(self, cell: B) -> Verdict<B> {
        Verdict { by: cell.first() as u16 + 1, ..self.needing(cell) }
    }
}

/// What the searches of one board share.
struct Search<B: Bits> {
    lines: lines::Stack<B>,
    /// X's lines at the start, and O's.
    start: [lines::Span; 2],
    moves: options::Moves,
    matcher: pairing::Matcher<B>,
    recorder: recorder::Recorder<B>,
    table: TranspositionTable<Key<B>, Verdict<B>>,
    /// The attacker of the present query.
    attacker: Mark,
    /// For each symmetry of the starting position, where it takes each cell.
    symmetries: Vec<Vec<u16>>,
}
