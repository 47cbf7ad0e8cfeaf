use crate::arena::{ArenaFlags, Contestant, elo};
use crate::flags::GameFlag;
use crate::output::{json_line, progress_bar};
use crate::signals;
use anyhow::{Context, ensure};
use noughts::{Game, Mark};
use noughts_app::native::files::{self, FileError, shown};
use noughts_app::{Seat, words};
use serde::Serialize;
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const FORFEITS_SHOWN: usize = 5;
const EXAMPLES: &str = "\
Examples:
  noughts match hard medium --game ultimate
  noughts match \"cmd:python3 bot.py\" random --games 20 --save games";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player whose results are given; it has X in the odd games
    a: Seat,
    /// Its opponent
    b: Seat,
    #[command(flatten)]
    game: GameFlag,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Write each game to this folder as a record
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[command(flatten)]
    arena: ArenaFlags,
}

#[derive(Serialize)]
struct Forfeit {
    game: u32,
    player: &'static str,
    reason: String,
}

/// One game: 1 if A won, 0 for a draw, -1 if B won.
struct Played(i32, Option<Forfeit>);

/// In JSON, an Elo figure that has no bound is null.
#[derive(Serialize)]
struct Summary {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: Vec<Forfeit>,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    signals::exit_on_end()?;
    if let Some(folder) = &args.save {
        std::fs::create_dir_all(folder)
            .map_err(|cause| FileError::Unwritable(folder.clone(), cause))?;
        let taken = (1..=args.games)
            .filter_map(|number| args.record_path(number))
            .find(|path| path.exists());
        ensure!(taken.is_none(), "{} already holds a match: pick another folder", shown(folder));
    }
    let summary = summarise(args.play_all()?);
    match args.arena.json {
        true => json_line(&mut io::stdout(), &summary)?,
        false => args.describe(&summary)?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn record_path(&self, number: u32) -> Option<PathBuf> {
        let width = self.games.to_string().len();
        Some(self.save.as_ref()?.join(format!("game-{number:0width$}.txt")))
    }

    fn play_all(&self) -> anyhow::Result<Vec<Played>> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        let (seed, next, bar) =
            (self.arena.thinking.seed(), AtomicU32::new(1), progress_bar(self.games));
        let work = || -> anyhow::Result<Vec<Played>> {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&n| n <= self.games);
            let played = numbers.map(|number| self.play(number, seed).inspect(|_| bar.inc(1)));
            played
                .collect::<anyhow::Result<_>>()
                .inspect_err(|_| next.store(self.games + 1, Relaxed))
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs.unwrap_or(cores).min(self.games))
                .map(|_| scope.spawn(work))
                .collect();
            let mut all = Vec::new();
            for worker in workers {
                all.extend(worker.join().ok().context("a game crashed")??);
            }
            Ok(all)
        })
    }

    fn play(&self, number: u32, seed: u64) -> anyhow::Result<Played> {
        let a_has = Mark::BOTH[1 - number as usize % 2];
        let mut game = Game::new(self.game.rules);
        let mut enter = |mark: Mark| {
            let seat = if mark == a_has { &self.a } else { &self.b };
            game.set_name(mark, &seat.to_string());
            let seed = (seed.rotate_left(20)).wrapping_add(2 * u64::from(number) + mark as u64);
            Contestant::enter(seat, self.game.rules, seed, &self.arena)
        };
        let mut sides = [enter(Mark::X)?, enter(Mark::O)?];
        let (winner, forfeit) = loop {
            let Some(mover) = game.position().to_move() else {
                break (game.position().winner(), None);
            };
            match sides[mover as usize].choose(&game) {
                Ok(cell) => game.play(cell)?,
                Err(reason) => {
                    let player = if mover == a_has { "A" } else { "B" };
                    break (Some(mover.other()), Some(Forfeit { game: number, player, reason }));
                }
            }
        };
        if let Some(path) = self.record_path(number) {
            files::write(&path, &game)?;
        }
        Ok(Played(winner.map_or(0, |winner| if winner == a_has { 1 } else { -1 }), forfeit))
    }

    fn describe(&self, summary: &Summary) -> io::Result<()> {
        let out = &mut io::stdout().lock();
        let Summary { games, wins, draws, losses, forfeits, elo, elo_low, elo_high } = summary;
        let (a, b, games) = (&self.a, &self.b, words::counted(*games as usize, "game"));
        writeln!(out, "A: {a}\nB: {b}\n{}, {games}", words::game_title(self.game.rules))?;
        let percent = 100.0 * elo::score(*wins, *draws, *losses);
        writeln!(out, "A won {wins}, drew {draws} and lost {losses}: a score of {percent:.1}%")?;
        match (elo_low.is_finite(), elo_high.is_finite()) {
            (true, true) => writeln!(
                out,
                "Elo difference: {elo:+.0} (95% interval: {elo_low:+.0} to {elo_high:+.0})"
            )?,
            (true, false) => writeln!(out, "Elo difference: above {elo_low:+.0} (95% interval)")?,
            (false, _) => writeln!(out, "Elo difference: below {elo_high:+.0} (95% interval)")?,
        }
        let mut told = HashSet::new();
        let distinct =
            forfeits.iter().filter(|forfeit| told.insert((forfeit.player, &forfeit.reason)));
        let shown: Vec<_> = distinct.take(FORFEITS_SHOWN).collect();
        for Forfeit { game, player, reason } in &shown {
            writeln!(out, "{player} forfeited game {game}: {reason}")?;
        }
        if forfeits.len() > shown.len() {
            writeln!(out, "{} forfeits in all; --json lists them.", forfeits.len())?;
        }
        Ok(())
    }
}

fn summarise(played: Vec<Played>) -> Summary {
    let [wins, draws, losses] =
        [1, 0, -1].map(|n| played.iter().filter(|game| game.0 == n).count() as u32);
    let mut forfeits: Vec<Forfeit> = played.into_iter().filter_map(|game| game.1).collect();
    forfeits.sort_by_key(|forfeit| forfeit.game);
    let elo::Elo { difference: elo, low: elo_low, high: elo_high } =
        elo::estimate(wins, draws, losses);
    Summary { games: wins + draws + losses, wins, draws, losses, forfeits, elo, elo_low, elo_high }
}
