#![no_main]

use noughts_fuzz::{check, game_and_text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (rules, text) = game_and_text(input);
    check(text, |text| rules.parse_cell(text));
    let naming = noughts_app::Naming { numpad: true, speaks_digits: false };
    if let Ok(game) = naming.read_game(rules, text) {
        check(text, |text| naming.read(game.position(), text));
    }
});
