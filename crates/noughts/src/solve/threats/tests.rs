//! Attacks and their zones against a plain search, as they are and with flaws planted.

use super::graph::Graph;
use super::proof_numbers::Search;
use super::{Attack, Reach};
use crate::boards::pattern_board::PatternBoard;
use crate::limits::Meter;
use crate::rng::Rng;
use crate::solve::certificate::{header, steps::Steps};
use crate::solve::flaws::{Flaw, PLANTED};
use crate::solve::plain::{Plain, close_games, meter, with_children};
use crate::solve::proof;
use crate::solve::query::Query;
use crate::{Cell, Game, Limits, Mark, Position, Rules, Value, solve};

const FLAWS: [Flaw; 5] = [
    Flaw::CounterFoursAreIgnored,
    Flaw::CounterFoursAreHarmless,
    Flaw::ThreesAreHarmless,
    Flaw::PassesAreFree,
    Flaw::ForksHaveNoEnds,
];

/// Close games, each with some of the positions two moves on, where there are counter-threats too.
fn cases() -> impl Iterator<Item = (Plain, Vec<Position>)> {
    let games = [
        ("7,6,4", 14, 30),
        ("9,8,5", 14, 30),
        ("12,3,3", 10, 4),
        ("11,9,6", 14, 6),
        ("20,3,9", 14, 3),
    ];
    games.into_iter().flat_map(|(name, free, count)| close_games(name, free, count)).map(
        |(game, plain)| {
            let soon =
                with_children(game.position()).into_iter().flat_map(|next| with_children(&next));
            (plain, soon.step_by(5).collect())
        },
    )
}

#[test]
fn an_attack_is_a_real_win_and_no_short_one_is_missed() {
    let mut long_wins = 0;
    for (mut plain, positions) in cases() {
        // The same attack serves them all, as it does in a game.
        let mut attacks = [Reach::Threats, Reach::QuietMovesToo].map(Attack::new);
        for (position, attacker) in
            positions.iter().flat_map(|at| Mark::BOTH.map(|mark| (at, mark)))
        {
            let wins = attacks
                .each_mut()
                .map(|attack| attack.forced_win(position, attacker, &mut meter()).unwrap());
            for reply in wins.iter().flatten() {
                plain.check(position, Query { attacker, within: None }, reply);
                assert_eq!(reply.by.is_some(), position.turn() == attacker);
            }
            assert!(
                wins[0].is_some() || !plain.wins(position, attacker, 4),
                "{attacker} in {position:?}"
            );
            long_wins += usize::from(wins[0].is_some() && !plain.wins(position, attacker, 6));
        }
    }
    assert!(long_wins > 50, "{long_wins}");
}

/// Quiet moves need more room than a plain search can have, so the full solver is the judge.
#[test]
fn an_attack_with_quiet_moves_is_a_real_win() {
    let (mut rng, mut quiet_wins) = (Rng::new(1), 0);
    for (game, plies) in [("6,5,4", 2), ("6,6,4", 3), ("7,5,4", 4), ("5,5,4", 2)].repeat(20) {
        let mut position = Position::new(game.parse().unwrap());
        for _ in 0..plies {
            position = position.child(rng.pick(&Vec::from_iter(position.legal_moves())));
        }
        let mut prover = proof::prover(&position, 1 << 22);
        for attacker in Mark::BOTH {
            let [by_threats, by_any] = [Reach::Threats, Reach::QuietMovesToo].map(|reach| {
                let meter = &mut Meter::new(Limits::new(), 10_000);
                Attack::new(reach).forced_win(&position, attacker, meter).ok().flatten()
            });
            let Some(win) = by_any else { continue };
            let next = win.by.map_or(position.clone(), |cell| position.child(cell));
            let reply = prover.ask(&next, Query { attacker, within: None }, &mut meter());
            assert!(reply.unwrap().attacker_wins, "{attacker} in {position:?}");
            quiet_wins += usize::from(by_threats.is_none());
        }
    }
    assert!(quiet_wins > 10, "{quiet_wins}");
}

/// Whether the mover's win, if one is claimed, is true, and stays so with marks outside its zones.
fn is_sound(plain: &mut Plain, position: &Position, rng: &mut Rng) -> bool {
    let (board, mut graph) = (PatternBoard::new(position), Graph::default());
    if position.legal_moves().any(|cell| position.completes_line(position.turn(), cell)) {
        return true;
    }
    let mut search = Search::new(board, position.turn() as usize, Reach::QuietMovesToo, &mut graph);
    if search.prove(&mut meter()).unwrap().is_none() {
        return true;
    }
    let zone = search.zone_of_attack(&mut meter()).unwrap();
    let [first, second] = [zone, zone.with_one_mark_spent()].map(|zone| {
        Vec::from_iter(position.legal_moves().filter(|cell| !zone.first().contains(cell.spot())))
    });
    let mut with_another = |cell: Cell| {
        let others = Vec::from_iter(first.iter().copied().filter(|&other| other != cell));
        Vec::from_iter([cell].into_iter().chain((!others.is_empty()).then(|| rng.pick(&others))))
    };
    let extras =
        first.iter().map(|&cell| vec![cell]).chain(second.iter().map(|&cell| with_another(cell)));
    extras.chain([Vec::new()]).all(|extra| plain.wins_in_spite_of(position, &extra))
}

