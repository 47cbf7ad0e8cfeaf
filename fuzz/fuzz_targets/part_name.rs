#![no_main]

use noughts::Position;
use noughts::internal::Part;
use noughts_fuzz::game_and_text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (rules, name) = game_and_text(input);
    let start = Position::new(rules);
    if let Some(part) = Part::named(name, &start) {
        // It becomes a file's name, so it must not lead out of the folder.
        assert!(name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '-'));
        assert_eq!(part.to_string(), name);
        part.header(&start, true);
    }
});
