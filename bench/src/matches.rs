//! Matches played by `noughts match`, and their rows in a table.

use crate::program::run;
use anyhow::{Result, ensure};
use serde_json::Value;

/// What `noughts match --json` printed.
pub struct Match(Value);

impl Match {
    pub const COLUMNS: [&str; 7] =
        ["Match", "Won", "Drawn", "Lost", "Score", "95% interval", "Distinct games"];

    /// A forfeit is an error, as it would spoil the figure.
    pub fn play(a: &str, b: &str, game: &str, games: u32, flags: &[&str]) -> Result<Match> {
        let games = games.to_string();
        let args = [&["match", a, b, "--game", game, "--games", &games, "--json"], flags].concat();
        let summary: Value = serde_json::from_str(&run(&args, "")?.output)?;
        ensure!(summary["forfeits"] == serde_json::json!([]), "forfeits: {}", summary["forfeits"]);
        Ok(Match(summary))
    }

    /// A's wins, draws and losses.
    pub fn results(&self) -> [u64; 3] {
        ["wins", "draws", "losses"].map(|field| self.0[field].as_u64().unwrap_or_default())
    }

    pub fn print_row(&self, name: &str) {
        let [wins, draws, losses] = self.results();
        let score = 100.0 * (wins as f64 + draws as f64 / 2.0) / (wins + draws + losses) as f64;
        let percent = |field: &str, unbounded| {
            self.0[field].as_f64().map_or(unbounded, |elo| 100.0 / (1.0 + 10f64.powf(-elo / 400.0)))
        };
        let (low, high) = (percent("elo_low", 0.0), percent("elo_high", 100.0));
        let distinct = &self.0["distinct_games"];
        println!(
            "| {name} | {wins} | {draws} | {losses} | {score:.1}% | {low:.0} to {high:.0}% | {distinct} |"
        );
    }
}
