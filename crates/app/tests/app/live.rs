//! Pages and the server's rooms, with no socket between them.

use crate::support::*;
use noughts_app::{Command, Session, Setup, Starter, Topic};
use noughts_live::{Call, Refusal};
use noughts_server::rooms::{Rooms, Visit, read_call};
use proptest::prelude::*;
use std::time::Instant;

const HOST: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;

struct Phone {
    browser: Browser,
    session: Session,
    socket: Option<(String, Visit)>,
    is_online: bool,
}

struct World {
    rooms: Rooms,
    phones: Vec<Phone>,
    now: Instant,
}

fn tab(browser: &Browser, secret: usize) -> Session {
    let (page, secret) = ("http://room.test/".into(), Some(format!("secret{secret}")));
    Session::new(browser.shelf(), Setup { has_screen: true, page, secret, ..Setup::default() })
}

impl World {
    /// The first has invited, and the others have come by its code.
    fn new(game: &str) -> World {
        let phone = |number| {
            let browser = Browser::default();
            Phone { session: tab(&browser, number), browser, socket: None, is_online: true }
        };
        let mut world = World {
            rooms: Rooms::default(),
            phones: Vec::from_iter((0..3).map(phone)),
            now: Instant::now(),
        };
        world.apply(HOST, Command::ChooseGame(game.parse().unwrap()));
        world.apply(HOST, Command::Start(Starter::Friend));
        let code = world.phones[HOST].session.view().dialog.unwrap().code.unwrap();
        for visitor in [GUEST, WATCHER] {
            world.apply(visitor, Command::Show(Topic::Join));
            world.apply(visitor, Command::Submit(code.clone()));
        }
        world
    }

    fn apply(&mut self, phone: usize, command: Command) {
        self.phones[phone].session.apply(command).unwrap();
        self.settle();
    }

    /// In turn, starting with this phone.
    fn play(&mut self, first: usize, moves: &str) {
        for (ply, cell) in moves.split(' ').enumerate() {
            self.apply((first + ply) % 2, Command::Type(cell.into()));
        }
    }

    fn settle(&mut self) {
        [HOST, GUEST, WATCHER].repeat(4).into_iter().for_each(|phone| self.exchange(phone));
    }

    /// Does what the page's script does.
    fn exchange(&mut self, number: usize) {
        let call = self.phones[number].session.call().filter(|_| self.phones[number].is_online);
        let sent = |call: Call| read_call(&serde_json::to_string(&call).unwrap()).unwrap();
        let Some(call) = call.map(sent) else { return self.drop_socket(number) };
        if self.phones[number].socket.as_ref().is_some_and(|(key, _)| *key != call.key) {
            self.drop_socket(number);
        }
        let Phone { session, socket, .. } = &mut self.phones[number];
        match socket {
            Some((_, visit)) => self.rooms.hear(visit, call.report),
            None => match self.rooms.enter(call.clone(), [10, 0, 0, 1].into(), self.now) {
                Ok(visit) => *socket = Some((call.key, visit)),
                Err(refusal) => return session.hear_server(Some(Err(refusal))),
            },
        }
        session.hear_server(socket.as_mut().map(|(_, visit)| Ok(visit.table())));
    }

    fn drop_socket(&mut self, phone: usize) {
        if let Some((_, visit)) = self.phones[phone].socket.take() {
            self.rooms.leave(visit, self.now);
            self.phones[phone].session.hear_server(None);
        }
    }

    fn set_online(&mut self, phones: &[usize], is_online: bool) {
        phones.iter().for_each(|&phone| self.phones[phone].is_online = is_online);
        self.settle();
    }

    fn restart(&mut self) {
        (0..self.phones.len()).for_each(|phone| self.drop_socket(phone));
        self.rooms = Rooms::default();
    }

    fn reload(&mut self, number: usize) {
        self.drop_socket(number);
        let phone = &mut self.phones[number];
        let bookmark = phone.session.bookmark();
        phone.session = tab(&phone.browser, number);
        phone.session.return_to(bookmark);
    }

