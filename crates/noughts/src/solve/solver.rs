//! Values, distances and best moves, built from the answers to [`Query`]s.

use super::backwards::Backwards;
use super::classic::Classic;
use super::endgame::Endgame;
use super::query::{Prover, Query, Reply};
use super::threats::{Attack, Reach};
use super::{periodic, proof};
use crate::limits::{Meter, Stopped};
use crate::rules::Variant;
use crate::{Cell, Mark, Position, Rules, Value};

/// On boards with more free cells than this, a full proof can wander for long before it tries a
/// short forced win, so those are sought first, for this much work.
const WIDE_OPEN: usize = 40;
const THREAT_WORK: u64 = 3_000;
const MOST_THREAT_WORK: u64 = 1 << 19;
const FIRST_TURN: u64 = 1 << 18;

fn is_wide_open(position: &Position) -> bool {
    position.rules().variant().extra_mark_never_hurts()
        && position.empty_count() > WIDE_OPEN
        && position.plies() > 2
}

/// Whether there is so much room that an attack is likelier to end than a full search.
pub(crate) fn is_vast(position: &Position) -> bool {
    let rules = position.rules();
    let (side, room) = (rules.width().min(rules.height()), position.empty_count());
    rules.variant().extra_mark_never_hurts()
        && match rules.line_length() {
            4 => side >= 4 && room > 36,
            5 => side >= 10 && room > 80,
            _ => false,
        }
}

/// Whether the mover's win is the only one to look for.
///
/// **Strategy stealing.** On an empty board where a mark never hurts, O cannot win: X would play
/// anywhere and use O's strategy first. For the same reason, if X cannot win, every first move draws.
pub(crate) fn can_steal(position: &Position) -> bool {
    position.plies() == 0 && position.rules().variant().extra_mark_never_hurts()
}

/// Proves things about one position and those that follow it, and remembers as it goes.
pub(crate) struct Solver {
    pub prover: Box<dyn Prover>,
    pub threats: Attack,
    pub quiet_attack: Attack,
    /// A side that cannot win the position last given to [`value`](Solver::value).
    pub cannot_win: Option<Mark>,
}

impl Solver {
    pub fn new(start: &Position, memory: usize) -> Solver {
        let prover: Box<dyn Prover> = match start.rules().variant() {
            Variant::Plain if start.rules() == Rules::CLASSIC => Box::new(Classic),
            Variant::Plain | Variant::Misere => proof::prover(start, memory),
            Variant::Ultimate { .. } => Box::new(Endgame::new(memory)),
            Variant::Vanishing => Box::new(Backwards),
        };
        let [threats, quiet_attack] = [Reach::Threats, Reach::QuietMovesToo].map(Attack::new);
        Solver { prover, threats, quiet_attack, cannot_win: None }
    }

    /// The reply, if it needs no full search.
    pub fn shortcut(
        &mut self,
        position: &Position,
        query: Query,
        meter: &mut Meter,
    ) -> Option<Reply> {
        if position.is_over() || query.within == Some(0) {
            return Some(Reply {
                attacker_wins: position.winner() == Some(query.attacker),
                by: None,
            });
        }
        let by_attack = || self.attack(position, query.attacker, meter);
        periodic::defence(position, query.attacker)
            .or_else(|| query.within.is_none().then(by_attack)?)
    }

    /// It leaves some of the work for a full search.
    fn attack(&mut self, position: &Position, attacker: Mark, meter: &mut Meter) -> Option<Reply> {
        let eighth = meter.remaining() / 8;
        let mut seek = |attack: &mut Attack, work| {
            meter.allowing(work, |meter| attack.forced_win(position, attacker, meter)).ok()?
        };
        let by_threats = || seek(&mut self.threats, eighth.clamp(THREAT_WORK, MOST_THREAT_WORK));
        let win = is_wide_open(position).then(by_threats).flatten();
        win.or_else(|| is_vast(position).then(|| seek(&mut self.quiet_attack, 6 * eighth))?)
    }

