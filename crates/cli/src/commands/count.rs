use crate::Usage;
use crate::flags::PositionFlags;
use crate::output::json_line;
use noughts::{Mark, SearchError, count_games, count_sequences};
use noughts_report::text::grouped;
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  noughts count\n  noughts count --game ultimate --depth 6")]
pub struct Args {
    #[command(flatten)]
    position: PositionFlags,
    /// Count the move sequences of exactly this many moves
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Sequences {
    depth: usize,
    sequences: u64,
}

#[derive(Serialize)]
struct Games {
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
    positions: u64,
    distinct: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position = args.position.read()?;
    let out = &mut io::stdout();
    if let Some(depth) = args.depth {
        let sequences = count_sequences(&position, depth).map_err(|e| Usage(e.to_string()))?;
        match args.json {
            true => json_line(out, &Sequences { depth, sequences })?,
            false => writeln!(out, "Sequences of length {depth}: {}", grouped(sequences))?,
        }
        return Ok(ExitCode::SUCCESS);
    }
    let too_large = |cause: SearchError| Usage(format!("this game is {cause}; try --depth"));
    let counts = count_games(&position).map_err(too_large)?;
    let found = Games {
        games: counts.games(),
        x_wins: counts.wins(Mark::X),
        o_wins: counts.wins(Mark::O),
        draws: counts.draws(),
        positions: counts.positions(),
        distinct: counts.distinct(),
    };
    if args.json {
        json_line(out, &found)?;
        return Ok(ExitCode::SUCCESS);
    }
    let width = grouped(found.games.max(found.positions)).len();
    for (label, count) in [
        ("Games", found.games),
        ("  won by X", found.x_wins),
        ("  won by O", found.o_wins),
        ("  drawn", found.draws),
        ("Positions", found.positions),
        ("  up to symmetry", found.distinct),
    ] {
        writeln!(out, "{label:<18}{:>width$}", grouped(count))?;
    }
    Ok(ExitCode::SUCCESS)
}
