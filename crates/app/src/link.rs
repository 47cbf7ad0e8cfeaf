//! A game in the fragment of a link: a record's fields, as `noughts=1&game=3,3,3&moves=b2,a1`.

use crate::Seat;
use crate::words::printable;
use noughts::{Cell, Game, Mark};
use percent_encoding::percent_decode_str;
use std::{fmt, str::FromStr};

/// Several times the longest game.
const MAX_BYTES: usize = 8 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: Game,
    /// Makes the computer's choices repeatable, as `--seed` does.
    pub seed: Option<u64>,
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(",");
        write!(f, "noughts=1&game={}", self.game.rules())?;
        for (key, mark) in [("x", Mark::X), ("o", Mark::O)] {
            // A link is passed around, so people's names stay out of it.
            match self.game.name(mark).map(str::parse) {
                Some(Ok(Seat::Computer(player))) => write!(f, "&{key}={player}")?,
                Some(_) => write!(f, "&{key}=human")?,
                None => {}
            }
        }
        write!(f, "&moves={}", list(self.game.moves()))?;
        if !self.game.undone().is_empty() {
            write!(f, "&undone={}", list(self.game.undone()))?;
        }
        self.seed.iter().try_for_each(|seed| write!(f, "&seed={seed}"))
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(fragment: &str) -> Result<Link, String> {
        if fragment.len() > MAX_BYTES {
            return Err(format!("it is over the limit of {} KiB", MAX_BYTES >> 10));
        }
        let text =
            printable(&percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy());
        let fields = text.strip_prefix("noughts=").ok_or("it does not start with noughts=1")?;
        let (seeds, fields): (Vec<&str>, _) =
            fields.split('&').partition(|field| field.starts_with("seed="));
        let seed = seeds.last().map(|field| field["seed=".len()..].parse()).transpose();
        let lines: Vec<String> = fields.iter().map(|field| field.replacen('=', ": ", 1)).collect();
        let game = format!("noughts {}", lines.join("\n"))
            .parse()
            .map_err(|cause: noughts::RecordError| cause.to_string().replacen("line", "part", 1))?;
        Ok(Link { game, seed: seed.map_err(|_| "its seed is not a whole number")? })
    }
}
