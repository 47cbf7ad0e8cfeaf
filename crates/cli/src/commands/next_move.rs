use crate::Usage;
use crate::flags::{PositionFlags, ThinkingFlags, move_limits};
use noughts::{Computer, Player};
use noughts_app::Seat;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  noughts move --player minimax XO./.X./...")]
pub struct Args {
    /// easy, medium, hard, expert, random, static, tactical or minimax
    #[arg(long, default_value = "expert")]
    player: Player,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    thinking: ThinkingFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position = args.position.read()?;
    Seat::Computer(args.player).check(&position).map_err(Usage)?;
    let mut computer = Computer::new(args.player, args.thinking.seed());
    let choice = computer.choose(&position, move_limits(args.thinking.time))?;
    writeln!(io::stdout(), "{}", choice.cell())?;
    Ok(ExitCode::SUCCESS)
}
