use crate::batch::{BatchFlags, Placeholder};
use crate::output::{self, json_line};
use crate::proving::ProofFlags;
use noughts::analyse;
use noughts_arena::Supervisor;
use noughts_report::analysis::{MOST_LINES, Report, USUAL_TIME};
use std::{io::Write, process::ExitCode};

const EXAMPLES: &str = "\
It stops after 10 s on a position unless --time says otherwise.

Examples:
  noughts analyse XO./.X./...
  noughts analyse --game 5,5,4 --moves \"c3 b1\"
  noughts analyse --game gomoku --moves \"h8 g7\" --lines 5 --time 2
  noughts analyse --file boards.csv --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    proof: ProofFlags,
    /// Give the N best moves, each with the play that may follow [default: 3 in the text for a large board]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=MOST_LINES as i64))]
    lines: Option<u8>,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let placeholder = if args.proof.json { Placeholder::Json } else { Placeholder::Nothing };
    let drawing = output::drawing();
    args.batch.answer_each(placeholder, supervisor, |position, out, interruption| {
        let analysis = analyse(position, args.proof.limits(Some(USUAL_TIME), interruption));
        let usual_lines = if args.proof.json { 0 } else { Report::usual_lines(position) };
        let report = Report::new(
            position,
            analysis,
            args.proof.time,
            args.lines.map_or(usual_lines, usize::from),
        );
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
