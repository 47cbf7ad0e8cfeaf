use crate::Usage;
use crate::batch::{BatchFlags, Placeholder, Unanswerable};
use crate::flags::{ThinkingFlags, move_limits};
use noughts::{Computer, Player};
use noughts_app::Seat;
use std::io::Write;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  noughts move --player minimax XO./.X./...")]
pub struct Args {
    /// easy, medium, hard, expert, random, static, tactical or minimax
    #[arg(long, default_value = "expert")]
    player: Player,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    thinking: ThinkingFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut computer = Computer::new(args.player, args.thinking.seed());
    args.batch.answer_each(Placeholder::Dash, |position, out, interruption| {
        if let Err(why) = Seat::Computer(args.player).check(position) {
            return Err(if args.batch.file.is_some() {
                Unanswerable(why).into()
            } else {
                Usage(why).into()
            });
        }
        let choice = computer
            .choose(position, move_limits(args.thinking.time, || interruption.status().is_some()));
        Ok(writeln!(out, "{}", choice.map_err(|why| Unanswerable(why.to_string()))?.cell())?)
    })
}
