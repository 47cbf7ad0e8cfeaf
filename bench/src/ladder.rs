//! Whether each level is stronger than the one below.

use crate::program::{match_row, play_match};
use crate::table_head;
use anyhow::Result;

pub fn on_3x3() -> Result<()> {
    const GAMES: u32 = 10_000;
    table_head(&[
        "Player",
        "Classic: `random`",
        "Classic: `minimax`",
        "Misère: `random`",
        "Misère: `minimax`",
    ]);
    for player in ["easy", "medium", "hard", "expert", "random", "static", "tactical", "minimax"] {
        let mut row = format!("| `{player}` |");
        for (game, opponent) in [
            ("classic", "random"),
            ("classic", "minimax"),
            ("misere", "random"),
            ("misere", "minimax"),
        ] {
            let result = play_match(player, opponent, game, GAMES, &["--seed", "1"])?;
            let [won, drawn, lost] = result.map(|count| 100.0 * count as f64 / f64::from(GAMES));
            row += &format!(" {won:.0} / {drawn:.0} / {lost:.0} |");
        }
        println!("{row}");
    }
    Ok(())
}

pub fn in_large_games() -> Result<()> {
    table_head(&["Match", "Won", "Drawn", "Lost", "Score", "Target"]);
    for game in ["ultimate", "gomoku"] {
        for (a, b, games) in [
            ("easy", "random", 400),
            ("medium", "easy", 400),
            ("hard", "medium", 200),
            ("expert", "hard", 40),
        ] {
            match_row(
                &format!("{game}: `{a}` against `{b}`"),
                play_match(a, b, game, games, &["--seed", "1"])?,
                70.0,
            );
        }
    }
    Ok(())
}
