//! Several audits, side by side.

use crate::table::{Entry, Table, number, text};
use noughts_app::native::files::shown;
use noughts_arena::audit::Survey;
use noughts_report::audit::Report;
use noughts_report::text::{listed, percent};
use std::io::{self, Write};
use std::path::Path;

const KEY: &str = "\
Thrown, Slow: positions in which it let a forced win go, or put off a win in one.
Optimal: positions in which its move keeps the value. X, O: its chance of beating random play.";

/// `class/ada/bot.py` and `class/bo/bot.py` are `ada` and `bo`.
pub fn short_names(names: &[String]) -> Vec<String> {
    let mut paths: Vec<Vec<&str>> = names
        .iter()
        .filter_map(|name| Some(name.strip_prefix("py:")?.split(['/', '\\']).collect()))
        .collect();
    for _ in 0..2 {
        let is_shared = |paths: &[Vec<&str>]| {
            paths.len() > 1
                && paths.iter().all(|path| path.len() > 1 && path.last() == paths[0].last())
        };
        while is_shared(&paths) {
            paths.iter_mut().for_each(|path| _ = path.pop());
        }
        paths.iter_mut().for_each(|path| path.reverse());
    }
    let mut short = paths.into_iter().map(|path| path.join("/"));
    let shorten = |name: &String| {
        name.starts_with("py:").then(|| short.next()).flatten().unwrap_or(name.clone())
    };
    names.iter().map(shorten).collect()
}

/// One of a report's counts, if its audit went far enough for that to mean anything.
fn count(report: &Report, count: impl ToString) -> Entry {
    let is_whole = report.failure().is_none() && !report.findings.was_stopped;
    if is_whole { number(count) } else { number("") }
}

fn result(report: &Report) -> &'static str {
    match &report.findings {
        _ if report.failure().is_some() => "fails",
        findings if findings.shortest_loss.is_some() => "can lose",
        findings if findings.was_stopped => "stopped",
        findings if findings.is_sample => "no loss seen",
        _ => "never loses",
    }
}

/// A figure from its survey, if it has one.
fn surveyed(report: &Report, figure: impl Fn(&Survey) -> String) -> Entry {
    number(report.findings.survey.as_ref().map(figure).unwrap_or_default())
}

pub fn describe(out: &mut impl Write, reports: &[Report], folder: Option<&Path>) -> io::Result<()> {
    let row = |report: &Report| {
        let about = if report.findings.is_sample { "~" } else { "" };
        vec![
            text(&report.short_name),
            text(result(report)),
            count(report, report.findings.thrown_wins.len()),
            count(report, report.findings.slow_wins.len()),
            surveyed(report, |survey| format!("{about}{}/{}", survey.optimal, survey.positions)),
            surveyed(report, |survey| format!("{about}{}", percent(survey.versus_random[0]))),
            surveyed(report, |survey| format!("{about}{}", percent(survey.versus_random[1]))),
        ]
    };
    let headings = ["Player", "Result", "Thrown", "Slow", "Optimal", "X", "O"];
    Table::new(&headings, reports.iter().map(row)).write_aligned(out)?;
    writeln!(out, "\n{KEY}\n")?;
    for report in reports {
        report
            .failure()
            .iter()
            .try_for_each(|why| writeln!(out, "{}: {why}", report.short_name))?;
    }
    if reports.iter().any(|report| report.findings.is_sample && report.findings.survey.is_some()) {
        writeln!(
            out,
            "~: it varies its replies, so this is a sample, and Optimal may flatter it."
        )?;
    }
    if reports.iter().any(|report| report.findings.was_stopped) {
        writeln!(out, "Stopped early: those that are not complete have no report.")?;
    }
    match folder {
        Some(folder) => writeln!(out, "Each player's report is in {}.", shown(folder)),
        None => writeln!(out, "--feedback FOLDER writes each player's report, to hand back."),
    }
}

pub fn spreadsheet(reports: &[Report]) -> Table {
    let row = |report: &Report| {
        let findings = &report.findings;
        let loss = findings.shortest_loss.as_ref();
        vec![
            text(&report.name),
            text(result(report)),
            count(report, findings.games),
            count(report, findings.losses),
            count(report, findings.missed_wins()),
            count(report, findings.slow_wins.len()),
            count(report, findings.thrown_wins.len()),
            surveyed(report, |survey| survey.positions.to_string()),
            surveyed(report, |survey| survey.optimal.to_string()),
            surveyed(report, |survey| format!("{:.6}", survey.versus_random[0])),
            surveyed(report, |survey| format!("{:.6}", survey.versus_random[1])),
            text(findings.is_sample),
            text(
                loss.map(|loss| loss.game.moves())
                    .filter(|moves| !moves.is_empty())
                    .map(listed)
                    .unwrap_or_default(),
            ),
            text(report.failure().unwrap_or_default()),
            text(&report.short_name),
        ]
    };
    let headings = "player result games losses missed_wins slow_wins thrown_wins positions optimal \
        versus_random_x versus_random_o sample losing_game forfeit short_name";
    Table::new(&Vec::from_iter(headings.split(' ')), reports.iter().map(row))
}
