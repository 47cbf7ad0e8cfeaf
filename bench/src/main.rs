//! Noughts beside its peers, in one run. Each part prints a Markdown table.
//!
//! ```text
//! cargo run --release --manifest-path bench/Cargo.toml -- solver
//! ```

mod arena;
mod calibration;
mod coach;
mod forced_wins;
mod ladder;
mod live;
mod matches;
mod million;
mod minimax_peer;
mod program;
mod proofs;
mod shelf;
mod solver;
mod start;
mod strength;
mod ultimate;

use std::time::{Duration, Instant};

fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "start" => start::first_move_and_count(),
        "levels" => ladder::on_3x3(),
        "ladder" => ladder::in_large_games(),
        "thinking" => ladder::experts_time(),
        "solver" => solver::beside_peer(),
        "proofs" => proofs::found_and_checked(),
        "wins" => forced_wins::in_files(),
        "ultimate" => ultimate::beside_peer(),
        "strength" => strength::against_rivals(),
        "calibration" => calibration::in_self_play(),
        "coach" => coach::in_lost_games(),
        "arena" => arena::between_instant_bots(),
        "shelf" => shelf::by_its_size(),
        "live" => live::under_load(),
        "instant-bot" => arena::instant_bot(),
        _ => anyhow::bail!(
            "name a part: start, levels, ladder, thinking, solver, proofs, wins, ultimate, strength, calibration, coach, arena, shelf or live"
        ),
    }
}

/// The games that are named after the part, or else the usual ones.
fn games_named(usual: &[&str]) -> Vec<String> {
    let named = Vec::from_iter(std::env::args().skip(2));
    if named.is_empty() { usual.iter().map(|&game| game.into()).collect() } else { named }
}

fn games_asked() -> anyhow::Result<Option<u32>> {
    Ok(std::env::var("GAMES").ok().map(|games| games.parse()).transpose()?)
}

/// The median time of up to nine runs; fewer, once they have taken two seconds.
fn median_time(mut run: impl FnMut()) -> Duration {
    let mut times: Vec<Duration> = Vec::new();
    while times.len() < 9 && times.iter().sum::<Duration>() < Duration::from_secs(2) {
        let start = Instant::now();
        run();
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

fn table_head(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// A row of a table with the columns Work, Noughts, Peer and Ratio.
fn ratio_row(work: &str, ours: Duration, peers: Duration) {
    let ratio = peers.as_secs_f64() / ours.as_secs_f64();
    println!("| {work} | {ours:.2?} | {peers:.2?} | {ratio:.1} |");
}
