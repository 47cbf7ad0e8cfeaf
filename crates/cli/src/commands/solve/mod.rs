mod crew;
mod folder;
mod long_proof;
mod pairs;

use crate::batch::{BatchFlags, Placeholder};
use crate::output::json_line;
use crate::proving::ProofFlags;
use long_proof::LongFlags;
use noughts::internal::pairing;
use noughts::{Cell, Position, Rules, Value};
use noughts_app::Naming;
use noughts_arena::Supervisor;
use noughts_report::ValueName;
use noughts_report::{analysis::verdict, text::counted_grouped};
use std::{io::Write, process::ExitCode, time::Instant};

const EXAMPLES: &str = "\
Examples:
  noughts solve --game 7,7,5
  noughts solve --file boards.csv --json
  noughts solve --game 8,8,5 --jobs 2 --proof 8x8.proof";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    proof: ProofFlags,
    #[command(flatten)]
    long: LongFlags,
}

#[derive(serde::Serialize)]
struct Solved<'a> {
    position: &'a Position,
    game: Rules,
    value: ValueName,
    best: Option<Cell>,
    nodes: u64,
    seconds: f64,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    args.long.check(args.batch.position.game.rules)?;
    let placeholder = if args.proof.json { Placeholder::Json } else { Placeholder::Nothing };
    args.batch.answer_each(placeholder, supervisor, |position, out, interruption| {
        let start = Instant::now();
        let Some(solution) = args.long.solve(position, &args.proof, interruption, out)? else {
            return Ok(());
        };
        let (nodes, seconds) = (solution.work(), start.elapsed().as_secs_f64());
        if args.proof.json {
            let (game, value, best) =
                (position.rules(), ValueName(solution.value()), solution.best());
            return Ok(json_line(out, &Solved { position, game, value, best, nodes, seconds })?);
        }
        if args.batch.file.is_some() {
            write!(out, "{position}  ")?;
        }
        let verdict = verdict(position, &solution, Naming::default());
        writeln!(out, "{verdict} ({}, {seconds:.3} s)", counted_grouped(nodes, "node"))?;
        let is_start = args.batch.file.is_none() && *position == Position::new(position.rules());
        if is_start
            && solution.value() == Some(Value::Draw)
            && let Some(pairing) = pairing(position.rules())
        {
            pairs::draw(out, &pairing)?;
        }
        Ok(())
    })
}
