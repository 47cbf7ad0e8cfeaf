//! Depth-first proof-number search. It always works on the position that seems to settle the root
//! most cheaply, and stays below a move until another seems cheaper.

use super::Reach;
use super::expand::Expander;
use super::graph::{Defence, Graph, INFINITE, Numbers, PASS, Replies};
use super::tuning::{PATIENCE, UNTRIED_EFFORT};
use super::zone::Zone;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};

pub(super) struct Search<'a> {
    pub at: Expander,
    pub graph: &'a mut Graph,
}

impl Search<'_> {
    pub fn new(
        board: PatternBoard,
        attacker: usize,
        reach: Reach,
        graph: &mut Graph,
    ) -> Search<'_> {
        Search { at: Expander::new(board, attacker, reach), graph }
    }

    /// `Some` if the attacker wins, with the move if it is the attacker's turn.
    pub fn prove(&mut self, meter: &mut Meter) -> Result<Option<Option<Spot>>, Stopped> {
        if self.at.is_hopeless() {
            return Ok(None);
        } else if self.graph.is_full(meter.memory()) {
            *self.graph = Graph::default();
        }
        let numbers = match self.search(Numbers { success: INFINITE, failure: INFINITE }, meter) {
            Err(Stopped) if self.graph.is_full(meter.memory()) => return Ok(None),
            outcome => outcome?,
        };
        Ok(match self.at.is_attackers_turn() {
            true => (numbers == Numbers::SUCCEEDS).then(|| self.graph.winning_move(self.node()?)),
            false => (numbers == Numbers::FAILS).then_some(None),
        })
    }

    pub fn node(&self) -> Option<usize> {
        self.graph.find(&self.at.board, self.at.attacker)
    }

    pub fn after<T>(&mut self, spot: Spot, then: impl FnOnce(&mut Self) -> T) -> T {
        if spot == PASS {
            self.at.board.pass()
        } else {
            self.at.board.play(spot)
        }
        let outcome = then(self);
        if spot == PASS {
            self.at.board.pass()
        } else {
            self.at.board.undo()
        }
        outcome
    }

    /// Works on the position until one of its numbers reaches its limit, and returns them.
    fn search(&mut self, limits: Numbers, meter: &mut Meter) -> Result<Numbers, Stopped> {
        meter.charge(1)?;
        let node = match self.node() {
            Some(node) => node,
            None if self.graph.is_full(meter.memory()) => return Err(Stopped),
            None => match self.at.expand(self.graph, meter)? {
                Ok(node) => node,
                Err(settled) => return Ok(settled),
            },
        };
        loop {
            let untried =
                self.graph.replies.get(&node).map_or(0, |replies| replies.untried.count());
            let (mut best, mut least, mut second, mut sum) = (0, INFINITE, INFINITE, 0);
            for (index, edge) in self.graph.edges(node).iter().enumerate() {
                sum += u64::from(edge.numbers.failure);
                second = second.min(least.max(edge.numbers.success));
                if edge.numbers.success < least {
                    (best, least) = (index, edge.numbers.success);
                }
            }
            if least == 0 {
                let spot = self.graph.edges(node)[best].spot();
                self.at.remember_success(spot, self.graph);
                return Ok(Numbers::SUCCEEDS);
            } else if sum == 0 && self.try_more_replies(node, meter)? {
                continue;
            } else if sum == 0 {
                return Ok(Numbers::FAILS);
            }
            let failure = (sum + u64::from(untried) * UNTRIED_EFFORT as u64)
                .min(u64::from(INFINITE - 1)) as u32;
            if least >= limits.success || failure >= limits.failure {
                return Ok(Numbers { success: least, failure });
            }
            let edge = self.graph.edges(node)[best];
            let leeway = (u64::from(second) * PATIENCE as u64 / 100).min(INFINITE.into()) as u32;
            let limits = Numbers {
                success: limits.success.min(second + leeway + 1),
                failure: limits.failure - failure + edge.numbers.failure,
            };
            let found =
                self.after(edge.spot(), |this| this.search(limits.for_other_side(), meter))?;
            self.graph.edges(node)[best].numbers = found.for_other_side();
        }
    }

    /// Replaces replies to a quiet move that have been beaten by others, if their zones leave any.
    fn try_more_replies(&mut self, node: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(&Replies { mut untried, mut zone, .. }) = self.graph.replies.get(&node) else {
            return Ok(false);
        };
        let mut beaten = Vec::new();
        for edge in self.graph.edges(node).to_vec() {
            let of_win = self.after(edge.spot(), |this| this.zone_of_attack(meter))?;
            let covers = untried.meets(!of_win.first());
            if covers || edge.spot() != PASS {
                zone = zone.or(if covers { of_win.with_one_mark_spent() } else { of_win });
                untried = untried & of_win.first();
                beaten.push(Defence { spot: edge.spot() as u16, covers });
            }
        }
        untried = self.at.list_replies(untried, meter)?;
        self.graph.set_edges(node, &self.at.edges);
        self.graph.replies.entry(node).and_modify(|replies| {
            (replies.untried, replies.zone) = (untried, zone);
            replies.beaten.append(&mut beaten);
        });
        Ok(!self.at.edges.is_empty())
    }

    /// Of a position that has been proved, with the attacker to move.
    pub fn zone_of_attack(&mut self, meter: &mut Meter) -> Result<Zone, Stopped> {
        match self.node().and_then(|node| self.graph.winning_move(node)) {
            Some(spot) => {
                Ok(self.after(spot, |this| this.zone_of_defence(meter))?.with_attack(spot))
            }
            None => self.at.zone_of_fours(meter),
        }
    }

    /// Likewise, with the defender to move.
    fn zone_of_defence(&mut self, meter: &mut Meter) -> Result<Zone, Stopped> {
        let blocks = self.at.board.threats(self.at.attacker, Threat::Five);
        if blocks.has_two() {
            return Ok(Zone::of_four(&self.at.board));
        }
        // Only a clash of hashes can have lost it.
        let Some(node) = self.node() else { return Ok(Zone::EVERYWHERE) };
        let known = self.graph.replies.get(&node).map(|replies| &replies.zone);
        if let Some(&zone) = known.or(self.graph.zones.get(&node)) {
            return Ok(zone);
        }
        meter.charge(2)?;
        let (defences, mut zone) = match blocks.any() {
            true => (blocks, Zone::of_four(&self.at.board)),
            false => {
                let of_threat = self.after(PASS, |this| this.at.zone_of_fours(meter))?;
                (of_threat.first() & self.at.board.free, of_threat.with_one_mark_spent())
            }
        };
        for spot in defences.members() {
            zone = zone.or(self.after(spot, |this| this.zone_of_attack(meter))?);
        }
        self.graph.zones.insert(node, zone);
        Ok(zone)
    }
}
