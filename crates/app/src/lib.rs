//! The game behind every front end. This crate is internal and has no stable API.
//!
//! A [`Session`] is a state machine: [`Command`]s go in and a [`View`] comes out. When it needs
//! thinking it offers a numbered [`Job`], which the front end gives to a [`Thinker`] wherever it
//! likes; an [`Answer`] to an outdated job is dropped. Whatever should last goes on the [`Shelf`].
//! All that a player reads is a [`message!`], which [`words`] puts into their language.

#![deny(clippy::disallowed_methods)]

mod address;
pub mod advice;
mod aim;
mod badge;
mod command;
mod context;
pub mod course;
mod grades;
mod invitation;
mod job;
mod link;
mod naming;
#[cfg(feature = "native")]
pub mod native;
mod patience;
mod place;
mod screens;
mod seat;
mod session;
pub mod shelf;
mod taps;
mod thinker;
pub mod view;
pub mod words;

pub use aim::Aim;
pub use command::{Analysing, Command, Editing, Effect, Refusal, Stepping, TextFile, Topic};
pub use context::Setup;
pub use grades::Grade;
pub use job::{Answer, Job, NoMove};
pub use link::{Link, LinkError};
pub use naming::Naming;
pub use patience::Patience;
pub use place::Place;
pub use seat::{Kind, Seat};
pub use session::{Installation, Keeping, Session};
pub use shelf::{Settings, Shelf, Starter};
pub use taps::Taps;
pub use thinker::Thinker;
pub use view::View;
pub use words::{Language, Message};
