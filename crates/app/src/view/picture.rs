use super::{Board, Strike};
use noughts::{Game, Mark, Position, Rules};
use serde::Serialize;
use std::ops::Range;

/// A board in miniature.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// The cells that hold a mark, by their index in reading order.
    pub marks: Vec<(usize, Mark)>,
    /// Those of them that vanish next.
    pub faded: Vec<usize>,
    /// Who has won each of Ultimate's nine boards; none in other games.
    pub small_boards: Vec<Option<Mark>>,
    pub strikes: Vec<Strike>,
    /// A line is something to avoid.
    pub line_loses: bool,
}

impl Picture {
    /// Of a large board it shows the part that has been played on.
    pub fn of(position: &Position) -> Picture {
        let board = Board::new(position, None, false);
        let taken = || board.squares.iter().filter(|square| square.mark.is_some());
        let columns = span(board.width, taken().map(|square| square.cell.column()));
        let rows = span(board.height, taken().map(|square| square.cell.row()));
        let place = |index: usize| {
            (index / board.width - rows.start) * columns.len() + index % board.width - columns.start
        };
        let marks = board.squares.iter().enumerate().filter(|(_, square)| !square.is_covered);
        let strike =
            |strike: &Strike| Strike { from: place(strike.from), to: place(strike.to), ..*strike };
        Picture {
            width: columns.len(),
            height: rows.len(),
            marks: marks
                .filter_map(|(index, square)| square.mark.map(|mark| (place(index), mark)))
                .collect(),
            faded: taken()
                .filter(|square| square.is_faded)
                .map(|square| place(board.index(square.cell)))
                .collect(),
            small_boards: board.small_boards.iter().map(|small| small.winner).collect(),
            strikes: board.strikes.iter().map(strike).collect(),
            line_loses: position.rules().variant().line_loses(),
        }
    }

    pub(crate) fn of_moves(rules: Rules, moves: &str) -> Picture {
        Picture::of(Game::from_moves(rules, moves).unwrap_or_else(|_| Game::new(rules)).position())
    }
}

/// The rows or columns, of `size` in all, that hold these places; at least nine if there are.
fn span(size: usize, places: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    let (first, last) = places.clone().min().zip(places.max()).unwrap_or((size / 2, size / 2));
    let length = (last - first + 1).max(9).min(size);
    let start = (first + last + 1).saturating_sub(length).div_ceil(2).min(first).min(size - length);
    start..start + length
}
