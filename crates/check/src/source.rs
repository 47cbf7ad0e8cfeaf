//! Reading a certificate: four lines of text, and then numbers.

use crate::board::{O, Position, SIDE_NAMES, X};
use crate::set::Cells;
use crate::{Verdict, require};
use std::io::{BufRead, BufReader, Read};

const LONGEST_LINE: u64 = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Wins(usize),
    CannotWin(usize),
    Draw,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Header {
    /// Columns, rows, and the length of a line.
    pub game: [usize; 3],
    pub position: Position,
    pub claim: Claim,
}

impl Header {
    pub fn position_text(&self) -> String {
        let [width, height, _] = self.game;
        let owner = |cell| [X, O].into_iter().find(|&side| self.position[side].has(cell));
        let sign = |cell| owner(cell).map_or('.', |side| SIDE_NAMES[side]);
        let row = |row: usize| (row * width..(row + 1) * width).map(sign).collect();
        (0..height).map(row).collect::<Vec<String>>().join("/")
    }
}

pub struct Source<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// The name of the part, if it is one.
    pub part: Option<String>,
    /// How many steps have been begun.
    pub steps: u64,
    /// Of the codes that the file's version has.
    highest_step: usize,
}

impl<'a> Source<'a> {
    pub fn new(bytes: Box<dyn Read + 'a>, part: Option<String>) -> Source<'a> {
        Source { bytes: BufReader::new(bytes), part, steps: 0, highest_step: 0 }
    }

    fn line(&mut self, start: &str) -> Verdict<String> {
        let mut line = Vec::new();
        let read = (&mut self.bytes).take(LONGEST_LINE).read_until(b'\n', &mut line);
        read.map_err(|cause| cause.to_string())?;
        let line = String::from_utf8_lossy(&line);
        let rest = line.strip_prefix(start).and_then(|rest| rest.strip_suffix('\n'));
        Ok(rest
            .ok_or(format!("this is no certificate: a line that starts with `{start}` is missing"))?
            .into())
    }

    pub fn header(&mut self) -> Verdict<Header> {
        let version = self.line(crate::START)?;
        require(
            !version.ends_with('\r'),
            "its line endings have been changed, as if it were text",
        )?;
        self.highest_step = match version.as_str() {
            "1" => 15,
            "2" => 20,
            _ => return Err("only versions 1 and 2 of the format are known".into()),
        };
        let sizes = self.line("game: ")?.split(',').map(|size| size.parse().ok()).collect();
        let game = match Option::<Vec<usize>>::as_deref(&sizes) {
            Some(&[w @ 1..=20, h @ 1..=20, k @ 2..=20]) if k <= w.max(h) => [w, h, k],
            _ => return Err("the game is not W,H,K with sides of at most 20".into()),
        };
        let text = self.line("position: ")?;
        let marks = |name| text.replace('/', "").match_indices(name).map(|(at, _)| at).collect();
        let marks: [Vec<usize>; 2] = SIDE_NAMES.map(marks);
        require(text.len() + 1 == (game[0] + 1) * game[1], "the position is of another size")?;
        let claim = match self.line("claim: ")?.as_str() {
            "X wins" => Claim::Wins(X),
            "O wins" => Claim::Wins(O),
            "X cannot win" => Claim::CannotWin(X),
            "O cannot win" => Claim::CannotWin(O),
            "draw" => Claim::Draw,
            _ => return Err("the claim is not one that a certificate can make".into()),
        };
        let header = Header { game, position: marks.map(Cells::of), claim };
        require(header.position_text() == text, "the position is not rows of X, O and dots")?;
        Ok(header)
    }

    /// The code of the next step.
    pub fn step(&mut self) -> Verdict<usize> {
        self.steps += 1;
        match self.number_below(usize::MAX)? {
            step if step > self.highest_step => Err(format!("there is no step {step}")),
            step => Ok(step),
        }
    }

    /// A number has seven bits to a byte, the lowest first; a high bit says that more follow.
    pub fn number_below(&mut self, limit: usize) -> Verdict<usize> {
        let mut number = 0;
        for shift in [0, 7, 14] {
            let byte = (&mut self.bytes).bytes().next().ok_or("the file ends too soon")?;
            let byte = byte.map_err(|cause| cause.to_string())?;
            number |= usize::from(byte & 127) << shift;
            if byte < 128 && number < limit {
                return Ok(number);
            } else if byte < 128 {
                break;
            }
        }
        Err("a number is too large".into())
    }

    pub fn require_end(&mut self) -> Verdict {
        let rest = self.bytes.fill_buf().map_err(|cause| cause.to_string())?;
        require(rest.is_empty(), "the file goes on after the end of the proof")
    }
}
