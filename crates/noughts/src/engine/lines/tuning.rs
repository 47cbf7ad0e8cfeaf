//! The W,H,K engine's numbers that were tuned by matches. Those that were fitted are in `learnt`.

/// Depths are in parts of a ply.
pub const PLY: i32 = 8;
pub const MOST_PLIES: i32 = 100;
/// The depth that an answer to a threat of a fork costs, and how far past the end one is still searched.
pub const DEFENCE_COST: i32 = 4;
pub const DEFENCE_BEYOND: i32 = 1;
/// The depth that a move loses for each unit of urgency that it lacks, and as its place doubles.
pub const REDUCTION_PER_UNIT: i32 = 6;
pub const REDUCTION_PER_DOUBLING: i32 = 3;
/// A move that would lose this much more than all its depth is left out.
pub const PRUNING_MARGIN: i32 = 12;
/// For each ply left, the score beyond which a search is not expected to change the verdict.
pub const FUTILITY_MARGIN: i32 = 50;
pub const RAZOR_MARGIN: i32 = 160;
/// The moves that are searched at the root unless they all lose, and below it.
pub const ROOT_WIDTH: usize = 32;
pub const MOST_MOVES: usize = 20;
/// In units of urgency.
pub const WIDEST_SHORTFALL: i32 = 7;
pub const MOST_FOURS: usize = 8;
/// In misère: the moves that are searched, and the weight of lines at which a cell is half safe.
pub const MISERE_ROOT_WIDTH: usize = 16;
pub const MISERE_WIDTH: usize = 6;
pub const SAFETY_HALVED_AT: i32 = 600;
/// The surplus of safe cells that is a lead of 1.
pub const MISERE_LEAD: f32 = 3.0;
/// With more free cells than this, work on a full proof is better spent on looking ahead.
pub const PROVABLE_CELLS: usize = 81;
pub const FIRST_SHARE: u64 = 500;
