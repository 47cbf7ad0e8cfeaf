//! What the console, the terminal and the window share and a web page lacks: flags, files and a
//! thread to think on.

pub mod files;
mod flags;
mod folder;
mod host;
mod saving;
mod worker;

pub use flags::{LanguageFlag, PlayFlags, fresh_seed, parse_seconds};
pub use folder::state_folder;
pub use host::{FrontEnd, Host, StartError};
pub use saving::IfTaken;
pub use worker::BotRunner;
