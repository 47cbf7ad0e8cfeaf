//! A board in each row. The header, or else the first rows, say in which columns.

use crate::input::Input;
use crate::kind::Kind;
use crate::spelling::{DELIMITERS, joined, split};
use crate::symbols::{Rows, Symbol, Symbol::*, count};
use crate::{Board, Reader, json};
use std::collections::VecDeque;
use std::ops::Range;

/// A field in quotes may run over this many lines.
const LONGEST_FIELD: usize = 40;
/// Cells or rows must start within so many columns.
const MOST_LABELS: usize = 64;
/// Columns that hold legal boards in nearly all rows win over their neighbours by this many rows.
const CLEAR_LEAD: usize = 3;
const DASHES: &str =
    "this could be a rule or an empty board: write it with dots, or give --symbols";

impl Reader {
    /// The neighbouring fields that hold the board in these rows: one, one for each of its rows, or
    /// one for each cell. `None` if none do.
    pub(crate) fn columns(
        &self,
        sample: &[Vec<Rows>],
        is_headed: bool,
    ) -> Option<Result<Range<usize>, String>> {
        let (area, widest) = (self.rules.area(), sample.iter().map(Vec::len).max()?);
        let cells = |run: &Range<usize>, row: &[Rows]| {
            let pieces = row
                .get(run.clone())
                .filter(|own| own.iter().all(|own| count(own) * run.len() == area));
            pieces.map(joined).filter(|cells| self.letters(cells).is_ok())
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
        let most = runs.iter().map(|own| own.0).max().filter(|&most| most > 0)?;
        // Shifted cells often fit by chance, as a second whole board does not.
        let is_enough =
            |rows: usize, run: &Range<usize>| rows * if run.len() == 1 { 5 } else { 2 } > most;
        runs.retain(|(rows, run)| is_enough(*rows, run));
        if runs.len() > 1 && most >= CLEAR_LEAD && runs.iter().all(|own| own.1.len() > 1) {
            let legal = |run| tally(run, &|_, cells| self.position(&cells, "").is_ok());
            let best =
                runs.iter().map(|own| legal(&own.1)).max().filter(|&best| 10 * best >= 9 * most);
            let is_close = |run| best.is_none_or(|best| legal(run) + CLEAR_LEAD > best);
            runs = runs.iter().filter(|own| is_close(&own.1)).cloned().collect();
        }
        let is_wide = runs.iter().all(|own| own.1.len() == area);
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
            )),
            _ => Err("more than one column holds a board: name one with --column".into()),
        })
    }
}

/// A number is more likely a label than a cell, and so is an empty field after the board, unless a
/// header shows that it is a column.
fn leaves_no_cell_out(run: &Range<usize>, row: &[Rows], cells: &[Symbol], is_headed: bool) -> bool {
    let is_cell = |place: usize, counts_gap: bool| {
        let piece = row.get(place).filter(|own| count(own) * run.len() == cells.len());
        piece
            .is_some_and(|own| matches!(own[0][0], X | O | Blank) || own[0][0] == Gap && counts_gap)
    };
    !cells.iter().any(|own| matches!(own, Number(_)))
        && !is_cell(run.start.wrapping_sub(1), cells.contains(&Gap))
        && !is_cell(run.end, cells[0] == Gap || is_headed && cells.contains(&Gap))
}

struct Table<'a> {
    reader: &'a Reader,
    delimiter: Option<char>,
    csv: Option<csv::Reader<VecDeque<u8>>>,
    /// A row of the usual length.
    model: Vec<String>,
    /// With none, each line must speak for itself.
    columns: Option<Result<Vec<usize>, String>>,
}

impl<'a> Table<'a> {
    fn new(reader: &'a Reader, header: Option<&str>, lines: &[&str]) -> Option<Table<'a>> {
        let first = *lines.first()?;
        let delimiter = |line| {
            let (sign, fields) =
                reader.fields(line).filter(|own| split(first, &[own.0]).len() > 1)?;
            let is_usual = DELIMITERS.contains(&sign) || sign == '|' && header.is_some();
            (is_usual || sign != '/' && fields.len() >= reader.rules.area()).then_some(sign)
        };
        let is_json = first.trim_start().starts_with('{');
        let delimiter = header.into_iter().chain([first]).filter(|_| !is_json).find_map(delimiter);
        let mut table = Table { reader, delimiter, csv: None, model: Vec::new(), columns: None };
        let mut sample = Vec::from_iter(lines.iter().map(|line| table.fields(line)));
        let as_long =
            |row: &&Vec<String>| sample.iter().filter(|own| own.len() == row.len()).count();
        table.model = sample.iter().rev().max_by_key(as_long)?.clone();
        sample.retain(|row| row.len() == table.model.len());
        let names = header.map(|line| reader.names(line));
        let is_headed = names
            .as_ref()
            .is_some_and(|own| own.len() == table.model.len() && own.last() != Some(&""));
        let by_content = || {
            let pieces = |row: &Vec<String>| row.iter().map(|own| reader.piece(own, ',')).collect();
            reader
                .columns(&Vec::from_iter(sample.iter().map(pieces)), is_headed)
                .filter(|_| delimiter.is_some())
        };
        table.columns = match names.and_then(|names| Some((names.len(), reader.named(&names)?))) {
            None if reader.column.is_some() && !first.contains('{') => {
                Some(Err("--column needs a header that has that name".into()))
            }
            None => by_content().map(|run| Ok(run?.collect())),
            // Where the rows have an index and the header has none, it gives only the order.
            Some((length, Ok(order))) if length != table.model.len() => by_content().map(|run| {
                let (run, first) = (run?, order.iter().min().copied().unwrap_or(0));
                Ok(if run.len() == order.len() {
                    order.iter().map(|own| own - first + run.start).collect()
                } else {
                    run.collect()
                })
            }),
            Some((_, columns)) => Some(columns),
        };
        Some(table)
    }

    fn fields(&mut self, line: &str) -> Vec<String> {
        let is_quoted = |sign: &char| {
            DELIMITERS.contains(sign) && line.contains('"') && !line.contains(&format!("{sign} \""))
        };
        let Some(delimiter) = self.delimiter.filter(is_quoted) else {
            let loose = self.delimiter.filter(|sign| !DELIMITERS.contains(sign));
            let fields =
                loose.and_then(|sign| self.reader.fields(line).filter(|own| own.0 == sign));
            let fields = fields.map_or_else(|| split(line, self.delimiter.as_slice()), |own| own.1);
            return fields.into_iter().map(String::from).collect();
        };
        let mut csv = self.csv.take().unwrap_or_else(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder
                .delimiter(delimiter as u8)
                .has_headers(false)
                .flexible(true)
                .from_reader(VecDeque::new())
        });
        csv.get_mut().extend(line.bytes().chain(*b"\n"));
        let record = csv.records().next().and_then(Result::ok).unwrap_or_default();
        // A quote that is left open reads to the end, after which the parser is spent.
        self.csv = Some(csv).filter(|_| !line.contains('\n') && !record.as_slice().contains('\n'));
        record.iter().map(String::from).collect()
    }

