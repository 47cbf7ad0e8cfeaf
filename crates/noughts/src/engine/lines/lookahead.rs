//! Iterative deepening of a position's own moves.

use super::alpha_beta::{AlphaBeta, DECIDED, WIN, Window, reduction};
use super::ordering::Urgent;
use super::table::Table;
use super::tuning::*;
use super::{Ranking, glance};
use crate::bits::Bits;
use crate::boards::pattern::is_in_play;
use crate::limits::{Meter, Stopped};
use crate::networks::ONE;
use crate::networks::lines::Network;
use crate::{Cell, Position};
use std::cmp::Reverse;

/// The moves of a position, best first, as far as they have been searched.
pub(super) struct Lookahead<'a> {
    search: AlphaBeta<'a>,
    moves: Vec<Urgent>,
    depth: i32,
    /// For the side to move.
    score: i32,
}

impl Ranking for Lookahead<'_> {
    fn deepen(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let deepest = PLY * (3 * self.search.board.free.count() as i32).min(MOST_PLIES);
        while self.depth < deepest {
            // Aspiration window.
            let is_steady = self.depth >= 4 * PLY && self.score.abs() < DECIDED;
            let (mut margin, mut centre) =
                (if is_steady { ASPIRATION } else { 2 * WIN }, self.score);
            loop {
                let window = ((centre - margin).max(-WIN), (centre + margin).min(WIN));
                centre = self.search_root(self.depth + PLY, window, meter)?;
                if window.0 < centre && centre < window.1 {
                    break;
                }
                margin = if centre.abs() > DECIDED { 2 * WIN } else { 3 * margin };
            }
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
        self.moves.iter().map(|&(_, spot)| Cell::of_spot(spot)).collect()
    }

    fn lead(&self) -> f32 {
        self.score as f32 / ONE as f32
    }

    fn drop_first(&mut self) {
        self.moves.remove(0);
        self.depth = self.depth.min(2 * PLY);
    }
}

impl<'a> Lookahead<'a> {
    pub fn new(
        position: &Position,
        moves: Vec<Cell>,
        network: &'a Network,
        table: &'a mut Table,
    ) -> Lookahead<'a> {
        let mut search = AlphaBeta::new(position, network, table);
        let (board, mut logits) = (&search.board, Vec::new());
        let (mut near, mut far): (Vec<Cell>, Vec<Cell>) =
            moves.into_iter().partition(|cell| is_in_play(board.crosses()[cell.spot()]));
        if near.is_empty() {
            // The network does not tell such cells apart, but their lines favour the centre.
            let grid = glance::grid(position);
            far.sort_by_cached_key(|&cell| {
                Reverse(glance::appeal(&grid, position.rules().index(cell)))
            });
            near = far.drain(..far.len().min(OPENING_WIDTH)).collect();
        }
        let spots = Vec::from_iter(near.iter().map(|cell| cell.spot() as u16));
        let judgement = search.accumulator.judge(board);
        network.policy(board, &judgement, &spots, &mut logits);
        let mut moves = Vec::from_iter(logits.into_iter().zip(spots.into_iter().map(usize::from)));
        moves.sort_by_key(|&(logit, _)| Reverse(logit));
        let least = moves.last().map_or(0, |&(logit, _)| logit) - WIDEST_SHORTFALL;
        moves.extend(far.into_iter().map(|cell| (least, cell.spot())));
        Lookahead { search, moves, depth: 0, score: judgement.lead }
    }

    /// Only a move that is seen to be better than alpha takes the lead.
    fn search_root(
        &mut self,
        depth: i32,
        (mut alpha, beta): Window,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        let (mut best, top) = (-WIN, self.moves.iter().map(|&(urgency, _)| urgency).max());
        for place in 0..self.moves.len() {
            let (urgency, spot) = self.moves[place];
            let shortfall = top.unwrap_or(0) - urgency;
            if best > -DECIDED && (place >= ROOT_WIDTH || shortfall >= WIDEST_SHORTFALL) {
                continue;
            }
            let reduction =
                (place > 0).then(|| reduction(shortfall, place, depth) * ROOT_REDUCTION / 100);
            let score = self.search.try_move(spot, depth - PLY, reduction, (alpha, beta), meter)?;
            best = best.max(score);
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.moves[..=place].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }
}
