//! The solver's certificates, true and false, against the checker.

use super::header;
use crate::parts::{Fate, Part, PartSolver, Piece, Plan};
use crate::rng::Rng;
use crate::solve::flaws::{Flaw, PLANTED};
use crate::{Cell, Limits, Mark, Position, Rules, Value, solve};
use rustc_hash::{FxHashMap, FxHashSet};

/// The value that the parts add up to, and their certificate. Parts of fewer than `split_until`
/// moves are split unasked, as those of a long proof would be.
fn certify(start: &Position, split_until: usize) -> (Value, Vec<u8>) {
    let mut plan = Plan::new(start, Limits::new(), &mut |_| None);
    let (mut solver, mut steps) = (PartSolver::new(start, 1 << 22), FxHashMap::default());
    while let Some(part) = { plan.wanted().next().cloned() } {
        let mut outcome = Fate::Split;
        if part.to_string().matches('-').count() >= split_until {
            let attempt = solver.attempt(&part, true, Limits::new());
            outcome = attempt.outcome.unwrap();
            steps.insert(part.clone(), attempt.steps);
        }
        plan.record(&part, &outcome, &mut |_: &Part| None);
    }
    let bytes = plan.outline().unwrap().into_iter().flat_map(|piece| match piece {
        Piece::Bytes(bytes) => bytes,
        Piece::Part(part, _) => [&Piece::INCLUSION[..], &steps[&part]].concat(),
    });
    (plan.solution(0).value().unwrap(), bytes.collect())
}

fn check(certificate: &[u8]) -> Result<noughts_check::Verified, noughts_check::Rejected> {
    noughts_check::check(certificate, &|_| Err(std::io::ErrorKind::NotFound.into()))
}

fn value_of(position: &Position) -> Value {
    solve(position, Limits::new()).value().unwrap()
}

#[track_caller]
fn assert_certified(position: &Position, split_until: usize) -> Value {
    let (value, certificate) = certify(position, split_until);
    let verified = check(&certificate).unwrap_or_else(|why| panic!("{position:?}: {why:?}"));
    assert_eq!([verified.position, verified.value], [position.to_string(), value.to_string()]);
    assert_eq!(value, value_of(position), "{position:?}");
    value
}

fn empty(game: &str) -> Position {
    Position::new(game.parse().unwrap())
}

/// Positions from so many random moves, which may have ended the game.
fn random_positions(game: &str, plies: std::ops::Range<usize>, count: usize) -> Vec<Position> {
    let mut rng = Rng::new(19);
    let mut one = || {
        let mut position = empty(game);
        for _ in 0..plies.start + rng.below(plies.len()) {
            if !position.is_over() {
                position = position.child(rng.pick(&Vec::from_iter(position.legal_moves())));
            }
        }
        position
    };
    (0..count).map(|_| one()).collect()
}

#[test]
fn the_manuals_small_boards_are_verified() {
    let draws = "3,3,3 4,4,4 5,4,4 5,5,4 6,6,5 7,7,5 8,7,5 9,9,6 11,11,7 12,12,9 20,20,9 20,1,3";
    for game in draws.split(' ') {
        assert_eq!(assert_certified(&empty(game), 0), Value::Draw, "{game}");
    }
    for game in ["2,2,2", "4,3,3", "4,4,3", "6,5,4", "11,6,4", "11,10,4", "20,20,3"] {
        assert_eq!(assert_certified(&empty(game), 0), Value::Win(Mark::X), "{game}");
    }
}

#[test]
fn every_classic_position_is_verified() {
    let (mut open, mut seen) = (vec![Position::new(Rules::CLASSIC)], FxHashSet::default());
    while let Some(position) = open.pop() {
        if seen.insert(position.clone()) {
            assert_certified(&position, seen.len() % 3);
            open.extend(position.legal_moves().map(|cell| position.child(cell)));
        }
    }
    assert_eq!(seen.len(), 5478);
}

