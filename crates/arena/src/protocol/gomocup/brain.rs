use super::{LINE_LENGTH, command, read_cell, read_numbers, write_cell};
use crate::move_limits;
use noughts::{Cell, Computer, Position, Rules};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

/// A move may take this part of what is left of the match's time.
const SHARE_OF_MATCH: u64 = 15;
/// And at most this, if the manager sets no limit for a turn.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// What the program needs beside its tables.
const OWN_BYTES: u64 = 16 << 20;

/// One of our players behind the protocol.
pub struct Brain {
    computer: Computer,
    /// For each move, unless the manager says.
    time: Option<Duration>,
    rules: Option<Rules>,
    /// Whether each mark is the brain's own. A manager may send them in any order.
    marks: BTreeMap<Cell, bool>,
    /// Between `BOARD` and `DONE`, whether all has been well.
    board_is_sound: Option<bool>,
    info: BTreeMap<&'static str, u64>,
}

impl Brain {
    pub fn new(computer: Computer, time: Option<Duration>) -> Brain {
        Brain {
            computer,
            time,
            rules: None,
            marks: BTreeMap::new(),
            board_is_sound: None,
            info: BTreeMap::new(),
        }
    }

    /// Takes one line from the manager, and gives the answer if it has one. It breaks at `END`.
    pub fn hear(&mut self, line: &str) -> ControlFlow<(), Option<String>> {
        let answer = match (command(line), self.board_is_sound) {
            (("END", _), _) => return ControlFlow::Break(()),
            _ if line.trim().is_empty() => None,
            (("DONE", _), Some(is_sound)) => {
                self.board_is_sound = None;
                Some(if is_sound {
                    self.play()
                } else {
                    Err("a line of the board is not column,row,1 or 2".into())
                })
            }
            (_, Some(is_sound)) => {
                self.board_is_sound = Some(self.read_mark(line).is_some() && is_sound);
                None
            }
            (("BOARD", _), _) => {
                (self.marks, self.board_is_sound) = (BTreeMap::new(), Some(true));
                None
            }
            (("INFO", rest), _) => {
                self.read_info(rest);
                None
            }
            ((word, rest), _) => Some(self.obey(word, rest)),
        };
        ControlFlow::Continue(
            answer.map(|answer| answer.unwrap_or_else(|why| format!("ERROR {why}"))),
        )
    }

    fn obey(&mut self, word: &str, rest: &str) -> Result<String, String> {
        match word {
            "ABOUT" => {
                return Ok(format!("name=\"Noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION")));
            }
            "START" => self.start(read_numbers(rest).map(|[side]| [side; 2]))?,
            "RECTSTART" => self.start(read_numbers(rest))?,
            "RESTART" => self.marks.clear(),
            "TAKEBACK" => {
                _ = read_cell(rest)
                    .and_then(|cell| self.marks.remove(&cell))
                    .ok_or("there is no such mark")?
            }
            "BEGIN" => return self.play(),
            "TURN" => {
                read_cell(rest)
                    .and_then(|cell| self.place(cell, false))
                    .ok_or("that is not a free cell of the board")?;
                return self.play();
            }
            _ => return Ok("UNKNOWN command".into()),
        }
        Ok("OK".into())
    }

    fn start(&mut self, size: Option<[usize; 2]>) -> Result<(), String> {
        self.marks.clear();
        self.rules = size.and_then(|[width, height]| Rules::new(width, height, LINE_LENGTH).ok());
        self.rules
            .map(drop)
            .ok_or(format!("boards run from {LINE_LENGTH} to {} cells a side", Rules::MAX_SIDE))
    }

    fn read_mark(&mut self, line: &str) -> Option<()> {
        let [column, row, owner] =
            read_numbers::<3>(line).filter(|[_, _, owner]| matches!(owner, 1 | 2))?;
        self.place(Cell::new(column, row)?, owner == 1)
    }

    fn place(&mut self, cell: Cell, is_own: bool) -> Option<()> {
        (self.rules?.contains(cell) && !self.marks.contains_key(&cell))
            .then(|| _ = self.marks.insert(cell, is_own))
    }

    fn read_info(&mut self, text: &str) -> Option<()> {
        let (key, value) = text.split_once(' ')?;
        let keys = ["timeout_turn", "timeout_match", "time_left", "max_memory", "rule"];
        let key = keys.into_iter().find(|known| known.eq_ignore_ascii_case(key))?;
        self.info.insert(key, value.trim().parse::<i64>().ok()?.max(0) as u64).map(drop)
    }

    fn position(&self) -> Result<Position, String> {
        let rules = self.rules.ok_or("no game has been started")?;
        let own_is_x = self.marks.len().is_multiple_of(2);
        let symbol = |cell| {
            self.marks.get(&cell).map_or('.', |&is_own| if is_own == own_is_x { 'X' } else { 'O' })
        };
        Position::parse(rules, &rules.cells().map(symbol).collect::<String>())
            .map_err(|_| "play cannot reach this board with the brain to move".into())
    }

    fn play(&mut self) -> Result<String, String> {
        let info = |key| self.info.get(key).copied();
        if info("rule").is_some_and(|rule| rule != 0) {
            return Err("only rule 0 is played: five or more in a row".into());
        }
        // A match with no limit may be announced as one with no time left.
        let share = info("time_left")
            .filter(|_| info("timeout_match") != Some(0))
            .map(|left| left / SHARE_OF_MATCH);
        let time = info("timeout_turn").map(Duration::from_millis).or(self.time);
        let time = share
            .map(|share| Duration::from_millis(share).min(time.unwrap_or(USUAL_TURN)))
            .or(time);
        let mut limits = move_limits(time.map(crate::computer::thinking_time), || false);
        if let Some(bytes) = info("max_memory").filter(|&bytes| bytes > 0) {
            limits = limits.memory(bytes.saturating_sub(OWN_BYTES).min(256 << 20) as usize);
        }
        let cell = self
            .computer
            .choose(&self.position()?, limits)
            .map_err(|cause| cause.to_string())?
            .cell();
        self.marks.insert(cell, true);
        Ok(write_cell(cell))
    }
}
