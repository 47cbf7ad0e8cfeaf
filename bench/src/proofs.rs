//! Whole proofs through the programs: on one thread, on two, with a certificate, and checked.

use crate::program::{self, ROOT};
use crate::{games_named, table_head};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

const GAMES: [&str; 13] = [
    "5,5,4", "8,4,4", "6,5,4", "9,4,4", "7,7,5", "8,7,5", "10,6,5", "9,7,5", "8,8,5", "9,9,6",
    "10,10,6", "11,11,7", "12,12,7",
];

/// The value that a program prints, and the seconds that it ran.
fn answer(program: &str, args: &[&str]) -> Result<(Value, f64)> {
    let run = program::run_other(program, &[args, &["--json"]].concat())?;
    let report: Value = serde_json::from_str(&run.output)?;
    Ok((report.get("value").context("no value")?.clone(), run.seconds))
}

pub fn found_and_checked() -> Result<()> {
    let ours = program::noughts();
    let path = format!("{ROOT}/target/bench.proof");
    let columns = ["Game", "Solved", "On two threads", "With a certificate", "Its size", "Checked"];
    table_head(&columns);
    for game in games_named(&GAMES) {
        let solve = |flags: &[&str]| answer(ours, &[&["solve", "--game", &game], flags].concat());
        let mut runs = vec![solve(&[])?, solve(&["--jobs", "2"])?];
        runs.push(solve(&["--proof", &path])?);
        runs.push(answer(&format!("{ours}-check"), &[&path])?);
        ensure!(runs.iter().all(|run| run.0 == runs[0].0), "{game}: they disagree: {runs:?}");
        let mut cells = Vec::from_iter(runs.iter().map(|run| format!("{:.2} s", run.1)));
        cells.insert(3, format!("{:.2} MB", std::fs::metadata(&path)?.len() as f64 / 1e6));
        println!("| {game} | {} |", cells.join(" | "));
    }
    Ok(std::fs::remove_file(path)?)
}
