//! One drawn board, read by the places of its columns.

use crate::spelling::{BARS, DELIMITERS, characters, split};
use crate::symbols::{Rows, Symbol, count};
use crate::{Board, Reader};
use std::ops::Range;

pub const AMBIGUOUS: &str =
    "this can be read in two ways: put a dot in each empty cell, and a blank line between boards";

/// The column of a row's first cell, and the step to the next.
type Grid = (usize, usize);

/// Where empty cells are spaces, whether a file has spaces between its cells too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    Unknown,
    Tight,
    Spread,
}

impl Spacing {
    pub fn of<'a>(reader: &Reader, lines: impl Iterator<Item = &'a str>) -> Spacing {
        let (width, rows) = (reader.rules.width(), lines.filter(|line| reader.is_bare(line)));
        let of_row = |row: &str| match row.trim_end().chars().count() {
            length if (width + 1..=2 * width).contains(&length) => Spacing::Spread,
            _ if row.split(' ').any(|marks| marks.chars().count() > 1) => Spacing::Tight,
            _ => Spacing::Unknown,
        };
        rows.map(of_row).max().unwrap_or(Spacing::Unknown)
    }
}

impl Reader {
    /// A board from as many lines as it has rows.
    pub(crate) fn drawn(&self, lines: &[&str], spacing: Spacing) -> Board {
        let (width, has_bars) = (self.rules.width(), lines[0].contains(BARS));
        let signs: &[char] = if has_bars { &BARS } else { &DELIMITERS };
        let cut = |line| {
            split(str::strip_suffix(line, "],").map_or(line, |inner| &line[..=inner.len()]), signs)
        };
        let (left, rests): (Vec<_>, Vec<_>) = lines
            .iter()
            .map(|line| line.trim_start().split_once(' ').unwrap_or((line, "")))
            .unzip();
        let left = Labels::of(left);
        let (starts, right): (Vec<_>, Vec<_>) =
            lines.iter().map(|line| line.trim_end().rsplit_once(' ').unwrap_or((line, ""))).unzip();
        let has_spare = || count(&self.rows(lines[0])) > width + usize::from(left.is_some());
        match Labels::of(right).filter(|_| has_spare()) {
            Some(right) if left == Some(right) => return self.drawn(&starts, spacing),
            Some(_) => {
                return Err("put the labels of the rows on the left, or on both sides".into());
            }
            None => {}
        }
        // A label may share its column with the first cell.
        let is_labelled = left.is_some()
            && [1, width].contains(&cut(lines[0]).len())
            && (self.symbols.is_none() || lines[0].split_whitespace().count() > width);
        let parts =
            Vec::from_iter(if is_labelled { &rests } else { lines }.iter().map(|line| cut(line)));
        let Some((columns, margin)) = self.without_margins(&parts, has_bars) else {
            return self.refusal(lines);
        };
        let (cells, labels) = (width / columns.len(), margin.or(left.filter(|_| is_labelled)));
        let parts = Vec::from_iter(parts.iter().flat_map(|row| &row[columns.clone()]).copied());
        let is_placed = cells > 1 && (has_bars || parts.iter().all(|part| self.is_bare(part)));
        let grids = if is_placed {
            grids(&parts, cells, has_bars, is_labelled, spacing)
        } else {
            Vec::new()
        };
        let placed = grids
            .into_iter()
            .map(|grid| parts.iter().map(|part| self.on_grid(part, cells, grid)).collect());
        let readings = placed
            .chain([self.spelled(&parts, cells)])
            .filter_map(|rows: Option<Rows>| Some(rows?.concat()));
        let mut readings = Vec::from_iter(readings);
        readings.dedup();
        match &readings[..] {
            [] => self.refusal(lines),
            _ if labels == Some(Labels::Letters) && width != lines.len() => {
                Err("give the columns letters, and the rows numbers".into())
            }
            [cells] => {
                let rows = Labels::applied(labels, cells, width);
                self.position(&rows, lines.iter().map(|line| self.suffix(line)).max().unwrap_or(""))
            }
            _ => Err(AMBIGUOUS.into()),
        }
    }

    /// Why lines that fit in no way are no board.
    pub(crate) fn refusal(&self, lines: &[&str]) -> Board {
        let rows = lines.iter().map(|line| self.rows(line).concat()).collect();
        self.position(&rows, "").and(Err("the columns of this drawing do not line up".into()))
    }

