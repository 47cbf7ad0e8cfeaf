//! What the names of columns, or of JSON fields, say about where the board is.

use crate::NoBoard;
use crate::Reader;
use crate::spelling::QUOTES;
use crate::symbols::{Symbol, count, excerpt};
use noughts::Cell;
use std::collections::BTreeMap;

impl Reader {
    pub(crate) fn names<'a>(&self, header: &'a str) -> Vec<&'a str> {
        let fields = self
            .fields(header)
            .filter(|found| found.0 != ' ' || found.1.len() >= self.rules.area());
        let fields = fields.map_or(vec![header], |found| found.1);
        fields.into_iter().map(|name| name.trim().trim_matches(QUOTES)).collect()
    }

    /// Whether the line names the board's column, or gives each cell's column a name of its own.
    pub(crate) fn is_header(&self, line: &str) -> bool {
        let (names, usual) = (self.names(line), Reader { rules: self.rules, ..Reader::default() });
        let is_board = |name: &&str| match &self.column {
            Some(column) => name.eq_ignore_ascii_case(column),
            None => ["board", "position"].contains(&name.to_lowercase().as_str()),
        };
        let is_name = |(place, name): (usize, &&str)| {
            !matches!(usual.symbol(name), Symbol::X | Symbol::O) && !names[..place].contains(name)
        };
        (names.iter().any(is_board)
            || names.len() >= self.rules.area().max(4) && names.iter().enumerate().all(is_name))
            && !names.iter().any(|name| {
                count(&self.rows(name)) >= self.rules.area() && self.board(name).is_ok()
            })
    }

    /// The one column that holds the board, or those of its cells in reading order, if the names say.
    pub(crate) fn named(&self, names: &[&str]) -> Option<Result<Vec<usize>, NoBoard>> {
        let places = || 0..names.len();
        if let Some(wanted) = &self.column {
            let place = places().find(|&place| names[place].eq_ignore_ascii_case(wanted));
            let missing = || {
                format!("there is no \"{}\" among {}", excerpt(wanted), excerpt(&names.join(", ")))
            };
            return Some(place.map(|place| vec![place]).ok_or_else(|| missing().into()));
        }
        let cells = &Vec::from_iter(names.iter().map(|name| named_cell(name)));
        let by_cell = self
            .rules
            .cells()
            .flat_map(|cell| places().filter(move |&place| cells[place] == Some(cell)));
        let by_cell = Vec::from_iter(by_cell);
        let numbers = |&place: &usize| {
            Vec::from_iter(
                names[place]
                    .split(|c: char| !c.is_numeric())
                    .filter_map(|digits| digits.parse::<i32>().ok()),
            )
        };
        let is_each_once = self.rules.cells().all(|cell| cells.contains(&Some(cell)));
        match &series(names, self.rules.area())[..] {
            _ if is_each_once && by_cell.len() == self.rules.area() => Some(Ok(by_cell)),
            [series] if series.is_sorted_by_key(numbers) => Some(Ok(series.clone())),
            [] if 2 * by_cell.len() <= self.rules.area() || by_cell.is_sorted() => None,
            [] | [_] => Some(Err(
                "the header's cells are out of order: call each by its name, as in a1".into(),
            )),
            _ => Some(Err("more than one set of columns could be the board: keep one".into())),
        }
    }
}

/// The sets of so many columns whose names differ only in their numbers, as V1 to V9 or r0c0 to r2c2 do.
fn series(names: &[&str], length: usize) -> Vec<Vec<usize>> {
    let mut by_stem = BTreeMap::<String, Vec<usize>>::new();
    for (place, name) in names.iter().enumerate().filter(|named| named.1.contains(char::is_numeric))
    {
        by_stem.entry(name.replace(char::is_numeric, "")).or_default().push(place);
    }
    by_stem.into_values().filter(|places| places.len() == length).collect()
}

/// Reads `b1`, and on 3x3 `top-middle-square`, `TopMiddle`, `centre` and `tm`.
fn named_cell(name: &str) -> Option<Cell> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(" ".chars().chain(name.chars())) {
        spaced.extend(
            (name.len() == 2 || letter.is_uppercase() && before.is_lowercase()).then_some(' '),
        );
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    let third = |word: &str, first: &[&str], last: &[&str]| {
        let thirds = [first, &["middle", "centre", "center"], last];
        thirds.iter().position(|names| names.iter().any(|name| name.starts_with(word)))
    };
    let at = |row, column| {
        Cell::new(
            third(column, &["left"], &["right"])?,
            third(row, &["top", "upper"], &["bottom", "lower"])?,
        )
    };
    let words =
        Vec::from_iter(spaced.split_whitespace().filter(|word| !["square", "cell"].contains(word)));
    name.parse().ok().or(match words[..] {
        ["centre" | "center" | "middle"] => Cell::new(1, 1),
        [first, second, ..] => at(first, second).or(at(second, first)),
        _ => None,
    })
}
