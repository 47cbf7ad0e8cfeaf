use crate::plain_coach as plain;
use crate::support::*;
use noughts::coach::{Goal, Judgement, ReasonKind, Tree, judge, puzzle, reasons};
use noughts::{Limits, Mark, Position, Rules, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Checks every move, and returns the kinds that were seen.
fn check_reasons(positions: &[Position]) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for position in positions {
        for cell in position.legal_moves() {
            let found = reasons(position, cell)
                .into_iter()
                .map(|r| (r.kind().to_string(), r.cells().to_vec()));
            let found: BTreeMap<_, _> = found.collect();
            assert_eq!(found, plain::reasons(position, cell), "{cell} in {position:?}");
            kinds.extend(found.into_keys());
        }
    }
    kinds
}

#[test]
fn every_reason_on_3x3_matches_its_definition() {
    assert_eq!(check_reasons(&every_position(Rules::CLASSIC)).len(), 13);
    assert_eq!(check_reasons(&every_position(Rules::MISERE)).len(), 5);
}

#[test]
fn reasons_in_larger_games_match_their_definitions() {
    for (game, free, games, kinds) in [
        ("4,4,3", 12, 15, 9),
        ("6,5,4", 13, 12, 8),
        ("9,1,3", 5, 20, 5),
        ("4,4,3-misere", 6, 60, 5),
        ("ultimate", 25, 60, 7),
        ("ultimate-majority", 6, 60, 7),
    ] {
        let seen = check_reasons(&seeded_positions(rules(game), games, |p| open_cells(p) <= free));
        assert!(seen.len() >= kinds, "{game}: {seen:?}");
    }
}

#[test]
fn every_classic_mistake_has_a_concrete_reason() {
    use ReasonKind::*;
    let mut search = PlainSearch::default();
    for position in every_position(Rules::CLASSIC) {
        for cell in position.legal_moves() {
            let (before, after) =
                (search.score(&position).signum(), search.score_of_move(&position, cell).signum());
            let has = |kinds: &[ReasonKind]| {
                reasons(&position, cell).iter().any(|r| kinds.contains(&r.kind()))
            };
            assert_eq!(
                has(&[AllowsWin, AllowsFork, AllowsTrap, AllowsBind]),
                after < 0,
                "{cell} in {position}"
            );
            if (before, after) == (1, 0) {
                assert!(has(&[MissesWin, MissesFork, MissesTrap]), "{cell} in {position}");
            }
        }
    }
}

#[test]
fn puzzles_are_borne_out_by_plain_search() {
    for (game, moves) in [
        ("classic", 1),
        ("classic", 2),
        ("classic", 3),
        ("misere", 2),
        ("5,4,4", 3),
        ("7,7,5", 2),
        ("ultimate", 3),
    ] {
        for seed in 0..3 {
            let mut position = puzzle(rules(game), Goal::WinIn(moves), seed, Limits::new())
                .unwrap()
                .position()
                .clone();
            let (me, mut plies) =
                (position.to_move().unwrap(), 2 * moves - usize::from(game != "misere"));
            assert!(
                plain::wins_within(&position, me, plies)
                    && !plain::wins_within(&position, me, plies - 1)
            );
            let mut goal = Goal::WinIn(moves);
            while !position.is_over() {
                let mut right = None;
                for cell in position.legal_moves() {
                    let (next, judgement) = (
                        plain::next(&position, cell),
                        judge(&position, goal, cell, Limits::new()).unwrap(),
                    );
                    assert_eq!(
                        plain::wins_within(&next, me, plies - 1),
                        !matches!(judgement, Judgement::Refuted(_))
                    );
                    match judgement {
                        Judgement::Refuted(line) => {
                            assert!(line.first().is_none_or(|&reply| !plain::wins_within(
                                &plain::next(&next, reply),
                                me,
                                plies.saturating_sub(2)
                            )))
                        }
                        Judgement::Solved => right = Some((next, goal)),
                        Judgement::Answered(defence, rest) => {
                            right = Some((plain::next(&next, defence), rest))
                        }
                    }
                }
                (position, goal) = right.unwrap();
                plies = plies.saturating_sub(2);
                assert!(
                    plies < 2 || !plain::wins_within(&position, me, plies - 2),
                    "the defence was not the best"
                );
            }
            assert_eq!(position.winner(), Some(me));
        }
    }
}

#[test]
fn a_saving_puzzle_has_one_answer_and_every_other_move_is_punished() {
    for (rules, seed) in ["classic", "misere"]
        .map(rules)
        .into_iter()
        .flat_map(|r| (0..10).map(move |seed| (r, seed)))
    {
        let position = puzzle(rules, Goal::Save, seed, Limits::new()).unwrap().position().clone();
        let mut search = PlainSearch::default();
        let mut saves = 0;
        for cell in position.legal_moves() {
            let is_safe = search.score_of_move(&position, cell) >= 0;
            match judge(&position, Goal::Save, cell, Limits::new()).unwrap() {
                Judgement::Refuted(line) => {
                    let end = line
                        .iter()
                        .fold(plain::next(&position, cell), |at, &cell| plain::next(&at, cell));
                    assert!(!is_safe && end.winner() == position.to_move().map(Mark::other));
                }
                judgement => saves += usize::from(judgement == Judgement::Solved && is_safe),
            }
        }
        assert_eq!(saves, 1, "{position}");
    }
    assert_eq!(puzzle(Rules::CLASSIC, Goal::WinIn(4), 0, Limits::new().work(20_000)), None);
}

#[test]
fn a_pruned_trees_bounds_hold_the_true_scores() {
    fn compare(pruned: &Tree, full: &Tree, search: &mut PlainSearch) {
        let score = *full.score().start();
        if let Some(mover) = full.position().to_move() {
            assert_eq!(
                full.value().unwrap().for_mark(mover),
                search.score(full.position()).signum()
            );
        }
        assert!(pruned.score().contains(&score) && pruned.visited() <= full.visited());
        for ((_, pruned), (_, full)) in pruned.children().iter().zip(full.children()) {
            compare(pruned, full, search);
        }
    }
    for start in [Rules::CLASSIC, Rules::MISERE].map(Position::new) {
        let (pruned, full) = (Tree::pruned(&start, 4).unwrap(), Tree::full(&start, 4).unwrap());
        assert_eq!(pruned.value(), Some(Value::Draw));
        compare(&pruned, &full, &mut PlainSearch::default());
    }
}
