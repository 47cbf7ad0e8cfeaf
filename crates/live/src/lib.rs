//! What a page and `noughts-server` say to each other, as JSON over a WebSocket.
//!
//! Nobody sends a move. Each player's page sends its whole [`Report`] whenever that changes, and the
//! server passes both reports on in a [`Table`]. So a message that is lost or repeated does no harm, and
//! a server that has forgotten a game is simply told it again.

#![deny(clippy::disallowed_methods)]

mod code;

pub use code::Code;

use noughts::{Cell, Game, Mark, Rules};
use serde::{Deserialize, Serialize};

/// Room for the longest game.
pub const MAX_CALL_BYTES: usize = 4 << 10;

/// From a page. The first on a socket takes a place: with a report and no seats it opens a table, with
/// neither it joins the table that has the code, and with seats it returns to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub code: Code,
    /// A secret of the page's. Others know it only by its hash.
    pub key: String,
    pub seats: Option<Seats>,
    pub report: Option<Report>,
}

/// The hashes of the players' keys. The host's names the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub host: String,
    pub guest: Option<String>,
}

/// A game as one player's page has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Its identity on both shelves.
    pub id: String,
    pub rules: Rules,
    pub side: Mark,
    pub moves: Vec<Cell>,
    pub resigns: bool,
    pub wants_rematch: bool,
}

impl Report {
    /// `None` unless every move is legal.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.rules);
        game.set_main_line(&self.moves).ok()?;
        Some(game)
    }

    pub fn is_opponent_of(&self, other: &Report) -> bool {
        (&self.id, self.rules, self.side) == (&other.id, other.rules, other.side.other())
    }

    /// The line in which each move is as its own player reports it. Both players come to the same one, and
    /// neither can put a move into it for the other.
    pub fn agreed_with(&self, opponent: &Report) -> Vec<Cell> {
        let mut line = Vec::new();
        for mover in Mark::BOTH.into_iter().cycle() {
            let moves = if mover == self.side { &self.moves } else { &opponent.moves };
            match moves.strip_prefix(&line[..]) {
                Some(&[next, ..]) => line.push(next),
                _ => break,
            }
        }
        line
    }
}

/// From the server, which closes the socket after a refusal. An empty text only shows that it is there.
pub type News = Result<Table, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub seats: Seats,
    /// The listener's place in `players`. A watcher has none.
    pub place: Option<usize>,
    /// The host and the guest.
    pub players: [Player; 2],
}

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub is_there: bool,
    pub report: Option<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NoSuchGame,
    /// Another table has the code that a new one asks for.
    CodeIsTaken,
    TooManyGuesses,
    /// The server, or the table, is full.
    Busy,
    /// It is no call, has an illegal move, or comes too fast.
    BadCall,
}
