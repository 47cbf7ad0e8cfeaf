//! The real game, in which the first line wins, with or without a deadline.

use super::lines::{OpenLine, Span, Survey, cells_with};
use super::options::Weights;
use super::{Key, Proof, Search, Verdict};
use crate::Mark;
use crate::bits::Bits;
use crate::limits::Meter;

/// How much the mover's own lines count, and the other side's.
const ATTACKER: [Weights; 2] = [Weights::falling(10_000, 20), Weights::falling(4_000, 20)];
const DEFENDER: [Weights; 2] = [Weights::falling(10_000, 40), Weights::falling(10_000, 30)];
/// For the cells with which the attacker wins the blocking game.
const PROMISING: u32 = 5_000;
/// For the defender's own threats.
const COUNTER_THREAT: u32 = 10_000;

/// A position, from the side of whoever is to move.
#[derive(Clone, Copy)]
pub(super) struct Turn<B> {
    pub mine: Span,
    pub theirs: Span,
    pub free: B,
    pub mover: Mark,
    pub is_attacking: bool,
    /// The attacker must have won within this many more plies.
    pub deadline: Option<u16>,
    pub ply: u32,
}

impl<B: Bits> Turn<B> {
    pub fn attackers_lines(&self) -> Span {
        if self.is_attacking { self.mine } else { self.theirs }
    }

    /// Under a deadline, the moves that the mover has left, and the other side.
    pub fn moves_left(&self) -> [Option<u16>; 2] {
        [self.deadline.map(|plies| plies.div_ceil(2)), self.deadline.map(|plies| plies / 2)]
    }

    fn succeeds(&self, zone: B) -> Verdict<B> {
        Verdict::new(self.is_attacking, zone)
    }

    fn fails(&self, zone: B) -> Verdict<B> {
        Verdict::new(!self.is_attacking, zone)
    }
}

impl<B: Bits> Search<B> {
    /// The other side's turn after `cell`, which may be the empty set: a cell on no line.
    pub(super) fn after(&mut self, turn: &Turn<B>, cell: B) -> Turn<B> {
        let free = turn.free & !cell;
        Turn {
            mine: self.lines.blocked(turn.theirs, cell),
            theirs: self.lines.advanced(turn.mine, cell, free),
            free,
            mover: turn.mover.other(),
            is_attacking: !turn.is_attacking,
            deadline: turn.deadline.map(|plies| plies - 1),
            ply: turn.ply + 1,
        }
    }

    /// **Deadline.** A line that needs more cells than its side has moves left is dropped.
    pub(super) fn within_deadline(&mut self, turn: Turn<B>) -> Turn<B> {
        let [Some(my_moves), Some(their_moves)] = turn.moves_left() else { return turn };
        let mut within = |lines, moves| {
            let is_in_time = |line: OpenLine<B>| u16::from(line.needs) <= moves;
            // Most often none is dropped, and copying them all costs more than looking.
            let are_all = self.lines.get(lines).iter().all(|&line| is_in_time(line));
            if are_all { lines } else { self.lines.keeping(lines, is_in_time) }
        };
        let (mine, theirs) = (within(turn.mine, my_moves), within(turn.theirs, their_moves));
        Turn { mine, theirs, ..turn }
    }

