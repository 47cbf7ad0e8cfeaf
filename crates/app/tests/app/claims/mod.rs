//! Whatever the coach claims, a plain checker bears out.

mod beginner;
mod checker;
mod plain;

use checker::Checker;
use noughts::coach::{Goal, review};
use noughts::internal::remarks::{self, Blow, Claim, Danger, Neglect, Remark};
use noughts::internal::{advise, best_play};
use noughts::{Cell, Game, Limits, Position, Rules, Value, solve};
use noughts_app::advice::Review;
use noughts_app::words::Voice;
use noughts_app::{Language, Patience};
use std::collections::{BTreeSet, HashSet};

/// Checks remarks, words them in every language, and notes the kinds of claim that it has met.
struct Examiner {
    checker: Checker,
    kinds: BTreeSet<String>,
}

impl Examiner {
    fn new() -> Examiner {
        Examiner { checker: Checker { work: 10_000, unsettled: 0 }, kinds: BTreeSet::new() }
    }

    fn check(&mut self, position: &Position, remark: &Remark) {
        let false_claims = self.checker.false_claims(position, remark);
        assert!(false_claims.is_empty(), "{} {position}: {remark:?}", position.rules());
        for claim in &remark.claims {
            let text = format!("{claim:?}");
            let names = text.split(|c: char| !c.is_alphanumeric());
            let names = names.filter(|name| name.len() > 1 && name.starts_with(char::is_uppercase));
            if self.kinds.insert(Vec::from_iter(names.filter(|&name| name != "Some")).join(" ")) {
                let voice = |language| Voice { language, ..Voice::plain(position.rules()) };
                assert!(Language::all().all(|one| !voice(one).remark(remark).contains('{')));
            }
        }
    }

    fn check_line(&mut self, start: &Position, line: &[Remark]) {
        let mut position = start.clone();
        for step in line {
            self.check(&position, step);
            position.play(step.cell).unwrap();
        }
    }

    fn check_hint(&mut self, position: &Position, work: u64) {
        let advice = advise(position, Limits::new().work(work)).unwrap();
        let hint = remarks::hint(position, &advice, Limits::new());
        [hint.nudge].iter().chain(&hint.advice).for_each(|remark| self.check(position, remark));
    }

    fn check_review(&mut self, game: &Game, work: u64) {
        let verdicts = review(game, Limits::new().work(work));
        let told = Review::new(game, &verdicts, None, Patience::FULL);
        for (position, note) in game.positions().zip(&told.notes) {
            self.check(&position, &note.remark);
            self.check_line(&position, &note.line);
        }
    }

    #[track_caller]
    fn assert_met(&self, kinds: &str) {
        for kind in kinds.split(", ") {
            assert!(self.kinds.iter().any(|met| met.contains(kind)), "{kind}: {:?}", self.kinds);
        }
    }
}

/// A game for each move of each position, up to symmetry and so many moves.
fn every_move(rules: Rules, most_moves: usize) -> Vec<(Game, Cell)> {
    let (mut games, mut seen, mut found) = (vec![Game::new(rules)], HashSet::new(), Vec::new());
    while let Some(game) = games.pop() {
        for cell in game.position().legal_moves() {
            let mut next = game.clone();
            next.play(cell).unwrap();
            if next.moves().len() < most_moves && seen.insert(next.position().canonical()) {
                games.push(next);
            }
            found.push((game.clone(), cell));
        }
    }
    found
}

#[test]
fn on_3x3_every_claim_about_every_move_holds() {
    let mut examiner = Examiner::new();
    for (rules, most_moves) in [(Rules::CLASSIC, 9), (Rules::MISERE, 9), (Rules::VANISHING, 7)] {
        let stride = if rules == Rules::VANISHING { 11 } else { 1 };
        for (game, cell) in every_move(rules, most_moves).into_iter().step_by(stride) {
            let (position, next) = (game.position(), game.position().after(cell).unwrap());
            if position.legal_moves().next() == Some(cell) {
                examiner.check_hint(position, 3_000);
            }
            let mut alone = Game::from_position(position.clone());
            alone.play(cell).unwrap();
            let verdict = &review(&alone, Limits::new())[0];
            examiner
                .check(position, &remarks::comment(position, verdict, false, Limits::new()).remark);
            examiner.check(position, &remarks::step(position, cell));
            if solve(&next, Limits::new()).value()
                == position.to_move().map(|me| Value::Win(me.other()))
            {
                let line = best_play(&next, remarks::LONGEST_WIN, Limits::new().work(3_000));
                examiner.check(
                    position,
                    &remarks::wrong_try(position, cell, Some(Goal::Save), &line, true),
                );
            }
        }
    }
    examiner.assert_met(
        "Allows Forks, Allows SetsTrap, Allows Binds, Allows LeavesNoSafeCell, Allows Outnumbers, Allows Outlasts, \
         Ignores Threat, Misses Wins, Guards Fork, Guards VanishingBlock, Deflects, Forces, Mirrors, TakesCentre, \
         Leaves, Tempts, MakesLine, LosesBlock, ForgetsOwnMark, BlocksNothing, BreaksMirror, RunsOut, BlockVanishes, \
         OthersLose, HoldsOut, LetsWinSlip, WasLost, Better, LastsLonger, BlockAt, CanMirror, Unsafe, NoWayOut",
    );
}