    pub(super) fn ask(
        &mut self,
        position: &Position,
        query: Query,
        meter: &mut Meter,
    ) -> Result<Reply, Stopped> {
        // An attack and a full search could each go on for ever where the other would end, so they take turns.
        let mut work =
            if query.within.is_none() && is_vast(position) { FIRST_TURN } else { u64::MAX };
        loop {
            let reply = meter.allowing(work, |meter| match self.shortcut(position, query, meter) {
                Some(reply) => Ok(reply),
                None => self.prover.ask(position, query, meter),
            });
            if reply.is_ok() || meter.remaining() == 0 {
                return reply;
            }
            work = work.saturating_mul(2);
        }
    }

    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Mark,
        within: Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        Ok(self.ask(position, Query { attacker, within }, meter)?.attacker_wins)
    }

    /// A win for `attacker`, if one is found. On a wide-open board all the work goes to an attack, which
    /// is all that a short search can prove there.
    pub fn quick_win(
        &mut self,
        position: &Position,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Option<Reply> {
        let reply = match is_wide_open(position) && !position.is_over() {
            true if is_vast(position) => self.attack(position, attacker, meter),
            true => self.threats.forced_win(position, attacker, meter).ok()?,
            false => self.ask(position, Query { attacker, within: None }, meter).ok(),
        };
        reply.filter(|reply| reply.attacker_wins)
    }

    /// The value, and for an unfinished position a move that keeps it: never one without the other.
    pub fn value(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<(Value, Option<Cell>), Stopped> {
        let Some(mover) = position.to_move() else {
            return Ok((Value::of_finished(position), None));
        };
        let (rules, can_steal) = (position.rules(), can_steal(position));
        self.cannot_win = can_steal.then_some(Mark::O);
        let mut queries = [mover, mover.other()].map(|attacker| Query { attacker, within: None });
        let mut unsettled = &mut queries[..if can_steal { 1 } else { 2 }];

        // Either query may be the hopeless one, so each gets a turn with ever more work.
        let (mut work, mut draw) = (1 << 16, (Value::Draw, None));
        while let Some(&query) = unsettled.first() {
            let allowance =
                if unsettled.len() > 1 { work.min(meter.remaining() / 2 + 1) } else { u64::MAX };
            let Ok(reply) = meter.allowing(allowance, |meter| self.ask(position, query, meter))
            else {
                meter.charge(0)?;
                unsettled.rotate_left(1);
                work = work.saturating_mul(2);
                continue;
            };
            if reply.attacker_wins {
                let best = self.name_move(position, query, &reply, meter)?;
                return Ok((Value::Win(query.attacker), best));
            }
            if query.attacker != mover {
                draw.1 = self.name_move(position, query, &reply, meter)?;
            }
            self.cannot_win = Some(query.attacker);
            unsettled = &mut unsettled[1..];
        }
        Ok((draw.0, draw.1.or(Some(rules.cell(rules.area() / 2)))))
    }

    /// A move that bears a reply out. A side that loses anyway blocks, or at least plays on.
    pub(super) fn name_move(
        &mut self,
        position: &Position,
        query: Query,
        reply: &Reply,
        meter: &mut Meter,
    ) -> Result<Option<Cell>, Stopped> {
        let mover = position.turn();
        if reply.attacker_wins && query.attacker != mover {
            let stubbornness = |&cell: &Cell| match position.rules().variant().line_loses() {
                true => !position.completes_line(mover, cell),
                false => position.completes_line(mover.other(), cell),
            };
            return Ok(position.legal_moves().find(stubbornness).or(position.legal_moves().next()));
        }
        if reply.by.is_some() {
            return Ok(reply.by);
        }
        let later = Query { within: query.within.map(|plies| plies - 1), ..query };
        for cell in position.legal_moves() {
            if self.ask(&position.child(cell), later, meter)?.attacker_wins == reply.attacker_wins {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The fewest plies in which `winner`, who is known to win, can force it; not less than
    /// `*at_least`, which is raised as deadlines are missed, so that a stopped search can go on.
    pub fn distance(
        &mut self,
        position: &Position,
        winner: Mark,
        at_least: &mut usize,
        meter: &mut Meter,
    ) -> Result<usize, Stopped> {
        let rules = position.rules();
        let ends_game = if rules.variant().line_loses() { winner.other() } else { winner };
        let either_ends = position.is_over() || rules.variant().counts_boards();
        loop {
            let is_possible = either_ends || (*at_least % 2 == 1) == (position.turn() == ends_game);
            if is_possible && self.wins(position, winner, Some(*at_least), meter)? {
                return Ok(*at_least);
            }
            *at_least += 1;
        }
    }

    /// The distance of a known win, and a move that keeps to it: the fastest, or the slowest.
    pub fn best_line(
        &mut self,
        position: &Position,
        winner: Mark,
        meter: &mut Meter,
    ) -> Result<(usize, Option<Cell>), Stopped> {
        let plies = self.distance(position, winner, &mut 0, meter)?;
        let within = if position.turn() == winner { plies } else { plies.saturating_sub(1) };
        if position.is_over() || within == 0 {
            return Ok((plies, position.legal_moves().next()));
        }
        let query = Query { attacker: winner, within: Some(within) };
        let reply = self.ask(position, query, meter)?;
        Ok((plies, self.name_move(position, query, &reply, meter)?))
    }
}
