//! JSON, and the lists that Python and NumPy print much like it.

use crate::MAX_LINE;
use crate::claims::Claim;
use crate::input::{Input, Line, MAX_JSON, too_long};
use crate::symbols::count;
use crate::{Board, Cure, Reader};
use serde_json::Value;

const NO_BOARD: &str = "no field of this object is a board";

/// Is given the name of a field that is taken for the board only because no other holds one.
type Guessed<'a> = &'a mut Option<String>;

/// Whether the line opens a list or an object that is more than one board on one line.
pub fn starts(reader: &Reader, line: &str) -> bool {
    let (code, rest) = line.trim_end().split_at(line.trim_end().find(['[', '{']).unwrap_or(0));
    let is_many = || {
        rest.len() > MAX_LINE
            || rest.contains('{')
            || count(&reader.rows(rest)) >= 2 * reader.rules.area()
    };
    (code.trim().is_empty() || code.trim_end().ends_with(['=', '(']))
        && match rest.chars().next() {
            Some('[') => opened(rest) > 0 || rest.ends_with([']', ')']) && is_many(),
            Some('{') if opened(rest) > 0 => rest.ends_with(['{', '[', ',']),
            _ => rest.starts_with('{') && boards_in_text(reader, rest, &mut None).len() > 1,
        }
}

/// How many more brackets the line opens than it closes.
fn opened(line: &str) -> isize {
    let count = |signs| {
        line.replace("\\\"", "")
            .split('"')
            .step_by(2)
            .map(|outside| outside.matches(signs).count())
            .sum::<usize>()
    };
    count(['[', '{']) as isize - count([']', '}']) as isize
}

/// Answers the items of a list as their lines come, unless they are the rows or cells of one board.
pub fn read(reader: &Reader, input: &mut Input) {
    let Some(mut held) = input.next() else { return };
    let (mut depth, mut is_of_boards, mut latest) = (opened(&held.text), false, 0);
    // An object is read as a list of one.
    let start = held.text.find(['[', '{']).unwrap_or(0);
    let is_list = held.text[start..].starts_with('[');
    held.text.drain(..start + usize::from(is_list));
    loop {
        let next =
            if depth > 0 && held.text.len() <= MAX_JSON { input.peek(0).map(opened) } else { None };
        let end = if is_list && depth <= 0 { held.text.rfind(']') } else { None };
        let items = held.text[..end.unwrap_or(held.text.len())].trim().trim_matches(',');
        if is_list && depth == 1 {
            is_of_boards = is_of_boards || stands_alone(reader, &held.text[latest..]);
            latest = if is_of_boards { 0 } else { held.text.len() };
        }
        if next.is_none() || is_of_boards && depth == 1 {
            let mut guessed = None;
            let boards = if items.is_empty() && depth <= 1 {
                Vec::new()
            } else {
                boards_in_text(reader, &format!("[{items}]"), &mut guessed)
            };
            input.name_field(guessed);
            boards.into_iter().for_each(|board| input.answer(&held, board));
            held.text.clear();
        }
        let Some(line) = next.and_then(|_| input.next()) else { return };
        let number = if held.text.is_empty() { line.number } else { held.number };
        depth += opened(&line.text);
        held = Line { number, text: held.text + " " + &line.text, over: line.over };
    }
}

fn stands_alone(reader: &Reader, item: &str) -> bool {
    item.contains('{')
        || item.len() > MAX_LINE
        || count(&reader.rows(&item.replace("\\n", "/"))) >= reader.rules.area()
}

pub fn only(mut boards: Vec<Board>) -> Board {
    boards
        .pop()
        .filter(|_| boards.is_empty())
        .unwrap_or_else(|| Err("this holds more than one board".into()))
}

/// What is not JSON, even with Python's quotes and `None`, is one board.
pub fn boards_in_text(reader: &Reader, text: &str, guessed: Guessed) -> Vec<Board> {
    if text.len() <= MAX_LINE
        && !text.contains(['{', '\\'])
        && let Ok(board) = reader.board(text)
    {
        return vec![Ok(board)];
    }
    let from_python =
        || serde_json::from_str(&text.replace('\'', "\"").replace("None", "null")).ok();
    let json = Some(text.trim().trim_end_matches(',')).filter(|json| json.starts_with(['{', '[']));
    match json.map(|json| serde_json::from_str(json).or_else(|cause| from_python().ok_or(cause))) {
        _ if text.len() > MAX_JSON => vec![Err(too_long(MAX_JSON))],
        Some(Ok(value)) => boards_in(reader, &value, guessed),
        Some(Err(cause)) if text.contains('{') || text.len() > MAX_LINE => {
            vec![Err(format!("this is not JSON: {cause}").into())]
        }
        _ => vec![reader.board(text)],
    }
}