    fn lines(&self) -> Vec<String> {
        Vec::from_iter(
            self.phones.iter().map(|phone| line(phone.session.game().unwrap().main_line())),
        )
    }

    fn presence(&self, phone: usize) -> String {
        self.phones[phone].session.view().presence.unwrap().text
    }
}

#[test]
fn the_first_to_join_plays_and_the_next_watches_and_a_rematch_needs_both() {
    let mut world = World::new("classic");
    assert!(world.phones[HOST].session.view().dialog.is_none());
    for (phone, command) in [
        (GUEST, Command::Type("a1".into())),
        (WATCHER, Command::Type("a1".into())),
        (HOST, Command::Hint),
        (HOST, Command::Rematch),
    ] {
        assert!(world.phones[phone].session.apply(command).is_err());
    }
    world.play(HOST, "a1");
    assert!(world.phones[HOST].session.apply(Command::Undo).is_err());
    world.play(GUEST, "a2 b1 b2 c1");
    world.apply(GUEST, Command::Rematch);
    assert_eq!(world.lines(), [X_WINS; 3]);
    assert_eq!(world.presence(HOST), "Your friend wants to play again!");

    world.apply(HOST, Command::Rematch);
    world.play(GUEST, "b2");
    world.apply(HOST, Command::Resign);
    assert_eq!(world.lines(), ["b2"; 3]);
    for phone in &world.phones[..2] {
        assert_eq!(score(&phone.session), "You 1, Draws 0, Friend 1");
        assert_eq!(phone.browser.lines(), [X_WINS, "b2"]);
    }
    assert_eq!(world.phones[WATCHER].session.view().detail, "O resigns.");
    assert!(world.phones[WATCHER].browser.games().is_empty());
}

#[test]
fn with_the_server_gone_it_goes_on_by_links_and_then_live_again() {
    let mut world = World::new("classic");
    world.play(HOST, "b2");
    world.set_online(&[GUEST], false);
    assert_eq!(world.presence(HOST), "Your friend is away.");
    world.set_online(&[HOST], false);
    for (mover, cell) in [(GUEST, "a1"), (HOST, "c3"), (GUEST, "c1")] {
        world.play(mover, cell);
        let link = link(&mut world.phones[mover].session);
        world.apply(1 - mover, Command::OpenLink(link));
    }
    world.set_online(&[HOST], true);
    world.play(HOST, "b1");
    world.set_online(&[GUEST], true);
    assert_eq!(world.lines(), ["b2 a1 c3 c1 b1"; 3]);
    assert!(world.phones.iter().all(|phone| phone.session.view().notice.is_empty()));
}

#[test]
fn a_rematch_waits_for_a_winning_move_that_was_made_with_no_connection() {
    let mut world = World::new("classic");
    world.play(HOST, "a1 a2 b1 b2");
    world.set_online(&[HOST], false);
    world.play(HOST, "c1");
    assert_eq!(world.phones[HOST].session.view().actions[2].label, "Send");
    world.apply(HOST, Command::Rematch);
    world.reload(HOST);
    world.restart();
    world.set_online(&[HOST], true);
    assert_eq!(world.lines(), [X_WINS; 3]);
    world.apply(GUEST, Command::Review);
    assert_eq!(world.presence(GUEST), "Your friend wants to play again!");
}

#[test]
fn histories_that_disagree_are_both_kept_and_both_players_are_told() {
    let mut world = World::new("classic");
    world.play(HOST, "b2");
    let backup = world.phones[GUEST].browser.texts.borrow().clone();
    world.play(GUEST, "a1 c3");
    world.set_online(&[GUEST], false);
    *world.phones[GUEST].browser.texts.borrow_mut() = backup;
    world.reload(GUEST);
    world.play(GUEST, "c1");
    world.set_online(&[GUEST], true);
    assert_eq!(world.lines(), ["b2 c1"; 3]);
    for phone in &world.phones[..2] {
        assert_eq!(phone.browser.lines(), ["b2 a1 c3", "b2 c1"]);
        assert!(phone.session.view().notice.contains("other moves than yours"));
    }
}

