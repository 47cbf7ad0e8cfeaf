use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A game's identity: a few letters and digits, so that it is safe in a file name and a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameId(String);

impl GameId {
    /// The same text gives the same identity, in every release and on every machine.
    pub(crate) fn of(text: &str) -> GameId {
        GameId(digest(text, 10))
    }

    /// Two friends each come to this by themselves.
    pub(crate) fn of_rematch(&self) -> GameId {
        GameId::of(&format!("after {self}"))
    }
}

/// FNV-1a, stirred so that every digit depends on all of it, in base 36.
pub(crate) fn digest(text: &str, digits: usize) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let rests = std::iter::successors(Some(hash ^ hash >> 32), |rest| Some(rest / 36));
    rests.take(digits).filter_map(|rest| char::from_digit((rest % 36) as u32, 36)).collect()
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for GameId {
    type Err = ();

    fn from_str(text: &str) -> Result<GameId, ()> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        (is_plain && (8..=16).contains(&text.len())).then(|| GameId(text.into())).ok_or(())
    }
}
