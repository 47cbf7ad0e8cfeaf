//! The games, and who may say what in each. It has no clock and no socket.

use crate::limits::{self, UNKNOWN_CODES, Used};
use noughts_live::{Call, Code, GUEST, HOST, Player, Refusal, Report, Seats, Table};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;
use tokio::sync::watch;

const HASH_DIGITS: usize = 32;
const LONGEST_ID: usize = 16;

#[derive(Default)]
pub struct Rooms {
    /// By the hash of the host's key, which nobody can claim after a restart, as they could a code.
    rooms: HashMap<String, Room>,
    hosts: HashMap<Code, String>,
    guesses: HashMap<IpAddr, Used>,
}

struct Room {
    code: Code,
    state: watch::Sender<State>,
    last_left: Instant,
}

struct State {
    seats: Seats,
    reports: [Option<Report>; 2],
    /// A hash for each socket.
    visitors: Vec<String>,
}

impl State {
    fn place_of(&self, hash: &str) -> Option<usize> {
        [Some(&self.seats.host), self.seats.guest.as_ref()]
            .iter()
            .position(|seat| seat.is_some_and(|seat| seat == hash))
    }
}

/// One socket's stay in a room.
pub struct Visit {
    hash: String,
    host: String,
    state: watch::Receiver<State>,
}

impl Visit {
    pub fn table(&mut self) -> Table {
        let state = self.state.borrow_and_update();
        let player = |place: usize| Player {
            is_there: state.visitors.iter().any(|hash| state.place_of(hash) == Some(place)),
            report: state.reports[place].clone(),
        };
        Table {
            seats: state.seats.clone(),
            place: state.place_of(&self.hash),
            players: [HOST, GUEST].map(player),
        }
    }

    /// Waits until the table differs from the last one taken.
    pub async fn news(&mut self) {
        self.state.changed().await.expect("a room is kept while anyone is in it");
    }
}

