//! What a game shows, and what a line prompt asks.

use super::Play;
use crate::context::Context;
use crate::screens::{analysis, board, menu, stepper};
use crate::view::{Action, Dialog, Question, ScreenName};
use crate::{Command, Language, Message, Seat, Topic, View, message, say, words};
use noughts::{Cell, Mark, Status};

pub fn of(play: &Play, context: &Context) -> View {
    let (game, about) = (&play.game, &play.about_position);
    let mut view = board::view(game, play.is_persons_turn(), play.me(), about.score, context);
    let language = context.language();
    let coach = about.coaching.speak(game, &mut view.board, play.shows_values(context), context);
    let title = words::title_in_play(&play.label, game.rules());
    let (status, detail) = status_and_detail(play, context);
    let tip = || match play.next_level(context) {
        Some((wins, level)) => {
            Some(message!("ready-for", wins, player = words::player_name(level)))
        }
        None if game.main_line().len() < 2 && play.is_persons_turn() => {
            words::first_tip(game.rules())
        }
        None => None,
    };
    let evaluation = about.evaluation.filter(|_| context.settings.shows_evaluation);
    let evaluation = evaluation
        .zip(play.to_move())
        .map(|(found, mover)| words::evaluation(found, mover, play.me()));
    View {
        screen: ScreenName::Play,
        title: language.say(&if play.label.is_practice {
            message!("does-not-count", title)
        } else {
            title
        }),
        status: language.say(&status),
        detail: Vec::from_iter(detail.iter().map(|line| language.say(line))).join("\n"),
        status_mark: match game.status() {
            Status::Playing(mark) if play.has_news_for_friend() => Some(mark.other()),
            Status::Playing(mark) | Status::Won(mark) => Some(mark),
            Status::Drawn => None,
        },
        is_over: play.to_move().is_none(),
        cue: about.cue,
        evaluation: language.say_all(evaluation),
        coach: coach.unwrap_or_else(|| language.say_all(tip())),
        presence: play.presence(context),
        score: play.tallies(context),
        moves: board::moves(game),
        moves_shown: play.shown(),
        actions: leading_actions(play, context),
        menu: game_menu(play, context),
        ..view
    }
}

pub fn question(play: &Play) -> Option<Question> {
    let offer = |text, yes, no| Some(Question::Offer { text, yes, no });
    match play.to_move() {
        _ if play.has_news_for_friend() => {
            offer(message!("ask-send"), Command::Send, Some(Command::Undo))
        }
        None => offer(message!("ask-rematch"), Command::Rematch, None),
        Some(mark) if play.is_persons_turn() => Some(Question::Move(
            play.me().map_or(message!("ask-mark-for-move", mark), |_| message!("ask-for-move")),
        )),
        Some(_) => play.label.friend.as_ref().map(|_| Question::Move(message!("ask-for-link"))),
    }
}

pub fn dialog(play: &Play, topic: &Topic, language: Language) -> Option<Dialog> {
    Some(match topic {
        Topic::ClearScore => {
            let clear =
                Action::new(say!(language, "clear-the-score.yes"), 'y', Command::ClearScore);
            let text = vec![say!(language, "clear-the-score.about")];
            Dialog::new(say!(language, "clear-the-score"), text, clear.or_keep(language))
        }
        Topic::Link(link) => {
            let (title, purpose) = match play.label.friend {
                Some(_) => {
                    (say!(language, "link-for-friend"), say!(language, "link-for-friend.about"))
                }
                None => (say!(language, "link-to-game"), say!(language, "link-to-game.about")),
            };
            board::link_dialog(title, purpose, link, language)
        }
        &Topic::Name(mark) => {
            let name = Seat::persons_name(&play.game, mark).unwrap_or_default();
            let submit =
                if mark == Mark::X { say!(language, "next") } else { say!(language, "done") };
            Dialog::asking(
                say!(language, "who-plays", mark),
                say!(language, "a-name"),
                &name,
                Some(submit),
            )
        }
        Topic::Lines => {
            let actions = play.other_lines().into_iter().zip('1'..='9');
            let actions =
                actions.map(|((shared, line), key)| other_line(shared, line, key, language));
            let text = vec![say!(language, "about-other-lines")];
            Dialog::new(say!(language, "other-lines"), text, actions.collect())
        }
        _ => return None,
    })
}

/// A line is known by its start, from where it leaves the main one.
fn other_line(shared: usize, line: Vec<Cell>, key: char, language: Language) -> Action {
    const SHOWN: usize = 4;
    let mut cells = Vec::from_iter(line[shared..].iter().take(SHOWN).map(Cell::to_string));
    cells.extend((line.len() > shared + SHOWN).then(|| "…".into()));
    let label = say!(language, "other-line", number = shared + 1, cells = cells.join(" "));
    let about = say!(language, "count-of-moves", moves = line.len());
    Action::new(label, key, Command::TakeLine(line)).about(about)
}

/// The detail is a line or two.
fn status_and_detail(play: &Play, context: &Context) -> (Message, Vec<Message>) {
    let winner = match play.game.status() {
        Status::Playing(mark) => {
            let (status, detail) = turn_and_detail(play, mark, context);
            return (status, Vec::from_iter(detail));
        }
        Status::Won(mark) => Some(mark),
        Status::Drawn => None,
    };
    let (headline, second_line) = match play.friends_mark() {
        Some(friend) => (
            words::result_with_friend(winner, friend),
            match play.is_cut_off(context) {
                true => Some(message!("links-still-work")),
                false => play.has_news_for_friend().then_some(message!("send-the-last-move")),
            },
        ),
        None => {
            let name = winner.and_then(|mark| Seat::persons_name(&play.game, mark));
            words::result(winner, name, play.me(), play.people() > 0)
        }
    };
    let how = words::concession(&play.game).or_else(|| words::how_it_ended(play.game.position()));
    (headline, second_line.into_iter().chain(how).collect())
}

