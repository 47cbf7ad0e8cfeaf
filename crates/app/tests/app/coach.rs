use crate::support::*;
use noughts::internal::{advise, remarks};
use noughts::{Game, Limits, Rules};
use noughts_app::view::{Square, Worth};
use noughts_app::words::Voice;
use noughts_app::{Command, Grade};

#[test]
fn a_hint_is_a_nudge_and_then_the_move_with_its_cells() {
    let mut session = session("classic", "human", "human");
    play(&mut session, "a1 b2 b1");
    apply(&mut session, Command::Hint);
    assert_eq!(
        (session.view().coach.as_str(), lit(&session).as_str()),
        ("X is about to make a line with a1 and b1.", "a1 b1")
    );
    apply(&mut session, Command::Hint);
    assert_eq!(session.view().coach, "Play c1: every other cell loses. It blocks X's line.");
    assert_eq!(lit(&session), "a1 b1");
    let marked = session.view().board.squares.into_iter().filter(|square| square.badge.is_some());
    assert_eq!(marked.map(|square| square.label).collect::<Vec<_>>(), ["c1, empty"]);
    play(&mut session, "c1");
    assert_eq!((session.view().coach.as_str(), lit(&session).as_str()), ("", ""));
}

#[test]
fn what_is_not_proved_is_not_stated_as_fact() {
    let mut session = session("ultimate", "human", "human");
    press(&mut session, "Who is ahead");
    play(&mut session, "e5");
    assert!(session.view().evaluation.starts_with("Estimate: "));
    (0..2).for_each(|_| session.apply(Command::Hint).unwrap());
    settle(&mut session);
    assert!(session.view().coach.starts_with("Probably "));
    apply(&mut session, Command::ToggleValues);
    assert_says(&session, "my guess at O's chances");
    let badges =
        Vec::from_iter(session.view().board.squares.into_iter().filter_map(|square| square.badge));
    assert!(badges.len() == 8 && badges.iter().all(|badge| badge.long.ends_with('%')));
    assert!(badges.iter().any(|badge| badge.worth == Worth::Promising));
}

#[test]
fn values_mark_every_free_cell_in_words() {
    let mut session = session("classic", "human", "human");
    apply(&mut session, Command::ToggleValues);
    play(&mut session, "a1 a2 b1 b2");
    let badges =
        session.view().board.squares.into_iter().filter_map(|square| Some(square.badge?.long));
    assert_eq!(
        badges.collect::<Vec<_>>(),
        ["win in 1", "draw", "loss in 1", "loss in 1", "loss in 1"]
    );
}

#[test]
fn a_hint_names_the_idea_that_matters() {
    let ultimate = "h1 d1 c2 g6 a8 b5 e4 f3 i9 i7 g2 b6 e8 e6 d7 c1 g1 b1 e1 e3 e7 f1 i1 b4 d3 b8 d4 a1 c9 h7 e2 f6 h9 f8 h6 f9 i8 h4 d2 d6";
    for (game, moves, nudge, advice) in [
        (
            "5,5,4",
            "c3 b4 b3",
            "X has an open two",
            "Play d3: every other cell loses. It blocks X's open two.",
        ),
        ("ultimate", ultimate, "lose at once", "O can force a win, and b7 holds out longest."),
        (
            "misere",
            "a1 b1 a2 c1 b2 b3",
            "Every free cell makes a line",
            "Every free cell makes a line",
        ),
        ("misere", "b2 a1", "mirror", "It mirrors O's a1"),
        ("classic", "a1", "row 2", "Play b2: every other cell loses."),
        ("classic", "a1 b2 c3", "two threats", "which leaves no time for two threats at once"),
        ("gomoku", "", "row 8", "The numbers show how play could go on."),
    ] {
        let mut session = session(game, "human", "human");
        play(&mut session, moves);
        apply(&mut session, Command::Hint);
        assert_says(&session, nudge);
        apply(&mut session, Command::Hint);
        assert_says(&session, advice);
        let is_green =
            |square: &Square| square.badge.as_ref().is_some_and(|badge| badge.worth == Worth::Win);
        let is_lost = advice.contains("holds out") || advice == nudge;
        assert_eq!(session.view().board.squares.iter().any(is_green), !is_lost, "{moves}");
    }
}

#[test]
fn nudges_change_with_the_position() {
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        let (mut game, mut nudges) = (Game::new(rules), Vec::new());
        while game.moves().len() < 24 && !game.position().is_over() {
            let advice = advise(game.position(), Limits::new().work(5_000)).unwrap();
            let nudge = remarks::hint(game.position(), &advice, Limits::new().work(0)).nudge;
            nudges
                .extend((game.moves().len() % 2 == 0).then(|| Voice::plain(rules).remark(&nudge)));
            game.play(advice.cell).unwrap();
        }
        assert!(nudges.windows(3).all(|run| run[0] != run[1] || run[1] != run[2]), "{nudges:?}");
    }
}

#[test]
fn a_wrong_try_is_refuted_a_move_at_a_time_by_natural_play_and_then_a_hint_still_helps() {
    for grade in [6, 8, 10] {
        let mut session = Browser::default().tab();
        apply(&mut session, Command::Puzzle(Grade::new(grade, None)));
        let start = session.game().unwrap().moves().len();
        let corner = session.game().unwrap().position().legal_moves().next().unwrap();
        apply(&mut session, Command::Play(corner));
        assert_eq!(
            (session.view().status.as_str(), session.game().unwrap().moves().len()),
            ("Not quite", start + 2)
        );
        assert_says(&session, &corner.to_string());
        while session.apply(Command::ShowWhy).is_ok() {
            assert_says(
                &session,
                &format!("plays {}.", session.game().unwrap().moves().last().unwrap()),
            );
        }
        apply(&mut session, Command::Hint);
        assert!(session.game().unwrap().moves().len() == start && !session.view().coach.is_empty());
    }
}

#[test]
fn every_grade_has_a_puzzle_that_refutes_a_wrong_try_and_yields_to_the_hints() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "static");
    play(&mut session, "a1");
    for number in 1..=Grade::HIGHEST {
        apply(&mut session, Command::Puzzle(Grade::new(number, None)));
        let start = board(&session);
        let tries: Vec<_> = session.game().unwrap().position().legal_moves().take(3).collect();
        let is_refuted = |cell| {
            apply(&mut session, Command::Play(cell));
            let view = session.view();
            apply(&mut session, Command::Retry);
            view.status == "Not quite" && view.coach.contains(&cell.to_string())
        };
        assert!(tries.into_iter().any(is_refuted), "grade {number}");
        assert_eq!(board(&session), start);

        while !session.view().is_over {
            (0..2).for_each(|_| apply(&mut session, Command::Hint));
            let cell = badged(&session);
            play(&mut session, &cell);
        }
        assert_eq!(session.view().status, "Solved!", "grade {number}");
    }
    assert_eq!(browser.games(), ["a1 b2"], "puzzles leave the last game alone");
}
