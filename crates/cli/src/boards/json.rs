//! JSON that is more than a list on one line.

use super::read_one;
use noughts::{Position, Rules};

/// The board in a line such as our own `--json` output.
pub fn board_in_object(rules: Rules, line: &str) -> Option<Result<Position, String>> {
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

/// The cell on a line of indented JSON, such as `"X",`.
pub fn lone_cell(line: &str) -> Option<&str> {
    let item = line.strip_suffix(',').unwrap_or(line);
    let quoted = item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|cell| cell.chars().count() <= 1).or((item == "null").then_some(item))
}
