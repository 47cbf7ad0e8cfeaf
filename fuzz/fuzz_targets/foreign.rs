#![no_main]

use noughts::internal::{Foreign, to_sgf};
use noughts::{Game, Rules};

libfuzzer_sys::fuzz_target!(|input: &str| {
    for (format, start) in
        [(Foreign::Psq, "Piskvorky 9x9, 1:1, 0\n"), (Foreign::Sgf, "(;"), (Foreign::Pgn, "")]
    {
        for text in [input, &format!("{start}{input}")] {
            let Ok(game) = format.read(text, Rules::GOMOKU) else { continue };
            assert_eq!(game.to_string().parse::<Game>().as_ref(), Ok(&game));
            if let Some(sgf) = to_sgf(&game) {
                assert_eq!(Foreign::Sgf.read(&sgf, Rules::CLASSIC).unwrap().lines(), game.lines());
            }
        }
    }
});
