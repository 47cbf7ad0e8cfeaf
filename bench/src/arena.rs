//! What the arena itself costs: games between two bots that answer at once.

use crate::{median_time, table_head};
use anyhow::Context;
use std::io::{self, BufRead};
use std::process::Command;

pub fn between_instant_bots() -> anyhow::Result<()> {
    let bot = format!("cmd:'{}' instant-bot", std::env::current_exe()?.display());
    let time = median_time(|| {
        let arguments = ["match", &bot, &bot, "--games", "1000", "--json"];
        let output = Command::new(crate::program::noughts()).args(arguments).output();
        assert!(output.is_ok_and(|output| {
            String::from_utf8_lossy(&output.stdout).contains("\"forfeits\":[]")
        }));
    });
    table_head(&["Work", "Time"]);
    println!("| 1,000 classic games | {time:.2?} |");
    Ok(())
}

/// Plays the first free cell.
pub fn instant_bot() -> anyhow::Result<()> {
    let mut lines = io::stdin().lock().lines().map_while(Result::ok);
    while let Some(count) = lines.nth(1) {
        println!("{}", lines.by_ref().take(count.parse()?).min().context("no moves")?);
    }
    Ok(())
}
