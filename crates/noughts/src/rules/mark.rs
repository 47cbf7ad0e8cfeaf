use std::fmt;

/// One of the two sides. X always moves first.
///
/// ```
/// use noughts::Mark;
///
/// assert_eq!(Mark::X.other(), Mark::O);
/// assert_eq!("o".parse(), Ok(Mark::O));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Mark {
    /// Both marks, in the order that they move. `mark as usize` is a mark's place here.
    pub const BOTH: [Mark; 2] = [Mark::X, Mark::O];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::X => "X",
            Mark::O => "O",
        })
    }
}
