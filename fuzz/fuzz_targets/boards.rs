#![no_main]

use noughts_boards::{Found, NoBoard, Reader};
use noughts_fuzz::{check, check_message, game_and_text};
use std::ops::ControlFlow;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (rules, text) = game_and_text(input);
    let reader = Reader { rules, ..Reader::default() };
    check(text, |text| reader.read_one(text, drop).map_err(|why| why.cause));
    let first_line = text.lines().next().unwrap_or_default();
    let symbols = ["1,-1,0", "1,2,0", "x,o,", "", first_line][text.len() % 5].parse().ok();
    let column = (text.len() % 3 == 0).then(|| "b".into());
    let hear = &mut |found| {
        if let Found::Board(_, Err(NoBoard { cause: message, .. })) | Found::Note(message) = found {
            check_message(&message);
        }
        ControlFlow::Continue(())
    };
    Reader { rules, symbols, column }.read(&mut text.as_bytes(), hear).unwrap();
});
