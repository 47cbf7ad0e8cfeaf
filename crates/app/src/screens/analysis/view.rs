//! What the analysis board shows and offers.

use super::Analysis;
use crate::context::Context;
use crate::screens::{board, menu};
use crate::view::{Action, Dialog, Move, ScreenName};
use crate::{Analysing, Command, Language, Message, Seat, Topic, View, message, say, words};
use noughts::{Game, Mark, Rules, Status};

pub fn of(analysis: &Analysis, context: &Context) -> View {
    let (game, language) = (analysis.tree.followed(), context.language());
    let (mover, engine) = (game.position().to_move(), &analysis.engine);
    let mut view = board::view(game, true, None, None, context);
    let key =
        analysis.coaching.speak(game, &mut view.board, analysis.shows_values(context), context);
    // Where the tree forks, the board shows the ways on.
    let ways_on = analysis.tree.whole().moves_after(game.moves());
    view.board.light(if ways_on.len() > 1 { &ways_on } else { &[] });
    mover.into_iter().for_each(|mover| engine.draw(&mut view.board, mover, language));

    let tip = game.main_line().is_empty().then(|| say!(language, "analysis-tip"));
    let comment = Some(analysis.tree.comment()).filter(|comment| !comment.is_empty());
    let moves = analysis.tree.moves();
    View {
        screen: ScreenName::Analysis,
        title: title(analysis, language),
        status: language.say(&status(analysis)),
        detail: language.say(&place(analysis)),
        status_mark: mover.or(game.position().winner()),
        is_over: mover.is_none(),
        evaluation: language.say_all(mover.map(|_| engine.state())),
        best_lines: engine.listed(mover.unwrap_or(Mark::X), language),
        coach: comment.or(key).or(tip).unwrap_or_default(),
        actions: leading_actions(analysis, language),
        menu: entries(analysis, &moves, context),
        moves,
        moves_shown: game.moves().len(),
        ..view
    }
}

fn title(analysis: &Analysis, language: Language) -> String {
    let whole = analysis.tree.whole();
    match Mark::BOTH.map(|mark| Seat::persons_name(whole, mark)) {
        [Some(first), Some(second)] if analysis.label.name.is_empty() => {
            say!(language, "one-against-other", first, second)
        }
        _ => say!(
            language,
            "analysis-of",
            game = words::title_in_play(&analysis.label, whole.rules())
        ),
    }
}

fn status(analysis: &Analysis) -> Message {
    match analysis.tree.followed().status() {
        Status::Playing(mark) => message!("state-to-move", name = mark),
        Status::Won(mark) => message!("name-won", name = mark),
        Status::Drawn => message!("draw"),
    }
}

fn place(analysis: &Analysis) -> Message {
    let (whole, game) = (analysis.tree.whole(), analysis.tree.followed());
    let (shown, total) = (game.moves().len(), game.main_line().len());
    match words::concession(whole).filter(|_| game.moves() == whole.main_line()) {
        Some(ending) => ending,
        None if total == 0 => words::game_title(game.rules()),
        None if analysis.tree.is_on_main_line() => message!("move-of", shown, total),
        None => message!("move-of-side-line", shown, total),
    }
}

fn request(label: String, key: char, request: Analysing) -> Action {
    Action::new(label, key, Command::Analysis(request))
}

fn opener(label: String, key: char, topic: Topic) -> Action {
    Action::new(label, key, Command::Show(topic))
}

fn leading_actions(analysis: &Analysis, language: Language) -> Vec<Action> {
    let (engine, is_over) = (&analysis.engine, analysis.tree.followed().position().is_over());
    let verb =
        if engine.is_stopped { say!(language, "think") } else { say!(language, "stop-thinking") };
    let switch = request(verb, 'x', Analysing::ToggleEngine).enabled(!is_over && !engine.is_done());
    let pair = [switch, request(say!(language, "set-up"), 't', Analysing::SetUp)];
    let mut actions = Action::between_home_and_menu(pair, language);
    if analysis.is_cover {
        actions[0] = Action::new(say!(language, "close"), 'n', Command::Back);
    }
    actions
}

