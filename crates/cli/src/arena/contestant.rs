use super::bot::{Bot, Clock};
use crate::Usage;
use crate::flags::{ThinkingFlags, move_limits};
use noughts::{Cell, Computer, Game, Position, Rules};
use noughts_app::Seat;
use noughts_app::native::parse_seconds;
use std::time::Duration;

pub const NO_PEOPLE: &str = "a person cannot play here: use noughts play";

#[derive(clap::Args)]
pub struct ArenaFlags {
    #[command(flatten)]
    pub thinking: ThinkingFlags,
    /// How far a cmd: player may overrun its time [default: 0.05]
    #[arg(long, value_name = "SECONDS", value_parser = parse_grace)]
    grace: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn parse_grace(text: &str) -> Result<Duration, String> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { parse_seconds(text) }
}

/// One side of one game.
pub enum Contestant {
    Ours(Box<Computer>, Option<Duration>),
    Outside(Bot),
}

impl Contestant {
    pub fn enter(
        seat: &Seat,
        rules: Rules,
        seed: u64,
        flags: &ArenaFlags,
    ) -> Result<Contestant, Usage> {
        seat.check(&Position::new(rules)).map_err(Usage)?;
        let time = flags.thinking.time;
        match seat {
            Seat::Human => Err(Usage(NO_PEOPLE.into())),
            Seat::Computer(player) => {
                Ok(Contestant::Ours(Computer::new(*player, seed).into(), time))
            }
            Seat::Outside(command) => {
                let clock = Clock::new(time, flags.grace.unwrap_or(Clock::USUAL_GRACE));
                Bot::start(command, clock).map(Contestant::Outside)
            }
        }
    }

    /// Its move, which is legal, or why it forfeits.
    pub fn choose(&mut self, game: &Game) -> Result<Cell, String> {
        match self {
            Contestant::Ours(computer, time) => {
                let choice = computer.choose(game.position(), move_limits(*time, || false));
                choice.map(|choice| choice.cell()).map_err(|cause| cause.to_string())
            }
            Contestant::Outside(bot) => bot.choose(game, &|| false),
        }
    }
}
