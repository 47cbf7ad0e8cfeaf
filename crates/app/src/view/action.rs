use crate::{Command, Topic, words};
use serde::Serialize;

/// A button, and the key that presses it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Action {
    pub label: String,
    /// A few more words, or nothing.
    pub about: String,
    pub key: char,
    pub command: Command,
    pub is_enabled: bool,
    /// The step that most people want next.
    pub is_suggested: bool,
    /// For a switch, whether it is on.
    pub is_on: Option<bool>,
    /// It is on the menu's second page.
    #[serde(skip)]
    pub is_rare: bool,
}

impl Action {
    /// The answers to "are you sure?". The safe one comes last, where the finger that asked may still be.
    pub(crate) fn or_keep(self) -> Vec<Action> {
        vec![self, Action::new("Keep it", 'n', Command::Back)]
    }

    pub fn new(label: &str, key: char, command: Command) -> Action {
        let (label, about) = (label.into(), String::new());
        Action {
            label,
            about,
            key,
            command,
            is_enabled: true,
            is_suggested: false,
            is_on: None,
            is_rare: false,
        }
    }

    /// A few words fit beside the label; more go under it.
    pub fn about_beside_or_below(&self) -> (&str, &str) {
        if self.about.len() <= 26 { (&self.about, "") } else { ("", &self.about) }
    }

    pub(crate) fn about(self, about: String) -> Action {
        Action { about, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Action {
        Action { is_enabled, ..self }
    }

    pub(crate) fn suggested(self, is_suggested: bool) -> Action {
        Action { is_suggested, ..self }
    }

    pub(crate) fn rare(self) -> Action {
        Action { is_rare: true, ..self }
    }

    pub(crate) fn switch(self, is_on: bool) -> Action {
        Action { is_on: Some(is_on), ..self }
    }

    pub(crate) fn home() -> Action {
        Action::new("Home", 'n', Command::Home)
    }

    pub(crate) fn learn() -> Action {
        Action::new(words::LEARN, 'l', Command::Show(Topic::Learn))
    }

    pub(crate) fn undo() -> Action {
        Action::new("Undo", 'u', Command::Undo)
    }

    pub(crate) fn redo() -> Action {
        Action::new("Redo", 'y', Command::Redo)
    }

    pub(crate) fn next() -> Action {
        Action::new("Next", 'm', Command::Next)
    }

    pub(crate) fn retry() -> Action {
        Action::new("Try again", 'r', Command::Retry)
    }

    pub(crate) fn show_why(has_begun: bool) -> Action {
        Action::new(if has_begun { "And then" } else { "Show why" }, 'w', Command::ShowWhy)
    }

    pub(crate) fn rematch() -> Action {
        Action::new("Play again", 'm', Command::Rematch)
    }

    pub(crate) fn open_file() -> Action {
        Action::new("Open a file", 'o', Command::PickFile)
    }

    pub(crate) fn paste_link() -> Action {
        Action::new(words::OPEN_LINK, 'i', Command::Show(Topic::PasteLink))
    }

    /// The four buttons that lead beside a board.
    pub(crate) fn between_home_and_menu([first, second]: [Action; 2]) -> Vec<Action> {
        vec![
            Action::home(),
            first,
            second,
            Action::new(words::MENU, '.', Command::Show(Topic::Menu)),
        ]
    }
}
