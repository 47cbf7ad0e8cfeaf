use serde::{Deserialize, Serialize};

/// Where one tab is on one screen. It is no part of what the shelf keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Home,
    Games {
        shown: usize,
    },
    /// The text of a kept game.
    Play {
        kept: String,
    },
    Review,
    Puzzle,
    Practice,
    Lesson {
        name: String,
    },
    Stepper,
}
