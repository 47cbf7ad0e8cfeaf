//! Tic-tac-toe and its bigger relatives: rules, records, computer players, an exact solver and
//! a [`coach`].
//!
//! ```
//! use noughts::{Computer, Game, Limits, Player, Rules, Status};
//!
//! let mut game = Game::new(Rules::CLASSIC);
//! let mut expert = Computer::new(Player::Expert, 7);
//! while !game.position().is_over() {
//!     let choice = expert.choose(game.position(), Limits::new())?;
//!     game.play(choice.cell())?;
//! }
//! assert_eq!(game.position().status(), Status::Drawn);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No input makes the library panic. It does no I/O, reads no clock and starts no thread.

#![deny(missing_docs, clippy::disallowed_methods)]

mod bits;
mod boards;
pub mod coach;
mod engine;
#[doc(hidden)]
pub mod internal;
mod limits;
mod networks;
mod notation;
mod parts;
mod players;
mod rng;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod solve;
mod text;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
#[cfg(feature = "typescript")]
mod typescript;

pub use engine::{Estimate, estimate};
pub use limits::{Limits, Progress, SearchError};
pub use notation::{ParseError, RecordError};
pub use players::{Choice, Computer, Player};
pub use rules::{
    Cell, Game, Line, Mark, MoveError, Outcome, Position, PositionError, Rules, RulesError,
    SmallBoard, Status, Symmetry, Value,
};
pub use solve::{
    Analysis, Counts, MoveValue, Solution, analyse, count_games, count_sequences, solve,
    solve_with_distance,
};

/// Runs the manual's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
