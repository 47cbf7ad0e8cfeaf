//! What a player reads. Code picks a whole [`Message`] and its arguments, and a [`Language`] words it from
//! its file in `locales/`. Nothing reads or edits the result.

mod analysis;
mod catalog;
mod claims;
mod games;
mod language;
mod message;
mod play;
mod puzzles;
mod review;
mod storage;
mod tree;
mod values;

pub use analysis::*;
pub use catalog::*;
pub use claims::Voice;
pub use games::*;
pub use language::Language;
pub use message::{Argument, Message};
pub use noughts::internal::printable;
pub use play::*;
pub use puzzles::*;
pub use review::*;
pub use storage::*;
pub use tree::*;
pub use values::*;
