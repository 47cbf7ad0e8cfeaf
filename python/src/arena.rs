//! Audits and matches. They run on the caller's thread, where a function expects to be called.

use crate::arguments::{self, Any, bad, seconds, text, whole};
use crate::directions::DIRECTIONS;
use crate::position::Position;
use crate::thinking::{Computer, Report, report};
use crate::{picture, watch::Watch};
use noughts::internal::{Rng, printable};
use noughts::{Cell, Game, Rules};
use noughts_app::view::Board;
use noughts_app::{Kind, Seat};
use noughts_arena::audit::{Atlas, Audit};
use noughts_arena::python::{RUNNER, read_answer, write_question};
use noughts_arena::statistics::Standings;
use noughts_arena::{
    Answer, Contestant, Entrant, Entry, Fault, Forfeit, Function, MAX_GAMES, Openings, PlayError,
    Pool, Schedule, StartError, Supervisor,
};
use noughts_report::contest::{End, duel};
use noughts_report::drawing::Drawing;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyCFunction};
use std::{convert::Infallible, ffi::CString, ops::ControlFlow, sync::Arc, time::Duration};

/// A function, called just as `py:` players are, but in this process.
#[derive(Clone)]
struct Callable {
    name: String,
    respond: Arc<Py<PyAny>>,
    watch: Watch,
    rng: Rng,
}

fn runner(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let load = || {
        PyModule::from_code(py, &CString::new(RUNNER)?, c"<noughts>", c"noughts._runner")
            .map(Bound::unbind)
    };
    Ok(MODULE.get_or_try_init(py, load)?.bind(py))
}

/// Whether the runner itself objects, to a function's parameters or to what it returned.
fn is_refusal(py: Python, exception: &PyErr) -> bool {
    runner(py)
        .and_then(|runner| runner.getattr("Refusal"))
        .is_ok_and(|refusal| exception.is_instance(py, &refusal))
}

impl Function for Callable {
    fn ask(
        &mut self,
        position: &noughts::Position,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer, Forfeit> {
        if is_cancelled() {
            return Err(Fault::Cancelled.into());
        }
        let call = |py: Python| match self.respond.call1(py, (write_question(position),)) {
            Ok(line) => read_answer(position, &line.to_string()),
            Err(refusal) if is_refusal(py, &refusal) => {
                read_answer(position, &refusal.value(py).to_string())
            }
            Err(exception) => {
                // Notes are new in Python 3.11.
                let note = format!("The function was asked about {position}");
                exception.value(py).call_method1("add_note", (note,)).ok();
                self.watch.stop_with(exception);
                Err(Fault::Cancelled)
            }
        };
        Ok(Python::attach(call)?)
    }
}

impl Contestant for Callable {
    fn choose(&mut self, game: &Game, is_cancelled: &dyn Fn() -> bool) -> Result<Cell, Forfeit> {
        Ok(self.ask(game.position(), is_cancelled)?.draw(&mut self.rng))
    }
}

impl Entrant for Callable {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn enter(&self, seed: u64) -> Result<Box<dyn Contestant>, StartError> {
        Ok(Box::new(Callable { rng: Rng::new(seed), ..self.clone() }))
    }

