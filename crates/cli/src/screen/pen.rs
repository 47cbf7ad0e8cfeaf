//! Writes lines of text from the top of an area down, and remembers what can be clicked.

use super::Target;
use super::style::tint;
use noughts::Mark;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub targets: &'a mut Vec<(Rect, Target)>,
    /// The part that is still blank.
    pub rest: Rect,
    pub in_colour: bool,
}

impl Pen<'_> {
    /// A pen for a part of the blank area, `indent` columns in.
    pub fn part(&mut self, indent: u16, width: u16, height: u16) -> Pen<'_> {
        let rest =
            Rect::new(self.rest.x + indent, self.rest.y, width, height).intersection(self.rest);
        Pen { buffer: self.buffer, targets: self.targets, rest, in_colour: self.in_colour }
    }

    /// Makes all of the blank area one thing to click.
    pub fn target(&mut self, target: Target) {
        self.targets.push((self.rest, target));
    }

    /// Writes on the current line, `indent` columns in, and returns where that ends.
    pub fn put(&mut self, indent: u16, text: &str, style: Style, target: Option<Target>) -> u16 {
        if self.rest.height == 0 || indent >= self.rest.width {
            return indent;
        }
        let (x, y) = (self.rest.x + indent, self.rest.y);
        let (end, _) =
            self.buffer.set_stringn(x, y, text, (self.rest.width - indent).into(), style);
        self.targets.extend(target.map(|target| (Rect::new(x, y, end - x, 1), target)));
        end - self.rest.x
    }

    pub fn line(&mut self, text: &str, style: Style) {
        self.put(0, text, style, None);
        self.skip(1);
    }

    pub fn skip(&mut self, lines: u16) {
        let lines = lines.min(self.rest.height);
        self.rest = Rect { y: self.rest.y + lines, height: self.rest.height - lines, ..self.rest };
    }

    /// Writes wrapped text, on at least `min_lines` so that what follows does not jump.
    pub fn text(&mut self, text: &str, style: Style, min_lines: u16) {
        let lines = wrap(text, self.rest.width);
        lines.iter().for_each(|line| self.line(line, style));
        self.skip(min_lines.saturating_sub(lines.len() as u16));
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.text(text, style, 0);
        self.skip(u16::from(!text.is_empty()));
    }

    pub fn tint(&self, mark: Option<Mark>) -> Style {
        mark.map_or(Style::new(), |mark| tint(mark, self.in_colour))
    }
}

/// A Chinese character takes two.
pub fn columns(text: &str) -> u16 {
    textwrap::core::display_width(text) as u16
}

/// With spaces after it, to so many columns.
pub fn padded(text: &str, width: u16) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text)).into()))
}

pub fn wrap(text: &str, width: u16) -> Vec<std::borrow::Cow<'_, str>> {
    if text.is_empty() { Vec::new() } else { textwrap::wrap(text, usize::from(width)) }
}
