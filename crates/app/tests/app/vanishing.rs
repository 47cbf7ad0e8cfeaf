use crate::support::*;
use noughts::{Game, Rules};
use noughts_app::{Command, Grade, Link, Session};

fn after(moves: &str) -> Session {
    let mut session = session("vanishing", "human", "human");
    play(&mut session, moves);
    session
}

fn faded(session: &Session) -> Vec<String> {
    let squares = session.view().board.squares.into_iter();
    squares.filter(|square| square.is_faded).map(|square| square.label).collect()
}

fn hint(session: &mut Session) -> String {
    apply(session, Command::Hint);
    session.view().coach
}

#[test]
fn the_next_marks_to_go_are_faded_and_named_and_undo_brings_one_back() {
    let mut session = after("a1 b1 c1 a2 b3 c3");
    let labels = ["a1, X, vanishes with X's next move", "b1, O, vanishes with O's next move"];
    assert_eq!(faded(&session), labels);
    assert!(session.view().detail.contains("Your mark at a1 goes next"));
    let refusal = session.apply(Command::Type("a1".into())).unwrap_err();
    assert!(refusal.to_string().contains("not free until that X has vanished"));

    session.apply(Command::Type("b2".into())).unwrap();
    assert_eq!(session.view().report, "X played b2. The X at a1 vanished.");
    assert_eq!(session.view().board.squares[0].mark, None);
    session.apply(Command::Undo).unwrap();
    assert_eq!(faded(&session), labels);
}

#[test]
fn the_coach_speaks_of_blocks_that_vanish() {
    let mut session = after("a1 b1 c1 a2 b3 c3");
    assert!(hint(&mut session).contains("O's mark at b1 is about to vanish"));
    assert!(hint(&mut session).ends_with("and X wins there when it vanishes."));
    assert!(hint(&mut after("a1 b1 c1 c2 a2 a3")).contains("X's mark at c1 will soon vanish"));
    assert!(hint(&mut after("a1 b1 c1 a2 b3 c3 b2")).contains("Every move lets X win."));
}

#[test]
fn even_the_first_hints_say_how_the_game_is_won() {
    let mut session = after("");
    hint(&mut session);
    let advice = hint(&mut session);
    assert!(
        advice.contains("wins in 7 moves") && advice.contains("when O's block there vanishes"),
        "{advice}"
    );
}

#[test]
fn each_grade_of_puzzle_takes_more_foresight_than_the_last() {
    let mut session = Browser::default().tab();
    let task = |number| {
        apply(&mut session, Command::Puzzle(Grade::new(number, Some(Rules::VANISHING))));
        session.view().status
    };
    let tasks = Vec::from_iter((1..=Grade::HIGHEST).map(task));
    let moves = Vec::from_iter(tasks.iter().filter_map(|task| task.split("to win in ").nth(1)));
    assert!(tasks[1].starts_with("Save") && moves.concat() == "123456789", "{tasks:?}");
}

#[test]
fn a_game_of_a_hundred_moves_is_drawn_kept_and_linked() {
    let (browser, round) = (Browser::default(), "a1 b1 c1 a2 c2 b2 a3 c3".split(' ').cycle());
    let mut session = browser.playing("vanishing", "human", "human");
    let moves = Vec::from_iter(round.take(100));
    moves.iter().for_each(|&cell| session.apply(Command::Type(cell.into())).unwrap());
    assert!(session.view().is_over && session.view().detail.contains("100 moves with no line"));
    assert_eq!(browser.games(), [moves.join(" ")]);
    let game = Game::from_moves(Rules::VANISHING, &moves.join(" ")).unwrap();
    let link = Link { page: String::new(), game, seed: None, turn: None };
    assert_eq!(link.to_string().parse(), Ok(link));
}

#[test]
fn with_the_game_chosen_the_puzzles_are_its_own() {
    let mut session = Browser::default().tab();
    apply(&mut session, Command::ChooseGame(Rules::VANISHING));
    press(&mut session, "Puzzles");
    assert_eq!(
        (session.view().title.as_str(), faded(&session).len()),
        ("Grade 1 of 10: Vanishing", 2)
    );
}

#[test]
fn a_tap_on_a_faded_mark_is_told_why_not() {
    let view = after("a1 b1 c1 a2 b3 c3").view();
    assert_eq!([0, 2].map(|square| view.command_on_tap(square).is_some()), [true, false]);
}

#[test]
fn a_review_names_the_block_that_vanishes() {
    let mut session = after("b2 c1 a1 c3 c2 a3 a2 b3");
    apply(&mut session, Command::Review);
    assert_says(
        &session,
        "After a1, best play ends with O winning at a1, when X's block there vanishes.",
    );
}
