#![no_main]

use noughts_fuzz::check;

libfuzzer_sys::fuzz_target!(|input: &str| {
    check(input, str::parse::<noughts::Game>);
    check(&format!("noughts 1\ngame: {input}"), str::parse::<noughts::Game>);
    check(&format!("noughts 2\ngame: classic\nmoves: {input}"), str::parse::<noughts::Game>);
    check(&format!("noughts settings 1\n{input}"), str::parse::<noughts_app::Settings>);
});
