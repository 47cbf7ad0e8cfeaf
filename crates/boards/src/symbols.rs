//! What people write in a cell, and the position that a full set of cells makes.

use crate::{Board, Cure, NoBoard, Reader};
use noughts::internal::printable;
use noughts::{Position, PositionError, Rules};

const XS: &str = "Xx×✕✖✗✘❌❎ХхＸｘ";
const OS: &str = "Oo○◯〇⭕🅾ОоＯｏ";
const BLANKS: &str = ".-_bB*·•–—−□◻▫⬜⬛🔲🔳➖";
const AMBIGUOUS: &str = "it is ambiguous which number is X, O or empty";

/// What the input calls X, O and an empty cell.
#[derive(Clone, Debug)]
pub struct Symbols(pub(crate) [String; 3]);

impl std::str::FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Symbols, Self::Err> {
        let text = text.to_ascii_uppercase();
        let names = <[&str; 3]>::try_from(Vec::from_iter(text.split(',').map(str::trim))).ok();
        let names = names
            .filter(|[x, o, empty]| ![o, empty, &""].contains(&x) && ![empty, &""].contains(&o));
        let why = "give three different symbols, for X, O and an empty cell, as in 1,-1,0";
        names.map(|names| Symbols(names.map(String::from))).ok_or(why)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    X,
    O,
    /// Nothing, or a space.
    Gap,
    /// A sign for an empty cell.
    Blank,
    Number(i32),
    Unknown(String),
}
use Symbol::*;

/// A board that is written with no rows is one long row.
pub type Rows = Vec<Vec<Symbol>>;

pub fn count(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).sum()
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Reader {
    /// Whether most of these are cells, so that the rest are slips and not prose; or they are a board or
    /// a row in signs that are not known.
    pub(crate) fn look_like_cells(&self, rows: &Rows) -> bool {
        let mut unknown =
            Vec::from_iter(rows.iter().flatten().filter(|symbol| matches!(symbol, Unknown(_))));
        let are_few = 10 * unknown.len() < 4 * count(rows);
        unknown.sort();
        unknown.dedup();
        are_few
            || count(rows) == self.rules.area() && unknown.len() <= 3
            || count(rows) == self.rules.width() && unknown.len() == 1
    }

    pub(crate) fn symbol(&self, text: &str) -> Symbol {
        match (text.as_bytes(), &self.symbols) {
            ([b'X' | b'x'], None) => X,
            ([b'O' | b'o'], None) => O,
            ([b'.' | b'b'], None) => Blank,
            ([] | [b' '], None) => Gap,
            _ => self.rarer_symbol(text.trim()),
        }
    }

    fn rarer_symbol(&self, text: &str) -> Symbol {
        let sign = text.parse::<char>();
        let is_among = |signs: &str| sign.as_ref().is_ok_and(|&sign| signs.contains(sign));
        let is_blank = || {
            is_among(BLANKS) || ["", "null", "None", "NA", "NaN", "blank", "empty"].contains(&text)
        };
        let is_named = |name: &String| name.eq_ignore_ascii_case(text);
        let place = match &self.symbols {
            // A dot stands for any usual sign of an empty cell.
            Some(Symbols(names))
                if names[2] == "." && is_blank() && !names.iter().any(is_named) =>
            {
                Some(2)
            }
            // Data sets often write 1 as 1.0.
            Some(Symbols(names)) => names.iter().position(is_named).or_else(|| {
                let number =
                    text.parse::<f64>().ok().filter(|_| text.contains('.') && names[2] != ".")?;
                names.iter().position(|name| name.parse() == Ok(number))
            }),
            None if let Some(place) = [XS, OS].into_iter().position(is_among) => Some(place),
            None if is_blank() => Some(2),
            None => return text.parse().map_or_else(|_| Unknown(text.into()), Number),
        };
        let empty = if text.is_empty() { Gap } else { Blank };
        place.map_or_else(|| Unknown(text.into()), |place| [X, O, empty][place].clone())
    }

    /// The board as the library reads it, if its cells are all there and all understood.
    pub(crate) fn letters(&self, rows: &Rows) -> Result<String, NoBoard> {
        let (cells, area) = (|| rows.iter().flatten(), self.rules.area());
        let numbers = cells().filter(|symbol| matches!(symbol, Number(_))).count();
        let has = |symbol| cells().any(|found| *found == symbol);
        let is_zero_o = cells().all(|symbol| !matches!(symbol, Number(number) if *number != 0))
            && has(X)
            && (!has(O) || has(Blank) || has(Gap));
        let is_clear =
            numbers == 0 || is_zero_o || !has(Blank) && !has(Gap) && self.is_numbered(rows);
        match check_shape(self.rules, rows) {
            shape if !is_clear && (shape.is_ok() || numbers >= area) => {
                return Err(Cure::Numbers.of(AMBIGUOUS));
            }
            shape => shape?,
        }
        let letter = |(symbol, cell)| match symbol {
            &X => Ok('X'),
            &O => Ok('O'),
            &Number(_) if is_zero_o => Ok('O'),
            Unknown(text) if text.is_empty() => Err(format!("{cell} has no symbol").into()),
            Unknown(text) => {
                let text = excerpt(text);
                let is_blank = self.symbols.is_none() && !has(Blank) && !has(Gap);
                let cure = if is_blank { Cure::Empty(text.clone()) } else { Cure::Symbols };
                Err(cure.of(format!("{text} at {cell} is not a mark")))
            }
            _ => Ok('.'),
        };
        cells().zip(self.rules.cells()).map(letter).collect()
    }

    pub(crate) fn position(&self, rows: &Rows, suffix: &str) -> Board {
        if !self.rules.variant().marks_vanish() && is_order(suffix) {
            return Err(Cure::Game(Rules::VANISHING).of("that board gives the order of its marks"));
        }
        let text = self.letters(rows)? + suffix;
        Position::parse(self.rules, &text).map_err(|cause| match cause {
            _ if rows.concat().contains(&Number(0)) => {
                Cure::Symbols.of(format!("{cause} (0 is read as O)"))
            }
            PositionError::OMovedFirst => Cure::SwappedMarks.of(cause.to_string()),
            _ => cause.to_string().into(),
        })
    }

    /// Numbers stand for free cells only if they count the cells: from 1, from 0, or as on a numpad.
    fn is_numbered(&self, rows: &Rows) -> bool {
        let (width, height) = (self.rules.width() as i32, self.rules.height() as i32);
        let numpad = |place: i32| (height - 1 - place / width) * width + place % width + 1;
        let counts = |due: &dyn Fn(i32) -> i32| {
            let is_wrong =
                |(symbol, place)| matches!(symbol, &Number(number) if number != due(place));
            !rows.iter().flatten().zip(0..).any(is_wrong)
        };
        counts(&|place| place + 1) || counts(&|place| place) || counts(&numpad)
    }
}

