use crate::{Command, Language, Seat};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use noughts::Rules;
use std::hash::{BuildHasher, RandomState};
use std::{path::PathBuf, time::Duration};

/// The flags of every program that plays a game.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PlayFlags {
    /// classic, vanishing, misere, gomoku, ultimate, ultimate-majority, W,H,K or W,H,K-misere
    #[arg(long, conflicts_with = "resume")]
    pub game: Option<Rules>,
    /// Who plays X: human, easy, medium, hard, expert, random, static, tactical, minimax,
    /// cmd:COMMAND, py:FILE or gomocup:COMMAND [default: human]
    #[arg(long, value_name = "PLAYER")]
    pub x: Option<Seat>,
    /// Who plays O [default: medium, or human if X is a computer]
    #[arg(long, value_name = "PLAYER")]
    pub o: Option<Seat>,
    /// Make every random choice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Think for this long about each move, in place of a fixed amount of work
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Put the digits 7 8 9 on the top row, as on a keyboard
    #[arg(long)]
    pub numpad: bool,
    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Go on with the game in this file or link, or analyse a .psq, SGF or PGN file
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    pub load: Option<PathBuf>,
    /// Go on with the unfinished game that was played last
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub language: LanguageFlag,
    /// Start with this command, for puzzles or lessons, in place of a game
    #[arg(skip)]
    pub first_command: Option<Command>,
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LanguageFlag {
    /// Play in this language [default: the one chosen in the menu, or else the system's]
    #[arg(long = "language", value_name = "CODE", ignore_case = true, value_parser = language_parser())]
    pub asked: Option<Language>,
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code)).try_map(|code| code.parse())
}

/// Reads a time above zero and up to a year, which is short enough to add to any clock.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 31_536_000.0 => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("give seconds, above 0 and up to a year, such as 0.5 or 10".into()),
    }
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
