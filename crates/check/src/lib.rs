//! Checks a certificate of who wins a W,H,K position. It shares no code with the solver, and trusts
//! nothing in the certificate. It is a library only for `solve` and the tests: it has no stable API.
//!
//! Read `board`, `marks`, `strategy`, `margins` and `play`, beside the manual's page on certificates. The rest decodes.

mod board;
mod margins;
mod marks;
mod play;
mod set;
mod source;
mod strategy;
mod workshop;

use board::SIDE_NAMES;
use source::{Claim, Source};
use std::io::{self, Read};

/// What every certificate starts with.
pub const START: &str = "noughts proof ";

/// An error is the reason why a step fails.
type Verdict<T = ()> = Result<T, String>;

/// Finds a part by the name of its file.
pub type OpenPart<'a> = &'a dyn Fn(&str) -> io::Result<Box<dyn Read>>;

fn require(condition: bool, otherwise: &str) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

#[derive(Debug)]
pub struct Verified {
    pub game: String,
    pub position: String,
    /// `X`, `O` or `draw`; or for a part, which may show less, `not X` or `not O`.
    pub value: String,
}

#[derive(Debug)]
pub struct Rejected {
    pub part: Option<String>,
    /// Counted from 1 in each file; 0 is the header.
    pub step: u64,
    pub moves: Vec<String>,
    pub reason: String,
}

pub fn check(certificate: impl Read, open_part: OpenPart) -> Result<Verified, Rejected> {
    let (mut source, mut moves) = (Source::new(Box::new(certificate), None), Vec::new());
    let verdict = source.header().and_then(|header| {
        play::verify(header, &mut source, open_part, &mut moves)?;
        let value = match header.claim {
            Claim::Wins(side) => SIDE_NAMES[side].into(),
            Claim::CannotWin(side) => format!("not {}", SIDE_NAMES[side]),
            Claim::Draw => "draw".into(),
        };
        let game = header.game.map(|size| size.to_string()).join(",");
        Ok(Verified { game, position: header.position_text(), value })
    });
    verdict.map_err(|reason| Rejected { part: source.part, step: source.steps, moves, reason })
}
