//! Certificates, threads and parts: which of them a run of `solve` uses.

use super::crew::Crew;
use super::folder::{self, Folder};
use crate::Usage;
use crate::output::{json_line, note, progress_line};
use crate::proving::ProofFlags;
use crate::signals::Interruption;
use noughts::internal::{Earlier, Fate, Part, PartSolver, Piece, Plan, limits_until};
use noughts::{Position, Rules, Solution, solve};
use noughts_app::native::files::{FileError, shown};
use noughts_app::words::printable;
use noughts_arena::Pool;
use noughts_report::text::counted_grouped;
use serde_json::json;
use std::ops::ControlFlow;
use std::path::{PathBuf, absolute};
use std::{io::Write, time::Instant};

#[derive(clap::Args)]
pub struct LongFlags {
    /// Also write a certificate of the value, for noughts-check
    #[arg(long = "proof", value_name = "PATH", conflicts_with = "file")]
    certificate: Option<PathBuf>,
    /// Work on so many threads, each with a table of its own
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Keep the proof here in parts, and go on from those that are done
    #[arg(long, value_name = "FOLDER", conflicts_with = "file")]
    parts: Option<PathBuf>,
    /// Only name the parts that can be worked on now
    #[arg(long, requires = "parts", conflicts_with_all = ["certificate", "part"])]
    list_parts: bool,
    /// Work on this one part only
    #[arg(long, value_name = "NAME", requires = "parts", conflicts_with_all = ["certificate", "jobs"])]
    part: Option<String>,
}

impl LongFlags {
    fn certifies(&self) -> bool {
        self.certificate.is_some() || self.parts.is_some()
    }

    pub fn check(&self, rules: Rules) -> anyhow::Result<()> {
        if self.certifies() && !rules.variant().extra_mark_never_hurts() {
            let why =
                format!("{rules} has no certificates: --proof and --parts are for W,H,K games");
            return Err(Usage(why).into());
        }
        if let Some((certificate, parts)) = self.certificate.as_ref().zip(self.parts.as_ref())
            && absolute(certificate)?.starts_with(absolute(parts)?)
        {
            return Err(Usage("--proof needs a place outside the folder of --parts".into()).into());
        }
        Ok(self.certificate.as_deref().map_or(Ok(()), folder::check_replaceable)?)
    }

    /// `None` if only a part or a list was asked for, which has then been written to `out`.
    pub fn solve(
        &self,
        position: &Position,
        flags: &ProofFlags,
        interruption: &Interruption,
        out: &mut impl Write,
    ) -> anyhow::Result<Option<Solution>> {
        if !self.certifies() && self.jobs == 1 && !Plan::suits(position) {
            return Ok(Some(solve(position, flags.limits(None, interruption))));
        }
        let folder = match (&self.parts, &self.certificate) {
            (Some(path), _) => Some(Folder::open(path, position)?),
            (None, Some(path)) => Some(Folder::beside(path, position)?),
            (None, None) => None,
        };
        let folder = folder.as_ref();
        if let Some((name, folder)) = self.part.as_ref().zip(folder) {
            return work_on_part(name, position, folder, flags, interruption, out).map(|()| None);
        }
        let started = Instant::now();
        let is_over = || {
            interruption.status().is_some()
                || flags.time.is_some_and(|time| started.elapsed() >= time)
        };
        let plan_from = |earlier: Earlier| {
            Plan::new(position, limits_until(false, |_| is_over()).memory(flags.memory()), earlier)
        };
        let crew = Crew { start: position, folder, memory: flags.memory(), is_over: &is_over };
        let (mut plan, mut work) = (plan_from(&mut |part| folder?.outcome(part)), 0);
        if let Some(solution) = plan.at_first_look().filter(|_| !self.certifies()) {
            return Ok(Some(solution));
        }
        // Earlier parts are checked last, so that a proof that takes many runs checks each only once.
        loop {
            if !self.list_parts {
                let (further, more) = crew.work_through(plan, self.jobs)?;
                (plan, work) = (further, work + more);
            }
            let Some(folder) = folder.filter(|folder| !unchecked(&plan, folder).is_empty()) else {
                break;
            };
            let pool = Pool { jobs: self.jobs.into(), is_cancelled: &is_over };
            check_all(&unchecked(&plan, folder), folder, pool)?;
            if is_over() || unchecked(&plan, folder).is_empty() {
                break;
            }
            plan = plan_from(&mut |part| folder.outcome(part));
        }
        if self.list_parts {
            let unchecked = folder.map(|folder| unchecked(&plan, folder)).unwrap_or_default();
            for part in plan.wanted().chain(&unchecked) {
                match flags.json {
                    true => json_line(out, &json!({ "part": part.to_string() }))?,
                    false => writeln!(out, "{part}")?,
                }
            }
            return Ok(None);
        }
        if let Some(folder) = folder {
            match plan.outline().filter(|_| unchecked(&plan, folder).is_empty()) {
                Some(outline) => self.conclude(&outline, folder)?,
                None => {
                    self.break_off(&plan);
                    work += plan.solution(0).work();
                    plan = plan_from(&mut |part| folder.sure_outcome(part));
                }
            }
        }
        Ok(Some(plan.solution(work)))
    }

