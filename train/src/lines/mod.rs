//! The W,H,K engine's weights, from games of gomoku.

mod fit;

use crate::gate::{Gate, Player};
use crate::{Args, ENGINES, write};
use anyhow::{Context, Result};
use fit::Lesson;
use noughts::internal::Rng;
use noughts::train::{Evaluator, SHAPES, Table, WEIGHTS, Weights, look_ahead};
use noughts::{Position, Rules};
use noughts_arena::Openings;
use std::fmt::Write;
use std::{fs, path::Path, sync::Arc, time::Instant};

const GAMES_PER_GENERATION: usize = 700;
const WORK: u64 = 2_000;
const GATE: Gate = Gate { elo: 50.0, most_games: 400 };
const GATE_WORK: u64 = 1_000;
/// The generations whose games are learnt from.
const WINDOW: usize = 3;
/// Longer games are nearly all draws on a full board, and teach little.
const MOST_PLIES: usize = 90;
const HINDSIGHT: f32 = 0.8;

fn player(weights: &Weights) -> Player {
    let evaluator = Arc::new(Evaluator::new(weights));
    Player(Box::new(move || {
        let (evaluator, mut table) = (Arc::clone(&evaluator), Table::default());
        Box::new(move |position| look_ahead(&evaluator, &mut table, position, GATE_WORK).0)
    }))
}

pub fn train(args: &Args) -> Result<()> {
    let done = args.generations_done();
    let mut champion =
        if done == 0 { WEIGHTS } else { read_weights(&args.file("champion", done))? };
    for generation in done + 1..=args.generations {
        let (start, mut rng) = (Instant::now(), Rng::new(generation as u64));
        if !args.file("games", generation).exists() {
            let evaluator = Evaluator::new(&champion);
            let games: String =
                (0..GAMES_PER_GENERATION).filter_map(|_| play(&evaluator, &mut rng)).collect();
            write(&args.file("games", generation), games.as_bytes())?;
        }
        let mut lessons = Vec::new();
        for number in generation.saturating_sub(WINDOW) + 1..=generation {
            for line in fs::read_to_string(args.file("games", number))?.lines() {
                lessons.push(read_lesson(line).context("a file of games is damaged")?);
            }
        }
        let challenger = fit::fit(&lessons, &mut Rng::new(!(generation as u64)));
        let test = GATE.test(Rules::GOMOKU, [&challenger, &champion].map(player), generation)?;
        if test.is_passed {
            champion = challenger;
        }
        write(&args.file("champion", generation), source(&champion)?.as_bytes())?;
        println!("{generation}: {} positions; {test}; {:.0?}", lessons.len(), start.elapsed());
    }
    write(
        &Path::new(ENGINES).join("lines/learnt.rs"),
        &fs::read(args.file("champion", args.generations))?,
    )
}

/// A line for each position that has a choice: the board, the move that was found, and the mover's
/// share of the point.
fn play(evaluator: &Evaluator, rng: &mut Rng) -> Option<String> {
    let mut position = Openings::random(Rules::GOMOKU, 3 + rng.below(5), rng)?.position().clone();
    let (mut table, mut turns) = (Table::default(), Vec::new());
    while !position.is_over() && turns.len() < MOST_PLIES {
        let (cell, chance) = look_ahead(evaluator, &mut table, &position, WORK);
        turns.push((position.to_string(), cell, chance));
        position.play(cell).ok()?;
    }
    let (mut later, mut lines) = (None, String::new());
    for (board, cell, guess) in turns.into_iter().rev() {
        let label = later.map_or(guess, |later: f32| guess + HINDSIGHT * (1.0 - later - guess));
        writeln!(lines, "{board} {cell} {label:.4}").ok()?;
        later = Some(label);
    }
    Some(lines)
}

fn read_lesson(line: &str) -> Option<Lesson> {
    let mut words = line.split(' ');
    let position = Position::parse(Rules::GOMOKU, words.next()?).ok()?;
    Some(Lesson::new(&position, words.next()?.parse().ok()?, words.next()?.parse().ok()?))
}

fn source(weights: &Weights) -> Result<String> {
    let mut text = String::from(
        "//! Written by `train/`. A row is a shape, from the weakest up, paired with each up to itself.\n\n\
         use super::evaluator::Weights;\n\n/// The weights that Noughts plays with.\n#[rustfmt::skip]\npub const WEIGHTS: Weights = Weights {\n",
    );
    writeln!(text, "    tempo: {},", weights.tempo)?;
    for (name, tables) in [("value", &weights.value), ("urgency", &weights.urgency)] {
        let table = |table: &[i16]| {
            let row = |high: usize| {
                table[high * (high + 1) / 2..][..=high]
                    .iter()
                    .map(|weight| format!("{weight:>6},"))
                    .collect::<String>()
            };
            (0..SHAPES).map(|high| format!("      {}\n", row(high))).collect::<String>()
        };
        writeln!(
            text,
            "    {name}: [[\n{}    ], [\n{}    ]],",
            table(&tables[0]),
            table(&tables[1])
        )?;
    }
    Ok(text + "};\n")
}

/// The numbers of [`source`], in order.
fn read_weights(path: &Path) -> Result<Weights> {
    let text = fs::read_to_string(path)?;
    let mut numbers = text.split([' ', ',', '\n']).filter_map(|word| word.parse().ok());
    let mut weights = WEIGHTS;
    let tables = weights.value.iter_mut().chain(&mut weights.urgency).flatten();
    for weight in std::iter::once(&mut weights.tempo).chain(tables) {
        *weight = numbers.next().with_context(|| format!("{} is cut short", path.display()))?;
    }
    Ok(weights)
}
