use noughts_live::{Code, Seats};
use std::{fmt, str::FromStr};

/// What a page needs to take its seat at a live game again, even if the server has forgotten it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ticket {
    pub code: Code,
    pub key: String,
    /// `None` until a server has taken the game.
    pub seats: Option<Seats>,
}

impl Ticket {
    pub fn has_guest(&self) -> bool {
        self.seats.as_ref().is_some_and(|seats| seats.guest.is_some())
    }
}

/// The code, the key, and whichever seats are known.
impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, self.key)?;
        let mut seats =
            self.seats.iter().flat_map(|seats| [&seats.host].into_iter().chain(&seats.guest));
        seats.try_for_each(|seat| write!(f, " {seat}"))
    }
}

impl FromStr for Ticket {
    type Err = ();

    fn from_str(text: &str) -> Result<Ticket, ()> {
        let words = Vec::from_iter(text.split_whitespace().map(String::from));
        match &words[..] {
            [code, key, seats @ ..]
                if seats.len() <= 2
                    && words.concat().chars().all(|letter| letter.is_ascii_alphanumeric()) =>
            {
                Ok(Ticket {
                    code: code.parse().map_err(drop)?,
                    key: key.clone(),
                    seats: seats
                        .first()
                        .map(|host| Seats { host: host.clone(), guest: seats.get(1).cloned() }),
                })
            }
            _ => Err(()),
        }
    }
}
