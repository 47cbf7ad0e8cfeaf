//! The W,H,K engine's numbers that were tuned by matches. Scores and urgencies count 256 to 1.

/// Depths are in parts of a ply.
pub const PLY: i32 = 32;
pub const MOST_PLIES: i32 = 100;
/// The depth that an answer to a threat of a fork costs, and how far past the end one is still searched.
pub const DEFENCE_COST: i32 = 16;
pub const DEFENCE_BEYOND: i32 = 8;
/// The depth that a move loses for each unit of urgency that it lacks, and as its place doubles; by
/// how many hundredths that grows with each ply that is left; and how many of them apply at the root.
pub const REDUCTION_PER_UNIT: i32 = 24;
pub const REDUCTION_PER_DOUBLING: i32 = 10;
pub const REDUCTION_GROWTH: i32 = 3;
pub const ROOT_REDUCTION: i32 = 60;
/// A move that was reduced by no more than this is not searched again.
pub const RE_SEARCH_MARGIN: i32 = 16;
/// The depth that a position loses if the table has no move for it.
pub const UNKNOWN_REDUCTION: i32 = 16;
/// With this much depth left, a new position is searched for a win by fours.
pub const FOURS_DEPTH: i32 = 0;
/// A move that would lose this much more than all its depth is left out.
pub const PRUNING_MARGIN: i32 = 40;
/// For each ply left, the score beyond which a search is not expected to change the verdict.
pub const FUTILITY_MARGIN: i32 = 50;
pub const RAZOR_MARGIN: i32 = 160;
/// How far the score is expected to move from one depth to the next.
pub const ASPIRATION: i32 = 50;
/// The most urgency that a move's history adds, how fast that is earned, and what a counter-move gets.
pub const HISTORY_BONUS: i32 = 200;
pub const HISTORY_RATE: i32 = 100;
pub const COUNTER_BONUS: i32 = 150;
/// A move that is so much less urgent than another is never searched.
pub const WIDEST_SHORTFALL: i32 = 1_700;
/// The moves that are searched at the root unless they all lose, and those where no line is begun.
pub const ROOT_WIDTH: usize = 32;
pub const OPENING_WIDTH: usize = 9;
/// In misère: the moves that are searched, and the weight of lines at which a cell is half safe.
pub const MISERE_ROOT_WIDTH: usize = 16;
pub const MISERE_WIDTH: usize = 6;
pub const SAFETY_HALVED_AT: i32 = 600;
/// The surplus of safe cells that is a lead of 1.
pub const MISERE_LEAD: f32 = 3.0;
/// With more free cells than this, work on a full proof is better spent on looking ahead.
pub const PROVABLE_CELLS: usize = 81;
pub const FIRST_SHARE: u64 = 500;
/// On such a board the first look ahead gets this much work, and the searches for a forced win a part of that.
pub const FIRST_OPEN_SHARE: u64 = 4_000;
pub const ATTACK_PARTS: u64 = 16;
