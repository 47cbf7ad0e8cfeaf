//! Moves by their cells' names, with what PGN puts around them: tags, numbers, comments, variations and a result.

use super::builder::Builder;
use super::{ImportError, MOST_NESTING, check_rules, on_board};
use crate::notation::cell::names_in;
use crate::{Game, Mark, Position, Rules};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const SIGNS: [char; 6] = ['(', ')', '{', ';', '[', ','];

/// The name in small letters and the value of the tag that the text starts with, and the text after it.
pub(super) fn tag(text: &str) -> Option<(String, String, &str)> {
    let (name, rest) = text.strip_prefix('[')?.split_once('"')?;
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    let (value, rest) =
        rest.split_once("\"]").filter(|_| name.ends_with(' ') && is_word(name.trim()))?;
    Some((name.trim().to_lowercase(), value.replace("\\\"", "\"").replace("\\\\", "\\"), rest))
}

pub(super) fn read(mut text: &str, usual: Rules) -> Result<Game, ImportError> {
    let mut tags = Vec::new();
    while let Some((name, value, rest)) = tag(text) {
        tags.push((name, value));
        text = rest.trim_start();
    }
    let mut builder = Builder::new(Position::new(rules(&tags, usual)?));
    read_moves(text, &mut builder)?;
    let main_line = builder.line.clone();
    let mut game = builder.finish(&main_line);
    for (name, value) in tags.iter().filter(|(_, value)| !["?", "*"].contains(&value.as_str())) {
        match name.as_str() {
            "x" | "black" => game.set_name(Mark::X, value),
            "o" | "white" => game.set_name(Mark::O, value),
            _ => game.set_tag(name, value),
        }
    }
    Ok(game)
}

fn rules(tags: &[(String, String)], usual: Rules) -> Result<Rules, ImportError> {
    let values = |names: &'static [&str]| {
        tags.iter().filter(move |(name, _)| names.contains(&name.as_str())).map(|(_, value)| value)
    };
    // A game's number is not the number of a rule.
    let games = || values(&["game", "gametype"]).filter(|value| value.parse::<u32>().is_err());
    let declared = || games().chain(values(&["variant", "rule", "rules"]));
    declared().try_for_each(|value| check_rules(value))?;
    let named = declared().find_map(|value| value.parse::<Rules>().ok());
    Ok(
        match values(&["size", "boardsize"]).find_map(|value| value.split('x').next()?.parse().ok())
        {
            Some(side) if named.is_none_or(|rules| rules == Rules::GOMOKU) => {
                on_board(side, side, usual)?
            }
            _ => named.unwrap_or(usual),
        },
    )
}

/// A variation is played in place of the move before it.
fn read_moves(mut text: &str, builder: &mut Builder) -> Result<(), ImportError> {
    let mut replaced = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        text = match first {
            '[' => {
                return Err(tag(text).map_or(not_understood(text), |_| ImportError::SeveralGames));
            }
            '(' if replaced.len() == MOST_NESTING => return Err(ImportError::TooDeep),
            '(' => {
                let (&last, before) =
                    builder.line.split_last().ok_or_else(|| not_understood(text))?;
                replaced.push((before.len(), last));
                builder.go_back_to(before.len());
                rest
            }
            ')' => {
                let (moves, last) = replaced.pop().ok_or(ImportError::Brackets)?;
                builder.go_back_to(moves);
                builder.play(last).map(|()| rest)?
            }
            '{' | ';' => {
                let (comment, rest) = match first {
                    '{' => rest.split_once('}').ok_or(ImportError::Brackets)?,
                    _ => rest.split_once('\n').unwrap_or((rest, "")),
                };
                builder.comment(comment);
                rest
            }
            _ if first == ',' || first.is_whitespace() => rest,
            _ => {
                let end = text.find(|c: char| SIGNS.contains(&c) || c.is_whitespace());
                let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                play_word(word, builder).map(|()| rest)?
            }
        };
    }
    if replaced.is_empty() { Ok(()) } else { Err(ImportError::Brackets) }
}

fn not_understood(text: &str) -> ImportError {
    ImportError::NotUnderstood(text.chars().take_while(|&c| c != '\n').take(50).collect())
}

fn play_word(word: &str, builder: &mut Builder) -> Result<(), ImportError> {
    let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let cells = if unnumbered.starts_with('.') { unnumbered.trim_start_matches('.') } else { word };
    match cells.trim_end_matches(['!', '?', '#', '+']) {
        cells if cells.is_empty() || cells.starts_with('$') || RESULTS.contains(&cells) => Ok(()),
        cells => names_in(cells)
            .into_iter()
            .try_for_each(|name| builder.play(builder.game.rules().parse_cell(name)?)),
    }
}
