//! Cuts one line into cells, whatever separates them, and leaves its labels out.

use super::symbols::{Symbol, look_like_cells};
use noughts::Rules;

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The separators of fields, then of rows or cells, from the outermost in.
const SEPARATORS: [&[char]; 5] = [&['\t'], &[';'], &[','], &['/'], &BARS];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// Quotes within quotes within quotes are as deep as people go.
const MAX_DEPTH: u8 = 6;

/// Rows of cells. A board written with no rows is one long row.
pub type Rows<'a> = Vec<Vec<&'a str>>;

pub fn rows(rules: Rules, line: &str) -> Rows<'_> {
    // A row of a JSON array that is spread over lines ends in a comma.
    let row = line.trim_end().strip_suffix(',').filter(|rest| rest.ends_with([']', '"', '\'']));
    Speller { width: rules.width(), area: rules.area() }.rows(row.unwrap_or(line), 0)
}

/// The text between the bars of a drawn row, without the borders.
pub fn between_bars(line: &str) -> Vec<&str> {
    let line = line.trim();
    let inside = line.strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    inside.unwrap_or(line).split(BARS).map(unwrapped).collect()
}

struct Speller {
    width: usize,
    area: usize,
}

impl Speller {
    fn rows<'a>(&self, text: &'a str, depth: u8) -> Rows<'a> {
        if depth > MAX_DEPTH {
            return vec![vec![text]];
        }
        match fields(text) {
            Some(('/', rows)) if rows.len() < self.area => {
                let mut words =
                    text.split_whitespace().filter(|word| word.len() + 1 >= self.area + rows.len());
                let board = words.find(|word| word.matches('/').count() + 1 == rows.len());
                let rows = board.map_or(rows, |board| unwrapped(board).split('/').collect());
                return self.each_a_row(&rows, depth);
            }
            Some((_, fields)) => return self.of_fields(fields, depth),
            None => {}
        }
        let inner = unwrapped(text);
        if inner != text.trim() {
            return self.rows(inner, depth + 1);
        }
        // Spaces are cells only where they make the count right and nothing else is a blank.
        let letters = characters(text);
        let has_blanks =
            letters.iter().any(|l| matches!(Symbol::of(l), Symbol::Blank | Symbol::Number(1..)));
        if [self.width, self.area].contains(&letters.len()) && !has_blanks {
            return vec![letters];
        }
        match text.split_whitespace().collect::<Vec<_>>() {
            words if words.len() > 1 => self.of_fields(words, depth),
            _ => vec![characters(text.trim())],
        }
    }

    /// Each field is a cell, or else some fields are rows or a whole board.
    fn of_fields<'a>(&self, fields: Vec<&'a str>, depth: u8) -> Rows<'a> {
        let group = |field: &&'a str| {
            let rows = (!self.is_one_cell(field)).then(|| self.rows(field, depth + 1))?;
            (count(&rows) > 1 && look_like_cells(rows.iter().flatten())).then_some(rows)
        };
        let groups: Vec<Option<Rows>> = fields.iter().map(group).collect();
        let mut whole_boards = groups.iter().flatten().filter(|rows| count(rows) == self.area);
        if let (Some(board), None) = (whole_boards.next(), whole_boards.next()) {
            return board.clone();
        }
        let cells = fields.iter().filter(|field| self.is_one_cell(field)).count();
        match (groups.iter().position(Option::is_some), groups.iter().rposition(Option::is_some)) {
            // Between the first row and the last, nothing is a label.
            (Some(first), Some(last)) if cells <= groups.iter().flatten().count() => {
                self.each_a_row(&fields[first..=last], depth)
            }
            _ => vec![self.without_labels(fields.into_iter().map(unwrapped).collect())],
        }
    }

    fn each_a_row<'a>(&self, fields: &[&'a str], depth: u8) -> Rows<'a> {
        fields.iter().flat_map(|field| self.rows(field, depth + 1)).collect()
    }

    /// Spaces in quotes are cells of their own, and a run of digits may be a numbered row.
    fn is_one_cell(&self, field: &str) -> bool {
        let cell = unwrapped(field);
        match Symbol::of(cell) {
            Symbol::Unknown => false,
            Symbol::Number(_) => cell.len() < 3 || ![self.width, self.area].contains(&cell.len()),
            _ => cell == " " || cell == cell.trim(),
        }
    }

    /// Takes words, spare separators and a lone number off the ends, while there are too many cells.
    fn without_labels<'a>(&self, mut cells: Vec<&'a str>) -> Vec<&'a str> {
        let how_many = |cells: &[&str], is: fn(Symbol) -> bool| {
            cells.iter().filter(|c| is(Symbol::of(c))).count()
        };
        let has_blanks = how_many(&cells, |symbol| symbol == Symbol::Blank) > 0;
        let few_numbers = how_many(&cells, |symbol| matches!(symbol, Symbol::Number(_))) <= 2;
        let is_word = |cell: &&str| !Symbol::is_known(cell) && cell.chars().count() > 1;
        let gaps = how_many(&cells, |symbol| symbol == Symbol::Gap);
        let words = cells.iter().filter(|cell| is_word(cell)).count();
        let is_empty_board = gaps == self.area && cells.last().is_some_and(is_word);
        if words > 0 && gaps + words == cells.len() && !is_empty_board {
            // A title, which a spreadsheet has padded with empty fields.
            cells.retain(is_word);
        }
        if !look_like_cells(cells.iter()) {
            return cells;
        }
        while cells.len() != self.area && cells.len() > self.width {
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let is_spare = |cell: &str| {
                cells.len() > self.area
                    && match Symbol::of(cell) {
                        Symbol::Gap => has_blanks,
                        Symbol::Number(_) => few_numbers,
                        _ => false,
                    }
            };
            if is_word(&last) {
                cells.pop();
            } else if is_word(&first) || is_spare(first) && !is_spare(last) {
                cells.remove(0);
            } else if is_spare(last)
                || cells.len() > self.area && last.is_empty() && !first.is_empty()
            {
                cells.pop();
            } else {
                break;
            }
        }
        cells
    }
}

pub fn count(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).sum()
}

pub fn characters(text: &str) -> Vec<&str> {
    text.char_indices().map(|(at, letter)| &text[at..at + letter.len_utf8()]).collect()
}

/// A field without its padding, brackets, quotes or Markdown emphasis. Spaces in quotes are kept.
fn unwrapped(field: &str) -> &str {
    let bare = field.trim_matches(|c: char| c.is_whitespace() || "[]()".contains(c));
    let quoted = bare.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let bold = || {
        bare.strip_prefix("**")?.strip_suffix("**").filter(|mark| mark.len() == 1 && *mark != "*")
    };
    quoted.or_else(bold).unwrap_or(bare)
}

/// The fields between the outermost separators that are not in quotes, if there are any.
fn fields(text: &str) -> Option<(char, Vec<&str>)> {
    SEPARATORS.iter().find_map(|separators| {
        let mut is_quoted = false;
        let is_cut = |letter: char| {
            is_quoted ^= matches!(letter, '"' | '“' | '”');
            !is_quoted && separators.contains(&letter)
        };
        let fields: Vec<&str> = text.split(is_cut).collect();
        (fields.len() > 1)
            .then(|| (separators[0], if *separators == BARS { between_bars(text) } else { fields }))
    })
}
