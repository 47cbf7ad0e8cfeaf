//! Cuts a piece of text into cells, whatever separates them.

use crate::symbols::{Rows, Symbol::*, count, is_order, not_a_board};
use crate::{Board, Reader};
use noughts::Position;

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// From the outermost in.
const SEPARATORS: [&[char]; 7] = [&['\n'], &['\t'], &[';'], &[','], &['/'], &BARS, &[' ']];

impl Reader {
    /// A board as we write it, which is the commonest kind, and quick to read.
    pub(crate) fn plain(&self, text: &str) -> Option<Position> {
        let is_plain =
            text.bytes().all(|byte| matches!(byte, b'X' | b'O' | b'x' | b'o' | b'.' | b'/'));
        (is_plain && self.symbols.is_none()).then(|| Position::parse(self.rules, text).ok())?
    }

    /// A board that is written as one piece.
    pub(crate) fn board(&self, text: &str) -> Board {
        if let Some(position) = self.plain(text) {
            return Ok(position);
        }
        match self.rows(text) {
            rows if self.look_like_cells(&rows) => self.position(&rows, self.suffix(text)),
            _ => Err(not_a_board(text)),
        }
    }

    /// What follows the board, if it is in the text: Ultimate's `@5`, or the order of marks that vanish.
    /// That order is no label in any game, as it shows that the wrong game was chosen.
    pub(crate) fn suffix<'a>(&self, text: &'a str) -> &'a str {
        let (variant, rest) = (self.rules.variant(), &text[text.find('@').unwrap_or(text.len())..]);
        let is_outside = |c: char| !c.is_alphanumeric() && !"@:".contains(c);
        match rest.split(is_outside).next().unwrap_or(rest) {
            word if variant.marks_vanish() || is_order(word) => word,
            word if variant.order_matters() => word.split(':').next().unwrap_or(word),
            _ => "",
        }
    }

    /// Whether the text has only marks and spaces, so that the spaces must be its empty cells.
    pub(crate) fn is_bare(&self, text: &str) -> bool {
        let is_bare =
            |letter| letter != "\t" && matches!(self.symbol(letter), X | O | Gap | Number(0));
        characters(text).all(is_bare) && self.symbol("") == Gap
    }

    /// The cells in the text, without the labels around them.
    pub(crate) fn rows(&self, text: &str) -> Rows {
        let suffix = self.suffix(text);
        if text.len() < 2 {
            return vec![vec![self.symbol(text)]];
        } else if !suffix.is_empty() {
            let bare = text.replace(&format!(" {suffix}"), "").replace(suffix, "");
            return self.rows(&bare.replace('@', ""));
        }
        if self.is_row_or_board_long(text) && self.is_bare(text) {
            return self.one_by_one(text);
        }
        match self.fields(text) {
            Some((separator, fields)) => self.among_fields(text, separator, &fields),
            None => self.word(text.trim()),
        }
    }

    fn is_row_or_board_long(&self, text: &str) -> bool {
        [self.rules.width(), self.rules.area()].contains(&text.chars().count())
    }

    fn one_by_one(&self, text: &str) -> Rows {
        vec![characters(text).map(|letter| self.symbol(letter)).collect()]
    }

    /// Text with no separator is one cell, a run of cells or a label.
    fn word(&self, text: &str) -> Rows {
        match self.symbol(text) {
            Number(_) if text.len() > 2 && self.is_row_or_board_long(text) => self.one_by_one(text),
            Unknown(_) if self.look_like_cells(&self.one_by_one(text)) => self.one_by_one(text),
            symbol => vec![vec![symbol]],
        }
    }

    fn among_fields(&self, text: &str, separator: char, fields: &[&str]) -> Rows {
        let board_among = |pieces: &Vec<Rows>| {
            let columns = self.columns(std::slice::from_ref(pieces), false)?.ok()?;
            Some(joined(&pieces[columns]))
        };
        let pieces = Vec::from_iter(fields.iter().map(|field| self.piece(field, separator)));
        // Labels beside rows that are between slashes stick to the first row and the last.
        let has_words = separator == '/' && text.trim().contains(' ') && text.contains('/');
        let words =
            has_words.then(|| text.split_whitespace().map(|word| self.piece(word, ' ')).collect());
        let has_more = pieces.iter().map(count).sum::<usize>() > self.rules.area();
        let mut ways = has_more.then_some(&pieces).into_iter().chain(&words);
        ways.find_map(board_among).unwrap_or_else(|| without_words(&pieces))
    }

    /// The cells in one field. Spaces around a lone cell are padding, except in a row or a board.
    pub(crate) fn piece(&self, field: &str, separator: char) -> Rows {
        let is_exact =
            ['/', '\n'].contains(&separator) || field.chars().count() == self.rules.area();
        let quoted = field.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
        match self.symbol(quoted.filter(|inner| inner.len() < 2).unwrap_or(field)) {
            symbol @ (X | O | Gap | Blank) if !is_exact => vec![vec![symbol]],
            _ => self.rows(field),
        }
    }

    /// The parts between the outermost separators, or else in the innermost brackets or quotes.
    /// Those that are rows count as being between slashes.
    pub(crate) fn fields<'a>(&self, text: &'a str) -> Option<(char, Vec<&'a str>)> {
        let quoted = || text.split(QUOTES);
        if text.trim_start().starts_with(QUOTES)
            && quoted().count() % 2 == 1
            && quoted().step_by(2).all(|between| between.trim_matches(' ').is_empty())
        {
            return Some(('/', quoted().skip(1).step_by(2).collect()));
        }
        let listed = text.trim_end().strip_suffix(',').filter(|rest| rest.ends_with([']', ')']));
        let mut present =
            SEPARATORS.iter().filter(|signs| signs.iter().any(|&sign| text.contains(sign)));
        let separated = present
            .find_map(|signs| Some((signs[0], self.between(listed.unwrap_or(text), signs)?)));
        let groups = text.split(['[', '(']).skip(1).filter_map(|rest| rest.split_once([']', ')']));
        let groups =
            Some(Vec::from_iter(groups.map(|group| group.0))).filter(|groups| !groups.is_empty());
        separated.or(groups.map(|groups| (if text.contains("[[") { '/' } else { ',' }, groups)))
    }

    /// `None` if these signs separate nothing. Bars at both ends are a border, unless the count says not.
    fn between<'a>(&self, text: &'a str, signs: &[char]) -> Option<Vec<&'a str>> {
        let mut fields = split(text, signs);
        fields.retain(|field| signs != [' '] || !field.is_empty());
        let may_have_border =
            signs == BARS && ![self.rules.width(), self.rules.area()].contains(&fields.len());
        match &fields[..] {
            [] | [_] => None,
            [left, inside @ .., right]
                if may_have_border
                    && !inside.is_empty()
                    && [*left, right].concat().trim().is_empty() =>
            {
                Some(inside.to_vec())
            }
            _ => Some(fields),
        }
    }
}

