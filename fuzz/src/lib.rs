//! What every fuzz target checks: what is read is written back the same, and what is refused gets a
//! message that is short and safe to print.

use noughts::Rules;
use std::fmt::{Debug, Display};

/// The first character picks the game, and the rest is the input.
pub fn game_and_text(input: &str) -> (Rules, &str) {
    let games = [
        "classic",
        "vanishing",
        "misere",
        "1,2,2",
        "4,1,3",
        "5,4,4",
        "20,20,5",
        "ultimate",
        "ultimate-majority",
    ];
    let mut letters = input.chars();
    let game = games[letters.next().map_or(0, |letter| letter as usize % games.len())];
    (game.parse().unwrap(), letters.as_str())
}

pub fn check<T: Display + Debug + PartialEq, E: Display>(
    text: &str,
    read: impl Fn(&str) -> Result<T, E>,
) {
    match read(text) {
        Ok(value) => assert_eq!(read(&value.to_string()).ok(), Some(value)),
        Err(error) => check_message(&error.to_string()),
    }
}

pub fn check_message(message: &str) {
    assert!(message.len() < 800 && !message.contains(char::is_control), "{message:?}");
}
