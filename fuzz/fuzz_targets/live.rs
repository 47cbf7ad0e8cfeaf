#![no_main]

use noughts_app::{Command, Session, Setup, Shelf, Starter};
use noughts_live::Call;
use noughts_server::rooms::{Rooms, read_call};
use std::time::Instant;

// Each line is a call from a stranger who knows the code of a real page's game. That page hears it all.
libfuzzer_sys::fuzz_target!(|input: &str| {
    let setup = Setup { secret: Some("secret".into()), has_screen: true, ..Setup::default() };
    let (mut page, mut rooms) = (Session::new(Shelf::new(None, 0), setup), Rooms::default());
    page.apply(Command::Start(Starter::Friend)).unwrap();
    page.apply(Command::Type("b2".into())).unwrap();
    let (own, from, now) = (page.call().unwrap(), [10, 0, 0, 1].into(), Instant::now());
    let mut seat = rooms.enter(own.clone(), from, now).unwrap();
    let id = own.report.unwrap().id;
    let guest = Call { key: "guest".into(), seats: None, report: None, code: own.code };
    let guest = rooms.enter(guest, from, now).unwrap();

    for line in input.lines().map(|line| line.replace("ID", &id)) {
        // A page trusts its server no more than the server trusts it.
        page.hear_server(serde_json::from_str(&line).ok());
        if let Ok(call) = read_call(&line) {
            rooms.hear(&guest, call.report.clone());
            rooms.enter(call, from, now).map(|visit| rooms.leave(visit, now)).ok();
        }
        page.hear_server(Some(Ok(seat.table())));
        let moves = page.game().unwrap().main_line();
        assert!(moves.len() <= 2 && moves[0].to_string() == "b2", "a move was made for the page");
    }
});
