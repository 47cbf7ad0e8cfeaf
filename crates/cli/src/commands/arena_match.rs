use crate::contest::ContestFlags;
use crate::directions::DIRECTIONS;
use crate::output::json_line;
use crate::players::NamedPlayer;
use noughts_arena::Supervisor;
use noughts_report::contest::duel;
use std::{io, process::ExitCode};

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

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let (report, exit) = args.contest.play(&[args.a.clone(), args.b.clone()], supervisor)?;
    let out = &mut io::stdout().lock();
    if args.contest.arena.json {
        json_line(out, &duel::fields(&report))?;
    } else {
        duel::write(out, &report, &DIRECTIONS)?;
        args.contest.write_way_on(out, &report)?;
    }
    exit
}
