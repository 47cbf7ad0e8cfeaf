//! The entries that several screens' menus share.

use crate::context::Context;
use crate::view::Action;
use crate::{Command, Topic, words};

/// A screen's own entries, among those that every menu has.
pub fn of(entries: Vec<Action>, context: &Context) -> Vec<Action> {
    let sound = Action::new("Sound", 'a', Command::ToggleSound).switch(context.settings.has_sound);
    let help = [
        Action::new(words::RULES, '?', Command::Show(Topic::Rules)),
        Action::new(words::KEYS, 'k', Command::Show(Topic::Keys)).rare(),
    ];
    context.setup.has_sound.then_some(sound).into_iter().chain(entries).chain(help).collect()
}

pub fn values(context: &Context) -> Action {
    Action::new("Show values", 'v', Command::ToggleValues).switch(context.shows_values)
}

/// The ways in which a game goes out or comes in.
pub fn exchange(is_with_friend: bool) -> [Action; 4] {
    [
        Action::new(if is_with_friend { "Send" } else { "Copy link" }, 'l', Command::Send),
        Action::new("Save a file", 's', Command::Save(None)),
        Action::open_file(),
        Action::paste_link(),
    ]
    .map(Action::rare)
}
