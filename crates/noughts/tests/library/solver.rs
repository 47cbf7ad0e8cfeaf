use crate::support::*;
use noughts::{Limits, Mark, Position, Rules, Value, analyse, solve, solve_with_distance};
use std::ops::ControlFlow;

fn value_of(position: &Position, score: i32) -> Option<Value> {
    let mover = position.to_move()?;
    Some([Value::Win(mover.other()), Value::Draw, Value::Win(mover)][(score.signum() + 1) as usize])
}

fn check(position: &Position, plain: &mut PlainSearch, memory: usize) {
    let limits = || Limits::new().memory(memory);
    let score = plain.score(position);
    let plies = (score != 0).then(|| position.empty_count() + 1 - score.unsigned_abs() as usize);

    let quick = solve(position, limits());
    assert_eq!(quick.value(), value_of(position, score), "{position:?}");
    assert_eq!(
        plain.score_of_move(position, quick.best().unwrap()).signum(),
        score.signum(),
        "{position:?}"
    );

    let analysis = analyse(position, limits());
    for solution in [solve_with_distance(position, limits()), analysis.solution()] {
        assert_eq!((solution.value(), solution.plies()), (quick.value(), plies), "{position:?}");
        assert_eq!(plain.score_of_move(position, solution.best().unwrap()), score, "{position:?}");
    }
    let found: Vec<_> = analysis.moves().iter().map(|m| (m.cell(), m.score())).collect();
    let expected: Vec<_> =
        position.legal_moves().map(|c| (c, Some(plain.score_of_move(position, c)))).collect();
    assert_eq!(found, expected, "{position:?}");
}

#[test]
fn every_position_of_3x3_and_4x3_agrees_with_plain_minimax() {
    for rules in ["classic", "misere", "3,3,2", "4,3,3", "4,3,3-misere"].map(rules) {
        let mut plain = PlainSearch::default();
        for position in every_position(rules).iter().filter(|position| !position.is_over()) {
            check(position, &mut plain, 1 << 20);
        }
    }
}

