//! What the server will put up with. Together these cap its memory. docs/server.md lists them.

use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 16_000;
/// A browser opens up to six while it loads the page, and then keeps one.
pub const CONNECTIONS_AN_ADDRESS: usize = 4_000;
/// No fewer than the connections, so that a full server always has an empty room to give up.
pub const GAMES: usize = CONNECTIONS;
pub const WATCHERS_A_GAME: usize = 200;
/// The addresses whose wrong codes are remembered. While there are more, no code is taken from another.
pub const GUESSERS: usize = 50_000;
pub const SITE_BYTES: u64 = 64 << 20;

/// For a request's head, for the next request, and for a socket's first call.
pub const TO_SPEAK: Duration = Duration::from_secs(10);
/// For all the requests of one connection.
pub const TO_DOWNLOAD: Duration = Duration::from_secs(600);
pub const HEARTBEAT: Duration = Duration::from_secs(10);
/// A socket that answers no ping for so long is closed.
pub const SILENCE: Duration = Duration::from_secs(25);
/// For a socket whose game has no news, and for a game that nobody is at.
pub const IDLE: Duration = Duration::from_secs(3600);

pub const CALLS: Rate = Rate { burst: 30, gap: Duration::from_millis(100) };
/// Wrong ones, and those of new games.
pub const UNKNOWN_CODES: Rate = Rate { burst: 500, gap: Duration::from_secs(1) };

/// So many at once, and then one after each gap.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub gap: Duration,
}

/// How much of a rate has been used: the time by which it is all there again.
#[derive(Clone, Copy)]
pub struct Used(pub Instant);

impl Rate {
    pub fn allows(self, used: Used, now: Instant) -> bool {
        used.0.saturating_duration_since(now) <= self.gap * (self.burst - 1)
    }

    pub fn spend(self, used: &mut Used, now: Instant) {
        used.0 = used.0.max(now) + self.gap;
    }
}
