//! The real program, driven through pipes and pseudo-terminals.

mod analysis;
mod arena;
mod coach;
mod console;
mod manual;
mod small_commands;
mod support;
#[cfg(unix)]
mod terminal;
