//! Finds which fields of some rows are the board, from what they hold.

use crate::Cure;
use crate::NoBoard;
use crate::Reader;
use crate::spelling::joined;
use crate::symbols::{Rows, Symbol, Symbol::*, count};
use std::ops::Range;

/// Cells or rows must start within so many columns.
const MOST_LABELS: usize = 64;
/// Columns that hold legal boards in nearly all rows win over their neighbours by this many rows.
const CLEAR_LEAD: usize = 3;

impl Reader {
    /// The neighbouring fields that hold the board in these rows: one, one for each of its rows, or
    /// one for each cell. `None` if none do.
    pub(crate) fn columns(
        &self,
        sample: &[Vec<Rows>],
        is_headed: bool,
    ) -> Option<Result<Range<usize>, NoBoard>> {
        let (area, widest) = (self.rules.area(), sample.iter().map(Vec::len).max()?);
        let cells = |run: &Range<usize>, row: &[Rows]| {
            let pieces = row
                .get(run.clone())
                .filter(|parts| parts.iter().all(|piece| count(piece) * run.len() == area));
            pieces.map(joined).filter(|cells| {
                self.letters(cells).is_ok() || run.len() == 1 && has_one_unknown(cells)
            })
        };
        let tally = |run: &Range<usize>, test: &dyn Fn(&[Rows], Rows) -> bool| {
            sample
                .iter()
                .filter(|row| cells(run, row).is_some_and(|cells| test(row, cells)))
                .count()
        };
        let mut lengths = vec![1, self.rules.height(), area];
        lengths.dedup();
        let starts = |length| (0..widest).take(if length == 1 { widest } else { MOST_LABELS });
        let runs = lengths
            .into_iter()
            .flat_map(|length| starts(length).map(move |start| start..start + length));
        let mut runs = Vec::from_iter(runs.map(|run| (tally(&run, &|_, _| true), run)));
        let most = runs.iter().map(|found| found.0).max().filter(|&most| most > 0)?;
        // Shifted cells often fit by chance, as a second whole board does not.
        let is_enough =
            |rows: usize, run: &Range<usize>| rows * if run.len() == 1 { 5 } else { 2 } > most;
        runs.retain(|(rows, run)| is_enough(*rows, run));
        if runs.len() > 1 && most >= CLEAR_LEAD && runs.iter().all(|found| found.1.len() > 1) {
            let legal = |run| tally(run, &|_, cells| self.position(&cells, "").is_ok());
            let best = runs
                .iter()
                .map(|found| legal(&found.1))
                .max()
                .filter(|&best| 10 * best >= 9 * most);
            let is_close = |run| best.is_none_or(|best| legal(run) + CLEAR_LEAD > best);
            runs = runs.iter().filter(|found| is_close(&found.1)).cloned().collect();
        }
        let is_wide = runs.iter().all(|found| found.1.len() == area);
        if runs.len() > 1 {
            runs.retain(|(_, run)| {
                is_enough(
                    tally(run, &|row, cells| {
                        leaves_no_cell_out(run, row, &cells.concat(), is_headed)
                    }),
                    run,
                )
            });
        }
        Some(match &runs[..] {
            [(_, run)] => Ok(run.clone()),
            _ if is_wide => Err(format!(
                "{widest} cells where {area} are needed: name them in a header, as a1,b1,…"
            )
            .into()),
            _ => Err(Cure::Column.of("more than one column holds a board")),
        })
    }
}

/// A number is more likely a label than a cell, and so is an empty field after the board, unless a
/// header shows that it is a column.
fn leaves_no_cell_out(run: &Range<usize>, row: &[Rows], cells: &[Symbol], is_headed: bool) -> bool {
    let is_cell = |place: usize, counts_gap: bool| {
        let piece = row.get(place).filter(|piece| count(piece) * run.len() == cells.len());
        piece.is_some_and(|piece| {
            matches!(piece[0][0], X | O | Blank) || piece[0][0] == Gap && counts_gap
        })
    };
    !cells.iter().any(|symbol| matches!(symbol, Number(_)))
        && !is_cell(run.start.wrapping_sub(1), cells.contains(&Gap))
        && !is_cell(run.end, cells[0] == Gap || is_headed && cells.contains(&Gap))
}

/// Such a field is still the board, so that the error can name the sign.
fn has_one_unknown(cells: &Rows) -> bool {
    let mut unknown = cells.iter().flatten().filter(|symbol| matches!(symbol, Unknown(_)));
    unknown.next().is_some_and(|first| unknown.all(|other| other == first))
}
