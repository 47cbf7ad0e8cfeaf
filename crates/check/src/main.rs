use clap::Parser;
use noughts_check::{Rejected, Verified, check};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

/// Check a proof that `noughts solve --proof` or `--parts` has written
#[derive(Parser)]
#[command(version)]
struct Args {
    /// A certificate, or a folder of parts
    path: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Report {
    text: String,
    json: Value,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let path = if args.path.is_dir() { args.path.join("main.proof") } else { args.path.clone() };
    let verdict = match args.path.is_dir() && !path.exists() {
        true => Err(unfinished(&args.path).unwrap_or_else(|failure| failure)),
        false => check_file(&path).map(verified),
    };
    let (Ok(report) | Err(report)) = &verdict;
    _ = match (args.json, verdict.is_ok()) {
        (true, _) => writeln!(io::stdout(), "{}", report.json),
        (false, true) => writeln!(io::stdout(), "{}", report.text),
        (false, false) => writeln!(io::stderr(), "{}", report.text),
    };
    ExitCode::from(u8::from(verdict.is_err()))
}

fn check_file(path: &Path) -> Result<Verified, Report> {
    let file = File::open(path).map_err(|cause| failure(path, cause.to_string()))?;
    let open_part = |name: &str| Ok(Box::new(File::open(path.with_file_name(name))?) as _);
    check(file, &open_part).map_err(|why| rejected(path, why))
}

fn in_words(value: &str) -> String {
    match value.split_once(' ') {
        Some((_, side)) => format!("{side} cannot force a win"),
        None if value == "draw" => "best play is a draw".into(),
        None => format!("{value} can force a win"),
    }
}

fn verified(Verified { game, position, value }: Verified) -> Report {
    let start = if position.contains(['X', 'O']) {
        format!("\"{position}\"")
    } else {
        "the empty board".into()
    };
    Report {
        text: format!("Verified: {} in {game}, from {start}.", in_words(&value)),
        json: json!({ "game": game, "position": position, "value": value }),
    }
}

fn rejected(path: &Path, Rejected { part, step, moves, reason }: Rejected) -> Report {
    let file = part.map_or(path.into(), |name| path.with_file_name(name));
    let file = file.to_string_lossy();
    let at = if step == 0 { String::new() } else { format!(", step {step}") };
    let after = if moves.is_empty() { "" } else { ", after " };
    Report {
        text: format!("error: {file:?}{at}{after}{}: {reason}", moves.join(" ")),
        json: json!({ "error": reason, "file": file, "step": step, "moves": moves }),
    }
}

fn failure(path: &Path, reason: String) -> Report {
    rejected(path, Rejected { part: None, step: 0, moves: Vec::new(), reason })
}

/// Checks each part by itself, and counts them by what they show.
fn unfinished(folder: &Path) -> Result<Report, Report> {
    let mut counts = BTreeMap::<String, usize>::new();
    let unreadable = |cause: io::Error| failure(folder, cause.to_string());
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if path.extension().is_some_and(|extension| extension == "proof") {
            *counts.entry(check_file(&path)?.value).or_default() += 1;
        }
    }
    let reason = "the proof is not finished; `noughts solve --parts` writes this file when it is";
    let mut report = failure(&folder.join("main.proof"), reason.into());
    for (value, count) in &counts {
        let parts = if *count == 1 { "part" } else { "parts" };
        report.text += &format!("\nVerified so far: {count} {parts} in which {}.", in_words(value));
    }
    report.json["verified_parts"] = json!(counts);
    Ok(report)
}
