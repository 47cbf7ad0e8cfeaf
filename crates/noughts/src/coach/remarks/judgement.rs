//! What a move of a reviewed game did, and what to play in its place.

use super::fault::Mistake;
use super::merit::{makes_line, merit, no_way_out};
use super::{Claim, Danger, LONGEST_WIN, Remark, percent, remark};
use crate::coach::ReviewedMove;
use crate::coach::adviser::{Adviser, CHECK_WORK};
use crate::coach::dangers::{dangers, guarded, guards};
use crate::coach::variant_reasons::winning_moves;
use crate::limits::Meter;
use crate::{Cell, Limits, Position, Value};
use std::iter::{once, repeat_n};

/// Of more good moves than this, only the best is named.
const MOST_NAMED: usize = 4;
/// The plies that are shown of play that is not a forced win.
const LONGEST_GUESS: usize = 7;
/// For the first move of a line, which is its point. Later ones get a quarter.
const REPLY_WORK: u64 = 48_000;
/// A mistake that is no moment gets so many times less work.
const HASTE: u64 = 8;
/// With no more than this chance, in percent, a block that is not proved to lose is hardly better than one that is.
const BEATEN: u8 = 20;

pub struct Comment {
    pub remark: Remark,
    /// What the remark recommends, the best first.
    pub better: Vec<Cell>,
    /// At a moment, play that bears the remark out. It starts with the move, or with a better one.
    pub line: Vec<Cell>,
}

pub fn comment(
    position: &Position,
    verdict: &ReviewedMove,
    is_moment: bool,
    limits: Limits,
) -> Comment {
    let Some(suggestion) = verdict.suggestion() else {
        let remark = sound_move(position, verdict);
        return Comment { remark, better: Vec::new(), line: Vec::new() };
    };
    let meter = &mut Meter::new(limits, u64::MAX);
    let (adviser, haste) = (Adviser::new(position, meter), if is_moment { 1 } else { HASTE });
    let mut judge = Judge { position, verdict, adviser, haste, meter };
    let mut comment = judge.mistake(suggestion);
    comment.line.retain(|_| is_moment);
    comment
}

fn sound_move(position: &Position, verdict: &ReviewedMove) -> Remark {
    let (cell, mover) = (verdict.cell(), verdict.mark());
    let worth = match verdict.after().map(|value| value.for_mark(mover)) {
        _ if verdict.before() == Some(Value::Win(mover.other())) => {
            let defence = guarded(position, cell).map(Claim::Guards);
            let why = no_way_out(position).or(Some(Claim::WasLost));
            return remark(position, cell, [why, defence.or(makes_line(position, cell))]);
        }
        Some(1) => Claim::Wins { moves: None },
        Some(0) => Claim::Draws,
        Some(_) => Claim::Loses,
        None => Claim::SeemsSound,
    };
    let is_winning = verdict.after() == Some(Value::Win(mover));
    remark(position, cell, [merit(position, cell, is_winning).or(Some(worth))])
}

struct Judge<'a, 'm> {
    position: &'a Position,
    verdict: &'a ReviewedMove,
    adviser: Adviser,
    haste: u64,
    meter: &'a mut Meter<'m>,
}

impl Judge<'_, '_> {
    fn mistake(&mut self, suggestion: Cell) -> Comment {
        let (position, verdict) = (self.position, self.verdict);
        let (cell, mover) = (verdict.cell(), verdict.mark());
        let was_winning = verdict.before() == Some(Value::Win(mover));
        let suggestion = self.checked(suggestion);
        let win = self.win_after_mistake();
        let loses = win.is_some() || verdict.after() == Some(Value::Win(mover.other()));
        let played = self.line_from(Vec::from_iter(once(cell).chain(win)), loses);
        // Only Ultimate's reasons compare the two lines.
        let better = match was_winning || position.rules().variant().has_small_boards() {
            true => self.line_from(vec![suggestion], was_winning),
            false => vec![suggestion],
        };
        let mistake = Mistake { position, cell, refutation: &played[1..], loses, better: &better };

        // A win that only slipped, or that was there for the taking, is best shown by the win.
        let shows_win = was_winning && (!loses || !winning_moves(position).is_empty());
        let reason = match shows_win {
            true => mistake.missed(true).or_else(|| mistake.oversight()),
            false => (mistake.at_once().or_else(|| mistake.missed(was_winning)))
                .or_else(|| mistake.in_the_end().or_else(|| mistake.oversight())),
        };
        let (instead, cells) = self.instead(reason.as_ref(), suggestion);
        let claims = match reason {
            Some(Claim::Misses { .. }) => [Some(self.harm()), reason],
            None => [Some(self.harm()), Some(instead)],
            reason => [reason, Some(instead)],
        };
        let line = if shows_win { better } else { played };
        Comment { remark: remark(position, cell, claims), better: cells, line }
    }

