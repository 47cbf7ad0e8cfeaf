//! Asking a question, and making sense of the reply.

use noughts_app::{Command, Link, Starter, View};
use noughts_arena::lines::{Input, Lines};
use std::io::{self, StdinLock, Write};
use std::path::PathBuf;

const MAX_LINE: usize = 4096;

pub struct Prompt {
    lines: Lines<StdinLock<'static>>,
    pub is_interactive: bool,
}

impl Prompt {
    pub fn new(is_interactive: bool) -> Prompt {
        Prompt { lines: Lines::new(io::stdin().lock(), MAX_LINE), is_interactive }
    }

    /// The reply, or `None` at the end of input.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        let mut out = io::stdout();
        loop {
            write!(out, "{question}")?;
            out.flush()?;
            let line = self.lines.read()?;
            // A terminal has echoed the person's Enter; a pipe has not.
            if !self.is_interactive || line.is_none() {
                writeln!(out)?;
            }
            match line {
                None => return Ok(None),
                Some(Input::TooLong) => writeln!(out, "That line is over {MAX_LINE} bytes long.")?,
                Some(Input::Text(text)) => {
                    return Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()));
                }
            }
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Apply(Command),
    Save(Option<PathBuf>),
    Help,
    Quit,
    Nothing,
}

pub fn request(line: &str, view: &View) -> Request {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => Request::Nothing,
        _ if Link::is_meant(line) => Request::Apply(Command::OpenLink(line.into())),
        ("link" | "send", "") => Request::Apply(Command::Send),
        ("undo", "") => Request::Apply(Command::Undo),
        ("redo", "") => Request::Apply(Command::Redo),
        ("help" | "?", "") => Request::Help,
        ("quit" | "exit" | "q", "") => Request::Quit,
        ("save", "") => Request::Save(None),
        ("save", path) => Request::Save(Some(path.trim_matches('"').into())),
        ("hint", "") => Request::Apply(Command::Hint),
        ("review", "") => Request::Apply(Command::Review),
        _ => {
            let keys = [
                ("values", 'v'),
                ("retry", 'r'),
                ("rematch", 'm'),
                ("why", 'w'),
                ("next", 'j'),
                ("next", 'm'),
                ("harder", '+'),
                ("easier", '-'),
            ];
            let keys = keys.into_iter().filter(|(word, _)| word.eq_ignore_ascii_case(line));
            let mut commands = keys.filter_map(|(_, key)| view.command_for_key(key));
            let command = commands.find(|command| *command != Command::Review);
            Request::Apply(command.unwrap_or(Command::Type(line.into())))
        }
    }
}

pub fn starter(answer: &str) -> Option<Starter> {
    match answer.to_lowercase().as_str() {
        "" | "y" | "yes" | "you" | "me" | "i" | "human" => Some(Starter::You),
        "c" | "computer" | "the computer" | "n" | "no" => Some(Starter::Computer),
        "2" | "two" | "two players" => Some(Starter::TwoPlayers),
        "f" | "friend" => Some(Starter::Friend),
        _ => None,
    }
}
