//! Finds where one drawn board ends and the next begins.

use crate::grid::{AMBIGUOUS, Spacing, counts_up};
use crate::input::{Input, Line};
use crate::kind::Kind;
use crate::spelling::{BARS, DELIMITERS};
use crate::{Board, Reader};
use std::mem::take;

/// About so many rows with nothing between their boards are judged together.
const BATCH: usize = 20_000;

/// The rows between two rules.
type Band = Vec<Line>;

/// Reads as far as there are rows and rules.
pub fn read(reader: &Reader, input: &mut Input, spacing: Spacing) {
    let height = reader.rules.height();
    let finish = |input: &mut Input, bands: &[Band]| {
        let boards = boards(reader, &without_padding(reader, bands), spacing);
        boards.into_iter().for_each(|(line, board)| input.answer(line, board));
    };
    let (mut bands, mut band, mut rows, mut is_flat) = (Vec::<Band>::new(), Band::new(), 0, false);
    loop {
        let kind = input.peek(0).map(|line| (reader.kind(line), reader.is_bare(line)));
        if let Some((Kind::Row, _) | (Kind::Board, true)) = kind {
            band.extend(input.next());
            rows += 1;
            if rows % (BATCH - BATCH % (height * (height + 1))) == 0 {
                bands.push(take(&mut band));
                finish(input, &take(&mut bands));
            }
            continue;
        }
        if rows % height != 0 && goes_on(reader, input, &band, height - rows % height) {
            input.next();
            continue;
        } else if matches!(kind, Some((Kind::Prose, _))) {
            input.take_caption();
        }
        let is_heading = |row| is_unfilled(row) || is_numbering(reader, row);
        if band.len() == height
            && matches!(&bands[..], [top] if top.len() == 1 && is_heading(&top[0]))
        {
            bands.clear();
        }
        // A band is a whole board, unless it may be one row of tall boxes.
        let is_board = band.len() == height
            && (is_flat || !is_padding(&band[0]) || !is_padding(&band[height - 1]));
        bands.extend((!band.is_empty()).then(|| take(&mut band)));
        is_flat |= is_board;
        bands.extract_if(.., |_| is_board).for_each(|band| finish(input, &[band]));
        if !matches!(kind, Some((Kind::Rule | Kind::Dashes, _))) {
            return finish(input, &bands);
        }
        input.next();
    }
}

/// Whether a blank line is next, and then just so many more rows. Where empty cells are spaces, a blank
/// line may be a row, so it ends the drawing.
fn goes_on(reader: &Reader, input: &mut Input, band: &Band, mut missing: usize) -> bool {
    let mut has_signs = band.iter().any(|row| !reader.is_bare(&row.text));
    for others in 0..4 * missing + 2 {
        let line = input.peek(others).unwrap_or_default();
        match reader.kind(line) {
            _ if line.trim().is_empty() && missing > 0 => {}
            Kind::Rule if others > 0 && missing > 0 => {}
            Kind::Row if others > 0 && missing > 0 => {
                (missing, has_signs) = (missing - 1, has_signs || !reader.is_bare(line))
            }
            kind => {
                return missing == 0
                    && has_signs
                    && kind != Kind::Row
                    && !line.starts_with(DELIMITERS);
            }
        }
    }
    false
}

/// Boards follow each other at once, or have a spacer below each, or above each.
fn boards<'a>(reader: &Reader, rows: &[&'a Line], spacing: Spacing) -> Vec<(&'a Line, Board)> {
    let (height, texts) =
        (reader.rules.height(), Vec::from_iter(rows.iter().map(|row| &row.text[..])));
    let is_dashed =
        texts.iter().any(|text| text.contains('-') && text.contains(char::is_alphabetic));
    let is_spacer = |row: &Line| {
        is_numbering(reader, row)
            || row.text.chars().all(|c| " ,;\t".contains(c) || c == '-' && !is_dashed)
    };
    let stacked = |(above, stride): (usize, usize)| {
        let is_spare = |place: &usize| (place + stride - above) % stride >= height;
        let starts = (above..rows.len()).step_by(stride);
        let fits = starts.clone().next_back()? + height <= rows.len()
            && (0..rows.len()).filter(is_spare).all(|index| is_spacer(rows[index]));
        let board = |start| (rows[start], reader.drawn(&texts[start..start + height], spacing));
        fits.then(|| Vec::from_iter(starts.map(board)))
    };
    let layouts = [(0, height), (0, height + 1), (1, height + 1)];
    let stackings =
        layouts.into_iter().take(if rows.len() > height { 3 } else { 1 }).filter_map(stacked);
    let (mut sound, unsound): (Vec<_>, Vec<_>) =
        stackings.partition(|boards| boards.iter().all(|found| found.1.is_ok()));
    sound.dedup_by(|a, b| a.iter().map(|found| &found.1).eq(b.iter().map(|found| &found.1)));
    let lengths = || texts.iter().map(|text| reader.rows(text).concat().len());
    // Labels may make a row longer.
    let is_row = |length| (reader.rules.width()..reader.rules.width() + 3).contains(&length);
    let is_drawing = || {
        rows.len() > 1
            && (texts[0].contains(BARS)
                || lengths().any(is_row)
                || lengths().all(|length| length == rows.len()))
    };
    match (&sound[..], &unsound[..]) {
        ([boards], _) => boards.clone(),
        ([], _) if texts.concat().trim_matches([' ', '\t', ';', ',']).is_empty() => Vec::new(),
        ([], _) if !is_drawing() => {
            rows.iter().map(|&row| (row, reader.board(&row.text))).collect()
        }
        ([], [boards]) => boards.clone(),
        ([], []) => vec![(rows[0], reader.refusal(&texts))],
        _ => vec![(rows[0], Err(AMBIGUOUS.into()))],
    }
}

/// Leaves out the empty lines that make boxes tall, and lines that cannot be rows beside the others.
fn without_padding<'a>(reader: &Reader, bands: &'a [Band]) -> Vec<&'a Line> {
    let is_underline = |row: &Line| row.text.contains("__") && is_unfilled(row);
    let middle = |rows: &'a [Line]| {
        let mut filled = rows.iter().filter(|row| !is_unfilled(row));
        let middle = filled.next().unwrap_or(&rows[0]);
        (rows.len() > 1 && is_padding(&rows[0]) && filled.next().is_none()).then_some(middle)
    };
    let middles: Option<Vec<_>> =
        bands.iter().flat_map(|band| band.split_inclusive(is_underline)).map(middle).collect();
    let middles =
        middles.filter(|middle_rows| middle_rows.len().is_multiple_of(reader.rules.height()));
    let mut rows = middles.unwrap_or_else(|| bands.iter().flatten().collect());
    let has_bars = rows.iter().any(|row| row.text.contains(BARS));
    if has_bars || !rows.iter().all(|row| reader.is_bare(&row.text)) {
        rows.retain(|row| !row.text.chars().all(|c| c == ' ' || has_bars && "-_".contains(c)));
    }
    rows
}

fn is_numbering(reader: &Reader, row: &Line) -> bool {
    let words = row.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    counts_up(words, reader.rules.width())
}

fn is_unfilled(row: &Line) -> bool {
    row.text.chars().all(|c| "_ ".contains(c) || BARS.contains(&c))
}

/// Whether it has nothing but bars, and not only those of a border.
fn is_padding(row: &Line) -> bool {
    let bars = row.text.matches(BARS).count();
    is_unfilled(row) && bars > 0 && (bars != 2 || !row.text.starts_with(BARS))
}
