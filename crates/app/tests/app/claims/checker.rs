//! Each kind of claim, played out on the public board from the position before the move. Values come from
//! the solver, which is tested against plain minimax. The benchmark of the coach uses this file too.

use super::plain::*;
use noughts::internal::remarks::{Blow, Claim, Danger, Ending, Neglect, Remark, Whereabouts};
use noughts::{Cell, Limits, Line, Mark, Position, SmallBoard, Value, solve, solve_with_distance};

pub struct Checker {
    /// For each value that a claim relies on.
    pub work: u64,
    /// How many of those that work could neither prove nor refute.
    pub unsettled: usize,
}

impl Checker {
    /// The claims of a remark that do not hold.
    pub fn false_claims<'a>(&mut self, position: &Position, remark: &'a Remark) -> Vec<&'a Claim> {
        assert!(position.to_move() == Some(remark.mover) && remark.claims.len() <= 2);
        remark.claims.iter().filter(|claim| !self.holds(position, remark.cell, claim)).collect()
    }

    /// Whether the position is worth this to `mark`: 1, 0 or -1.
    fn is_worth(&mut self, position: &Position, mark: Mark, worth: i32) -> bool {
        let value = solve(position, Limits::new().work(self.work)).value();
        self.unsettled += usize::from(value.is_none());
        value.is_none_or(|value| value.for_mark(mark) == worth)
    }

    /// How long `winner` takes to win: for ever, if it cannot.
    fn plies_to_win(&mut self, position: &Position, winner: Mark) -> Option<usize> {
        let proof = solve_with_distance(position, Limits::new().work(self.work));
        let plies =
            if proof.value()? == Value::Win(winner) { proof.plies() } else { Some(usize::MAX) };
        self.unsettled += usize::from(plies.is_none());
        plies
    }

    fn strikes(&mut self, position: &Position, cell: Cell, blow: &Blow) -> bool {
        let (Some(mover), Ok(next)) = (position.to_move(), position.after(cell)) else {
            return false;
        };
        let replies = Cells::from_iter(next.legal_moves());
        let rows = || {
            Vec::from_iter(open_rows(&next, mover).into_iter().filter(|row| row.contains(&cell)))
        };
        match blow {
            Blow::Wins { marks } => {
                next.winner() == Some(mover)
                    && (marks.is_empty() || makes_line(position, mover, marks, cell))
            }
            _ if next.is_over() || !winning_moves(&next).is_empty() => false,
            Blow::Forks { threats: named, is_one_row } => {
                threats(&next, mover) == set(named)
                    && safe_moves(&next).is_empty()
                    && (!is_one_row || named.len() == 2 && is_in_line(position, named, cell))
            }
            &Blow::SetsTrap { block, fork } => {
                forces(position, cell, block) && is_fork(&after(&next, block), fork)
            }
            Blow::Binds => moves(&next, can_fork) == replies,
            Blow::OpensRows { marks, is_double } => {
                let rows = rows();
                let is_crossed = rows.iter().any(|row| {
                    !is_in_line(&next, &rows[0], *row.iter().find(|&&at| at != cell).unwrap())
                });
                set(&rows.concat()) == &set(marks) | &set(&[cell]) && is_crossed == *is_double
            }
            Blow::Attacks => {
                let is_threat = !threats(&next, mover).is_empty()
                    || free_cells(&next).any(|at| would_threaten(&next, mover, at, &[]).len() > 1);
                is_threat && self.is_worth(&next, mover, 1)
            }
            Blow::LeavesNoSafeCell { replies: named } => {
                safe_moves(&next).is_empty() && set(named) == replies
            }
            Blow::Outnumbers { safe, marks_left } => {
                safe_moves(&next) == set(safe)
                    && safe.len() < *marks_left
                    && *marks_left == replies.len().div_ceil(2)
            }
            &Blow::Outlasts { block } => outlasts(position, cell, block),
            Blow::WinsBoard { marks } => {
                makes_line(position, mover, marks, cell)
                    && next.board_winner(SmallBoard::of(cell).unwrap()) == Some(mover)
            }
            Blow::LeavesOnlyGifts { replies: named } => {
                gifts(&next) == replies && set(named) == replies
            }
        }
    }

    fn ignores(&mut self, position: &Position, cell: Cell, danger: &Danger, how: Neglect) -> bool {
        let (mover, next) = (position.to_move().unwrap(), after(position, cell));
        let is_punished = match danger {
            Danger::Threat { at, .. } => winning_moves(&next).contains(at),
            _ => can_fork(&next),
        };
        let is_so = match (how, danger) {
            (Neglect::Elsewhere, _) => true,
            (Neglect::TooFarOut, Danger::OpenRow { marks, blocks }) => {
                is_in_line(position, marks, cell)
                    && blocks.iter().any(|&block| distance(block, cell) == 1)
            }
            (Neglect::TooSlow, _) => open_rows(&next, mover).iter().any(|row| row.contains(&cell)),
            _ => false,
        };
        is_danger(position, danger) && !meets(position, cell, danger) && is_punished && is_so
    }

    fn holds(&mut self, position: &Position, cell: Cell, claim: &Claim) -> bool {
        use Claim::*;
        let (mover, next) = (position.to_move().unwrap(), after(position, cell));
        let (other, others) =
            (mover.other(), Vec::from_iter(position.legal_moves().filter(|&one| one != cell)));
        let is_sent = |is_free_move: bool| {
            is_free_move == (next.sent_to().is_none() && next.rules().variant().has_small_boards())
        };
        let seems_to_line_up = |mark: Mark, oldest: Cell| {
            let is_line = |line: Line| {
                line.contains(oldest)
                    && line.cells().all(|at| at == cell || position.get(at) == Some(mark))
            };
            position.next_to_vanish(mark) == Some(oldest)
                && position.rules().lines().any(is_line)
                && !position.completes_line(mark, cell)
        };
        let attacks = |at: &Position| threats(at, mover).len() + open_rows(at, mover).len();
        match claim {
            Strikes(blow) | CanStrike(blow) => self.strikes(position, cell, blow),
            Guards(danger) => is_danger(position, danger) && meets(position, cell, danger),
            &Forces { block } => forces(position, cell, block),
            Deflects { block, forks } => {
                is_danger(position, &Danger::Fork { at: forks.clone() })
                    && forces(position, cell, *block)
                    && !is_fork(&next, *block)
            }
            &Mirrors { opposite: answered } => {
                opposite(position, cell) == answered
                    && position.get(answered) == Some(other)
                    && mirroring_moves(position).contains(&cell)
            }
            TakesCentre => {
                opposite(position, cell) == cell && mirroring_moves(position).contains(&cell)
            }
            CanMirror => mirroring_moves(position).contains(&cell),
            Leaves { safe } => safe_moves(&next) == set(safe),
            GivesNothing { gifts: cells } | Gifts { cells } => {
                gifts(position) == set(cells) && !cells.contains(&cell)
            }
            ThreatensBoard { at } => at.iter().all(|&at| {
                SmallBoard::of(at) == SmallBoard::of(cell)
                    && next.get(at).is_none()
                    && next.completes_line(mover, at)
                    && next.board_winner(SmallBoard::of(at).unwrap()).is_none()
            }),
            Tempts { replies } => {
                replies.iter().all(|&reply| self.is_worth(&after(&next, reply), mover, 1))
            }

            MakesLine { marks } => {
                next.winner() == Some(other) && makes_line(position, mover, marks, cell)
            }
            Ignores(danger, how) => self.ignores(position, cell, danger, *how),
            BlocksBadly { marks, reply } => {
                blocks_of(position, other, marks)
                    .is_some_and(|blocks| blocks.len() > 1 && blocks.contains(&cell))
                    && self.is_worth(&after(&next, *reply), other, 1)
            }
            ForcesUsefulBlock { play } => {
                let end = play.iter().fold(next.clone(), |at, &cell| after(&at, cell));
                attacks(&after(&next, play[0])) < attacks(&next)
                    && open_rows(&end, other).iter().any(|row| row.contains(&play[0]))
            }
            &IsParried { block } => attacks(&next) > 0 && attacks(&after(&next, block)) == 0,
            &AllowsCrossing { reply, .. } => {
                opens_rows_in_two_directions(&after(&next, reply), reply)
            }
            Allows { reply, blow, is_free_move } => {
                is_sent(*is_free_move) && self.strikes(&next, *reply, blow)
            }
            &SendsToLoss { reply, is_free_move } => {
                is_sent(is_free_move) && self.is_worth(&after(&next, reply), other, 1)
            }
            &SendsToGain { reply, blocks } => {
                let mut cells = SmallBoard::of(reply)
                    .unwrap()
                    .cells()
                    .filter(|&at| at != reply && next.is_legal(at));
                let is_ready = |at| {
                    after(&next, reply).completes_line(other, at) && !next.completes_line(other, at)
                };
                is_sent(false)
                    && if blocks {
                        threats(&next, mover).contains(&reply)
                    } else {
                        cells.any(is_ready)
                    }
            }
            &SendsToMiddle { reply } => {
                is_sent(false)
                    && next.is_legal(reply)
                    && (reply.column() % 3, reply.row() % 3) == (1, 1)
            }
            &SendsToStay { reply } => {
                is_sent(false)
                    && next.is_legal(reply)
                    && after(&next, reply).sent_to() == next.sent_to()
            }
            &GivesFreeMove { reply } => is_sent(true) && next.is_legal(reply),
            Misses { better, blow } => *better != cell && self.strikes(position, *better, blow),
            &LosesBlock { block } => {
                position.get(block) == Some(mover) && winning_moves(&next).contains(&block)
            }
            &ForgetsOwnMark { oldest } => seems_to_line_up(mover, oldest),
            &BlocksNothing { oldest } => seems_to_line_up(other, oldest),
            &BreaksMirror { is_first_move } => {
                let mirroring = mirroring_moves(position);
                !mirroring.is_empty()
                    && !mirroring.contains(&cell)
                    && is_first_move == (position.move_count() == 0)
            }
            LeadsTo { play, loser, ending } => {
                let is_guess = matches!(ending, Ending::LosesBoard { .. });
                leads_to(&next, play, *loser, ending)
                    && (is_guess || self.is_worth(&next, *loser, -1))
            }

            Wins { moves: None } => self.is_worth(&next, mover, 1),
            &Wins { moves: Some(moves) } => {
                self.plies_to_win(&next, mover).is_none_or(|plies| plies / 2 + 1 == moves)
            }
            Draws => self.is_worth(&next, mover, 0),
            Loses => self.is_worth(&next, mover, -1),
            OthersLose => others.iter().all(|&one| self.is_worth(&after(position, one), mover, -1)),
            HoldsOut => {
                let longest = self.plies_to_win(position, other);
                longest != Some(usize::MAX)
                    && longest
                        .zip(self.plies_to_win(&next, other))
                        .is_none_or(|(all, rest)| all == rest + 1)
            }
            SeemsToHoldOut | WasLost => self.is_worth(position, mover, -1),
            LetsWinSlip => self.is_worth(position, mover, 1) && self.is_worth(&next, mover, 0),
            ChanceFalls { from, to } => from > to,
            &IsTooSlow { reply, moves } => {
                let plies = 2 * moves - usize::from(!position.rules().variant().line_loses());
                self.plies_to_win(&after(&next, reply), mover).is_none_or(|needed| needed > plies)
            }
            DoesNotWinNow => next.winner() != Some(mover) && !winning_moves(position).is_empty(),
            &IsAnswered { defence } => {
                let [all, rest] =
                    [&next, &after(&next, defence)].map(|at| self.plies_to_win(at, mover));
                all != Some(usize::MAX) && all.zip(rest).is_none_or(|(all, rest)| all == rest + 1)
            }
            SeemsToGoOn { play } => play.iter().try_fold(next, |at, &cell| at.after(cell)).is_ok(),

            Better { cells, wins } => {
                let is_worse = solve(&next, Limits::new().work(self.work))
                    .value()
                    .is_none_or(|value| value.for_mark(mover) < i32::from(*wins));
                is_worse
                    && cells
                        .iter()
                        .all(|&one| self.is_worth(&after(position, one), mover, i32::from(*wins)))
            }
            &LastsLonger { cell: better } => {
                let [played, longer] =
                    [&next, &after(position, better)].map(|at| self.plies_to_win(at, other));
                played.zip(longer).is_none_or(|(played, longer)| longer > played)
            }
            BlockAt { danger, cells } => {
                is_danger(position, danger)
                    && cells.iter().all(|&block| meets(position, block, danger))
            }
            &SeemsBetter { cell: better } => others.contains(&better),
            &SeemsToLeaveKeyCell { reply } => others.contains(&reply) && next.is_legal(reply),

            Faces(danger) => is_danger(position, danger),
            CanForceWin => safe_moves(&next).len() <= 1 && self.is_worth(&next, mover, 1),
            Unsafe { cells } => {
                &Cells::from_iter(position.legal_moves()) - &safe_moves(position) == set(cells)
            }
            &Lies(Whereabouts::Near { mark, at }) => {
                position.get(at) == Some(mark) && distance(at, cell) <= 2
            }
            NoWayOut { .. } => safe_moves(position).is_empty(),
            // These say only which move it is, or say that they are guesses.
            IsPlayed | Lies(_) | IsNotTheAnswer | SeemsBest { .. } | SeemsSound => true,
        }
    }
}
