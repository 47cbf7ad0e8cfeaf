//! The text form of a [`Game`]: a version line, then `key: value` lines in any order.

mod version_1;
mod write;

use crate::text::{Quoted, printable};
use crate::{Cell, Game, Mark, ParseError, Position, PositionError, Rules, RulesError};
use std::collections::BTreeMap;
use std::str::FromStr;

/// Callers refuse a longer text before they parse it.
pub const MAX_RECORD_BYTES: usize = 64 << 10;
const VERSION: u32 = 2;
const KEYS: [&str; 7] = ["game", "start", "x", "o", "moves", "undone", "outcome"];
const TAG: &str = "tag";

/// Why a game record could not be read, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    line: usize,
    cause: Cause,
}

impl RecordError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong, for a text that has no lines to speak of.
    #[doc(hidden)]
    pub fn cause(&self) -> impl std::fmt::Display {
        &self.cause
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("this is not a game record, which starts with \"noughts {VERSION}\"")]
    NotARecord,
    #[error("this record has version {}, and this Noughts reads up to version {VERSION}", Quoted(.0))]
    Version(String),
    #[error("{} is not understood: a line starts with game:, start:, x:, o:, moves:, undone:, outcome: or tag NAME:", Quoted(.0))]
    UnknownLine(String),
    #[error("\"{0}:\" is given twice")]
    Repeated(String),
    #[error("the record ends without a \"{0}:\" line")]
    Missing(&'static str),
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Start(PositionError),
    #[error(transparent)]
    Move(ParseError),
    #[error("its brackets do not match")]
    Brackets,
    #[error("{} is not how this game can end: after its last move, write X resigns or X forfeits: REASON", Quoted(.0))]
    Outcome(String),
}

impl Cause {
    fn at(self, line: usize) -> RecordError {
        RecordError { line, cause: self }
    }
}

/// Pieces of text, each with the number of its line.
type Field<'a> = Vec<(usize, &'a str)>;

#[derive(Default)]
struct Fields<'a> {
    version: u32,
    by_key: [Field<'a>; KEYS.len()],
    tags: Vec<(usize, &'a str, &'a str)>,
    /// By their lines.
    comments: BTreeMap<usize, String>,
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Game, RecordError> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let Fields { version, by_key, tags, mut comments } = read_fields(text)?;
        let [game, start, x, o, moves, undone, outcome] = by_key;
        let missing = |key| Cause::Missing(key).at(text.lines().count());
        let &(line, name) = game.first().ok_or_else(|| missing("game"))?;
        let rules: Rules = name.parse().map_err(|cause| Cause::Rules(cause).at(line))?;
        if moves.is_empty() {
            return Err(missing("moves"));
        }

        let mut game = Game::from_position(match start.first() {
            Some(&(line, board)) => Position::parse(rules, board.trim())
                .map_err(|cause| Cause::Start(cause).at(line))?,
            None => Position::new(rules),
        });
        for (mark, field) in [(Mark::X, x), (Mark::O, o)] {
            game.set_name(mark, field.first().map_or("", |&(_, name)| name));
        }
        for (line, name, value) in tags {
            if game.tag(name).is_some() {
                return Err(Cause::Repeated(format!("{TAG}{}", printable(name))).at(line));
            }
            game.set_tag(name, value);
        }
        play_field(&mut game, &moves, &mut comments)?;
        let played = game.moves().len();
        play_field(&mut game, &undone, &mut comments)?;
        game.comments.0.extend(comments.into_values());
        if let Some(&(line, words)) = outcome.first() {
            concede(&mut game, words)
                .ok_or_else(|| Cause::Outcome(words.trim().into()).at(line))?;
        }
        if version == 1 {
            version_1::migrate(&mut game);
        }
        game.go_to(played);
        Ok(game)
    }
}