#[test]
fn seeded_positions_agree_with_plain_minimax_whatever_the_table() {
    let games = "4,4,3 4,4,4 5,4,4 5,5,4 6,5,4 8,3,3 7,4,4 6,6,5 9,2,3 19,1,3 8,5,5 \
                 4,4,3-misere 4,4,4-misere 5,5,4-misere 6,3,3-misere 14,1,2-misere ultimate ultimate-majority";
    let check_game = |game| {
        let positions = seeded_positions(rules(game), 260, |p| open_cells(p) <= 9);
        for (position, memory) in positions.iter().zip([0, 300, 1 << 20].into_iter().cycle()) {
            check(position, &mut PlainSearch::default(), memory);
        }
        positions.len()
    };
    // This is the longest test, so it uses every core.
    let checked: usize = std::thread::scope(|scope| {
        let threads: Vec<_> =
            games.split_whitespace().map(|game| scope.spawn(move || check_game(game))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    assert!(checked > 2000, "{checked}");
}

/// Too deep for plain minimax, but a value must still be the best of its moves' values. Each is
/// proved separately here, so a rule that prunes a needed move shows as a contradiction.
#[test]
fn deep_positions_are_worth_their_best_move() {
    for (game, marks) in
        [("5,5,4", 3), ("5,5,4", 6), ("6,5,4", 5), ("7,4,4", 6), ("7,6,5", 10), ("4,4,4-misere", 3)]
    {
        let area = Position::new(rules(game)).empty_count();
        for position in seeded_positions(rules(game), 12, |p| p.empty_count() + marks == area) {
            let mover = position.to_move().unwrap();
            let worth = |position: &Position| {
                solve(position, Limits::new()).value().unwrap().for_mark(mover)
            };
            let best =
                position.legal_moves().map(|cell| worth(&position.after(cell).unwrap())).max();
            assert_eq!(best, Some(worth(&position)), "{position:?}");
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    for (value, games) in [
        (Value::Draw, "3,3,3 4,4,4 5,4,4 5,5,4 7,4,4 6,6,5 7,7,5 misere 4,4,4-misere"),
        (Value::Win(Mark::X), "4,3,3 4,4,3 6,5,4 9,9,4 19,19,3"),
        (Value::Win(Mark::O), "4,3,3-misere 4,4,3-misere"),
    ] {
        for game in games.split(' ') {
            assert_eq!(solve(&after(game, ""), Limits::new()).value(), Some(value), "{game}");
        }
    }
}

#[test]
fn a_forced_win_is_found_on_a_large_board() {
    let open_three = after("gomoku", "h8 a1 i8 a3 j8 a5");
    let solution = solve_with_distance(&open_three, Limits::new());
    assert_eq!((solution.value(), solution.plies()), (Some(Value::Win(Mark::X)), Some(3)));
    let two_threes = after("gomoku", "h8 a1 i8 a3 j9 a5 j10 o1 j8");
    assert_eq!(
        solve(&two_threes, Limits::new().work(1_000_000)).value(),
        Some(Value::Win(Mark::X))
    );
}

#[test]
fn a_limit_gives_no_answer_or_the_right_one() {
    let position = after("5,5,4", "c3 b1");
    let full = analyse(&position, Limits::new());
    for work in [0, 1, 10, 100, 1000, 10_000] {
        let partial = analyse(&position, Limits::new().work(work));
        assert!(partial.solution().work() <= work + 1);
        for (some, all) in partial.moves().iter().zip(full.moves()) {
            assert!(some.value().is_none_or(|value| Some(value) == all.value()));
            assert!(some.plies().is_none_or(|plies| Some(plies) == all.plies()));
        }
    }
}

#[test]
fn a_watcher_hears_progress_and_can_stop_the_search() {
    for rules in [Rules::GOMOKU, Rules::ULTIMATE, rules("19,19,5-misere")] {
        let mut heard = Vec::new();
        let limits = Limits::new().watch(|progress| {
            heard.push(progress.work());
            if heard.len() < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let solution = solve(&Position::new(rules), limits);
        assert_eq!((solution.value(), solution.best()), (None, None));
        assert!(heard.len() == 50 && heard.is_sorted());
    }
}

/// Not a target: it shows that a change which was meant to keep the search's behaviour did.
#[test]
fn the_work_signature_is_unchanged() {
    let games = ["5,4,4", "5,5,4", "6,5,4", "7,7,5", "4,4,4-misere"];
    let work = games.map(|game| solve_with_distance(&after(game, ""), Limits::new()).work());
    assert_eq!(work, [49, 3292, 1307, 2462, 10579]);
}

#[test]
fn every_pairing_that_is_shown_blocks_every_line() {
    let mut found = Vec::new();
    let sizes = (3..=20).flat_map(|side| [(side, side), (side, side - 1)]);
    for (width, height, length) in sizes.flat_map(|(w, h)| (3..=w.min(11)).map(move |k| (w, h, k)))
    {
        let rules = Rules::new(width, height, length).unwrap();
        let Some(pairing) = noughts::internal::pairing(rules) else {
            assert!(length < 9, "{rules}");
            continue;
        };
        let (position, cells) = (&pairing.position, pairing.pairs.concat());
        assert_eq!(std::collections::BTreeSet::from_iter(&cells).len(), cells.len(), "{rules}");
        assert!(cells.iter().all(|&cell| position.is_legal(cell)), "{rules}");
        for line in rules
            .lines()
            .filter(|line| line.cells().all(|spot| position.get(spot) != Some(Mark::O)))
        {
            assert!(
                pairing.pairs.iter().any(|pair| pair.iter().all(|&cell| line.contains(cell))),
                "{rules}"
            );
        }
        found.push(rules.to_string());
    }
    assert!(["5,5,5", "6,6,5", "20,20,9"].iter().all(|game| found.contains(&game.to_string())));
}

#[test]
fn nine_in_a_row_is_drawn_at_once_while_each_mark_is_answered() {
    let (mut position, limits) = (Position::new(rules("19,19,9")), || Limits::new().work(1));
    let analysis = analyse(&position, limits());
    assert!(analysis.moves().iter().all(|found| found.value() == Some(Value::Draw)));
    position.play("j10".parse().unwrap()).unwrap();
    let solution = solve(&position, limits());
    assert_eq!(solution.value(), Some(Value::Draw));
    let [answer, elsewhere] = [solution.best().unwrap(), "a1".parse().unwrap()];
    assert!(solve(&position.after(answer).unwrap(), limits()).rules_out_win(Mark::X));
    assert!(!solve(&position.after(elsewhere).unwrap(), limits()).rules_out_win(Mark::X));
}

#[test]
fn long_lines_agree_with_the_plain_search() {
    for (game, seed) in
        ["10,1,9", "1,12,9"].into_iter().flat_map(|game| (0..6).map(move |seed| (game, seed)))
    {
        let plain = &mut PlainSearch::default();
        for position in
            random_game(rules(game), seed).positions().filter(|position| !position.is_over())
        {
            check(&position, plain, 1 << 20);
        }
    }
}