    /// The parts that are neither labels nor outside a border. Each is a cell, a whole row, or in
    /// Ultimate the row of a small board.
    fn without_margins(
        &self,
        parts: &[Vec<&str>],
        has_bars: bool,
    ) -> Option<(Range<usize>, Option<Labels>)> {
        let (width, length) = (self.rules.width(), parts[0].len());
        let column = |place: usize| parts.iter().map(move |row| row[place]);
        let is_empty = |place| column(place).all(|field| field.trim().is_empty());
        let fits =
            |span: &Range<usize>| [1, 3, width].contains(&span.len()) && width % span.len() == 0;
        parts.iter().all(|row| row.len() == length).then_some(())?;
        // What is outside a border is far narrower than a cell.
        let is_sliver = length > 2 && parts[0][0].is_empty() && parts[0][1].len() > 2;
        let is_bordered = has_bars
            && is_empty(0)
            && is_empty(length - 1)
            && (length > width + 1 || fits(&(1..length - 1)) && (length != width || is_sliver));
        let mut columns = if is_bordered { 1..length - 1 } else { 0..length };
        let labels = Labels::of(column(columns.start)).filter(|_| !fits(&columns));
        let has_labels = labels.is_some();
        columns.start += usize::from(has_labels);
        // Our own drawing of Ultimate has a small map on its right.
        let ends_spare =
            is_empty(columns.end - 1) || has_labels && self.rules.variant().has_small_boards();
        let starts_spare =
            !has_labels && is_empty(columns.start) && (is_sliver || !has_bars || !ends_spare);
        match (fits(&columns) || is_bordered, starts_spare, ends_spare && !(is_sliver && has_bars))
        {
            (false, true, false) => columns.start += 1,
            (false, false, true) => columns.end -= 1,
            _ => {}
        }
        fits(&columns).then_some((columns, labels))
    }

    /// The cells of each part, where every one has a sign or a part of its own.
    fn spelled(&self, parts: &[&str], cells: usize) -> Option<Rows> {
        let of_part = |(part, cell): (&&str, noughts::Cell)| {
            let found = match part.trim() {
                _ if cells > 1 => self.rows(part).concat(),
                // Our own boxes write a free cell's name in it.
                text if text.parse() == Ok(cell) => vec![Symbol::Gap],
                text if text.len() > 1 => self.piece(text.trim_matches('_'), ',').concat(),
                text => vec![self.symbol(text)],
            };
            let has_spaces = cells > 1 && found.contains(&Symbol::Gap) && self.is_bare(part);
            (found.len() == cells && !has_spaces).then_some(found)
        };
        parts.iter().zip(self.rules.cells()).map(of_part).collect()
    }

    /// The cells at the grid's places, if all else is spaces.
    fn on_grid(&self, text: &str, cells: usize, (first, step): Grid) -> Option<Vec<Symbol>> {
        let letters = Vec::from_iter(characters(text));
        let placed = Vec::from_iter(
            (0..cells).map(|cell| *letters.get(first + cell * step).unwrap_or(&" ")),
        );
        let signs = |letters: &[&str]| letters.iter().filter(|letter| **letter != " ").count();
        (signs(&placed) == signs(&letters))
            .then(|| placed.iter().map(|letter| self.symbol(letter)).collect())
    }
}

/// The grids that give parts of this length. Editors strip the spaces that were a row's last cells.
fn grids(
    parts: &[&str],
    cells: usize,
    has_bars: bool,
    is_labelled: bool,
    spacing: Spacing,
) -> Vec<Grid> {
    let length = parts[0].chars().count();
    let most_step = if spacing == Spacing::Tight { 1 } else { 2 };
    let is_exact = length == cells && !is_labelled && spacing == Spacing::Tight;
    let is_padded = parts.iter().all(|part| part.chars().count() == length)
        && (has_bars || is_exact || parts.iter().any(|part| part.ends_with(' ')));
    let fits = |&(first, step): &Grid| match length.checked_sub(first + (cells - 1) * step + 1) {
        _ if !is_padded => !is_labelled && !has_bars && first < step && step <= most_step,
        tail => tail.is_some_and(|tail| {
            tail == first || first + tail + 1 == step || (tail, first + 2) == (0, step)
        }),
    };
    (1..=4)
        .flat_map(|step| (0..=step.min(2)).map(move |first| (first, step)))
        .filter(fits)
        .collect()
}

/// How a drawing names its rows.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    FromTop,
    FromBottom,
    Letters,
}

impl Labels {
    fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Labels> {
        let texts = Vec::from_iter(
            texts.into_iter().map(|text| text.trim_matches([' ', '"', '[', ']', ',', ':'])),
        );
        match texts.len() {
            0 | 1 => None,
            rows if counts_up(texts.iter().copied(), rows) => Some(Labels::FromTop),
            rows if counts_up(texts.iter().rev().copied(), rows) => Some(Labels::FromBottom),
            rows => texts
                .concat()
                .to_lowercase()
                .chars()
                .eq(('a'..).take(rows))
                .then_some(Labels::Letters),
        }
    }

    /// The board is turned so that each cell has the name that its labels give it.
    fn applied(labels: Option<Labels>, cells: &[Symbol], width: usize) -> Rows {
        let column = |first| cells.iter().skip(first).step_by(width).cloned().collect();
        match labels {
            None | Some(Labels::FromTop) => vec![cells.into()],
            Some(Labels::FromBottom) => cells.chunks(width).rev().map(Vec::from).collect(),
            Some(Labels::Letters) => (0..width).map(column).collect(),
        }
    }
}

/// Whether these are so many numbers in a row, from 0 or from 1.
pub fn counts_up<'a>(names: impl Iterator<Item = &'a str> + Clone, count: usize) -> bool {
    (0..2).any(|first| {
        names.clone().map(|name| name.parse().ok()).eq((first..first + count).map(Some))
    })
}