    /// A move that only seems better makes way for another if a closer look refutes it.
    fn checked(&mut self, suggestion: Cell) -> Cell {
        let (position, work) = (self.position, CHECK_WORK / self.haste);
        if self.verdict.before().is_some() || self.verdict.only_puts_off_a_loss() {
            return suggestion;
        }
        let others = self.adviser.in_natural_order(position, work / 32, self.meter);
        let mut moves = others.map_or(Vec::new(), |guess| guess.preferring(suggestion).moves);
        moves.retain(|&cell| cell != self.verdict.cell());
        self.adviser.first_to_hold(position, moves, work, self.meter).unwrap_or(suggestion)
    }

    /// On a large board, a closer look may find the first move of a win where the review only guessed.
    fn win_after_mistake(&mut self) -> Option<Cell> {
        let next = Some(self.position.child(self.verdict.cell()));
        let next = next.filter(|next| self.verdict.after().is_none() && !next.is_over())?;
        let find = |meter: &mut Meter| self.adviser.solver.quick_win(&next, next.turn(), meter);
        self.meter.allowing(CHECK_WORK / self.haste, find)?.by
    }

    /// These moves, and best play after them.
    fn line_from(&mut self, start: Vec<Cell>, is_to_the_end: bool) -> Vec<Cell> {
        let plies = match is_to_the_end {
            _ if self.haste > 1 && self.position.rules().area() > 9 => 1,
            true => LONGEST_WIN,
            false => LONGEST_GUESS,
        };
        let work = REPLY_WORK / self.haste;
        let shares = once(work).chain(repeat_n(work / 4, plies - 1));
        let position = start.iter().fold(self.position.clone(), |at, &cell| at.child(cell));
        [start, self.adviser.play_out(&position, shares, self.meter)].concat()
    }

    /// What the mistake did to the game.
    fn harm(&self) -> Claim {
        let (verdict, mover) = (self.verdict, self.verdict.mark());
        let worth = |value: Option<Value>| value.map(|value| value.for_mark(mover));
        match (worth(verdict.before()), worth(verdict.after())) {
            (Some(-1), _) => Claim::WasLost,
            (Some(1), Some(0)) => Claim::LetsWinSlip,
            (_, Some(-1)) if verdict.before().is_some() || verdict.only_puts_off_a_loss() => {
                Claim::Loses
            }
            _ => Claim::ChanceFalls {
                from: percent(verdict.chance_before(), mover),
                to: percent(verdict.chance_after(), mover),
            },
        }
    }

    /// What to play in its place, as a claim and as cells.
    fn instead(&mut self, reason: Option<&Claim>, suggestion: Cell) -> (Claim, Vec<Cell>) {
        let (verdict, proved) = (self.verdict, self.verdict.better());
        if let Some(Claim::Ignores(danger, _)) = reason
            && let Some(cells) = self.blocks(danger, suggestion)
        {
            return (Claim::BlockAt { danger: danger.clone(), cells: cells.clone() }, cells);
        }
        if verdict.only_puts_off_a_loss() {
            return (Claim::LastsLonger { cell: suggestion }, vec![suggestion]);
        }
        if proved.is_empty() {
            return (Claim::SeemsBetter { cell: suggestion }, vec![suggestion]);
        }
        let cells = if proved.len() <= MOST_NAMED { proved } else { &proved[..1] }.into();
        let wins = verdict.before() == Some(Value::Win(verdict.mark()));
        (Claim::Better { cells, wins }, proved.into())
    }

    /// The moves that meet every danger, less those that are known to lose where another move may not.
    fn blocks(&mut self, danger: &Danger, suggestion: Cell) -> Option<Vec<Cell>> {
        let (position, verdict, all) = (self.position, self.verdict, dangers(self.position));
        let meets_all = |&cell: &Cell| all.iter().all(|danger| guards(position, cell, danger));
        let mut blocks = Vec::from_iter(position.legal_moves().filter(meets_all));
        let work = CHECK_WORK / self.haste;
        if !verdict.better().is_empty() {
            blocks.retain(|cell| verdict.better().contains(cell));
        } else if percent(verdict.chance_before(), verdict.mark()) > BEATEN
            && !verdict.only_puts_off_a_loss()
            && matches!(danger, Danger::OpenRow { .. })
        {
            let mut holds = |cell| {
                self.adviser.first_to_hold(position, vec![cell], work, self.meter) == Some(cell)
            };
            blocks.retain(|&cell| cell == suggestion || holds(cell));
        }
        blocks.sort_by_key(|&cell| cell != suggestion);
        (!blocks.is_empty()).then_some(blocks)
    }
}
