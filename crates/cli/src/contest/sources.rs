//! The files that an outside player is made of, by which a resumed match knows that it is the same.

use noughts_app::native::files::shown;
use noughts_arena::Entrant;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Between files. No file's name has it.
const SEPARATOR: &str = " / ";

/// Each file, by its name and checksum, with when it was last written.
pub struct Sources(BTreeMap<String, (PathBuf, Option<SystemTime>)>);

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

fn checksum(path: &Path) -> io::Result<u32> {
    let (mut file, mut sum) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        sum.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok(sum.finalize())
}

impl Sources {
    pub fn of(player: &dyn Entrant, is_cancelled: &dyn Fn() -> bool) -> Sources {
        let source = |path: PathBuf| {
            let (name, time) = (shown(path.file_name()?.as_ref()), modified(&path));
            Some((format!("{} {:08x}", name.trim(), checksum(&path).ok()?), (path, time)))
        };
        Sources(player.files(is_cancelled).into_iter().filter_map(source).collect())
    }

    /// For a record. A file that is written while the match runs, such as a log, is left out.
    pub fn listed(&self) -> String {
        let unchanged = self.0.iter().filter(|(_, (path, time))| modified(path) == *time);
        Vec::from_iter(unchanged.map(|(entry, _)| entry.as_str())).join(SEPARATOR)
    }

    /// The name of a file in an earlier list that is now different, or no longer used.
    pub fn changed_since<'a>(&self, listed: &'a str) -> Option<&'a str> {
        let changed = listed.split(SEPARATOR).find(|entry| !self.0.contains_key(*entry))?;
        Some(changed.rsplit_once(' ')?.0)
    }
}
