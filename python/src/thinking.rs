//! Searches from one position. A report goes to Python as JSON, text and a picture.

use crate::arguments::{self, Any, bad, seconds, whole};
use crate::position::{self, name};
use crate::{picture, watch::Watch};
use noughts::Player;
use noughts_report::analysis;
use noughts_report::drawing::Drawing;
use noughts_report::tree::{Format, Searched, Shape, TooLarge};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

pub type Report = (String, String, String);

pub fn report(
    fields: impl serde::Serialize,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
    picture: String,
) -> PyResult<Report> {
    let mut text = Vec::new();
    write(&mut text)?;
    Ok((
        serde_json::to_string(&fields).map_err(io::Error::from)?,
        String::from_utf8(text)?,
        picture,
    ))
}

/// One of our players: "easy", "medium", "hard" or "expert", or the textbook methods "random",
/// "static", "tactical" and "minimax". The same `seed` and positions give the same moves.
/// A copy starts again from that seed.
#[pyclass(frozen, module = "noughts")]
pub struct Computer {
    pub player: Player,
    seed: u64,
    computer: Mutex<noughts::Computer>,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (player, seed=None))]
    fn new(player: &Any, seed: Option<&Any>) -> PyResult<Computer> {
        let (player, seed) = (arguments::player(player)?, arguments::seed(seed)?);
        Ok(Computer { player, seed, computer: noughts::Computer::new(player, seed).into() })
    }

    /// The name of the cell that it plays. `time`, in seconds, replaces its usual amount of thought.
    #[pyo3(signature = (position, *, time=None))]
    fn choose(&self, py: Python, position: &Any, time: Option<&Any>) -> PyResult<&Py<PyString>> {
        let (position, watch) = (position::read(position)?, Watch::new(seconds(time)?));
        let computer = || self.computer.lock().unwrap_or_else(PoisonError::into_inner);
        let choice = watch.run(py, || computer().choose(position, watch.limits()))?;
        Ok(name(py, choice.map_err(bad)?.cell()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, u64)) {
        (py.get_type::<Computer>(), (self.player.to_string(), self.seed))
    }

    fn __repr__(&self) -> String {
        format!("Computer('{}')", self.player)
    }
}

#[pyfunction]
pub fn solve(
    py: Python,
    position: &Any,
    time: Option<&Any>,
) -> PyResult<(Option<String>, Option<String>)> {
    let (position, watch) = (position::read(position)?, Watch::new(seconds(time)?));
    let solution = watch.run(py, || noughts::solve(position, watch.limits()))?;
    Ok((
        solution.value().map(|value| value.to_string()),
        solution.best().map(|cell| cell.to_string()),
    ))
}

#[pyfunction]
pub fn analyse(
    py: Python,
    position: &Any,
    time: Option<&Any>,
    lines: Option<&Any>,
) -> PyResult<Report> {
    let (position, time) = (position::read(position)?, seconds(time)?);
    let lines = lines
        .map(|lines| whole(lines, "a number of lines", 0..=analysis::MOST_LINES as _))
        .transpose()?;
    let lines = lines.map_or(analysis::Report::usual_lines(position), |lines| lines as usize);
    let watch = Watch::new(time.or(Some(analysis::USUAL_TIME)));
    let analysis = watch.run(py, || noughts::analyse(position, watch.limits()))?;
    let found = py.detach(|| analysis::Report::new(position, analysis, time, lines));
    let picture = picture::draw(&found.board(), &position.to_string());
    report(found.fields(), |out| found.write(out, Drawing::plain()), picture)
}

#[pyfunction]
pub fn tree(
    py: Python,
    position: &Any,
    depth: Option<&Any>,
    prune: bool,
    merge: bool,
) -> PyResult<Report> {
    let depth = depth.map(|depth| whole(depth, "a depth", 0..=1000)).transpose()?;
    let shape = Shape { depth: depth.map(|depth| depth as usize), prune, merge, worksheet: false };
    let position = position::read(position)?;
    let grown = py.detach(|| shape.grow(shape.search(position)?, Format::Svg));
    let figure = grown.map_err(|cause| match cause {
        TooLarge::ToSearch(cause) => bad(format!("this position is {cause}")),
        TooLarge::ToRead { depth_that_fits } => {
            bad(format!("that drawing is too large to read; depth={depth_that_fits} would fit"))
        }
    })?;
    let text = Format::Text.draw(&figure);
    report(Searched::of(&figure), |out| out.write_all(text.as_bytes()), Format::Svg.draw(&figure))
}
