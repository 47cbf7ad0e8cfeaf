#![no_main]

use noughts_cli::boards::{Found, Reader, read_one};
use noughts_fuzz::{check, check_message, game_and_text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (rules, text) = game_and_text(input);
    check(text, |text| read_one(rules, text));
    for found in Reader::new(rules, text.as_bytes()) {
        match found.unwrap() {
            Found::Entry(entry) => entry.board.err().iter().for_each(|why| check_message(why)),
            Found::Note(note) => check_message(&note),
            Found::Pause => {}
        }
    }
});
