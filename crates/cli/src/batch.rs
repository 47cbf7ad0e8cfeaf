//! Answers for one position, or for each position of a file in turn.

use crate::directions::why_no_board;
use crate::flags::PositionFlags;
use crate::output::{json_line, note};
use crate::signals::Interruption;
use anyhow::anyhow;
use noughts::Position;
use noughts_app::native::files::{FileError, decoded, shown};
use noughts_arena::Supervisor;
use noughts_boards::{Found, Reader, Symbols};
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub type Output = BufWriter<StdoutLock<'static>>;

/// Answers are held back no longer than this, to be written in large pieces.
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct BatchFlags {
    #[command(flatten)]
    pub position: PositionFlags,
    /// Answer for each position in this file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["position", "moves"])]
    pub file: Option<PathBuf>,
    /// What the input calls X, O and an empty cell, such as 1,-1,0
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
    /// The column or JSON field that holds the whole board
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
}

/// What takes a bad position's place in the output.
#[derive(Clone, Copy)]
pub enum Placeholder {
    Json,
    Dash,
    Nothing,
}

#[derive(serde::Serialize)]
struct BadPosition<'a> {
    line: usize,
    error: &'a str,
}

/// A position that was read, but that has no answer.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unanswerable(pub String);

impl BatchFlags {
    pub fn answer_each(
        &self,
        placeholder: Placeholder,
        supervisor: &Supervisor,
        mut answer: impl FnMut(&Position, &mut Output, &Interruption) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let interruption = Interruption::watch(supervisor)?;
        let out = &mut BufWriter::with_capacity(64 << 10, io::stdout().lock());
        let (mut boards, mut bad, mut flushed) = (0u64, false, Instant::now());
        let mut hear = |found| {
            let (line, board) = match found {
                Found::Board(line, board) => (line, board),
                Found::Pause => return Ok(out.flush()?),
                Found::Note(text) => {
                    note(format_args!("note: {text}"));
                    return Ok(());
                }
            };
            boards += 1;
            let outcome = board.map_err(|why| Unanswerable(why_no_board(why)).into());
            if let Err(error) = outcome.and_then(|position| answer(&position, out, &interruption)) {
                self.report(out, placeholder, line, &error.downcast::<Unanswerable>()?.0)?;
                bad = true;
            }
            if flushed.elapsed() > FLUSH_INTERVAL {
                out.flush()?;
                flushed = Instant::now();
            }
            anyhow::Ok(())
        };
        let mut outcome = Ok(());
        self.read(&mut |found| {
            outcome = hear(found);
            let goes_on = outcome.is_ok() && interruption.status().is_none();
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        outcome?;
        if let Some(status) = interruption.status() {
            out.flush()?;
            return Ok(ExitCode::from(status));
        }
        out.flush()?;
        anyhow::ensure!(
            boards > 0,
            "no board was found in {}",
            shown(self.file.as_deref().unwrap_or(Path::new("")))
        );
        Ok(ExitCode::from(u8::from(bad)))
    }

    fn read(&self, hear: &mut dyn FnMut(Found) -> ControlFlow<()>) -> anyhow::Result<()> {
        let (symbols, column) = (self.symbols.clone(), self.column.clone());
        let reader = Reader { symbols, column, ..self.position.reader() };
        let Some(path) = &self.file else {
            _ = hear(Found::Board(
                1,
                self.position.read_by(&reader).map_err(|why| why.to_string().into()),
            ));
            return Ok(());
        };
        let unreadable = |cause| anyhow!(FileError::Unreadable(path.clone(), cause));
        let source: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(std::fs::File::open(path).map_err(unreadable)?),
        };
        reader.read(&mut decoded(source), hear).map_err(unreadable)
    }

    fn report(
        &self,
        out: &mut Output,
        placeholder: Placeholder,
        line: usize,
        error: &str,
    ) -> io::Result<()> {
        match placeholder {
            Placeholder::Json => json_line(out, &BadPosition { line, error })?,
            Placeholder::Dash if self.file.is_some() => writeln!(out, "-")?,
            _ => {}
        }
        out.flush()?;
        match self.file {
            Some(_) => note(format_args!("error: line {line}: {error}")),
            None => note(format_args!("error: {error}")),
        }
        Ok(())
    }
}
