//! Two people who pass links.

use crate::support::*;
use noughts_app::{Command, Session, Starter};

fn first_move(browser: &Browser) -> Session {
    let mut session = browser.tab();
    apply(&mut session, Command::Start(Starter::Friend));
    play(&mut session, "a1");
    session
}

fn open(session: &mut Session, link: &str) -> String {
    apply(session, Command::OpenLink(link.into()));
    session.view().notice
}

#[test]
fn a_whole_game_and_a_rematch_stay_one_game_each_on_both_shelves() {
    let browsers = [Browser::default(), Browser::default()];
    let mut sides = [first_move(&browsers[0]), browsers[1].tab()];
    for (mover, cell) in [(1, "a2"), (0, "b1"), (1, "b2"), (0, "c1")] {
        assert!(sides[1 - mover].apply(Command::Type("c3".into())).is_err(), "only one's own side");
        let link = link(&mut sides[1 - mover]);
        sides[mover] = browsers[mover].tab();
        open(&mut sides[mover], &link);
        play(&mut sides[mover], cell);
    }
    let [winner, loser] = &mut sides;
    let last = link(winner);
    (0..2).for_each(|_| _ = open(loser, &last));
    assert_eq!(
        [score(winner), score(loser)],
        ["You 1, Draws 0, Friend 0", "You 0, Draws 0, Friend 1"]
    );
    assert!(browsers.iter().all(|browser| browser.games() == ["a1 a2 b1 b2 c1"]));

    press(winner, "Play again");
    assert_eq!(winner.view().status, "Invite your friend");
    open(loser, &link(winner));
    play(loser, "b2");
    open(winner, &link(loser));
    assert_eq!((winner.view().status.as_str(), browsers[0].games().len()), ("Your move", 2));
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent() {
    let mut session = first_move(&Browser::default());
    press(&mut session, "Undo");
    play(&mut session, "b2");
    link(&mut session);
    assert!(session.apply(Command::Undo).is_err());
    apply(&mut session, Command::GoTo(0));
    assert!(
        session.apply(Command::Type("c3".into())).is_err() && session.apply(Command::Hint).is_err()
    );
    assert!(link(&mut session).contains("moves=b2&"));
}

#[test]
fn an_own_an_old_or_a_differing_link_loses_nothing() {
    let browser = Browser::default();
    let mut mine = first_move(&browser);
    let sent = link(&mut mine);
    assert!(open(&mut mine, &sent).contains("that you sent"));
    assert!(mine.apply(Command::Type("b2".into())).is_err());

    let [reply, other_reply] = ["b2", "c3"].map(|cell| {
        let mut friend = Browser::default().tab();
        open(&mut friend, &sent);
        play(&mut friend, cell);
        link(&mut friend)
    });
    open(&mut mine, &reply);
    play(&mut mine, "b1");
    assert!(open(&mut mine, &reply).contains("older"));
    assert!(open(&mut mine, &other_reply).contains("kept as another line"));
    assert_eq!(browser.games(), ["a1 c3"]);
    assert_eq!(browser.lines(), ["a1 b2 b1", "a1 c3"]);
}

#[test]
fn a_reply_from_a_program_with_no_address_goes_back_to_the_friends_page() {
    let sent = link(&mut first_move(&Browser::default()));
    let mut mine = Browser::default().tab();
    apply(&mut mine, Command::Type(format!("https://example.org/{sent}")));
    play(&mut mine, "b2");
    assert!(link(&mut mine).starts_with("https://example.org/noughts.html#"));
}

#[test]
fn a_last_move_counts_only_once_it_is_sent() {
    let browser = Browser::default();
    let mut sides = [first_move(&browser), Browser::default().tab()];
    for (mover, cell) in [(1, "a2"), (0, "b1"), (1, "b2"), (0, "c1")] {
        let link = link(&mut sides[1 - mover]);
        open(&mut sides[mover], &link);
        play(&mut sides[mover], cell);
    }
    let session = &mut sides[0];
    assert_eq!(browser.tab().view().cards[0].state, "Not sent yet");
    press(session, "Undo");
    assert!(session.apply(Command::Hint).is_err());
    play(session, "c3");
    assert_eq!(score(session), "You 0, Draws 0, Friend 0");
    assert_eq!(
        (session.view().status.as_str(), browser.games()),
        ("Send it", vec!["a1 a2 b1 b2 c3".into()])
    );
}

/// X is to win at c1. It comes with X's shelf, and with O's last link.
fn near_the_end() -> (Browser, [Session; 2], String) {
    let browser = Browser::default();
    let (mut sides, mut last) = ([first_move(&browser), Browser::default().tab()], String::new());
    for (mover, cell) in [(1, "a2"), (0, "b1"), (1, "b2"), (0, "")] {
        last = link(&mut sides[1 - mover]);
        open(&mut sides[mover], &last);
        play(&mut sides[mover], cell);
    }
    (browser, sides, last)
}

#[test]
fn an_undo_holds_when_the_link_is_opened_again() {
    let (_, [mut mine, _], last) = near_the_end();
    play(&mut mine, "c3");
    press(&mut mine, "Undo");
    open(&mut mine, &last);
    assert_eq!((board(&mine).as_str(), mine.view().status.as_str()), ("XX./OO./...", "Your move"));
}

#[test]
fn a_late_link_leaves_the_result_and_both_friends_come_to_one_rematch() {
    let (browser, [mut mine, mut theirs], late) = near_the_end();
    play(&mut mine, "c1");
    open(&mut theirs, &link(&mut mine));
    assert!(open(&mut mine, &late).contains("result stands") && mine.view().is_over);

    [&mut mine, &mut theirs].into_iter().for_each(|side| press(side, "Play again"));
    link(&mut mine);
    play(&mut theirs, "b2");
    open(&mut mine, &link(&mut theirs));
    assert_eq!((browser.games(), browser.results()), (vec!["b2".into(), X_WINS.into()], [1, 0, 0]));
}
