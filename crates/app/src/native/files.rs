//! Reading and writing small text files without ever losing one.

use crate::words::{self, printable};
use crate::{Message, message};
use encoding_rs_io::DecodeReaderBytesBuilder;
use noughts::internal::{Foreign, ImportError, MAX_RECORD_BYTES, read_game, system_reason};
use noughts::{Game, ParseError, Rules};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::time::Duration;
use std::{fmt::Display, str::FromStr};
use tempfile::NamedTempFile;

pub const GAME_EXTENSIONS: [&str; 4] = ["txt", "psq", "sgf", "pgn"];
/// Held by each write while it has a draft.
static DRAFTS: RwLock<()> = RwLock::new(());
/// In the name of a file that has made way for another.
const OLD: &str = "-old-";

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum FileError {
    Unreadable(PathBuf, io::Error),
    Unwritable(PathBuf, io::Error),
    Damaged(PathBuf, Message),
    NotOverwritten(Box<FileError>),
}

impl FileError {
    /// For a cause in a parser's words.
    pub fn damaged(path: &Path, why: impl Display) -> FileError {
        FileError::Damaged(path.into(), Message::as_it_is(why))
    }

    pub fn message(&self) -> Message {
        let why = self.reason();
        match self {
            FileError::Unreadable(path, _) => {
                message!("cause-cannot-read", file = shown(path), why)
            }
            FileError::Unwritable(path, _) => {
                message!("cause-cannot-write", file = shown(path), why)
            }
            FileError::Damaged(path, _) => message!("cause-in-file", file = shown(path), why),
            FileError::NotOverwritten(cause) => {
                message!("cause-left-as-it-is", why = cause.message())
            }
        }
    }

    /// Without the path.
    pub(super) fn reason(&self) -> Message {
        match self {
            FileError::Unreadable(_, cause) | FileError::Unwritable(_, cause) => {
                Message::as_it_is(system_reason(cause))
            }
            FileError::Damaged(_, why) => why.clone(),
            FileError::NotOverwritten(cause) => cause.reason(),
        }
    }
}

/// A path that no shell has seen, with its leading `~` made the home folder.
pub fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    patiently(|| File::open(path))
        .and_then(|file| decoded(file).take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Unreadable(path.into(), cause))?;
    if bytes.len() > limit {
        return Err(FileError::Damaged(path.into(), words::over_the_limit(limit)));
    }
    Ok(bytes)
}

/// Refuses what it cannot decode, since writing that back would lose it.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    String::from_utf8(read_bytes(path, limit)?).map_err(|cause| {
        let sound = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
        let line = sound.split(|&byte| byte == b'\n').count();
        FileError::Damaged(
            path.into(),
            message!("cause-in-line", line, why = message!("cause-not-utf-8")),
        )
    })
}

/// For text that is never written back, so that a stray byte in a name or a comment does no harm.
pub fn read_lossy(path: &Path, limit: usize) -> Result<String, FileError> {
    Ok(String::from_utf8_lossy(&read_bytes(path, limit)?).into())
}

/// Of any format, if it is of the `wanted` game or none is.
pub fn parse_game(path: &Path, text: &str, wanted: Option<Rules>) -> Result<Game, FileError> {
    let game = read_game(text, wanted.unwrap_or_default()).map_err(|cause| match cause {
        ImportError::Move(ParseError::OffBoard(_))
            if wanted.is_none() && Foreign::of(text) == Some(Foreign::Pgn) =>
        {
            FileError::damaged(path, format_args!("{cause}; name its game with --game"))
        }
        cause => FileError::damaged(path, cause),
    })?;
    match wanted.filter(|&rules| rules != game.rules()) {
        Some(rules) => Err(FileError::damaged(
            path,
            format_args!("it is a game of {}, not of {rules}", game.rules()),
        )),
        None => Ok(game),
    }
}

pub fn read<T: FromStr<Err: Display>>(path: &Path) -> Result<T, FileError> {
    let text = read_text(path, MAX_RECORD_BYTES)?;
    text.parse().map_err(|cause: T::Err| FileError::damaged(path, cause))
}

/// Refuses a path that holds anything but a sound `T`.
pub fn check_replaceable<T: FromStr<Err: Display>>(path: &Path) -> Result<(), FileError> {
    let refusal = match fs::metadata(path) {
        Ok(found) if !found.is_file() => FileError::damaged(path, "not a plain file"),
        Ok(found) if found.len() > 0 => match read::<T>(path) {
            Ok(_) => return Ok(()),
            Err(cause) => cause,
        },
        _ => return Ok(()),
    };
    Err(FileError::NotOverwritten(Box::new(refusal)))
}

