use crate::plain_coach::{next, wins_within};
use crate::support::*;
use noughts::coach::{ReviewedMove, review};
use noughts::internal::{advise, best_play};
use noughts::{Game, Limits, Mark, Player, Rules, Value, solve};
use std::collections::BTreeSet;

#[test]
fn a_review_agrees_with_plain_minimax() {
    for rules in ["classic", "misere", "4,3,3"].map(rules) {
        let mut search = PlainSearch::default();
        for game in (0..25).map(|seed| random_game(rules, seed)) {
            for (position, verdict) in game.positions().zip(review(&game, Limits::new())) {
                let best = search.score(&position).signum();
                let mut worth = |cell| search.score_of_move(&position, cell).signum();
                let for_mover = |value: Option<Value>| value.unwrap().for_mark(verdict.mark());
                assert_eq!(
                    (for_mover(verdict.before()), for_mover(verdict.after())),
                    (best, worth(verdict.cell()))
                );
                let is_mistake = verdict.before() != verdict.after();
                let better: BTreeSet<_> =
                    position.legal_moves().filter(|&c| is_mistake && worth(c) == best).collect();
                assert_eq!(verdict.better().iter().copied().collect::<BTreeSet<_>>(), better);
            }
        }
    }
}

#[test]
fn a_review_of_a_large_game_proves_the_end_and_leaves_the_start_unknown() {
    let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5 k8 g8 l8").unwrap();
    let verdicts = review(&game, Limits::new().work(50_000));
    assert_eq!((verdicts[0].before(), verdicts[5].after()), (None, Some(Value::Win(Mark::X))));
}

#[test]
fn on_3x3_a_suggestion_is_better_or_lasts_longest_and_the_last_losing_move_decides() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        let mut search = PlainSearch::default();
        for game in (0..150).map(|seed| random_game(rules, seed)) {
            let (verdicts, mut last_losing) = (review(&game, Limits::new()), None);
            for (ply, (position, verdict)) in game.positions().zip(&verdicts).enumerate() {
                let (best, played_score) =
                    (search.score(&position), search.score_of_move(&position, verdict.cell()));
                let suggested =
                    verdict.suggestion().map(|cell| search.score_of_move(&position, cell));
                assert_eq!(
                    suggested,
                    (played_score.signum() < best.signum() || played_score < best && best < 0)
                        .then_some(best),
                    "{game}"
                );
                assert_eq!(
                    verdict.chance_after(),
                    f64::from(verdict.after().unwrap().for_mark(Mark::X) + 1) / 2.0
                );
                last_losing = (played_score < 0 && best >= 0).then_some(ply).or(last_losing);
            }
            let deciding =
                Vec::from_iter((0..verdicts.len()).filter(|&ply| verdicts[ply].is_deciding()));
            assert!(deciding.len() <= 1);
            assert!(
                game.position().winner().is_none() || deciding.first().copied() == last_losing,
                "{game}"
            );
        }
    }
}

fn deciding(verdicts: &[ReviewedMove]) -> (usize, &ReviewedMove) {
    verdicts.iter().enumerate().find(|(_, verdict)| verdict.is_deciding()).unwrap()
}

#[test]
fn the_deciding_move_is_where_the_game_could_still_be_held() {
    let moves = "h1 d1 c2 g6 a8 b5 e4 f3 i9 i7 g2 b6 e8 e6 d7 c1 g1 b1 e1 e3 e7 f1 i1 b4 d3 b8 d4 a1 c9 h7 e2 f6 h9 f8 h6 f9 i8 h4 d2 d6 c8 i5 i6 g7";
    let game = Game::from_moves(Rules::ULTIMATE, moves).unwrap();
    let verdicts = review(&game, Limits::new());
    let (ply, verdict) = deciding(&verdicts);
    assert!(ply < 32 && verdict.mark() == Mark::X && verdict.chance_before() > 0.2, "{verdict:?}");
    assert_eq!(verdicts[32].suggestion(), None, "all six moves lose");

    let game = Game::from_moves(Rules::GOMOKU, "j9 k8 k9 l9 j7 j11 j8 j6 i7 l10 h6 g5 k10 l11 l8")
        .unwrap();
    assert_eq!(
        review(&game, Limits::new().work(300_000))[14].suggestion(),
        None,
        "the block is no mistake"
    );
}

#[test]
fn in_large_games_the_chances_join_up_and_no_suggestion_is_as_bad_as_the_move() {
    for (name, seed) in
        [("ultimate", 1), ("ultimate-majority", 2), ("9,9,5", 3), ("6,6,4", 4), ("5,5,4-misere", 5)]
    {
        let game = play(rules(name), [Player::Medium, Player::Hard], seed);
        let verdicts = review(&game, Limits::new().work(250_000));
        assert!(verdicts.windows(2).all(|pair| pair[0].chance_after() == pair[1].chance_before()));
        assert!(verdicts.iter().any(|verdict| verdict.suggestion().is_some()), "{name}");
        for (position, verdict) in game.positions().zip(&verdicts) {
            let (Some(cell), other) = (verdict.suggestion(), verdict.mark().other()) else {
                continue;
            };
            let value = solve(&next(&position, cell), Limits::new().work(2_000)).value();
            let outlasts = |plies| {
                wins_within(&next(&position, verdict.cell()), other, plies)
                    >= wins_within(&next(&position, cell), other, plies)
            };
            let was_lost = (verdict.chance_before() - f64::from(other == Mark::X)).abs() < 0.07;
            assert!(
                cell != verdict.cell()
                    && (value != Some(Value::Win(other)) || was_lost && outlasts(1)),
                "{name}: {verdict:?}"
            );
        }
    }
}

#[test]
fn on_3x3_advice_is_the_best_move_and_knows_what_else_loses() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        let mut search = PlainSearch::default();
        for position in
            every_position(rules).iter().filter(|at| !at.is_over() && **at == at.canonical())
        {
            let (advice, best) = (advise(position, Limits::new()).unwrap(), search.score(position));
            assert_eq!(search.score_of_move(position, advice.cell), best, "{position}");
            let holding = position
                .legal_moves()
                .filter(|&cell| search.score_of_move(position, cell) >= 0)
                .count();
            assert_eq!(
                advice.others_lose,
                holding == 1 && position.empty_count() > 1,
                "{position}"
            );
            let after = next(position, advice.cell);
            assert_eq!(
                advice.traps,
                Vec::from_iter(
                    after
                        .legal_moves()
                        .filter(|&cell| best == 0 && search.score_of_move(&after, cell) < 0)
                )
            );
        }
    }
}

#[test]
fn best_play_starts_with_the_move_that_the_reason_names() {
    use noughts::coach::{ReasonKind::*, reasons};
    for position in every_position(Rules::CLASSIC).iter().filter(|at| at.empty_count() > 5) {
        for cell in position.legal_moves() {
            let is_loss = |reason: &&noughts::coach::Reason| {
                [AllowsWin, AllowsFork, AllowsTrap, AllowsBind].contains(&reason.kind())
            };
            if let Some(reason) = reasons(position, cell).iter().find(is_loss) {
                assert_eq!(
                    best_play(&next(position, cell), 1, Limits::new()),
                    reason.cells()[..1],
                    "{cell} in {position}"
                );
            }
        }
    }
}

#[test]
fn a_beaten_side_still_blocks() {
    let line = best_play(&after("9,9,5", "d5 a1 e5 i9 f5 a9 g5"), 9, Limits::new());
    assert!(
        [[cell("c5"), cell("h5")], [cell("h5"), cell("c5")]].iter().any(|ending| *ending == *line),
        "{line:?}"
    );
}
