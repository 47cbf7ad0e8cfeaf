//! A Python function as a player. `runner.py` calls it, in a process of its own.

use crate::process::{Process, Quota};
use crate::protocol::Exchange;
use crate::{Answer, Clock, Contestant, Entrant, Fault, Forfeit, Function, StartError, Supervisor};
use noughts::internal::{Rng, printable, system_reason};
use noughts::{Cell, Game, Position};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// Room for a chance for every cell. It may print as much as it likes.
const QUOTA: Quota = Quota { line: 32 << 10, errors: usize::MAX };
/// For starting Python and importing the file, which may import much else.
const LOADING: Duration = Duration::from_secs(10);
/// The Python package calls its `responder` too, with no process between.
pub const RUNNER: &str = include_str!("runner.py");
/// `python -c` looks in the current folder first, where a `random.py` would pass for Python's own.
const LAUNCHER: &str =
    "import sys; sys.path = [folder for folder in sys.path if folder]; exec(sys.argv.pop(1))";
const LOADED: &str = "loaded";

#[derive(Clone)]
pub struct PythonFile {
    /// `FILE` or `FILE:FUNCTION`.
    pub target: String,
    pub interpreter: OsString,
    pub clock: Clock,
    pub supervisor: Supervisor,
}

impl PythonFile {
    /// For each move. Plain minimax that copies its boards takes a quarter of this for its first.
    pub const USUAL_TIME: Duration = Duration::from_secs(60);

    /// The function's name is empty unless the target gives it.
    fn file_and_function(&self) -> (&str, &str) {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        self.target.rsplit_once(':').filter(|(_, name)| is_name(name)).unwrap_or((&self.target, ""))
    }

    fn start(&self, seed: u64) -> Result<Running, StartError> {
        let (file, function) = self.file_and_function();
        let refusal = |why: String| StartError { command: self.name(), why };
        match std::fs::metadata(file) {
            Ok(found) if found.is_file() => {}
            Ok(_) => return Err(refusal("it is not a file".into())),
            Err(cause) => return Err(refusal(system_reason(&cause))),
        }
        let mut command = Command::new(&self.interpreter);
        // The hash seed decides the order of a set of strings, which many functions take a move from.
        command
            .args(["-B", "-c", LAUNCHER, RUNNER, file, function, &seed.to_string()])
            .env("PYTHONHASHSEED", (seed as u32).to_string());
        let process = Process::start(command, QUOTA, &self.supervisor).map_err(|cause| {
            let python = printable(&self.interpreter.to_string_lossy());
            refusal(format!(
                "{python}: {} (NOUGHTS_PYTHON names another Python)",
                system_reason(&cause)
            ))
        })?;
        Ok(Running {
            file: self.clone(),
            process: Some(process),
            is_loaded: false,
            rng: Rng::new(seed),
        })
    }
}

impl Entrant for PythonFile {
    fn name(&self) -> String {
        format!("py:{}", printable(&self.target))
    }

    fn enter(&self, seed: u64) -> Result<Box<dyn Contestant>, StartError> {
        Ok(Box::new(self.start(seed)?))
    }

    fn as_function(&self, seed: u64) -> Result<Option<Box<dyn Function>>, StartError> {
        Ok(Some(Box::new(self.start(seed)?)))
    }

    fn files(&self) -> Vec<PathBuf> {
        vec![self.file_and_function().0.into()]
    }
}

struct Running {
    file: PythonFile,
    /// `None` once it has hung or died. It is then started again if it is asked again.
    process: Option<Process>,
    is_loaded: bool,
    rng: Rng,
}

impl Function for Running {
    fn ask(
        &mut self,
        position: &Position,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer, Forfeit> {
        let Some(process) = &mut self.process else {
            *self =
                self.file.start(self.rng.next()).map_err(|cause| Fault::NotRestarted(cause.why))?;
            return self.ask(position, is_cancelled);
        };
        let clock = self.file.clock;
        let mut exchange =
            Exchange::new(process, clock, "it may be in an endless loop", is_cancelled);
        let mut reply = Ok(LOADED.into());
        if !self.is_loaded {
            reply = exchange.ask("load\n", clock.later_turns.max(LOADING));
            self.is_loaded = reply.as_ref().is_ok_and(|line| line == LOADED);
        }
        if self.is_loaded {
            reply = exchange.ask(&write_question(position), clock.later_turns);
        }
        let line = reply.map_err(|fault| Forfeit {
            fault,
            last_words: self.process.take().map(|mut ended| ended.last_words()).unwrap_or_default(),
        })?;
        Ok(read_answer(position, &line)?)
    }
}

impl Contestant for Running {
    fn choose(&mut self, game: &Game, is_cancelled: &dyn Fn() -> bool) -> Result<Cell, Forfeit> {
        Ok(self.ask(game.position(), is_cancelled)?.draw(&mut self.rng))
    }
}

pub fn write_question(position: &Position) -> String {
    let rules = position.rules();
    let cells: String = rules
        .cells()
        .map(|cell| position.get(cell).map_or(".".into(), |mark| mark.to_string()))
        .collect();
    let age = |cell| position.age(cell).map_or(".".into(), |age| age.to_string());
    let ages: String = rules.cells().map(age).collect();
    let legal = rules.cells().enumerate().filter(|&(_, cell)| position.is_legal(cell));
    format!(
        "{} {cells} {ages}{}\t{position}\n",
        rules.width(),
        legal.map(|(index, _)| format!(" {index}")).collect::<String>()
    )
}

/// The runner has checked the answer, but the function shares its process and may have upset it.
pub fn read_answer(position: &Position, line: &str) -> Result<Answer, Fault> {
    let chance = |pair: &[&str]| {
        let cell = position
            .rules()
            .cells()
            .nth(pair[0].parse().ok()?)
            .filter(|&cell| position.is_legal(cell))?;
        Some((cell, pair.get(1)?.parse().ok().filter(|chance| (0.0..=1.001).contains(chance))?))
    };
    let answer = match line.split(' ').collect::<Vec<_>>().as_slice() {
        ["move", chances @ ..] if !chances.is_empty() => {
            let chances = chances.chunks(2).map(chance).collect::<Option<_>>();
            chances.map(|chances| Answer { chances })
        }
        _ => None,
    };
    answer.ok_or_else(|| {
        Fault::Function(printable(
            &line.trim_start_matches("error ").chars().take(500).collect::<String>(),
        ))
    })
}
