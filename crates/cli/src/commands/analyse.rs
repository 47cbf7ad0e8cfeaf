use crate::batch::{BatchFlags, Placeholder};
use crate::output::{self, json_line};
use crate::proving::ProofFlags;
use noughts::analyse;
use noughts_arena::Supervisor;
use noughts_report::analysis::{Report, USUAL_TIME};
use std::{io::Write, process::ExitCode};

const EXAMPLES: &str = "\
It stops after 10 s on a position unless --time says otherwise.

Examples:
  noughts analyse XO./.X./...
  noughts analyse --game 5,5,4 --moves \"c3 b1\"
  noughts analyse --file boards.csv --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    proof: ProofFlags,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let placeholder = if args.proof.json { Placeholder::Json } else { Placeholder::Nothing };
    let drawing = output::drawing();
    args.batch.answer_each(placeholder, supervisor, |position, out, interruption| {
        let analysis = analyse(position, args.proof.limits(Some(USUAL_TIME), interruption));
        let report = Report::new(position, analysis, args.proof.time);
        if args.proof.json {
            return Ok(json_line(out, &report.fields())?);
        }
        report.write(out, drawing)?;
        if args.batch.file.is_some() {
            writeln!(out)?;
        }
        Ok(())
    })
}
