//! What the reports of a match and of a tournament both say.

pub mod duel;

use crate::Directions;
use crate::text::grouped;
use crate::text::wrapped;
use noughts::Rules;
use noughts_arena::Schedule;
use noughts_arena::statistics::{Elo, Forfeited, Hypothesis, Results, Sample, Sprt, Standings};
use serde::Serialize;
use std::collections::HashSet;
use std::io::{self, Write};

const FORFEITS_SHOWN: usize = 5;
/// Repeats get a word of advice if they leave less than this share of the evidence.
const ENOUGH_VARIETY: f64 = 0.8;

/// Why the games ended.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    AllPlayed,
    Verdict,
    OnlyRepeats,
    Stopped,
}

pub struct Report {
    pub names: Vec<String>,
    pub standings: Standings,
    pub end: End,
    pub rules: Rules,
    pub sprt: Option<Sprt>,
    pub has_openings: bool,
}

impl Report {
    pub fn new(schedule: &Schedule, standings: Standings, end: End) -> Report {
        let names = schedule.players.iter().map(|player| player.name()).collect();
        let (rules, has_openings) = (schedule.rules, schedule.has_openings());
        Report { names, standings, end, rules, sprt: None, has_openings }
    }
}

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
    pub fn of(report: &Report, player: usize) -> Figures {
        let sample = &report.standings.samples[player];
        let Elo { difference: elo, low: elo_low, high: elo_high } = sample.elo();
        let [as_x, as_o] = noughts::Mark::BOTH.map(|side| sample.as_side(side).into());
        let (games, counts) = (sample.results().games(), sample.results().into());
        let (distinct_games, stopped) = (sample.distinct_games(), report.end == End::Stopped);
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
fn verdict(sprt: Sprt, report: &Report) -> Option<Hypothesis> {
    sprt.verdict(&report.standings.samples[0]).filter(|_| report.end == End::Verdict)
}

/// What follows the figures. `names` are what to call the players.
pub fn remarks(
    out: &mut impl Write,
    report: &Report,
    names: &[String],
    directions: &Directions,
) -> io::Result<()> {
    let test = report.sprt.map(|sprt| describe_test(sprt, report, names));
    for remark in test.into_iter().chain(repeats(report, directions)) {
        writeln!(out, "{}", wrapped("", &remark))?;
    }
    let (forfeits, mut told) = (&report.standings.forfeits, HashSet::new());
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
        writeln!(out, "{} forfeits in all; {}", forfeits.len(), directions.to_list_forfeits)?;
    }
    if report.end == End::Stopped { writeln!(out, "Stopped early.") } else { Ok(()) }
}

fn describe_test(sprt: Sprt, report: &Report, names: &[String]) -> String {
    let ([a, b], Sprt { elo0, elo1 }) = ([&names[0], &names[1]], sprt);
    let finding = match verdict(sprt, report) {
        Some(Hypothesis::H1) => format!("H1: {a}'s lead over {b} is more than {elo0} Elo"),
        Some(Hypothesis::H0) => format!("H0: {a}'s lead over {b} is less than {elo1} Elo"),
        None if report.end == End::OnlyRepeats => "no verdict, as the games only repeat".into(),
        None => "no verdict yet".into(),
    };
    let llr = sprt.llr(&report.standings.samples[0]);
    format!("Sequential test: {finding} (LLR {llr:.2}, bounds ±{:.2}).", Sprt::BOUND)
}

fn repeats(report: &Report, directions: &Directions) -> Option<String> {
    let is_poor = |sample: &Sample| {
        (sample.distinct_games() as f64) < ENOUGH_VARIETY * sample.results().games() as f64
    };
    let cure = match report.has_openings {
        false => directions.to_add_openings,
        true => "Longer openings, or more of them, would vary the games.",
    };
    let [distinct, games] = [report.standings.distinct_games(), report.standings.games]
        .map(|count| grouped(count as u64));
    report.standings.samples.iter().any(is_poor).then(|| {
        format!("Distinct games: {distinct} of {games}. A repeated game is no evidence, so the interval is wider. {cure}")
    })
}
