//! Whether each level is stronger than the one below, and how long the strongest thinks.

use crate::matches::Match;
use crate::table_head;
use anyhow::Result;
use noughts::{Computer, Limits, Player, Position};
use std::time::Instant;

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
            let result = Match::play(player, opponent, game, GAMES, &["--seed", "1"])?.results();
            let [won, drawn, lost] = result.map(|count| 100.0 * count as f64 / f64::from(GAMES));
            row += &format!(" {won:.0} / {drawn:.0} / {lost:.0} |");
        }
        println!("{row}");
    }
    Ok(())
}

pub fn in_large_games() -> Result<()> {
    table_head(&Match::COLUMNS);
    for game in crate::games_named(&["vanishing", "ultimate", "gomoku"]) {
        for (a, b, games) in [
            ("easy", "random", 400),
            ("medium", "easy", 400),
            ("hard", "medium", 200),
            ("expert", "hard", 10),
        ] {
            Match::play(a, b, &game, games, &["--seed", "1"])?
                .print_row(&format!("{game}: `{a}` against `{b}`"));
        }
    }
    Ok(())
}

/// How long `expert` takes over its moves, in the first 60 of a game against itself.
pub fn experts_time() -> Result<()> {
    table_head(&["Game", "Median move", "Slowest move"]);
    for game in ["ultimate", "gomoku", "19,19,6", "8,7,5", "9,9,4-misere"] {
        let mut experts = [1, 2].map(|seed| Computer::new(Player::Expert, seed));
        let (mut position, mut times) = (Position::new(game.parse()?), Vec::new());
        while let Some(mover) = position.to_move().filter(|_| times.len() < 60) {
            let start = Instant::now();
            position.play(experts[mover as usize].choose(&position, Limits::new())?.cell())?;
            times.push(start.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        println!("| {game} | {:.2} s | {:.2} s |", times[times.len() / 2], times[times.len() - 1]);
    }
    Ok(())
}
