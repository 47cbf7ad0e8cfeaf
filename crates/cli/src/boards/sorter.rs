//! Decides what each line is: a board, a row of one, a title, or nothing.

use super::grid::{self, Block};
use super::header::{self, Columns};
use super::spelling::{self, BARS};
use super::symbols::{self, Symbol, excerpt, look_like_cells};
use super::{Entry, Found, not_a_board, read_one};
use noughts::{Position, Rules};
use std::collections::VecDeque;

/// Drawn boards with no gap between them are taken in batches of this many, to bound memory.
const BOARDS_PER_BLOCK: usize = 48;

#[derive(Default)]
pub struct Sorter {
    rules: Rules,
    /// The number of the line in hand.
    pub number: usize,
    block: Block,
    /// A line of as many dashes as the board has cells: an empty board, unless a drawing follows.
    dashes: Option<usize>,
    /// Prose is a title at the top, after a gap and after a drawing. Among boards it is a mistake.
    title_may_come: bool,
    /// The last title, which comes again where files were joined.
    title: String,
    /// The order of the cells in a one-line board, if a header has given one.
    columns: Option<Columns>,
    /// The last board's line ended inside quotes, so its label may go on.
    label_is_open: bool,
    pub found: VecDeque<Found>,
}

impl Sorter {
    pub fn new(rules: Rules) -> Sorter {
        Sorter { rules, title_may_come: true, ..Sorter::default() }
    }

    pub fn take(&mut self, line: &str) {
        if line.bytes().all(|byte| b"XOxo./".contains(&byte))
            && let Ok(position) = Position::parse(self.rules, line)
        {
            return self.emit(Ok(position));
        }
        // NULs are what is left of UTF-16 that has no byte-order mark.
        let invisible = ['\0', '\u{feff}', '\u{fe0f}', '\u{200b}'];
        let line = line.replace(invisible, "").replace(['\u{a0}', '\u{3000}'], " ");
        for (index, part) in line.trim_end_matches('\r').split('\r').enumerate() {
            self.number += usize::from(index > 0);
            if !part.trim_start().starts_with('#') && !part.trim_start().starts_with("// ") {
                self.sort(part.split(" #").next().unwrap_or(part));
            }
        }
    }

    fn sort(&mut self, line: &str) {
        let (rules, bare) = (self.rules, line.trim());
        let (width, area) = (rules.width(), rules.area());
        let is_dashes = !bare.is_empty() && bare.bytes().all(|byte| byte == b'-');
        let is_spaces =
            line.bytes().all(|byte| byte == b' ') && [width, area].contains(&line.len());
        if grid::is_rule(bare)
            || is_dashes && (self.block.has_bars() || ![width, area].contains(&bare.len()))
        {
            return self.block.add_rule();
        }
        if is_dashes && bare.len() == area {
            self.end_block();
            self.dashes = Some(self.number);
            return;
        }
        if self.is_gap(bare) && !is_spaces || grid::is_lettering(rules, bare) {
            self.end_block();
            self.title_may_come = true;
            return;
        }
        if let Some(board) = in_json_object(rules, bare) {
            return self.emit(board);
        }

        if (self.title_may_come || bare == self.title) && header::is_header(rules, bare) {
            self.columns = Columns::of_header(rules, bare);
            return self.take_prose(bare);
        }
        let (line, suffix) = split_suffix(rules, line);
        let rows = spelling::rows(rules, &line);
        if self.is_drawn_row(&line, &rows) || grid::ultimate_row(rules, &line).is_some() {
            self.dashes = None;
            self.add_row(&line);
        } else if !look_like_cells(rows.iter().flatten()) || self.is_title_with_marks(&line, &rows)
        {
            self.take_prose(bare);
        } else if rows.len() > 1 || spelling::count(&rows) >= area {
            let is_a_record = line.contains([',', ';', '\t', ' ', '|']);
            let sorted = self
                .columns
                .as_ref()
                .filter(|_| is_a_record)
                .and_then(|columns| columns.sort(&rows));
            self.emit(symbols::position(rules, &sorted.unwrap_or(rows), &suffix));
            self.label_is_open = line.matches('"').count() % 2 == 1;
        } else {
            self.add_row(&line);
        }
    }

