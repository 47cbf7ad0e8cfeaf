//! Files and other shelves add to this one, and take nothing from it.

use crate::support::*;
use noughts::{Game, Mark, Rules};
use noughts_app::shelf::{KeptGame, Label};
use noughts_app::{Command, Effect, Starter};

fn shelf_of(name: &str, record: &str) -> Command {
    let label = format!("noughts kept 1\nid: aaaaaaaaaa\nchanged: 1\nfirst player: X\n{name}");
    let record = format!("noughts 1\ngame: classic\nx: human\no: human\n{record}");
    Command::OpenText(format!("noughts shelf 1\n\n{label}\n\n{record}\n\n# end of shelf\n"))
}

#[test]
fn a_game_that_is_here_keeps_its_name_its_comments_and_its_lines() {
    let browser = Browser::default();
    let mut session = browser.tab();
    apply(&mut session, shelf_of("name: Final", "# my notes\nmoves: a1 b1 c3"));
    apply(&mut session, shelf_of("", "moves: a1 b1 a2 b2 a3"));
    apply(&mut session, shelf_of("name: Theirs", "# their notes\nmoves: a1 b1"));
    let [kept] = &browser.shelf().games()[..] else { panic!("one game") };
    assert_eq!((kept.label.name.as_str(), kept.is_finished()), ("Final", true));
    assert!(
        ["my notes", "their notes", "Theirs"].iter().all(|text| kept.to_string().contains(text))
    );
    assert_eq!(browser.lines(), ["a1 b1 a2 b2 a3", "a1 b1 c3"]);
}

#[test]
fn a_game_that_ended_in_two_ways_keeps_both_results() {
    let browsers = [Browser::default(), Browser::default()];
    let mut sessions = browsers.each_ref().map(Browser::tab);
    for (session, moves) in sessions.iter_mut().zip(["c1", "c3 c2"]) {
        apply(session, shelf_of("", "moves: a1 a2 b1 b2"));
        session.resume([None, None]).unwrap();
        play(session, moves);
    }
    for from in [0, 1, 0, 1] {
        let file = saved(&mut sessions[from], Command::Export);
        apply(&mut sessions[1 - from], Command::OpenText(file));
    }
    assert!(
        browsers.iter().all(|browser| (browser.games().len(), browser.results()) == (2, [1, 0, 1]))
    );
}

#[test]
fn a_far_friends_export_leaves_me_my_side() {
    let (here, there) = (Browser::default(), Browser::default());
    let (mut mine, mut theirs) = (here.tab(), there.tab());
    apply(&mut mine, Command::Start(Starter::Friend));
    play(&mut mine, "a1");
    apply(&mut theirs, Command::OpenLink(link(&mut mine)));
    play(&mut theirs, "b2");
    apply(&mut mine, Command::OpenText(saved(&mut theirs, Command::Export)));
    mine.resume([None, None]).unwrap();
    assert_eq!(
        (here.games(), seats(&mine)),
        (vec!["a1 b2".into()], ["You".into(), "Friend".into()])
    );
    assert_eq!(mine.view().status, "Your move");
}

#[test]
fn no_game_makes_way_however_many_there_are() {
    let browsers = [Browser::default(), Browser::default()];
    for mut shelf in browsers.each_ref().map(Browser::shelf) {
        for _ in 0..700 {
            let (label, game) = (
                Label::new(shelf.new_id(), Mark::X),
                Game::from_moves(Rules::CLASSIC, X_WINS).unwrap(),
            );
            shelf.put(&mut KeptGame { label, game }, None);
        }
    }
    let mut session = browsers[0].tab();
    apply(&mut session, Command::OpenText(saved(&mut browsers[1].tab(), Command::Export)));
    apply(&mut session, Command::Start(Starter::TwoPlayers));
    let reads = browsers[0].reads.get();
    play(&mut session, X_WINS);
    assert!(browsers[0].reads.get() - reads < 40, "a move reads its own game, and not the shelf");
    assert_eq!(browsers[0].games().len(), 1401);
}

#[test]
fn a_game_that_was_saved_midway_counts_once() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, "a1 a2 b1 b2");
    let file = saved(&mut session, Command::Save(None));
    play(&mut session, "c1");
    apply(&mut session, Command::OpenText(file));
    play(&mut session, "c1");
    assert_eq!(browser.results(), [1, 0, 0]);
}

#[test]
fn an_original_that_is_opened_after_its_edited_copy_has_its_own_names() {
    let mut session = Browser::default().tab();
    for names in [["Cy", "Di"], ["Ann", "Bo"]] {
        let [x, o] = names;
        apply(
            &mut session,
            Command::OpenText(format!("noughts 1\ngame: classic\nx: {x}\no: {o}\nmoves: a1 b2")),
        );
        assert_eq!(seats(&session), names);
    }
}

#[test]
fn a_game_that_ends_while_storage_is_full_counts_once_there_is_room() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    browser.is_full.set(true);
    play(&mut session, X_WINS);
    apply(&mut session, Command::Home);
    assert!(session.view().notice.contains("it is full"));
    browser.is_full.set(false);
    apply(&mut session, Command::Refresh);
    assert_eq!((session.view().notice.as_str(), browser.results()), ("", [1, 0, 0]));
}

#[test]
fn an_export_says_what_it_left_out() {
    let browser = Browser::default();
    browser.texts.borrow_mut().insert("games/aaaaaaaaaa".into(), "noughts kept 1\n".into());
    let mut session = browser.tab();
    apply(&mut session, Command::Export);
    let Some(Effect::SaveFile(file)) = session.take_effect() else { panic!("no file") };
    assert!(file.caveat.unwrap().to_string().contains("games/aaaaaaaaaa"));
}

#[test]
fn a_friends_export_that_comes_before_their_link_leaves_me_my_side() {
    let (mut theirs, mut mine) = (Browser::default().tab(), Browser::default().tab());
    apply(&mut theirs, Command::Start(Starter::Friend));
    play(&mut theirs, "a1");
    let sent = link(&mut theirs);
    apply(&mut mine, Command::OpenText(saved(&mut theirs, Command::Export)));
    apply(&mut mine, Command::OpenLink(sent));
    assert_eq!(
        (mine.view().status.as_str(), seats(&mine)),
        ("Your move", ["Friend".into(), "You".into()])
    );
}

#[test]
fn names_that_come_late_or_are_corrected_leave_one_result() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    let name = |session: &mut noughts_app::Session, names: [&str; 2]| {
        press(session, "Names");
        names.into_iter().for_each(|name| apply(session, Command::Submit(name.into())));
    };
    play(&mut session, "a1 a2 b1 b2");
    let file = saved(&mut session, Command::Save(None));
    name(&mut session, ["Ann", "Bo"]);
    play(&mut session, "c1");
    name(&mut session, ["Anne", "Bo"]);
    assert_eq!(score(&session), "Anne 1, Draws 0, Bo 0");
    apply(&mut session, Command::OpenText(file));
    play(&mut session, "c1");
    assert_eq!(browser.results(), [1, 0, 0]);
}

#[test]
fn a_comment_that_is_added_to_a_file_reaches_the_kept_game() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, X_WINS);
    let file = saved(&mut session, Command::Save(None)) + "# nice game\n";
    apply(&mut session, Command::OpenText(file));
    let [kept] = &browser.shelf().games()[..] else { panic!("one game") };
    assert!(kept.to_string().contains("nice game"));
}
