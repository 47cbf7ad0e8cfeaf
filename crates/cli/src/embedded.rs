//! The commands' reports, for a program that has this one inside it: the Python package.

pub use crate::commands::analyse::{USUAL_TIME as ANALYSIS_TIME, tell as analysis};
pub use crate::commands::audit::tell as audit;
pub use crate::commands::tree::{Shape, tell as tree};
pub use crate::contest::MAX_GAMES;
pub use crate::players::Entry;

use crate::contest::{End, Outcome};
use noughts_arena::Schedule;
use noughts_arena::statistics::Standings;
use std::io;

/// What a command prints, with `--json` and without.
pub struct Told {
    pub json: String,
    pub text: String,
}

impl Told {
    pub(crate) fn new(
        fields: &impl serde::Serialize,
        describe: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
    ) -> Told {
        let mut text = Vec::new();
        describe(&mut text).expect("memory takes any write");
        let json = serde_json::to_string(fields).expect("a report has only text for keys");
        Told { json, text: String::from_utf8_lossy(&text).into() }
    }
}

/// A match, which was stopped if it has fewer games than its schedule.
pub fn contest(schedule: &Schedule, standings: Standings) -> Told {
    let is_whole = standings.games == schedule.games_per_pair;
    let end = if is_whole { End::AllPlayed } else { End::Interrupted(0) };
    crate::commands::arena_match::tell(&Outcome::new(schedule, standings, end))
}
