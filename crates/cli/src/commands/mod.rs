//! The command line: a file for each subcommand.

pub mod analyse;
pub mod arena_match;
pub mod audit;
mod bot;
mod count;
mod learn;
mod next_move;
mod play;
mod puzzle;
mod review;
mod solve;
mod tournament;
pub mod tree;

use clap::{CommandFactory, Parser, Subcommand};
use noughts_arena::Supervisor;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  noughts                                  play, full screen
  noughts play --game ultimate --o hard    a bigger game and a stronger opponent
  noughts play --plain --o human           two people, line by line
  noughts puzzle                           find the winning move
  noughts analyse XO./.X./...              what each move leads to, and why
  noughts audit py:bot.py                  find the hole in your bot";

/// Tic-tac-toe and its bigger relatives: play them, solve them, and learn why a move wins
#[derive(Parser)]
#[command(name = "noughts", bin_name = "noughts", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for playing")]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game (the default)
    Play(play::Args),
    /// Print the move that a player would make
    Move(next_move::Args),
    /// Count games and positions, or move sequences
    Count(count::Args),
    /// Show what every move leads to, and why
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Args),
    /// Prove a position's value, as fast as possible
    Solve(solve::Args),
    /// Find and explain a game's mistakes
    Review(review::Args),
    /// Solve puzzles
    Puzzle(puzzle::Args),
    /// Take the lessons, from a first win to never losing
    Learn(learn::Args),
    /// Draw the minimax tree
    Tree(tree::Args),
    /// Play two computer players or bots against each other
    Match(arena_match::Args),
    /// Play several against each other, and rate them
    Tournament(tournament::Args),
    /// Try every line of play against a player or a whole class, to find where each loses
    Audit(audit::Args),
    /// Act as a bot on standard input and output
    Bot(bot::Args),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  noughts completions bash > ~/.local/share/bash-completion/completions/noughts"
    )]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    pub(crate) fn run(self, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => play::run(&args, supervisor),
            Command::Move(args) => next_move::run(&args, supervisor),
            Command::Count(args) => count::run(&args),
            Command::Analyse(args) => analyse::run(&args, supervisor),
            Command::Solve(args) => solve::run(&args, supervisor),
            Command::Review(args) => review::run(&args, supervisor),
            Command::Puzzle(args) => puzzle::run(&args, supervisor),
            Command::Learn(args) => learn::run(&args, supervisor),
            Command::Tree(args) => tree::run(&args),
            Command::Match(args) => arena_match::run(&args, supervisor),
            Command::Tournament(args) => tournament::run(&args, supervisor),
            Command::Audit(args) => audit::run(&args, supervisor),
            Command::Bot(args) => bot::run(&args, supervisor),
            Command::Completions { shell } => {
                // Into a buffer first, as the generator panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "noughts", &mut script);
                io::stdout().write_all(&script)?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}
