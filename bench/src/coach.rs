//! How true, sound and short the coach is, to a beginner who loses to `expert`.

#[path = "../../crates/app/tests/app/claims/beginner.rs"]
mod beginner;
#[path = "../../crates/app/tests/app/claims/checker.rs"]
mod checker;
#[path = "../../crates/app/tests/app/claims/plain.rs"]
mod plain;

use crate::table_head;
use anyhow::{Context, Result};
use checker::Checker;
use noughts::coach::review;
use noughts::internal::remarks::{Claim, Danger, Ending, Remark};
use noughts::internal::{Advice, advise};
use noughts::{Cell, Game, Limits, Mark, Position, Rules, SmallBoard, Value, solve};
use noughts_app::Patience;
use noughts_app::advice::{Note, Review, hint};
use noughts_app::words::{Voice, featured_games};

const LOSSES: usize = 100;
/// A tenth of its usual work still beats a beginner.
const EXPERTS_WORK: u64 = 24_000;
/// Ten times what the coach spends on a hint, on the first move of a refutation, and on each later one.
const LONG_PROOF: u64 = 3_000_000;
const LONG_REPLY: u64 = 480_000;
const LONG_STEP: u64 = 120_000;
/// A reply within so much of the best one's chance refutes as well.
const NEARLY_AS_GOOD: f32 = 0.05;

#[derive(Default)]
struct Tally {
    claims: usize,
    false_claims: usize,
    suggestions: usize,
    unsound: usize,
    deciding: usize,
    reasoned: usize,
    words: Vec<usize>,
}

/// `GAMES` replaces the number of losses. With `SHOW`, the sentences go to standard error.
pub fn in_lost_games() -> Result<()> {
    let losses = crate::games_asked()?.map_or(LOSSES, |games| games as usize);
    table_head(&[
        "Game",
        "False claims",
        "Values not proved again",
        "Suggestions that lose",
        "Reasons that the refutation uses",
        "Median words in a hint",
    ]);
    let usual = Vec::from_iter(featured_games().map(|(rules, _)| rules.to_string()));
    for name in crate::games_named(&Vec::from_iter(usual.iter().map(String::as_str))) {
        let rules: Rules = name.parse()?;
        let (mut tally, mut checker) =
            (Tally::default(), Checker { work: LONG_PROOF, unsettled: 0 });
        let played = (0..).map(|seed| (seed, beginner::game(rules, seed, EXPERTS_WORK)));
        let lost =
            played.filter(|(_, (game, loser))| game.position().winner() == Some(loser.other()));
        for (seed, (game, loser)) in lost.take(losses) {
            tally.review(&game, loser, &mut checker);
            // At one of the loser's turns, early or late.
            let turns = Vec::from_iter(game.positions().filter(|at| at.to_move() == Some(loser)));
            tally.hint(&turns[seed as usize * 7 / 4 % turns.len()], &mut checker)?;
        }
        let Tally { claims, false_claims, suggestions, unsound, deciding, reasoned, .. } = tally;
        tally.words.sort();
        println!(
            "| {rules} | {false_claims} of {claims} | {} | {unsound} of {suggestions} | {reasoned} of {deciding} | {} |",
            checker.unsettled,
            tally.words[losses / 2],
        );
    }
    Ok(())
}

fn show(kind: &str, position: &Position, remark: &Remark) {
    if std::env::var_os("SHOW").is_some() {
        eprintln!("{kind} {position}\t{}", Voice::plain(position.rules()).remark(remark));
    }
}

impl Tally {
    fn check(&mut self, position: &Position, remark: &Remark, checker: &mut Checker) {
        self.claims += remark.claims.len();
        for _ in checker.false_claims(position, remark) {
            self.false_claims += 1;
            show("false", position, remark);
        }
    }

    fn review(&mut self, game: &Game, loser: Mark, checker: &mut Checker) {
        let told = Review::new(game, &review(game, Limits::new()), Some(loser), Patience::FULL);
        for (ply, (position, note)) in game.positions().zip(&told.notes).enumerate() {
            self.check(&position, &note.remark, checker);
            let mut at = position.clone();
            for step in &note.line {
                self.check(&at, step, checker);
                at.play(step.cell).ok();
            }
            if told.deciding == Some(ply) {
                let is_reasoned = is_used(&position, note).unwrap_or(false);
                (self.deciding, self.reasoned) =
                    (self.deciding + 1, self.reasoned + usize::from(is_reasoned));
                show(if is_reasoned { "reason" } else { "no-reason" }, &position, &note.remark);
                note.line.iter().for_each(|step| show("then", &position, step));
                note.better.iter().for_each(|&cell| self.suggest(&position, cell, &note.remark));
            }
        }
    }