    fn as_function(&self, _seed: u64) -> Result<Option<Box<dyn Function>>, StartError> {
        Ok(Some(Box::new(self.clone())))
    }
}

fn named_entrant(name: &str, rules: Rules, entry: &Entry) -> PyResult<Box<dyn Entrant>> {
    let seat: Seat = name.parse().map_err(bad)?;
    seat.check(&noughts::Position::new(rules)).map_err(bad)?;
    match seat {
        Seat::Human => Err(bad("a person cannot play here")),
        Seat::Computer(player) => Ok(entry.computer(player)),
        Seat::Outside(Kind::Python, target) => Ok(entry.python(&target)),
        Seat::Outside(Kind::Command, command) => Ok(entry.program(&command)),
        Seat::Outside(Kind::Gomocup, command) => entry
            .gomocup(&command, rules)
            .ok_or_else(|| bad("Gomocup's protocol is for five in a row: give game='gomoku'")),
    }
}

fn entrant(
    player: &Any,
    rules: Rules,
    move_time: Option<Duration>,
    watch: &Watch,
) -> PyResult<Box<dyn Entrant>> {
    let py = player.py();
    let computer = player.cast::<Computer>().ok().map(|computer| computer.get().player.to_string());
    let player = &match computer {
        Some(_) => {
            let time = [("time", move_time.map(|time| time.as_secs_f64()))].into_py_dict(py)?;
            py.import("functools")?.call_method(
                "partial",
                (player.getattr("choose")?,),
                Some(&time),
            )?
        }
        None => player.clone(),
    };
    if !player.is_callable() {
        let name = text(player, "a function, or a player's name such as 'hard'")?;
        return named_entrant(name, rules, &Entry::new(move_time, &Supervisor::default()));
    }
    let read_position = PyCFunction::new_closure(py, None, None, move |arguments, _| {
        let (text,): (String,) = arguments.extract()?;
        noughts::Position::parse(rules, &text).map(Position).map_err(bad)
    })?;
    let respond = match runner(py)?.call_method1("responder", (player, read_position)) {
        Err(refusal) if is_refusal(py, &refusal) => return Err(bad(refusal.value(py))),
        respond => Arc::new(respond?.unbind()),
    };
    let name = player.getattr("__name__").or_else(|_| player.get_type().getattr("__name__"))?;
    Ok(Box::new(Callable {
        name: computer.unwrap_or_else(|| printable(&name.to_string())),
        respond,
        watch: watch.clone(),
        rng: Rng::new(0),
    }))
}

#[pyfunction]
pub fn positions(py: Python, game: &Any) -> PyResult<Vec<Position>> {
    let rules = arguments::rules(Some(game))?;
    let atlas = py.detach(|| Atlas::new(rules)).map_err(bad)?;
    Ok(atlas.positions().cloned().map(Position).collect())
}

#[pyfunction]
pub fn audit(player: &Any, game: &Any, seed: Option<&Any>, time: Option<&Any>) -> PyResult<Report> {
    let (rules, seed, watch) =
        (arguments::rules(Some(game))?, arguments::seed(seed)?, Watch::new(seconds(time)?));
    let (py, player) = (player.py(), entrant(player, rules, None, &watch)?);
    let atlas = &py.detach(|| Atlas::new(rules)).map_err(bad)?;
    let run = || {
        Audit { atlas, seed, spare_cores: 0, is_cancelled: &|| watch.should_stop(), tick: &|| () }
            .run(&*player)
    };
    let findings = watch.run(py, run)?.map_err(bad)?;
    let loss = findings.shortest_loss.as_ref().map(|loss| &loss.game);
    let picture =
        loss.map(|game| picture::draw(&Board::of_game(game, false), &game.position().to_string()));
    let found = noughts_report::audit::Report {
        name: player.name(),
        short_name: player.name(),
        findings,
        error: None,
    };
    let write = |out: &mut Vec<u8>| {
        noughts_report::audit::write(out, &Drawing::plain(), atlas, &found, &DIRECTIONS)
    };
    py.detach(|| report(found.fields(), write, picture.unwrap_or_default()))
}

#[pyfunction]
pub fn contest(
    players: [Any; 2],
    games: &Any,
    game: &Any,
    openings: &Any,
    seed: Option<&Any>,
    move_time: Option<&Any>,
    time: Option<&Any>,
) -> PyResult<Report> {
    let (rules, move_time, watch) =
        (arguments::rules(Some(game))?, seconds(move_time)?, Watch::new(seconds(time)?));
    let schedule = Schedule {
        players: players
            .iter()
            .map(|player| entrant(player, rules, move_time, &watch))
            .collect::<PyResult<_>>()?,
        rules,
        games_per_pair: whole(games, "a number of games", 1..=MAX_GAMES as u64)? as usize,
        openings: match whole(openings, "an opening's number of plies", 0..=rules.area() as u64)? {
            0 => Openings::EmptyBoard,
            plies => Openings::generated(rules, plies as usize).map_err(bad)?,
        },
        seed: arguments::seed(seed)?,
    };
    let mut standings = Standings::new(2, schedule.has_openings());
    let count = |fixture, played: Game| {
        standings.add(fixture, &played);
        ControlFlow::<Infallible>::Continue(())
    };
    let pool = Pool { jobs: 0, is_cancelled: &|| watch.should_stop() };
    let played = watch.run(game.py(), || schedule.play(&schedule.fixtures(), pool, count))?;
    played.map_err(|cause| match cause {
        PlayError::Start(_) => bad(cause),
        PlayError::NotSetUp(_) => bad(format!("{cause}: give openings=0")),
    })?;
    let end =
        if standings.games == schedule.games_per_pair { End::AllPlayed } else { End::Stopped };
    let found = noughts_report::contest::Report::new(&schedule, standings, end);
    report(duel::fields(&found), |out| duel::write(out, &found, &DIRECTIONS), String::new())
}
