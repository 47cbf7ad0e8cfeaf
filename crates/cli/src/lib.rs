//! The `noughts` program. It is a library only so that the Python package can start it, and the man
//! pages can read its flags: it has no stable API.

#![deny(clippy::disallowed_methods)]

mod batch;
mod commands;
mod contest;
mod directions;
mod flags;
mod line;
mod output;
mod players;
mod proving;
mod screen;
mod signals;
mod table;

pub use commands::Cli;

use clap::Parser;
use noughts_app::native::StartError;
use noughts_arena::Supervisor;
use std::{ffi::OsString, io, path::Path, process::ExitCode};

/// A request that makes no sense, whatever the data.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

/// Gomocup's managers pass no arguments, and know an engine by the name of its file.
fn prepared(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.map(flags::shield_board).collect();
    if let [program] = &arguments[..]
        && Path::new(program)
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"))
    {
        arguments.extend(["bot", "--protocol", "gomocup"].map(OsString::from));
    }
    arguments
}

/// The first argument is the program's name.
pub fn main(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let supervisor = Supervisor::default();
    let outcome = Cli::parse_from(prepared(arguments)).run(&supervisor);
    supervisor.end_all(|| ());
    outcome.unwrap_or_else(|error| {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::note(format_args!("error: {error:#}"));
        let is_usage = error.is::<Usage>()
            || error.is::<noughts_arena::StartError>()
            || matches!(error.downcast_ref(), Some(StartError::Usage(_)));
        ExitCode::from(if is_usage { 2 } else { 1 })
    })
}
