//! A board in each row. The header, or else the first rows, say in which columns.

use crate::claims::Claim;
use crate::input::Input;
use crate::kind::Kind;
use crate::spelling::{DELIMITERS, joined, split};
use crate::symbols::{Symbol::Unknown, counted};
use crate::{Board, Cure, NoBoard, Reader, json};
use std::collections::VecDeque;

/// A field in quotes may run over this many lines.
const LONGEST_FIELD: usize = 40;
const NO_HEADER: &str = "no header has the column that was named";
const DASHES: &str = "this could be a rule or an empty board, unless it is written with dots";

struct Table<'a> {
    reader: &'a Reader,
    delimiter: Option<char>,
    csv: Option<csv::Reader<VecDeque<u8>>>,
    /// A row of the usual length.
    model: Vec<String>,
    columns: Columns,
    /// The header's.
    names: Vec<&'a str>,
}

/// Those that hold the board, in its order. With none, each line must speak for itself.
type Columns = Option<Result<Vec<usize>, NoBoard>>;

/// Bars and spaces make a table only if it is wide, or for bars has a header.
fn delimiter(reader: &Reader, header: Option<&str>, first_row: &str) -> Option<char> {
    let of_line = |line| {
        let (sign, fields) =
            reader.fields(line).filter(|found| split(first_row, &[found.0]).len() > 1)?;
        let is_usual = DELIMITERS.contains(&sign) || sign == '|' && header.is_some();
        (is_usual || sign != '/' && fields.len() >= reader.rules.area()).then_some(sign)
    };
    let is_json = first_row.trim_start().starts_with('{');
    header.into_iter().chain([first_row]).filter(|_| !is_json).find_map(of_line)
}

fn miscount(fields: usize, needed: usize) -> NoBoard {
    format!("the row has {} where the table has {needed}", counted(fields, "field")).into()
}

