//! The report of a match between two players, A and B.

use super::{Counts, Figures, Report, interval, remarks, signed, verdict};
use crate::Directions;
use noughts::Mark;
use noughts_app::words;
use noughts_arena::statistics::Forfeited;
use serde::Serialize;
use std::io::{self, Write};

const LETTERS: [&str; 2] = ["A", "B"];

#[derive(Serialize)]
struct Forfeit<'a> {
    game: usize,
    player: &'static str,
    reason: &'a str,
}

#[derive(Serialize)]
struct Test {
    llr: f64,
    verdict: Option<String>,
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    figures: Figures,
    forfeits: Vec<Forfeit<'a>>,
    sprt: Option<Test>,
}

pub fn fields<'a>(report: &'a Report) -> impl Serialize {
    let forfeit = |Forfeited { game, player, reason }: &'a Forfeited| Forfeit {
        game: *game,
        player: LETTERS[*player],
        reason,
    };
    Summary {
        figures: Figures::of(report, 0),
        forfeits: report.standings.forfeits.iter().map(forfeit).collect(),
        sprt: report.sprt.map(|sprt| Test {
            llr: sprt.llr(&report.standings.samples[0]),
            verdict: verdict(sprt, report).map(|verdict| format!("{verdict:?}")),
        }),
    }
}

pub fn write(out: &mut impl Write, report: &Report, directions: &Directions) -> io::Result<()> {
    let (sample, games) =
        (&report.standings.samples[0], crate::text::counted(report.standings.games, "game"));
    let in_words =
        |Counts { wins, draws, losses }| format!("won {wins}, drew {draws} and lost {losses}");
    writeln!(out, "A: {}\nB: {}", report.names[0], report.names[1])?;
    writeln!(out, "{}, {games}", words::game_title(report.rules))?;
    if report.standings.games > 0 {
        let percent = 100.0 * sample.results().score();
        writeln!(out, "A {}: a score of {percent:.1}%", in_words(sample.results().into()))?;
        for side in Mark::BOTH {
            writeln!(out, "  As {side} it {}", in_words(sample.as_side(side).into()))?;
        }
        let elo = sample.elo();
        match elo.difference.is_finite() {
            true => writeln!(
                out,
                "Elo difference: {} (95% interval: {})",
                signed(elo.difference),
                interval(elo)
            )?,
            false => writeln!(out, "Elo difference: {} (95% interval)", interval(elo))?,
        }
    }
    remarks(out, report, &LETTERS.map(String::from), directions)
}
