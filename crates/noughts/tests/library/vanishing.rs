//! `vanishing`, against a plain statement of its rules and the known answers.

use crate::support::*;
use noughts::coach::{Goal, Judgement, ReasonKind::*, Tree, judge, puzzle, reasons, review};
use noughts::{
    Cell, Computer, Game, Limits, Mark, Player, Position, PositionError, Rules, SearchError,
    Status, Value, analyse, count_games, count_sequences, solve, solve_with_distance,
};
use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;

const RULES: Rules = Rules::VANISHING;

/// A position for each order of marks that play can reach, at the earliest move that it can.
static EVERY_ORDER: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let (mut all, mut seen) = (vec![Position::new(RULES)], HashSet::new());
    for next in 0.. {
        let Some(position) = all.get(next).cloned() else { break };
        let ages =
            |position: &Position| Vec::from_iter(RULES.cells().map(|cell| position.age(cell)));
        all.extend(children(&position).filter(|child| seen.insert(ages(child))));
    }
    all
});

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|cell| position.after(cell).unwrap())
}

fn read(text: &str) -> Result<Position, PositionError> {
    Position::parse(RULES, text)
}

/// Plies to the mover's win, or minus those to its loss; `None` for a draw.
fn outcome(position: &Position) -> Option<i32> {
    let proof = solve_with_distance(position, Limits::new());
    let sign = proof.value().unwrap().for_mark(Mark::BOTH[position.move_count() % 2]);
    proof.plies().map(|plies| sign * plies as i32)
}

#[test]
fn play_follows_a_plain_statement_of_the_rules() {
    for seed in 0..300 {
        let mut game = play(RULES, [[Player::Random, Player::Hard][seed as usize % 2]; 2], seed);
        let mut marks = [VecDeque::new(), VecDeque::new()];
        for (ply, (&cell, after)) in game.moves().iter().zip(game.positions().skip(1)).enumerate() {
            assert!(!marks.iter().flatten().any(|&taken| taken == cell));
            let held = &mut marks[ply % 2];
            held.push_back(cell);
            if held.len() > 3 {
                held.pop_front();
            }
            let status = match RULES.lines().any(|line| line.cells().all(|c| held.contains(&c))) {
                true => Status::Won(Mark::BOTH[ply % 2]),
                false if ply + 1 == 100 => Status::Drawn,
                false => Status::Playing(Mark::BOTH[(ply + 1) % 2]),
            };
            assert_eq!((after.status(), after.move_count()), (status, ply + 1));
            assert_eq!(after.empty_count(), 9 - marks[0].len() - marks[1].len());
            for (mark, held) in Mark::BOTH.into_iter().zip(&marks) {
                assert!(RULES.cells().all(|c| (after.get(c) == Some(mark)) == held.contains(&c)));
                let oldest = held.front().filter(|_| held.len() == 3 && !after.is_over());
                assert_eq!(after.next_to_vanish(mark), oldest.copied());
            }
            assert_eq!(read(&after.to_string()).as_ref(), Ok(&after));
        }
        let positions = Vec::from_iter(game.positions());
        game.undo();
        assert_eq!(game.position(), &positions[positions.len() - 2]);
        assert_eq!(game.to_string().parse::<Game>().as_ref(), Ok(&game));
    }
}

#[test]
fn the_known_answers_are_met() {
    let start = Position::new(RULES);
    let sequences = Vec::from_iter((1..=10).map(|plies| count_sequences(&start, plies).unwrap()));
    assert_eq!(sequences, [9, 72, 504, 3024, 15120, 54720, 148_176, 396_576, 1_059_984, 2_830_752]);
    for found in analyse(&start, Limits::new()).moves() {
        let is_edge = (found.cell().row() + found.cell().column()) % 2 == 1;
        assert_eq!(found.plies(), is_edge.then_some(13), "{}", found.cell());
    }
    assert_eq!(EVERY_ORDER.iter().filter_map(outcome).max(), Some(17));
}

