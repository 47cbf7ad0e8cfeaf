//! Paints the board. Every highlight has a shape as well as a colour.

use super::canvas;
use super::geometry::Geometry;
use super::pen::columns;
use super::style::{dim, tint};
use super::traces::Traces;
use noughts::Mark;
use noughts_app::view::{Board, Square, Strike, Worth};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Clear, Widget};

const LAST_MOVE: [&str; 4] = ["╭", "╮", "╰", "╯"];

pub struct BoardPainter<'a> {
    pub board: &'a Board,
    pub geometry: &'a Geometry,
    pub cursor: Option<usize>,
    pub mover: Option<Mark>,
    pub in_colour: bool,
}

impl BoardPainter<'_> {
    pub fn paint(&self, buffer: &mut Buffer, traces: &Traces) {
        self.labels(buffer);
        if self.geometry.has_lines {
            self.lines(buffer);
        }
        for (index, square) in self.board.squares.iter().enumerate() {
            self.contents(buffer, index, square);
        }
        traces.now().for_each(|(index, mark, sign)| self.faint_mark(buffer, index, mark, sign));
        self.won_boards(buffer);
        for (index, square) in self.board.squares.iter().enumerate() {
            self.highlights(buffer, index, square);
        }
        for strike in &self.board.strikes {
            self.strike(buffer, strike);
        }
        if let Some(cursor) = self.cursor {
            self.frame(buffer, cursor, ["┏", "┓", "┗", "┛"], ["[", "]"], Style::new().bold());
            if !self.geometry.is_large() {
                buffer[self.geometry.centre(cursor)].modifier.insert(Modifier::REVERSED);
            }
        }
    }

    fn tint(&self, mark: Mark) -> Style {
        tint(mark, self.in_colour)
    }

    fn labels(&self, buffer: &mut Buffer) {
        let (width, area) = (self.board.width, self.geometry.area);
        let style = |is_pointed_at: bool| if is_pointed_at { Style::new().bold() } else { dim() };
        for (column, letter) in (0..width).zip('a'..) {
            let style = style(self.cursor.is_some_and(|cursor| cursor % width == column));
            buffer.set_string(
                self.geometry.centre(column).0,
                area.y - 1,
                letter.to_string(),
                style,
            );
        }
        for row in 0..self.board.height {
            let style = style(self.cursor.is_some_and(|cursor| cursor / width == row));
            let y = self.geometry.centre(row * width).1;
            buffer.set_string(
                area.x - 3,
                y,
                format!("{:>2}", self.board.squares[row * width].cell.row() + 1),
                style,
            );
        }
    }

    /// In Ultimate the lines between boards are heavy, and those inside a board in play take the
    /// mover's colour.
    fn lines(&self, buffer: &mut Buffer) {
        let (area, (across, down)) = (self.geometry.area, self.geometry.pitch());
        let is_ultimate = !self.board.small_boards.is_empty();
        // 0 for no line, 1 for a light one, 2 for a heavy one.
        let weight = |offset: u16, pitch: u16| {
            usize::from((offset + 1).is_multiple_of(pitch))
                + usize::from(is_ultimate && (offset + 1).is_multiple_of(pitch * 3))
        };
        for place in area.positions() {
            let (upright, level) =
                (weight(place.x - area.x, across), weight(place.y - area.y, down));
            let symbol = [[" ", "─", "━"], ["│", "┼", "━"], ["┃", "┃", "╋"]][upright][level];
            let is_faint = is_ultimate && upright.max(level) == 1;
            buffer[place].set_symbol(symbol).set_style(if is_faint { dim() } else { Style::new() });
        }
        for (index, _) in self.board.small_boards.iter().enumerate().filter(|(_, b)| b.is_active) {
            let style = self.mover.map_or(Style::new(), |mark| self.tint(mark));
            buffer.set_style(self.geometry.small_board(index), style.not_dim());
        }
    }

    fn contents(&self, buffer: &mut Buffer, index: usize, square: &Square) {
        let (area, (x, y)) = (self.geometry.square(index), self.geometry.centre(index));
        let pointed_at = self.cursor.map(|cursor| &self.board.squares[cursor]);
        let is_sent_to = pointed_at.zip(self.board.small_board_index(square.cell));
        let is_sent_to = is_sent_to.is_some_and(|(from, board)| from.sends_to.contains(&board));
        let is_active = self.board.small_board(square.cell).is_some_and(|small| small.is_active);
        let badge = square.badge.as_ref().filter(|badge| badge.shade != Some(0));
        // With nothing between them, numbers would run together.
        let number = square.number.filter(|_| area.width > 2 || square.is_faded);
        let (text, style) = match (square.mark, badge) {
            (Some(mark), _) if let Some(number) = number => {
                let style = if square.is_faded {
                    self.tint(mark).reversed()
                } else {
                    self.tint(mark).bold()
                };
                let side =
                    if self.geometry.is_large() { format!("{mark} ") } else { String::new() };
                (format!("{side}{number}"), style.not_dim())
            }
            (Some(mark), _) if self.geometry.is_large() && square.is_faded => {
                return self.faint_mark(buffer, index, mark, "▒");
            }
            (Some(mark), _) if self.geometry.is_large() => {
                return canvas::mark(buffer, area, mark, self.tint(mark).not_dim());
            }
            (Some(mark), _) if square.is_faded => {
                (mark.to_string().to_lowercase(), self.tint(mark).dim())
            }
            (Some(mark), _) => (mark.to_string(), self.tint(mark).bold().not_dim()),
            (None, Some(badge))
                if area.width <= 2
                    && matches!(badge.worth, Worth::Promising | Worth::Unknown)
                    && badge.shade.is_none() =>
            {
                ("*".into(), self.worth(badge.worth))
            }
            (None, Some(badge)) => {
                let first = String::from_iter(badge.short.chars().take(1));
                let fitting = [&badge.long, &badge.short]
                    .into_iter()
                    .skip(usize::from(badge.shade.is_some()))
                    .find(|t| columns(t) <= area.width);
                (fitting.cloned().unwrap_or(first), self.worth(badge.worth))
            }
            (None, None) if is_active => ("•".into(), Style::new()),
            (None, None) if is_sent_to => {
                ("◦".into(), self.mover.map_or(Style::new(), |mark| self.tint(mark.other())))
            }
            (None, None) if !self.geometry.has_lines => ("·".into(), dim()),
            (None, None) => return,
        };
        buffer.set_string(x - columns(&text).saturating_sub(1) / 2, y, text, style);
    }

    /// A mark that is drawn with this sign in place of solid blocks, as not every terminal can dim.
    fn faint_mark(&self, buffer: &mut Buffer, index: usize, mark: Mark, sign: &str) {
        let (area, style) = (self.geometry.square(index), self.tint(mark).dim());
        if !self.geometry.is_large() {
            buffer[self.geometry.centre(index)].set_symbol(sign).set_style(style);
            return;
        }
        canvas::mark(buffer, area, mark, style);
        for place in area.positions() {
            if ["▀", "▄", "█"].contains(&buffer[place].symbol()) {
                buffer[place].set_symbol(sign);
            }
        }
    }

    fn worth(&self, worth: Worth) -> Style {
        let style = Style::new().fg(Color::Reset);
        match worth {
            Worth::Win if self.in_colour => style.fg(Color::Indexed(29)).bold(),
            Worth::Win => style.bold(),
            Worth::Draw => style,
            Worth::Promising => style.bold(),
            Worth::Loss | Worth::Unknown => style.dim(),
        }
    }

    fn won_boards(&self, buffer: &mut Buffer) {
        for (index, small) in self.board.small_boards.iter().enumerate() {
            let Some(mark) = small.winner else { continue };
            let area = self.geometry.small_board(index);
            Clear.render(area, buffer);
            canvas::mark(buffer, area, mark, self.tint(mark));
            if small.is_winning {
                buffer.set_style(area, self.tint(mark).reversed());
            }
        }
    }

    fn highlights(&self, buffer: &mut Buffer, index: usize, square: &Square) {
        match square.mark {
            Some(mark) if square.is_winning => {
                buffer.set_style(self.geometry.square(index), self.tint(mark).reversed());
            }
            _ if square.is_lit => {
                self.frame(
                    buffer,
                    index,
                    ["◆"; 4],
                    ["▸", "◂"],
                    Style::new().fg(Color::Reset).bold(),
                );
            }
            Some(mark) if square.is_last && square.is_covered => {
                let board = self.board.small_board_index(square.cell).unwrap_or_default();
                corners(buffer, self.geometry.small_board(board), LAST_MOVE, self.tint(mark));
            }
            Some(mark) if square.is_last => {
                self.frame(buffer, index, LAST_MOVE, ["(", ")"], self.tint(mark));
            }
            _ => {}
        }
    }

    /// Marks a cell's four corners if it is large, and otherwise its two sides.
    fn frame(
        &self,
        buffer: &mut Buffer,
        index: usize,
        large: [&str; 4],
        small: [&str; 2],
        style: Style,
    ) {
        if self.geometry.is_large() {
            return corners(buffer, self.geometry.square(index), large, style);
        }
        let (x, y) = self.geometry.centre(index);
        for (symbol, place) in small.into_iter().zip([(x - 1, y), (x + 1, y)]) {
            // A badge's distance matters more than a bracket.
            if !buffer[place].symbol().starts_with(char::is_alphanumeric) {
                buffer[place].set_symbol(symbol).set_style(style.not_dim());
            }
        }
    }

    fn strike(&self, buffer: &mut Buffer, strike: &Strike) {
        let (from, to) = (self.geometry.square(strike.from), self.geometry.square(strike.to));
        if self.geometry.is_large() || !self.board.small_boards.is_empty() {
            return canvas::stroke(buffer, from, to, Style::new());
        }
        let (right, down) = (to.x.cmp(&from.x) as isize, to.y.cmp(&from.y) as isize);
        let link = [["", "━"], ["┃", if right > 0 { "╲" } else { "╱" }]][down as usize]
            [right.unsigned_abs()];
        let mut index = strike.from;
        loop {
            let (x, y) = self.geometry.centre(index);
            buffer[(x, y)].modifier.insert(Modifier::CROSSED_OUT);
            if index == strike.to {
                return;
            }
            index = self.board.step(index, right, down);
            let (next_x, next_y) = self.geometry.centre(index);
            let gap = match down {
                0 => Rect::new(x + 1, y, next_x - x - 1, 1),
                _ if next_y == y + 1 => Rect::new(if right < 0 { x - 1 } else { x + 1 }, y, 1, 1),
                _ => Rect::new(x.midpoint(next_x), y + 1, 1, next_y - y - 1),
            };
            for place in gap.positions() {
                buffer[place].set_symbol(link).set_style(self.tint(strike.mark).bold());
            }
        }
    }
}

fn corners(buffer: &mut Buffer, area: Rect, symbols: [&str; 4], style: Style) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let places = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
    for (symbol, place) in symbols.into_iter().zip(places) {
        buffer[place].set_symbol(symbol).set_style(style.not_dim());
    }
}
