//! The text form of a [`Game`]: a version line, then `key: value` lines in any order.

use crate::text::{Quoted, printable};
use crate::{Cell, Game, Mark, ParseError, Rules, RulesError};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// Callers refuse a longer text before they parse it.
pub const MAX_RECORD_BYTES: usize = 64 << 10;
const VERSION: &str = "1";
const KEYS: [&str; 5] = ["game", "x", "o", "moves", "undone"];
const MOVES_PER_LINE: usize = 16;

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
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("this is not a game record, which starts with \"noughts {VERSION}\"")]
    NotARecord,
    #[error("this record has version {}, and this Noughts reads version {VERSION}", Quoted(.0))]
    Version(String),
    #[error("{} is not understood: a line starts with game:, x:, o:, moves: or undone:", Quoted(.0))]
    UnknownLine(String),
    #[error("\"{0}:\" is given twice")]
    Repeated(&'static str),
    #[error("the record ends without a \"{0}:\" line")]
    Missing(&'static str),
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Move(ParseError),
}

impl Cause {
    fn at(self, line: usize) -> RecordError {
        RecordError { line, cause: self }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "noughts {VERSION}")?;
        self.comments_at(None).try_for_each(|comment| writeln!(f, "# {comment}"))?;
        writeln!(f, "game: {}", self.rules())?;
        for (key, mark) in [("x", Mark::X), ("o", Mark::O)] {
            if let Some(name) = self.name(mark) {
                writeln!(f, "{key}: {name}")?;
            }
        }
        self.write_list(f, "moves:", 0, self.moves())?;
        if !self.undone().is_empty() {
            self.write_list(f, "undone:", self.moves().len(), self.undone())?;
        }
        Ok(())
    }
}

impl Game {
    fn comments_at(&self, place: Option<usize>) -> impl Iterator<Item = &String> {
        self.comments.0.iter().filter(move |(own, _)| *own == place).map(|(_, text)| text)
    }

    /// `earlier` moves come before these.
    fn write_list(
        &self,
        f: &mut fmt::Formatter<'_>,
        key: &str,
        earlier: usize,
        cells: &[Cell],
    ) -> fmt::Result {
        f.write_str(key)?;
        let mut room = MOVES_PER_LINE;
        for index in usize::from(key != "moves:")..=cells.len() {
            if index > 0 {
                write!(f, "{}{}", if room == 0 { "\n  " } else { " " }, cells[index - 1])?;
                room = if room == 0 { MOVES_PER_LINE } else { room } - 1;
            }
            for (number, comment) in self.comments_at(Some(earlier + index)).enumerate() {
                write!(f, "{}# {comment}", if number > 0 { "\n  " } else { " " })?;
                room = 0;
            }
        }
        writeln!(f)
    }
}

/// A key's text, with the number of each line that it is on.
type Field<'a> = Vec<(usize, &'a str)>;

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Game, RecordError> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let ([game, x, o, moves, undone], comments) = read_fields(text)?;
        let missing = |key| Cause::Missing(key).at(text.lines().count());
        let &(line, name) = game.first().ok_or_else(|| missing("game"))?;
        let rules: Rules = name.parse().map_err(|cause| Cause::Rules(cause).at(line))?;
        if moves.is_empty() {
            return Err(missing("moves"));
        }

        let mut game = Game::new(rules);
        for (mark, field) in [(Mark::X, x), (Mark::O, o)] {
            game.set_name(mark, field.first().map_or("", |&(_, name)| name));
        }
        // The number of moves that have been read by the end of each line of the lists.
        let mut places = BTreeMap::new();
        play_field(&mut game, &moves, &mut places)?;
        let played = game.moves().len();
        play_field(&mut game, &undone, &mut places)?;
        for (number, comment) in comments {
            game.comments.0.push((places.get(&number).copied(), printable(comment.trim())));
        }
        while game.moves().len() > played {
            game.undo();
        }
        Ok(game)
    }
}

fn play_field(
    game: &mut Game,
    field: &Field,
    places: &mut BTreeMap<usize, usize>,
) -> Result<(), RecordError> {
    for &(line, list) in field {
        game.play_list(list).map_err(|cause| Cause::Move(cause).at(line))?;
        places.insert(line, game.moves().len());
    }
    Ok(())
}

/// The field of each key, and the comments.
fn read_fields(text: &str) -> Result<([Field<'_>; KEYS.len()], Field<'_>), RecordError> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    let mut comments = Field::new();
    while let Some((number, line)) = lines.next_if(|(_, line)| line.starts_with('#')) {
        comments.push((number, &line[1..]));
    }
    let (number, first) = lines.next().unwrap_or((1, ""));
    check_version(first).map_err(|cause| cause.at(number))?;

    let mut fields: [Field; KEYS.len()] = Default::default();
    // A list of moves may run over several lines.
    let mut open_list: Option<usize> = None;
    for (number, line) in lines {
        let unknown = || Cause::UnknownLine(line.to_owned()).at(number);
        let (uncommented, mut comment) = line.split_once('#').unwrap_or((line, ""));
        match (uncommented.split_once(':'), open_list) {
            (Some((key, value)), _) => {
                let is_key = |known: &&str| known.eq_ignore_ascii_case(key.trim());
                let field = KEYS.iter().position(is_key).ok_or_else(unknown)?;
                if !fields[field].is_empty() {
                    return Err(Cause::Repeated(KEYS[field]).at(number));
                }
                // A name may hold a #.
                let is_name = matches!(KEYS[field], "x" | "o");
                fields[field].push((number, if is_name { &line[key.len() + 1..] } else { value }));
                comment = if is_name { "" } else { comment };
                open_list = matches!(KEYS[field], "moves" | "undone").then_some(field);
            }
            (None, Some(list)) => fields[list].push((number, uncommented)),
            (None, None) if uncommented.is_empty() => {}
            (None, None) => return Err(unknown()),
        }
        comments.push((number, comment));
    }
    comments.retain(|(_, comment)| !comment.trim().is_empty());
    Ok((fields, comments))
}

fn check_version(line: &str) -> Result<(), Cause> {
    match line.split_once(char::is_whitespace).map(|(word, version)| (word, version.trim())) {
        Some((word, _)) if !word.eq_ignore_ascii_case("noughts") => Err(Cause::NotARecord),
        Some((_, VERSION)) => Ok(()),
        Some((_, other)) if other.parse::<u32>().is_ok() => Err(Cause::Version(other.to_owned())),
        _ => Err(Cause::NotARecord),
    }
}