/// Writes beside the file and then renames, so that a crash leaves the old text or the new.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let write = |draft: &mut File| draft.write_all(text.as_bytes());
    with_draft(path, write, put_in_place)
}

/// The standard library's rename, unlike `persist`, works on Windows while we ourselves read the old file.
fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, path))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Windows refuses a file that another program, such as a virus scanner, has open for a moment.
fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    for pause in (0..9).map(|doublings| Duration::from_millis(1 << doublings)) {
        match attempt() {
            Err(cause)
                if cfg!(windows)
                    && matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) =>
            {
                std::thread::sleep(pause)
            }
            outcome => return outcome,
        }
    }
    attempt()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Like [`replace`], but it fails with `AlreadyExists` if anything has that name, however lately.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    create_with(path, |draft| draft.write_all(text.as_bytes()))
}

fn create_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    with_draft(path, write, |draft, path| Ok(draft.persist_noclobber(path).map(drop)?))
}

/// Like [`replace`], but a file that is not `is_outdated` by this one gets another name, which
/// is returned.
pub fn replace_or_move_aside(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
    is_outdated: impl Fn(&Path) -> bool,
) -> io::Result<Option<PathBuf>> {
    with_draft(path, write, |draft, real_path| match draft.persist_noclobber(real_path) {
        Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
            let aside = (!is_outdated(path)).then(|| numbered(path, OLD, |other| !other.exists()));
            aside.iter().try_for_each(|aside| patiently(|| fs::rename(real_path, aside)))?;
            put_in_place(taken.file, real_path)?;
            Ok(aside)
        }
        outcome => Ok(outcome.map(|_| None)?),
    })
}

/// Writes a draft beside the file that `path` leads to, for `place` to rename.
fn with_draft<T>(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
    place: impl FnOnce(NamedTempFile, &Path) -> io::Result<T>,
) -> io::Result<T> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old_permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if old_permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let _drafting = DRAFTS.read();
    let mut draft = tempfile::Builder::new()
        .prefix(".noughts-draft")
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    write(draft.as_file_mut())?;
    if let Some(permissions) = old_permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_data()?;
    place(draft, path)
}

/// Ends the program from any thread, once no draft would be left behind.
pub fn exit_between_writes(status: u8) -> ! {
    let _no_drafts = DRAFTS.write();
    std::process::exit(status.into())
}

/// `wanted` with a number before its extension: the first that `will_do`.
pub fn numbered(wanted: &Path, infix: &str, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let named = |number: u32| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("{infix}{number}"));
        wanted.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
        wanted.with_file_name(name)
    };
    (1..).map(named).find(|path| will_do(path)).unwrap_or_default()
}

/// Copies a file's bytes to a name beside it, unless such a copy is there already, and returns that.
pub fn copy_aside(path: &Path) -> Result<PathBuf, FileError> {
    let bytes = fs::read(path).map_err(|cause| FileError::Unreadable(path.into(), cause))?;
    let is_copy = |other: &Path| other.is_file() && fs::read(other).is_ok_and(|old| old == bytes);
    let aside = numbered(path, OLD, |other| !other.exists() || is_copy(other));
    if !is_copy(&aside) {
        create_with(&aside, |draft| draft.write_all(&bytes))
            .map_err(|cause| FileError::Unwritable(aside.clone(), cause))?;
    }
    Ok(aside)
}

/// The newest few games and exported shelves in the current folder.
pub fn records_nearby() -> Vec<PathBuf> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten().take(5000);
    let mut texts: Vec<_> = entries
        .filter(|entry| {
            entry.path().extension().is_some_and(|extension| {
                GAME_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            })
        })
        .filter_map(|entry| Some((entry.metadata().ok()?, PathBuf::from(entry.file_name()))))
        .filter(|(about, _)| about.is_file())
        .collect();
    texts.sort_by_key(|(about, _)| std::cmp::Reverse(about.modified().ok()));
    let newest = texts.into_iter().map(|(_, path)| path).take(200);
    let is_ours = |text: String| {
        crate::shelf::Bundle::is_meant(&text)
            || Foreign::of(&text).is_some()
            || text.parse::<Game>().is_ok()
    };
    newest
        .filter(|path| read_lossy(path, crate::shelf::Bundle::MAX_BYTES).is_ok_and(is_ours))
        .take(8)
        .collect()
}
