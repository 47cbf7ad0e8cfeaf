use serde::{Deserialize, Serialize};

/// What a move is worth to the side that would play it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Badge {
    pub worth: Worth,
    /// "win in 3".
    pub long: String,
    /// "W3".
    pub short: String,
    /// Where there are too many to read, only a shade is drawn: from 0, for none, to 3.
    pub shade: Option<u8>,
}

impl Badge {
    /// Sets a cell apart from the others that the coach speaks of.
    pub(crate) fn pointing(worth: Worth, long: String) -> Badge {
        Badge { worth, long, short: "!".into(), shade: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Worth {
    Win,
    Draw,
    Loss,
    /// Not proved, and guessed to be among the best.
    Promising,
    Unknown,
}
