//! Writing games to files that people name, without ever writing over another.

use super::files::{self, FileError, shown};
use crate::shelf::{Bundle, GameId, includes};
use crate::{Message, Session, message};
use noughts::Game;
use noughts::internal::Foreign;
use std::path::{Path, PathBuf};

/// What to do when the file holds something that would be lost.
#[derive(Clone, Copy, PartialEq)]
pub enum IfTaken {
    Refuse,
    MoveAside,
}

/// Which game was last read from a file or written to it, and the file's text then.
pub(super) struct OwnFile {
    pub path: PathBuf,
    holds: Option<(GameId, String)>,
}

impl OwnFile {
    pub fn new(path: &Path) -> OwnFile {
        OwnFile { path: files::with_home(path), holds: None }
    }

    /// The file as it is now is an earlier version of this game, and so may be replaced by it, unless another program wrote it.
    pub fn claim(mut self, id: Option<&GameId>) -> OwnFile {
        self.holds = id.cloned().zip(self.text().filter(|text| Foreign::of(text).is_none()));
        self
    }

    pub fn is_of(&self, id: Option<&GameId>) -> bool {
        self.holds.as_ref().is_some_and(|(held, _)| Some(held) == id)
    }

    pub fn text(&self) -> Option<String> {
        self.path.is_file().then(|| files::read_text(&self.path, Bundle::MAX_BYTES).ok()).flatten()
    }

    /// Writes a record of the game with this `id`, or an exported shelf.
    pub fn write(
        &mut self,
        text: &str,
        id: Option<&GameId>,
        if_taken: IfTaken,
        session: &mut Session,
    ) -> Result<(), Message> {
        let old = self.text().unwrap_or_default();
        if !Bundle::is_meant(&old) && Foreign::of(&old).is_none() {
            files::check_replaceable::<Game>(&self.path).map_err(|cause| cause.message())?;
        }
        let is_own = self.is_of(id) && self.holds.as_ref().is_some_and(|(_, known)| *known == old);
        if !is_own && !loses_nothing(text, &old) {
            if if_taken == IfTaken::Refuse {
                return Err(message!("cause-holds-another-game", file = shown(&self.path)));
            }
            let aside = files::copy_aside(&self.path).map_err(|cause| cause.message())?;
            session.tell(message!("moved-aside", file = shown(&self.path), aside = shown(&aside)));
        }
        files::replace(&self.path, text)
            .map_err(|cause| FileError::Unwritable(self.path.clone(), cause).message())?;
        self.holds = id.cloned().map(|id| (id, text.into()));
        Ok(())
    }
}

/// Whether nothing of the `old` text is lost if `new` replaces it.
fn loses_nothing(new: &str, old: &str) -> bool {
    match (new.parse::<Game>(), old.parse::<Game>()) {
        (Ok(new), Ok(old)) => new.main_line().starts_with(old.main_line()) && includes(&new, &old),
        _ => old.is_empty() || old == new,
    }
}
