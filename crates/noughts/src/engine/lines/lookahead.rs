//! Principal variation search, by iterative deepening, for W,H,K positions that are too open to prove.
//! It prunes by guesses, so a score here is never a proof. Its quiescence search is for a win by fours.

use super::board::{self, Board, SPOTS, Spot, Spots};
use super::evaluator::{Evaluator, Threat, UNIT};
use super::table::{Bound, Entry, Table};
use super::tuning::*;
use super::{Ranking, glance};
use crate::limits::{Meter, Stopped};
use crate::{Cell, Position};
use std::cmp::Reverse;

/// Less the number of moves made since the search began, so that sooner is better.
const WIN: i32 = 30_000;
/// Any score beyond this is a win or a loss.
const DECIDED: i32 = WIN - 1_000;
/// The score for a lead of 1.
const LEAD: i32 = 256;

/// The moves of a position, best first, as far as they have been searched.
pub(super) struct Lookahead<'a> {
    board: Board<'a>,
    table: &'a mut Table,
    /// The moves that are being tried at every level, each with its urgency.
    stack: Vec<(i32, Spot)>,
    ply: i32,
    depth: i32,
    moves: Vec<Spot>,
    /// For the side to move.
    score: i32,
}

impl Ranking for Lookahead<'_> {
    fn deepen(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let deepest = PLY * (3 * self.board.free.iter().count() as i32).min(MOST_PLIES);
        while self.depth < deepest {
            self.stack.clear();
            self.search_root(self.depth + PLY, meter)?;
            self.depth += PLY;
            // Moves were left out, so an end is believed only once the search is well beyond it.
            if self.score.abs() > DECIDED && self.depth >= PLY * (2 * (WIN - self.score.abs()) + 2)
            {
                break;
            }
        }
        Ok(())
    }

    fn moves(&self) -> Vec<Cell> {
        self.moves.iter().copied().map(board::cell).collect()
    }

    fn lead(&self) -> f32 {
        self.score as f32 / LEAD as f32
    }

    fn drop_first(&mut self) {
        self.moves.remove(0);
        self.depth = self.depth.min(2 * PLY);
    }
}

