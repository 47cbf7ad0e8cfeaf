use super::fields::{read_fields, switch};
use crate::Language;
use noughts::{Player, Rules};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Version 1 had no `sound`, and no `start: friend`; version 2 had no `language` or `board`.
const VERSION: u32 = 3;

/// The answer to "Who starts?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Starter {
    You,
    Computer,
    TwoPlayers,
    /// You, against a friend who answers by link.
    Friend,
    Watch,
}

impl Starter {
    pub const ALL: [Starter; 5] =
        [Starter::You, Starter::Computer, Starter::TwoPlayers, Starter::Friend, Starter::Watch];

    fn stored_name(self) -> &'static str {
        match self {
            Starter::You => "you",
            Starter::Computer => "computer",
            Starter::TwoPlayers => "two-players",
            Starter::Friend => "friend",
            Starter::Watch => "watch",
        }
    }
}

/// The choices that are remembered from one run to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub opponent: Player,
    pub starter: Starter,
    pub shows_evaluation: bool,
    pub has_sound: bool,
    pub has_gomoku_style: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: Rules::CLASSIC,
            opponent: Player::Medium,
            starter: Starter::You,
            shows_evaluation: false,
            has_sound: true,
            has_gomoku_style: false,
            language: None,
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "noughts settings {VERSION}\ngame: {}", self.rules)?;
        writeln!(f, "opponent: {}\nstart: {}", self.opponent, self.starter.stored_name())?;
        writeln!(f, "evaluation: {}", if self.shows_evaluation { "shown" } else { "hidden" })?;
        writeln!(f, "sound: {}", if self.has_sound { "on" } else { "off" })?;
        f.write_str(if self.has_gomoku_style { "board: gomoku\n" } else { "" })?;
        self.language.iter().try_for_each(|language| writeln!(f, "language: {}", language.code()))
    }
}

impl FromStr for Settings {
    type Err = String;

    fn from_str(text: &str) -> Result<Settings, String> {
        let mut settings = Settings::default();
        read_fields(text, "settings", VERSION, |key, value| {
            let is_named = |starter: &Starter| starter.stored_name().eq_ignore_ascii_case(value);
            match key {
                "game" => settings.rules = value.parse().ok()?,
                "opponent" => settings.opponent = value.parse().ok()?,
                "start" => settings.starter = Starter::ALL.into_iter().find(is_named)?,
                "evaluation" => settings.shows_evaluation = switch(value, ["shown", "hidden"])?,
                "sound" => settings.has_sound = switch(value, ["on", "off"])?,
                "board" => settings.has_gomoku_style = switch(value, ["gomoku", "plain"])?,
                "language" => settings.language = Some(value.parse().ok()?),
                _ => return None,
            }
            Some(())
        })?;
        Ok(settings)
    }
}