fn examine_beginners(games: &[(&str, u64)]) -> Examiner {
    let mut examiner = Examiner::new();
    for &(rules, seeds) in games {
        for seed in 0..seeds {
            let (game, beginner) = beginner::game(rules.parse().unwrap(), seed, 1_000);
            examiner.check_review(&game, 60_000);
            let turns = game.positions().filter(|position| position.to_move() == Some(beginner));
            turns.step_by(2).for_each(|position| examiner.check_hint(&position, 8_000));
        }
    }
    examiner
}

#[test]
fn every_claim_about_a_beginners_rows_holds() {
    examine_beginners(&[("5,5,4", 8), ("6,6,4", 8), ("9,9,5", 8), ("gomoku", 2)]).assert_met(
        "OpenRow TooFarOut, BlocksBadly, BlockAt OpenRow, Guards OpenRow, OpensRows, Attacks, Near",
    );
}

#[test]
fn mistakes_in_gomokus_opening_have_reasons_that_hold() {
    let mut examiner = Examiner::new();
    for (moves, mistake) in [
        ("h8 h10 g9 j10 i9", "i10"),
        ("f6 e5 g7 g5 h7", "f5"),
        ("h8 g7 i8", "a1"),
        ("h8 h7 i9 i7 j10", "j7"),
        ("h8 a1 i9", "o1"),
        ("h8 h7 i9 a1 j9 a15", "c3"),
    ] {
        let before = Game::from_moves(Rules::GOMOKU, moves).unwrap().position().clone();
        let mut game = Game::from_position(before.clone());
        game.play(mistake.parse().unwrap()).unwrap();
        let verdict = &review(&game, Limits::new().work(100_000))[0];
        examiner.check(&before, &remarks::comment(&before, verdict, true, Limits::new()).remark);
    }
    examiner.assert_met("ForcesUsefulBlock, IsParried, AllowsCrossing, OpenRow TooSlow");
}

#[test]
fn every_claim_about_a_beginners_other_games_holds() {
    examine_beginners(&[("ultimate", 4), ("ultimate-majority", 4), ("4,4,3-misere", 4)]).assert_met(
        "Allows WinsBoard, SendsToGain, GivesNothing, ThreatensBoard, Guards BoardThreat, Gifts, ChanceFalls",
    );
}

#[test]
fn the_checker_rejects_the_false_claims_that_are_nearest_to_true_ones() {
    let cells =
        |names: &str| Vec::from_iter(names.split(' ').map(|name| name.parse::<Cell>().unwrap()));
    let row = |blocks| Danger::OpenRow { marks: cells("g7 h8 i9"), blocks: cells(blocks) };
    let at = |name| cells(name)[0];
    for (game, moves, cell, claim) in [
        ("gomoku", "h8 h7 i9 f9 g7", "e5", Claim::Ignores(row("f6 j10 k11"), Neglect::Elsewhere)),
        (
            "gomoku",
            "h8 h7 i9 f9 g7",
            "e5",
            Claim::BlockAt { danger: row("f6 j10"), cells: cells("f6 k11") },
        ),
        ("gomoku", "h8 h7 i9 f9 g7", "a1", Claim::Ignores(row("f6 j10"), Neglect::TooFarOut)),
        ("gomoku", "h8 h7 i9 f9 g7", "f6", Claim::Ignores(row("f6 j10"), Neglect::Elsewhere)),
        ("classic", "a1 b2 c3", "b1", Claim::OthersLose),
        ("classic", "a1 b2 c3", "c1", Claim::Deflects { block: at("a3"), forks: cells("c1 a3") }),
        (
            "classic",
            "a1 b1",
            "c3",
            Claim::Strikes(Blow::SetsTrap { block: at("b2"), fork: at("a3") }),
        ),
        ("misere", "b2 a1", "c1", Claim::CanMirror),
        ("ultimate", "a1", "c1", Claim::SendsToStay { reply: at("h1") }),
        ("ultimate", "a1", "b2", Claim::SendsToMiddle { reply: at("d5") }),
    ] {
        let position = Game::from_moves(game.parse().unwrap(), moves).unwrap().position().clone();
        let remark =
            Remark { mover: position.to_move().unwrap(), cell: at(cell), claims: vec![claim] };
        assert_eq!(Examiner::new().checker.false_claims(&position, &remark).len(), 1, "{remark:?}");
    }
}
