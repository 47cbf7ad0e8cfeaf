//! `expert` against other people's engines, which play through `noughts match`. The grace is long,
//! so that a rival never loses on time.

use crate::matches::Match;
use crate::table_head;
use anyhow::{Result, ensure};

/// The variable that holds each one's command, its name, and the games that it plays.
const RIVALS: [(&str, &str, &str, u32); 4] = [
    ("UTTT_PLAYER", "TomAlard/UTTT_player", "ultimate-majority", 400),
    ("CROSSFISH", "crossfish", "ultimate-majority", 200),
    ("WINE", "Wine", "gomoku", 200),
    ("RAPFI", "Rapfi, classical", "gomoku", 300),
];

/// `GAMES` replaces each one's number of games.
pub fn against_rivals() -> Result<()> {
    ensure!(
        RIVALS.iter().any(|rival| std::env::var_os(rival.0).is_some()),
        "set one of {:?}",
        RIVALS.map(|rival| rival.0)
    );
    let games_asked = crate::games_asked()?;
    table_head(&Match::COLUMNS);
    for (variable, name, game, games) in RIVALS {
        let Ok(command) = std::env::var(variable) else { continue };
        // The Ultimate bots cannot be set up in an opening.
        let (prefix, openings) = if game == "gomoku" { ("gomocup", "4") } else { ("cmd", "0") };
        let flags = ["--time", "0.1", "--grace", "20", "--openings", openings];
        let (rival, games) = (format!("{prefix}:{command}"), games_asked.unwrap_or(games));
        Match::play("expert", &rival, game, games, &flags)?.print_row(&format!("{name}, `{game}`"));
    }
    Ok(())
}
