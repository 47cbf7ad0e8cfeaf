//! The exact solver: one thread, a cold table each time, and every answer asserted.

use crate::{median_time, million, minimax_peer, ratio_row, table_head};
use noughts::{Computer, Limits, Mark, Player, Position, Rules, Value, solve, solve_with_distance};
use std::time::{Duration, Instant};

const X_WINS: Value = Value::Win(Mark::X);

type Case = (Position, Value);

fn empty(game: &str, value: Value) -> [Case; 1] {
    [(Position::new(game.parse().expect("a game")), value)]
}

fn ours(cases: &[Case]) -> Duration {
    median_time(|| {
        cases
            .iter()
            .for_each(|(p, value)| assert_eq!(solve(p, Limits::new()).value(), Some(*value)))
    })
}

/// The peer gets whichever size of table suits it best.
fn peers(cases: &[Case]) -> Duration {
    let with_table = |mebibytes: usize| {
        median_time(|| {
            cases
                .iter()
                .for_each(|(p, value)| assert_eq!(minimax_peer::solve(p, mebibytes << 20), *value))
        })
    };
    [4, 16, 64].map(with_table).into_iter().min().expect("three times")
}

/// Six to ten random moves into a game, with no line one move from complete.
fn mid_game(seed: u64) -> Option<Case> {
    let [(mut position, _)] = empty(["5,5,4", "6,5,4"][seed as usize % 2], Value::Draw);
    let mut random = Computer::new(Player::Random, seed);
    for _ in 0..6 + seed % 5 {
        position.play(random.choose(&position, Limits::new()).ok()?.cell()).ok()?;
    }
    let is_nearly_made = |line: noughts::Line| {
        let count = |mark| line.cells().filter(|&cell| position.get(cell) == Some(mark)).count();
        matches!(Mark::BOTH.map(count), [3 | 4, 0] | [0, 3 | 4])
    };
    let value = solve(&position, Limits::new()).value()?;
    (!position.rules().lines().any(is_nearly_made)).then_some((position, value))
}

pub fn beside_peer() -> anyhow::Result<()> {
    table_head(&["Work", "Noughts", "Peer", "Ratio"]);
    let compare = |game: &str, value| {
        let peers = peers(&empty(game, value));
        ratio_row(&format!("Value of {game}"), ours(&empty(game, value)), peers);
        peers
    };
    ["4,4,4", "5,4,4", "5,5,4"].into_iter().for_each(|game| _ = compare(game, Value::Draw));
    let six = compare("6,5,4", X_WINS);
    let [(start, _)] = empty("6,5,4", X_WINS);
    let with_distance =
        median_time(|| assert_eq!(solve_with_distance(&start, Limits::new()).plies(), Some(11)));
    ratio_row("6,5,4 with the distance", with_distance, six);
    let cases: Vec<Case> = (0..).filter_map(mid_game).take(200).collect();
    ratio_row("200 mid-game positions", ours(&cases), peers(&cases));
    compare("4,4,4-misere", Value::Draw);

    for (game, value) in
        [("6,6,5", Value::Draw), ("7,7,5", Value::Draw), ("8,4,4", Value::Draw), ("9,4,4", X_WINS)]
    {
        println!("| Value of {game} | {:.2?} | | |", ours(&empty(game, value)));
    }
    // The values are kept from then on, so this can be timed only once.
    let first_need = Instant::now();
    assert_eq!(solve(&Position::new(Rules::VANISHING), Limits::new()).value(), Some(X_WINS));
    println!("| Every value of `vanishing` | {:.2?} | | |", first_need.elapsed());
    let (rate, megabytes) = million::rate_and_memory()?;
    println!(
        "| `solve --json`, a million classic lines | {rate:.0} a second, {megabytes:.1} MB | | |"
    );
    Ok(())
}
