//! Asking a question, and making sense of the reply.

use noughts_app::{Command, Language, Link, Message, Starter, View, message, say};
use noughts_arena::lines::{Input, Lines};
use std::io::{self, StdinLock, Write};
use std::path::PathBuf;

const MAX_LINE: usize = 4096;

pub struct Prompt {
    lines: Lines<StdinLock<'static>>,
    pub is_interactive: bool,
    language: Language,
}

impl Prompt {
    pub fn new(is_interactive: bool, language: Language) -> Prompt {
        Prompt { lines: Lines::new(io::stdin().lock(), MAX_LINE), is_interactive, language }
    }

    /// The reply, or `None` at the end of input.
    pub fn ask(&mut self, question: &Message) -> io::Result<Option<String>> {
        let mut out = io::stdout();
        loop {
            write!(out, "{} ", self.language.say(question))?;
            out.flush()?;
            let line = self.lines.read()?;
            // A terminal has echoed the person's Enter; a pipe has not.
            if !self.is_interactive || line.is_none() {
                writeln!(out)?;
            }
            match line {
                None => return Ok(None),
                Some(Input::TooLong) => {
                    writeln!(out, "{}", say!(self.language, "line-too-long", most = MAX_LINE))?
                }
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

/// Whether a word is in a list of those that may be typed, in this language or in English.
pub fn is_among(word: &str, words: &Message, language: Language) -> bool {
    let (word, lists) =
        (word.to_lowercase(), [language, Language::ENGLISH].map(|one| one.say(words)));
    lists.iter().flat_map(|list| list.split(',')).any(|known| known.trim() == word)
}

pub fn request(line: &str, view: &View) -> Request {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is = |words: &Message| is_among(line, words, view.language);
    let of_key = |key| view.command_for_key(key).filter(|command| *command != Command::Review);
    let commands = [
        (message!("typed-link"), Some(Command::Send)),
        (message!("typed-undo"), Some(Command::Undo)),
        (message!("typed-redo"), Some(Command::Redo)),
        (message!("typed-hint"), Some(Command::Hint)),
        (message!("typed-review"), Some(Command::Review)),
        (message!("typed-values"), of_key('v')),
        (message!("typed-retry"), of_key('r')),
        (message!("typed-rematch"), of_key('m')),
        (message!("typed-why"), of_key('w')),
        (message!("typed-next"), of_key('j').or(of_key('m'))),
        (message!("typed-harder"), of_key('+')),
        (message!("typed-easier"), of_key('-')),
    ];
    match commands.into_iter().find_map(|(words, command)| command.filter(|_| is(&words))) {
        _ if line.is_empty() => Request::Nothing,
        _ if Link::is_meant(line) => Request::Apply(Command::OpenLink(line.into())),
        Some(command) => Request::Apply(command),
        None if is(&message!("typed-help")) => Request::Help,
        None if is(&message!("typed-quit")) => Request::Quit,
        None if is_among(first, &message!("typed-save"), view.language) => {
            Request::Save((!rest.is_empty()).then(|| rest.trim().trim_matches('"').into()))
        }
        None => Request::Apply(Command::Type(line.into())),
    }
}

pub fn starter(answer: &str, language: Language) -> Option<Starter> {
    let starters = [
        (message!("typed-me"), Starter::You),
        (message!("typed-computer"), Starter::Computer),
        (message!("typed-two-players"), Starter::TwoPlayers),
        (message!("typed-friend"), Starter::Friend),
    ];
    let mut named = starters.into_iter().filter(|(words, _)| is_among(answer, words, language));
    if answer.is_empty() { Some(Starter::You) } else { named.next().map(|(_, starter)| starter) }
}