    /// Under a deadline a verdict's zone means nothing, as it ignores the dropped lines.
    pub(super) fn race(&mut self, turn: Turn<B>, meter: &mut Meter) -> Proof<B> {
        meter.charge(turn.mine.cost::<B>())?;
        let turn = self.within_deadline(turn);
        let [mine, theirs] =
            [turn.mine, turn.theirs].map(|side| Survey::of(self.lines.get(side), turn.free));
        // **Wins, blocks and forks.** With no win at hand, a threat must be blocked, and two
        // cannot be. With no threat to answer, a fork wins.
        if mine.winning.any() {
            let cell = mine.winning.lowest();
            return Ok(turn
                .succeeds(self.widened(cell, turn.theirs, turn.free, 1))
                .by_playing(cell));
        }
        if theirs.winning.has_two() || planted!(OneThreatIsAFork) && theirs.winning.any() {
            return Ok(turn.fails(self.widened(
                theirs.winning.lowest_two(),
                turn.mine,
                turn.free,
                2,
            )));
        }
        if theirs.winning.any() {
            let next = self.after(&turn, theirs.winning);
            let verdict = self.race(next, meter)?;
            return Ok(match verdict.attacker_wins == turn.is_attacking {
                true => verdict.by_playing(theirs.winning),
                false => {
                    turn.fails(self.widened(verdict.zone | theirs.winning, turn.mine, turn.free, 2))
                }
            });
        }
        if mine.forking.any() {
            let cell = mine.forking.lowest();
            let zone = cells_with(self.lines.get(turn.mine), cell, 2, turn.free);
            return Ok(turn
                .succeeds(self.widened(zone, turn.theirs, turn.free, 2))
                .by_playing(cell));
        }
        if turn.attackers_lines().len() == 0 {
            return Ok(Verdict::holds(B::NONE));
        }

        let key = self.key(&turn, [&mine, &theirs], 0);
        if let Some(verdict) = self.table.get(&key) {
            return Ok(verdict);
        }
        // **Dead cells.** A cell on no line is never tried: an extra mark never hurts its owner,
        // so any other move is at least as good.
        let turn = Turn { free: turn.free & (mine.cells | theirs.cells), ..turn };
        let before = meter.spent();
        if turn.is_attacking {
            match self.blocked_for_ever(&turn, meter)? {
                verdict if verdict.attacker_wins => {
                    self.moves.favour(verdict.zone & turn.free, PROMISING)
                }
                verdict => return Ok(verdict),
            }
        } else {
            self.moves.favour(mine.forcing, COUNTER_THREAT);
        }
        let verdict = self.try_moves(&turn, key, [mine, theirs], meter)?;
        self.remember(key, verdict, meter.spent() - before);
        Ok(verdict)
    }

    /// Asks the blocking game, or under a deadline, which that game does not know, just for a pairing.
    fn blocked_for_ever(&mut self, turn: &Turn<B>, meter: &mut Meter) -> Proof<B> {
        if turn.deadline.is_some() {
            let pairs = self.matcher.pair(self.lines.get(turn.mine), turn.free, 1);
            return Ok(pairs.map_or(Verdict::wins(B::NONE), Verdict::holds));
        }
        let top = self.lines.top();
        let verdict = self.attack(turn.mine, turn.free, turn.ply, meter);
        self.lines.cut_back(top);
        verdict
    }

    fn try_moves(
        &mut self,
        turn: &Turn<B>,
        key: Key<B>,
        [mine, theirs]: [Survey<B>; 2],
        meter: &mut Meter,
    ) -> Proof<B> {
        let [weights, other] = if turn.is_attacking { &ATTACKER } else { &DEFENDER };
        self.weigh(turn.mine, turn.free, weights);
        self.weigh(turn.theirs, turn.free, other);
        let mut options = self.options(turn.free, key, turn.ply);
        // A fork that is coming must be spoilt, or put off with a threat.
        for fork in theirs.forking.members() {
            let spoilers = cells_with(self.lines.get(turn.theirs), B::bit(fork), 2, turn.free);
            options.narrow(spoilers | mine.forcing, turn.free);
        }
        let top = self.lines.top();
        let verdict = loop {
            let Some(cell) = self.next_move(&mut options, &[turn.mine, turn.theirs]) else {
                break turn.fails(options.zone);
            };
            let next = self.after(turn, cell);
            let verdict = self.race(next, meter)?;
            self.lines.cut_back(top);
            if verdict.attacker_wins == turn.is_attacking {
                break verdict.by_playing(cell);
            }
            // A zone found under a deadline means nothing, so then only this move is refuted.
            let zone = if turn.deadline.is_some() { turn.free } else { verdict.zone };
            let others = options.open & !cell;
            self.refute(&mut options, zone & next.free);
            debug_assert!(
                turn.deadline.is_none() || options.is_symmetric() || options.open == others
            );
        };
        self.close(&options);
        Ok(verdict)
    }

    /// Adds cells to a zone until each of `lines` has `at_least` in it, which is one or two.
    /// Otherwise the cells outside would give their owner a line, or a win on its move.
    fn widened(&self, mut zone: B, lines: Span, free: B, at_least: u8) -> B {
        for cells in self.lines.get(lines).iter().map(|line| line.cells & free) {
            if !cells.meets(zone) {
                zone = zone | cells.lowest();
            }
            if at_least == 2 && !(cells & zone).has_two() {
                zone = zone | (cells & !zone).lowest();
            }
        }
        zone
    }
}
