use super::play::{self, Looks};
use noughts::Rules;
use noughts_app::native::{LanguageFlag, PlayFlags};
use noughts_app::{Command, Grade};
use noughts_arena::Supervisor;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  noughts puzzle\n  noughts puzzle --grade 7\n  noughts puzzle --grade 3 --game misere --plain"
)]
pub struct Args {
    /// From 1, a win in one move on 3x3, to 10, a deep win on a larger board [default: the puzzle
    /// in hand, or 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Grade::HIGHEST as i64))]
    grade: Option<u8>,
    /// Set the grade's task in this game, in place of the grade's own
    #[arg(long)]
    game: Option<Rules>,
    /// Get the same puzzles again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Put the digits 7 8 9 on the top row, as on a keyboard
    #[arg(long)]
    numpad: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    looks: Looks,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    // Flags that choose a puzzle mean the same on every run, whatever was played last.
    let is_chosen = args.grade.is_some() || args.game.is_some() || args.seed.is_some();
    let grade = Grade::new(args.grade.unwrap_or(1).into(), args.game);
    let first_command = Some(if is_chosen { Command::Puzzle(grade) } else { Command::Puzzles });
    play::play(
        &PlayFlags {
            seed: args.seed,
            numpad: args.numpad,
            first_command,
            language: args.language,
            ..PlayFlags::default()
        },
        &args.looks,
        true,
        supervisor,
    )
}