#[test]
fn random_positions_are_verified_however_they_are_cut() {
    let mut values = FxHashSet::default();
    for (game, plies, count) in [
        ("4,4,4", 1..8, 40),
        ("5,5,4", 3..12, 60),
        ("7,3,3", 1..6, 20),
        ("6,5,4", 6..14, 30),
        ("7,7,5", 10..24, 20),
        ("12,12,10", 1..30, 6),
    ] {
        for (number, position) in random_positions(game, plies, count).iter().enumerate() {
            let split_until = if position.empty_count() < 30 { number % 4 } else { 0 };
            values.insert(assert_certified(position, split_until).to_string());
        }
    }
    assert_eq!(values.len(), 3);
}

/// Whether it is accepted; if so, what it claims must be true.
fn is_accepted_and_true(certificate: &[u8]) -> bool {
    let Ok(verified) = check(certificate) else { return false };
    let position = Position::parse(verified.game.parse().unwrap(), &verified.position).unwrap();
    let value = value_of(&position).to_string();
    match verified.value.strip_prefix("not ") {
        Some(side) => assert_ne!(value, side, "{position:?}"),
        None => assert_eq!(value, verified.value, "{position:?}"),
    }
    true
}

#[test]
fn a_damaged_certificate_is_rejected_or_still_true() {
    let (mut rng, mut rejected) = (Rng::new(7), 0);
    let starts = ["3,3,3", "4,3,3", "5,4,4", "6,6,4"].map(empty).into_iter();
    for start in starts.chain(random_positions("5,5,4", 8..12, 7)) {
        let (_, sound) = certify(&start, 0);
        for _ in 0..400 {
            let (mut damaged, at) = (sound.clone(), rng.below(sound.len()));
            match rng.below(4) {
                0 => damaged[at] ^= 1 << rng.below(8),
                1 => damaged[at] = *rng.pick(&[&b"XO."[..], &sound]).get(rng.below(3)).unwrap(),
                2 => damaged.insert(at, rng.below(21) as u8),
                _ => _ = damaged.remove(at),
            }
            rejected += usize::from(!is_accepted_and_true(&damaged));
        }
        assert!((0..sound.len()).step_by(7).all(|length| check(&sound[..length]).is_err()));
    }
    assert!(rejected > 3000, "{rejected}");
}

#[test]
fn true_steps_prove_no_other_claim() {
    for position in
        random_positions("5,4,4", 4..12, 40).into_iter().filter(|position| !position.is_over())
    {
        let (_, certificate) = certify(&position, 0);
        let steps = certificate.splitn(5, |&byte| byte == b'\n').last().unwrap();
        let moved = |cell: Cell| position.child(cell);
        let twice = position.legal_moves().map(moved).flat_map(|next| {
            next.legal_moves().take(3).map(|cell| next.child(cell)).collect::<Vec<_>>()
        });
        for other in twice.chain([position.clone()]) {
            let claims = Mark::BOTH.map(|mark| [(Some(mark), true), (Some(mark), false)]);
            for (attacker, wins) in claims.concat().into_iter().chain([(None, false)]) {
                is_accepted_and_true(&[header(&other, attacker, wins).as_bytes(), steps].concat());
            }
        }
    }
}

#[test]
fn each_unsound_rule_gives_wrong_values_and_none_is_verified() {
    let games = [("4,3,3", 0..3), ("5,5,4", 1..7), ("6,5,4", 0..7)];
    let positions = games.map(|(game, plies)| random_positions(game, plies, 25)).concat();
    let values = Vec::from_iter(positions.iter().map(value_of));
    for flaw in [
        Flaw::ZoneLacksACell,
        Flaw::SharedCellsArePrivate,
        Flaw::FewCellsAreHarmless,
        Flaw::OneThreatIsAFork,
    ] {
        PLANTED.set(Some(flaw));
        let is_wrong = |&(position, &value): &(&Position, &Value)| {
            solve(position, Limits::new().work(50_000))
                .value()
                .is_some_and(|proved| proved != value)
        };
        let misjudged = positions.iter().zip(&values).filter(is_wrong);
        let claims = misjudged.map(|(position, value)| (certify(position, 0), value));
        let wrong = Vec::from_iter(claims.filter(|((claim, _), value)| claim != *value).take(5));
        PLANTED.set(None);
        assert!(!wrong.is_empty(), "{flaw:?} did no harm");
        assert!(wrong.iter().all(|((_, certificate), _)| check(certificate).is_err()), "{flaw:?}");
    }
}
