//! The analysis board, and setting up a position for it.

use crate::support::*;
use noughts::Player;
use noughts_app::view::ScreenName;
use noughts_app::{Analysing, Command, Effect, Patience, Session, Starter, Thinker};

const SGF: &str = "(;GM[4]SZ[15]PB[Ann]PW[Ben];B[hh](;W[hg]C[Direct];B[gg])(;W[gg]))";

fn open(browser: &Browser, game: &str) -> Session {
    let mut session = browser.tab();
    apply(&mut session, Command::ChooseGame(game.parse().unwrap()));
    press(&mut session, "Analysis board");
    session
}

fn think(session: &mut Session) {
    let answer = Thinker::default().think(session.job().unwrap(), Patience::FULL);
    session.answer(answer);
}

fn paste(session: &mut Session, text: &str) {
    press(session, "Paste");
    session.apply(Command::Submit(text.into())).ok();
}

/// As they are listed: `b2 a1* (c3)`.
fn listed(session: &Session) -> String {
    let entries = session.view().moves.into_iter().map(|listed| {
        let others = String::from_iter(listed.others.iter().map(|other| format!(" ({other})")));
        format!("{}{}{others}", listed.cell, if listed.has_comment { "*" } else { "" })
    });
    Vec::from_iter(entries).join(" ")
}

fn numbers(session: &Session) -> String {
    let mut numbered = Vec::from_iter(
        session
            .view()
            .board
            .squares
            .into_iter()
            .filter_map(|square| Some((square.number?, square.cell))),
    );
    numbered.sort();
    line(&Vec::from_iter(numbered.into_iter().map(|(_, cell)| cell)))
}

#[test]
fn lines_are_tried_promoted_commented_on_and_deleted_and_the_shelf_has_them() {
    let browser = Browser::default();
    let mut session = open(&browser, "classic");
    assert!(browser.games().is_empty());
    play(&mut session, "b2 a1 c3");
    apply(&mut session, Command::GoTo(1));
    play(&mut session, "b1 a1");
    assert_eq!(
        (listed(&session), browser.games()),
        ("b2 b1 (a1) a1".into(), vec!["b2 a1 c3".into()])
    );
    assert_eq!(session.view().detail, "Move 3 of 3, in a side line");
    press(&mut session, "Comment");
    apply(&mut session, Command::Submit("Wins\n<b>easily</b>".into()));
    press(&mut session, "Make this the main line");

    let mut session = browser.reload(session);
    assert_eq!(
        (listed(&session), session.view().coach),
        ("b2 b1 (a1) a1*".into(), "Wins\n<b>easily</b>".into())
    );
    apply(&mut session, Command::GoTo(1));
    assert_eq!(lit(&session), "a1 b1");
    apply(&mut session, Command::GoTo(2));
    press(&mut session, "Delete from this move");
    press(&mut session, "Delete it");
    assert_eq!((listed(&session), browser.lines()), ("b2 a1 c3".into(), vec!["b2 a1 c3".into()]));

    apply(&mut session, Command::Home);
    assert!(session.view().cards.is_empty() && !session.resume([None, None]).unwrap());
    press(&mut session, "My games");
    let card = session.view().cards.remove(0);
    apply(&mut session, card.open);
    assert_eq!(
        (card.state.as_str(), session.view().screen, browser.results()),
        ("Analysis", ScreenName::Analysis, [0; 3])
    );
}

#[test]
fn a_game_is_analysed_as_a_copy_but_not_while_a_friend_plays_it() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, X_WINS);
    press(&mut session, "Look back");
    apply(&mut session, Command::GoTo(2));
    press(&mut session, "Analysis board");
    assert_eq!((board(&session), browser.games().len()), ("X../O../...".into(), 1));
    play(&mut session, "b2");
    let mut session = browser.reload(session);
    assert_eq!(board(&session), "X../OX./...");
    press(&mut session, "Close");
    assert_eq!(
        (session.view().screen, browser.lines()),
        (ScreenName::Review, vec![X_WINS.into(), X_WINS.into(), "a1 a2 b2".into()])
    );

    apply(&mut session, Command::Start(Starter::Friend));
    play(&mut session, "b2");
    assert!(session.apply(Command::Analyse).is_err());
}

