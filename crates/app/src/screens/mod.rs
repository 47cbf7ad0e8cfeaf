//! The screens. Each owns its state, the commands that it obeys, its view and its task.

pub mod analysis;
pub mod board;
mod cards;
mod coaching;
pub mod editor;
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
