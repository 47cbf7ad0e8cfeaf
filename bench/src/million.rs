//! `solve --json` over a file of a million classic positions, which come from random games.

use crate::program::{ROOT, run_with_memory};
use anyhow::{Context, Result, ensure};
use noughts::coach::Tree;
use noughts::{Computer, Limits, Player, Position, Rules};
use std::collections::HashMap;

const LINES: usize = 1_000_000;

/// Positions a second, and peak megabytes. Each answer is checked against plain minimax.
pub fn rate_and_memory() -> Result<(f64, f64)> {
    let (mut random, empty) = (Computer::new(Player::Random, 1), Position::new(Rules::CLASSIC));
    let next = |position: &Position| match random.choose(position, Limits::new()) {
        Ok(choice) => position.after(choice.cell()).ok(),
        Err(_) => Some(empty.clone()),
    };
    let positions: Vec<_> = std::iter::successors(Some(empty.clone()), next).take(LINES).collect();
    let path = format!("{ROOT}/bench/target/million.txt");
    std::fs::write(&path, positions.iter().map(|board| format!("{board}\n")).collect::<String>())?;

    let (run, megabytes) = run_with_memory(&["solve", "--json", "--file", &path], "")?;
    ensure!(run.output.lines().count() == LINES);
    let mut known = HashMap::new();
    for (position, answer) in positions.iter().zip(run.output.lines()) {
        let plain = known.entry(position).or_insert_with(|| Tree::full(position, 0).ok()?.value());
        let value = plain.context("plain minimax gave no value")?;
        ensure!(answer.contains(&format!("\"value\":\"{value}\"")), "{position} is not {value}");
    }
    Ok((LINES as f64 / run.seconds, megabytes))
}
