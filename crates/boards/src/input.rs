//! Lines come in, in bounded memory and with a little lookahead, and boards go out.

use crate::symbols::excerpt;
use crate::{Board, Found, Listener, Reader};
use noughts::Mark;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

pub const MAX_LINE: usize = 16 << 10;
/// For JSON, which is often written with no line breaks.
pub const MAX_JSON: usize = 16 << 20;
/// The lines from which a layout is decided.
const SAMPLE: usize = 200;
/// The last of these boxes an emoji digit.
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{fe0f}', '\u{200b}', '\u{20e3}'];

pub struct Line {
    pub number: usize,
    pub text: String,
    /// The limit on its length, if it is over that. Its text is then only a stand-in.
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
    /// Whose move a title or a label says that it is, until the next board.
    claim: Option<Mark>,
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

    /// A line ends in LF, CR or both. NULs are what is left of UTF-16 with no byte-order mark.
    fn fetch_line(&mut self) -> Option<()> {
        let (mut bytes, mut length, mut limit) = (Vec::new(), 0, MAX_LINE);
        while length <= limit {
            let first = self.next_byte().or((!bytes.is_empty()).then_some(b'\n'))?;
            let buffer = self.source.buffer();
            let run = buffer
                .iter()
                .position(|own| matches!(own, 0 | b'\r' | b'\n'))
                .unwrap_or(buffer.len());
            if !self.state.is_skipping {
                bytes.extend_from_slice(&buffer[..run]);
                length += run + usize::from(first == 0 && bytes.is_empty());
                limit =
                    if matches!(bytes.first(), Some(b'[' | b'{')) { MAX_JSON } else { MAX_LINE };
            }
            self.source.consume(run.max(1));
            let follows_return = self.state.follows_return;
            self.state.follows_return = first == b'\r' || first == 0 && follows_return;
            match first {
                b'\n' if follows_return => {}
                b'\r' if follows_return && self.next_byte() == Some(b'\n') => {}
                b'\n' | b'\r' if !std::mem::take(&mut self.state.is_skipping) => break,
                _ => {}
            }
        }
        let over = (length > limit).then_some(limit);
        let bytes = if over.is_some() { b"X??".into() } else { bytes };
        let mut text = String::from_utf8(bytes)
            .unwrap_or_else(|own| String::from_utf8_lossy(own.as_bytes()).into());
        if !text.is_ascii() {
            text = text.replace(INVISIBLE, "").replace(['\u{a0}', '\u{3000}'], " ");
        }
        (self.state.lines_read, self.state.is_skipping) =
            (self.state.lines_read + 1, over.is_some());
        let line = |text| Line { number: self.state.lines_read, text, over };
        let line = self.reader.tidied(text).map(line);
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
            bytes.iter().skip_while(|own| **own < b' ').any(|own| b"\r\n".contains(own))
        };
        while self.state.ahead.len() < SAMPLE
            && !self.state.is_skipping
            && has_line(self.source.buffer())
        {
            self.fetch_line();
        }
        self.state.ahead.iter().map(|line| line.text.as_str())
    }

    pub fn next(&mut self) -> Option<Line> {
        let text = Some(self.peek(0)?).filter(|text| text.contains('t'));
        let claim =
            text.and_then(|text| text.split_once(" to move").or(text.split_once(" to play")));
        let word = claim.and_then(|(before, _)| before.rsplit(|c: char| !c.is_alphabetic()).next());
        self.state.claim = word.and_then(|word| word.parse().ok()).or(self.state.claim);
        self.state.ahead.pop_front()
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
        let mover = board.as_ref().ok().and_then(|position| position.to_move());
        if let Some(claim) = self.state.claim.take().filter(|own| Some(own.other()) == mover) {
            let fact = format!("it is {}'s move, not {claim}'s, as X moves first", claim.other());
            self.tell(Found::Note(format!("line {number}: {fact}")));
        }
        let too_long = |limit| Err(format!("the line is over the limit of {limit} bytes"));
        self.tell(Found::Board(*number, over.map_or(board, too_long)));
    }
}
