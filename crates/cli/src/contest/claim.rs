//! Keeps a second run out of a folder.

use noughts_app::native::files::{FileError, shown};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The system lets go of the lock when its holder ends, so a file that is left behind does no harm.
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// A file system without locks is no reason to keep nothing.
    pub fn of(folder: &Path) -> anyhow::Result<Claim> {
        let path = folder.join(".noughts-lock");
        let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
        let file = file.map_err(|cause| FileError::Unwritable(folder.into(), cause))?;
        anyhow::ensure!(
            !matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
            "another match is saving to {} now: pick another folder",
            shown(folder)
        );
        Ok(Claim { path, _lock: file })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
