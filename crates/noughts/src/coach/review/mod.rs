//! What each move of a game did: by proof where there is one, and otherwise by the engines.

mod deciding;
mod guesses;
mod proofs;

use crate::engine::{Chance, Guesser};
use crate::limits::Meter;
use crate::{Cell, Game, Limits, Mark, Position, Value};

/// The most work that a review does, unless it is told otherwise.
pub const REVIEW_WORK: u64 = 1_000_000;
const FIRST_SHARE: u64 = 4_000;
/// In thousandths: what a move must seem to cost to be called a mistake. The game's worst needs less,
/// as it has been looked at hardest.
pub(super) const CLEAR_COST: u16 = 70;
const LEAST_COST: u16 = 30;

/// One move of a game, and what it did to the game's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    mark: Mark,
    cell: Cell,
    values: [Option<Value>; 2],
    better: Vec<Cell>,
    chances: [Chance; 2],
    suggestion: Option<Cell>,
    is_deciding: bool,
}

impl ReviewedMove {
    /// Who moved.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// Where.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The value before the move, if it was proved.
    pub fn before(&self) -> Option<Value> {
        self.values[0]
    }

    /// The value after the move, if it was proved.
    pub fn after(&self) -> Option<Value> {
        self.values[1]
    }

    /// If the move is proved to have worsened the value, moves that keep it, the best first.
    /// Otherwise none.
    pub fn better(&self) -> &[Cell] {
        &self.better
    }

    /// X's expected share of the point before the move, from 0 to 1: exact where the value was
    /// proved, and otherwise a guess.
    pub fn chance_before(&self) -> f64 {
        self.chances[0].for_x()
    }

    /// The same, after the move.
    pub fn chance_after(&self) -> f64 {
        self.chances[1].for_x()
    }

    /// A move that is proved to be better, or clearly seems so. Where the game was lost already, it
    /// is one that is proved to hold out longer.
    pub fn suggestion(&self) -> Option<Cell> {
        self.suggestion
    }

    /// Whether this is where the loser gave away a game that could still be held, or else where a
    /// win slipped. At most one move of a game is.
    pub fn is_deciding(&self) -> bool {
        self.is_deciding
    }

    /// How much of the mover's chance the move gave away, in percent.
    pub fn cost_in_percent(&self) -> u16 {
        cost(self.mark, self.chances) / 10
    }

    /// Whether the game was as good as lost before the move, and lost after it.
    pub fn only_puts_off_a_loss(&self) -> bool {
        self.after() == Some(Value::Win(self.mark.other()))
            && cost(self.mark, self.chances) < CLEAR_COST
    }
}

/// What has been found out about one position of the game.
struct Turn {
    position: Position,
    /// None at the end of the record.
    played: Option<Cell>,
    proof: proofs::Proof,
    rival: guesses::Rival,
}

/// Judges each move. Values are proved from the end of the game back, and the most work goes to the
/// moves that seem to have cost most. With no limit on work it takes a few seconds at most.
///
/// ```
/// use noughts::{Game, Limits, Rules, coach::review};
///
/// let verdicts = review(&Game::from_moves(Rules::CLASSIC, "a1 b1")?, Limits::new());
/// assert_eq!(verdicts[1].better(), ["b2".parse()?]);
/// # Ok::<(), noughts::ParseError>(())
/// ```
pub fn review(game: &Game, limits: Limits) -> Vec<ReviewedMove> {
    let (meter, guesser) = (&mut Meter::new(limits, REVIEW_WORK), &mut Guesser::default());
    let played = game.moves().iter().copied().map(Some).chain([None]);
    let turn = |(position, played)| Turn {
        position,
        played,
        proof: Default::default(),
        rival: Default::default(),
    };
    let turns = &mut Vec::from_iter(game.positions().zip(played).map(turn));
    let glance = meter.remaining().min(REVIEW_WORK) / 4 / turns.len() as u64;
    let mut share = FIRST_SHARE;
    // Whenever the meter stops, all that the rounds have found is at hand.
    loop {
        proofs::prove_backwards(turns, share, meter);
        guesses::look_at_all(turns, glance.max(share / 64), guesser, meter);
        guesses::look_at_worst(turns, 4 * share, guesser, meter);
        let is_complete = proofs::find_better_moves(turns, share, meter);
        if is_complete || meter.remaining() == 0 {
            return verdicts(turns);
        }
        share = share.saturating_mul(3);
    }
}

fn verdicts(turns: &[Turn]) -> Vec<ReviewedMove> {
    let verdict = |(pair, chances): (&[Turn], &[Chance])| {
        let (turn, mark, cell) = (&pair[0], pair[0].position.turn(), pair[0].played?);
        let seems_better = match turn.proof.value {
            Some(_) => turn.proof.best.filter(|_| pair[1].proof.value.is_none()),
            None => turn.rival.cell,
        };
        let chances = [chances[0], chances[1]];
        let seems_better =
            seems_better.filter(|&other| other != cell && cost(mark, chances) >= LEAST_COST);
        Some(ReviewedMove {
            mark,
            cell,
            values: [turn.proof.value, pair[1].proof.value],
            better: turn.proof.better.clone(),
            chances,
            suggestion: turn.proof.better.first().copied().or(seems_better).or(turn.proof.tougher),
            is_deciding: false,
        })
    };
    let mut verdicts = Vec::from_iter(
        turns.windows(2).zip(guesses::chances(turns).windows(2)).filter_map(verdict),
    );
    let deciding = deciding::find(&verdicts);
    for (ply, (verdict, turn)) in verdicts.iter_mut().zip(turns).enumerate() {
        verdict.is_deciding = deciding == Some(ply);
        if !verdict.is_deciding && cost(verdict.mark, verdict.chances) < CLEAR_COST {
            verdict.suggestion = turn.proof.tougher;
        }
    }
    verdicts
}

/// What a move took from its own side's chance, in thousandths.
fn cost(mark: Mark, [before, after]: [Chance; 2]) -> u16 {
    before.thousandths(mark).saturating_sub(after.thousandths(mark))
}
