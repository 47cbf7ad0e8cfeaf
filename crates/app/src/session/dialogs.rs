//! Whatever is shown over the screen until it is closed. A screen words those that are its own.

use crate::context::Context;
use crate::screens::{Screen, lesson, visit};
use crate::view::{Action, Dialog};
use crate::{Command, Language, Topic, View, message, say, words};

/// `None` if what it is about has gone.
pub fn of(
    topic: &Topic,
    below: &View,
    screens: &[Box<dyn Screen>],
    context: &Context,
) -> Option<Dialog> {
    let language = context.language();
    Some(match topic {
        Topic::Menu => {
            let [mut usual, rare] = menu_pages(below);
            let more = Action::new(say!(language, "more"), '.', Command::Show(Topic::More));
            usual.extend(if rare.len() > 1 { vec![more] } else { rare });
            Dialog::new(say!(language, "menu"), Vec::new(), usual)
        }
        Topic::More => {
            let [_, rare] = menu_pages(below);
            Dialog::new(say!(language, "more"), Vec::new(), rare)
        }
        Topic::Rules => {
            let game = screens.iter().find_map(|screen| screen.game());
            let rules = game.map_or(context.settings.rules, |game| game.rules());
            Dialog::new(language.say(&words::game_title(rules)), below.rules.clone(), Vec::new())
        }
        Topic::Keys => Dialog {
            table: keys(below, language),
            ..Dialog::new(say!(language, "keys"), Vec::new(), Vec::new())
        },
        Topic::Scores => {
            let (text, table) = words::scores(&context.progress, language);
            let text = text.iter().map(|sentence| language.say(sentence)).collect();
            Dialog { table, ..Dialog::new(say!(language, "scores"), text, Vec::new()) }
        }
        Topic::Language => languages(context),
        Topic::Install => super::installing::instructions(context),
        Topic::Join => {
            screens[0].dialog(topic, context).unwrap_or_else(|| visit::question("", context))
        }
        Topic::Learn => lesson::list(context),
        Topic::PasteLink => {
            let (title, label) = (say!(language, "open-a-link"), say!(language, "paste-here"));
            Dialog::asking(title, label, "", Some(say!(language, "open")))
        }
        topic => screens.iter().rev().find_map(|screen| screen.dialog(topic, context))?,
    })
}

/// What can be done now, and has no button on the screen itself.
fn menu_pages(below: &View) -> [Vec<Action>; 2] {
    let leads = |action: &Action| below.actions.iter().any(|first| first.command == action.command);
    let entries = below.menu.iter().filter(|action| action.is_enabled && !leads(action));
    entries.cloned().partition(|action| !action.is_rare).into()
}

/// Each has its English name too, in case its own cannot be drawn.
fn languages(context: &Context) -> Dialog {
    let of_language = |(language, key): (Language, char)| {
        Action::new(language.own_name().into(), key, Command::ChooseLanguage(Some(language)))
            .about(if language == Language::ENGLISH { "" } else { language.english_name() }.into())
            .suggested(language == context.language())
    };
    let automatic =
        Action::new(say!(context, "language-of-system"), '0', Command::ChooseLanguage(None))
            .about(say!(context, "language-of-system.about"));
    let actions = Language::all().zip(('1'..='9').chain('a'..)).map(of_language).chain([automatic]);
    Dialog::new(say!(context, "language"), Vec::new(), actions.collect())
}

/// A table of the keys of a screen.
fn keys(view: &View, language: Language) -> Vec<Vec<String>> {
    let has_board = view.shows_board();
    let rows = [
        (true, [message!("keys-table"), message!("keys-table.does")]),
        (has_board, [message!("keys-arrows"), message!("keys-arrows.does")]),
        (has_board, [message!("keys-brackets"), message!("keys-brackets.does")]),
        (
            has_board && view.board.takes_digits,
            [message!("keys-digits"), message!("keys-digits.does")],
        ),
        (true, [message!("keys-escape"), message!("keys-escape.does")]),
    ];
    let rows = rows.into_iter().filter(|row| row.0);
    let mut table =
        Vec::from_iter(rows.map(|(_, row)| Vec::from(row.map(|part| language.say(&part)))));
    for action in view.all_actions() {
        let key = action.key.to_ascii_uppercase().to_string();
        if table.iter().all(|row| row[0] != key) {
            table.push(vec![key, action.label.clone()]);
        }
    }
    table
}