/// Values that agree with their children's, down to finished games, can only be the true ones.
#[test]
fn every_value_follows_from_those_of_the_moves_at_any_distance_from_the_limit() {
    for (number, early) in
        EVERY_ORDER.iter().enumerate().filter(|(_, position)| !position.is_over())
    {
        let (count, text) = (early.move_count(), early.to_string());
        let late = format!("@{}:", 80 + 2 * (number % 10) + count % 2);
        let late = (count >= 6).then(|| read(&text.replace(&format!("@{count}:"), &late)).unwrap());
        for position in late.iter().chain([early]) {
            let of_move =
                |next| outcome(&next).map(|plies| if plies <= 0 { 1 - plies } else { -1 - plies });
            let worth = |score: &Option<i32>| score.map_or(0, |plies| plies.signum() * 100 - plies);
            let best = children(position).map(of_move).max_by_key(worth).unwrap();
            assert_eq!(outcome(position), best, "{position}");
        }
    }
}

#[test]
fn a_line_on_the_hundredth_move_wins_and_a_later_one_does_not() {
    let value = |text| solve(&read(text).unwrap(), Limits::new()).value().unwrap();
    assert_eq!(value("OXO/X../.OX @97:a1b1c1a2b3c3"), Value::Win(Mark::O));
    assert_eq!(value("XOX/O../.XO @98:a1b1c1a2b3c3"), Value::Draw);
    assert_eq!(read("XOX/O../.XO @100:a1b1c1a2b3c3").unwrap().status(), Status::Drawn);
    assert_eq!(count_sequences(&read("XOX/O../.XO @98:a1b1c1a2b3c3").unwrap(), 3), Ok(0));
}

