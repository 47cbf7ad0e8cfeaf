//! What the other crates of Noughts share with this one. It is not part of the API.

pub use crate::coach::adviser::{Advice, advise, best_play};
pub use crate::coach::ideas::{Idea, IdeaKind, ideas};
pub use crate::coach::review::REVIEW_WORK;
pub use crate::coach::tree::{Method, Window};
pub use crate::coach::ultimate_ideas::game_winning_cells;
pub use crate::engine::chances;
pub use crate::limits::limits_until;
pub use crate::rng::Rng;
pub use crate::rules::Variant;
pub use crate::text::{printable, system_reason};