/// Refuses an illegal move, and anything too long to keep.
pub fn read_call(text: &str) -> Result<Call, Refusal> {
    let call: Call = serde_json::from_str(text).map_err(|_| Refusal::BadCall)?;
    let is_hash = |hash: &String| {
        hash.len() == HASH_DIGITS && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let is_sound =
        call.seats.iter().all(|seats| is_hash(&seats.host) && seats.guest.iter().all(is_hash))
            && call
                .report
                .iter()
                .all(|report| report.id.len() <= LONGEST_ID && report.game().is_some());
    is_sound.then_some(call).ok_or(Refusal::BadCall)
}

impl Rooms {
    pub fn enter(&mut self, call: Call, from: IpAddr, now: Instant) -> Result<Visit, Refusal> {
        let hash = format!("{:.HASH_DIGITS$x}", Sha256::digest(&call.key));
        let seats = match call.seats {
            Some(seats) if seats.host == hash || seats.guest.as_ref() == Some(&hash) => seats,
            None if self.rooms.contains_key(&hash) => Seats { host: hash.clone(), guest: None },
            _ => self.seats_by_code(&call, &hash, from, now)?,
        };
        let (host, is_host) = (seats.host.clone(), seats.host == hash);
        let room = self.room(&seats, call.code, is_host, now)?;
        let is_full = {
            let state = room.state.borrow();
            let has_seat = is_host || state.place_of(&hash).is_some();
            let sockets = state.visitors.iter().filter(|&other| !has_seat || *other == hash);
            sockets.count() >= limits::WATCHERS_A_GAME + 2
        };
        if is_full {
            return Err(Refusal::Busy);
        }
        room.state.send_modify(|state| {
            // The host's word settles who the guest is, whoever has said otherwise since a restart.
            let may_seat = is_host || state.seats.guest.is_none();
            if may_seat && seats.guest.is_some() && seats.guest != state.seats.guest {
                (state.seats.guest, state.reports[GUEST]) = (seats.guest, None);
            }
            state.visitors.push(hash.clone());
        });
        let visit = Visit { hash, host, state: room.state.subscribe() };
        self.hear(&visit, call.report);
        Ok(visit)
    }

    /// Those of a new table, or else the caller as the guest of the table that has the code. Either
    /// answer tells whether a code is in use, so both count against guessing.
    fn seats_by_code(
        &mut self,
        call: &Call,
        hash: &str,
        from: IpAddr,
        now: Instant,
    ) -> Result<Seats, Refusal> {
        let has_room = self.guesses.len() < limits::GUESSERS;
        if !self.guesses.get(&from).map_or(has_room, |&used| UNKNOWN_CODES.allows(used, now)) {
            return Err(Refusal::TooManyGuesses);
        }
        let is_new = call.report.is_some() && call.seats.is_none();
        let outcome = match (self.hosts.get(&call.code), is_new) {
            (Some(host), false) => {
                return Ok(Seats { host: host.clone(), guest: Some(hash.into()) });
            }
            (None, true) => Ok(Seats { host: hash.into(), guest: None }),
            (Some(_), true) => Err(Refusal::CodeIsTaken),
            (None, false) => Err(Refusal::NoSuchGame),
        };
        UNKNOWN_CODES.spend(self.guesses.entry(from).or_insert(Used(now)), now);
        outcome
    }

    /// It is opened if need be. Its code is the host's, unless another room had that first.
    fn room(
        &mut self,
        seats: &Seats,
        code: Code,
        is_host: bool,
        now: Instant,
    ) -> Result<&Room, Refusal> {
        let old_code = self.rooms.get(&seats.host).map(|room| room.code);
        if old_code.is_none() && self.rooms.len() >= limits::GAMES {
            let oldest = self.empty_rooms().min_by_key(|(_, room)| room.last_left);
            self.close(&oldest.ok_or(Refusal::Busy)?.0.clone());
        }
        let code = old_code.filter(|_| !is_host).unwrap_or(code);
        old_code.into_iter().for_each(|old| self.give_up(old, &seats.host));
        self.hosts.entry(code).or_insert_with(|| seats.host.clone());
        let room = self.rooms.entry(seats.host.clone()).or_insert_with(|| {
            let state = State { seats: seats.clone(), reports: [None, None], visitors: Vec::new() };
            Room { code, state: watch::Sender::new(state), last_left: now }
        });
        room.code = code;
        Ok(room)
    }

    /// A player's report replaces their own last one. A watcher's counts for nothing.
    pub fn hear(&self, visit: &Visit, report: Option<Report>) {
        self.rooms[&visit.host].state.send_if_modified(|state| {
            let Some(place) = state.place_of(&visit.hash) else { return false };
            let is_news = report.is_some() && report != state.reports[place];
            if is_news {
                state.reports[place] = report;
            }
            is_news
        });
    }

    pub fn leave(&mut self, visit: Visit, now: Instant) {
        let Some(room) = self.rooms.get_mut(&visit.host) else { return };
        room.last_left = now;
        room.state.send_if_modified(|state| {
            let place = state.visitors.iter().position(|hash| *hash == visit.hash);
            place.map(|place| state.visitors.swap_remove(place));
            state.place_of(&visit.hash).is_some()
        });
    }

    pub fn forget_what_is_old(&mut self, now: Instant) {
        self.guesses.retain(|_, used| used.0 > now);
        let idle = self.empty_rooms().filter(|(_, room)| room.last_left + limits::IDLE <= now);
        Vec::from_iter(idle.map(|(host, _)| host.clone())).iter().for_each(|host| self.close(host));
    }

    fn empty_rooms(&self) -> impl Iterator<Item = (&String, &Room)> {
        self.rooms.iter().filter(|(_, room)| room.state.borrow().visitors.is_empty())
    }

    fn close(&mut self, host: &str) {
        self.rooms.remove(host).into_iter().for_each(|room| self.give_up(room.code, host));
    }

    fn give_up(&mut self, code: Code, host: &str) {
        if self.hosts.get(&code).is_some_and(|owner| owner == host) {
            self.hosts.remove(&code);
        }
    }
}