impl<'a> Lookahead<'a> {
    pub fn new(
        position: &Position,
        mut moves: Vec<Cell>,
        evaluator: &'a Evaluator,
        table: &'a mut Table,
    ) -> Lookahead<'a> {
        let (grid, board) = (glance::grid(position), Board::new(position, evaluator));
        // Shapes do not tell quiet cells apart, but their lines favour the centre and the action.
        moves.sort_by_cached_key(|&cell| {
            Reverse((
                board.urgency(board::spot(cell)),
                glance::appeal(&grid, position.rules().index(cell)),
            ))
        });
        let moves = moves.into_iter().map(board::spot).collect();
        let stack = Vec::with_capacity(SPOTS * (MOST_MOVES + 1));
        Lookahead { score: evaluate(&board), board, table, stack, ply: 0, depth: 0, moves }
    }

    fn search_root(&mut self, depth: i32, meter: &mut Meter) -> Result<(), Stopped> {
        let (mut best, top) = (-WIN, self.moves.iter().map(|&spot| self.board.urgency(spot)).max());
        for place in 0..self.moves.len() {
            if place >= ROOT_WIDTH && best > -DECIDED {
                break;
            }
            let spot = self.moves[place];
            let shortfall = top.unwrap_or(0) - self.board.urgency(spot);
            let reduction = if place == 0 { None } else { Some(reduction(shortfall, place) / 2) };
            let score = self.try_move(spot, depth - PLY, reduction, (best, WIN), meter)?;
            if score > best {
                (best, self.score) = (score, score);
                self.moves[..=place].rotate_right(1);
            }
        }
        Ok(())
    }

    /// A move with a `reduction` is expected to fail low, so it gets a null window first, and a
    /// re-search only if it does not.
    fn try_move(
        &mut self,
        spot: Spot,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): (i32, i32),
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.after(spot, |this| {
            let mut score = alpha + 1;
            if let Some(reduction) = reduction {
                score = -this.search(depth - reduction, (-alpha - 1, -alpha), meter)?;
                if score > alpha && reduction > 0 {
                    score = -this.search(depth, (-alpha - 1, -alpha), meter)?;
                }
            }
            if reduction.is_none() || score > alpha && score < beta {
                score = -this.search(depth, (-beta, -alpha), meter)?;
            }
            Ok(score)
        })
    }

    fn after<T>(&mut self, spot: Spot, then: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(spot);
        self.ply += 1;
        let outcome = then(self);
        self.ply -= 1;
        self.board.undo(spot);
        outcome
    }

    fn search(
        &mut self,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        meter.charge(1)?;
        let (me, win) = (self.board.side, WIN - self.ply);
        if !self.board.threats(me, Threat::Five).is_empty() {
            return Ok(win - 1);
        }
        let mut blocks = self.board.threats(me ^ 1, Threat::Five).iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => return Ok(2 - win),
            // One-reply extension.
            (Some(block), None) => return self.try_move(block, depth, None, (alpha, beta), meter),
            _ if !self.board.threats(me, Threat::Fork).is_empty() => return Ok(win - 3),
            _ if self.board.free.is_empty() => return Ok(0),
            // Mate distance pruning.
            _ if alpha >= win - 5 => return Ok(alpha),
            _ => {}
        }
        let known = self
            .table
            .get(self.board.hash)
            .map(|entry| Entry { score: sooner(entry.score, -self.ply), ..entry });
        // Transposition table cutoff.
        if let Some(Entry { score, bound, .. }) = known.filter(|entry| entry.depth >= depth)
            && (bound != Bound::AtMost && score >= beta
                || bound != Bound::AtLeast && score <= alpha)
        {
            return Ok(score);
        }
        let static_score = evaluate(&self.board);
        let must_defend = !self.board.threats(me ^ 1, Threat::Fork).is_empty();
        let may_prune = beta == alpha + 1 && alpha.abs() < DECIDED && !must_defend;
        // Reverse futility pruning.
        if may_prune && static_score - depth.max(0) * FUTILITY_MARGIN / PLY >= beta {
            return Ok(static_score);
        }
        // Razoring, or the horizon: either way, only the quiescence search is left.
        let is_razored = may_prune && static_score + depth * RAZOR_MARGIN / PLY <= alpha;
        let is_horizon = depth <= 0 && !must_defend;
        if (is_razored || is_horizon) && static_score >= beta {
            return Ok(static_score);
        }
        if is_razored || is_horizon || depth <= -DEFENCE_BEYOND {
            return Ok(self.win_by_fours(None, 0, meter)?.unwrap_or(static_score));
        }

        let (start, first_alpha) = (self.stack.len(), alpha);
        let hash_move =
            known.map(|entry| entry.best).filter(|&spot| self.board.free.contains(spot));
        let top = self.list_moves(must_defend, hash_move);
        // An answer to a threat is nearly forced.
        let next_depth = depth - if must_defend { DEFENCE_COST } else { PLY };
        let mut best = (4 - win, hash_move.unwrap_or(0));
        for place in 0..self.stack.len() - start {
            let (urgency, spot) = self.stack[start + place];
            let reduction = (place > 0).then(|| reduction(top - urgency, place));
            // Late move pruning.
            if best.0 > -DECIDED
                && reduction.is_some_and(|reduction| reduction > depth.max(0) + PRUNING_MARGIN)
            {
                break;
            }
            let score = self.try_move(spot, next_depth, reduction, (alpha, beta), meter)?;
            if score > best.0 {
                best = (
                    score,
                    if score > alpha || hash_move.is_none() && place == 0 { spot } else { best.1 },
                );
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                break;
            }
        }
        self.stack.truncate(start);
        let bound = if alpha >= beta {
            Bound::AtLeast
        } else if alpha > first_alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.table.put(
            self.board.hash,
            Entry { score: sooner(best.0, self.ply), bound, depth, best: best.1 },
        );
        Ok(best.0)
    }

    /// Puts the most urgent moves on the stack in order, `hash_move` first, and returns the highest urgency.
    fn list_moves(&mut self, must_defend: bool, hash_move: Option<Spot>) -> i32 {
        let (board, start) = (&self.board, self.stack.len());
        let fours = |side| {
            [Threat::BareFour, Threat::Four, Threat::Fork]
                .map(|threat| board.threats(side, threat))
                .into_iter()
                .fold(Spots::default(), Spots::or)
        };
        // Only a cell in one of a fork's lines stops it, and only a four puts it off.
        let spots = if must_defend { fours(0).or(fours(1)) } else { board.free };
        let (mut top, mut least) = (i32::MIN / 2, i32::MIN);
        spots.iter().for_each(|spot| {
            let urgency = board.urgency(spot);
            if urgency > least && Some(spot) != hash_move {
                let mut place = self.stack.len();
                self.stack.push((urgency, spot));
                while place > start && self.stack[place - 1].0 < urgency {
                    self.stack.swap(place - 1, place);
                    place -= 1;
                }
                self.stack.truncate(start + MOST_MOVES);
                top = top.max(urgency);
                least = self.stack.get(start + MOST_MOVES - 1).map_or(least, |last| last.0);
                least = if must_defend { least } else { least.max(top - WIDEST_SHORTFALL * UNIT) };
            }
        });
        if let Some(spot) = hash_move {
            self.stack.insert(start, (board.urgency(spot), spot));
        }
        self.stack.get(start).map_or(top, |first| first.0.max(top))
    }

    /// The score of a win by fours alone, each in line with the `last`. Nobody has a five to make.
    fn win_by_fours(
        &mut self,
        last: Option<Spot>,
        made: usize,
        meter: &mut Meter,
    ) -> Result<Option<i32>, Stopped> {
        let me = self.board.side;
        if !self.board.threats(me, Threat::Fork).is_empty() {
            return Ok(Some(WIN - self.ply - 3));
        }
        for four in self.board.threats(me, Threat::Four).iter() {
            if made == MOST_FOURS || last.is_some_and(|last| !self.board.are_in_line(last, four)) {
                continue;
            }
            meter.charge(1)?;
            let win = self.after(four, |this| {
                let Some(block) = this.board.threats(me, Threat::Five).iter().next() else {
                    return Ok(None);
                };
                let counters = [Threat::BareFour, Threat::Four, Threat::Fork];
                if counters
                    .into_iter()
                    .any(|threat| this.board.threats(me ^ 1, threat).contains(block))
                {
                    return Ok(None);
                }
                this.after(block, |this| this.win_by_fours(Some(four), made + 1, meter))
            })?;
            if win.is_some() {
                return Ok(win);
            }
        }
        Ok(None)
    }
}

fn evaluate(board: &Board) -> i32 {
    (board.lead() / (UNIT / LEAD)).clamp(-DECIDED / 2, DECIDED / 2)
}

/// Late move reduction: how much less deeply to search a move whose urgency is so far short of the highest.
fn reduction(shortfall: i32, place: usize) -> i32 {
    shortfall.max(0) * REDUCTION_PER_UNIT / UNIT + place.ilog2() as i32 * REDUCTION_PER_DOUBLING
}

/// A win or a loss so many plies sooner. The table counts them from the position, not from the root.
fn sooner(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
