//! Why a move is wrong. The reason is read off its refutation, so it is one that best play uses.

use super::merit::{makes_line, merit, new_board_threats};
use super::{Blow, Claim, Danger, Ending, Neglect, Remark, remark};
use crate::coach::Goal;
use crate::coach::blows::blow;
use crate::coach::dangers::{dangers, guarded, guards};
use crate::coach::mirror::mirror_move;
use crate::coach::open_rows::{is_in_line, open_rows, young_rows};
use crate::coach::variant_reasons::winning_moves;
use crate::rules::Variant;
use crate::{Cell, Mark, Position, SmallBoard};
use std::mem::discriminant;

pub(super) struct Mistake<'a> {
    pub position: &'a Position,
    pub cell: Cell,
    /// Best play after it.
    pub refutation: &'a [Cell],
    /// It is proved to lose.
    pub loses: bool,
    /// A better move and the best play after that, or nothing.
    pub better: &'a [Cell],
}

/// For a try at a question. It does not give the answer away.
pub fn wrong_try(
    position: &Position,
    cell: Cell,
    goal: Option<Goal>,
    refutation: &[Cell],
    loses: bool,
) -> Remark {
    let mistake = Mistake { position, cell, refutation, loses, better: &[] };
    let verdict = match (goal, refutation.first()) {
        _ if loses => Claim::Loses,
        (Some(Goal::WinIn(moves @ 2..)), Some(&reply)) => {
            Claim::IsTooSlow { reply, moves: moves - 1 }
        }
        _ if !winning_moves(position).is_empty() => Claim::DoesNotWinNow,
        _ => Claim::IsNotTheAnswer,
    };
    let reason = match verdict {
        Claim::Loses => mistake.at_once().or_else(|| mistake.in_the_end()),
        Claim::IsNotTheAnswer => merit(position, cell, false),
        _ => None,
    };
    remark(position, cell, [mistake.oversight().or(Some(verdict)), reason])
}

