//! The session and its host, driven as a front end drives them.

mod coach;
mod formats;
mod host;
mod random_commands;
mod session;
mod support;
