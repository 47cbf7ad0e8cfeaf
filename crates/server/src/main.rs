use anyhow::{Context, Result};
use clap::Parser;
use noughts_server::{Site, limits, serve};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::process::ExitCode;
use tokio::net::TcpSocket;

/// Serves the Noughts site, and relays live games
#[derive(Parser)]
#[command(version, after_help = "Example:\n  noughts-server --site site --lan")]
struct Flags {
    /// The site's folder, which has index.html
    #[arg(long, value_name = "FOLDER")]
    site: PathBuf,
    /// Serve the local network, and not only this computer
    #[arg(long)]
    lan: bool,
    /// With 0, any that is free
    #[arg(long, value_name = "N", default_value_t = 8033)]
    port: u16,
}

fn main() -> ExitCode {
    let Err(error) = run(Flags::parse());
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

#[tokio::main]
async fn run(flags: Flags) -> Result<std::convert::Infallible> {
    // Each connection is an open file. If this fails, the system's limit is met before ours.
    rlimit::increase_nofile_limit(limits::CONNECTIONS as u64 + 100).ok();
    let socket = TcpSocket::new_v4()?;
    // A restart must get its port back at once. Windows allows that anyway, and here would allow two servers.
    socket.set_reuseaddr(!cfg!(windows))?;
    let interface = if flags.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = (socket.bind((interface, flags.port).into()).and_then(|()| socket.listen(4096)))
        .with_context(|| format!("cannot use port {} (--port picks another)", flags.port))?;
    let port = listener.local_addr()?.port();

    let others = if flags.lan { addresses_on_network(port)? } else { Vec::new() };
    let site = Site::read(&flags.site, others.first().map_or("", String::as_str))?;
    // It goes on serving if nobody reads this.
    anstream::AutoStream::always(std::io::stdout())
        .write_all(welcome(port, flags.lan, &others)?.as_bytes())
        .ok();
    serve(listener, site).await
}

/// The likeliest first: a home's or a school's, and then any such as Docker's or a VPN's.
fn addresses_on_network(port: u16) -> Result<Vec<String>> {
    let of_interface = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) if interface.is_oper_up() && !ip.is_loopback() && !ip.is_link_local() => {
            Some(ip)
        }
        _ => None,
    };
    let mut all = Vec::from_iter(if_addrs::get_if_addrs()?.into_iter().filter_map(of_interface));
    all.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10));
    Ok(all.iter().map(|ip| format!("http://{ip}:{port}/")).collect())
}

fn welcome(port: u16, is_for_network: bool, addresses: &[String]) -> Result<String> {
    let for_others = match addresses {
        [] if is_for_network => {
            "No other device can reach it yet: this computer is on no network.".into()
        }
        [] => "For other devices too, start it with --lan.".into(),
        [first, rest @ ..] => {
            // Black on white, whatever the terminal's colours.
            let code = QrCode::new(first)?.render::<Dense1x2>().build();
            let code =
                String::from_iter(code.lines().map(|row| format!("\x1b[30;107m{row}\x1b[0m\n")));
            let rest =
                String::from_iter(rest.iter().map(|other| format!("\nIf that fails, try {other}")));
            format!("On the same network, scan this or open {first}\n\n{code}{rest}")
        }
    };
    let text = format!("Noughts is at http://127.0.0.1:{port}/\n{for_others}\nCtrl-C stops it.\n");
    Ok(text)
}
