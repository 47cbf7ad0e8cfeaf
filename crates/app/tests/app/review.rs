use crate::support::*;
use noughts::coach::review;
use noughts::{Computer, Game, Limits, Player, Rules, Value};
use noughts_app::advice::Review;
use noughts_app::words::Voice;
use noughts_app::{Command, Patience, Session, Thinker};
use std::cell::RefCell;

fn reviewed(game: &str, moves: &str) -> Session {
    let mut session = session(game, "human", "human");
    play(&mut session, moves);
    apply(&mut session, Command::Review);
    session
}

#[test]
fn a_review_shows_the_deciding_move_and_offers_a_retry() {
    assert!(session("classic", "human", "human").apply(Command::Review).is_err());
    let mut session = reviewed("classic", "a1 b1 b2 c3 a2 c2 a3");
    assert_says(
        &session,
        "b1 lets X play a2: O must block at a3, and then b2 makes two threats at once.",
    );
    assert_says(&session, "b2 would have kept the draw.");
    let (view, graph) = (session.view(), session.view().graph.unwrap());
    assert_eq!(
        (view.moves_shown, badged(&session).as_str(), view.board.squares[1].is_faded),
        (2, "b2", true)
    );
    assert_eq!(
        (graph.chances.as_slice(), graph.point_at(0.29), graph.point_at(2.0)),
        ([50, 50, 100, 100, 100, 100, 100, 100].as_slice(), 2, 7)
    );
    apply(&mut session, Command::Retry);
    assert_eq!(
        (board(&session).as_str(), session.view().status.as_str()),
        ("X../.../...", "Your move, O")
    );
    assert!(session.view().graph.is_none());
}

#[test]
fn a_block_that_is_too_far_out_is_sent_to_the_cells_that_would_have_held() {
    for (miss, ending) in [("e5", "j10 k11 f6"), ("k11", "f6 e5 j10")] {
        let mut session = reviewed("gomoku", &format!("h8 h7 i9 f9 g7 {miss} {ending}"));
        apply(&mut session, Command::GoTo(6));
        assert_says(
            &session,
            &format!("{miss} is too far out to stop X's open three. Block it at f6 or j10."),
        );
        assert_eq!(badged(&session), "f6 j10");
    }
}

#[test]
fn in_ultimate_a_move_is_said_to_send_to_the_board_where_the_game_is_won() {
    let sends_to_win = |game: Game| {
        game.position().winner()?;
        let last = game.positions().nth(game.moves().len() - 1)?;
        let (ply, verdicts) = (game.moves().len() - 2, review(&game, Limits::new().work(20_000)));
        let note = &Review::new(&game, &verdicts, None, Patience::FULL).notes[ply];
        let text = Voice::plain(game.rules()).remark(&note.remark);
        let is_only_fault = verdicts[ply].before() != Some(Value::Win(verdicts[ply].mark()));
        verdicts[ply].suggestion().filter(|_| is_only_fault).and(Some((
            last.sent_to()?,
            game.moves()[ply + 1],
            text,
        )))
    };
    let mut games = (0..20).map(|seed| {
        let (mut game, mut player) =
            (Game::new(Rules::ULTIMATE), Computer::new(Player::Random, seed));
        while let Ok(choice) = player.choose(game.position(), Limits::new()) {
            game.play(choice.cell()).unwrap();
        }
        game
    });
    let (board, reply, text) = games.find_map(sends_to_win).unwrap();
    assert!(
        text.contains(&format!(" to the {board} board, where {reply} wins the game.")),
        "{text}"
    );
}

#[test]
fn a_missed_win_is_called_a_win_though_the_other_side_wants_that_cell_too() {
    let session = reviewed("vanishing", "a2 c3 b2 c2 b1 b3 c1 a1 c3 a3 c2");
    assert_says(&session, "b3 loses. It misses a win at c1.");
}

#[test]
fn the_better_cell_is_tried_in_the_mistakes_place_and_the_finished_game_stays() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    play(&mut session, "a1 b1 b2 c3 a2 c2 a3");
    apply(&mut session, Command::Review);
    assert!(session.view().board.squares[4].is_playable);
    play(&mut session, "b2");
    assert_eq!(board(&session), "X../.O./...");
    assert_eq!(browser.games(), ["a1 b2", "a1 b1 b2 c3 a2 c2 a3"]);
}

#[test]
fn the_lesson_waits_while_other_moves_and_its_own_line_are_shown() {
    let mut session = reviewed("classic", "a1 b1 b2 c3 a2 c2 a3");
    let lesson = session.view();
    apply(&mut session, Command::GoTo(5));
    assert_says(&session, "a2 makes two threats at once");
    apply(&mut session, Command::GoTo(2));
    assert_eq!(session.view(), lesson);
    press(&mut session, "Show why");
    assert_says(&session, "X plays");
    (0..4).for_each(|_| press(&mut session, "And then"));
    assert_says(&session, "and wins.");
    assert_eq!(
        (session.view().board.strikes.len(), session.view().actions[2].label.as_str()),
        (1, "Play again")
    );
    (0..5).for_each(|_| apply(&mut session, Command::Undo));
    assert_eq!(session.view(), lesson);
    apply(&mut session, Command::Back);
    assert!(session.view().is_over && session.view().graph.is_none());
}

#[test]
fn a_side_that_was_lost_from_the_start_is_shown_the_threats_that_it_ignored() {
    let session = reviewed("6,6,4", "c3 a1 d3 a6 e3 f1 b3");
    assert_says(&session, "X can force a win from the very start.");
    assert_says(&session, "a6 ignores X's open two. Block it at b3 or e3.");
    assert_eq!((lit(&session), badged(&session)), ("c3 d3".into(), "b3 e3".into()));
}

#[test]
fn a_slip_in_misere_is_shown_by_the_line_that_the_other_side_would_have_had_to_make() {
    let mut session = reviewed("misere", "c1 a3 b3 a1 b1 c2 c3 b2 a2");
    assert_says(&session, "O was winning, and a1 lets the win slip. a2 would have won.");
    assert_eq!(session.view().graph.unwrap().moments, [4, 1, 2]);
    while session.apply(Command::ShowWhy).is_ok() {}
    assert_says(&session, "Every free cell makes a line for X.");
    apply(&mut session, Command::NextMoment);
    assert_says(&session, "c1 is not the centre, so X cannot mirror O.");
}

#[test]
fn a_long_review_tells_how_far_it_has_come() {
    let mut session = session("gomoku", "human", "human");
    play(&mut session, "h8 a1 i8 a3 j8 a5 k8 g8 l8");
    session.apply(Command::Review).unwrap();
    let (job, heard) = (session.job().unwrap().clone(), RefCell::new(Vec::new()));
    let (on_progress, should_stop) =
        (|percent| heard.borrow_mut().push(percent), || heard.borrow().len() > 2);
    let answer = Thinker::default().think(
        &job,
        Patience { on_progress: &on_progress, should_stop: &should_stop, is_timed: false },
    );
    assert_eq!(*heard.borrow(), [5, 10, 15]);
    session.answer(job.progress(15));
    assert_eq!(
        (session.view().evaluation.as_str(), session.job()),
        ("Looking back over the game: 15%", Some(&job))
    );
    session.answer(answer);
    assert!(session.view().graph.is_some());
}
