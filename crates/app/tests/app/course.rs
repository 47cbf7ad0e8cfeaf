use crate::support::*;
use noughts::{Cell, Limits, Mark, Position, Rules, Value, analyse, solve, solve_with_distance};
use noughts_app::course::{LESSONS, find, traps};
use noughts_app::{Command, Grade, Place, Session, View};
use std::collections::HashMap;

/// On a large board the course asks only about wins this near.
const HORIZON: usize = 4;

/// What a move is worth by the solver: more for a faster win, and less for a faster loss.
fn worth(position: &Position, cell: Cell) -> i32 {
    let proof = solve_with_distance(&position.after(cell).unwrap(), Limits::new().work(30_000));
    let (sign, plies) = (
        proof.value().map_or(0, |value| value.for_mark(position.to_move().unwrap())),
        proof.plies(),
    );
    plies
        .filter(|&plies| plies <= HORIZON || position.rules().area() == 9)
        .map_or(0, |plies| sign * (100 - plies as i32))
}

#[test]
fn the_solver_proves_every_steps_answers_and_no_others() {
    for lesson in LESSONS {
        for step in 0..lesson.steps.len() {
            let exercise = lesson.exercise(step, 0).unwrap();
            let position = exercise.game.position();
            let worths =
                Vec::from_iter(position.legal_moves().map(|cell| (cell, worth(position, cell))));
            let best = worths.iter().map(|found| found.1).max().unwrap();
            let mut answers = exercise.answers.clone();
            answers.sort();
            assert_eq!(
                Vec::from_iter(worths.iter().filter(|found| found.1 == best).map(|found| found.0)),
                answers,
                "{}",
                lesson.step_name(step)
            );
            let advice = noughts::internal::advise(position, Limits::new()).unwrap();
            let chance = advice.value.map_or(advice.chance, |value| {
                (1 + value.for_mark(position.to_move().unwrap())) as f32 / 2.0
            });
            assert!(chance > 0.1, "{} is lost whatever the answer", lesson.step_name(step));
            assert!(best >= 0 && answers.len() < worths.len(), "{}", lesson.step_name(step));
        }
    }
}

/// Plays every way that a graduate might, against every reply, and counts the games.
fn games_never_lost(
    position: &Position,
    graduate: Mark,
    answers: &HashMap<Position, Vec<Cell>>,
) -> usize {
    assert_ne!(position.winner(), Some(graduate.other()), "{position}");
    let cells_that = |test: &dyn Fn(Cell) -> bool| {
        Vec::from_iter(position.legal_moves().filter(|&cell| test(cell)))
    };
    let rules = [
        cells_that(&|_| position.to_move() != Some(graduate)),
        cells_that(&|cell| position.completes_line(graduate, cell)),
        cells_that(&|cell| position.completes_line(graduate.other(), cell)),
        cells_that(&|cell| position.empty_count() >= 8 && cell.to_string() == "b2"),
        answers.get(position).cloned().unwrap_or_default(),
        cells_that(&|_| true),
    ];
    let moves = rules.into_iter().find(|moves| !moves.is_empty());
    moves.map_or(1, |moves| {
        moves
            .into_iter()
            .map(|cell| games_never_lost(&position.after(cell).unwrap(), graduate, answers))
            .sum()
    })
}

#[test]
fn whoever_passes_the_final_test_never_loses() {
    let (test, count) = (&LESSONS[find("test").unwrap()], traps::all().len());
    let turned =
        (0..count).flat_map(|step| (0..100).map(move |seed| test.exercise(step, seed).unwrap()));
    let answers = HashMap::from_iter(
        turned.map(|exercise| (exercise.game.position().clone(), exercise.answers)),
    );
    for graduate in Mark::BOTH {
        assert!(games_never_lost(&Position::new(Rules::CLASSIC), graduate, &answers) > 100);
    }
    for exercise in (count..test.length()).map(|step| test.exercise(step, 1).unwrap()) {
        let (position, win) =
            (exercise.game.position(), exercise.game.position().to_move().map(Value::Win));
        assert_eq!(solve(position, Limits::new()).value(), win);
        let analysis = analyse(position, Limits::new());
        assert_eq!(
            Vec::from_iter(
                analysis
                    .moves()
                    .iter()
                    .filter(|found| found.value() == win)
                    .map(|found| found.cell())
            ),
            exercise.answers
        );
    }
}

/// Finds an answer by trying every cell, and takes it back.
fn answer(session: &mut Session) -> Cell {
    let cells = Vec::from_iter(session.game().unwrap().position().legal_moves());
    let is_right = |cell: &Cell| {
        apply(session, Command::Play(*cell));
        let is_right = session.view().status != "Not quite";
        assert!(!session.view().coach.is_empty());
        apply(session, Command::Retry);
        is_right
    };
    cells.into_iter().find(is_right).unwrap()
}

