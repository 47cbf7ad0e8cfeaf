//! Skips titles, and decides how the boards under them are laid out.

use crate::grid::Spacing;
use crate::input::{Input, too_long};
use crate::kind::{Kind, has_word};
use crate::spelling::DELIMITERS;
use crate::symbols::not_a_board;
use crate::{Cure, Reader, drawings, json, table};
use noughts::Rules;
use noughts::internal::{Foreign, MAX_RECORD_BYTES, read_game};

/// A table's first rows may be broken, so its first board is looked for this far down.
const MOST_BROKEN: usize = 12;

pub fn read(reader: &Reader, input: &mut Input) {
    let first = input.peek(0).unwrap_or_default().trim().to_lowercase();
    let start = Vec::from_iter(input.arrived().skip_while(|line| line.trim().is_empty()).take(2))
        .join("\n");
    let is_foreign = Foreign::of(&start).is_some();
    if is_foreign
        || first.strip_prefix("noughts ").is_some_and(|version| version.parse::<u8>().is_ok())
    {
        // Whoever has such a file may not know what we call its game.
        return read_record(reader, input, is_foreign && reader.rules == Rules::default());
    }
    let spacing = Spacing::of(reader, input.arrived());
    let mut has_drawings = false;
    while let Some(text) = input.peek(0).map(String::from) {
        match reader.kind(&text) {
            _ if json::starts(reader, &text) => json::read(reader, input),
            Kind::Gap | Kind::Label => _ = input.next(),
            kind if heads_table(reader, input, &text, kind) => {
                input.skip_title();
                table::read(reader, input, Some(&text));
            }
            Kind::Prose
                if has_word(&text)
                    || !text.contains(['X', 'O', 'x', 'o'])
                    || reader.claim(&text).is_some() =>
            {
                input.skip_title()
            }
            Kind::Prose => input.answer_lines(1, Err(not_a_board(&text))),
            kind if kind == Kind::Rule || is_drawn(reader, input, kind, has_drawings) => {
                has_drawings |= kind != Kind::Rule;
                drawings::read(reader, input, spacing);
            }
            _ => table::read(reader, input, None),
        }
    }
}

/// A saved game stands for its last position.
fn read_record(reader: &Reader, input: &mut Input, takes_any_game: bool) {
    let Some(mut record) = input.next() else { return };
    while let Some(line) = input.next().filter(|_| record.text.len() <= MAX_RECORD_BYTES) {
        record.text.extend(["\n", &line.text]);
    }
    let board = match read_game(&record.text, reader.rules) {
        _ if record.text.len() > MAX_RECORD_BYTES => Err(too_long(MAX_RECORD_BYTES)),
        Ok(game) if takes_any_game || game.rules() == reader.rules => Ok(game.position().clone()),
        Ok(game) => Err(Cure::Game(game.rules()).of(crate::claims::OTHER_GAME)),
        Err(cause) => Err(cause.to_string().into()),
    };
    input.answer(&record, board);
}

/// A header names the cells or the board, or is words in as many fields as the first board's line has.
fn heads_table(reader: &Reader, input: &mut Input, line: &str, kind: Kind) -> bool {
    let has_fields = |next: Option<&str>| next.is_some_and(|next| next.contains(DELIMITERS));
    let (is_header, names) = (reader.is_header(line), reader.names(line));
    if is_header && names.len() == reader.rules.area() && reader.board(line).is_ok() {
        // Only the cells' numbers are an empty board, unless boards without numbers follow.
        let is_numbered =
            |next: &str| next.contains(|c| ('1'..='9').contains(&c)) && reader.symbols.is_none();
        return line.contains(DELIMITERS) && input.peek(1).is_some_and(|next| !is_numbered(next));
    } else if is_header
        && (reader.named(&names).is_some()
            || (2..reader.rules.area()).contains(&names.len()) && has_fields(input.peek(1)))
    {
        return true;
    } else if !is_header && (kind != Kind::Prose || names.len() == 1 || names[1..].contains(&"")) {
        return false;
    }
    input.peek(1);
    let rows = input.arrived().skip(1).take(MOST_BROKEN).take_while(|row| !reader.is_header(row));
    let first = rows
        .map(|row| (reader.kind(row), row))
        .find(|found| matches!(found.0, Kind::Row | Kind::Board));
    first.is_some_and(|(kind, row)| {
        kind == Kind::Board
            && !json::starts(reader, row)
            && (is_header || reader.names(row).len() == names.len())
    })
}

/// Dashes, and lines of marks and spaces, could be either; so the first other line decides.
fn is_drawn(reader: &Reader, input: &mut Input, first: Kind, has_drawings: bool) -> bool {
    if first == Kind::Dashes {
        input.peek(1);
        let mut kinds = input.arrived().map(|line| reader.kind(line));
        return has_drawings
            || kinds.find(|kind| !matches!(kind, Kind::Dashes | Kind::Gap | Kind::Label))
                == Some(Kind::Row);
    }
    let mut is_drawn = true;
    for line in input.arrived() {
        match reader.kind(line) {
            kind @ (Kind::Row | Kind::Board) if !reader.is_bare(line) => return kind == Kind::Row,
            kind @ (Kind::Row | Kind::Board) => is_drawn &= kind == Kind::Row,
            _ => break,
        }
    }
    is_drawn
}
