use super::{ParseError, padded};
use crate::{Cell, Game, Rules};
use std::{fmt, str::FromStr};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column() as u8);
        padded(f, |f| write!(f, "{letter}{}", self.row() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `b2`, `B2`, `b 2` or `2b`. [`Rules::parse_cell`] also knows the board.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Cell, ParseError> {
        // Programs name millions of cells this way.
        if let &[letter @ b'a'..=b't', digit @ b'1'..=b'9'] = text.as_bytes() {
            return Ok(Cell::at((letter - b'a').into(), (digit - b'1').into()));
        }
        let text = text.trim();
        let Some((letter, number)) = letter_and_number(text) else {
            return Err(if is_number_pair(text) {
                ParseError::AmbiguousCell(text.to_owned())
            } else {
                ParseError::NotACell(text.to_owned())
            });
        };
        let column = usize::from(letter.to_ascii_lowercase() - b'a');
        let row = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Cell::new(column, row))
            .ok_or_else(|| ParseError::OffBoard(text.to_owned()))
    }
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_number_pair(text: &str) -> bool {
    let parts = || text.split([',', ';', ' ', '\t', '(', ')']).filter(|part| !part.is_empty());
    parts().count() == 2 && parts().all(is_number)
}

fn letter_and_number(text: &str) -> Option<(u8, &str)> {
    let (letter, rest) = match text.as_bytes() {
        [first, ..] if first.is_ascii_alphabetic() => (*first, &text[1..]),
        [.., last] if last.is_ascii_alphabetic() => (*last, &text[..text.len() - 1]),
        _ => return None,
    };
    is_number(rest.trim()).then_some((letter, rest.trim()))
}

impl Rules {
    /// Reads a cell of this board: `b2`, `B2`, `b 2`, `2b`, and on 3x3 the digits 1 to 9 by rows.
    ///
    /// ```
    /// use noughts::{ParseError, Rules};
    ///
    /// assert_eq!(Rules::CLASSIC.parse_cell("5"), "b2".parse());
    /// assert!(matches!(Rules::CLASSIC.parse_cell("d1"), Err(ParseError::OffBoard(_))));
    /// ```
    pub fn parse_cell(self, text: &str) -> Result<Cell, ParseError> {
        let text = text.trim();
        let cell = if self.is_3x3() && is_number(text) {
            text.parse::<usize>().ok().filter(|n| (1..=9).contains(n)).map(|n| self.cell(n - 1))
        } else {
            Some(text.parse()?).filter(|&cell| self.contains(cell))
        };
        cell.ok_or_else(|| ParseError::OffBoard(text.to_owned()))
    }
}

impl Game {
    /// The game made of these moves, which are separated by spaces or commas, or run together as in
    /// `h8i9j8`.
    ///
    /// ```
    /// use noughts::{Game, Rules};
    ///
    /// let game = Game::from_moves(Rules::CLASSIC, "b2 a1, c3")?;
    /// assert_eq!(game.position().to_string(), "O../.X./..X");
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn from_moves(rules: Rules, moves: &str) -> Result<Game, ParseError> {
        let mut game = Game::new(rules);
        game.play_list(moves)?;
        Ok(game)
    }

    pub(super) fn play_list(&mut self, moves: &str) -> Result<(), ParseError> {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        let mut words = moves.split(is_separator).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            // People number their moves: "1. b2 a1 2. c3".
            if word.strip_suffix('.').is_some_and(is_number) {
                continue;
            }
            let is_letter = matches!(word.as_bytes(), [byte] if byte.is_ascii_alphabetic());
            let row = words.next_if(|next| is_letter && is_number(next)).unwrap_or_default();
            for name in names_in(&format!("{word}{row}")) {
                let (cell, number) = (self.rules().parse_cell(name)?, self.moves().len() + 1);
                self.play(cell).map_err(|cause| ParseError::IllegalMove { number, cause })?;
            }
        }
        Ok(())
    }
}

/// The cells of a word such as `h8i9j8`. Any other word is one name, or none.
pub(super) fn names_in(word: &str) -> Vec<&str> {
    let starts = word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(at, _)| at);
    let cuts = Vec::from_iter(starts.chain([word.len()]));
    let names = Vec::from_iter(cuts.windows(2).map(|pair| &word[pair[0]..pair[1]]));
    if cuts[0] == 0 && names.iter().all(|name| is_number(&name[1..])) { names } else { vec![word] }
}