fn entries(analysis: &Analysis, moves: &[Move], context: &Context) -> Vec<Action> {
    let (tree, language) = (&analysis.tree, context.language());
    let (game, next_line) = (tree.followed(), analysis.engine.next_to_show());
    let (has_moved, is_open) = (!game.moves().is_empty(), !game.position().is_over());
    let [link, save, open, _] = menu::exchange(false, context);
    let mut entries = vec![
        opener(say!(language, "paste"), 'i', Topic::Paste),
        opener(say!(language, "comment"), 'c', Topic::Comment),
        request(say!(language, "make-main-line"), 'm', Analysing::Promote)
            .enabled(!tree.is_on_main_line()),
        opener(say!(language, "delete-line"), 'd', Topic::DeleteLine).enabled(has_moved),
        opener(say!(language, "play-from-here"), 'p', Topic::Opponent).enabled(is_open),
        menu::values(context),
    ];
    entries.extend(menu::gomoku_style(game.rules(), context));
    entries.extend([
        opener(say!(language, "new-board"), 'b', Topic::NewBoard),
        request(say!(language, "next-best-line"), 'w', Analysing::ShowLine(next_line))
            .enabled(is_open)
            .rare(),
    ]);
    let listed = moves.get(game.moves().len().wrapping_sub(1));
    let rival = listed.and_then(|listed| {
        listed.others.iter().find(|&&other| other > listed.cell).or(listed.others.first()).copied()
    });
    entries.extend(rival.map(|cell| {
        request(say!(language, "other-move"), 'r', Analysing::Branch(game.moves().len() - 1, cell))
            .rare()
    }));
    entries.extend([
        Action::undo(language).enabled(has_moved).rare(),
        Action::redo(language).enabled(!game.undone().is_empty()).rare(),
        link,
        request(say!(language, "send-as-puzzle"), 'z', Analysing::SendPuzzle)
            .enabled(is_open)
            .rare(),
        save,
        request(say!(language, "save-as-sgf"), 'f', Analysing::SaveSgf)
            .enabled(game.rules().variant().extra_mark_never_hurts())
            .rare(),
        open,
    ]);
    entries.extend(menu::help(context));
    entries
}

pub fn dialog(analysis: &Analysis, topic: &Topic, language: Language) -> Option<Dialog> {
    let game = analysis.tree.followed();
    let asking = |title, label, text: &str, verb| {
        Dialog::asking(title, label, text, Some(verb)).with_long_field()
    };
    Some(match topic {
        Topic::Paste => asking(
            say!(language, "paste"),
            say!(language, "paste.about"),
            "",
            say!(language, "open"),
        ),
        Topic::Comment => asking(
            say!(language, "comment"),
            say!(language, "comment.about"),
            &analysis.tree.comment(),
            say!(language, "done"),
        ),
        Topic::DeleteLine => {
            let text = vec![say!(language, "delete-line.about", cell = *game.moves().last()?)];
            let delete = request(say!(language, "delete.yes"), 'y', Analysing::Delete);
            Dialog::new(say!(language, "delete-line"), text, delete.or_keep(language))
        }
        Topic::NewBoard => {
            let featured = Vec::from_iter(words::featured_games().map(|(rules, _)| rules));
            let other = Some(game.rules()).filter(|rules| !featured.contains(rules));
            let choice = |(rules, key): (Rules, char)| {
                let title = language.say(&words::game_title(rules));
                request(title, key, Analysing::StartFrom(Game::new(rules).into()))
                    .suggested(rules == game.rules())
            };
            let actions = featured.into_iter().chain(other).zip('1'..).map(choice);
            Dialog::new(say!(language, "new-board"), Vec::new(), actions.collect())
        }
        Topic::Opponent => {
            let text =
                vec![say!(language, "play-from-here.about", mark = game.position().to_move()?)];
            let level = |(player, key)| {
                request(
                    language.say(&words::player_name(player)),
                    key,
                    Analysing::PlayAgainst(player),
                )
            };
            Dialog::new(
                say!(language, "play-from-here"),
                text,
                words::LEVELS.into_iter().zip('1'..).map(level).collect(),
            )
        }
        Topic::Link(link) => board::link_dialog(
            say!(language, "analysis-board"),
            say!(language, "link-to-analysis"),
            link,
            language,
        ),
        Topic::PuzzleLink(link) => {
            let purpose = say!(language, "send-as-puzzle.about", mark = game.position().to_move()?);
            board::link_dialog(say!(language, "send-as-puzzle"), purpose, link, language)
        }
        _ => return None,
    })
}
