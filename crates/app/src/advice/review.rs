//! A review as it is told: a note on every move, and the few moments that are worth a lesson.

use super::{LONGEST_WIN, Step, steps};
use crate::Patience;
use crate::words::{self, Remark, Voice, percent};
use noughts::coach::ReviewedMove;
use noughts::internal::best_play;
use noughts::{Cell, Game, Mark, Position, Value};
use serde::{Deserialize, Serialize};

const MOST_MOMENTS: usize = 3;
/// In percent. A smaller mistake is noted, but is no moment.
const MOMENTOUS_COST: u16 = 12;
/// The plies that are shown of play that is not a forced win.
const LONGEST_GUESS: usize = 7;
const WORK_PER_LINE: u64 = 100_000;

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
    /// What decided the game, if no large mistake did.
    pub summary: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub remark: Remark,
    pub standing: String,
    /// What the remark recommends.
    pub better: Vec<Cell>,
    /// At a moment, play that bears the remark out. It starts with the move, or with a better one.
    pub line: Vec<Step>,
}

impl Review {
    /// The moments are `learner`'s, if there is one, but for the move that decided the game.
    pub fn new(
        game: &Game,
        verdicts: &[ReviewedMove],
        learner: Option<Mark>,
        voice: Voice,
        patience: Patience,
    ) -> Review {
        let positions: Vec<Position> = game.positions().collect();
        let is_played_out = words::concession(game).is_none();
        let deciding =
            verdicts.iter().position(ReviewedMove::is_deciding).filter(|_| is_played_out);
        let mut moments = match is_played_out {
            true => lessons(&positions, verdicts, deciding, learner, voice),
            false => Vec::new(),
        };
        let note = |(ply, verdict)| {
            note(&positions[ply], verdict, moments.contains(&ply), voice, patience)
        };
        let mut notes: Vec<Note> = verdicts.iter().enumerate().map(note).collect();
        if moments.is_empty()
            && let Some((ply, blow)) = winning_blow(game, &positions, voice)
        {
            (notes[ply].remark, notes[ply].line) =
                (blow, steps(&positions[ply], &game.moves()[ply..], voice));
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
                Some(_) => Some(words::LITTLE_BY_LITTLE.into()),
                None => Some(words::no_mistake(game, verdicts)),
            },
        }
    }

    /// Whether this one move lost the game, and was not only the worst of many slips.
    pub fn turned_on(&self, ply: usize) -> bool {
        self.deciding == Some(ply) && self.summary.is_none()
    }

    /// What is said at a moment, with the summary before the first.
    pub fn lesson(&self, ply: usize) -> Remark {
        let summary = self.summary.clone().filter(|_| self.moments.first() == Some(&ply));
        Remark::from(summary.unwrap_or_default())
            .then(words::look_at(ply))
            .then(self.notes[ply].remark.clone())
    }
}

/// The deciding move, the costliest others, and then threats that were ignored in a lost game.
fn lessons(
    positions: &[Position],
    verdicts: &[ReviewedMove],
    deciding: Option<usize>,
    learner: Option<Mark>,
    voice: Voice,
) -> Vec<usize> {
    let cost = |ply: usize| verdicts[ply].cost_in_percent();
    let is_lesson = |&ply: &usize| {
        let verdict = &verdicts[ply];
        verdict.suggestion().is_some()
            && Some(ply) != deciding
            && learner.is_none_or(|mark| mark == verdict.mark())
            && (cost(ply) >= MOMENTOUS_COST || voice.is_careless(&positions[ply], verdict.cell()))
    };
    let mut others = Vec::from_iter((0..verdicts.len()).filter(is_lesson));
    while others.len() + usize::from(deciding.is_some()) > MOST_MOMENTS {
        let least = (0..others.len()).rev().min_by_key(|&place| cost(others[place]));
        others.remove(least.unwrap_or(0));
    }
    deciding.into_iter().chain(others).collect()
}

fn note(
    position: &Position,
    verdict: &ReviewedMove,
    is_moment: bool,
    voice: Voice,
    patience: Patience,
) -> Note {
    let play_on = |first: Cell, is_won: bool| {
        let (plies, limits) = (
            if is_won { LONGEST_WIN } else { LONGEST_GUESS },
            patience.limits().work(WORK_PER_LINE),
        );
        let next = position.after(first).ok().filter(|_| is_moment)?;
        Some([vec![first], best_play(&next, plies, limits)].concat())
    };
    let (mover, better) = (verdict.mark(), verdict.suggestion());
    let is_lost = percent(verdict.chance_after(), mover) <= 1;
    // A win that only slipped is best shown by the win.
    let missed_win = better.filter(|_| verdict.before() == Some(Value::Win(mover)) && !is_lost);
    let line = play_on(missed_win.unwrap_or(verdict.cell()), is_lost || missed_win.is_some())
        .unwrap_or_default();
    let is_proved = !verdict.better().is_empty() && !verdict.only_puts_off_a_loss();
    Note {
        remark: voice.judgement(position, verdict, &line),
        standing: words::standing(verdict.after(), verdict.chance_after()),
        better: if is_proved { verdict.better().to_vec() } else { Vec::from_iter(better) },
        line: steps(position, &line, voice),
    }
}

/// In a game with no mistake to show, the last move that broke the loser's defence.
fn winning_blow(game: &Game, positions: &[Position], voice: Voice) -> Option<(usize, Remark)> {
    let winner = game.position().winner()?;
    let winners_moves = game
        .moves()
        .iter()
        .enumerate()
        .filter(|&(ply, _)| positions[ply].to_move() == Some(winner));
    winners_moves.rev().find_map(|(ply, &cell)| Some((ply, voice.blow(&positions[ply], cell)?)))
}
