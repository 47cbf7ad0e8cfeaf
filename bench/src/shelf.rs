//! What playing costs as the shelf grows, in a state folder on disk.

use crate::table_head;
use anyhow::{Result, ensure};
use noughts_app::native::{FrontEnd, Host, PlayFlags};
use noughts_app::{Command, Starter};
use std::fmt::Write;
use std::time::{Duration, Instant};

const MOVES: [&str; 5] = ["a1", "a2", "b1", "b2", "c1"];
const ROUNDS: usize = 21;

/// An export of so many games, each with its result.
fn export(games: usize) -> Result<String> {
    let mut text = String::from("noughts shelf 1\nnoughts progress 2\nresults: 3,3,3 two-players");
    (0..games).try_for_each(|id| write!(text, " +{id:010}"))?;
    for id in 0..games {
        write!(text, "\nnoughts kept 2\nid: {id:010}\nchanged: {id}\nfirst player: X\n")?;
        write!(text, "noughts 2\ngame: 3,3,3\nx: human\no: human\nmoves: {}", MOVES.join(" "))?;
    }
    Ok(text + "\n# end of shelf\n")
}

fn timed(host: &mut Host, command: Command) -> Result<Duration> {
    let start = Instant::now();
    ensure!(host.apply(command), "refused: {}", host.view().notice);
    std::hint::black_box(host.view());
    Ok(start.elapsed())
}

pub fn by_its_size() -> Result<()> {
    table_head(&["Games kept", "A move", "A game's last move", "Going home"]);
    for games in [10, 10_000] {
        let folder = tempfile::tempdir()?;
        let front_end = FrontEnd::screen(Some(folder.path().into()), || ());
        let host = &mut Host::start(&PlayFlags::default(), front_end)?;
        timed(host, Command::OpenText(export(games)?))?;
        let [mut moves, mut last_moves, mut homes] = [const { Vec::new() }; 3];
        for _ in 0..ROUNDS {
            homes.push(timed(host, Command::Home)?);
            timed(host, Command::Start(Starter::TwoPlayers))?;
            for cell in MOVES {
                moves.push(timed(host, Command::Type(cell.into()))?);
            }
            last_moves.extend(moves.pop());
        }
        ensure!(host.view().score[0].count == games + ROUNDS, "a game was not counted");
        let medians = [moves, last_moves, homes].map(|mut times| {
            times.sort();
            format!("{:.2} ms", 1e3 * times[times.len() / 2].as_secs_f64())
        });
        println!("| {games} | {} |", medians.join(" | "));
    }
    Ok(())
}
