//! The state folder, as the shelf's storage: a file for each name.

use super::files::{self, FileError};
use crate::Message;
use crate::shelf::{Bundle, Storage};
use etcetera::BaseStrategy;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// A program that is suspended while it holds the lock must not freeze the others.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// `NOUGHTS_STATE_DIR`, or else the platform's place for such things.
pub fn state_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("NOUGHTS_STATE_DIR").filter(|name| !name.is_empty()) {
        return Some(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("noughts"))
}

/// Only its owner may look in, as the XDG specification asks. A folder that exists stays as it is.
fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub(super) struct Folder(pub PathBuf);

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.txt"))
    }
}

impl Storage for Folder {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        let name = |file: fs::DirEntry| {
            Some(format!("{folder}/{}", file.file_name().to_str()?.strip_suffix(".txt")?))
        };
        files.filter_map(name).collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.path(name);
        match files::read_text(&path, Bundle::MAX_BYTES) {
            Ok(text) => Ok(Some(text)),
            Err(_) if !path.exists() => Ok(None),
            Err(cause) => Err(cause.reason().to_string()),
        }
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), Message> {
        let path = self.path(name);
        let outcome = match text {
            Some(text) => path
                .parent()
                .map_or(Ok(()), create_private)
                .and_then(|()| files::replace(&path, text)),
            None => fs::remove_file(&path)
                .or_else(|cause| if path.exists() { Err(cause) } else { Ok(()) }),
        };
        outcome.map_err(|cause| FileError::Unwritable(path, cause).message())
    }

    fn place(&self, name: &str) -> String {
        files::shown(&self.path(name))
    }

    fn can_be_mended(&self) -> bool {
        true
    }

    /// A file system without locks is no reason to keep nothing.
    fn lock(&self) -> Box<dyn std::any::Any> {
        let file = create_private(&self.0).and_then(|()| File::create(self.0.join("shelf.lock")));
        let (start, is_held) = (Instant::now(), |file: &File| {
            matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        });
        while file.as_ref().is_ok_and(is_held) && start.elapsed() < LONGEST_WAIT {
            std::thread::sleep(Duration::from_millis(1));
        }
        Box::new(file)
    }
}
