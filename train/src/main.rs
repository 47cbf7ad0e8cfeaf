//! Trains the networks by self-play. Stop it at any time; the same command goes on.
//!
//! In each generation the network plays itself, and is then fitted to the latest games.

mod adam;
mod fit;
mod games;
mod layers;
mod lines;
mod self_play;
mod subject;
mod ultimate;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use games::Samples;
use noughts::internal::Rng;
use noughts::train::ONE;
use std::path::{Path, PathBuf};
use std::{fs, thread, time::Instant};
use subject::Subject;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/noughts/src/networks");

#[derive(Clone, Copy, ValueEnum)]
enum Network {
    Lines,
    Ultimate,
}

#[derive(Parser)]
#[command(about)]
struct Args {
    network: Network,
    /// Stop after this generation, and make its weights the ones that Noughts ships
    #[arg(long)]
    generations: usize,
    /// The games in a generation
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The work for each move in them
    #[arg(long)]
    work: Option<u64>,
    /// The generations whose games are learnt from
    #[arg(long, default_value_t = 20)]
    window: usize,
    /// The millions of positions that each fit draws from those
    #[arg(long, default_value_t = 4.0)]
    draws: f64,
    /// Adam's highest step
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// The threads that play
    #[arg(long, default_value_t = 2)]
    jobs: usize,
    /// Start from random weights, and not from those that are shipped
    #[arg(long)]
    afresh: bool,
    /// Where games and weights are kept, in a folder for each network
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/runs"))]
    folder: PathBuf,
}

fn main() -> Result<()> {
    let args = Args::parse();
    match args.network {
        Network::Lines => train::<lines::Lines>(&args),
        Network::Ultimate => train::<ultimate::Ultimate>(&args),
    }
}

fn train<S: Subject>(args: &Args) -> Result<()> {
    let (folder, shipped) = (args.folder.join(S::NAME), Path::new(SHIPPED).join(S::NAME));
    let file = |kind: &str, generation: usize| folder.join(format!("{kind}-{generation:03}"));
    let shipped = shipped.with_extension("weights");
    fs::create_dir_all(&folder)?;
    // A generation is done once its weights are written.
    let done = (1..=args.generations).rfind(|&number| file("weights", number).exists());
    let mut weights = match done {
        Some(done) => read(&file("weights", done))?
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes))
            .collect(),
        None if args.afresh => S::random_weights(&mut Rng::new(0)),
        None => floats(&read(&shipped)?),
    };
    ensure!(weights.len() == S::WEIGHTS, "those weights are for a network of another shape");
    for generation in done.unwrap_or(0) + 1..=args.generations {
        let start = Instant::now();
        if !file("games", generation).exists() {
            write(&file("games", generation), &play::<S>(args, &weights, generation))?;
        }
        let mut samples = Samples::default();
        for number in generation.saturating_sub(args.window) + 1..=generation {
            let path = file("games", number);
            samples
                .add(&read(&path)?, S::HINDSIGHT)
                .with_context(|| format!("{} is damaged", path.display()))?;
        }
        let plan = fit::Plan { draws: (args.draws * 1e6) as usize, rate: args.rate };
        let report = fit::fit::<S>(&mut weights, &samples, plan, &mut Rng::new(generation as u64));
        write(
            &file("weights", generation),
            &Vec::from_iter(weights.iter().flat_map(|weight| weight.to_le_bytes())),
        )?;
        println!("{generation}: {report}; {:.0?}", start.elapsed());
    }
    write(&shipped, &integers(&weights))
}

fn play<S: Subject>(args: &Args, weights: &[f32], generation: usize) -> Vec<u8> {
    let (network, work) = (S::network(&integers(weights)), args.work.unwrap_or(S::WORK));
    let game = |number: usize| {
        self_play::game::<S>(
            &network,
            work,
            &mut Rng::new((generation as u64) << 32 | number as u64),
        )
    };
    thread::scope(|scope| {
        let share = |job| {
            scope.spawn(move || Vec::from_iter((job..args.games).step_by(args.jobs).flat_map(game)))
        };
        let jobs = Vec::from_iter((0..args.jobs).map(share));
        jobs.into_iter().flat_map(|job| job.join().expect("playing does not panic")).collect()
    })
}

/// As the library reads them.
fn integers(weights: &[f32]) -> Vec<u8> {
    weights.iter().flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes()).collect()
}

fn floats(integers: &[u8]) -> Vec<f32> {
    integers
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / ONE as f32)
        .collect()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Whole or not at all.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
