//! What a game shows, and what a line prompt asks.

use super::Play;
use crate::context::Context;
use crate::screens::{board, menu, stepper};
use crate::view::{Action, Dialog, Question, ScreenName};
use crate::{Command, Seat, Topic, View, words};
use noughts::{Mark, Status};

pub fn of(play: &Play, context: &Context) -> View {
    let (game, about) = (&play.game, &play.about_position);
    let mut view =
        board::view(game, play.is_persons_turn(), play.me(), about.score, context.setup.naming);
    let coach = about.coaching.speak(game, &mut view.board, play.shows_values(context), context);
    let title = words::title_in_play(&play.label, game.rules());
    let (status, detail) = status_and_detail(play, context);
    let tip = || match play.next_level(context) {
        Some((wins, level)) => words::ready_for(wins, level),
        None if game.main_line().len() < 2 && play.is_persons_turn() => {
            words::first_tip(game.rules()).into()
        }
        None => String::new(),
    };
    View {
        screen: ScreenName::Play,
        title: if play.label.is_practice { words::does_not_count(&title) } else { title },
        status,
        detail,
        status_mark: match game.status() {
            Status::Playing(mark) if play.has_news_for_friend() => Some(mark.other()),
            Status::Playing(mark) | Status::Won(mark) => Some(mark),
            Status::Drawn => None,
        },
        is_over: play.to_move().is_none(),
        cue: about.cue,
        evaluation: about
            .evaluation
            .clone()
            .filter(|_| context.settings.shows_evaluation)
            .unwrap_or_default(),
        coach: coach.unwrap_or_else(tip),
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
            offer(words::ASK_SEND, Command::Send, Some(Command::Undo))
        }
        None => offer(words::ASK_REMATCH, Command::Rematch, None),
        Some(mark) if play.is_persons_turn() => {
            Some(Question::Move(words::ask_for_move(mark, play.me())))
        }
        Some(_) => play.label.friend.as_ref().map(|_| Question::Move(words::ASK_FOR_LINK.into())),
    }
}

pub fn dialog(play: &Play, topic: &Topic) -> Option<Dialog> {
    Some(match topic {
        Topic::ClearScore => {
            let clear = Action::new("Clear it", 'y', Command::ClearScore);
            Dialog::new(words::CLEAR_SCORE, vec![words::ABOUT_CLEARING.into()], clear.or_keep())
        }
        Topic::Link(link) => {
            let (title, text) = words::about_link(play.label.friend.is_some(), link);
            Dialog { text, ..Dialog::asking(title, words::LINK, link, None) }
        }
        &Topic::Name(mark) => {
            let name = Seat::persons_name(&play.game, mark).unwrap_or_default();
            let submit = if mark == Mark::X { "Next" } else { "Done" };
            Dialog::asking(&words::ask_for_name(mark), words::A_NAME, &name, Some(submit))
        }
        Topic::Lines => {
            let action = |((shared, line), key): ((usize, Vec<_>), char)| {
                let (label, about) = words::other_line(shared, &line[shared..]);
                Action::new(&label, key, Command::TakeLine(line)).about(about)
            };
            let actions = play.other_lines().into_iter().zip('1'..='9').map(action).collect();
            Dialog::new(words::OTHER_LINES, vec![words::ABOUT_LINES.into()], actions)
        }
        _ => return None,
    })
}

fn status_and_detail(play: &Play, context: &Context) -> (String, String) {
    let position = play.game.position();
    let winner = match play.game.status() {
        Status::Playing(mark) => return turn_and_detail(play, mark, context),
        Status::Won(mark) => Some(mark),
        Status::Drawn => None,
    };
    let (headline, second_line) = match play.friends_mark() {
        Some(friend) => words::result_with_friend(winner, friend, play.has_news_for_friend()),
        None => {
            let name = winner.and_then(|mark| Seat::persons_name(&play.game, mark));
            words::result(winner, name, play.me(), play.people() > 0)
        }
    };
    let how = words::concession(&play.game).or_else(|| words::how_it_ended(position));
    (headline, [second_line, how.unwrap_or_default()].join("\n").trim().to_owned())
}