/// Moves in brackets are played in place of the move before them. A comment is on the move before it.
fn play_field(
    game: &mut Game,
    field: &Field,
    comments: &mut BTreeMap<usize, String>,
) -> Result<(), RecordError> {
    let mut outer_lines: Vec<Vec<Cell>> = Vec::new();
    for &(line, list) in field {
        for piece in list.split_inclusive(['(', ')']) {
            let moves = piece.trim_end_matches(['(', ')']);
            game.play_list(moves).map_err(|cause| Cause::Move(cause).at(line))?;
            if piece.ends_with('(') {
                outer_lines.push(game.moves().into());
                game.undo();
            } else if piece.ends_with(')') {
                let outer = outer_lines.pop().and_then(|outer| game.set_main_line(&outer).ok());
                outer.ok_or(Cause::Brackets.at(line))?;
            }
        }
        let path = game.moves().to_vec();
        game.tree.grown(&path).comments.0.extend(comments.remove(&line));
    }
    match field.last() {
        Some(&(line, _)) if !outer_lines.is_empty() => Err(Cause::Brackets.at(line)),
        _ => Ok(()),
    }
}

fn concede(game: &mut Game, words: &str) -> Option<()> {
    let (what, reason) = words.split_once(':').unwrap_or((words, ""));
    let (side, verb) = what.trim().split_once(char::is_whitespace)?;
    match verb.trim().to_ascii_lowercase().as_str() {
        "forfeits" => game.forfeit(side.parse().ok()?, reason).ok(),
        "resigns" if reason.trim().is_empty() => game.resign(side.parse().ok()?).ok(),
        _ => None,
    }
}

fn read_fields(text: &str) -> Result<Fields<'_>, RecordError> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    let (mut fields, mut comments) = (Fields::default(), Field::new());
    while let Some((number, line)) = lines.next_if(|(_, line)| line.starts_with('#')) {
        comments.push((number, &line[1..]));
    }
    let (number, first) = lines.next().unwrap_or((1, ""));
    fields.version = read_version(first).map_err(|cause| cause.at(number))?;

    // A list of moves may run over several lines.
    let mut open_list: Option<usize> = None;
    for (number, line) in lines {
        let unknown = || Cause::UnknownLine(line.to_owned()).at(number);
        let (uncommented, comment) = line.split_once('#').unwrap_or((line, ""));
        match (uncommented.split_once(':'), open_list) {
            (Some((key, _)), _) if let Some(name) = name_of_tag(key) => {
                fields.tags.push((number, name, &line[key.len() + 1..]));
                open_list = None;
                continue;
            }
            (Some((key, value)), _) => {
                let is_key = |known: &&str| known.eq_ignore_ascii_case(key.trim());
                let field = KEYS.iter().position(is_key).ok_or_else(unknown)?;
                if !fields.by_key[field].is_empty() {
                    return Err(Cause::Repeated(KEYS[field].into()).at(number));
                }
                open_list = matches!(KEYS[field], "moves" | "undone").then_some(field);
                // Someone's own words may hold a #.
                if matches!(KEYS[field], "x" | "o" | "outcome") {
                    fields.by_key[field].push((number, &line[key.len() + 1..]));
                    continue;
                }
                fields.by_key[field].push((number, value));
            }
            (None, Some(list)) => fields.by_key[list].push((number, uncommented)),
            (None, None) if uncommented.is_empty() => {}
            (None, None) => return Err(unknown()),
        }
        comments.push((number, comment));
    }
    let comments =
        comments.into_iter().map(|(line, text)| (line, printable(text).trim().to_owned()));
    fields.comments = comments.filter(|(_, text)| !text.is_empty()).collect();
    Ok(fields)
}

fn name_of_tag(key: &str) -> Option<&str> {
    let (word, name) = key.split_at_checked(TAG.len())?;
    (word.eq_ignore_ascii_case(TAG) && name.starts_with(char::is_whitespace)).then_some(name)
}

fn read_version(line: &str) -> Result<u32, Cause> {
    let words = line.split_once(char::is_whitespace);
    let (_, version) =
        words.filter(|(word, _)| word.eq_ignore_ascii_case("noughts")).ok_or(Cause::NotARecord)?;
    match version.trim().parse() {
        Ok(version @ 1..=VERSION) => Ok(version),
        Ok(_) => Err(Cause::Version(version.trim().into())),
        Err(_) => Err(Cause::NotARecord),
    }
}
