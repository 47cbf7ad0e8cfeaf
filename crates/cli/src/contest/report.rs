//! What the reports of a match and of a tournament both say.

use super::{End, Outcome};
use crate::output::wrapped;
use noughts_app::words::grouped;
use noughts_arena::statistics::{Elo, Forfeited, Hypothesis, Results, Sample, Sprt};
use serde::Serialize;
use std::collections::HashSet;
use std::io::{self, Write};

const FORFEITS_SHOWN: usize = 5;
/// Repeats get a word of advice if they leave less than this share of the evidence.
const ENOUGH_VARIETY: f64 = 0.8;

#[derive(Serialize)]
pub struct Counts {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl From<Results> for Counts {
    fn from(Results([wins, draws, losses]): Results) -> Counts {
        Counts { wins, draws, losses }
    }
}

/// One player's figures in JSON, where an Elo figure that has no bound is null.
#[derive(Serialize)]
pub struct Figures {
    games: usize,
    #[serde(flatten)]
    counts: Counts,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    distinct_games: usize,
    as_x: Counts,
    as_o: Counts,
    stopped: bool,
}

impl Figures {
    pub fn of(outcome: &Outcome, player: usize) -> Figures {
        let sample = &outcome.standings.samples[player];
        let Elo { difference: elo, low: elo_low, high: elo_high } = sample.elo();
        let [as_x, as_o] = noughts::Mark::BOTH.map(|side| sample.as_side(side).into());
        let (games, counts) = (sample.results().games(), sample.results().into());
        let (distinct_games, stopped) = (sample.distinct_games(), outcome.was_stopped());
        Figures { games, counts, elo, elo_low, elo_high, distinct_games, as_x, as_o, stopped }
    }
}

/// Rounded, with a sign.
pub fn signed(elo: f64) -> String {
    format!("{:+}", elo.round() as i64)
}

pub fn interval(elo: Elo) -> String {
    match (elo.low.is_finite(), elo.high.is_finite()) {
        (true, true) => format!("{} to {}", signed(elo.low), signed(elo.high)),
        (true, false) => format!("above {}", signed(elo.low)),
        (false, true) => format!("below {}", signed(elo.high)),
        (false, false) => "unknown".into(),
    }
}

/// A verdict stands only where the test itself ended the games.
pub fn verdict(sprt: Sprt, outcome: &Outcome) -> Option<Hypothesis> {
    sprt.verdict(&outcome.standings.samples[0]).filter(|_| matches!(outcome.end, End::Verdict))
}

/// What follows the figures. `names` are what to call the players.
pub fn remarks(out: &mut impl Write, outcome: &Outcome, names: &[String]) -> io::Result<()> {
    let test = outcome.sprt.map(|sprt| describe_test(sprt, outcome, names));
    for remark in test.into_iter().chain(repeats(outcome)) {
        writeln!(out, "{}", wrapped("", &remark))?;
    }
    let (forfeits, mut told) = (&outcome.standings.forfeits, HashSet::new());
    let distinct = forfeits.iter().filter(|forfeit| told.insert((forfeit.player, &forfeit.reason)));
    let shown: Vec<_> = distinct.take(FORFEITS_SHOWN).collect();
    for Forfeited { game, player, reason } in &shown {
        writeln!(
            out,
            "{} forfeited game {game}: {}",
            names[*player],
            noughts_app::words::printable(reason)
        )?;
    }
    if forfeits.len() > shown.len() {
        writeln!(out, "{} forfeits in all; --json lists them.", forfeits.len())?;
    }
    if outcome.was_stopped() { writeln!(out, "Stopped early.{}", outcome.way_on) } else { Ok(()) }
}

fn describe_test(sprt: Sprt, outcome: &Outcome, names: &[String]) -> String {
    let ([a, b], Sprt { elo0, elo1 }) = ([&names[0], &names[1]], sprt);
    let finding = match verdict(sprt, outcome) {
        Some(Hypothesis::H1) => format!("H1: {a}'s lead over {b} is more than {elo0} Elo"),
        Some(Hypothesis::H0) => format!("H0: {a}'s lead over {b} is less than {elo1} Elo"),
        None if matches!(outcome.end, End::OnlyRepeats) => {
            "no verdict, as the games only repeat".into()
        }
        None => "no verdict yet".into(),
    };
    let llr = sprt.llr(&outcome.standings.samples[0]);
    format!("Sequential test: {finding} (LLR {llr:.2}, bounds ±{:.2}).", Sprt::BOUND)
}

fn repeats(outcome: &Outcome) -> Option<String> {
    let is_poor = |sample: &Sample| {
        (sample.distinct_games() as f64) < ENOUGH_VARIETY * sample.results().games() as f64
    };
    let cure = match outcome.has_openings {
        false => "Add --openings 2 or more to vary the games.",
        true => "Longer openings, or more of them, would vary the games.",
    };
    let [distinct, games] = [outcome.standings.distinct_games(), outcome.standings.games]
        .map(|count| grouped(count as u64));
    outcome.standings.samples.iter().any(is_poor).then(|| {
        format!("Distinct games: {distinct} of {games}. A repeated game is no evidence, so the interval is wider. {cure}")
    })
}
