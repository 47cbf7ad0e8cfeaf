#![no_main]

use noughts_fuzz::check;

libfuzzer_sys::fuzz_target!(|input: &str| {
    check(input, str::parse::<noughts::Rules>);
    check(input, str::parse::<noughts::Player>);
});
