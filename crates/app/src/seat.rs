use noughts::internal::printable;
use noughts::{Game, Mark, Player, Position, SearchError};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Human,
    Computer(Player),
    /// Someone's own player, by its command line or its file.
    Outside(Kind, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Command,
    Python,
    Gomocup,
}

/// Each kind's prefix, what must follow it, and an example.
const KINDS: [(Kind, &str, &str, &str); 3] = [
    (Kind::Command, "cmd", "a command", "python3 bot.py"),
    (Kind::Python, "py", "a file", "bot.py"),
    (Kind::Gomocup, "gomocup", "a command", "./pbrain-mine"),
];

impl Seat {
    pub fn is_human(&self) -> bool {
        *self == Seat::Human
    }

    /// Who a name in a record stands for. Any name that is not a player's is a person's.
    pub(crate) fn recorded(name: &str) -> Seat {
        Seat::named(name).or(misspelt_player(name).map(Seat::Computer)).unwrap_or(Seat::Human)
    }

    /// The seat whose name this is, perhaps with a comment after it.
    pub(crate) fn named(name: &str) -> Option<Seat> {
        name.parse().or_else(|_| without_comment(name).parse()).ok()
    }

    /// The name of the person who plays `mark`, if the record gives one.
    pub(crate) fn persons_name(game: &Game, mark: Mark) -> Option<String> {
        let name = game
            .name(mark)
            .filter(|name| Seat::named(name).is_none() && misspelt_player(name).is_none());
        name.map(printable)
    }

    /// A side that the record does not name is a person if it is X or faces a computer X, and
    /// otherwise `medium`.
    pub(crate) fn both(game: &Game) -> [Seat; 2] {
        let [x, o] = Mark::BOTH.map(|mark| game.name(mark).map(Seat::recorded));
        let x = x.unwrap_or(Seat::Human);
        let usual_o = if x.is_human() { Seat::Computer(Player::Medium) } else { Seat::Human };
        [x, o.unwrap_or(usual_o)]
    }

    /// A person comes first on the scoreboard.
    pub(crate) fn first_player(game: &Game) -> Mark {
        match Seat::both(game).map(|seat| seat.is_human()) {
            [false, true] => Mark::O,
            _ => Mark::X,
        }
    }

    /// Says why this seat cannot play on from a position, if it cannot.
    pub fn check(&self, position: &Position) -> Result<(), String> {
        match self {
            Seat::Computer(player) if !position.is_over() => {
                player.check(position).map_err(|cause| cannot_play(*player, cause))
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn cannot_play(player: Player, cause: SearchError) -> String {
    format!("{player} cannot play this game, which is {cause}; try expert")
}

fn without_comment(name: &str) -> &str {
    name.split('#').next().unwrap_or(name).trim()
}

/// The player whose name this is but for two swapped letters or, in a long name, one that is wrong,
/// missing or extra. People write their own names with a capital.
fn misspelt_player(name: &str) -> Option<Player> {
    let typed = without_comment(name).as_bytes();
    let is_near = |player: &Player| {
        let right = player.to_string().into_bytes();
        let same = typed.iter().zip(&right).take_while(|(a, b)| a == b).count();
        let (typed, rest) = (&typed[same..], &right[same..]);
        let is_swap = matches!((typed, rest), ([a, b, more @ ..], [c, d, rest @ ..]) if (a, b, more) == (d, c, rest));
        let is_slip = [(1, 1), (1, 0), (0, 1)]
            .iter()
            .any(|&(a, b)| typed.get(a..).is_some_and(|t| Some(t) == rest.get(b..)));
        is_swap || is_slip && right.len() >= 6
    };
    Player::ALL
        .iter()
        .copied()
        .find(is_near)
        .filter(|_| typed.first().is_some_and(u8::is_ascii_lowercase))
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Seat, String> {
        let text = text.trim();
        let (prefix, target) = text.split_once(':').unwrap_or_default();
        match KINDS.iter().find(|kind| kind.1.eq_ignore_ascii_case(prefix)) {
            Some((_, prefix, needed, example)) if target.trim().is_empty() => {
                Err(format!("{prefix}: needs {needed}, as in \"{prefix}:{example}\""))
            }
            Some(&(kind, ..)) => Ok(Seat::Outside(kind, target.trim().into())),
            None if text.eq_ignore_ascii_case("human") => Ok(Seat::Human),
            None => text.parse().map(Seat::Computer).map_err(|cause| {
                format!("{cause}; your own is py:FILE, cmd:COMMAND or gomocup:COMMAND; a person is human")
            }),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Computer(player) => player.fmt(f),
            Seat::Outside(kind, target) => {
                write!(f, "{}:{}", KINDS[*kind as usize].1, printable(target))
            }
        }
    }
}