#[test]
fn the_course_runs_on_from_lesson_to_lesson_and_keeps_its_place() {
    let browser = Browser::default();
    let mut session = browser.tab();
    press(&mut session, "Learn");
    press(&mut session, "Win");
    assert!(session.apply(Command::Next).is_err(), "a step cannot be skipped");
    while !session.view().title.starts_with("The final test") {
        let cell = answer(&mut session);
        apply(&mut session, Command::Play(cell));
        press(&mut session, "Next");
        let title = session.view().title;
        session = browser.reload(session);
        assert_eq!(session.view().title, title);
    }
    assert_eq!(browser.tab().view().actions[0].about, "5 of 12");

    (0..2).for_each(|_| apply(&mut session, Command::Hint));
    let cell = badged(&session);
    play(&mut session, &cell);
    assert!(session.view().detail.contains("will come again"));
    let mut asked = 0;
    while session.view().status != "You passed!" {
        press(&mut session, "Next");
        let cell = noughts::internal::advise(session.game().unwrap().position(), Limits::new())
            .unwrap()
            .cell;
        let centre = "b2".parse().unwrap();
        let is_opening = session.game().unwrap().moves().len() == 1
            && session.game().unwrap().position().is_legal(centre);
        apply(&mut session, Command::Play(if is_opening { centre } else { cell }));
        asked += 1;
    }
    press(&mut session, "Next");
    let lessons = session.view().dialog.unwrap().actions;
    assert_eq!((asked, lessons[5].about.as_str(), lessons[6].is_suggested), (20, "Done", true));
}

#[test]
fn missed_puzzles_and_deciding_mistakes_come_back_until_they_are_done_first_time() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "human", "human");
    assert!(session.apply(Command::Practice).is_err());
    play(&mut session, "a1 b1 b2 c3 a2 c2 a3");
    (0..2).for_each(|_| apply(&mut session, Command::Review));
    apply(&mut session, Command::Puzzle(Grade::new(2, None)));
    let (puzzle, saving) = (board(&session), answer(&mut session));
    let wrong =
        session.game().unwrap().position().legal_moves().find(|&cell| cell != saving).unwrap();
    apply(&mut session, Command::Play(wrong));

    let mut session = browser.tab();
    apply(&mut session, Command::Practice);
    assert_eq!(board(&session), "X../.../...");
    play(&mut session, "c3");
    assert_says(&session, "c3 loses.");
    apply(&mut session, Command::Retry);
    play(&mut session, "b2");
    apply(&mut session, Command::Next);
    assert_eq!(board(&session), puzzle);
    apply(&mut session, Command::Play(saving));
    apply(&mut session, Command::Next);
    play(&mut session, "b2");
    apply(&mut session, Command::Next);
    assert!(session.view().home.is_some() && browser.shelf().progress().practice.is_empty());
}

fn tried(lesson: &str, step: usize, cell: &str) -> View {
    let mut session = Browser::default().tab();
    let (name, to_do) = (lesson.into(), vec![step - 1]);
    session.return_to(vec![Place::Lesson { name, to_do, seed: 0, attempt: Default::default() }]);
    play(&mut session, cell);
    session.view()
}

#[test]
fn a_wrong_try_in_a_lesson_is_told_why() {
    for (lesson, step, cell, why) in [
        ("gomoku", 3, "e5", "e5 is too far out to stop X's open three. Block it at f6 or j10."),
        ("gomoku", 3, "k11", "k11 is too far out to stop X's open three. Block it at f6 or j10."),
        ("four", 2, "f1", "f1 is too far out to stop O's open two. Block it at b1 or e1."),
        (
            "misere",
            3,
            "a1",
            "a1 is not the centre, so X cannot mirror O. After a1, O can use up the safe cells",
        ),
        ("misere", 4, "a1", "a1 gives up the mirror, which would have kept X safe."),
        ("vanishing", 1, "a3", "a3 makes no line, as X's mark at a1 vanishes with this move."),
        ("vanishing", 5, "b2", "b2 is not the move that we are looking for."),
        ("ultimate", 2, "f4", "f4 loses. It gives X a free move, and e4 wins the game."),
    ] {
        let coach = tried(lesson, step, cell).coach;
        assert!(coach.starts_with(why), "{coach}");
    }
}

#[test]
fn the_final_test_accepts_every_safe_answer() {
    let test = &LESSONS[find("test").unwrap()];
    for exercise in (0..traps::all().len()).map(|step| test.exercise(step, 0).unwrap()) {
        let position = exercise.game.position();
        let safe = position.legal_moves().filter(|&cell| worth(position, cell) >= 0);
        assert_eq!(Vec::from_iter(safe), exercise.answers);
    }
}

#[test]
fn enter_goes_on_after_a_right_answer_but_starts_no_new_game() {
    let mut session = session("classic", "human", "human");
    play(&mut session, "a1 a2 b1 b2");
    assert_eq!(session.view().command_on_enter(2), Some(Command::Play("c1".parse().unwrap())));
    play(&mut session, "c1");
    assert_ne!(session.view().command_on_enter(8), Some(Command::Rematch));
    apply(&mut session, Command::Lesson(Some(0)));
    let cell = answer(&mut session);
    apply(&mut session, Command::Play(cell));
    assert_eq!(session.view().command_on_enter(0), Some(Command::Next));
}
