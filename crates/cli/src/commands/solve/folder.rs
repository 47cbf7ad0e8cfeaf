//! The files of a proof in parts. Each appears whole or not at all, so any number of runs and
//! machines can share the folder, and be killed.

use crate::output::note;
use noughts::Position;
use noughts::internal::{Attempt, Fate, Part, Piece, Prospect};
use noughts_app::native::files::{self, FileError, shown};
use noughts_app::words::printable;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

const QUESTION: &str = "question.txt";
const WHOLE: &str = "main.proof";

pub struct Folder {
    path: PathBuf,
    start: Position,
    /// Removes the folder afterwards, if it was not asked for.
    temporary: Option<TempDir>,
    /// The parts that this run has written or checked.
    sound: Mutex<HashSet<Part>>,
}

fn starts_with(path: &Path, text: &str) -> bool {
    let mut start = vec![0; text.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == text.as_bytes()
}

/// In either version of the format. They differ in one digit here, and the later has all of the earlier's steps.
fn has_header(path: &Path, header: &str) -> bool {
    starts_with(path, header) || starts_with(path, &header.replacen('2', "1", 1))
}

fn read_prospect(line: &str) -> Option<Prospect> {
    let (cell, effort) = line.split_once(' ')?;
    Some(Prospect { cell: cell.parse().ok()?, effort: effort.parse().ok()? })
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |cause| FileError::Unwritable(path.into(), cause)
}

/// Refuses a path that holds anything but a certificate, or that lies in no folder.
pub fn check_replaceable(path: &Path) -> Result<(), FileError> {
    let why = match fs::metadata(path) {
        Ok(found) if !found.is_file() => "not a plain file",
        Ok(found) if found.len() > 0 && !starts_with(path, noughts_check::START) => {
            "not a certificate"
        }
        _ => return files::folder_of(path).read_dir().map(drop).map_err(unwritable(path)),
    };
    Err(FileError::NotOverwritten(Box::new(FileError::damaged(path, why))))
}

impl Folder {
    /// A new or empty folder, or one that holds parts of this very proof.
    pub fn open(path: &Path, start: &Position) -> anyhow::Result<Folder> {
        let game = start.rules();
        let question = format!("noughts parts 1\ngame: {game}\nposition: {start}\n");
        fs::create_dir_all(path).map_err(unwritable(path))?;
        let entries =
            fs::read_dir(path).map_err(|cause| FileError::Unreadable(path.into(), cause))?;
        let is_hidden =
            |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        let file = path.join(QUESTION);
        if entries.flatten().all(|entry| is_hidden(&entry)) {
            // Of two runs that start together, only one gets to say what the folder is for.
            match files::create(&file, &question) {
                Err(cause) if cause.kind() != ErrorKind::AlreadyExists => {
                    Err(unwritable(&file)(cause))?
                }
                _ => {}
            }
        }
        anyhow::ensure!(file.is_file(), "{} holds other files; name a new folder", shown(path));
        anyhow::ensure!(
            starts_with(&file, &question),
            "{} holds the parts of another proof, which its {QUESTION} names",
            shown(path)
        );
        Ok(Folder {
            path: path.into(),
            start: start.clone(),
            temporary: None,
            sound: Mutex::default(),
        })
    }

    /// A folder for this run only, on the disk that is to hold `certificate`.
    pub fn beside(certificate: &Path, start: &Position) -> Result<Folder, FileError> {
        let prefix = certificate.with_added_extension("parts-");
        let made = tempfile::Builder::new()
            .prefix(prefix.file_name().unwrap_or_default())
            .tempdir_in(files::folder_of(certificate));
        // That error's own text would name the folder, which the user has not.
        let made = made.map_err(|cause| unwritable(certificate)(cause.kind().into()))?;
        let (path, start) = (made.path().into(), start.clone());
        Ok(Folder { path, start, temporary: Some(made), sound: Mutex::default() })
    }

    fn file(&self, part: &Part, extension: &str) -> PathBuf {
        self.path.join(format!("{part}.{extension}"))
    }

    fn sound(&self) -> MutexGuard<'_, HashSet<Part>> {
        self.sound.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_sound(&self, part: &Part) -> bool {
        self.sound().contains(part)
    }

    /// Puts a part that claims to be done through the checker, and removes it if it is rejected.
    pub fn check(&self, part: &Part) -> Result<(), FileError> {
        let path = self.file(part, "proof");
        // Read beforehand, so that a failing disk is not taken for a false proof.
        let bytes = fs::read(&path).map_err(|cause| FileError::Unreadable(path.clone(), cause))?;
        match noughts_check::check(&bytes[..], &|_| Err(ErrorKind::NotFound.into())) {
            Ok(_) => _ = self.sound().insert(part.clone()),
            Err(rejected) => {
                let why = printable(&rejected.reason);
                note(format_args!("note: {} is to be done again: {why}", shown(&path)));
                fs::remove_file(&path).map_err(unwritable(&path))?;
            }
        }
        Ok(())
    }

    /// Like [`Folder::outcome`], but a claim counts only if it is known to be sound.
    pub fn sure_outcome(&self, part: &Part) -> Option<Fate> {
        self.outcome(part)
            .filter(|outcome| !matches!(outcome, Fate::Settled(_)) || self.is_sound(part))
    }

    /// What the part's file claims.
    pub fn outcome(&self, part: &Part) -> Option<Fate> {
        let is_claimed =
            |&wins: &bool| has_header(&self.file(part, "proof"), &part.header(&self.start, wins));
        let settled = [false, true].into_iter().find(is_claimed).map(Fate::Settled);
        let attack = || {
            let lines = fs::read_to_string(self.file(part, "attack")).ok()?;
            lines.lines().map(read_prospect).collect::<Option<_>>().map(Fate::Attack)
        };
        settled.or_else(attack).or_else(|| self.file(part, "split").exists().then_some(Fate::Split))
    }

    pub fn keep(&self, part: &Part, attempt: &Attempt) -> Result<(), FileError> {
        let (path, header) = match &attempt.outcome {
            &Some(Fate::Settled(wins)) => {
                (self.file(part, "proof"), part.header(&self.start, wins))
            }
            Some(Fate::Split) => (self.file(part, "split"), String::new()),
            Some(Fate::Attack(prospects)) => {
                let line = |Prospect { cell, effort }: &_| format!("{cell} {effort}\n");
                (self.file(part, "attack"), prospects.iter().map(line).collect())
            }
            None => return Ok(()),
        };
        let is_settled = matches!(attempt.outcome, Some(Fate::Settled(_)));
        let write = |file: &mut File| {
            file.write_all(header.as_bytes())?;
            file.write_all(&attempt.steps)
        };
        let written = match self.temporary {
            Some(_) => {
                File::create(&path).and_then(|mut file| write(&mut file)).map_err(unwritable(&path))
            }
            None => write_over(&path, write, |old| !is_settled || has_header(old, &header)),
        };
        written?;
        if is_settled {
            self.sound().insert(part.clone());
        }
        Ok(())
    }

    /// Writes the certificate that names the parts, where the checker looks for it.
    pub fn bind(&self, outline: &[Piece]) -> Result<(), FileError> {
        let path = self.path.join(WHOLE);
        let write = |file: &mut File| {
            write_outline(outline, file, |out, _, _| out.write_all(&Piece::REFERENCE))
        };
        write_over(&path, write, |old| self.is_outdated(old))
    }

    /// Writes the certificate that holds the parts. Any file but one of the same position is kept.
    pub fn join(&self, outline: &[Piece], path: &Path) -> Result<(), FileError> {
        let write = |file: &mut File| {
            write_outline(outline, file, |out, part, wins| {
                let mut steps = File::open(self.file(part, "proof"))?;
                steps.seek(SeekFrom::Start(part.header(&self.start, wins).len() as u64))?;
                out.write_all(&Piece::INCLUSION)?;
                io::copy(&mut steps, out).map(drop)
            })
        };
        write_over(path, write, |old| self.is_outdated(old))
    }

    /// Whether the file is empty, or a certificate of this very position.
    fn is_outdated(&self, path: &Path) -> bool {
        let question =
            [format!("game: {}", self.start.rules()), format!("position: {}", self.start)];
        let lines = File::open(path).map(|file| BufReader::new(file.take(1 << 10)).lines());
        path.metadata().is_ok_and(|about| about.len() == 0)
            || starts_with(path, noughts_check::START)
                && lines.is_ok_and(|lines| lines.map_while(Result::ok).skip(1).take(2).eq(question))
    }
}

fn write_over(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
    is_outdated: impl Fn(&Path) -> bool,
) -> Result<(), FileError> {
    if let Some(aside) =
        files::replace_or_move_aside(path, write, is_outdated).map_err(unwritable(path))?
    {
        note(format_args!(
            "note: {} was not of this proof, and is now {}",
            shown(path),
            shown(&aside)
        ));
    }
    Ok(())
}

fn write_outline(
    outline: &[Piece],
    file: &mut File,
    write_part: impl Fn(&mut BufWriter<&mut File>, &Part, bool) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    outline.iter().try_for_each(|piece| match piece {
        Piece::Bytes(bytes) => out.write_all(bytes),
        Piece::Part(part, wins) => write_part(&mut out, part, *wins),
    })?;
    out.flush()
}
