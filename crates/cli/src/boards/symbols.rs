//! What people write in a cell, and the position that a full set of cells makes.

use noughts::{Cell, Position, Rules};
use noughts_app::words::{counted, printable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    X,
    O,
    /// Nothing, or a space.
    Gap,
    /// A sign for an empty cell.
    Blank,
    Number(i32),
    Unknown,
}

impl Symbol {
    pub fn of(token: &str) -> Symbol {
        match token.trim() {
            "X" | "x" | "×" | "✕" | "✖" | "✗" | "✘" | "❌" | "❎" | "Х" | "х" | "Ｘ" | "ｘ" => {
                Symbol::X
            }
            "O" | "o" | "○" | "◯" | "〇" | "⭕" | "🅾" | "О" | "о" | "Ｏ" | "ｏ" => {
                Symbol::O
            }
            "" => Symbol::Gap,
            "." | "-" | "_" | "b" | "B" | "*" | "·" | "•" | "–" | "—" | "−" | "□" | "◻" | "▫"
            | "⬜" | "⬛" | "🔲" | "🔳" | "➖" | "null" | "None" | "blank" | "empty" => {
                Symbol::Blank
            }
            other => other.parse().map_or(Symbol::Unknown, Symbol::Number),
        }
    }

    pub fn is_known(token: &str) -> bool {
        Symbol::of(token) != Symbol::Unknown
    }
}

/// Whether most of these are cells, so that the rest are slips and not prose.
pub fn look_like_cells<'a>(tokens: impl Iterator<Item = &'a &'a str>) -> bool {
    let (known, all) =
        tokens.fold((0, 0), |(known, all), t| (known + usize::from(Symbol::is_known(t)), all + 1));
    known * 10 > all * 6
}

/// The position whose rows these are. One row may hold the whole board. `suffix` is Ultimate's `@5`.
pub fn position(rules: Rules, rows: &[Vec<&str>], suffix: &str) -> Result<Position, String> {
    check_shape(rules, rows)?;
    let symbols: Vec<Symbol> = rows.iter().flatten().map(|token| Symbol::of(token)).collect();
    let zero_is_o = symbols.iter().all(|symbol| !matches!(symbol, Symbol::Number(n) if *n != 0));
    if !zero_is_o && !numbers_name_their_cells(rules, &symbols) {
        return Err("ambiguous: which number is X, O or empty? Write X, O and a dot".into());
    }
    let letter = |((cell, symbol), token): ((Cell, Symbol), &&str)| match symbol {
        Symbol::X => Ok('X'),
        Symbol::O => Ok('O'),
        Symbol::Number(_) if zero_is_o => Ok('O'),
        Symbol::Unknown => Err(format!("{} at {cell} is not a mark", excerpt(token))),
        _ => Ok('.'),
    };
    let letters = rules.cells().zip(symbols).zip(rows.iter().flatten()).map(letter);
    let text = letters.collect::<Result<String, String>>()? + suffix;
    Position::parse(rules, &text).map_err(|cause| {
        let has_zero = zero_is_o && rows.iter().flatten().any(|token| token.trim() == "0");
        let caveat = if has_zero { " (0 is read as O: write a dot for an empty cell)" } else { "" };
        format!("{cause}{caveat}")
    })
}

pub fn excerpt(text: &str) -> String {
    let start: String = text.trim().chars().take(40).collect();
    let ellipsis = if start.len() < text.trim().len() { "…" } else { "" };
    Some(printable(&start)).filter(|s| !s.is_empty()).unwrap_or(start.escape_debug().to_string())
        + ellipsis
}

/// Numbers stand for free cells only if they count the cells: from 1, from 0, or as on a numpad.
fn numbers_name_their_cells(rules: Rules, symbols: &[Symbol]) -> bool {
    let (width, height) = (rules.width(), rules.height());
    let numpad = |place: usize| (height - 1 - place / width) * width + place % width + 1;
    let countings: [&dyn Fn(usize) -> usize; 3] = [&|place| place + 1, &|place| place, &numpad];
    countings.iter().any(|count| {
        let fits = |(place, symbol): (usize, &Symbol)| match *symbol {
            Symbol::Number(number) => number == count(place) as i32,
            _ => true,
        };
        symbols.iter().enumerate().all(fits)
    })
}

fn check_shape(rules: Rules, rows: &[Vec<&str>]) -> Result<(), String> {
    let (width, height) = (rules.width(), rules.height());
    let found: usize = rows.iter().map(Vec::len).sum();
    let needs_game = |columns: usize, rows: usize| {
        let length = columns.max(rows).min(columns.min(rows).clamp(3, 5));
        format!("a {columns}x{rows} board needs --game, such as {columns},{rows},{length}")
    };
    let miscount = || format!("{} where {} are needed", counted(found, "cell"), rules.area());
    let odd_row = rows.iter().position(|row| row.len() != width);
    match (rows, odd_row) {
        ([_], _) if found == rules.area() => Ok(()),
        (_, None) if rows.len() == height => Ok(()),
        ([_], _) if (16..=361).contains(&found) && found.isqrt().pow(2) == found => {
            Err(format!("{}; {}", miscount(), needs_game(found.isqrt(), found.isqrt())))
        }
        ([] | [_], _) => Err(miscount()),
        ([first, ..], _) if rows.iter().all(|row| row.len() == first.len()) => {
            let shape = format!(
                "{} of {} where {height} of {width} are needed",
                counted(rows.len(), "row"),
                first.len()
            );
            let is_board = Rules::new(first.len(), rows.len(), 2).is_ok();
            Err(if is_board {
                format!("{shape}; {}", needs_game(first.len(), rows.len()))
            } else {
                shape
            })
        }
        (_, row) => {
            let row = row.unwrap_or_default();
            Err(format!(
                "row {} has {} where {width} are needed",
                row + 1,
                counted(rows[row].len(), "cell")
            ))
        }
    }
}
