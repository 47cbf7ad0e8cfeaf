use crate::support::*;
use noughts::Rules;
use noughts_app::{Command, Starter, Taps, Topic, words};

#[test]
fn each_games_picture_shows_a_finished_game_or_marks_that_are_about_to_vanish() {
    for (rules, moves) in words::featured_games() {
        let position = noughts::Game::from_moves(rules, moves).unwrap().position().clone();
        assert!(
            position.is_over() || position.next_to_vanish(noughts::Mark::O).is_some(),
            "{rules}"
        );
    }
}

#[test]
fn another_size_is_read_as_people_write_it() {
    let mut session = Browser::default().tab();
    for (typed, game) in [
        ("19x19", "19,19,5"),
        ("19 19 5", "19,19,5"),
        ("9,9,5", "9,9,5"),
        ("4×4 misère", "4,4,4-misere"),
        ("7 by 6, 4 in a row", "7,6,4"),
        ("Gomoku", "15,15,5"),
    ] {
        apply(&mut session, Command::Show(Topic::OtherSize));
        apply(&mut session, Command::Submit(typed.into()));
        press(&mut session, "Play");
        assert_eq!(session.game().unwrap().rules().to_string(), game);
        apply(&mut session, Command::Back);
    }
    apply(&mut session, Command::Show(Topic::OtherSize));
    for (typed, refusal) in [
        ("21x21", "from 1 to 20 columns"),
        ("3 3 5", "from 2 to 3 long"),
        ("big", "two or three numbers"),
    ] {
        assert!(
            session.apply(Command::Submit(typed.into())).unwrap_err().to_string().contains(refusal)
        );
        assert!(session.view().dialog.is_some());
    }
}

#[test]
fn a_level_is_described_for_the_chosen_game() {
    let mut session = Browser::default().tab();
    let mut about = |rules| {
        apply(&mut session, Command::ChooseGame(rules));
        session.view().home.unwrap().levels.about
    };
    assert!(
        about(Rules::CLASSIC).contains("blocks") && about(Rules::MISERE).contains("Avoids a line")
    );
    assert!(about(Rules::ULTIMATE).contains("sends you"));
}

#[test]
fn three_wins_in_a_row_suggest_the_next_level() {
    let browser = Browser::default();
    for wins in 1..=3 {
        let mut session = browser.playing("3,1,2", "human", "easy");
        play(&mut session, "b1");
        let last = session.game().unwrap().position().legal_moves().next().unwrap();
        apply(&mut session, Command::Play(last));
        assert_eq!(session.view().coach.contains("ready for Medium"), wins == 3);
        if wins == 3 {
            press(&mut session, "Try Medium");
            assert_eq!(session.view().score[2].name, "Medium");
        }
    }
}

#[test]
fn the_second_half_of_a_double_tap_is_dropped() {
    let (mut taps, cell) = (Taps::default(), Command::Play("b2".parse().unwrap()));
    assert!(taps.admit(&Command::Start(Starter::You), 0.0, [100.0, 300.0]));
    assert!(!taps.admit(&cell, 180.0, [104.0, 297.0]));
    assert!(taps.admit(&cell, 600.0, [104.0, 297.0]));
    assert!((0..3).all(|tap| taps.admit(&Command::Undo, 1000.0 + f64::from(tap), [50.0, 500.0])));
}

#[test]
fn a_button_that_has_just_come_under_the_finger_takes_no_tap() {
    let (mut taps, cell) = (Taps::default(), Command::Play("h8".parse().unwrap()));
    for (ms, first, second) in [
        (0.0, &cell, &Command::Rematch),
        (1000.0, &cell, &Command::Send),
        (2000.0, &Command::Redo, &cell),
    ] {
        assert!(taps.admit(first, ms, [50.0, 500.0]));
        assert!(!taps.admit(second, ms + 150.0, [52.0, 500.0]), "{second:?}");
    }

    // A game that is being watched ends just as Pause is tapped.
    let mut session = session("2,1,2", "random", "random");
    let before = session.view().actions;
    settle(&mut session);
    taps.after_answer(&before, &session.view().actions, 5000.0);
    assert!(!taps.admit(&Command::Rematch, 5100.0, [200.0, 500.0]));
    assert!(taps.admit(&Command::Rematch, 5600.0, [200.0, 500.0]));
}

#[test]
fn a_chosen_language_outlasts_the_tab_and_rewords_what_is_on_show() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, "a1 b2 b1");
    apply(&mut session, Command::Hint);
    let english = session.view().coach;
    apply(&mut session, Command::ChooseLanguage("fr".parse().ok()));
    assert!(!session.view().coach.is_empty() && session.view().coach != english);
    assert_eq!(browser.tab().language().code(), "fr");
    apply(&mut session, Command::ChooseLanguage(None));
    assert_eq!(browser.tab().language().code(), "en");
}
