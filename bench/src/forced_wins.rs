//! How many wins in gomoku `solve` proves in a second, and how fast it is where fours alone win.

use crate::table_head;
use anyhow::{Context, Result, ensure};
use noughts::internal::limits_until;
use noughts::{Cell, Game, Mark, Position, Rules, Value, solve};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);

/// Each file that is named after the part has a JSON object to a line, with the `moves` or the `position`
/// of a win for the mover.
pub fn in_files() -> Result<()> {
    table_head(&["File", "Proved in 1 s", "Median", "Won by fours alone", "Slowest of those"]);
    for file in std::env::args().skip(2) {
        let (mut times, mut by_fours) = (Vec::new(), Vec::new());
        for line in std::fs::read_to_string(&file)?.lines() {
            let case: serde_json::Value = serde_json::from_str(line)?;
            let position = match (case["moves"].as_str(), case["position"].as_str()) {
                (Some(moves), _) => Game::from_moves(Rules::GOMOKU, moves)?.position().clone(),
                (_, rows) => {
                    Position::parse(Rules::GOMOKU, rows.context("a line has no position")?)?
                }
            };
            let mover = position.to_move().context("a game is over")?;
            let start = Instant::now();
            let value =
                solve(&position, limits_until(false, |_| start.elapsed() > PATIENCE)).value();
            let time = start.elapsed();
            ensure!(value.is_none_or(|value| value == Value::Win(mover)), "{position}: {value:?}");
            times.push(if value.is_some() { time } else { Duration::MAX });
            by_fours.extend(wins_by_fours(&position, mover, &mut HashSet::new()).then_some(time));
        }
        times.sort();
        let proved = times.iter().filter(|&&time| time <= PATIENCE).count();
        let median = times.get(times.len() / 2).context("a file is empty")?;
        let slowest = by_fours.iter().max().copied().unwrap_or_default();
        let (count, fours) = (times.len(), by_fours.len());
        println!("| {file} | {proved} of {count} | {median:.1?} | {fours} | {slowest:.1?} |");
    }
    Ok(())
}

/// The free cells of the lines that `mark` could complete with so many more.
fn gaps(position: &Position, mark: Mark, count: usize) -> HashSet<Cell> {
    let lines = position.rules().lines();
    let gaps =
        lines.map(|line| Vec::from_iter(line.cells().filter(|&at| position.get(at) != Some(mark))));
    gaps.filter(|gaps| gaps.len() == count && gaps.iter().all(|&at| position.get(at).is_none()))
        .flatten()
        .collect()
}

/// A plain search, which tries every four.
fn wins_by_fours(position: &Position, mover: Mark, seen: &mut HashSet<Position>) -> bool {
    if position.is_over() || !seen.insert(position.clone()) {
        return false;
    }
    let mut wins_after = |four: Cell| {
        let next = position.after(four).ok()?;
        let block = gaps(&next, mover, 1).into_iter().next()?;
        let must_block = gaps(&next, mover.other(), 1).is_empty();
        Some(must_block && wins_by_fours(&next.after(block).ok()?, mover, seen))
    };
    !gaps(position, mover, 1).is_empty()
        || gaps(position, mover, 2).into_iter().any(|four| wins_after(four) == Some(true))
}
