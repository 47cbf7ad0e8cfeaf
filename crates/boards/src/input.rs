//! Lines come in, in bounded memory and with a little lookahead, and boards go out.

use crate::MAX_LINE;
use crate::claims::Claim;
use crate::symbols::excerpt;
use crate::{Board, Found, Listener, NoBoard, Reader};
use noughts::internal::Foreign;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

/// For JSON and SGF, which are often written with no line breaks.
pub const MAX_JSON: usize = 16 << 20;
/// The lines from which a layout is decided.
const SAMPLE: usize = 200;
/// Stands in for a line that is too long, so that it is taken for a board and gets an answer.
const BROKEN_ROW: &[u8] = b"X??";
const NOT_TEXT: &str = "it is neither UTF-8, nor UTF-16 with a byte-order mark";
/// The last of these boxes an emoji digit.
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{fe0f}', '\u{200b}', '\u{20e3}'];

pub struct Line {
    pub number: usize,
    pub text: String,
    /// The limit on its length, if it is over that.
    pub over: Option<usize>,
}

pub struct Input<'a> {
    reader: &'a Reader,
    source: BufReader<&'a mut dyn Read>,
    hear: Listener<'a>,
    state: State,
    pub failure: Option<io::Error>,
}

#[derive(Default)]
struct State {
    ahead: VecDeque<Line>,
    lines_read: usize,
    follows_return: bool,
    /// The rest of a line that is too long is passing by.
    is_skipping: bool,
    has_ended: bool,
    is_stopped: bool,
    /// It is another program's game, where a `#` starts no comment.
    is_foreign: bool,
    /// What a title or a label has said of the next board.
    claim: Option<Claim>,
    field: String,
}

impl<'a> Input<'a> {
    pub fn new(reader: &'a Reader, source: &'a mut dyn Read, hear: Listener<'a>) -> Input<'a> {
        let source = BufReader::with_capacity(64 << 10, source);
        Input { reader, source, hear, state: State::default(), failure: None }
    }

    fn next_byte(&mut self) -> Option<u8> {
        while self.source.buffer().is_empty() && !self.state.has_ended {
            self.tell(Found::Pause);
            match self.source.fill_buf() {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => (self.failure, self.state.has_ended) = (Some(cause), true),
                Ok(bytes) => self.state.has_ended = bytes.is_empty(),
            }
        }
        self.source.buffer().first().copied()
    }

    /// A line ends in LF, CR or both.
    fn fetch_line(&mut self) -> Option<()> {
        let (mut bytes, mut limit) = (Vec::new(), MAX_LINE);
        while bytes.len() <= limit {
            let first = self.next_byte().or((!bytes.is_empty()).then_some(b'\n'))?;
            let run = self.source.buffer().split(|byte| matches!(byte, b'\r' | b'\n')).next()?;
            if run.contains(&0) {
                (self.failure, self.state.is_stopped) = (Some(io::Error::other(NOT_TEXT)), true);
                return None;
            } else if !self.state.is_skipping {
                bytes.extend_from_slice(run);
                limit = if matches!(bytes.first(), Some(b'[' | b'{' | b'(')) {
                    MAX_JSON
                } else {
                    MAX_LINE
                };
            }
            self.source.consume(run.len().max(1));
            let follows_return = std::mem::replace(&mut self.state.follows_return, first == b'\r');
            let is_of_last_ending = follows_return
                && (first == b'\n' || first == b'\r' && self.next_byte() == Some(b'\n'));
            if matches!(first, b'\n' | b'\r')
                && !is_of_last_ending
                && !std::mem::take(&mut self.state.is_skipping)
            {
                break;
            }
        }
        let over = (bytes.len() > limit).then_some(limit);
        let bytes = if over.is_some() { BROKEN_ROW.into() } else { bytes };
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        if !text.is_ascii() {
            text = text.replace(INVISIBLE, "").replace(['\u{a0}', '\u{3000}'], " ");
        }
        (self.state.lines_read, self.state.is_skipping) =
            (self.state.lines_read + 1, over.is_some());
        self.state.is_foreign |= self.state.lines_read == 1 && Foreign::of(&text).is_some();
        let text = if self.state.is_foreign { Some(text) } else { self.reader.tidied(text) };
        let line = text.map(|text| Line { number: self.state.lines_read, text, over });
        self.state.ahead.extend(line);
        Some(())
    }

    /// The line after so many others. It waits for it.
    pub fn peek(&mut self, others: usize) -> Option<&str> {
        while self.state.ahead.len() <= others && !self.state.is_stopped {
            self.fetch_line()?;
        }
        self.state.ahead.get(others).filter(|_| !self.state.is_stopped).map(|line| &line.text[..])
    }

    /// The next lines, as far as they can be had without waiting.
    pub fn arrived(&mut self) -> impl Iterator<Item = &str> + Clone {
        let has_line = |bytes: &[u8]| {
            bytes.iter().skip_while(|byte| **byte < b' ').any(|byte| b"\r\n".contains(byte))
        };
        while self.state.ahead.len() < SAMPLE
            && !self.state.is_skipping
            && has_line(self.source.buffer())
            && self.fetch_line().is_some()
        {}
        self.state.ahead.iter().map(|line| line.text.as_str())
    }

    pub fn next(&mut self) -> Option<Line> {
        self.state.claim = self.reader.claim(self.peek(0)?).or(self.state.claim);
        self.state.ahead.pop_front()
    }

    /// What stands right under a drawing is said of it, unless that was said above it.
    pub fn take_caption(&mut self) {
        let (reader, is_open) = (self.reader, self.state.claim.is_none());
        if is_open && self.peek(0).is_some_and(|text| reader.claim(text).is_some()) {
            self.next();
        }
    }

    /// Says which field is taken for the board, unless the last one was too.
    pub fn name_field(&mut self, guessed: Option<String>) {
        if let Some(name) = guessed.filter(|name| *name != self.state.field) {
            self.tell(Found::Note(format!(
                "the field \"{}\" is taken for the board",
                excerpt(&name)
            )));
            self.state.field = name;
        }
    }

    fn tell(&mut self, found: Found) {
        self.state.is_stopped = self.state.is_stopped || (self.hear)(found).is_break();
    }

    pub fn skip_title(&mut self) {
        let Some(Line { number, text, .. }) = self.next() else { return };
        let note = format!("line {number}: skipped \"{}\" as a title or header", excerpt(&text));
        self.tell(Found::Note(note));
    }

    /// Takes so many lines, and gives one answer for them.
    pub fn answer_lines(&mut self, count: usize, board: Board) {
        if let Some(first) = (0..count).filter_map(|_| self.next()).reduce(|first, _| first) {
            self.answer(&first, board);
        }
    }

    pub fn answer(&mut self, Line { number, over, .. }: &Line, board: Board) {
        let board = Claim::test(self.state.claim.take(), board);
        self.tell(Found::Board(*number, over.map_or(board, |limit| Err(too_long(limit)))));
    }
}

pub fn too_long(limit: usize) -> NoBoard {
    format!("it is over the limit of {limit} bytes").into()
}