    fn hint(&mut self, position: &Position, checker: &mut Checker) -> Result<()> {
        let hint = hint(position, None, Patience::FULL).context("no hint")?;
        let advice = hint.advice.as_ref().unwrap_or(&hint.nudge);
        for (kind, remark) in [("nudge", &hint.nudge), ("hint", advice)] {
            self.check(position, remark, checker);
            show(kind, position, remark);
        }
        self.words.push(Voice::plain(position.rules()).remark(advice).split(' ').count());
        self.suggest(position, advice.cell, advice);
        Ok(())
    }

    /// It is unsound if a long search proves it lost, but not the move that such a search picks.
    fn suggest(&mut self, position: &Position, cell: Cell, remark: &Remark) {
        let loss = position.to_move().map(|mover| Value::Win(mover.other()));
        let value = |at: &Position| solve(at, Limits::new().work(LONG_PROOF)).value();
        let loses = |cell| position.after(cell).is_ok_and(|next| value(&next) == loss);
        let other_holds = || {
            value(position) != loss
                && long(position, LONG_PROOF).is_some_and(|best| !loses(best.cell))
        };
        self.suggestions += 1;
        if loses(cell) && other_holds() {
            self.unsound += 1;
            show("unsound", position, remark);
        }
    }
}

fn long(position: &Position, work: u64) -> Option<Advice> {
    advise(position, Limits::new().work(work))
}

/// Whether a long search plays this move, or finds it as good as the one that it plays.
fn is_best(position: &Position, cell: Cell) -> Option<bool> {
    let (mover, next, best) =
        (position.to_move()?, position.after(cell).ok()?, long(position, LONG_REPLY)?);
    let share = |advice: &Advice, to_move: Mark| match advice.value {
        Some(value) => (1 + value.for_mark(mover)) as f32 / 2.0,
        None if to_move == mover => advice.chance,
        None => 1.0 - advice.chance,
    };
    if best.cell == cell || next.winner() == Some(mover) {
        return Some(true);
    }
    Some(share(&long(&next, LONG_REPLY)?, mover.other()) + NEARLY_AS_GOOD >= share(&best, mover))
}

/// Whether the reason that is given is what a long search does about the mistake.
fn is_used(position: &Position, note: &Note) -> Option<bool> {
    let (cell, next) = (note.remark.cell, position.after(note.remark.cell).ok()?);
    let is_used = |claim: &Claim| match claim {
        Claim::MakesLine { .. } => Some(true),
        Claim::Ignores(Danger::Threat { at: reply, .. }, _)
        | Claim::Allows { reply, .. }
        | Claim::BlocksBadly { reply, .. }
        | Claim::SendsToLoss { reply, .. }
        | Claim::SendsToGain { reply, .. }
        | Claim::SendsToMiddle { reply }
        | Claim::SendsToStay { reply }
        | Claim::GivesFreeMove { reply }
        | Claim::IsParried { block: reply }
        | Claim::SeemsToLeaveKeyCell { reply }
        | Claim::LosesBlock { block: reply } => is_best(&next, *reply),
        Claim::ForcesUsefulBlock { play } => {
            Some(is_best(&next, play[0])? && builds_on(next.after(play[0]).ok()?, play[0])?)
        }
        &Claim::AllowsCrossing { reply, .. } => {
            Some(is_best(&next, reply)? && builds_on(next.after(reply).ok()?, reply)?)
        }
        Claim::Ignores(..) => is_best(&next, note.line.get(1)?.cell),
        Claim::Misses { better, .. } => is_best(position, *better),
        Claim::LeadsTo { ending, .. } => comes_to(&next, cell, ending),
        _ => None,
    };
    note.remark.claims.iter().find_map(is_used)
}

/// Whether a long search soon makes an open row with this mark.
fn builds_on(mut position: Position, cell: Cell) -> Option<bool> {
    let mark = position.get(cell)?;
    for _ in 0..6 {
        position.play(long(&position, LONG_STEP)?.cell).ok()?;
        if plain::open_rows(&position, mark).iter().any(|row| row.contains(&cell)) {
            return Some(true);
        }
    }
    Some(false)
}

/// A lost misère game always ends in some line, so one that is left to make must go through the mistake.
fn comes_to(start: &Position, mistake: Cell, ending: &Ending) -> Option<bool> {
    let (winner, mut end, mut last) = (start.to_move()?, start.clone(), None);
    let plies = if matches!(ending, Ending::LosesBoard { .. }) { 7 } else { usize::MAX };
    for ply in 0..plies {
        let Some(best) = long(&end, if ply == 0 { LONG_REPLY } else { LONG_STEP }) else { break };
        let next = end.after(best.cell).ok()?;
        last = Some((std::mem::replace(&mut end, next), best.cell));
    }
    let (before_end, last) = last?;
    let ends = before_end.legal_moves().filter_map(|cell| before_end.after(cell).ok());
    Some(match ending {
        Ending::RunsOut { .. } => {
            ends.flat_map(|end| end.winning_lines()).any(|line| line.contains(mistake))
        }
        Ending::BlockVanishes { block } => last == *block,
        Ending::LosesBoard { at } => end.board_winner(SmallBoard::of(*at)?) == Some(winner),
    })
}
