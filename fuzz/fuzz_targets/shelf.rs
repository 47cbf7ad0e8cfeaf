#![no_main]

use noughts_app::Settings;
use noughts_app::shelf::{Bundle, KeptGame, Progress};
use noughts_fuzz::check;

libfuzzer_sys::fuzz_target!(|input: &str| {
    check(&format!("noughts settings 2\n{input}"), str::parse::<Settings>);
    check(&format!("noughts progress 2\n{input}"), str::parse::<Progress>);
    check(&format!("noughts kept 2\nid: 12345678\n{input}"), str::parse::<KeptGame>);
    check(&format!("noughts shelf 1\n{input}\n# end of shelf"), str::parse::<Bundle>);
});
