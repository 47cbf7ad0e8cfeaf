//! What the other crates of Noughts share with this one. It is not part of the API.

// For the coach's words.
pub use crate::coach::adviser::{Advice, advise, best_play, is_as_good};
pub use crate::coach::best_lines::{BestLine, best_lines};
pub use crate::coach::review::REVIEW_WORK;
pub use crate::coach::tree::{Method, Window};
/// The coach's claims.
pub mod remarks {
    pub use crate::coach::remarks::*;
}
pub use crate::engine::{chances, with_lead_scaled};

// For proofs that outlast one run.
pub use crate::parts::{Attempt, Earlier, Fate, Part, PartSolver, Piece, Plan, Prospect};
pub use crate::solve::pairs::{Pairing, pairing};

pub use crate::limits::limits_until;
pub use crate::notation::foreign::{Foreign, ImportError, read_game, to_sgf};
pub use crate::notation::record::MAX_RECORD_BYTES;
pub use crate::rng::Rng;
pub use crate::rules::Variant;
pub use crate::rules::vanishing::{MOST_MARKS, MOST_MOVES};
pub use crate::text::{printable, system_reason};
