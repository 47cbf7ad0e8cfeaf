//! The real program on loopback, and the limits that depend on time with a clock of their own.

use noughts::{Mark, Rules};
use noughts_live::{Call, Code, News, Refusal, Report};
use noughts_server::limits;
use noughts_server::rooms::Rooms;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Instant;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

struct Server {
    child: Child,
    address: String,
    _folder: tempfile::TempDir,
}

impl Server {
    fn start() -> Server {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        std::fs::create_dir(&site).unwrap();
        for (name, text) in [
            ("index.html", "<meta name=\"build\">"),
            ("a.js", "1"),
            (".hidden", "2"),
            ("../secret", "3"),
        ] {
            std::fs::write(site.join(name), text).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("../secret", site.join("link")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts-server"));
        let mut child = command
            .arg("--site")
            .arg(site)
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let welcome = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { child, address: welcome.split('/').nth(2).unwrap().into(), _folder: folder }
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn socket(&self, origin: &str) -> Option<WebSocket<TcpStream>> {
        let mut request = format!("ws://{}/live", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        Some(tungstenite::client(request, TcpStream::connect(&self.address).unwrap()).ok()?.0)
    }

    fn calling(&self, call: &Call) -> WebSocket<TcpStream> {
        let mut socket = self.socket(&format!("http://{}", self.address)).unwrap();
        socket.send(text(call)).unwrap();
        socket
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn text(call: &Call) -> Message {
    Message::text(serde_json::to_string(call).unwrap())
}

/// Until the socket closes.
fn news(socket: &mut WebSocket<TcpStream>) -> impl Iterator<Item = News> {
    let messages = std::iter::from_fn(|| socket.read().ok());
    messages.filter_map(|message| serde_json::from_str(message.to_text().ok()?).ok())
}

/// With moves it opens a table, and with none it joins one.
fn call(key: &str, code: u64, moves: Option<&str>) -> Call {
    let report = moves.map(|moves| Report {
        id: "k3x9a7b2c1".into(),
        rules: Rules::CLASSIC,
        side: Mark::X,
        moves: moves.split_whitespace().map(|cell| cell.parse().unwrap()).collect(),
        resigns: false,
        wants_rematch: false,
    });
    Call { code: Code::of(code), key: key.into(), seats: None, report }
}

#[test]
fn it_serves_the_sites_own_files_and_no_others() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/?a").contains("<meta name=\"server\" content=\"\">"));
    assert!(server.get("/a.js").contains("text/javascript"));
    for path in ["/../secret", "/%2e%2e/secret", "/.hidden", "/link", "//etc/passwd"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    let picture = server.get("/qr?link=%3Cscript%3E");
    assert!(picture.contains("<svg") && !picture.contains("script") && !picture.contains("cookie"));
}

#[test]
fn a_folder_that_is_no_site_and_a_port_that_is_taken_are_named() {
    let server = Server::start();
    for (port, cause) in [
        ("0", "is not Noughts's site"),
        (server.address.split(':').nth(1).unwrap(), "--port picks another"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_noughts-server"))
            .args(["--site", ".", "--port", port])
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause) && !output.status.success()
        );
    }
}

#[test]
fn a_socket_from_another_origin_is_refused() {
    let server = Server::start();
    for origin in ["http://elsewhere.test", "null", "http://127.0.0.1:1"] {
        assert!(server.socket(origin).is_none(), "{origin}");
    }
}

#[test]
fn moves_are_relayed_and_whoever_breaks_a_limit_is_put_out_alone() {
    let server = Server::start();
    let mut host = server.calling(&call("host", 1, Some("")));
    assert_eq!(news(&mut host).next().unwrap().unwrap().place, Some(0));
    let mut guest = server.calling(&call("guest", 1, None));
    assert_eq!(news(&mut guest).next().unwrap().unwrap().place, Some(1));

    let watcher = call("watcher", 1, None);
    let too_long = Call { key: "k".repeat(noughts_live::MAX_CALL_BYTES), ..watcher.clone() };
    for calls in [
        vec![text(&call("watcher", 1, Some("b2 b2")))],
        vec![Message::text("{")],
        vec![text(&too_long)],
        vec![text(&watcher); 100_000],
    ] {
        let mut socket = server.calling(&watcher);
        calls.into_iter().try_for_each(|call| socket.send(call).ok());
        assert!(news(&mut socket).flatten().all(|table| table.place.is_none()));
    }

    let moved = call("host", 1, Some("b2"));
    host.send(text(&moved)).unwrap();
    assert!(news(&mut guest).flatten().any(|table| table.players[0].report == moved.report));
    drop(host);
    assert!(news(&mut guest).flatten().any(|table| !table.players[0].is_there));
}

#[test]
fn codes_cannot_be_guessed_at_speed_and_that_keeps_no_player_from_their_seat() {
    let (mut rooms, now) = (Rooms::default(), Instant::now());
    let (school, home) = ([10, 0, 0, 1].into(), [10, 0, 0, 2].into());
    rooms.enter(call("host", 1, Some("")), home, now).unwrap();
    assert_eq!(
        rooms.enter(call("other", 1, Some("")), home, now).err(),
        Some(Refusal::CodeIsTaken)
    );
    for code in 0..limits::UNKNOWN_CODES.burst {
        assert_eq!(
            rooms.enter(call("guest", 2 + u64::from(code), None), school, now).err(),
            Some(Refusal::NoSuchGame)
        );
    }
    assert_eq!(
        rooms.enter(call("guest", 1, None), school, now).err(),
        Some(Refusal::TooManyGuesses)
    );
    assert!(rooms.enter(call("host", 1, Some("b2")), school, now).is_ok());
    assert!(rooms.enter(call("guest", 1, None), school, now + limits::UNKNOWN_CODES.gap).is_ok());
}

#[test]
fn a_crowd_of_watchers_keeps_no_player_out_and_an_idle_game_is_forgotten() {
    let (mut rooms, now, from) = (Rooms::default(), Instant::now(), [10, 0, 0, 1].into());
    let mut visits = vec![rooms.enter(call("host", 1, Some("")), from, now).unwrap()];
    visits.extend(
        (0..1000).map_while(|key| rooms.enter(call(&key.to_string(), 1, None), from, now).ok()),
    );
    assert_eq!(visits.len(), limits::WATCHERS_A_GAME + 2);
    visits.push(rooms.enter(call("0", 1, None), from, now).unwrap());

    rooms.forget_what_is_old(now + limits::IDLE);
    visits.push(rooms.enter(call("0", 1, None), from, now).unwrap());
    visits.into_iter().for_each(|visit| rooms.leave(visit, now));
    rooms.forget_what_is_old(now + limits::IDLE);
    assert_eq!(rooms.enter(call("0", 1, None), from, now).err(), Some(Refusal::NoSuchGame));
}
