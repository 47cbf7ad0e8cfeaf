//! The screens. Each owns its state, the commands that it obeys, its view and its task.

mod board;
mod cards;
mod coaching;
pub mod games;
pub mod home;
pub mod lesson;
mod menu;
pub mod play;
pub mod puzzle;
mod quiz;
mod review;
mod screen;
pub mod stepper;
pub mod visit;

pub(crate) use screen::{Elsewhere, Next, Screen};