    /// Nothing but the wrapping of JSON or Markdown, or a spreadsheet's empty row. A row of just
    /// as many empty fields as there are cells is an empty board.
    fn is_gap(&self, bare: &str) -> bool {
        let (width, fields) = (self.rules.width(), bare.matches([',', ';']).count() + 1);
        let is_cells = fields > 1 && [width, self.rules.area()].contains(&fields);
        bare.starts_with("```") || bare.chars().all(|c| "[]{},;\t ".contains(c)) && !is_cells
    }

    /// A row between bars, whose free cells may be named as in our own boxes.
    fn is_drawn_row(&self, line: &str, rows: &spelling::Rows) -> bool {
        let is_cell = |part: &&str| Symbol::is_known(part) || part.parse::<noughts::Cell>().is_ok();
        let is_partial = rows.len() == 1 && spelling::count(rows) < self.rules.area();
        let has_cells =
            is_partial && (self.block.has_bars() || look_like_cells(rows.iter().flatten()));
        let parts = || spelling::between_bars(line);
        line.contains(BARS)
            && (has_cells
                || parts().len() == self.rules.width()
                    && self.rules.height() > 1
                    && line.contains(" | ")
                    && parts().iter().all(is_cell))
    }

    /// A title such as "XO boards, week 2", whose few cells are neither a row nor most of a board.
    fn is_title_with_marks(&self, line: &str, rows: &spelling::Rows) -> bool {
        let cells = spelling::count(rows);
        let is_word = |word: &str| word.len() > 2 && word.chars().any(|c| !"XxOoBb".contains(c));
        self.title_may_come
            && self.block.len() == 0
            && cells != self.rules.width()
            && 2 * cells < self.rules.area()
            && line.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    fn add_row(&mut self, line: &str) {
        if self.dashes.is_some() || self.block.len() >= BOARDS_PER_BLOCK * self.rules.height() {
            self.end_block();
        }
        self.block.add_row(self.number, line);
    }

    fn take_prose(&mut self, text: &str) {
        if self.label_is_open {
            self.label_is_open = text.matches('"').count().is_multiple_of(2);
            return;
        }
        let follows_drawing = self.block.len() >= self.rules.height();
        if !(self.title_may_come && self.block.len() == 0 || follows_drawing || text == self.title)
        {
            return self.emit(Err(not_a_board(text)));
        }
        self.end_block();
        self.title = text.into();

        self.title_may_come = true;
        self.found.push_back(Found::Note(format!(
            "line {}: skipped \"{}\" as a title or header",
            self.number,
            excerpt(text)
        )));
    }

    pub fn emit(&mut self, board: Result<Position, String>) {
        self.end_block();
        (self.title_may_come, self.label_is_open) = (false, false);
        self.found.push_back(Found::Entry(Entry { line: self.number, board }));
    }

    pub fn end_block(&mut self) {
        let empty =
            self.dashes.take().map(|line| Entry { line, board: Ok(Position::new(self.rules)) });
        let block = std::mem::take(&mut self.block);
        let drawn = if block.len() > 0 { block.finish(self.rules) } else { Vec::new() };
        self.found.extend(empty.into_iter().chain(drawn).map(Found::Entry));
    }
}

/// The board in a line such as our own `--json` output.
fn in_json_object(rules: Rules, line: &str) -> Option<Result<Position, String>> {
    let object: serde_json::Value =
        line.starts_with('{').then(|| serde_json::from_str(line).ok())??;
    let board = object.get("position").or(object.get("board"))?;
    let text = board.as_str().map_or_else(|| board.to_string(), str::to_owned);
    match object["game"].as_str().and_then(|name| name.parse::<Rules>().ok()) {
        _ if text.contains('{') => None,
        Some(own) if own != rules => Some(Err(format!("this board needs --game {own}"))),
        _ => Some(read_one(rules, &text)),
    }
}

/// Takes Ultimate's `@5` out of a line.
fn split_suffix(rules: Rules, line: &str) -> (String, String) {
    match line.split_once('@').filter(|_| rules.is_ultimate()) {
        Some((before, after)) => {
            let end = after.find(|c: char| !c.is_alphanumeric()).unwrap_or(after.len());
            (format!("{}{}", before.trim_end(), &after[end..]), format!("@{}", &after[..end]))
        }
        None => (line.into(), String::new()),
    }
}
