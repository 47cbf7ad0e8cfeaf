//! A starter bot for any game, which is its one argument. It looks one move ahead.
//!
//! ```text
//! cargo build --release -p starter-bot
//! noughts match "cmd:target/release/starter-bot ultimate" easy --game ultimate
//! ```

use noughts::{Cell, Position};
use std::error::Error;

/// Picks a legal move. This is the part to improve.
fn choose(position: &Position) -> Option<Cell> {
    let me = position.to_move()?;
    let merit = |&cell: &Cell| match position.after(cell) {
        Ok(next) if next.winner() == Some(me) => 3,
        // In misère, completing a line loses.
        Ok(next) if next.winner().is_some() => 0,
        _ if position.completes_line(me.other(), cell) && !position.rules().is_misere() => 2,
        _ => 1,
    };
    position.legal_moves().max_by_key(merit)
}

fn main() -> Result<(), Box<dyn Error>> {
    let game = std::env::args().nth(1).unwrap_or("classic".into());
    let mut position = Position::new(game.parse()?);
    let mut lines = std::io::stdin().lines();
    while let Some(last_move) = lines.next().transpose()? {
        // "-1 -1", which means that this bot opens, is no pair of unsigned numbers.
        let numbers: Vec<usize> = last_move.split_whitespace().flat_map(str::parse).collect();
        if let [row, column] = numbers[..] {
            position.play(Cell::new(column, row).ok_or("not a cell")?)?;
        }
        // The position knows the legal moves, so the referee's list is skipped.
        let count = lines.next().ok_or("no count of moves")??.trim().parse()?;
        lines.by_ref().take(count).for_each(drop);

        let cell = choose(&position).ok_or("the game is over")?;
        position.play(cell)?;
        println!("{} {}", cell.row(), cell.column());
    }
    Ok(())
}
