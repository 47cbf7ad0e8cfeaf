//! A game in the fragment of a link: a record's fields, as `noughts=2&game=3,3,3&moves=b2,a1&check=…`.
//! Version 1 had no check at its end, so one that is cut short can pass for a shorter game.

use crate::address::{START, decoded, web_address};
use crate::shelf::{ANALYSIS, GameId, digest, is_analysis};
use crate::{Message, Seat, message, words};
use noughts::{Cell, Game, Mark, Position};
use std::{fmt, str::FromStr};

/// Several times the longest game.
const MAX_BYTES: usize = 8 << 10;
const CHECK: &str = "&check=";
const CHECK_DIGITS: usize = 5;
/// What stands before the `#` when no web address is known.
const PAGE_FILE: &str = "noughts.html";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The web address before the `#`, or nothing.
    pub page: String,
    pub game: Game,
    /// Makes the computer's choices repeatable, as `--seed` does.
    pub seed: Option<u64>,
    /// Between friends: which game it is, and the side of the one who opens the link.
    pub turn: Option<(GameId, Mark)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LinkError {
    NotALink,
    Incomplete,
    TooNew,
    /// It fails its check.
    Changed,
    Damaged(Message),
}

impl LinkError {
    pub fn message(&self) -> Message {
        match self {
            LinkError::NotALink => message!("not-a-link"),
            LinkError::Incomplete => message!("link-incomplete"),
            LinkError::TooNew => message!("link-too-new"),
            LinkError::Changed => message!("link-changed"),
            LinkError::Damaged(why) => message!("link-damaged", why = why.clone()),
        }
    }
}

impl Link {
    /// Whether this text means to be one.
    pub fn is_meant(text: &str) -> bool {
        text.contains(START)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(",");
        let mut fields = format!("{START}2&game={}", self.game.rules());
        if *self.game.start() != Position::new(self.game.rules()) {
            fields += &format!("&start={}", self.game.start()).replace(' ', "");
        }
        match &self.turn {
            Some((id, side)) => fields += &format!("&id={id}&you={side}").to_lowercase(),
            None if is_analysis(&self.game) => fields += &format!("&{ANALYSIS}=yes"),
            // A link is passed around, so people's names stay out of it.
            None => {
                for (key, mark) in [("x", Mark::X), ("o", Mark::O)] {
                    match self.game.name(mark).map(Seat::recorded) {
                        Some(Seat::Computer(player)) => fields += &format!("&{key}={player}"),
                        Some(_) => fields += &format!("&{key}=human"),
                        None => {}
                    }
                }
            }
        }
        fields += &format!("&moves={}", list(self.game.moves()));
        if !self.game.undone().is_empty() {
            fields += &format!("&undone={}", list(self.game.undone()));
        }
        fields.extend(self.seed.map(|seed| format!("&seed={seed}")));
        let page = web_address(&self.page).unwrap_or(PAGE_FILE);
        write!(f, "{page}#{fields}{CHECK}{}", digest(&fields, CHECK_DIGITS))
    }
}

/// Reads a link as it comes out of a chat or a mail: among words, wrapped, or with a full stop.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        if text.len() > MAX_BYTES {
            return Err(LinkError::Damaged(words::over_the_limit(MAX_BYTES)));
        }
        let decoded = decoded(text);
        let Some(start) = decoded.find(START) else {
            let is_cut =
                text.trim().rsplit_once('#').is_some_and(|(_, rest)| START.starts_with(rest));
            return Err(if is_cut { LinkError::Incomplete } else { LinkError::NotALink });
        };
        let fields = &decoded[start..];
        let version: String =
            fields[START.len()..].chars().take_while(char::is_ascii_digit).collect();
        let link = match version.as_str() {
            "" => Err(LinkError::Incomplete),
            "1" => read_fields(fields.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=')),
            "2" => read_fields(&checked(fields)?),
            _ => Err(LinkError::TooNew),
        }?;
        let address =
            text.split('#').next().and_then(|before| Some(&before[before.find("http")?..]));
        Ok(Link { page: address.and_then(web_address).unwrap_or_default().into(), ..link })
    }
}

/// What comes before the check, if it passes.
fn checked(text: &str) -> Result<String, LinkError> {
    let joined: String = text.split_whitespace().collect();
    let (fields, rest) = joined.split_once(CHECK).ok_or(LinkError::Incomplete)?;
    let check = digest(fields, CHECK_DIGITS);
    let given: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    match given.starts_with(&check) {
        true => Ok(fields.into()),
        false if check.starts_with(&given) => Err(LinkError::Incomplete),
        false => Err(LinkError::Changed),
    }
}

fn read_fields(text: &str) -> Result<Link, LinkError> {
    let damaged = |why: &str| LinkError::Damaged(Message::as_it_is(why));
    let (mut record, mut seed, mut id, mut side) = (String::from("noughts 2"), None, None, None);
    for field in text.split('&').skip(1) {
        match field.split_once('=') {
            Some(("seed", value)) => {
                seed = Some(value.parse().map_err(|_| damaged("its seed is not a whole number"))?)
            }
            Some(("id", value)) => {
                id = Some(value.parse().map_err(|()| damaged("its id is not one"))?)
            }
            Some(("you", value)) => {
                side = Some(value.parse().map_err(|_| damaged("it names no side"))?)
            }
            Some((ANALYSIS, value)) => record += &format!("\ntag {ANALYSIS}: {value}"),
            _ => record += &format!("\n{}", field.replacen('=', ": ", 1)),
        }
    }
    if !record.to_lowercase().contains("moves") {
        return Err(LinkError::Incomplete);
    }
    let game = (record.parse::<Game>()).map_err(|fault| damaged(&fault.cause().to_string()))?;
    Ok(Link { page: String::new(), game, seed, turn: id.zip(side) })
}
