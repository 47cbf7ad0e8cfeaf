//! Whatever is shown over the screen until it is closed. A screen words those that are its own.

use crate::context::Context;
use crate::screens::{Screen, lesson};
use crate::view::{Action, Dialog};
use crate::{Command, Topic, View, words};

/// `None` if what it is about has gone.
pub fn of(
    topic: &Topic,
    below: &View,
    screens: &[Box<dyn Screen>],
    context: &Context,
) -> Option<Dialog> {
    Some(match topic {
        Topic::Menu => {
            let [mut usual, rare] = menu_pages(below);
            let more = Action::new(words::MORE, '.', Command::Show(Topic::More));
            usual.extend(if rare.len() > 1 { vec![more] } else { rare });
            Dialog::new(words::MENU, Vec::new(), usual)
        }
        Topic::More => {
            let [_, rare] = menu_pages(below);
            Dialog::new(words::MORE, Vec::new(), rare)
        }
        Topic::Rules => {
            let game = screens.iter().find_map(|screen| screen.game());
            let rules = game.map_or(context.settings.rules, |game| game.rules());
            Dialog::new(&words::game_title(rules), below.rules.clone(), Vec::new())
        }
        Topic::Keys => {
            Dialog { table: keys(below), ..Dialog::new(words::KEYS, Vec::new(), Vec::new()) }
        }
        Topic::Scores => {
            let (text, table) = words::scores(&context.progress);
            Dialog { table, ..Dialog::new(words::SCORES, text, Vec::new()) }
        }
        Topic::Learn => lesson::list(context),
        Topic::PasteLink => Dialog::asking(words::OPEN_LINK, words::PASTE_HERE, "", Some("Open")),
        topic => screens.iter().rev().find_map(|screen| screen.dialog(topic, context))?,
    })
}

/// What can be done now, and has no button on the screen itself.
fn menu_pages(below: &View) -> [Vec<Action>; 2] {
    let leads = |action: &Action| below.actions.iter().any(|first| first.command == action.command);
    let entries = below.menu.iter().filter(|action| action.is_enabled && !leads(action));
    entries.cloned().partition(|action| !action.is_rare).into()
}

/// A table of the keys of a screen.
fn keys(view: &View) -> Vec<Vec<String>> {
    let mut rows = vec![["Key", "Does"]];
    if view.shows_board() {
        rows.extend([
            ["Arrows, Enter", "Pick a cell and play it"],
            ["[ and ]", "Step through the moves"],
        ]);
        rows.extend(view.board.takes_digits.then_some(["1 to 9", "Play on a small board"]));
    }
    rows.push(["Esc", "Close, or go home"]);
    let mut table: Vec<Vec<String>> =
        rows.into_iter().map(|row| row.map(String::from).into()).collect();
    for action in view.all_actions() {
        let key = action.key.to_ascii_uppercase().to_string();
        if table.iter().all(|row| row[0] != key) {
            table.push(vec![key, action.label.clone()]);
        }
    }
    table
}
