//! What is seen, for a moment, of a mark that has vanished.

use super::SPINNER_STEP;
use noughts::Mark;
use noughts_app::view::Board;
use std::time::Instant;

/// It is drawn with each of these for a step.
const SIGNS: [&str; 4] = ["▒", "░", "░", "·"];

#[derive(Default)]
pub struct Traces(Vec<(usize, Mark, Instant)>);

impl Traces {
    pub fn watch(&mut self, old: &Board, new: &Board) {
        self.0.retain(|trace| new.squares.get(trace.0).is_some_and(|square| square.mark.is_none()));
        let pairs = old.squares.iter().zip(&new.squares).enumerate();
        let gone = pairs.filter(|(_, (was, is))| was.is_faded && is.mark.is_none());
        self.0
            .extend(gone.filter_map(|(index, (was, _))| Some((index, was.mark?, Instant::now()))));
    }

    /// Each one's square, mark and sign.
    pub fn now(&self) -> impl Iterator<Item = (usize, Mark, &'static str)> {
        self.0.iter().filter_map(|&(index, mark, since)| {
            let step = since.elapsed().div_duration_f32(SPINNER_STEP) as usize;
            Some((index, mark, *SIGNS.get(step)?))
        })
    }
}
