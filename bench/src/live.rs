//! `noughts-server` under many games of gomoku, with all the players in this process.

use crate::{program, table_head};
use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt, future::join_all};
use noughts::{Cell, Mark, Rules};
use noughts_live::{Call, Code, News, Report};
use std::net::TcpListener;
use std::time::Duration;
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::{
    Message, client::IntoClientRequest, protocol::WebSocketConfig,
};

const PACE: Duration = Duration::from_secs(2);
/// The games are joined with so many moves played, as a report grows with its game.
const OPENING: usize = 40;
const MOVES: usize = 15;
const TO_CONNECT: Duration = Duration::from_secs(10);
/// Each school has an address, and stays within its limits.
const GAMES_A_SCHOOL: usize = 250;

#[tokio::main(flavor = "current_thread")]
pub async fn under_load() -> Result<()> {
    rlimit::increase_nofile_limit(12_000)?;
    let site = tempfile::tempdir()?;
    std::fs::write(site.path().join("index.html"), "<meta name=\"build\">")?;
    let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let mut command = Command::new(program::server());
    command.arg("--site").arg(site.path()).args(["--port", &port.to_string()]);
    command.stdout(std::process::Stdio::null()).kill_on_drop(true);

    table_head(&["Games", "The server", "Moves that arrived", "Median", "99%", "Peak memory"]);
    for (games, is_killed) in [(5_000, false), (500, false), (500, true)] {
        let (mut server, start) = (command.spawn()?, Instant::now() + TO_CONNECT);
        let player = |(game, side)| {
            let first_move = start + PACE.mul_f64(game as f64 / games as f64);
            tokio::spawn(Player::new(game, side, first_move).play(port))
        };
        let players =
            join_all((0..games).flat_map(|game| Mark::BOTH.map(|side| (game, side))).map(player));
        if is_killed {
            sleep_until(start + PACE * 5).await;
            server.kill().await?;
            sleep(PACE).await;
            server = command.spawn()?;
        }
        let mut delays = players.await.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        delays.sort();
        ensure!(!delays.is_empty(), "no move arrived");
        println!(
            "| {games} | {} | {} of {} | {:.1?} | {:.1?} | {:.0} MB |",
            if is_killed { "Is killed for 2 s" } else { "Runs" },
            delays.len(),
            games * MOVES,
            delays[delays.len() / 2],
            delays[delays.len() * 99 / 100],
            peak_megabytes(&server).context("the server has no peak memory in /proc")?,
        );
        server.kill().await?;
    }
    Ok(())
}

fn peak_megabytes(server: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()?)).ok()?;
    let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Four rows of the board, filled in order, have no line.
fn move_number(ply: usize) -> Cell {
    Cell::new(ply % 15, ply / 15).expect("it is on the board")
}

struct Player {
    game: usize,
    call: Call,
    report: Report,
    first_move: Instant,
    /// For each of the opponent's moves, from when it was due to be made.
    delays: Vec<Duration>,
}

impl Player {
    fn new(game: usize, side: Mark, first_move: Instant) -> Player {
        let call = Call {
            code: Code::of(game as u64),
            key: format!("{game}{side}"),
            seats: None,
            report: None,
        };
        let (id, moves) = (format!("{game:010}"), (0..OPENING).map(move_number).collect());
        let report =
            Report { id, rules: Rules::GOMOKU, side, moves, resigns: false, wants_rematch: false };
        Player { game, call, report, first_move, delays: Vec::new() }
    }

    fn due(&self, ply: usize) -> Instant {
        self.first_move + PACE * (ply - OPENING) as u32
    }

    async fn play(mut self, port: u16) -> Vec<Duration> {
        let (end, lead) =
            (self.due(OPENING + MOVES + 2), if self.report.side == Mark::X { 9 } else { 6 });
        sleep_until(self.first_move - Duration::from_secs(lead)).await;
        while timeout_at(end, self.stay_connected(port)).await.is_ok() {
            sleep(Duration::from_millis(250 + self.game as u64 % 250)).await;
        }
        self.delays
    }

    async fn stay_connected(&mut self, port: u16) -> Result<()> {
        let mut request = format!("ws://127.0.0.1:{port}/live").into_client_request()?;
        let school = format!("10.0.0.{}", self.game / GAMES_A_SCHOOL);
        request.headers_mut().insert("x-forwarded-for", school.parse()?);
        let config = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(request, Some(config), true).await?;
        let mut sent = None;
        loop {
            let is_seated = self.report.side == Mark::X || self.call.seats.is_some();
            self.call.report = is_seated.then(|| self.report.clone());
            if sent.replace(self.call.clone()).as_ref() != Some(&self.call) {
                socket.send(Message::text(serde_json::to_string(&self.call)?)).await?;
            }
            let ply = self.report.moves.len();
            let is_to_move = Mark::BOTH[ply % 2] == self.report.side && ply < OPENING + MOVES;
            tokio::select! {
                () = sleep_until(self.due(ply)), if is_to_move => self.report.moves.push(move_number(ply)),
                message = socket.next() => match message.context("it has closed")?? {
                    Message::Text(text) if !text.is_empty() => self.hear(serde_json::from_str(&text)?),
                    _ => {}
                }
            }
        }
    }

    fn hear(&mut self, news: News) {
        let Ok(table) = news else { return };
        self.call.seats = Some(table.seats);
        let mut reports = table.players.iter().flat_map(|player| &player.report);
        let theirs = reports.find(|theirs| theirs.is_opponent_of(&self.report));
        let (agreed, ply) =
            (theirs.map(|theirs| self.report.agreed_with(theirs)), self.report.moves.len());
        if let Some(agreed) = agreed.filter(|agreed| agreed.len() > ply) {
            self.delays.push(self.due(ply).elapsed());
            self.report.moves = agreed;
        }
    }
}
