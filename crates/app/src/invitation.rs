//! A link that invites someone to a live game.

use noughts_live::Code;

const START: &str = "#join=";

pub fn link(page: &str, code: Code) -> String {
    format!("{page}{START}{code}")
}

/// `None` if the text does not mean to be one.
pub fn code_in(text: &str) -> Option<Option<Code>> {
    let (_, rest) = text.split_once(START)?;
    Some(rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok())
}
