//! Principal variation search for W,H,K positions that are too open to prove. It prunes by guesses,
//! so a score here is never a proof. Its quiescence search is for a win by fours.

use super::ordering::Ordering;
use super::table::{Bound, Entry, Table};
use super::tuning::*;
use crate::Position;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};
use crate::networks::ONE;
use crate::networks::lines::{Accumulator, Judgement, Network};
use crate::solve::threats::fours::Fours;

/// Less the number of moves made since the search began, so that sooner is better.
pub(super) const WIN: i32 = 30_000;
/// Any score beyond this is a win or a loss. Others are the network's leads.
pub(super) const DECIDED: i32 = WIN - 1_000;

/// Alpha and beta.
pub(super) type Window = (i32, i32);

pub(super) struct AlphaBeta<'a> {
    pub board: PatternBoard,
    pub accumulator: Accumulator<'a>,
    pub table: &'a mut Table,
    ordering: Ordering,
    fours: Fours,
}

/// What is known of a position before its moves are searched.
struct Node {
    depth: i32,
    window: Window,
    judgement: Judgement,
    hash_move: Option<Spot>,
    /// The other side is about to fork.
    must_defend: bool,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(position: &Position, network: &'a Network, table: &'a mut Table) -> AlphaBeta<'a> {
        let board = PatternBoard::new(position);
        let accumulator = Accumulator::new(network, &board);
        AlphaBeta { board, accumulator, table, ordering: Ordering::new(), fours: Fours::default() }
    }

    fn ply(&self) -> i32 {
        self.board.played.len() as i32
    }

    /// A move with a `reduction` is expected to fail low, so it gets a null window first, and a
    /// re-search only if it does not.
    pub fn try_move(
        &mut self,
        spot: Spot,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): Window,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.board.play(spot);
        let mut search = || {
            let mut score = alpha + 1;
            if let Some(reduction) = reduction {
                score = -self.search(depth - reduction, (-alpha - 1, -alpha), meter)?;
                if score > alpha && reduction > RE_SEARCH_MARGIN {
                    score = -self.search(depth, (-alpha - 1, -alpha), meter)?;
                }
            }
            if reduction.is_none() || score > alpha && score < beta {
                score = -self.search(depth, (-beta, -alpha), meter)?;
            }
            Ok(score)
        };
        let score = search();
        self.board.undo();
        score
    }

    fn search(
        &mut self,
        mut depth: i32,
        window @ (alpha, beta): Window,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        meter.charge(1)?;
        let (me, win) = (self.board.side, WIN - self.ply());
        let blocks = self.board.threats(me ^ 1, Threat::Five);
        if self.board.threats(me, Threat::Five).any() {
            return Ok(win - 1);
        } else if blocks.any() {
            // One-reply extension.
            return if blocks.has_two() {
                Ok(2 - win)
            } else {
                self.try_move(blocks.first(), depth, None, window, meter)
            };
        } else if self.board.threats(me, Threat::Fork).any() {
            return Ok(win - 3);
        } else if !self.board.free.any() {
            return Ok(0);
        } else if alpha >= win - 5 {
            // Mate distance pruning.
            return Ok(alpha);
        }
        let known = self.table.get(self.board.hash());
        let known = known.map(|entry| Entry { score: sooner(entry.score, -self.ply()), ..entry });
        // Transposition table cutoff.
        if let Some(Entry { score, bound, depth: searched, .. }) = known
            && (searched >= depth || score > DECIDED)
            && (bound != Bound::AtMost && score >= beta
                || bound != Bound::AtLeast && score <= alpha && searched >= depth)
        {
            return Ok(score);
        }
        let judgement = self.accumulator.judge(&self.board);
        let static_score = judgement.lead.clamp(-DECIDED / 2, DECIDED / 2);
        let must_defend = self.board.threats(me ^ 1, Threat::Fork).any();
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
        // The first deep search of a position looks for a win by fours, which pruning could hide.
        let is_leaf = is_razored || is_horizon || depth <= -DEFENCE_BEYOND;
        if (is_leaf || known.is_none() && depth >= FOURS_DEPTH)
            && self.fours.win(&mut self.board, 0, meter)?
        {
            return Ok(win - self.fours.plies() as i32);
        } else if is_leaf {
            return Ok(static_score);
        }
        let hash_move =
            known.map(|entry| entry.best).filter(|&spot| self.board.free.contains(spot));
        // Internal iterative reduction.
        if hash_move.is_none() && depth >= 4 * PLY {
            depth -= UNKNOWN_REDUCTION;
        }
        let start = self.ordering.stack.len();
        let score =
            self.search_moves(&Node { depth, window, judgement, hash_move, must_defend }, meter);
        self.ordering.stack.truncate(start);
        score
    }

    fn search_moves(&mut self, node: &Node, meter: &mut Meter) -> Result<i32, Stopped> {
        let (depth, (mut alpha, beta)) = (node.depth, node.window);
        // An answer to a threat is nearly forced.
        let next_depth = depth - if node.must_defend { DEFENCE_COST } else { PLY };
        let (mut best, mut best_move) = (4 - WIN + self.ply(), node.hash_move);
        // The hash move often makes the policy needless.
        if let Some(spot) = node.hash_move {
            best = self.try_move(spot, next_depth, None, node.window, meter)?;
            alpha = alpha.max(best);
        }
        let start = self.ordering.stack.len();
        let mut end = start;
        if alpha < beta {
            let shortfall = if node.must_defend { 4 * WIDEST_SHORTFALL } else { WIDEST_SHORTFALL };
            self.ordering.push_moves(
                &self.board,
                self.accumulator.network,
                &node.judgement,
                shortfall,
            );
            end = self.ordering.stack.len();
            if start == end && !node.must_defend {
                // No line that has been begun is open.
                return Ok(0);
            }
        }
        let mut failed = start..start;
        for index in start..end {
            let (urgency, spot) = self.ordering.stack[index];
            if Some(spot) == node.hash_move {
                continue;
            }
            let shortfall = self.ordering.stack[start].0 - urgency;
            let reduction = best_move.map(|_| reduction(shortfall, index - start, depth));
            // Late move pruning.
            if best > -DECIDED
                && reduction.is_some_and(|reduction| reduction > depth.max(0) + PRUNING_MARGIN)
            {
                break;
            }
            let score = self.try_move(spot, next_depth, reduction, (alpha, beta), meter)?;
            if score > alpha || best_move.is_none() || score > best && best < -DECIDED {
                best_move = Some(spot);
            }
            (best, alpha, failed) = (best.max(score), alpha.max(score), start..index);
            if alpha >= beta {
                break;
            }
        }
        let Some(best_move) = best_move else { return Ok(best) };
        let bound = if alpha >= beta {
            self.ordering.reward(&self.board, best_move, failed, depth);
            Bound::AtLeast
        } else if alpha > node.window.0 {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        let entry = Entry { score: sooner(best, self.ply()), bound, depth, best: best_move };
        self.table.put(self.board.hash(), entry);
        Ok(best)
    }
}

/// Late move reduction: how much less deeply to search a move whose urgency is so far short of the highest.
pub(super) fn reduction(shortfall: i32, place: usize, depth: i32) -> i32 {
    let late = shortfall.max(0) * REDUCTION_PER_UNIT / ONE
        + (place + 1).ilog2() as i32 * REDUCTION_PER_DOUBLING;
    late + late * depth.clamp(0, 12 * PLY) * REDUCTION_GROWTH / (100 * PLY)
}

/// A win or a loss so many plies sooner. The table counts them from the position, not from the root.
fn sooner(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
