//! What a line could be, judged by itself.

use crate::MAX_LINE;
use crate::Reader;
use crate::spelling::{BARS, DELIMITERS};
use crate::symbols::{Symbol, count};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Gap,
    /// The letters of columns, or the number of an item.
    Label,
    Rule,
    /// An empty board, unless it is among drawings.
    Dashes,
    Row,
    Board,
    Prose,
}

impl Reader {
    pub(crate) fn kind(&self, line: &str) -> Kind {
        let (width, area, text) = (self.rules.width(), self.rules.area(), line.trim());
        if text.starts_with('{') && text.len() > 1 || line.len() > MAX_LINE {
            return Kind::Board;
        }
        let has_only = |signs: &str| line.chars().all(|c| signs.contains(c));
        let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
        let is_ruled =
            text.contains(['+', '=', ':']) || text.starts_with("|-") && text.contains("--");
        if text.contains(is_box) || has_only("-+=:| ") && is_ruled {
            return Kind::Rule;
        } else if self.is_label(text) {
            return Kind::Label;
        } else if (2..area).contains(&line.split(BARS).count()) && line.split(BARS).all(is_one_cell)
        {
            return Kind::Row;
        }
        let rows = self.rows(line);
        let is_dashes = has_only("-_ ") || has_only("-| ") && text.contains("--");
        match count(&rows) {
            _ if has_only(" ")
                && (width..=2 * width + 1).contains(&line.len())
                && line.len() != area =>
            {
                Kind::Row
            }
            cells if has_only("[](){},;\t ") && cells != width && cells != area => Kind::Gap,
            cells if is_dashes && cells == area && !text.is_empty() => Kind::Dashes,
            cells if is_dashes && cells != width && !text.is_empty() => Kind::Rule,
            _ if text.starts_with("```") => Kind::Gap,
            _ if !self.look_like_cells(&rows) || self.is_title(line, &rows.concat()) => Kind::Prose,
            cells if cells >= area || text.contains('/') => Kind::Board,
            _ => Kind::Row,
        }
    }

    fn is_label(&self, text: &str) -> bool {
        let letters = text.trim_start_matches(['│', ' ']).trim_start_matches("Row").chars();
        let number =
            text.strip_suffix(['.', ')', ':']).and_then(|digits| digits.parse::<u16>().ok());
        letters
            .filter(|c| c.is_alphanumeric())
            .map(|c| c.to_ascii_lowercase())
            .eq(('a'..).take(self.rules.width()))
            || number.is_some_and(|number| number > 0 && self.symbols.is_none())
    }

    /// A title may hold a mark or a number, as in "Week 10 - O to move" or "Started: 12:00", and
    /// a spreadsheet pads it with empty fields.
    fn is_title(&self, line: &str, cells: &[Symbol]) -> bool {
        let is_sign = |symbol: &&Symbol| !matches!(symbol, Symbol::Number(_) | Symbol::Unknown(_));
        let is_padded =
            line.ends_with(DELIMITERS) && !line.trim_end_matches(DELIMITERS).contains(DELIMITERS);
        let is_short = cells.len() < self.rules.area()
            && cells.iter().filter(is_sign).count() < self.rules.width();
        let is_time = |bytes: &[u8]| {
            matches!(
                bytes,
                [b'0'..=b'9', b':' | b'-', b'0'..=b'9', _] | [b'/', b'2', b'0', b'2'..=b'9']
            )
        };
        let is_stamped = format!("{line} ").as_bytes().windows(4).any(is_time)
            && !line.replace(", ", " ").contains(DELIMITERS)
            && !line
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word.starts_with(['X', 'O', 'x', 'o']) && !has_word(word));
        (is_padded || is_short && !line.contains(BARS)) && has_word(line)
            || is_stamped && self.board(line).is_err()
    }

    /// Without a comment, or the tabs that indent a drawing; `None` if that is all.
    /// A `#` may also be an empty cell, an id or an error.
    pub(crate) fn tidied(&self, line: String) -> Option<String> {
        let indented = line.strip_prefix('\t').map(|rest| rest.trim_start_matches('\t'));
        let is_drawn =
            |rest: &&str| !rest.contains('\t') && (rest.contains(BARS) || rest.contains("--"));
        let line = indented.filter(is_drawn).map(String::from).unwrap_or(line);
        if !line.contains('#') || self.symbol("#") == Symbol::Blank {
            return Some(line);
        }
        let text = line.trim_start();
        let (first, rest) = text.split_once([',', ';', '\t', ' ']).unwrap_or((text, ""));
        let is_id = first.contains(char::is_numeric) && text[first.len()..].starts_with(DELIMITERS)
            || ["#N/A", "#VALUE!", "#REF!", "#NAME?"].contains(&first)
            || first.len() > 1 && self.board(rest).is_ok();
        let is_other = |c: char| !"#XOxo0 ,;|/\t".contains(c);
        let signs = text.split(is_other).next()?.matches(['#', 'X', 'O', 'x', 'o', '0']).count();
        let are_cells =
            signs == self.rules.area() || signs == self.rules.width() && !text.contains(is_other);
        let comment = line
            .split_once(" # ")
            .filter(|parts| parts.1.contains(is_other) && !parts.1.contains('"'));
        match text.starts_with('#') {
            true => (is_id || are_cells).then_some(line),
            false => Some(comment.map_or(&line[..], |parts| parts.0).into()),
        }
    }
}

/// A sign, a cell's name, or a sign with the rule below it, as in `_X_`.
fn is_one_cell(text: &str) -> bool {
    let sign = text.trim().trim_matches('_');
    let is_centred = !text.contains('_')
        || text.trim().len() % 2 == 1 && text.trim().starts_with('_') && text.trim().ends_with('_');
    sign.chars().count() < 2 && is_centred || sign.parse::<noughts::Cell>().is_ok()
}

/// Whether there is a word in the line that cannot be a run of cells.
pub fn has_word(line: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.chars().any(|c| !"XxOoBb".contains(c));
    line.split(|c: char| !c.is_alphabetic()).any(is_word)
}
