//! The state folder, which holds the settings and the last unfinished game.

use super::files::{self, FileError};
use crate::Settings;
use etcetera::BaseStrategy;
use noughts::Game;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{fmt::Display, str::FromStr};

/// `NOUGHTS_STATE_DIR`, or else the platform's place for such things.
pub fn state_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("NOUGHTS_STATE_DIR").filter(|name| !name.is_empty()) {
        return Some(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("noughts"))
}

/// A file, and what it held when it was last read or written.
pub(super) struct Kept<T> {
    pub path: PathBuf,
    pub value: Option<T>,
    /// It could not be read, so it is left alone.
    is_damaged: bool,
    /// The last write failed, so it may hold an earlier game that nothing has replaced.
    is_behind: bool,
}

impl<T: FromStr<Err: Display> + Display + Clone + PartialEq> Kept<T> {
    pub fn new(path: PathBuf) -> Kept<T> {
        Kept { path, value: None, is_damaged: false, is_behind: false }
    }

    pub fn read(&mut self) -> Result<(), FileError> {
        match files::read(&self.path) {
            Ok(value) => self.value = Some(value),
            Err(FileError::Unreadable(..)) if !self.path.exists() => {}
            Err(cause) => {
                self.is_damaged = true;
                return Err(FileError::NotOverwritten(Box::new(cause)));
            }
        }
        Ok(())
    }

    /// Makes the file hold `value`, or removes it.
    pub fn update(&mut self, value: Option<&T>) -> Result<(), FileError> {
        if self.is_damaged || value == self.value.as_ref() {
            return Ok(());
        }
        match value {
            Some(value) => {
                let outcome = files::write(&self.path, value);
                self.is_behind = outcome.is_err();
                outcome?;
            }
            None if self.is_behind => return Ok(()),
            None if self.path.exists() => {
                files::check_replaceable::<T>(&self.path)?;
                let unwritable = |cause| FileError::Unwritable(self.path.clone(), cause);
                fs::remove_file(&self.path).map_err(unwritable)?;
            }
            None => {}
        }
        self.value = value.cloned();
        Ok(())
    }
}

pub(super) struct Store {
    pub settings: Kept<Settings>,
    pub game: Kept<Game>,
    /// Only the program that holds this lock writes, so two never overwrite each other's game.
    lock: Result<File, String>,
}

impl Store {
    pub fn open(folder: &Path) -> Store {
        Store {
            settings: Kept::new(folder.join("settings.txt")),
            game: Kept::new(folder.join("last-game.txt")),
            lock: lock(folder),
        }
    }

    /// Why nothing can be written, if that is so.
    pub fn obstacle(&self) -> Option<&str> {
        self.lock.as_ref().err().map(String::as_str)
    }
}

fn lock(folder: &Path) -> Result<File, String> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("lock")))
        .map_err(|cause| FileError::Unwritable(folder.into(), cause).to_string())?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err("another Noughts is running".into()),
        // A file system without locks is no reason to keep nothing.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
