//! What may be pasted or opened: a whole game, a position, or a list of moves.

use crate::shelf::KeptGame;
use crate::{Message, Refusal, message, words};
use noughts::internal::{Foreign, ImportError, MAX_RECORD_BYTES, read_game};
use noughts::{Game, ParseError, Position, PositionError, Rules};

/// What does not name its game is taken to be of the `usual` one.
pub fn read(text: &str, usual: Rules) -> Result<Game, Refusal> {
    let sorry = |why: Message| Refusal(message!("sorry", why));
    let (board, suffix) = text.split_at(text.find('@').unwrap_or(text.len()));
    let game = match text.trim_start_matches('\u{feff}').trim() {
        _ if text.len() > MAX_RECORD_BYTES => {
            return Err(sorry(words::over_the_limit(MAX_RECORD_BYTES)));
        }
        "" => return Err(message!("nothing-pasted").into()),
        _ if board.chars().all(|c| "XOxo.-_/".contains(c) || c.is_whitespace()) => {
            let position = read_position(board, suffix, usual);
            return position
                .map(Game::from_position)
                .map_err(|cause| words::impossible(&cause).into());
        }
        _ if let Ok(kept) = text.parse::<KeptGame>() => Ok(kept.game),
        text if Foreign::of(text).is_some() || text.to_lowercase().contains("noughts") => {
            read_game(text, usual)
        }
        text => read_moves(text, usual),
    };
    game.map_err(|cause: ImportError| sorry(words::not_imported(&cause, usual)))
}

/// Moves that leave the usual game's board are of the best-known larger game that allows them.
fn read_moves(text: &str, usual: Rules) -> Result<Game, ImportError> {
    let read = |rules| Foreign::Pgn.read(text, rules);
    let larger = [Rules::ULTIMATE, Rules::GOMOKU].into_iter().filter(|r| r.area() > usual.area());
    read(usual).or_else(|cause| match cause {
        ImportError::Move(ParseError::OffBoard(_)) => larger.flat_map(read).next().ok_or(cause),
        _ => Err(cause),
    })
}

/// A board of another size than the usual game's is of the best-known game that fits it.
fn read_position(board: &str, suffix: &str, usual: Rules) -> Result<Position, PositionError> {
    let cells = String::from_iter(board.chars().filter(|&c| c != '/' && !c.is_whitespace()));
    let classic = if suffix.is_empty() { Rules::CLASSIC } else { Rules::VANISHING };
    let fits = |rules: &Rules| rules.area() == cells.len();
    let rules = [usual, classic, Rules::ULTIMATE, Rules::GOMOKU].into_iter().find(fits);
    Position::parse(rules.unwrap_or(usual), &(cells + suffix))
}
