use noughts::Rules;

/// Why there is no board.
#[derive(Clone, Debug, PartialEq)]
pub struct NoBoard {
    pub cause: String,
    pub cure: Option<Cure>,
}

/// What the reader would have to be told. The command line and Python each have their words for it.
#[derive(Clone, Debug, PartialEq)]
pub enum Cure {
    Game(Rules),
    /// A game of this size.
    GameLike(Rules),
    Symbols,
    /// Which numbers are the symbols.
    Numbers,
    /// That this sign is an empty cell.
    Empty(String),
    /// That X is written as O, and O as X.
    SwappedMarks,
    Column,
    /// To read many boards.
    File,
}

impl Cure {
    pub(crate) fn of(self, cause: impl Into<String>) -> NoBoard {
        NoBoard { cause: cause.into(), cure: Some(self) }
    }
}

impl<T: Into<String>> From<T> for NoBoard {
    fn from(cause: T) -> NoBoard {
        NoBoard { cause: cause.into(), cure: None }
    }
}
