//! Trains the engines by self-play. Stop it at any time; the same command goes on.
//!
//! Each generation, the champion plays itself, the learner is fitted to the latest games, and if the
//! learner then passes a sequential test against the champion, it takes its place.

mod adam;
mod gate;
mod lines;
mod ultimate;

use anyhow::{Context, Result};
use clap::Parser;
use std::fs;
use std::path::{Path, PathBuf};

const ENGINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/noughts/src/engine");

#[derive(Parser)]
#[command(about)]
struct Args {
    #[arg(value_parser = ["ultimate", "ultimate-majority", "gomoku"])]
    game: String,
    /// Stop after this generation, and make its champion the one that Noughts ships
    #[arg(long)]
    generations: usize,
    /// Where games and weights are kept, in a folder for each game
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/runs"))]
    folder: PathBuf,
    /// In Ultimate, start from the network that is shipped for this game, and not from random weights
    #[arg(long, value_name = "GAME", value_parser = ["ultimate", "ultimate-majority"])]
    from: Option<String>,
}

impl Args {
    fn file(&self, kind: &str, generation: usize) -> PathBuf {
        self.folder.join(&self.game).join(format!("{kind}-{generation:03}"))
    }

    /// A generation is done once its champion is written.
    fn generations_done(&self) -> usize {
        (1..).take_while(|&generation| self.file("champion", generation).exists()).count()
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    fs::create_dir_all(args.folder.join(&args.game))?;
    if args.game == "gomoku" { lines::train(&args) } else { ultimate::train(&args) }
}

/// Whole or not at all.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
