//! The Ultimate engine's tuned numbers.

/// How strongly a likely move that has seldom been tried attracts the search, and how much more
/// each time that its position's visits double.
pub const EXPLORATION: f32 = 0.23;
pub const EXPLORATION_GROWTH: f32 = 0.03;
/// What the logits are multiplied by, to give unlikely moves more of a chance.
pub const POLICY_SHARPNESS: f32 = 1.1;
/// First-play urgency: how much of the point a move is taken to lose until it is tried, and how much
/// of the lead for each unit by which its logit falls short of the highest.
pub const FIRST_PLAY_LOSS: f32 = 0.06;
pub const LOSS_PER_LOGIT: f32 = 0.12;
/// How much a move's minimax value counts, beside the mean of its visits.
pub const MINIMAX_SHARE: f32 = 0.2;
/// How much uncertainty counts against a move when one is finally chosen.
pub const CAUTION: f32 = 0.3;
/// The share of a move's visits so far that it gets at one go, and the most.
pub const BATCH_SHARE: f32 = 0.1;
pub const LONGEST_BATCH: u32 = 256;