/// Takes the words off both ends, unless that leaves no sign at all.
fn without_words(pieces: &[Rows]) -> Rows {
    let is_word = |piece: &Rows| {
        count(piece) == 1 && matches!(&piece[0][0], Unknown(word) if word.chars().count() > 1)
    };
    let ends = pieces
        .iter()
        .position(|piece| !is_word(piece))
        .zip(pieces.iter().rposition(|piece| !is_word(piece)));
    let rest = ends.map(|(first, last)| joined(&pieces[first..=last]));
    rest.filter(|rest| rest.iter().flatten().any(|symbol| *symbol != Gap))
        .unwrap_or_else(|| joined(pieces))
}

/// Cuts at the signs that are not in quotes or brackets.
pub fn split<'a>(text: &'a str, signs: &[char]) -> Vec<&'a str> {
    let (mut is_quoted, mut depth) = (false, 0u32);
    let is_cut = |letter: char| {
        match letter {
            '"' | '“' | '”' => is_quoted = !is_quoted,
            '[' | '(' if !is_quoted => depth += 1,
            ']' | ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        !is_quoted && depth == 0 && signs.contains(&letter)
    };
    text.split(is_cut).collect()
}

/// Lone cells make one row; anything else is rows already.
pub fn joined(pieces: &[Rows]) -> Rows {
    let are_cells = pieces.iter().all(|piece| count(piece) == 1);
    if are_cells {
        vec![pieces.iter().map(|piece| piece[0][0].clone()).collect()]
    } else {
        pieces.concat()
    }
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, letter)| &text[at..at + letter.len_utf8()])
}