#[test]
fn nobody_moves_for_a_seated_player_even_after_a_restart() {
    let mut world = World::new("classic");
    world.play(HOST, "b2");
    let [mut host, guest] = [HOST, GUEST].map(|phone| world.phones[phone].session.call().unwrap());
    let from = [10, 0, 0, 2].into();

    // A watcher knows the seats, and is back before the players.
    world.restart();
    let mut forged = Call { key: "watcher".into(), ..guest };
    forged.report.as_mut().unwrap().moves.push("a2".parse().unwrap());
    assert_eq!(world.rooms.enter(forged.clone(), from, world.now).err(), Some(Refusal::NoSuchGame));
    let own = Call { seats: None, code: "00000000".parse().unwrap(), ..forged.clone() };
    let hash = world.rooms.enter(own, from, world.now).unwrap().table().seats.host;
    forged.seats.as_mut().unwrap().guest = Some(hash);
    let mut squatter = world.rooms.enter(forged, from, world.now).unwrap();
    world.exchange(GUEST);
    world.settle();
    assert_eq!((world.lines(), squatter.table().place), (vec!["b2".to_owned(); 3], None));

    // Nor can one player move for the other.
    world.set_online(&[HOST], false);
    host.report
        .as_mut()
        .unwrap()
        .moves
        .extend(["a2", "a1"].map(|cell| cell.parse::<noughts::Cell>().unwrap()));
    world.rooms.enter(host, from, world.now).unwrap();
    world.settle();
    assert_eq!(world.lines(), ["b2"; 3]);
}

#[test]
fn a_wrong_code_is_told_and_not_tried_again_and_ones_own_code_opens_ones_own_game() {
    let mut world = World::new("classic");
    let code = world.phones[GUEST].session.call().unwrap().code;
    world.play(HOST, "b2");
    world.apply(GUEST, Command::OpenLink("http://room.test/#join=12345678".into()));
    assert_says(&world.phones[GUEST].session, "No game has that code");
    assert!(world.phones[GUEST].session.call().is_none());
    world.phones[GUEST].session.apply(Command::Retry).unwrap();
    assert!(world.phones[GUEST].session.call().is_some());
    world.apply(GUEST, Command::OpenLink(format!("Come: http://room.test/#join={code}.")));
    world.play(GUEST, "a1");
    assert_eq!(world.lines(), ["b2 a1"; 3]);

    let mut elsewhere = Browser::default().tab();
    let refusal = elsewhere.apply(Command::OpenLink(format!("#join={code}"))).unwrap_err();
    assert!(refusal.to_string().contains("invitation to a live game"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_lost_or_restarted_no_move_is_and_the_players_agree(steps in prop::collection::vec((0..12_u8, 0..2_usize, 0..99_usize), 90)) {
        let (mut world, mut played) = (World::new("classic"), Vec::new());
        for (kind, phone, choice) in steps {
            let session = &mut world.phones[phone].session;
            match kind {
                0..4 => {
                    let free = Vec::from_iter(session.game().unwrap().position().legal_moves());
                    if !free.is_empty() && session.apply(Command::Play(free[choice % free.len()])).is_ok() {
                        played.push(session.kept().unwrap());
                    }
                }
                4 if choice < 50 => world.restart(),
                4 => world.reload(phone),
                5 => world.drop_socket(phone),
                6 => _ = session.apply(Command::Rematch),
                _ => world.exchange(phone),
            }
        }
        world.settle();
        let [host, guest] = [HOST, GUEST].map(|phone| &world.phones[phone]);
        prop_assert_eq!(host.browser.lines(), guest.browser.lines());
        prop_assert!(!(host.session.view().notice + &guest.session.view().notice).contains("other moves"));
        for (kept, phone) in played.iter().flat_map(|kept| [(kept, host), (kept, guest)]) {
            let end = phone.browser.shelf().game(&kept.label.id).unwrap().game;
            prop_assert!(end.main_line().starts_with(kept.game.moves()));
        }
    }
}
