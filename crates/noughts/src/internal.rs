//! What the other crates of Noughts share with this one. It is not part of the API.

pub use crate::engine::chances;
pub use crate::limits::limits_until;
pub use crate::rng::Rng;
pub use crate::rules::Variant;
pub use crate::text::{printable, system_reason};