    fn break_off(&self, plan: &Plan) {
        let progress = match plan.wanted().next() {
            Some(_) => super::crew::progress(plan),
            None => "the parts are done, but checking them takes more time".into(),
        };
        match &self.parts {
            Some(path) => note(format_args!(
                "note: {progress}; run this again to go on from the folder {}",
                shown(path)
            )),
            None => note("note: no certificate was written; --parts keeps the work of such a run"),
        }
        if let Some(path) = self.certificate.as_ref().filter(|path| path.exists()) {
            note(format_args!("note: {} is still an earlier certificate", shown(path)));
        }
    }

    fn conclude(&self, outline: &[Piece], folder: &Folder) -> Result<(), FileError> {
        if self.parts.is_some() {
            folder.bind(outline)?;
        }
        self.certificate.as_ref().map_or(Ok(()), |path| folder.join(outline, path))
    }
}

/// The parts that a complete proof takes from other runs, as far as they have not been checked.
fn unchecked(plan: &Plan, folder: &Folder) -> Vec<Part> {
    let parts = plan.outline().into_iter().flatten().filter_map(|piece| match piece {
        Piece::Part(part, _) => Some(part),
        Piece::Bytes(_) => None,
    });
    parts.filter(|part| !folder.is_sound(part)).collect()
}

fn check_all(parts: &[Part], folder: &Folder, pool: Pool) -> Result<(), FileError> {
    let (line, mut done) = (progress_line(), 0);
    let hear = |checked: Result<(), FileError>| {
        done += 1;
        line.set_message(format!("Checking the earlier parts: {done} of {}", parts.len()));
        checked.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    pool.run(parts, |part, _| folder.check(part), hear).break_value().map_or(Ok(()), Err)
}

fn work_on_part(
    name: &str,
    start: &Position,
    folder: &Folder,
    flags: &ProofFlags,
    interruption: &Interruption,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let part = Part::named(name, start).ok_or_else(|| {
        Usage(format!("`{}` is no part of this proof; --list-parts names them", printable(name)))
    })?;
    if let Some(Fate::Settled(_)) = folder.outcome(&part) {
        folder.check(&part)?;
    }
    let (mut outcome, mut work) = (folder.outcome(&part), 0);
    if outcome.is_none() {
        let limits = flags.limits(None, interruption);
        let attempt = PartSolver::new(start, flags.memory()).attempt(&part, true, limits);
        folder.keep(&part, &attempt)?;
        (outcome, work) = (attempt.outcome, attempt.work);
    }
    let (word, sentence) = match outcome {
        Some(Fate::Settled(_)) => ("done", "is done"),
        Some(Fate::Split | Fate::Attack(_)) => ("split", "is split into smaller parts"),
        None => ("unknown", "was not proved within the limit"),
    };
    match flags.json {
        true => json_line(out, &json!({ "part": name, "outcome": word, "nodes": work }))?,
        false => writeln!(out, "{name} {sentence}. ({})", counted_grouped(work, "node"))?,
    }
    Ok(())
}