impl Mistake<'_> {
    fn next(&self) -> Position {
        self.position.child(self.cell)
    }

    /// What it takes for granted, wrongly.
    pub fn oversight(&self) -> Option<Claim> {
        let (position, cell, mover) = (self.position, self.cell, self.position.turn());
        let going_from_line = |mark: Mark| {
            let only_seems_to = position.joins_line(position.marks(mark), cell)
                && !position.completes_line(mark, cell);
            position.next_to_vanish(mark).filter(|_| only_seems_to)
        };
        match (going_from_line(mover), going_from_line(mover.other()), mirror_move(position)) {
            (Some(oldest), ..) => Some(Claim::ForgetsOwnMark { oldest }),
            (_, Some(oldest), _) if !position.completes_line(mover.other(), cell) => {
                Some(Claim::BlocksNothing { oldest })
            }
            (.., Some(mirror)) if mirror != cell => {
                Some(Claim::BreaksMirror { is_first_move: position.plies() == 0 })
            }
            _ => None,
        }
    }

    /// What the move or the first reply does.
    pub fn at_once(&self) -> Option<Claim> {
        let (next, Some(&reply)) = (self.next(), self.refutation.first()) else {
            return makes_line(self.position, self.cell);
        };
        let is_ultimate = next.rules().variant().has_small_boards();
        let is_free_move = is_ultimate && next.sent_to().is_none();
        let blow = blow(&next, reply, self.loses);
        if let Some(claim) = blow.as_ref().and_then(|blow| self.neglect(reply, blow)) {
            return Some(claim);
        }
        match blow.filter(|blow| !self.is_allowed_anyway(reply, blow)) {
            Some(Blow::WinsBoard { .. } | Blow::LeavesOnlyGifts { .. }) | None
                if is_ultimate && self.loses =>
            {
                Some(Claim::SendsToLoss { reply, is_free_move })
            }
            Some(blow) => Some(Claim::Allows { reply, blow, is_free_move }),
            None if is_ultimate && !is_free_move => {
                let blocks = next.completes_line(next.turn().other(), reply);
                (blocks || !new_board_threats(&next, reply).is_empty())
                    .then_some(Claim::SendsToGain { reply, blocks })
            }
            None => {
                let avoids_it = |&better: &Cell| self.position.child(better).sent_to().is_some();
                (is_free_move && self.better.first().is_some_and(avoids_it))
                    .then_some(Claim::GivesFreeMove { reply })
            }
        }
    }

    /// If the reply only carries out what was to be seen coming.
    fn neglect(&self, reply: Cell, blow: &Blow) -> Option<Claim> {
        let (position, cell) = (self.position, self.cell);
        let is_carried_out = |danger: &Danger| match (danger, blow) {
            (Danger::Threat { at, .. }, Blow::Wins { .. }) => *at == reply,
            (Danger::OpenRow { marks, .. }, Blow::Forks { .. }) => {
                is_in_line([marks[0], marks[1]], reply)
                    && !guards(position, cell, danger)
                    && marks.iter().any(|mark| mark.distance(reply) == 1)
            }
            _ => false,
        };
        let danger = dangers(position).into_iter().find(is_carried_out);
        match (danger, guarded(position, cell)) {
            // A move that blocks one of two has ignored nothing.
            (Some(danger), None) => {
                let how = self.how_it_ignores(&danger);
                Some(Claim::Ignores(danger, how))
            }
            (None, Some(danger @ Danger::OpenRow { .. }))
                if self.loses && self.has_better_block(&danger) =>
            {
                let Danger::OpenRow { marks, .. } = danger else { return None };
                Some(Claim::BlocksBadly { marks, reply })
            }
            _ => (matches!(blow, Blow::Wins { .. })
                && position.next_to_vanish(position.turn()) == Some(reply))
            .then_some(Claim::LosesBlock { block: reply }),
        }
    }

    fn has_better_block(&self, danger: &Danger) -> bool {
        self.better.first().is_some_and(|&better| guards(self.position, better, danger))
    }

    fn how_it_ignores(&self, danger: &Danger) -> Neglect {
        let Danger::OpenRow { marks, .. } = danger else { return Neglect::Elsewhere };
        let (cell, mover) = (self.cell, self.position.turn());
        let is_near = marks.iter().any(|mark| mark.distance(cell) == 2);
        if is_near && is_in_line([marks[0], marks[1]], cell) {
            Neglect::TooFarOut
        } else if open_rows(&self.next(), mover).iter().any(|row| row.marks.contains(&cell)) {
            Neglect::TooSlow
        } else {
            Neglect::Elsewhere
        }
    }

    /// What the better move allows too cannot be why it is better, unless only here it wins.
    fn is_allowed_anyway(&self, reply: Cell, allowed: &Blow) -> bool {
        let Some(next) = self.better.first().map(|&better| self.position.child(better)) else {
            return false;
        };
        let is_alike = |other: Blow| discriminant(&other) == discriminant(allowed);
        !self.loses && next.is_legal(reply) && blow(&next, reply, false).is_some_and(is_alike)
    }

    /// The blow that the better move would have been.
    pub fn missed(&self, was_winning: bool) -> Option<Claim> {
        let &better = self.better.first()?;
        let missed = blow(self.position, better, was_winning)?;
        let is_alike = |made: Blow| discriminant(&made) == discriminant(&missed);
        let is_made = blow(self.position, self.cell, false).is_some_and(is_alike);
        (!is_made).then_some(Claim::Misses { better, blow: missed })
    }

    /// If the reply is a block that the opponent's own attack goes on to use.
    fn useful_block(&self) -> Option<Claim> {
        let (next, &block) = (self.next(), self.refutation.first()?);
        guarded(&next, block)?;
        let (other, mut position) = (next.turn(), next);
        let last = self.refutation.iter().position(|&cell| {
            position = position.child(cell);
            open_rows(&position, other).iter().any(|row| row.marks.contains(&block))
        })?;
        Some(Claim::ForcesUsefulBlock { play: self.refutation[..=last].into() })
    }

    /// If the move attacks where the better one does not, and the reply ends that attack.
    fn parried(&self, block: Cell) -> Option<Claim> {
        let (next, mover) = (self.next(), self.position.turn());
        let attacks = |at: &Position| {
            at.legal_moves().any(|cell| at.completes_line(mover, cell))
                || !open_rows(at, mover).is_empty()
        };
        let is_choice =
            !attacks(self.position) && !attacks(&self.position.child(*self.better.first()?));
        (is_choice && attacks(&next) && !attacks(&next.child(block)))
            .then_some(Claim::IsParried { block })
    }

    fn crossing(&self, reply: Cell) -> Option<Claim> {
        let mut rows = young_rows(&self.next().child(reply), self.position.turn().other());
        rows.retain(|row| row.marks.contains(&reply));
        let is_crossed = rows.iter().any(|row| row.span != rows[0].span);
        let marks = rows.into_iter().flat_map(|row| row.marks).filter(|&at| at != reply).collect();
        is_crossed.then_some(Claim::AllowsCrossing { reply, marks })
    }

    /// What the refutation comes to, where its first move shows nothing.
    pub fn in_the_end(&self) -> Option<Claim> {
        let (mover, &reply) = (self.position.turn(), self.refutation.first()?);
        if self.position.rules().variant() == Variant::Plain {
            return (self.useful_block().or_else(|| self.parried(reply)))
                .or_else(|| self.key_cell(reply))
                .or_else(|| self.crossing(reply));
        }
        let is_its_doing = |claim: &Claim| match claim {
            Claim::LeadsTo { ending: Ending::RunsOut { line }, .. } => line.contains(&self.cell),
            &Claim::LeadsTo { ending: Ending::LosesBoard { at }, .. } => {
                let end =
                    self.better.iter().fold(self.position.clone(), |at, &cell| at.child(cell));
                end.board_winner(SmallBoard::containing(at)) != Some(mover.other())
            }
            _ => true,
        };
        let ending =
            leads_to(self.position, self.cell, self.refutation, mover).filter(is_its_doing);
        let is_ultimate = self.position.rules().variant().has_small_boards();
        ending.or_else(|| {
            is_ultimate.then(|| self.key_cell(reply).or_else(|| self.strong_cell(reply)))?
        })
    }

    fn key_cell(&self, reply: Cell) -> Option<Claim> {
        (self.better.first() == Some(&reply)).then_some(Claim::SeemsToLeaveKeyCell { reply })
    }

    /// A small board's middle lies on half of its lines, and a cell that keeps play in its own board lets the mover
    /// into no other.
    fn strong_cell(&self, reply: Cell) -> Option<Claim> {
        let (next, &better) = (self.next(), self.better.first()?);
        let board = next.sent_to().filter(|_| !self.position.child(better).is_legal(reply))?;
        let stays = next.child(reply).sent_to() == Some(board);
        let middle = (board.centre() == reply).then_some(Claim::SendsToMiddle { reply });
        middle.or(stays.then_some(Claim::SendsToStay { reply }))
    }
}

/// What `loser` comes to, if this play after the `first` move shows it.
pub(super) fn leads_to(start: &Position, first: Cell, play: &[Cell], loser: Mark) -> Option<Claim> {
    let mut position = start.child(first);
    for (ply, &cell) in play.iter().enumerate() {
        let (before, mover) = (position.clone(), position.turn());
        position = position.child(cell);
        let ending = match start.rules().variant() {
            Variant::Ultimate { .. } => (mover != loser && before.completes_line(mover, cell))
                .then_some(Ending::LosesBoard { at: cell }),
            _ if position.winner() != Some(loser.other()) => None,
            // Of the lines that are left to make, one through the first move shows its part.
            Variant::Misere => {
                (before.legal_moves().flat_map(|last| before.child(last).winning_lines()))
                    .max_by_key(|line| line.contains(first))
                    .map(|line| Ending::RunsOut { line: line.cells().collect() })
            }
            Variant::Vanishing => Some(Ending::BlockVanishes { block: cell }),
            Variant::Plain => None,
        };
        if let Some(ending) = ending {
            return Some(Claim::LeadsTo { play: play[..=ply].into(), loser, ending });
        }
    }
    None
}
