use crate::limits::Meter;
use crate::solve::Solver;
use crate::solve::analyse_within;
use crate::{Cell, Game, Limits, Mark, Position, Value};
use std::cmp::Reverse;

const USUAL_WORK: u64 = 1_000_000;
/// Positions get harder towards the start, so a round turns back after this many failures running.
const PATIENCE: usize = 3;

/// One move of a game, and what it did to the game's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    mark: Mark,
    cell: Cell,
    values: [Option<Value>; 2],
    better: Vec<Cell>,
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
}

/// Proves the value before and after each move, from the end of the game back, as far as the
/// limits allow. With no limit on work it takes a few seconds at most.
///
/// ```
/// use noughts::{Game, Limits, Rules, coach::review};
///
/// let verdicts = review(&Game::from_moves(Rules::CLASSIC, "a1 b1")?, Limits::new());
/// assert_eq!(verdicts[1].better(), ["b2".parse()?]);
/// # Ok::<(), noughts::ParseError>(())
/// ```
pub fn review(game: &Game, limits: Limits) -> Vec<ReviewedMove> {
    let meter = &mut Meter::new(limits, USUAL_WORK);
    let positions: Vec<Position> = game.positions().collect();
    let mut proofs: Vec<Option<(Value, Option<Cell>)>> = vec![None; positions.len()];
    let mut share: u64 = 4_000;
    // A quarter is kept for finding all the better moves.
    meter.allowing(meter.remaining() / 4 * 3, |meter| {
        loop {
            prove_backwards(game, &positions, &mut proofs, share, meter);
            if meter.remaining() == 0 || proofs.iter().all(Option::is_some) {
                break;
            }
            share = share.saturating_mul(4);
        }
    });

    let mut verdicts = Vec::new();
    for (ply, &cell) in game.moves().iter().enumerate().rev() {
        let values = [ply, ply + 1].map(|ply| proofs[ply].map(|(value, _)| value));
        let mut better = Vec::new();
        if let (Some((before, best)), Some(after)) = (proofs[ply], values[1])
            && before != after
        {
            let analysis =
                meter.allowing(share.max(50_000), |meter| analyse_within(&positions[ply], meter));
            let mut keeping: Vec<_> =
                analysis.moves().iter().filter(|m| m.value() == Some(before)).collect();
            keeping.sort_by_key(|found| Reverse(found.score()));
            better.extend(keeping.iter().map(|found| found.cell()));
            better.extend(best.filter(|_| keeping.is_empty()));
        }
        verdicts.push(ReviewedMove { mark: positions[ply].turn(), cell, values, better });
    }
    verdicts.reverse();
    verdicts
}

fn prove_backwards(
    game: &Game,
    positions: &[Position],
    proofs: &mut [Option<(Value, Option<Cell>)>],
    share: u64,
    meter: &mut Meter,
) {
    let mut failures = 0;
    for (ply, position) in positions.iter().enumerate().rev() {
        let win = Value::Win(position.turn());
        if proofs.get(ply + 1).is_some_and(|next| next.is_some_and(|(value, _)| value == win)) {
            proofs[ply] = Some((win, Some(game.moves()[ply])));
        } else if proofs[ply].is_none() && failures < PATIENCE {
            let mut solver = Solver::new(position, meter.memory());
            proofs[ply] = meter.allowing(share, |meter| solver.value(position, meter)).ok();
        }
        failures = if proofs[ply].is_some() { 0 } else { failures + 1 };
    }
    // Every move of a lost position leads to a lost one.
    for (ply, position) in positions.iter().enumerate().take(game.moves().len()) {
        let loss = Value::Win(position.turn().other());
        if proofs[ply].is_some_and(|(value, _)| value == loss) {
            proofs[ply + 1] = proofs[ply + 1].or(Some((loss, None)));
        }
    }
}
