//! These decide what is tried and in which order, and so never whether a win is true.
//!
//! An *effort* is the first proof or disproof number of the best kind of move. A *slope* is how fast,
//! in hundredths, its logarithm changes with a logit or a lead, which count 256 to 1.

/// The most work for a win by fours alone at the root, and the jumps that are tried before all.
pub const FOURS_WORK: u64 = 40_000;
pub const MOST_JUMPS: u8 = 3;
/// To prove and to disprove an attack, by how far its logit is below the highest.
pub const ATTACK_EFFORT: i32 = 16;
pub const ATTACK_SLOPE: i32 = 80;
pub const DISPROOF_EFFORT: i32 = 32;
pub const DISPROOF_SLOPE: i32 = 30;
/// To beat a reply, by how far the attacker's lead after it is below a sure one.
pub const DEFENCE_EFFORT: i32 = 8;
pub const DEFENCE_SLOPE: i32 = 100;
pub const SURE_LEAD: i32 = 768;
/// To show that it holds. The slope is a part of the last.
pub const REPLY_EFFORT: i32 = 64;
pub const REPLY_SLOPE: i32 = 50;
/// The replies to a quiet move that are tried together, and the effort for each of the others.
pub const REPLIES_AT_ONCE: i32 = 3;
pub const UNTRIED_EFFORT: i32 = 6;
/// How much easier than the likeliest attack a killer move seems.
pub const KILLER_BONUS: i32 = 256;
/// A move that makes no open three is tried only if its logit is no further below the highest.
pub const WIDEST_SHORTFALL: i32 = 1_000;
/// A side that is so far behind tries no quiet moves.
pub const HOPELESS_LEAD: i32 = 64;
/// By how many hundredths a move may exceed the next best before the search leaves it.
pub const PATIENCE: i32 = 30;