#[test]
fn the_engine_thinks_in_rounds_until_it_is_stopped_or_has_proved_all() {
    let mut session = open(&Browser::default(), "gomoku");
    play(&mut session, "h8 g7");
    think(&mut session);
    let (first_round, view) = (session.view().evaluation, session.view());
    assert!(
        view.best_lines.len() == 3
            && view.best_lines[0].verdict.starts_with("X ")
            && !view.is_thinking
    );
    assert_eq!(badged(&session).split(' ').count(), 3);
    let moves = &view.best_lines[1].moves;
    apply(&mut session, Command::Analysis(Analysing::ShowLine(Some(moves[0]))));
    assert_eq!((numbers(&session), badged(&session)), (line(moves), String::new()));
    think(&mut session);
    assert_ne!(session.view().evaluation, first_round);
    press(&mut session, "Stop");
    assert!(session.job().is_none() && session.view().best_lines.len() == 3);
    apply(&mut session, Command::Play(moves[0]));
    assert!(
        session.job().is_none()
            && session.view().best_lines.is_empty()
            && numbers(&session).is_empty()
    );

    press(&mut session, "Think");
    paste(&mut session, "XO./.../...");
    think(&mut session);
    assert_eq!(
        (session.job(), session.view().best_lines[0].verdict.as_str()),
        (None, "X wins in 3")
    );
}

#[test]
fn on_a_large_board_values_mark_a_few_cells_and_shade_the_rest() {
    let mut session = Browser::default().playing("gomoku", "human", "human");
    play(&mut session, "h8 g7");
    press(&mut session, "Show values");
    let shades = Vec::from_iter(
        session.view().board.squares.into_iter().filter_map(|square| Some(square.badge?.shade)),
    );
    let count = |shade| shades.iter().filter(|&&one| one == shade).count();
    assert!(
        shades.len() == 223 && count(None) == 5 && count(Some(0)) > 100 && count(Some(2)) > 0,
        "{shades:?}"
    );
    assert_says(&session, "the darker are better");
}

#[test]
fn an_impossible_board_says_why_and_a_possible_one_is_played_and_sent() {
    let browser = Browser::default();
    let mut session = open(&browser, "classic");
    press(&mut session, "Set up");
    press(&mut session, "X, O in turn");
    play(&mut session, "a1 b1 c3");
    assert_says(&session, "X has too many marks");
    assert!(
        session.view().actions.iter().any(|action| action.label == "Done" && !action.is_enabled)
    );
    let mut session = browser.reload(session);
    play(&mut session, "b1 b2");
    press(&mut session, "Done");
    assert_eq!((board(&session), browser.games().len()), ("X../.O./..X".into(), 1));

    press(&mut session, "Send as a puzzle");
    let Some(Effect::Share(puzzle)) = session.take_effect() else { panic!("no link") };
    let mut pupil = Browser::default().tab();
    apply(&mut pupil, Command::OpenLink(puzzle));
    assert_eq!(
        (pupil.view().screen, pupil.view().status.as_str(), board(&pupil)),
        (ScreenName::Play, "Your move", board(&session))
    );
    apply(&mut session, Command::Back);
    apply(&mut pupil, Command::OpenLink(link(&mut session)));
    assert_eq!(pupil.view().screen, ScreenName::Analysis);

    apply(&mut session, Command::Analysis(Analysing::PlayAgainst(Player::Expert)));
    play(&mut session, "c1 a2");
    assert_eq!((session.view().status.as_str(), browser.results()), ("I won!", [0; 3]));
}

