//! A review as it is told: a note on every move, and the few moments that are worth a lesson.

use super::steps;
use crate::Patience;
use noughts::coach::{ReasonKind, ReviewedMove, reasons};
use noughts::internal::remarks::{Claim, Comment, Remark, comment, good_move, percent};
use noughts::{Cell, Game, Mark, Outcome, Position, Value};
use serde::{Deserialize, Serialize};

const MOST_MOMENTS: usize = 3;
/// In percent. A smaller mistake is noted, but is no moment.
const MOMENTOUS_COST: u16 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move.
    pub notes: Vec<Note>,
    /// X's, in percent, before each move and after the last.
    pub chances: Vec<u8>,
    /// Indexes of notes, the most telling first.
    pub moments: Vec<usize>,
    /// The move that decided the game. It is the first moment.
    pub deciding: Option<usize>,
    pub summary: Option<Summary>,
}

/// What decided a game, if no large mistake did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Summary {
    NotPlayedOut,
    /// The deciding move was only the worst of many slips.
    LittleByLittle,
    WonFromStart(Mark),
    NoMistakesSoFar,
    NoMistakes,
    PulledAhead(Mark),
    Unproved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub remark: Remark,
    /// Whether the chance after the move is.
    pub is_proved: bool,
    /// What the remark recommends, the best first.
    pub better: Vec<Cell>,
    /// At a moment, play that bears the remark out. It starts with the move, or with a better one.
    pub line: Vec<Remark>,
}

impl Review {
    /// The moments are `learner`'s, if there is one, but for the move that decided the game.
    pub fn new(
        game: &Game,
        verdicts: &[ReviewedMove],
        learner: Option<Mark>,
        patience: Patience,
    ) -> Review {
        let positions: Vec<Position> = game.positions().collect();
        let is_played_out =
            !matches!(game.outcome(), Some(Outcome::Forfeited { .. } | Outcome::Resigned { .. }));
        let deciding =
            verdicts.iter().position(ReviewedMove::is_deciding).filter(|_| is_played_out);
        let mut moments = match is_played_out {
            true => lessons(&positions, verdicts, deciding, learner),
            false => Vec::new(),
        };
        let note = |(ply, verdict): (usize, &ReviewedMove)| {
            let Comment { remark, better, line } =
                comment(&positions[ply], verdict, moments.contains(&ply), patience.limits());
            let line = steps(&positions[ply], &line);
            Note { remark, is_proved: verdict.after().is_some(), better, line }
        };
        let mut notes: Vec<Note> = verdicts.iter().enumerate().map(note).collect();
        if moments.is_empty()
            && let Some((ply, blow)) = winning_blow(game, &positions)
        {
            (notes[ply].remark, notes[ply].line) =
                (blow, steps(&positions[ply], &game.moves()[ply..]));
            moments.push(ply);
        }
        let chances = verdicts
            .iter()
            .take(1)
            .map(ReviewedMove::chance_before)
            .chain(verdicts.iter().map(ReviewedMove::chance_after));
        Review {
            notes,
            chances: chances.map(|chance| percent(chance, Mark::X)).collect(),
            moments,
            deciding,
            summary: match deciding.map(|ply| verdicts[ply].cost_in_percent()) {
                Some(MOMENTOUS_COST..) => None,
                Some(_) => Some(Summary::LittleByLittle),
                None if is_played_out => Some(with_no_mistake(game, verdicts)),
                None => Some(Summary::NotPlayedOut),
            },
        }
    }

    /// Whether this one move lost the game, and was not only the worst of many slips.
    pub fn turned_on(&self, ply: usize) -> bool {
        self.deciding == Some(ply) && self.summary.is_none()
    }
}

fn with_no_mistake(game: &Game, verdicts: &[ReviewedMove]) -> Summary {
    let is_proved = verdicts.iter().all(|verdict| verdict.before().is_some());
    match (verdicts.first().and_then(ReviewedMove::before), game.position().winner()) {
        (Some(Value::Win(winner)), _) => Summary::WonFromStart(winner),
        _ if is_proved && !game.position().is_over() => Summary::NoMistakesSoFar,
        _ if is_proved => Summary::NoMistakes,
        (_, Some(winner)) => Summary::PulledAhead(winner),
        (_, None) => Summary::Unproved,
    }
}

/// The deciding move, the costliest others, and then threats that were ignored in a lost game.
fn lessons(
    positions: &[Position],
    verdicts: &[ReviewedMove],
    deciding: Option<usize>,
    learner: Option<Mark>,
) -> Vec<usize> {
    let cost = |ply: usize| verdicts[ply].cost_in_percent();
    let is_lesson = |&ply: &usize| {
        let verdict = &verdicts[ply];
        verdict.suggestion().is_some()
            && Some(ply) != deciding
            && learner.is_none_or(|mark| mark == verdict.mark())
            && (cost(ply) >= MOMENTOUS_COST || is_careless(&positions[ply], verdict.cell()))
    };
    let mut others = Vec::from_iter((0..verdicts.len()).filter(is_lesson));
    while others.len() + usize::from(deciding.is_some()) > MOST_MOMENTS {
        let least = (0..others.len()).rev().min_by_key(|&place| cost(others[place]));
        others.remove(least.unwrap_or(0));
    }
    deciding.into_iter().chain(others).collect()
}

/// Whether a move ignores a threat that could be seen.
fn is_careless(position: &Position, cell: Cell) -> bool {
    use ReasonKind::*;
    let careless = [CompletesLine, AllowsWin, AllowsFork, AllowsOutlasting];
    reasons(position, cell).iter().any(|reason| careless.contains(&reason.kind()))
}

/// In a game with no mistake to show, the winner's last blow before the end.
fn winning_blow(game: &Game, positions: &[Position]) -> Option<(usize, Remark)> {
    let winner = game.position().winner()?;
    let moves = game.moves().iter().enumerate().rev().skip(1);
    moves.map(|(ply, &cell)| (ply, good_move(&positions[ply], cell))).find(|(_, remark)| {
        remark.mover == winner && matches!(remark.claims[..], [Claim::Strikes(_)])
    })
}
