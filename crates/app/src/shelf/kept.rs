//! A game on the shelf: a label, and then its record.

use super::fields::{is_plain, read_fields, switch};
use super::{GameId, Ticket};
use noughts::internal::printable;
use noughts::{Game, Mark};
use std::{fmt, str::FromStr};

/// Version 1 had no `side unsure` or `uncounted`; version 2 had no `live`.
const VERSION: u32 = 3;
const MAX_NAME: usize = 60;
/// The tag of a record that is for the analysis board, and not for playing on.
pub const ANALYSIS: &str = "analysis";

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    pub label: Label,
    pub game: Game,
}

/// What the shelf knows of a game that its record does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub id: GameId,
    /// In milliseconds since 1970.
    pub changed: u64,
    /// Empty, unless it has been renamed.
    pub name: String,
    pub is_paused: bool,
    /// It branched off a game that had already been played, so it is not scored.
    pub is_practice: bool,
    /// The side of whoever comes first on the scoreboard.
    pub first_player: Mark,
    /// Present if the second player is a friend on another device.
    pub friend: Option<Friend>,
    /// The opponent that its result is to be counted against, if that could not be written.
    pub uncounted: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Friend {
    /// The moves that the friend knows of, which can no longer be taken back.
    pub known_moves: usize,
    /// The web address of the page that the friend uses, if that is known.
    pub page: String,
    /// It came in an export, which may be the friend's. The next link says which side is ours.
    pub is_side_unsure: bool,
    /// Present if the game is live. A rematch takes it over.
    pub ticket: Option<Ticket>,
}

impl Label {
    pub fn new(id: GameId, first_player: Mark) -> Label {
        let name = String::new();
        Label {
            id,
            changed: 0,
            name,
            is_paused: false,
            is_practice: false,
            first_player,
            friend: None,
            uncounted: None,
        }
    }

    /// Whether the record has an end that stands. A move that a friend has not been sent can still be
    /// taken back.
    pub fn is_final(&self, game: &Game) -> bool {
        let end = at_end(game);
        let is_known = |friend: &Friend| friend.known_moves >= end.moves().len();
        end.outcome().is_some() && self.friend.as_ref().is_none_or(is_known)
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.friend.as_ref()?.ticket.as_ref()
    }

    pub fn rename(&mut self, name: &str) {
        let start: String = printable(name).trim().chars().take(MAX_NAME).collect();
        self.name = start.trim_end().into();
    }
}

impl KeptGame {
    pub fn is_finished(&self) -> bool {
        self.label.is_final(&self.game)
    }

    pub fn is_to_be_finished(&self) -> bool {
        !self.is_finished() && !is_analysis(&self.game)
    }
}

pub fn as_analysis(mut game: Game) -> Game {
    game.set_tag(ANALYSIS, "yes");
    game
}

pub fn is_analysis(game: &Game) -> bool {
    game.tag(ANALYSIS).is_some()
}

/// The game with every undone move played again.
pub fn at_end(game: &Game) -> Game {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    game
}

impl fmt::Display for KeptGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Label { id, changed, name, is_paused, is_practice, first_player, friend, uncounted } =
            &self.label;
        writeln!(
            f,
            "noughts kept {VERSION}\nid: {id}\nchanged: {changed}\nfirst player: {first_player}"
        )?;
        let yes = |is_so: bool| String::from(if is_so { "yes" } else { "" });
        let of_friend =
            |field: fn(&Friend) -> String| friend.as_ref().map(field).unwrap_or_default();
        for (key, value) in [
            ("name", name.clone()),
            ("paused", yes(*is_paused)),
            ("practice", yes(*is_practice)),
            ("friend knows", of_friend(|friend| friend.known_moves.to_string())),
            ("friend's page", of_friend(|friend| friend.page.clone())),
            ("side unsure", yes(friend.as_ref().is_some_and(|friend| friend.is_side_unsure))),
            ("live", self.label.ticket().map(Ticket::to_string).unwrap_or_default()),
            ("uncounted", uncounted.clone().unwrap_or_default()),
        ] {
            if !value.is_empty() {
                writeln!(f, "{key}: {value}")?;
            }
        }
        write!(f, "\n{}", self.game)
    }
}

impl FromStr for KeptGame {
    type Err = String;

    fn from_str(text: &str) -> Result<KeptGame, String> {
        let is_record = |line: &&str| {
            let words = line.trim().split_once(' ');
            words.is_some_and(|(name, version)| {
                name.eq_ignore_ascii_case("noughts") && version.parse::<u32>().is_ok()
            })
        };
        let head: Vec<&str> = text.lines().take_while(|line| !is_record(line)).collect();
        let (mut id, mut label) = (None, Label::new(GameId::of(""), Mark::X));
        read_fields(&head.join("\n"), "kept", VERSION, |key, value| {
            match key {
                "id" => id = Some(value.parse().ok()?),
                "changed" => label.changed = value.parse().ok()?,
                "first player" => label.first_player = value.parse().ok()?,
                "name" => label.rename(value),
                "paused" => label.is_paused = switch(value, ["yes", "no"])?,
                "practice" => label.is_practice = switch(value, ["yes", "no"])?,
                "friend knows" => {
                    label.friend.get_or_insert_default().known_moves = value.parse().ok()?
                }
                "friend's page" => {
                    label.friend.get_or_insert_default().page =
                        crate::address::web_address(value)?.into()
                }
                "side unsure" => {
                    label.friend.get_or_insert_default().is_side_unsure =
                        switch(value, ["yes", "no"])?
                }
                "live" => label.friend.get_or_insert_default().ticket = Some(value.parse().ok()?),
                "uncounted" if is_plain(value) => label.uncounted = Some(value.into()),
                _ => return None,
            }
            Some(())
        })?;
        label.id = id.ok_or("it has no \"id:\" line")?;
        // Blank lines stand in for the label, so that an error has the right line number.
        let record: Vec<&str> =
            head.iter().map(|_| "").chain(text.lines().skip(head.len())).collect();
        let game =
            record.join("\n").parse().map_err(|cause: noughts::RecordError| cause.to_string())?;
        Ok(KeptGame { label, game })
    }
}
