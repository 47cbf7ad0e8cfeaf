//! The entries that several screens' menus share.

use crate::context::Context;
use crate::view::Action;
use crate::{Command, Language, Topic, say};
use noughts::Rules;

/// A screen's own entries, among those that every menu has.
pub fn of(entries: Vec<Action>, context: &Context) -> Vec<Action> {
    let sound = Action::new(say!(context, "sound"), 'a', Command::ToggleSound)
        .switch(context.settings.has_sound);
    context
        .setup
        .has_sound
        .then_some(sound)
        .into_iter()
        .chain(entries)
        .chain(help(context))
        .collect()
}

pub fn help(context: &Context) -> [Action; 2] {
    [
        Action::new(say!(context, "rules"), '?', Command::Show(Topic::Rules)),
        Action::new(say!(context, "keys"), 'k', Command::Show(Topic::Keys)).rare(),
    ]
}

/// It names other languages in their own words, for those who cannot read this one.
pub fn language(context: &Context) -> Action {
    let others = Language::all().filter(|&other| other != context.language());
    let names = Vec::from_iter(others.take(4).map(Language::own_name)).join(", ");
    Action::new(say!(context, "language"), '/', Command::Show(Topic::Language)).about(names + "…")
}

pub fn values(context: &Context) -> Action {
    Action::new(say!(context, "show-values"), 'v', Command::ToggleValues)
        .switch(context.shows_values)
}

/// The ways in which a game goes out or comes in.
pub fn exchange(is_with_friend: bool, context: &Context) -> [Action; 4] {
    let send = if is_with_friend { say!(context, "send") } else { say!(context, "copy-link") };
    [
        Action::new(send, 'l', Command::Send),
        Action::new(say!(context, "save-a-file"), 's', Command::Save(None)),
        Action::open_file(context.language()),
        Action::paste_link(context.language()),
    ]
    .map(Action::rare)
}

/// Only for the games that it applies to.
pub fn gomoku_style(rules: Rules, context: &Context) -> Option<Action> {
    let action = Action::new(say!(context, "gomoku-style"), '#', Command::ToggleGomokuStyle);
    super::board::is_like_gomoku(rules).then(|| action.switch(context.settings.has_gomoku_style))
}
