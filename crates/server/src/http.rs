//! Connections and requests.

use crate::door::{Door, Pass, household, lock};
use crate::rooms::Rooms;
use crate::{Site, limits, socket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use noughts_live::MAX_CALL_BYTES;
use qrcode::{EcLevel, QrCode, render::svg};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

const LONGEST_HEAD: usize = 16 << 10;
const LONGEST_LINK: usize = 300;

struct Server {
    site: Site,
    door: Door,
    rooms: Mutex<Rooms>,
}

struct Connection {
    peer: IpAddr,
    _passes: Vec<Pass>,
}

pub async fn serve(listener: TcpListener, site: Site) -> ! {
    let server = Arc::new(Server { site, door: Door::default(), rooms: Mutex::default() });
    let file = async |State(server): State<Arc<Server>>, uri: Uri| server.site.respond(uri.path());
    let router = Router::new().route("/live", get(live)).route("/qr", get(qr_code));
    let router = router.fallback(get(file)).with_state(server.clone());
    let mut sweeps = tokio::time::interval(Duration::from_secs(60));
    loop {
        tokio::select! {
            _ = sweeps.tick() => lock(&server.rooms).forget_what_is_old(Instant::now()),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    if let Some(connection) = admit(&server.door, peer.ip()) {
                        tokio::spawn(converse(stream, connection, router.clone()));
                    }
                }
                // Most likely the system has no more files to give, until someone leaves.
                Err(_) => sleep(Duration::from_millis(20)).await,
            }
        }
    }
}

/// This machine may be a proxy for everyone, so its sockets are counted by whom they are for.
fn admit(door: &Door, peer: IpAddr) -> Option<Connection> {
    let counts = [None].into_iter().chain((!peer.is_loopback()).then_some(Some(peer)));
    Some(Connection {
        peer,
        _passes: counts.map(|count| door.admit(count)).collect::<Option<_>>()?,
    })
}

async fn converse(stream: TcpStream, connection: Connection, router: Router) {
    stream.set_nodelay(true).ok();
    let (router, connection) = (TowerToHyperService::new(router), Arc::new(connection));
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::TO_SPEAK).max_buf_size(LONGEST_HEAD);
    let requests = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    timeout(limits::TO_DOWNLOAD, requests).await.ok();
}

async fn live(
    State(server): State<Arc<Server>>,
    Extension(connection): Extension<Arc<Connection>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let text =
        |name| headers.get_all(name).iter().next_back().and_then(|value| value.to_str().ok());
    // Browsers always say which page asks.
    let is_ours = |origin: &str| origin.split_once("://").map(|(_, host)| host) == text("host");
    if headers.contains_key("origin") && !text("origin").is_some_and(is_ours) {
        return Err(StatusCode::FORBIDDEN);
    }
    let is_local = connection.peer.is_loopback();
    let forwarded =
        text("x-forwarded-for").and_then(|all| all.rsplit(',').next()?.trim().parse().ok());
    let from = household(forwarded.filter(|_| is_local).unwrap_or(connection.peer));
    let pass =
        is_local.then(|| server.door.admit(Some(from)).ok_or(StatusCode::SERVICE_UNAVAILABLE));
    let counted = (pass.transpose()?, connection);

    let upgrade = upgrade.max_message_size(MAX_CALL_BYTES).max_frame_size(MAX_CALL_BYTES);
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(4 * MAX_CALL_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::attend(socket, from, &server.rooms).await;
        drop(counted);
    }))
}

#[derive(serde::Deserialize)]
struct Invitation {
    link: String,
}

/// Drawn here, so that a page with no server need not carry the means.
async fn qr_code(Query(Invitation { link }): Query<Invitation>) -> Result<Response, StatusCode> {
    let code = (link.len() <= LONGEST_LINK)
        .then(|| QrCode::with_error_correction_level(link, EcLevel::L).ok());
    let picture = code.flatten().ok_or(StatusCode::URI_TOO_LONG)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}
