//! Games as other programs write them.

mod builder;
mod pgn;
mod psq;
mod sgf;
mod sgf_syntax;

pub use sgf::to_sgf;

use super::record::MAX_RECORD_BYTES;
use crate::rules::Variant;
use crate::text::Quoted;
use crate::{Game, ParseError, PositionError, RecordError, Rules, RulesError};

/// Of variations within variations. No game has so many moves.
const MOST_NESTING: usize = 500;

/// A way to write a game, other than our own record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// Piskvork's, which Gomocup's archives use.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// Moves under PGN's tags, or with none.
    Pgn,
}

/// Why a text is not a game of ours.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ImportError {
    #[error("it is a game of {0}, whose rules Noughts does not have")]
    OtherRules(&'static str),
    #[error("it holds more than one game; save the one that you want by itself")]
    SeveralGames,
    #[error("it is over the limit of {} KiB, or would be as a record", MAX_RECORD_BYTES >> 10)]
    TooLarge,
    #[error("its variations are nested more than {MOST_NESTING} deep")]
    TooDeep,
    #[error("its brackets do not match, so it may have been cut short")]
    Brackets,
    #[error("{} is not understood", Quoted(.0))]
    NotUnderstood(String),
    #[error("move {0} is a pass, which our games do not have")]
    Pass(usize),
    #[error("marks are added or removed after move {0}, and not by playing")]
    Edited(usize),
    #[error("the board that it starts from is impossible: {0}")]
    Start(#[from] PositionError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Move(#[from] ParseError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Foreign {
    /// By how the text starts.
    pub fn of(text: &str) -> Option<Foreign> {
        let text = without_lead(text);
        match text.as_bytes().first()? {
            b'(' => text[1..].trim_start().starts_with(';').then_some(Foreign::Sgf),
            b'[' => pgn::tag(text).map(|_| Foreign::Pgn),
            _ => text.starts_with(psq::START).then_some(Foreign::Psq),
        }
    }

    /// A text that does not name its game is taken to be of the `usual` one.
    pub fn read(self, text: &str, usual: Rules) -> Result<Game, ImportError> {
        let fits = |text: &str| {
            (text.len() <= MAX_RECORD_BYTES).then_some(()).ok_or(ImportError::TooLarge)
        };
        fits(text)?;
        let text = &without_lead(text).replace("\r\n", "\n").replace('\r', "\n");
        let game = match self {
            Foreign::Psq => psq::read(text, usual),
            Foreign::Sgf => sgf::read(text, usual),
            Foreign::Pgn => pgn::read(text, usual),
        }?;
        fits(&game.to_string()).map(|()| game)
    }
}

/// Reads our own record, or else a [`Foreign`] game.
pub fn read_game(text: &str, usual: Rules) -> Result<Game, ImportError> {
    Foreign::of(text).map_or_else(|| Ok(text.parse()?), |format| format.read(text, usual))
}

fn without_lead(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start()
}

/// Five in a row, unless the usual game is another on just this board.
fn on_board(width: usize, height: usize, usual: Rules) -> Result<Rules, RulesError> {
    match (usual.width(), usual.height(), usual.variant()) == (width, height, Variant::Plain) {
        true => Ok(usual),
        false => Rules::new(width, height, width.max(height).min(5)),
    }
}

/// The rules that a file declares must not be those of a game that only looks like ours.
fn check_rules(declared: &str) -> Result<(), ImportError> {
    const EXACTLY_FIVE: &str = "gomoku with exactly five";
    const OTHERS: [(&str, &str); 11] = [
        ("连珠", "Renju"),
        ("連珠", "Renju"),
        ("renju", "Renju"),
        ("yamaguchi", "Renju"),
        ("soosyrv", "Renju"),
        ("taraguchi", "Renju"),
        ("standard", EXACTLY_FIVE),
        ("exact", EXACTLY_FIVE),
        ("caro", "Caro"),
        ("connect6", "Connect6"),
        ("pente", "Pente"),
    ];
    let declared = declared.to_lowercase();
    // The numbers are those of Gomocup's protocol.
    let other = match declared.trim() {
        "1" => Some(EXACTLY_FIVE),
        "4" | "rif" => Some("Renju"),
        "8" | "9" => Some("Caro"),
        words => OTHERS.iter().find(|(word, _)| words.contains(word)).map(|&(_, name)| name),
    };
    other.map_or(Ok(()), |name| Err(ImportError::OtherRules(name)))
}