#[test]
fn zones_hold_and_each_planted_flaw_is_caught() {
    let (mut cases, mut rng) = (Vec::from_iter(cases()), Rng::new(1));
    let mut are_sound = || {
        cases
            .iter_mut()
            .all(|(plain, positions)| positions.iter().all(|at| is_sound(plain, at, &mut rng)))
    };
    assert!(are_sound());
    for flaw in FLAWS {
        PLANTED.set(Some(flaw));
        let is_missed = are_sound();
        PLANTED.set(None);
        assert!(!is_missed, "{flaw:?}");
    }
}

/// The steps of the win that an attack claims, if it claims one.
fn steps_of_win(position: &Position, attacker: Mark) -> Option<Vec<u8>> {
    let (mut attack, mut steps) = (Attack::new(Reach::QuietMovesToo), Steps::new(position.rules()));
    attack.forced_win(position, attacker, &mut Meter::new(Limits::new(), 10_000)).ok()??;
    attack.certify(position, attacker, &mut steps, &mut meter()).ok()?;
    Some(steps.bytes)
}

fn is_verified(position: &Position, attacker: Mark, steps: &[u8]) -> bool {
    let certificate = [header(position, Some(attacker), true).as_bytes(), steps].concat();
    noughts_check::check(&certificate[..], &|_| unreachable!()).is_ok()
}

#[test]
fn a_wins_certificate_is_verified_and_no_false_one_is() {
    let (mut cases, mut borrowed) = (Vec::from_iter(cases().step_by(3)), 0);
    for (plain, positions) in &mut cases {
        for (position, attacker) in
            positions.iter().flat_map(|at| Mark::BOTH.map(|mark| (at, mark)))
        {
            let Some(steps) = steps_of_win(position, attacker) else { continue };
            assert!(is_verified(position, attacker, &steps), "{attacker} in {position:?}");
            // The same steps nearly fit the positions that differ in a mark or two.
            for other in positions.iter().filter(|other| other.turn() == position.turn()).step_by(8)
            {
                if other != position && is_verified(other, attacker, &steps) {
                    assert!(plain.wins(other, attacker, usize::MAX), "{attacker} in {other:?}");
                    borrowed += 1;
                }
            }
        }
    }
    assert!(borrowed > 100, "{borrowed}");
}

#[test]
fn the_checker_rejects_the_false_wins_of_each_planted_flaw() {
    let mut cases = Vec::from_iter(cases());
    for flaw in [Flaw::CounterFoursAreIgnored, Flaw::CounterFoursAreHarmless, Flaw::ForksHaveNoEnds]
    {
        PLANTED.set(Some(flaw));
        let mut false_wins = 0;
        for (plain, positions) in &mut cases {
            for (position, attacker) in
                positions.iter().flat_map(|at| Mark::BOTH.map(|mark| (at, mark)))
            {
                let steps = steps_of_win(position, attacker);
                if let Some(steps) = steps.filter(|_| !plain.wins(position, attacker, usize::MAX)) {
                    assert!(!is_verified(position, attacker, &steps), "{flaw:?}: {position:?}");
                    false_wins += 1;
                }
            }
        }
        PLANTED.set(None);
        assert!(false_wins > 0, "{flaw:?} did no harm");
    }
}

/// These leave out replies, but in an open position those mostly lose too.
#[test]
fn the_checker_rejects_zones_that_are_too_small() {
    let game = Game::from_moves(Rules::GOMOKU, "h8 e12 i9 e13 h9").unwrap();
    let passes = |flaw| {
        PLANTED.set(flaw);
        let (mut attack, mut steps) =
            (Attack::new(Reach::QuietMovesToo), Steps::new(Rules::GOMOKU));
        attack.forced_win(game.position(), Mark::X, &mut meter()).unwrap().unwrap();
        attack.certify(game.position(), Mark::X, &mut steps, &mut meter()).unwrap();
        PLANTED.set(None);
        is_verified(game.position(), Mark::X, &steps.bytes)
    };
    let flaws = [None, Some(Flaw::ThreesAreHarmless), Some(Flaw::PassesAreFree)];
    assert_eq!(flaws.map(passes), [true, false, false]);
}

#[test]
fn a_long_win_by_fours_takes_little_work() {
    let rows = "///...X...X/...O......O/..........X/.....XOO/...........X/.....X/...OX.OXX.X/......O...X/....OO.X.OOO///";
    let rows = Vec::from_iter(rows.split('/').map(|row| format!("{row:.<15}")));
    let position = Position::parse(Rules::GOMOKU, &rows.join("/")).unwrap();
    assert_eq!(solve(&position, Limits::new().work(10_000)).value(), Some(Value::Win(Mark::X)));
}

#[test]
fn a_search_that_is_stopped_again_and_again_still_ends() {
    let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i9 a15").unwrap();
    let mut attack = Attack::new(Reach::QuietMovesToo);
    let mut go_on =
        || attack.forced_win(game.position(), Mark::X, &mut Meter::new(Limits::new(), 2_000));
    assert!((0..500).find_map(|_| go_on().ok()).flatten().is_some());
}
