//! One page's socket, from its first call to its end.

use crate::door::lock;
use crate::limits::{self, CALLS, Used};
use crate::rooms::{Rooms, Visit, read_call};
use axum::extract::ws::{Message, WebSocket};
use noughts_live::{News, Refusal};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;
use tokio::time::{interval, timeout};

pub async fn attend(mut socket: WebSocket, from: IpAddr, rooms: &Mutex<Rooms>) {
    let Ok(Some(Ok(Message::Text(text)))) = timeout(limits::TO_SPEAK, socket.recv()).await else {
        return;
    };
    let refusal =
        match read_call(&text).and_then(|call| lock(rooms).enter(call, from, Instant::now())) {
            Ok(mut visit) => {
                let refusal = relay(&mut socket, &mut visit, rooms).await;
                lock(rooms).leave(visit, Instant::now());
                refusal
            }
            Err(refusal) => Some(refusal),
        };
    if let Some(refusal) = refusal {
        tell(&mut socket, &Err(refusal)).await;
        send(&mut socket, Message::Close(None)).await;
    }
}

/// `None` if the page has gone, or the game is idle.
async fn relay(socket: &mut WebSocket, visit: &mut Visit, rooms: &Mutex<Rooms>) -> Option<Refusal> {
    let [mut last_heard, mut last_news] = [Instant::now(); 2];
    let (mut used, mut beats) = (Used(last_heard), interval(limits::HEARTBEAT));
    beats.reset();
    tell(socket, &Ok(visit.table())).await?;
    loop {
        tokio::select! {
            message = socket.recv() => {
                last_heard = Instant::now();
                if !CALLS.allows(used, last_heard) {
                    return Some(Refusal::BadCall);
                }
                CALLS.spend(&mut used, last_heard);
                if let Message::Text(text) = message?.ok()? {
                    match read_call(&text) {
                        Ok(call) => lock(rooms).hear(visit, call.report),
                        Err(refusal) => return Some(refusal),
                    }
                }
            }
            () = visit.news() => {
                last_news = Instant::now();
                tell(socket, &Ok(visit.table())).await?;
            }
            _ = beats.tick() => {
                (last_heard.elapsed() < limits::SILENCE && last_news.elapsed() < limits::IDLE).then_some(())?;
                // A browser answers a ping even for a sleeping page, but does not show it to the page.
                send(socket, Message::Ping(Default::default())).await?;
                send(socket, Message::text("")).await?;
            }
        }
    }
}

async fn tell(socket: &mut WebSocket, news: &News) -> Option<()> {
    send(socket, Message::text(serde_json::to_string(news).ok()?)).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(limits::SILENCE, socket.send(message)).await.ok()?.ok()
}
