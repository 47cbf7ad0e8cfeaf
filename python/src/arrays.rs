//! Positions as bytes, which NumPy views as arrays with no copy.

use crate::arguments::{self, Any, seconds};
use crate::{position, watch::Watch};
use noughts::{Mark, Position, Rules, solve};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

pub type Bytes<'py> = Bound<'py, PyByteArray>;

/// One side's marks, and then the other's.
const PLANES: usize = 2;

/// What agents see of some positions, one after another, as in PettingZoo's own tic-tac-toe.
pub struct Observations {
    planes: Vec<u8>,
    masks: Vec<u8>,
}

impl Observations {
    pub fn of<'a>(
        seen: impl ExactSizeIterator<Item = (&'a Position, Mark)>,
        rules: Rules,
    ) -> Observations {
        let cells = seen.len() * rules.area();
        let (mut planes, mut masks) =
            (Vec::with_capacity(cells * PLANES), Vec::with_capacity(cells));
        for (position, side) in seen {
            let is_to_move = position.to_move() == Some(side);
            rules.cells().for_each(|cell| {
                let mark = position.get(cell);
                planes.extend([side, side.other()].map(|own| u8::from(mark == Some(own))));
                masks.push(u8::from(is_to_move && mark.is_none() && position.is_legal(cell)));
            });
        }
        Observations { planes, masks }
    }

    pub fn bytes<'py>(&self, py: Python<'py>) -> (Bytes<'py>, Bytes<'py>) {
        (PyByteArray::new(py, &self.planes), PyByteArray::new(py, &self.masks))
    }
}

/// The rows, columns and planes of an observation.
#[pyfunction]
pub fn shape(position: &Any) -> PyResult<(usize, usize, usize)> {
    let rules = position::read(position)?.rules();
    Ok((rules.height(), rules.width(), PLANES))
}

#[pyfunction]
pub fn observe<'py>(position: &Any<'py>, is_o: bool) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
    let seen = position::read(position)?;
    Ok(Observations::of([(seen, Mark::BOTH[usize::from(is_o)])].into_iter(), seen.rules())
        .bytes(position.py()))
}

/// What each cell is worth to the mover, as 32-bit floats: NaN where it is illegal or was not proved.
#[pyfunction]
pub fn move_values<'py>(
    py: Python<'py>,
    positions: Vec<Any>,
    time: Option<&Any>,
) -> PyResult<Bytes<'py>> {
    let positions = positions.iter().map(position::read).collect::<PyResult<Vec<_>>>()?;
    if positions.windows(2).any(|pair| pair[0].rules() != pair[1].rules()) {
        return Err(arguments::bad("the positions are of different games"));
    }
    let watch = Watch::new(seconds(time)?);
    let worth = |position: &Position, cell| {
        let next = position.after(cell).ok().filter(|_| !watch.should_stop())?;
        Some(solve(&next, watch.limits()).value()?.for_mark(position.to_move()?) as f32)
    };
    let values = positions
        .iter()
        .flat_map(|own| own.rules().cells().map(|cell| worth(own, cell).unwrap_or(f32::NAN)));
    let bytes = watch.run(py, || Vec::from_iter(values.flat_map(f32::to_ne_bytes)))?;
    Ok(PyByteArray::new(py, &bytes))
}
