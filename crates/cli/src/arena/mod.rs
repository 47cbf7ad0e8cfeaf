//! Games between any two players, ours or anyone's.

pub mod audit;
mod bot;
mod contestant;
pub mod elo;
mod process;
pub mod protocol;

pub use bot::{Bot, Clock, Guests};
pub use contestant::{ArenaFlags, Contestant, NO_PEOPLE};
pub use process::end_all;
