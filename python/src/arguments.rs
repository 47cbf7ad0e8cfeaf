//! Python's values as ours. Whatever is wrong with one, even its type, is an `InputError`.

use noughts::{Cell, Player, Rules};
use noughts_app::native::{fresh_seed, parse_seconds};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use std::{fmt::Display, ops::RangeInclusive, time::Duration};

pyo3::create_exception!(
    noughts,
    InputError,
    PyValueError,
    "Bad input. Its message names the cause."
);

pub type Any<'py> = Bound<'py, PyAny>;

pub fn bad(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

pub fn expected(wanted: &str, found: &Any) -> PyErr {
    let found = found.repr().map(|text| text.to_string()).unwrap_or_default();
    bad(format!("expected {wanted}, not {found:.60}"))
}

pub fn text<'a>(value: &'a Any, wanted: &str) -> PyResult<&'a str> {
    let text = value.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
    text.ok_or_else(|| expected(wanted, value))
}

pub fn whole(value: &Any, name: &str, range: RangeInclusive<u64>) -> PyResult<u64> {
    let number = value
        .extract()
        .ok()
        .filter(|number| range.contains(number) && !value.is_instance_of::<PyBool>());
    number.ok_or_else(|| {
        expected(&format!("{name} from {} to {}", range.start(), range.end()), value)
    })
}

pub fn rules(game: Option<&Any>) -> PyResult<Rules> {
    let Some(game) = game else { return Ok(Rules::CLASSIC) };
    text(game, "a game's name, such as 'classic' or '4,4,3'")?.parse().map_err(bad)
}

pub fn player(name: &Any) -> PyResult<Player> {
    text(name, "a player's name, such as 'expert'")?.parse().map_err(bad)
}

pub fn seed(seed: Option<&Any>) -> PyResult<u64> {
    seed.map_or_else(|| Ok(fresh_seed()), |seed| whole(seed, "a seed", 0..=u64::MAX))
}

pub fn seconds(time: Option<&Any>) -> PyResult<Option<Duration>> {
    let read = |time: &Any| {
        let seconds: f64 = time.extract().map_err(|_| expected("a time in seconds", time))?;
        parse_seconds(&seconds.to_string()).map_err(|why| bad(format!("time: {why}")))
    };
    time.map(read).transpose()
}

/// A name, an index in reading order, or a row and a column.
pub fn cell(rules: Rules, value: &Any) -> PyResult<Cell> {
    let at = |row, column| Cell::new(column, row).filter(|&cell| rules.contains(cell));
    let found = if let Ok(name) = value.cast::<PyString>() {
        // Only names, as the digit "5" would not be the index 5.
        name.to_str().ok().map(|name| name.parse().map_err(bad)).transpose()?
    } else if let Ok(index) = value.extract::<usize>() {
        at(index / rules.width(), index % rules.width())
            .filter(|_| !value.is_instance_of::<PyBool>())
    } else {
        value.extract::<[usize; 2]>().ok().and_then(|[row, column]| at(row, column))
    };
    let forms =
        || format!("a name such as 'b2', an index below {}, or (row, column)", rules.area());
    found.ok_or_else(|| expected(&forms(), value))
}

/// What a collection holds. It may be endless, so there is a limit.
pub fn items<'py>(value: &Any<'py>, wanted: &str) -> PyResult<Vec<Any<'py>>> {
    let most = Rules::MAX_SIDE.pow(2);
    let all = value.try_iter().map_err(|_| expected(wanted, value))?.take(most + 1);
    let all = all.collect::<PyResult<Vec<_>>>()?;
    if all.len() > most {
        Err(bad(format!("expected {wanted}, with at most {most} items")))
    } else {
        Ok(all)
    }
}
