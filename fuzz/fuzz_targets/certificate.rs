#![no_main]

use noughts::{Limits, Position, solve};

/// Whatever the checker accepts, the solver must not contradict.
fn check(certificate: &[u8], part: &[u8]) {
    let open_part = |_: &str| Ok(Box::new(std::io::Cursor::new(part.to_vec())) as _);
    let Ok(verified) = noughts_check::check(certificate, &open_part) else { return };
    let Ok(position) = Position::parse(verified.game.parse().unwrap(), &verified.position) else {
        return;
    };
    if let Some(value) = solve(&position, Limits::new().work(10_000)).value() {
        match verified.value.strip_prefix("not ") {
            Some(side) => assert_ne!(value.to_string(), side),
            None => assert_eq!(value.to_string(), verified.value),
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (whole, part) =
        input.split_at(input.iter().position(|&byte| byte == 255).unwrap_or(input.len()));
    check(whole, part.get(1..).unwrap_or_default());
    // X wins this, so no steps may get past the header.
    let false_claim = b"noughts proof 1\ngame: 4,3,3\nposition: ..../..../....\nclaim: draw\n";
    check(&[false_claim, input].concat(), &[]);
    // Nor may margins prove this, which is a draw.
    let false_claim = b"noughts proof 2\ngame: 3,3,3\nposition: X../.O./..X\nclaim: X wins\n";
    check(&[false_claim, input].concat(), &[]);
});