fn turn_and_detail(play: &Play, mark: Mark, context: &Context) -> (String, String) {
    let place = words::looking_back(play.game.moves().len(), play.game.main_line().len());
    let is_human = play.seat(mark).is_human();
    match play.friends_mark() {
        None if play.is_persons_turn() && play.shown() != play.played => {
            (words::LOOKING_BACK.into(), words::may_branch(&place))
        }
        friend if play.is_persons_turn() => {
            let name = Seat::persons_name(&play.game, mark).unwrap_or_else(|| mark.to_string());
            let is_alone = friend.is_some() || play.me().is_some();
            (
                words::your_move((!is_alone).then_some(&name)),
                words::where_to_play(play.game.position(), context.setup.naming),
            )
        }
        Some(_) if play.has_news_for_friend() && play.game.main_line().is_empty() => {
            (words::INVITE.into(), words::INVITE_HOW.into())
        }
        Some(_) if play.has_news_for_friend() => (words::SEND_IT.into(), words::SEND_IT_HOW.into()),
        Some(_) if play.game.undone().is_empty() => {
            (words::FRIENDS_TURN.into(), words::FRIENDS_TURN_HOW.into())
        }
        _ if is_human => (words::LOOKING_BACK.into(), place),
        _ if play.computer_waits() => (words::PAUSED.into(), place),
        _ => (words::thinking(mark, play.me()), String::new()),
    }
}

/// Home, two buttons that suit the moment, and the menu.
fn leading_actions(play: &Play, context: &Context) -> Vec<Action> {
    let is_friends_turn = play.label.friend.is_some() && !play.is_persons_turn();
    let send = Action::new("Send", 'l', Command::Send);
    let undo = undo_action(play);
    let pair = match play.next_level(context) {
        _ if play.has_news_for_friend() => [undo, send.suggested(true)],
        Some((_, level)) => {
            let challenge = Action::new(&words::try_level(level), 't', Command::Challenge(level));
            [Action::rematch(), challenge.suggested(true)]
        }
        None if play.to_move().is_none() => {
            [review_action(play), Action::rematch().suggested(true)]
        }
        None if is_friends_turn && !play.game.undone().is_empty() => {
            [undo, redo_action(play).suggested(true)]
        }
        None if is_friends_turn => {
            [Action { label: "Send again".into(), ..send }, Action::paste_link().suggested(true)]
        }
        None if !play.is_persons_turn() && play.computer_waits() => {
            [undo, Action::new("Play on", 'p', Command::PlayOn).suggested(true)]
        }
        None if play.people() == 0 => [undo, Action::new("Pause", 'p', Command::Pause)],
        None if !play.may_be_helped() => [undo, send.enabled(false)],
        None => [undo, play.about_position.coaching.hint_action().enabled(play.can_hint())],
    };
    Action::between_home_and_menu(pair)
}

fn undo_action(play: &Play) -> Action {
    Action::undo().enabled(play.undo_target().is_some())
}

fn redo_action(play: &Play) -> Action {
    Action::redo().enabled(play.redo_target().is_some())
}

fn review_action(play: &Play) -> Action {
    Action::new("Look back", 'r', Command::Review).enabled(play.is_finished())
}

fn game_menu(play: &Play, context: &Context) -> Vec<Action> {
    let has_score = play.tallies(context).iter().any(|tally| tally.count > 0);
    let mut menu =
        vec![undo_action(play), redo_action(play), review_action(play), Action::rematch()];
    menu.extend(
        play.may_be_named()
            .then(|| Action::new(words::NAMES, 'w', Command::Show(Topic::Name(Mark::X)))),
    );
    menu.extend([
        Action::new(words::OTHER_LINES, 'x', Command::Show(Topic::Lines))
            .enabled(!play.other_lines().is_empty()),
        menu::values(context),
        Action::new("Who is ahead", 'e', Command::ToggleEvaluation)
            .switch(context.settings.shows_evaluation),
    ]);
    menu.extend(menu::exchange(play.label.friend.is_some()));
    menu.push(
        Action::new(words::CLEAR_SCORE, 'z', Command::Show(Topic::ClearScore))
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