impl<'a> Table<'a> {
    fn new(reader: &'a Reader, header: Option<&'a str>, lines: &[&str]) -> Option<Table<'a>> {
        let delimiter = delimiter(reader, header, lines.first()?);
        let names = header.map(|line| reader.names(line)).unwrap_or_default();
        let mut table =
            Table { reader, delimiter, csv: None, model: Vec::new(), columns: None, names };
        let mut sample = Vec::from_iter(lines.iter().map(|line| table.fields(line)));
        let as_long =
            |row: &&Vec<String>| sample.iter().filter(|other| other.len() == row.len()).count();
        table.model = sample.iter().rev().max_by_key(as_long)?.clone();
        sample.retain(|row| row.len() == table.model.len());
        table.columns = match header {
            Some(_) => table.by_header(&table.names, &sample),
            None if reader.column.is_some() && !lines[0].contains('{') => {
                Some(Err(NO_HEADER.into()))
            }
            None => table.by_content(&sample, false),
        };
        let name = |&place: &usize| table.names.get(place).map(|name| name.to_lowercase());
        if let Some(Ok(rows)) = &table.columns
            && let [first, .., last] = &Vec::from_iter(rows.iter().filter_map(name))[..]
            && rows.len() == reader.rules.height()
            && (first.starts_with("col") || first.starts_with("bottom") || last.ends_with("w1"))
        {
            table.columns =
                Some(Err("give the board's rows from the top, as row1, row2 and so on".into()));
        }
        Some(table)
    }

    fn by_content(&self, sample: &[Vec<String>], is_headed: bool) -> Columns {
        let pieces =
            |row: &Vec<String>| row.iter().map(|field| self.reader.piece(field, ',')).collect();
        let sample = self.delimiter.map(|_| Vec::from_iter(sample.iter().map(pieces)))?;
        Some(self.reader.columns(&sample, is_headed)?.map(Vec::from_iter))
    }

    fn by_header(&self, names: &[&str], sample: &[Vec<String>]) -> Columns {
        let is_aligned = names.len() == self.model.len();
        let is_padded =
            |row: &Vec<String>| row.get(names.len()..).is_some_and(|rest| rest.concat().is_empty());
        let order = match self.reader.named(names) {
            None => return self.by_content(sample, is_aligned && names.last() != Some(&"")),
            Some(Ok(order)) if !sample.iter().all(is_padded) => order,
            named => return named,
        };
        // The rows may have an index where the header has none.
        let miscounted = Some(Err(miscount(self.model.len(), names.len())));
        if order.is_sorted() && self.reader.column.is_none() {
            self.by_content(sample, false)
        } else {
            miscounted
        }
    }

    fn fields(&mut self, line: &str) -> Vec<String> {
        let is_quoted = |sign: &char| {
            DELIMITERS.contains(sign) && line.contains('"') && !line.contains(&format!("{sign} \""))
        };
        let Some(delimiter) = self.delimiter.filter(is_quoted) else {
            let loose = self.delimiter.filter(|sign| !DELIMITERS.contains(sign));
            let fields =
                loose.and_then(|sign| self.reader.fields(line).filter(|found| found.0 == sign));
            let fields =
                fields.map_or_else(|| split(line, self.delimiter.as_slice()), |found| found.1);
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

    fn board(&mut self, line: &str, guessed: &mut Option<String>) -> Board {
        let reader = self.reader;
        let fields = self.columns.is_some().then(|| self.fields(line));
        let Some((fields, columns)) = fields.zip(self.columns.as_ref()) else {
            return json::only(json::boards_in_text(reader, line, guessed));
        };
        let is_alike = fields.len() == self.model.len();
        if !is_alike && fields.len() < reader.rules.area() && reader.column.is_none() {
            return reader.board(line);
        }
        // Words after the cells may come and go, as they cannot be taken for cells.
        let columns = columns.as_ref().map_err(NoBoard::clone)?;
        let end = columns.iter().max().map_or(0, |last| last + 1);
        let ends_in_words = |row: &[String]| {
            row.get(end..).is_some_and(|rest| {
                rest.iter().all(|field| matches!(reader.symbol(field), Unknown(_)))
            })
        };
        let claim = self
            .names
            .iter()
            .zip(&fields)
            .find_map(|(name, value)| reader.field_claim(name, value));
        let board = match columns[..] {
            [whole] if is_alike => reader.board(&fields[whole]),
            [_, _, ..]
                if end <= fields.len() && is_alike
                    || ends_in_words(&fields) && ends_in_words(&self.model) =>
            {
                let separator = if columns.len() < reader.rules.area() { '/' } else { ',' };
                let pieces = Vec::from_iter(
                    columns.iter().map(|&column| reader.piece(&fields[column], separator)),
                );
                reader.position(&joined(&pieces), reader.suffix(line))
            }
            [_] if reader.column.is_none() => reader.board(line),
            _ => Err(miscount(fields.len(), self.model.len())),
        };
        Claim::test(claim, board)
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
    let (mut is_first, mut follows_gap, mut guessed) = (true, false, None);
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
        let is_dashes = has_dots && text.bytes().all(|byte| byte == b'-');
        let board =
            if is_dashes { Err(Cure::Symbols.of(DASHES)) } else { table.board(text, &mut guessed) };
        let is_row = header.is_some() && table.delimiter.is_none_or(|sign| text.contains(sign));
        let is_header = |text| {
            reader.is_header(text)
                && (follows_gap
                    || header.is_none_or(|known| known == text)
                    || reader.names(text).len() >= reader.rules.area())
        };
        if board.is_err() && !is_first && (follows_gap && !is_row || is_header(text)) {
            return;
        }
        input.name_field(guessed.take());
        input.answer_lines(length, board);
        (is_first, follows_gap) = (false, false);
    }
}

fn has_open_quote(line: &str) -> bool {
    line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// The next row with the lines that a quoted field carries it onto, if that field is ever closed.
fn quoted_lines(input: &mut Input) -> Option<String> {
    let last = (1..LONGEST_FIELD).find(|&others| input.peek(others).is_none_or(has_open_quote))?;
    let rest = input.peek(last)?.rsplit('"').next()?;
    let is_closed = rest.is_empty() || rest.starts_with(DELIMITERS);
    is_closed.then(|| Vec::from_iter(input.arrived().take(last + 1)).join("\n"))
}