fn check_shape(rules: Rules, rows: &Rows) -> Result<(), NoBoard> {
    let (width, height, area, found) = (rules.width(), rules.height(), rules.area(), count(rows));
    let game = |columns: usize, rows: usize| {
        let length = columns.max(rows).min(columns.min(rows).clamp(3, 5));
        Rules::new(columns, rows, length)
            .ok()
            .filter(|_| columns * rows == found)
            .map(Cure::GameLike)
    };
    let odd = rows.iter().position(|row| row.len() != width);
    let (cause, cure) = match (&rows[..], odd) {
        ([_], _) if found == area => return Ok(()),
        (_, None) if rows.len() == height => return Ok(()),
        ([] | [_], _) => (
            format!("{} where {area} are needed", counted(found, "cell")),
            game(found.isqrt(), found.isqrt()).filter(|_| found > 9),
        ),
        (_, Some(row)) if rows.iter().any(|other| other.len() != rows[0].len()) => {
            let cells = counted(rows[row].len(), "cell");
            (format!("row {} has {cells} where {width} are needed", row + 1), None)
        }
        ([first, ..], _) => (
            format!("{} rows of {} where {height} of {width} are needed", rows.len(), first.len()),
            game(first.len(), rows.len()),
        ),
    };
    Err(NoBoard { cause, cure })
}

pub fn not_a_board(text: &str) -> NoBoard {
    format!("\"{}\" is not a board: write its rows as in XO./.X./...", excerpt(text)).into()
}

pub fn excerpt(text: &str) -> String {
    let start: String = text.trim().chars().take(40).collect();
    let ellipsis = if start.len() < text.trim().len() { "…" } else { "" };
    Some(printable(&start)).filter(|s| !s.is_empty()).unwrap_or(start.escape_debug().to_string())
        + ellipsis
}

/// Whether a word is like `@3:a1b1b2`.
pub fn is_order(word: &str) -> bool {
    let is_cell = |name: &[u8]| matches!(name, [b'a'..=b'c', b'1'..=b'3']);
    word.strip_prefix('@').and_then(|rest| rest.split_once(':')).is_some_and(|(moves, cells)| {
        moves.parse::<u8>().is_ok() && !cells.is_empty() && cells.as_bytes().chunks(2).all(is_cell)
    })
}
