//! Titles and headers, and what they say about the boards: the order of the cells, and whose move
//! it is.

use super::spelling::{self, Rows};
use super::symbols::{Symbol, look_like_cells};
use noughts::{Cell, Mark, Rules};
use std::collections::HashSet;

/// Whether the line gives each cell's column a name of its own, such as `V1,V2,…`. Just the
/// cells' numbers, and a drawn row that names its cells, are an empty board.
pub fn is_header(rules: Rules, line: &str) -> bool {
    let names: Vec<&str> = fields(line).collect();
    let is_name = |name: &&str| match Symbol::of(name) {
        Symbol::X | Symbol::O => false,
        Symbol::Unknown if name.len() >= rules.area() => {
            !look_like_cells(spelling::characters(name).iter())
        }
        _ => true,
    };
    let is_number = |name: &&str| matches!(Symbol::of(name), Symbol::Number(_));
    rules.height() > 1
        && names.len() >= rules.area() + usize::from(names.iter().all(is_number))
        && names.iter().all(is_name)
        && names.iter().collect::<HashSet<_>>().len() == names.len()
}

/// Whether the line is just a field for each cell, counted from 0 or from 1.
pub fn is_numbering(rules: Rules, line: &str) -> bool {
    line.contains([',', ';', '\t']) && counts_up(&fields(line).collect::<Vec<_>>(), rules.area())
}

/// Whether these are `count` numbers in a row, from 0 or from 1.
pub fn counts_up(names: &[&str], count: usize) -> bool {
    let numbers = || names.iter().map(|name| name.trim().parse().ok());
    [0, 1].into_iter().any(|first| numbers().eq((first..first + count).map(Some)))
}

/// Whether the line is `1.` or the like, and could not be a row.
pub fn is_item_number(rules: Rules, line: &str) -> bool {
    let number = line.strip_suffix(['.', ')', ':']).and_then(|number| number.parse::<u16>().ok());
    number.is_some() && line.len() != rules.width()
}

/// Whether there is a word in the line that cannot be a run of cells.
pub fn has_word(line: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.chars().any(|c| !"XxOoBb".contains(c));
    line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// The side in "O to move" or "X to play".
pub fn claimed_mover(line: &str) -> Option<Mark> {
    let (before, _) =
        [" to move", " to play"].into_iter().find_map(|words| line.split_once(words))?;
    before.rsplit(|c: char| !c.is_alphabetic()).next()?.parse().ok()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let separator = ['\t', ';', ',', '|'].into_iter().find(|&sign| line.contains(sign));
    let inside = line.trim_matches('|').split(separator.unwrap_or(' '));
    inside.map(|field| field.trim_matches(|c: char| c.is_whitespace() || "\"'[]".contains(c)))
}

/// The cell that each column holds.
pub struct Columns(Vec<Cell>);

impl Columns {
    /// `None` unless the line names every cell once.
    pub fn of_header(rules: Rules, line: &str) -> Option<Columns> {
        let cells: Vec<Cell> = fields(line).filter_map(|field| named_cell(rules, field)).collect();
        let mut sorted = cells.clone();
        sorted.sort();
        sorted.into_iter().eq(rules.cells()).then_some(Columns(cells))
    }

    /// A one-line board with its cells in reading order; `None` if it is anything else.
    pub fn sort<'a>(&self, rows: &Rows<'a>) -> Option<Rows<'a>> {
        let [row] = &rows[..] else { return None };
        let mut named: Vec<_> = self.0.iter().zip(row).collect();
        named.sort();
        (row.len() == self.0.len())
            .then(|| vec![named.into_iter().map(|(_, &text)| text).collect()])
    }
}

/// Reads `b1`, and on 3x3 `top-middle-square` and `tm`.
fn named_cell(rules: Rules, field: &str) -> Option<Cell> {
    let name = field.to_lowercase();
    if let Ok(cell) = name.parse() {
        return Some(cell).filter(|&cell| rules.contains(cell));
    }
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    let (row, column) = match words[..] {
        ["centre" | "center" | "middle"] => (1, 1),
        [initials] => {
            let (row, column) = initials.split_at_checked(1).filter(|_| initials.len() == 2)?;
            (third(row, "top", "bottom")?, third(column, "left", "right")?)
        }
        [row, column, ..] => (third(row, "top", "bottom")?, third(column, "left", "right")?),
        [] => return None,
    };
    Cell::new(column, row)
}

/// Which third of the board a word, or its start, names.
fn third(word: &str, first: &str, last: &str) -> Option<usize> {
    let names = [(first, 0), ("middle", 1), ("centre", 1), ("center", 1), (last, 2)];
    names
        .into_iter()
        .find(|(name, _)| !word.is_empty() && name.starts_with(word))
        .map(|(_, third)| third)
}
