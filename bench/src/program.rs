//! The `noughts` program itself, built as its users build it. Memory is read from GNU `time`.

use crate::{met, table_head};
use anyhow::{Context, Result, ensure};
use noughts::{Computer, Limits, Player, Position, Rules};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Instant;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub fn noughts() -> &'static str {
    static BUILT: OnceLock<String> = OnceLock::new();
    BUILT.get_or_init(|| {
        let build = Command::new("cargo")
            .args(["build", "--quiet", "--release"])
            .current_dir(ROOT)
            .status();
        assert!(build.is_ok_and(|status| status.success()), "the program does not build");
        format!("{ROOT}/target/release/noughts")
    })
}

/// Runs the program to its end, and returns the seconds taken, its output and its peak megabytes.
fn run(args: &[&str], input: &str, measures_memory: bool) -> Result<(f64, Vec<u8>, f64)> {
    let wrapper: &[&str] = if measures_memory { &["/usr/bin/time", "-f", "%M"] } else { &[] };
    let words = [wrapper, &[noughts()], args].concat();
    let start = Instant::now();
    let mut command = Command::new(words[0]);
    let mut child = command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    child.stdin.take().context("no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{args:?} failed");
    let kibibytes: f64 = String::from_utf8(output.stderr)?.trim().parse().unwrap_or(f64::NAN);
    Ok((start.elapsed().as_secs_f64(), output.stdout, kibibytes * 1024.0 / 1e6))
}

/// From starting the process, through the first move and its answer, to its exit.
pub fn start_up() -> Result<()> {
    table_head(&["Opponent", "Median of 101 runs", "Peak memory", "Target: 5 ms, 10 MB"]);
    for player in ["easy", "medium", "hard", "expert", "minimax"] {
        let args = ["play", "--plain", "--o", player];
        let mut times =
            (0..101).map(|_| Ok(run(&args, "1\n", false)?.0 * 1e3)).collect::<Result<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        let (_, output, megabytes) = run(&args, "1\n", true)?;
        ensure!(String::from_utf8(output)?.contains("I played"));
        println!(
            "| `{player}` | {:.1} ms | {megabytes:.1} MB | {} |",
            times[50],
            met(times[50] <= 5.0 && megabytes <= 10.0)
        );
    }
    table_head(&["`count`", "Time", "Target: 30 s"]);
    for game in ["4,4,4", "8,2,5", "16,1,16"] {
        let (seconds, ..) = run(&["count", "--game", game], "", false)?;
        println!("| {game} | {seconds:.1} s | {} |", met(seconds <= 30.0));
    }
    Ok(())
}

/// Positions a second and peak megabytes, over the positions of random games.
pub fn million_lines() -> Result<(f64, f64)> {
    let (mut random, mut position) =
        (Computer::new(Player::Random, 1), Position::new(Rules::CLASSIC));
    let mut lines = String::new();
    for _ in 0..1_000_000 {
        lines += &format!("{position}\n");
        position = match random.choose(&position, Limits::new()) {
            Ok(choice) => position.after(choice.cell())?,
            Err(_) => Position::new(Rules::CLASSIC),
        };
    }
    let path = format!("{ROOT}/bench/target/million.txt");
    std::fs::write(&path, &lines)?;
    let (seconds, output, megabytes) = run(&["solve", "--json", "--file", &path], "", true)?;

    let mut known = std::collections::HashMap::new();
    ensure!(BufReader::new(&output[..]).lines().count() == 1_000_000);
    for (line, answer) in lines.lines().zip(BufReader::new(&output[..]).lines()) {
        let value = known.entry(line).or_insert_with(|| plain_value(line));
        ensure!(answer?.contains(&format!("\"value\":\"{value}\"")), "{line} is not {value}");
    }
    Ok((1e6 / seconds, megabytes))
}

fn plain_value(line: &str) -> String {
    let tree =
        noughts::coach::Tree::full(&Position::parse(Rules::CLASSIC, line).expect("a position"), 0);
    match tree.expect("a small position").value() {
        Some(noughts::Value::Win(mark)) => mark.to_string(),
        _ => "draw".into(),
    }
}

/// A's wins, draws and losses in `noughts match`, where a forfeit would spoil the figure.
pub fn play_match(a: &str, b: &str, game: &str, games: u32, flags: &[&str]) -> Result<[u64; 3]> {
    let games = games.to_string();
    let args = [&["match", a, b, "--game", game, "--games", &games, "--json"], flags].concat();
    let summary: serde_json::Value = serde_json::from_slice(&run(&args, "", false)?.1)?;
    ensure!(summary["forfeits"] == serde_json::json!([]), "forfeits: {}", summary["forfeits"]);
    Ok(["wins", "draws", "losses"].map(|field| summary[field].as_u64().unwrap_or_default()))
}

pub fn percent([wins, draws, losses]: [u64; 3]) -> f64 {
    100.0 * (wins as f64 + draws as f64 / 2.0) / (wins + draws + losses) as f64
}

/// A row of a table with the columns Match, Won, Drawn, Lost, Score and Target.
pub fn match_row(name: &str, result @ [wins, draws, losses]: [u64; 3], target: f64) {
    let score = percent(result);
    println!(
        "| {name} | {wins} | {draws} | {losses} | {score:.1}% | {target}%: {} |",
        met(score >= target)
    );
}
