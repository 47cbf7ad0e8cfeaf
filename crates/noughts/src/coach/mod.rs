//! Why a move is good or bad, as facts with their cells. Putting them into words is up to you.

pub(crate) mod adviser;
pub(crate) mod best_lines;
mod blows;
#[allow(
    missing_docs,
    reason = "internal, and a claim's name and fields say what its sentence says"
)]
mod claim;
mod dangers;
mod explain;
mod line_reasons;
mod mirror;
mod open_rows;
mod puzzle;
mod reason;
#[allow(missing_docs, reason = "internal")]
pub(crate) mod remarks;
pub(crate) mod review;
pub(crate) mod tree;
mod vanishing_reasons;
mod variant_reasons;

pub use explain::reasons;
pub use puzzle::{Goal, Judgement, judge, puzzle};
pub use reason::{Reason, ReasonKind};
pub use review::{ReviewedMove, review};
pub use tree::Tree;
