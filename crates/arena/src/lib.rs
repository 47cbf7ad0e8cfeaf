//! Games between any two players, ours or anyone's. This crate is internal and has no stable API.
//!
//! An [`Entrant`] gives a fresh [`Contestant`] for each game. An outside [`Program`] speaks a
//! [`Protocol`](protocol::Protocol). The crate reads no flags, prints nothing and has no globals:
//! results go to the caller as they arrive, and a [`Supervisor`] owns the processes.

#![deny(clippy::disallowed_methods)]

pub mod audit;
mod bot;
mod clock;
mod computer;
mod contestant;
mod entry;
mod forfeit;
pub mod lines;
mod openings;
mod pool;
mod process;
pub mod protocol;
pub mod python;
mod referee;
mod schedule;
pub mod statistics;

pub use bot::{Dialect, Program};
pub use clock::Clock;
pub use computer::{OurPlayer, move_limits, thinking_time};
pub use contestant::{Answer, Contestant, Entrant, Function, Named, StartError};
pub use entry::Entry;
pub use forfeit::{Fault, Forfeit};
pub use openings::{Openings, OpeningsError};
pub use pool::{Pool, most_jobs};
pub use process::Supervisor;
pub use python::PythonFile;
pub use referee::Ending;
pub use schedule::{Fixture, MAX_GAMES, PlayError, Schedule};
