use crate::contest::report::{self, Counts, Figures, interval, signed};
use crate::contest::{ContestFlags, Outcome};
use crate::embedded::Told;
use crate::output::json_line;
use crate::players::NamedPlayer;
use noughts::Mark;
use noughts_app::words;
use noughts_arena::Supervisor;
use noughts_arena::statistics::Forfeited;
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;

const LETTERS: [&str; 2] = ["A", "B"];
const EXAMPLES: &str = "\
Examples:
  noughts match hard medium --game ultimate
  noughts match \"cmd:python3 bot.py\" random --games 20 --save games
  noughts match v2=cmd:./new v1=cmd:./old --game ultimate-majority --openings 4 --sprt 0,20";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player whose results are given; it has X in the odd games
    a: NamedPlayer,
    /// Its opponent
    b: NamedPlayer,
    #[command(flatten)]
    contest: ContestFlags,
}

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

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let outcome = args.contest.play(&[args.a.clone(), args.b.clone()], supervisor)?;
    match args.contest.arena.json {
        true => json_line(&mut io::stdout(), &summary(&outcome))?,
        false => describe(&mut io::stdout().lock(), &outcome)?,
    }
    outcome.exit()
}

pub fn tell(outcome: &Outcome) -> Told {
    Told::new(&summary(outcome), |out| describe(out, outcome))
}

fn summary<'a>(outcome: &'a Outcome) -> Summary<'a> {
    let forfeit = |Forfeited { game, player, reason }: &'a Forfeited| Forfeit {
        game: *game,
        player: LETTERS[*player],
        reason,
    };
    Summary {
        figures: Figures::of(outcome, 0),
        forfeits: outcome.standings.forfeits.iter().map(forfeit).collect(),
        sprt: outcome.sprt.map(|sprt| Test {
            llr: sprt.llr(&outcome.standings.samples[0]),
            verdict: report::verdict(sprt, outcome).map(|verdict| format!("{verdict:?}")),
        }),
    }
}

fn describe(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let (sample, games) =
        (&outcome.standings.samples[0], words::counted(outcome.standings.games, "game"));
    let in_words =
        |Counts { wins, draws, losses }| format!("won {wins}, drew {draws} and lost {losses}");
    writeln!(out, "A: {}\nB: {}", outcome.names[0], outcome.names[1])?;
    writeln!(out, "{}, {games}", words::game_title(outcome.rules))?;
    if outcome.standings.games > 0 {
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
    report::remarks(out, outcome, &LETTERS.map(String::from))
}