#[test]
fn a_board_needs_its_order_unless_there_is_no_doubt() {
    assert_eq!(read("X../.O./..."), Ok(after("vanishing", "a1 b2")));
    assert_eq!(read("xo./.x./...@3:B2B1A1"), Ok(after("vanishing", "b2 b1 a1")));
    let moved_late = PositionError::MovedAfterEnd { mover: Mark::O, winner: Mark::X };
    for (text, cause) in [
        ("XO./.X./...", PositionError::OrderUnclear),
        ("XX./.../...", PositionError::XMovedTwice),
        ("XOX/XO./OX.", PositionError::TooManyMarks),
        ("XO./.X./... @3", PositionError::NotAnOrder("@3".into())),
        ("XO./.X./... @101:a1b1b2", PositionError::NotAnOrder("@101:a1b1b2".into())),
        ("XO./.X./... @3:a1b2b1", PositionError::WrongOrder),
        ("XO./.X./... @5:a1b1b2", PositionError::WrongOrder),
        ("XO./.X./... @3:c3a1b1b2", PositionError::WrongOrder),
        ("XXX/OO./O.. @6:a1a2b1b2c1a3", moved_late),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
}

#[test]
fn a_symmetry_keeps_the_order_and_the_value() {
    for position in EVERY_ORDER.iter().step_by(97) {
        for &symmetry in RULES.symmetries() {
            let image = position.transformed(symmetry).unwrap();
            let age = |cell| image.age(symmetry.apply(RULES, cell).unwrap());
            assert!(RULES.cells().all(|cell| age(cell) == position.age(cell)));
            assert_eq!(
                (image.canonical(), outcome(&image)),
                (position.canonical(), outcome(position))
            );
        }
    }
}

#[test]
fn searches_to_the_end_of_the_game_are_refused() {
    let start = Position::new(RULES);
    assert_eq!(count_games(&start), Err(SearchError::TooLong));
    assert_eq!(Tree::pruned(&start, 1), Err(SearchError::TooLong));
    assert_eq!(Player::Minimax.check(&start), Err(SearchError::TooLong));
    assert_eq!(count_sequences(&start, 99), Err(SearchError::TooDeep { limit: 40 }));
}

fn choice(player: Player, position: &Position, seed: u64) -> Cell {
    Computer::new(player, seed).choose(position, Limits::new()).unwrap().cell()
}

#[test]
fn expert_wins_every_game_as_x_and_never_gives_anything_away() {
    let mut open = vec![Position::new(RULES)];
    while let Some(position) = open.pop() {
        let next = position.after(choice(Player::Expert, &position, open.len() as u64)).unwrap();
        assert!(next.move_count() <= 13 && next.winner() != Some(Mark::O));
        open.extend(children(&next));
    }
    for position in EVERY_ORDER.iter().step_by(211).filter(|position| !position.is_over()) {
        let next = position.after(choice(Player::Expert, position, 1)).unwrap();
        assert_eq!(solve(&next, Limits::new()).value(), solve(position, Limits::new()).value());
    }
}

#[test]
fn each_level_beats_the_one_below_and_easy_forgets_that_marks_vanish() {
    for pair in
        [Player::Random, Player::Easy, Player::Medium, Player::Hard, Player::Expert].windows(2)
    {
        let wins_as_o = |&seed: &u64| {
            play(RULES, [pair[0], pair[1]], seed).position().winner() == Some(Mark::O)
        };
        assert!((0..60).filter(wins_as_o).count() > 36, "{pair:?}");
    }
    // a1 and c1 seem to need only b1, and nothing else is on offer.
    let position = after("vanishing", "a1 b2 c1 a2 c2 c3");
    let tries =
        |player| (0..200).filter(|&seed| choice(player, &position, seed) == cell("b1")).count();
    assert!(tries(Player::Easy) > 110 && tries(Player::Expert) < 110, "{}", tries(Player::Easy));
}

#[test]
fn each_reason_means_what_it_says() {
    for position in EVERY_ORDER.iter().step_by(7) {
        for cell in position.legal_moves() {
            let (found, next) = (reasons(position, cell), position.after(cell).unwrap());
            let cells =
                |kind| found.iter().find(|found| found.kind() == kind).map(|found| found.cells());
            let [before, after] = [position, &next].map(outcome);
            assert_eq!(cells(Win).is_some(), after == Some(0));
            assert_eq!(cells(AllowsWin).is_some(), after == Some(1));
            assert_eq!(cells(OutlastsBlock).is_some(), after == Some(-2), "{position} {cell}");
            assert_eq!(cells(AllowsOutlasting).is_some(), after == Some(3), "{position} {cell}");
            assert_eq!(cells(MissesWin).is_some(), before == Some(1) && after != Some(0));
            assert_eq!(cells(MissesOutlasting).is_some(), before == Some(3) && after != Some(-2));
            let going = position.next_to_vanish(position.to_move().unwrap());
            let wins_there = going.filter(|&old| next.after(old).is_ok_and(|then| then.is_over()));
            assert_eq!(cells(LosesBlock).map(|cells| cells[0]), wins_there);
        }
    }
}

#[test]
fn puzzles_come_after_marks_start_to_vanish_and_have_one_answer() {
    for goal in [1, 2, 3, 4, 6].map(Goal::WinIn).into_iter().chain([Goal::Save]) {
        for seed in 0..10 {
            let game = puzzle(RULES, goal, seed, Limits::new()).unwrap();
            let verdict = |cell| judge(game.position(), goal, cell, Limits::new()).unwrap();
            let verdicts = game.position().legal_moves().map(verdict);
            assert_eq!(
                verdicts.filter(|judgement| !matches!(judgement, Judgement::Refuted(_))).count(),
                1
            );
            assert!(game.moves().len() >= 6);
        }
    }
}

#[test]
fn a_review_proves_every_move_of_a_game_that_runs_to_the_limit() {
    let mut game = Game::from_moves(RULES, "b2").unwrap();
    while !game.position().is_over() {
        game.play(choice(Player::Expert, game.position(), 3)).unwrap();
    }
    let verdicts = review(&game, Limits::new());
    assert_eq!((verdicts.len(), game.position().status()), (100, Status::Drawn));
    assert!(
        verdicts[0].is_deciding()
            && verdicts.iter().all(|verdict| verdict.after() == Some(Value::Draw))
    );
}
