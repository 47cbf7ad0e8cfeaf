//! Looking back changes nothing, and playing from there adds a line.

use crate::support::*;
use noughts::Mark;
use noughts_app::view::ScreenName;
use noughts_app::{Command, Grade, Session, Stepping, Topic};

const EIGHT: &str = "h8 h9 i8 i9 a1 a2 o1 o2";

#[test]
fn looking_back_in_one_tab_leaves_the_other_alone() {
    let browser = Browser::default();
    let mut first = browser.playing("gomoku", "human", "human");
    play(&mut first, EIGHT);
    let mut second = browser.tab();
    second.resume([None, None]).unwrap();
    let before = browser.texts.borrow().clone();
    apply(&mut first, Command::GoTo(2));
    assert_eq!((&*browser.texts.borrow(), first.view().status.as_str()), (&before, "Looking back"));
    play(&mut second, "c3");
    apply(&mut first, Command::Refresh);
    assert_eq!((browser.lines(), first.view().moves_shown), (vec![format!("{EIGHT} c3")], 2));
}

#[test]
fn playing_on_from_an_earlier_move_keeps_the_later_ones() {
    let browser = Browser::default();
    let mut session = browser.playing("gomoku", "human", "random");
    play(&mut session, "a1 o1 a15 o15");
    let whole = session.game().unwrap().moves().to_vec();
    apply(&mut session, Command::GoTo(3));
    press(&mut session, "Play on");
    play(&mut session, "h1");
    assert!(browser.lines().contains(&line(&whole)));
    press(&mut session, "Other lines");
    let take = session.view().dialog.unwrap().actions[0].command.clone();
    apply(&mut session, take);
    assert_eq!((session.game().unwrap().moves(), browser.lines().len()), (&whole[..], 2));
}

#[test]
fn the_computer_answers_a_move_that_is_played_again() {
    let mut session = session("classic", "human", "hard");
    play(&mut session, "b2");
    press(&mut session, "Undo");
    play(&mut session, "b2");
    assert_eq!((session.view().status.as_str(), session.view().moves_shown), ("Your move", 2));
}

#[test]
fn a_deleted_game_stays_gone_in_a_tab_that_showed_it() {
    let browser = Browser::default();
    let mut showing = browser.playing("classic", "human", "human");
    play(&mut showing, "a1 b2");
    let mut other = browser.tab();
    press(&mut other, "My games");
    apply(&mut other, Command::Delete(showing.kept().unwrap().label.id));
    let mut reloaded = browser.tab();
    reloaded.return_to(showing.bookmark());
    assert!(showing.apply(Command::Type("c3".into())).is_err());
    assert_eq!([reloaded.view().screen, showing.view().screen], [ScreenName::Home; 2]);
    assert!(browser.games().is_empty());
}

#[test]
fn a_reload_keeps_the_place() {
    let finished = |browser: &Browser| {
        let mut session = browser.playing("classic", "human", "human");
        play(&mut session, X_WINS);
        session
    };
    let step = Command::Minimax(Stepping::Step);
    let vanishing = Grade::new(2, Some("vanishing".parse().unwrap()));
    for commands in [
        vec![Command::GoTo(2)],
        vec![Command::Review, Command::GoTo(4)],
        vec![Command::GoTo(3), Command::Minimax(Stepping::Begin), step.clone(), step],
        vec![Command::Puzzle(vanishing)],
        vec![Command::Lesson(Some(2))],
    ] {
        let browser = Browser::default();
        let mut session = finished(&browser);
        commands.iter().for_each(|command| apply(&mut session, command.clone()));
        let place = |session: &Session| {
            let view = session.view();
            (
                view.screen,
                view.title,
                view.status,
                view.moves_shown,
                format!("{:?}", view.board.squares),
            )
        };
        assert_eq!(place(&session), place(&browser.reload(session)), "{commands:?}");
    }
}

#[test]
fn two_players_give_their_names_and_results_use_them() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    apply(&mut session, Command::Show(Topic::Name(Mark::X)));
    ["Ann", "Bo"].into_iter().for_each(|name| apply(&mut session, Command::Submit(name.into())));
    play(&mut session, X_WINS);
    assert_eq!(session.view().detail, "Congratulations Ann");
    press(&mut session, "Play again");
    assert_eq!(
        (seats(&session), score(&session).as_str()),
        (["Bo".into(), "Ann".into()], "Ann 1, Draws 0, Bo 0")
    );
}
