mod class;
mod feedback;

use crate::Usage;
use crate::directions::DIRECTIONS;
use crate::flags::GameFlag;
use crate::output::{self, json_line, progress_line};
use crate::players::{ArenaFlags, NamedPlayer};
use crate::signals::Interruption;
use noughts_app::native::files::FileError;
use noughts_arena::audit::{Atlas, Audit, Findings};
use noughts_arena::{Entrant, Pool, Supervisor};
use noughts_report::audit::{self, Report};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{io, path::PathBuf, process::ExitCode};

const EXAMPLES: &str = "\
It exits with 1 if a player lost.

Examples:
  noughts audit py:bot.py
  noughts audit \"cmd:python3 bot.py\" --game misere
  noughts audit class/*/tictactoe.py --feedback marked";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One of ours, py:FILE or cmd:COMMAND, perhaps after NAME=. Several give a table
    #[arg(required = true)]
    players: Vec<NamedPlayer>,
    #[command(flatten)]
    game: GameFlag,
    /// Write each player's report to a file in this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    arena: ArenaFlags,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let interruption = Interruption::watch_games(supervisor)?;
    let players = args.arena.entrants(&args.players, args.game.rules, supervisor)?;
    let atlas = Atlas::new(args.game.rules).map_err(|cause| Usage(cause.to_string()))?;
    if let Some(folder) = &args.feedback {
        std::fs::create_dir_all(folder)
            .map_err(|cause| FileError::Unwritable(folder.clone(), cause))?;
    }
    let mut reports = audit_all(&players, &atlas, &args.arena, &interruption);
    if let [Report { error, .. }] = &mut reports[..] {
        error.take().map_or(Ok(()), Err)?;
    }
    let saved = args.feedback.as_ref().map(|folder| feedback::save(folder, &atlas, &reports));
    let out = &mut io::stdout().lock();
    match &reports[..] {
        all if args.arena.json => {
            all.iter().try_for_each(|report| json_line(out, &report.fields()))?
        }
        all if args.csv => class::spreadsheet(all).write_csv(out)?,
        [only] => audit::write(out, &output::drawing(), &atlas, only, &DIRECTIONS)?,
        all => class::describe(
            out,
            all,
            args.feedback.as_deref().filter(|_| matches!(saved, Some(Ok(())))),
        )?,
    }
    saved.transpose()?;
    let has_lost =
        |report: &Report| report.error.is_some() || report.findings.shortest_loss.is_some();
    Ok(ExitCode::from(interruption.status().unwrap_or(reports.iter().any(has_lost).into())))
}

fn audit_all(
    players: &[Box<dyn Entrant>],
    atlas: &Atlas,
    flags: &ArenaFlags,
    interruption: &Interruption,
) -> Vec<Report> {
    let names: Vec<String> = players.iter().map(|player| player.name()).collect();
    let not_begun = |(short_name, name)| Report {
        name,
        short_name,
        findings: Findings { was_stopped: true, ..Findings::default() },
        error: None,
    };
    let mut reports: Vec<Report> =
        class::short_names(&names).into_iter().zip(names).map(not_begun).collect();
    let (seed, jobs, line) = (flags.thinking.seed(), flags.jobs(), progress_line());
    let (tried, done) = (AtomicU64::new(0), AtomicU64::new(0));
    let tick = || {
        let (tried, done) = (tried.fetch_add(1, Relaxed) + 1, done.load(Relaxed));
        line.set_message(format!(
            "Auditing: {done} of {} done, {tried} games or positions tried",
            players.len()
        ));
    };
    let work = |&place: &usize, is_cancelled: &dyn Fn() -> bool| {
        let spare_cores = jobs.saturating_sub(players.len());
        (place, Audit { atlas, seed, spare_cores, is_cancelled, tick: &tick }.run(&*players[place]))
    };
    let pool = Pool { jobs, is_cancelled: &|| interruption.status().is_some() };
    let ControlFlow::Continue(()) =
        pool.run(&Vec::from_iter(0..players.len()), work, |(place, outcome)| {
            done.fetch_add(1, Relaxed);
            (reports[place].findings, reports[place].error) = match outcome {
                Ok(findings) => (findings, None),
                Err(cause) => (Findings::default(), Some(cause)),
            };
            ControlFlow::<std::convert::Infallible>::Continue(())
        });
    reports
}