fn turn_and_detail(play: &Play, mark: Mark, context: &Context) -> (Message, Option<Message>) {
    let (shown, total) = (play.shown(), play.game.main_line().len());
    let (status, detail) = match play.friends_mark() {
        None if play.is_persons_turn() && shown != play.played => {
            (message!("looking-back"), message!("move-of-or-branch", shown, total))
        }
        friend if play.is_persons_turn() => {
            let name = Seat::persons_name(&play.game, mark).unwrap_or_else(|| mark.to_string());
            let is_alone = friend.is_some() || play.me().is_some();
            (
                if is_alone { message!("your-move") } else { message!("your-move-name", name) },
                words::where_to_play(play.game.position(), context.setup.naming),
            )
        }
        Some(_) if play.has_news_for_friend() && total == 0 => {
            (message!("invite"), message!("invite.about"))
        }
        Some(_) if play.has_news_for_friend() => (message!("send-it"), message!("send-it.about")),
        Some(_) if shown == total && play.friend_at_table(context).is_some() => {
            return (message!("friends-move"), None);
        }
        Some(_) if shown == total && play.ticket(context).is_some() => {
            (message!("friends-move"), message!("links-still-work"))
        }
        Some(_) if shown == total => (message!("friends-move"), message!("friends-move.about")),
        _ if play.seat(mark).is_human() => {
            (message!("looking-back"), message!("move-of", shown, total))
        }
        _ if play.computer_waits() => (message!("paused"), message!("move-of", shown, total)),
        _ if play.me().is_some() => return (message!("thinking"), None),
        _ => return (message!("mark-is-thinking", mark), None),
    };
    (status, Some(detail))
}

/// Home, two buttons that suit the moment, and the menu.
fn leading_actions(play: &Play, context: &Context) -> Vec<Action> {
    let language = context.language();
    let is_friends_turn = play.label.friend.is_some() && !play.is_persons_turn();
    let send = Action::new(say!(language, "send"), 'l', Command::Send);
    let undo = undo_action(play, language);
    let pair = match play.next_level(context) {
        _ if let Some(pair) = play.live_actions(context) => pair,
        _ if play.has_news_for_friend() => [undo, send.suggested(true)],
        Some((_, level)) => {
            let challenge = Action::new(
                say!(language, "try-level", player = words::player_name(level)),
                't',
                Command::Challenge(level),
            );
            [Action::rematch(language), challenge.suggested(true)]
        }
        None if play.to_move().is_none() && play.is_cut_off(context) => {
            [review_action(play, language), send.suggested(true)]
        }
        None if play.to_move().is_none() => [
            review_action(play, language),
            Action::rematch(language).suggested(true).enabled(!play.wants_rematch),
        ],
        None if is_friends_turn && !play.game.undone().is_empty() => {
            [undo, redo_action(play, language).suggested(true)]
        }
        None if play.is_cut_off(context) => [send, Action::paste_link(language)],
        None if is_friends_turn => [
            Action { label: say!(language, "send-again"), ..send },
            Action::paste_link(language).suggested(true),
        ],
        None if !play.is_persons_turn() && play.computer_waits() => {
            [undo, Action::new(say!(language, "play-on"), 'p', Command::PlayOn).suggested(true)]
        }
        None if play.people() == 0 => {
            [undo, Action::new(say!(language, "pause"), 'p', Command::Pause)]
        }
        None if !play.may_be_helped() => [undo, send.enabled(false)],
        None => [undo, play.about_position.coaching.hint_action(language).enabled(play.can_hint())],
    };
    Action::between_home_and_menu(pair, language)
}

fn undo_action(play: &Play, language: Language) -> Action {
    Action::undo(language).enabled(play.undo_target().is_some())
}

fn redo_action(play: &Play, language: Language) -> Action {
    Action::redo(language).enabled(play.redo_target().is_some())
}

fn review_action(play: &Play, language: Language) -> Action {
    Action::new(say!(language, "look-back"), 'r', Command::Review).enabled(play.is_finished())
}

fn game_menu(play: &Play, context: &Context) -> Vec<Action> {
    let language = context.language();
    let has_score = play.tallies(context).iter().any(|tally| tally.count > 0);
    let mut menu = vec![
        undo_action(play, language),
        redo_action(play, language),
        review_action(play, language),
        Action::rematch(language).enabled(play.ticket(context).is_none() || play.is_finished()),
    ];
    menu.extend(
        play.may_be_named().then(|| {
            Action::new(say!(language, "names"), 'w', Command::Show(Topic::Name(Mark::X)))
        }),
    );
    menu.extend([
        Action::new(say!(language, "other-lines"), 'x', Command::Show(Topic::Lines))
            .enabled(!play.other_lines().is_empty()),
        menu::values(context).enabled(play.may_be_helped()),
        Action::new(say!(language, "who-is-ahead"), 'e', Command::ToggleEvaluation)
            .switch(context.settings.shows_evaluation)
            .enabled(play.may_be_helped()),
    ]);
    menu.push(
        analysis::door(context).enabled(play.may_be_helped() && context.setup.has_screen).rare(),
    );
    menu.extend(menu::gomoku_style(play.game.rules(), context).map(Action::rare));
    menu.extend(menu::exchange(play.label.friend.is_some(), context));
    menu.push(
        Action::new(say!(language, "clear-the-score"), 'z', Command::Show(Topic::ClearScore))
            .enabled(has_score)
            .rare(),
    );
    menu.extend(
        stepper::door(Some(play.game.position()), context)
            .filter(|_| play.may_be_helped())
            .map(Action::rare),
    );
    menu::of(menu, context)
}
