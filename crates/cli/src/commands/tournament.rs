use crate::contest::ContestFlags;
use crate::directions::DIRECTIONS;
use crate::output::json_line;
use crate::players::NamedPlayer;
use crate::table::{Table, number, text};
use noughts_app::words;
use noughts_arena::Supervisor;
use noughts_arena::statistics::{Elo, Results};
use noughts_report::contest::{Counts, Figures, Report, interval, remarks, signed};
use noughts_report::text::counted;
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  noughts tournament easy medium hard --game ultimate --openings 2 --games 40
  noughts tournament v1=py:old.py v2=py:new.py random --csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Each is a PLAYER, or NAME=PLAYER
    #[arg(required = true, num_args = 2..=500)]
    players: Vec<NamedPlayer>,
    #[command(flatten)]
    contest: ContestFlags,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    player: &'a str,
    #[serde(flatten)]
    figures: Figures,
    against: Vec<Against<'a>>,
    forfeits: Vec<Forfeit<'a>>,
}

#[derive(Serialize)]
struct Against<'a> {
    player: &'a str,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Forfeit<'a> {
    game: usize,
    reason: &'a str,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let (mut report, exit) = args.contest.play(&args.players, supervisor)?;
    report.names = crate::players::told_apart(&report.names);
    let (out, ranking) = (&mut io::stdout().lock(), report.standings.ranking());
    if args.contest.arena.json {
        ranking.iter().try_for_each(|&player| json_line(out, &line(&report, &ranking, player)))?;
    } else if args.csv {
        spreadsheet(&report, &ranking).write_csv(out)?;
    } else {
        let (title, games) = (words::game_title(args.contest.game.rules), report.standings.games);
        writeln!(out, "{title}, {}\n", counted(games, "game"))?;
        ratings(&report, &ranking).write_aligned(out)?;
        writeln!(
            out,
            "\nElo is against the other players as a whole. Wins-draws-losses against each:\n"
        )?;
        cross_table(&report, &ranking).write_aligned(out)?;
        writeln!(out)?;
        remarks(out, &report, &report.names, &DIRECTIONS)?;
        args.contest.write_way_on(out, &report)?;
    }
    exit
}

fn line<'a>(report: &'a Report, ranking: &[usize], player: usize) -> Line<'a> {
    let against = |&other: &usize| Against {
        player: &report.names[other],
        counts: report.standings.cross_table[player][other].into(),
    };
    let forfeits = report.standings.forfeits.iter().filter(|forfeit| forfeit.player == player);
    Line {
        player: &report.names[player],
        figures: Figures::of(report, player),
        against: ranking.iter().filter(|&&other| other != player).map(against).collect(),
        forfeits: forfeits
            .map(|forfeit| Forfeit { game: forfeit.game, reason: &forfeit.reason })
            .collect(),
    }
}

fn ratings(report: &Report, ranking: &[usize]) -> Table {
    let row = |(rank, &player): (usize, &usize)| {
        let sample = &report.standings.samples[player];
        let (elo, results) = (sample.elo(), sample.results());
        let rating =
            if elo.difference.is_finite() { signed(elo.difference) } else { String::new() };
        let score = format!("{:.1}%", 100.0 * results.score());
        let start = [
            number(rank),
            text(&report.names[player]),
            number(rating),
            number(interval(elo)),
            number(score),
        ];
        start.into_iter().chain(results.0.map(number)).collect()
    };
    let headings = ["", "Player", "Elo", "95% interval", "Score", "Won", "Drawn", "Lost"];
    Table::new(&headings, (1..).zip(ranking).map(row))
}

fn cross_table(report: &Report, ranking: &[usize]) -> Table {
    let row = |(rank, &player): (usize, &usize)| {
        let entry = |&other: &usize| match report.standings.cross_table[player][other] {
            _ if other == player => number("·"),
            Results([wins, draws, losses]) => number(format!("{wins}-{draws}-{losses}")),
        };
        let start = [number(rank), text(&report.names[player])];
        start.into_iter().chain(ranking.iter().map(entry)).collect()
    };
    let mut table = Table::new(&["", ""], (1..).zip(ranking).map(row));
    table.headings.extend((1..=ranking.len()).map(|rank| rank.to_string()));
    table
}

/// The cross table holds points, as a spreadsheet would take `3-1-20` for a date.
fn spreadsheet(report: &Report, ranking: &[usize]) -> Table {
    let row = |&player: &usize| {
        let sample = &report.standings.samples[player];
        let (Elo { difference, low, high }, results) = (sample.elo(), sample.results());
        let rating =
            |elo: f64| number(if elo.is_finite() { format!("{elo:.1}") } else { String::new() });
        let points = |&other: &usize| match report.standings.cross_table[player][other] {
            _ if other == player => number(""),
            Results([wins, draws, _]) => number(wins as f64 + draws as f64 / 2.0),
        };
        let mut row = vec![text(&report.names[player]), number(results.games())];
        row.extend(results.0.map(number));
        row.extend([difference, low, high].map(rating));
        row.push(number(sample.distinct_games()));
        row.extend(ranking.iter().map(points));
        row
    };
    let headings = [
        "player",
        "games",
        "wins",
        "draws",
        "losses",
        "elo",
        "elo_low",
        "elo_high",
        "distinct_games",
    ];
    let mut table = Table::new(&headings, ranking.iter().map(row));
    table
        .headings
        .extend(ranking.iter().map(|&other| format!("points against {}", report.names[other])));
    table
}
