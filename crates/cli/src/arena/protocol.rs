//! The bot protocol, which is CodinGame's. Both ends of it are here.

use noughts::{Cell, Game, MoveError, Position};
use noughts_app::words::printable;

pub const MAX_LINE: usize = 4096;

/// `row col`, from 0.
pub fn write_cell(cell: Cell) -> String {
    format!("{} {}\n", cell.row(), cell.column())
}

/// What a bot is sent on its turn: the last move, and the moves that it may make.
pub fn write_turn(game: &Game, allowed: &[Cell]) -> String {
    let last = game.moves().last().map_or("-1 -1\n".into(), |&cell| write_cell(cell));
    format!(
        "{last}{}\n{}",
        allowed.len(),
        allowed.iter().map(|&cell| write_cell(cell)).collect::<String>()
    )
}

/// Reads `row col` and ignores further words. `-1 -1` is no cell.
pub fn read_cell(line: &str) -> Result<Option<Cell>, String> {
    let mut numbers = line.trim_start_matches('\u{feff}').split_whitespace().map(str::parse::<i64>);
    match (numbers.next(), numbers.next()) {
        (Some(Ok(-1)), Some(Ok(-1))) => Ok(None),
        (Some(Ok(row)), Some(Ok(column))) => {
            let place = usize::try_from(column).ok().zip(usize::try_from(row).ok());
            let cell = place.and_then(|(column, row)| Cell::new(column, row));
            cell.map(Some).ok_or_else(|| format!("\"{row} {column}\", which is not on the board"))
        }
        _ => {
            let start: String = line.chars().take(60).collect();
            Err(format!("\"{}\", which is not a row and a column", printable(&start)))
        }
    }
}

/// A bot's reply as a legal move, or else what is wrong with it.
pub fn read_reply(position: &Position, line: &str) -> Result<Cell, String> {
    let rules = position.rules();
    let cell = read_cell(line).and_then(|cell| cell.ok_or("\"-1 -1\", which is no move".into()));
    let is_prose = line.contains(char::is_alphabetic);
    let advice = if is_prose { " (notes belong on standard error)" } else { "" };
    let cell = cell.map_err(|what| format!("it answered {what}{advice}"))?;
    let Err(cause) = position.after(cell) else { return Ok(cell) };
    let advice = match cause {
        MoveError::OffBoard(_) => {
            format!(
                "rows run from 0 to {}, and columns to {}",
                rules.height() - 1,
                rules.width() - 1
            )
        }
        _ => "the row comes first, and both count from 0".into(),
    };
    Err(format!("it answered \"{}\", an illegal move: {cause} ({advice})", write_cell(cell).trim()))
}
