//! Ultimate's networks.

mod learner;
mod self_play;

use crate::gate::{Gate, Player};
use crate::{Args, ENGINES, write};
use anyhow::{Context, Result};
use learner::{Learner, Weights};
use noughts::Rules;
use noughts::internal::Rng;
use noughts::train::{Network, Searcher};
use self_play::Sample;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, sync::Arc, time::Instant};

const GAMES_PER_GENERATION: usize = 8_000;
const GATE: Gate = Gate { elo: 20.0, most_games: 2_000 };
const GATE_WORK: u64 = 100;

fn player(weights: &Weights) -> Player {
    let network = Arc::new(Network::new(weights));
    Player(Box::new(move || {
        let (network, mut searcher) = (Arc::clone(&network), Searcher::default());
        Box::new(move |position| searcher.search(&network, position, GATE_WORK).0)
    }))
}

fn shipped(game: &str) -> PathBuf {
    Path::new(ENGINES).join(if game == "ultimate" {
        "ultimate/lines.weights"
    } else {
        "ultimate/majority.weights"
    })
}

/// From random weights, early games are played cheaply and soon forgotten, as they are the worst.
fn work_and_window(generation: usize, is_from_nothing: bool) -> (u64, usize) {
    if !is_from_nothing {
        return (250, generation.min(20));
    }
    ((30 + 15 * generation as u64).min(400), generation.div_ceil(2).clamp(1, 20))
}

pub fn train(args: &Args) -> Result<()> {
    let (rules, done): (Rules, _) = (args.game.parse()?, args.generations_done());
    let file = |kind, generation| args.file(kind, generation);
    let (mut learner, mut champion) = match (done, &args.from) {
        (0, None) => (Learner::random(&mut Rng::new(0)), None),
        (0, Some(game)) => (Learner::from(&read_weights(&shipped(game))?), None),
        _ => (
            Learner::from(&read_weights(&file("learner", done))?),
            Some(read_weights(&file("champion", done))?),
        ),
    };
    let mut champion = champion.take().unwrap_or_else(|| learner.weights());
    let mut window: VecDeque<Vec<Sample>> = VecDeque::new();
    for generation in done + 1..=args.generations {
        let (start, mut rng) = (Instant::now(), Rng::new(generation as u64));
        let (work, size) = work_and_window(generation, args.from.is_none());
        if !file("games", generation).exists() {
            let games = self_play::play(rules, &champion, GAMES_PER_GENERATION, work, &mut rng);
            write(&file("games", generation), &games)?;
        }
        let first_new = if window.is_empty() { generation + 1 - size } else { generation };
        for number in first_new..=generation {
            window.push_back(self_play::samples(rules, &fs::read(file("games", number))?)?);
        }
        window.drain(..window.len().saturating_sub(size));
        let error = learner.fit(window.make_contiguous(), &mut Rng::new(!(generation as u64)));
        let challenger = learner.weights();
        let test = GATE.test(rules, [&challenger, &champion].map(player), generation)?;
        write(&file("learner", generation), &*challenger)?;
        learner = Learner::from(&challenger);
        if test.is_passed {
            champion = challenger;
        }
        write(&file("champion", generation), &*champion)?;
        println!("{generation}: error {error:.5}; {test}; {:.0?}", start.elapsed());
    }
    write(&shipped(&args.game), &*read_weights(&file("champion", args.generations))?)
}

fn read_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    bytes
        .try_into()
        .ok()
        .with_context(|| format!("{} is not a network of this shape", path.display()))
}
