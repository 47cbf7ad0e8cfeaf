use crate::{Command, Language, Topic, say};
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
    pub(crate) fn or_keep(self, language: Language) -> Vec<Action> {
        vec![self, Action::new(say!(language, "keep-it"), 'n', Command::Back)]
    }

    pub fn new(label: String, key: char, command: Command) -> Action {
        Action {
            label,
            about: String::new(),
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

    pub(crate) fn home(language: Language) -> Action {
        Action::new(say!(language, "home"), 'n', Command::Home)
    }

    pub(crate) fn learn(language: Language) -> Action {
        Action::new(say!(language, "learn"), 'l', Command::Show(Topic::Learn))
    }

    pub(crate) fn undo(language: Language) -> Action {
        Action::new(say!(language, "undo"), 'u', Command::Undo)
    }

    pub(crate) fn redo(language: Language) -> Action {
        Action::new(say!(language, "redo"), 'y', Command::Redo)
    }

    pub(crate) fn next(language: Language) -> Action {
        Action::new(say!(language, "next"), 'm', Command::Next)
    }

    pub(crate) fn retry(language: Language) -> Action {
        Action::new(say!(language, "try-again"), 'r', Command::Retry)
    }

    pub(crate) fn rematch(language: Language) -> Action {
        Action::new(say!(language, "play-again"), 'm', Command::Rematch)
    }

    pub(crate) fn open_file(language: Language) -> Action {
        Action::new(say!(language, "open-a-file"), 'o', Command::PickFile)
    }

    pub(crate) fn paste_link(language: Language) -> Action {
        Action::new(say!(language, "open-a-link"), 'i', Command::Show(Topic::PasteLink))
    }

    pub(crate) fn show_why(has_begun: bool, language: Language) -> Action {
        let label = if has_begun { say!(language, "and-then") } else { say!(language, "show-why") };
        Action::new(label, 'w', Command::ShowWhy)
    }

    /// The four buttons that lead beside a board.
    pub(crate) fn between_home_and_menu(
        [first, second]: [Action; 2],
        language: Language,
    ) -> Vec<Action> {
        let menu = Action::new(say!(language, "menu"), '.', Command::Show(Topic::Menu));
        vec![Action::home(language), first, second, menu]
    }

    /// For where a switch is not drawn.
    pub fn label_with_state(&self, language: Language) -> String {
        let state = |is_on| if is_on { "on" } else { "off" };
        let with_state =
            |is_on| say!(language, "switch", label = &self.label, state = state(is_on));
        self.is_on.map_or_else(|| self.label.clone(), with_state)
    }
}
