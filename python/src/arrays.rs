//! Positions as bytes, which NumPy views as arrays with no copy.

use crate::arguments::{self, Any, seconds};
use crate::{position, watch::Watch};
use noughts::internal::MOST_MARKS;
use noughts::{Mark, Position, Rules, solve};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

pub type Bytes<'py> = Bound<'py, PyByteArray>;

/// One side's marks, and then the other's. Where marks vanish, there follows one for each age.
const PLANES_OF_MARKS: usize = 2;
/// The value of a legal move that was not proved. A maximum over it is no value either.
const UNPROVED: f32 = f32::INFINITY;
const FIRST_SHARE: u64 = 200;

fn planes(rules: Rules) -> usize {
    PLANES_OF_MARKS + if rules.variant().marks_vanish() { MOST_MARKS } else { 0 }
}

/// What agents see of some positions, one after another, as in PettingZoo's own tic-tac-toe.
pub struct Observations {
    rules: Rules,
    planes: Vec<u8>,
    masks: Vec<u8>,
}

impl Observations {
    pub fn new(rules: Rules, rows: usize) -> Observations {
        Observations {
            rules,
            planes: vec![0; rows * rules.area() * planes(rules)],
            masks: vec![0; rows * rules.area()],
        }
    }

    /// Fills a row that is still empty.
    pub fn set(&mut self, row: usize, position: &Position, side: Mark) {
        let (first, width) = (row * self.rules.area(), self.rules.width());
        for (place, cell) in (first..).zip(self.rules.cells()) {
            if let Some(mark) = position.get(cell) {
                let planes = &mut self.planes[place * planes(self.rules)..];
                planes[usize::from(mark != side)] = 1;
                position.age(cell).into_iter().for_each(|age| planes[PLANES_OF_MARKS + age] = 1);
            }
        }
        if position.to_move() == Some(side) {
            position
                .legal_moves()
                .for_each(|cell| self.masks[first + cell.row() * width + cell.column()] = 1);
        }
    }

    #[inline]
    pub fn copy(&mut self, row: usize, other: &Observations, others_row: usize) {
        let area = self.rules.area();
        for (ours, others, length) in [
            (&mut self.planes, &other.planes, area * planes(self.rules)),
            (&mut self.masks, &other.masks, area),
        ] {
            ours[row * length..][..length]
                .copy_from_slice(&others[others_row * length..][..length]);
        }
    }

    pub fn bytes<'py>(&self, py: Python<'py>) -> (Bytes<'py>, Bytes<'py>) {
        (PyByteArray::new(py, &self.planes), PyByteArray::new(py, &self.masks))
    }
}

/// The rows, columns and planes of an observation.
#[pyfunction]
pub fn shape(position: &Any) -> PyResult<(usize, usize, usize)> {
    let rules = position::read(position)?.rules();
    Ok((rules.height(), rules.width(), planes(rules)))
}

#[pyfunction]
pub fn observe<'py>(position: &Any<'py>, is_o: bool) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
    let seen = position::read(position)?;
    let mut observation = Observations::new(seen.rules(), 1);
    observation.set(0, seen, Mark::BOTH[usize::from(is_o)]);
    Ok(observation.bytes(position.py()))
}

/// What each cell is worth to the mover, as 32-bit floats: NaN where it is illegal, and infinity
/// where it was not proved.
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
    let time = seconds(time)?;
    let watch = Watch::new(time);
    let values = watch.run(py, || solve_moves(&positions, time.map(|_| FIRST_SHARE), &watch))?;
    Ok(PyByteArray::new(py, &Vec::from_iter(values.into_iter().flat_map(f32::to_ne_bytes))))
}

/// Under a time limit the work is shared out in rounds, so that a hard move keeps no easy one unproved.
fn solve_moves(positions: &[&Position], first_share: Option<u64>, watch: &Watch) -> Vec<f32> {
    let moves =
        || positions.iter().flat_map(|&from| from.rules().cells().map(move |cell| (from, cell)));
    let start =
        |(from, cell): (&Position, _)| if from.is_legal(cell) { UNPROVED } else { f32::NAN };
    let (mut values, mut share) =
        (Vec::from_iter(moves().map(start)), first_share.unwrap_or(u64::MAX));
    while values.contains(&UNPROVED) && !watch.should_stop() {
        let open = values.iter_mut().zip(moves()).filter(|(value, _)| **value == UNPROVED);
        for (value, (from, cell)) in open.take_while(|_| !watch.should_stop()) {
            let proved = from
                .after(cell)
                .ok()
                .and_then(|next| solve(&next, watch.limits().work(share)).value());
            *value = proved
                .zip(from.to_move())
                .map_or(UNPROVED, |(proved, mover)| proved.for_mark(mover) as f32);
        }
        share = share.saturating_mul(8);
    }
    values
}
