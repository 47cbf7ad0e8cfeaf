//! Nothing is lost, and a game counts once.

use crate::support::*;
use noughts::{Player, Rules};
use noughts_app::{Command, Grade, Starter, Topic};

const RECORD: &str = "noughts 1\ngame: classic\nx: human\no: human\nmoves: a1 a2 b1 b2";

#[test]
fn the_score_and_the_sides_survive_a_rematch_and_a_reload() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, X_WINS);
    press(&mut session, "Play again");
    let mut session = browser.reload(session);
    assert_eq!(score(&session), "Player 1 1, Draws 0, Player 2 0");
    play(&mut session, X_WINS);
    assert_eq!(score(&browser.reload(session)), "Player 1 1, Draws 0, Player 2 1");
}

#[test]
fn clearing_the_running_score_leaves_the_tally() {
    let mut session = session("classic", "human", "human");
    play(&mut session, X_WINS);
    press(&mut session, "Clear the score");
    press(&mut session, "Clear it");
    assert_eq!(score(&session), "Player 1 0, Draws 0, Player 2 0");
    apply(&mut session, Command::Show(Topic::Scores));
    assert_eq!(session.view().dialog.unwrap().table[1], ["Classic", "Player 2", "1", "0", "0"]);
}

#[test]
fn no_way_of_leaving_a_game_loses_it() {
    let link = Command::OpenLink("#noughts=1&game=classic&x=human&o=static&moves=c3".into());
    let puzzle = Command::Puzzle(Grade::new(1, None));
    for command in [
        Command::Home,
        Command::Start(Starter::Watch),
        Command::Rematch,
        link,
        Command::OpenText(RECORD.into()),
        puzzle,
    ] {
        let browser = Browser::default();
        let mut session = browser.playing("gomoku", "human", "human");
        play(&mut session, "h8 i9");
        apply(&mut session, command.clone());
        session.apply(Command::Type("a1".into())).ok();
        assert!(browser.games().contains(&"h8 i9".into()), "{command:?}");
    }
}

#[test]
fn two_tabs_spoil_neither_games_nor_settings() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    apply(&mut first, Command::ChooseGame(Rules::GOMOKU));
    apply(&mut second, Command::ChooseOpponent(Player::Hard));
    apply(&mut first, Command::ToggleSound);
    [&mut first, &mut second]
        .into_iter()
        .for_each(|tab| apply(tab, Command::Start(Starter::TwoPlayers)));
    play(&mut first, "h8");
    play(&mut second, X_WINS);
    let (view, settings) = (browser.tab().view(), browser.tab().settings());
    assert_eq!((view.cards.len(), view.cards[0].title.as_str()), (1, "Gomoku"));
    assert_eq!(
        (settings.rules, settings.opponent, settings.has_sound),
        (Rules::GOMOKU, Player::Hard, false)
    );
}

#[test]
fn one_game_in_two_tabs_is_followed_and_never_overwritten() {
    let browser = Browser::default();
    let mut first = browser.playing("classic", "human", "human");
    play(&mut first, "a1");
    let mut second = browser.tab();
    second.resume([None, None]).unwrap();
    play(&mut first, "b2");
    assert!(
        second
            .apply(Command::Type("c3".into()))
            .unwrap_err()
            .to_string()
            .contains("another window")
    );
    play(&mut second, "c3");
    apply(&mut first, Command::Refresh);
    assert_eq!((board(&first).as_str(), browser.games()), ("X../.O./..X", vec!["a1 b2 c3".into()]));

    // Two writes that cross keep both versions.
    let mut shelf = browser.shelf();
    let old = shelf.games().remove(0);
    for cell in ["a2", "a3"] {
        let mut kept = old.clone();
        kept.game.play(cell.parse().unwrap()).unwrap();
        shelf.put(&mut kept, Some(&old));
    }
    assert_eq!(browser.lines(), ["a1 b2 c3 a2", "a1 b2 c3 a3"]);
}

#[test]
fn opening_a_game_again_neither_copies_nor_counts_it() {
    let browser = Browser::default();
    let mut session = browser.tab();
    (0..3).for_each(|_| apply(&mut session, Command::OpenText(format!("{RECORD} c1"))));
    assert_eq!(
        (score(&session).as_str(), browser.games().len()),
        ("Player 1 0, Draws 0, Player 2 0", 1)
    );
    for _ in 0..3 {
        apply(&mut session, Command::OpenText(RECORD.into()));
        play(&mut session, "c1");
    }
    assert!(session.view().title.ends_with("does not count"));
    assert_eq!(browser.results(), [0, 0, 0], "the shelf had it with its end");
}

