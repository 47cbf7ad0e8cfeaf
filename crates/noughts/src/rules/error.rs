use super::{Cell, Mark, Rules, SmallBoard};
use crate::text::Quoted;

const ORDER: &str = "after the board, give the number of moves, at most 100, and the marks' cells \
    from the oldest on, as in XO./.X./... @3:a1b1b2";

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has been won or drawn.
    #[error("the game is over")]
    GameOver,
    /// The board does not have this cell.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The cell holds a mark.
    #[error("{cell} is already taken by {by}")]
    Taken {
        /// The cell that was asked for.
        cell: Cell,
        /// The mark in it.
        by: Mark,
    },
    /// This mark was placed when it was the other's turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Mark),
    /// In Ultimate, the player was sent to another small board.
    #[error("{cell} is in the wrong board: play in the {sent_to} board")]
    WrongBoard {
        /// The cell that was asked for.
        cell: Cell,
        /// Where the move must be.
        sent_to: SmallBoard,
    },
    /// In Ultimate, this cell's small board has been won.
    #[error("{0} is in a board that is already won")]
    ClosedBoard(Cell),
}

/// Why a game cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This width or height is not from 1 to [`Rules::MAX_SIDE`].
    #[error("a board has 1 to {max} columns and rows, not {0}", max = Rules::MAX_SIDE)]
    Side(usize),
    /// The line is shorter than 2, or does not fit.
    #[error(
        "a line of {length} will not do: K runs from 2 to the board's longer side, here {longer_side}"
    )]
    LineLength {
        /// The length that was asked for.
        length: usize,
        /// The longest line that fits.
        longer_side: usize,
    },
    /// This text names no game.
    #[error(
        "{} is not a game: try classic, vanishing, misere, gomoku, ultimate, ultimate-majority, \
         or columns, rows and line length, as in 5,5,4 or 4,4,4-misere",
        Quoted(.0)
    )]
    UnknownName(String),
}

/// Why a board is not a position: it cannot be read, or play cannot reach it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too many cells, or too few.
    #[error("{found} cells where {needed} are needed")]
    CellCount {
        /// The cells given.
        found: usize,
        /// The cells of the board.
        needed: usize,
    },
    /// A row is too long or too short.
    #[error("row {} has {found} cells where {needed} are needed", row + 1)]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// The cells given.
        found: usize,
        /// The width of the board.
        needed: usize,
    },
    /// A cell holds something other than X, O or a blank.
    #[error("{} at {cell} is not a mark", found.escape_debug())]
    NotAMark {
        /// Where.
        cell: Cell,
        /// What.
        found: char,
    },
    /// O has more marks than X.
    #[error("O has more marks than X, but X moves first")]
    OMovedFirst,
    /// X is two or more marks ahead.
    #[error("X has moved twice in a row")]
    XMovedTwice,
    /// Play went on after the end.
    #[error("{} moved after {winner} had won", mover)]
    MovedAfterEnd {
        /// Who moved.
        mover: Mark,
        /// Who had won by then.
        winner: Mark,
    },
    /// In Ultimate, play went on in a small board after it was won.
    #[error("play went on in the {0} board after it was won")]
    PlayedInClosedBoard(SmallBoard),
    /// In Ultimate, no order of these moves obeys the rule of sending.
    #[error("no order of these moves sends each player to the board where they played")]
    NeverSent,
    /// In Ultimate, the marks do not show which board is to be played next.
    #[error("the marks do not show where to play next: add @1 to @9 for that board, or @any")]
    NextBoardUnclear,
    /// This text after `@` does not name a small board of this game.
    #[error("{} does not name a small board: Ultimate takes @1 to @9, or @any", Quoted(.0))]
    NotABoard(String),
    /// In `vanishing`, a side has more than three marks.
    #[error("a side has more than three marks, but a fourth makes its oldest vanish")]
    TooManyMarks,
    /// In `vanishing`, the text does not say which marks are oldest.
    #[error("the board does not show which marks vanish first: {ORDER}")]
    OrderUnclear,
    /// In `vanishing`, this text after `@` is not a number of moves and a list of cells.
    #[error("{} is not the order of the marks: {ORDER}", Quoted(.0))]
    NotAnOrder(String),
    /// In `vanishing`, the moves after `@` would not leave these marks.
    #[error(
        "the number of moves or the order does not fit the board: each of the last six moves left a \
         mark, so list those cells, X's and O's in turn, and end with an X after an odd number"
    )]
    WrongOrder,
}
