use noughts::{Player, Position};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Human,
    Computer(Player),
    /// A program that speaks the bot protocol, by its command line.
    Outside(String),
}

impl Seat {
    pub fn is_human(&self) -> bool {
        *self == Seat::Human
    }

    /// Says why this seat cannot play on from a position, if it cannot.
    pub fn check(&self, position: &Position) -> Result<(), String> {
        match self {
            Seat::Computer(player) if !position.is_over() => {
                player.check(position).map_err(|cause| crate::words::cannot_play(*player, cause))
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Seat, String> {
        let text = text.trim();
        match text.split_once(':') {
            Some((prefix, command)) if prefix.eq_ignore_ascii_case("cmd") => match command.trim() {
                "" => Err("cmd: needs a command, as in \"cmd:python3 bot.py\"".into()),
                command => Ok(Seat::Outside(command.into())),
            },
            _ if text.eq_ignore_ascii_case("human") => Ok(Seat::Human),
            _ => text.parse().map(Seat::Computer).map_err(|e| format!("{e}, human or cmd:COMMAND")),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Computer(player) => player.fmt(f),
            Seat::Outside(command) => write!(f, "cmd:{}", crate::words::printable(command)),
        }
    }
}