    fn board(&mut self, line: &str) -> Board {
        let (fields, reader) =
            (if self.columns.is_some() { self.fields(line) } else { Vec::new() }, self.reader);
        let Some(columns) = self.columns.as_ref() else {
            return json::only(json::boards_in_text(reader, line));
        };
        let is_alike = fields.len() == self.model.len();
        if !is_alike && fields.len() < reader.rules.area() && reader.column.is_none() {
            return reader.board(line);
        }
        // Words after the cells may come and go, as they cannot be taken for cells.
        let columns = columns.as_ref().map_err(String::clone)?;
        let end = columns.iter().max().map_or(0, |last| last + 1);
        let ends_in_words = |row: &[String]| {
            row.get(end..)
                .is_some_and(|rest| rest.iter().all(|own| matches!(reader.symbol(own), Unknown(_))))
        };
        match columns[..] {
            [whole] if is_alike => reader.board(&fields[whole]),
            [_, _, ..]
                if end <= fields.len() && is_alike
                    || ends_in_words(&fields) && ends_in_words(&self.model) =>
            {
                let separator = if columns.len() < reader.rules.area() { '/' } else { ',' };
                let pieces = Vec::from_iter(
                    columns.iter().map(|&own| reader.piece(&fields[own], separator)),
                );
                reader.position(&joined(&pieces), reader.suffix(line))
            }
            [_] if reader.column.is_none() => reader.board(line),
            _ => Err(format!(
                "the row has {} fields where the table has {}",
                fields.len(),
                self.model.len()
            )),
        }
    }
}

/// Reads rows until a header, or something else after a gap, starts another part of the file.
pub fn read(reader: &Reader, input: &mut Input, header: Option<&str>) {
    let is_gap = |line: &str| match line.trim_matches([' ', '\t', ';', ',']) {
        "" => reader.kind(line) != Kind::Board,
        _ => {
            !line.contains(char::is_alphanumeric)
                && matches!(reader.kind(line), Kind::Gap | Kind::Rule)
        }
    };
    while input.peek(0).is_some_and(is_gap) {
        input.next();
    }
    let lines = Vec::from_iter(input.arrived().filter(|line| !is_gap(line)));
    let is_dashed = |line: &&str| line.contains('-') && line.contains(['X', 'x']);
    let has_dots = lines.iter().any(|line| line.contains("..")) && !lines.iter().any(is_dashed);
    let Some(mut table) = Table::new(reader, header, &lines) else { return };
    let (mut is_first, mut follows_gap) = (true, false);
    while let Some(text) = input.peek(0) {
        if let Some(position) = reader.plain(text).filter(|_| table.columns.is_none()) {
            input.answer_lines(1, Ok(position));
            (is_first, follows_gap) = (false, false);
            continue;
        } else if is_gap(text) {
            follows_gap = input.next().is_some();
            continue;
        }
        let quoted = if has_open_quote(text) { quoted_lines(input) } else { None };
        let (text, length) = match &quoted {
            Some(lines) => (lines.as_str(), lines.split('\n').count()),
            None => (input.peek(0).unwrap_or_default(), 1),
        };
        let is_dashes = has_dots && text.bytes().all(|own| own == b'-');
        let board = if is_dashes { Err(DASHES.into()) } else { table.board(text) };
        let is_row = header.is_some() && table.delimiter.is_none_or(|sign| text.contains(sign));
        let is_header = |text| {
            reader.is_header(text)
                && (follows_gap
                    || header.is_none_or(|own| own == text)
                    || reader.names(text).len() >= reader.rules.area())
        };
        if board.is_err() && !is_first && (follows_gap && !is_row || is_header(text)) {
            return;
        }
        input.answer_lines(length, board);
        (is_first, follows_gap) = (false, false);
    }
}

fn has_open_quote(line: &str) -> bool {
    line.bytes().filter(|&own| own == b'"').count() % 2 == 1
}

/// The next row with the lines that a quoted field carries it onto, if that field is ever closed.
fn quoted_lines(input: &mut Input) -> Option<String> {
    let last = (1..LONGEST_FIELD).find(|&others| input.peek(others).is_none_or(has_open_quote))?;
    let rest = input.peek(last)?.rsplit('"').next()?;
    let is_closed = rest.is_empty() || rest.starts_with(DELIMITERS);
    is_closed.then(|| Vec::from_iter(input.arrived().take(last + 1)).join("\n"))
}