fn boards_in(reader: &Reader, value: &Value, guessed: Guessed) -> Vec<Board> {
    match value {
        Value::Array(items)
            if items
                .iter()
                .any(|item| item.is_object() || stands_alone(reader, &item.to_string())) =>
        {
            items.iter().flat_map(|item| boards_in(reader, item, guessed)).collect()
        }
        Value::Object(fields) => {
            // pandas gives each field as a column, by the numbers of its rows.
            let claim = |row: usize| {
                fields.iter().find_map(|(name, value)| {
                    reader
                        .field_claim(name, &value.get(row.to_string()).unwrap_or(value).to_string())
                })
            };
            let boards = boards_in_object(reader, fields, guessed).into_iter().enumerate();
            boards.map(|(row, board)| Claim::test(claim(row), board)).collect()
        }
        Value::String(text) if text.contains('\n') && !text.contains(['{', '[']) => {
            vec![Reader { column: None, ..reader.clone() }.read_one(text, drop)]
        }
        _ => match value.as_str().map_or_else(|| value.to_string(), String::from) {
            text if text.len() > MAX_LINE => vec![Err(too_long(MAX_LINE))],
            text => vec![reader.board(&text)],
        },
    }
}

fn boards_in_object(
    reader: &Reader,
    fields: &serde_json::Map<String, Value>,
    guessed: Guessed,
) -> Vec<Board> {
    let (names, values): (Vec<&str>, Vec<&Value>) =
        fields.iter().map(|(name, value)| (name.as_str(), value)).unzip();
    let usual = ["position", "board"]
        .iter()
        .find_map(|name| fields.get(*name).filter(|field| !field.is_number()));
    let why = match usual.filter(|_| reader.column.is_none()).ok_or_else(|| reader.named(&names)) {
        Ok(value) => return boards_in(reader, value, &mut None),
        Err(Some(Ok(columns))) if columns.len() == 1 => {
            return boards_in(reader, values[columns[0]], &mut None);
        }
        Err(Some(Ok(cells))) => {
            let cells = cells.iter().map(|&index| values[index].clone()).collect();
            return vec![only(boards_in(reader, &cells, guessed))];
        }
        Err(why) => why.and_then(Result::err).unwrap_or(NO_BOARD.into()),
    };
    let mut holding =
        fields.iter().filter_map(|(name, value)| boards_meant(reader, name, value, guessed));
    match (holding.next(), holding.next()) {
        (Some(boards), None) => boards,
        (None, _) => vec![Err(why)],
        // Items may be kept under keys; pandas numbers those.
        _ if fields.iter().all(|(key, item)| item.is_object() || key.parse::<u64>().is_ok()) => {
            *guessed = None;
            values.into_iter().flat_map(|item| boards_in(reader, item, guessed)).collect()
        }
        _ => {
            *guessed = None;
            vec![Err(Cure::Column.of("more than one field holds a board"))]
        }
    }
}

/// The boards in a field that has no telling name. A broken one counts, so that no other field takes its place.
fn boards_meant(
    reader: &Reader,
    name: &str,
    value: &Value,
    guessed: Guessed,
) -> Option<Vec<Board>> {
    let is_nested = value.is_object() || value[0].is_object();
    let boards =
        (is_nested || reader.column.is_none()).then(|| boards_in(reader, value, guessed))?;
    let text = value.as_str().filter(|text| text.len() <= MAX_LINE && text.contains(['X', 'x']));
    let cells = reader.rows(text.unwrap_or(""));
    let is_meant =
        is_nested || count(&cells) > reader.rules.width() && reader.look_like_cells(&cells);
    let is_found = |board: &Board| match board {
        Ok(_) => true,
        Err(why) => is_meant && why.cause != NO_BOARD && reader.column.is_none(),
    };
    let boards = boards.iter().any(is_found).then_some(boards)?;
    if !is_nested {
        *guessed = Some(name.into());
    }
    Some(boards)
}
