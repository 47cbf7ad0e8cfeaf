#![no_main]

use noughts_fuzz::{check, game_and_text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (rules, text) = game_and_text(input);
    check(text, |text| noughts::Position::parse(rules, text));
});