#[test]
fn trying_a_finished_game_again_leaves_it_and_its_result() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "tactical");
    play(&mut session, "a2 a1 c3");
    while !session.view().is_over {
        let cell = session.game().unwrap().position().legal_moves().last().unwrap();
        apply(&mut session, Command::Play(cell));
    }
    let (finished, counted) = (browser.games(), browser.results());
    apply(&mut session, Command::GoTo(0));
    assert_eq!(browser.games(), finished);
    play(&mut session, "b2");
    while !session.view().is_over {
        let cell = session.game().unwrap().position().legal_moves().next().unwrap();
        apply(&mut session, Command::Play(cell));
    }
    assert_eq!((&browser.games()[1..], browser.results()), (&finished[..], counted));
}

#[test]
fn a_kept_game_is_renamed_saved_reviewed_and_deleted() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, X_WINS);
    let options = |session: &mut noughts_app::Session, label| {
        apply(session, Command::MyGames(9));
        apply(session, session.view().cards[0].options.clone());
        press(session, label);
    };
    options(&mut session, "Rename");
    apply(&mut session, Command::Submit(" My\u{1b} first/win ".into()));
    options(&mut session, "Save a file");
    assert!(
        matches!(session.take_effect(), Some(noughts_app::Effect::SaveFile(file)) if file.file_name == "My-first-win.txt")
    );
    options(&mut session, "Look back");
    assert!(session.view().graph.is_some() && session.view().title == "My first/win");
    options(&mut session, "Delete");
    assert_eq!(browser.games().len(), 1);
    press(&mut session, "Delete it");
    assert!(browser.games().is_empty() && session.view().cards.is_empty());
}

#[test]
fn the_puzzle_in_hand_and_the_grade_last() {
    let browser = Browser::default();
    let mut session = browser.tab();
    press(&mut session, "Puzzles");
    press(&mut session, "Harder");
    let mut later = browser.tab();
    assert_eq!(later.view().actions[1].about, "Grade 2 of 10");
    press(&mut later, "Puzzles");
    assert_eq!((board(&later), later.view().title), (board(&session), session.view().title));
}

#[test]
fn everything_moves_to_another_shelf_and_importing_twice_changes_nothing() {
    let (home, away) = (Browser::default(), Browser::default());
    let mut session = home.playing("classic", "human", "human");
    play(&mut session, X_WINS);
    press(&mut session, "Play again");
    play(&mut session, "b2");
    let mut other = away.playing("classic", "human", "human");
    play(&mut other, X_WINS);
    apply(&mut other, Command::OpenText(saved(&mut session, Command::Export)));

    // Each side then takes the unfinished game its own way.
    other.resume([None, None]).unwrap();
    play(&mut other, "c3");
    play(&mut session, "a1");
    let file = saved(&mut session, Command::Export);
    (0..2).for_each(|_| apply(&mut other, Command::OpenText(file.clone())));
    assert_eq!(away.lines(), [X_WINS, X_WINS, "b2 a1", "b2 c3"]);
    assert_eq!(
        score(&away.playing("classic", "human", "human")),
        "Player 1 2, Draws 0, Player 2 0"
    );
}

#[test]
fn what_release_1_0_kept_in_a_browser_is_there() {
    let (browser, record) = (Browser::default(), include_str!("../fixtures/record-1.txt"));
    let old = [("last-game", record), ("settings", include_str!("../fixtures/settings-1.txt"))];
    browser.texts.borrow_mut().extend(old.map(|(name, text)| (name.into(), text.into())));
    browser.is_full.set(true);
    assert_eq!((browser.tab().view().cards.len(), browser.texts.borrow().len()), (1, 2));
    browser.is_full.set(false);
    let mut session = browser.tab();
    session.resume([None, None]).unwrap();
    assert_eq!(
        (session.game().unwrap().to_string().as_str(), session.settings().opponent),
        (&record.replace("noughts 1", "noughts 2")[..], Player::Expert)
    );
    assert_eq!(browser.games(), ["b2 a1 c3 a3"]);
}

#[test]
fn with_full_storage_games_are_held_until_there_is_room() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    browser.is_full.set(true);
    play(&mut session, "a1");
    assert!(session.view().notice.contains("unsaved: it is full"));
    press(&mut session, "Play again");
    assert!(saved(&mut session, Command::Export).contains("moves: a1"));
    browser.is_full.set(false);
    play(&mut session, "b2");
    assert_eq!(browser.games(), ["b2", "a1"]);
}

#[test]
fn the_score_follows_another_tab_and_is_cleared_only_after_a_question() {
    let browser = Browser::default();
    let mut first = browser.playing("classic", "human", "human");
    play(&mut first, "a1 a2 b1 b2");
    let mut second = browser.tab();
    apply(&mut second, Command::Continue(first.kept().unwrap().label.id));
    play(&mut second, "c1");
    assert!(first.apply(Command::Type("c3".into())).is_err());
    press(&mut first, "Clear the score");
    assert_eq!(score(&first), "Player 1 1, Draws 0, Player 2 0");
    press(&mut first, "Clear it");
    assert_eq!(score(&first), "Player 1 0, Draws 0, Player 2 0");
}
