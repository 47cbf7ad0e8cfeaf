//! The files that an outside player is made of, by which a resumed match knows that it is the same.

use noughts_app::native::files::{self, shown};
use noughts_arena::Entrant;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Between files. No file's name has it.
const SEPARATOR: &str = " / ";
const MAX_SCRIPT_BYTES: usize = 1 << 20;
/// So many for each side leave room in a record.
const MOST_FILES: usize = 200;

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

/// What lies beside a script and is named in it: a file, or a Python module or package that it imports.
fn named_in(script: &Path) -> Vec<PathBuf> {
    let Ok(text) = files::read_text(script, MAX_SCRIPT_BYTES) else { return Vec::new() };
    let imports = text.lines().filter(|line| line.contains("import "));
    let words = HashSet::<&str>::from_iter(imports.flat_map(|line| line.split([' ', '.', ','])));
    let mut found = Vec::new();
    for path in entries(files::folder_of(script)) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_imported = words.contains(name.trim_end_matches(".py"));
        match path.is_dir() {
            true if is_imported => found.extend(entries(&path).filter(|file| is_python(file))),
            false
                if is_imported && is_python(&path)
                    || name.contains('.') && text.contains(&*name) =>
            {
                found.push(path)
            }
            _ => {}
        }
    }
    found
}

fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "py")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

impl Sources {
    pub fn of(player: &dyn Entrant) -> Sources {
        let (mut unread, mut paths) = (player.files(), BTreeSet::new());
        while let Some(path) = unread.pop().filter(|_| paths.len() < MOST_FILES) {
            if path.is_file() && paths.insert(path.clone()) {
                unread.extend(named_in(&path));
            }
        }
        let source = |path: PathBuf| {
            let (name, time) = (shown(path.file_name()?.as_ref()), modified(&path));
            Some((format!("{} {:08x}", name.trim(), checksum(&path).ok()?), (path, time)))
        };
        Sources(paths.into_iter().filter_map(source).collect())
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