#[test]
fn ultimate_asks_where_play_is_sent_and_vanishing_takes_the_order_of_placing() {
    let browser = Browser::default();
    let mut session = open(&browser, "ultimate");
    press(&mut session, "Set up");
    play(&mut session, "e5 a1");
    assert_says(&session, "No order of these moves");
    play(&mut session, "a1 d4 b2 e4 e2 f5 h5 d6");
    press(&mut session, "Done");
    assert!(board(&session).ends_with("@7"), "{:?}", session.view().dialog);
    press(&mut session, "Set up");
    press(&mut session, "Clear");
    play(&mut session, "d4 b2");
    press(&mut session, "Done");
    assert!(board(&session).ends_with("@5"), "{:?}", session.view().dialog);

    let mut session = open(&browser, "vanishing");
    press(&mut session, "Set up");
    play(&mut session, "c3 a1 b2 a2 b1 c2");
    press(&mut session, "Done");
    assert_eq!(board(&session), "OX./OXO/..X @6:c3a1b2a2b1c2");
}

#[test]
fn what_is_pasted_is_read_or_refused_with_its_cause() {
    let browser = Browser::default();
    let mut session = open(&browser, "classic");
    for (text, shown) in [
        ("1. b2 a1 2. c3", "O../.X./..X"),
        ("x . .\r\n. o .\r\n. . .", "X../.O./..."),
        ("5 1", "O../.X./..."),
    ] {
        paste(&mut session, text);
        assert_eq!(board(&session), shown);
    }
    for (text, why) in [
        ("XXX/XO./...", "X has too many marks"),
        ("h8 s9", "not a game of Classic"),
        (" ", "Nothing was pasted"),
        ("(;RU[Renju];B[hh])", "a game of Renju"),
    ] {
        paste(&mut session, text);
        assert!(
            session.view().notice.contains(why) && session.view().dialog.is_some(),
            "{}",
            session.view().notice
        );
        apply(&mut session, Command::Back);
    }
    assert_eq!(browser.games().len(), 3);
    for (text, game) in [("e5 d4", "Ultimate"), ("h8 i9 j8", "Gomoku")] {
        let mut session = open(&browser, "classic");
        paste(&mut session, text);
        assert_eq!(session.view().title, format!("Analysis: {game}"));
    }
    paste(&mut session, SGF);
    assert_eq!(
        (listed(&session), session.view().title),
        ("h8 h7* (g7) g7".into(), "Ann against Ben".into())
    );
}

#[test]
fn files_go_out_and_come_back_to_the_analysis_board() {
    let mut session = Browser::default().tab();
    apply(&mut session, Command::OpenText(SGF.into()));
    for command in [Command::Save(None), Command::Analysis(Analysing::SaveSgf)] {
        let mut other = Browser::default().tab();
        apply(&mut other, Command::OpenText(saved(&mut session, command)));
        assert_eq!((other.view().screen, listed(&other)), (ScreenName::Analysis, listed(&session)));
    }
    press(&mut session, "Comment");
    assert!(session.apply(Command::Submit("a".repeat(70_000))).is_err());
}

#[test]
fn the_gomoku_style_turns_the_board_over_and_numbers_its_marks() {
    let browser = Browser::default();
    let mut session = browser.playing("gomoku", "human", "human");
    let moves = "a1 h8 b2 h9 c3 h10 d4 h11 e5";
    play(&mut session, moves);
    press(&mut session, "Numbered, row 1 at the bottom");
    let (session, name) = (browser.reload(session), |cell: noughts::Cell| cell.to_string());
    let board = session.view().board;
    assert_eq!(
        [0, board.strikes[0].from, board.strikes[0].to]
            .map(|index| name(board.squares[index].cell)),
        ["a15", "e5", "a1"]
    );
    assert_eq!(numbers(&session), moves);
}

#[test]
fn two_tabs_add_to_one_analysis() {
    let browser = Browser::default();
    let mut first = open(&browser, "classic");
    play(&mut first, "b2");
    let mut second = browser.tab();
    second.return_to(first.bookmark());
    play(&mut second, "a1");
    play(&mut first, "b1");
    assert_eq!(browser.lines(), ["b2 a1", "b2 b1"]);
}
