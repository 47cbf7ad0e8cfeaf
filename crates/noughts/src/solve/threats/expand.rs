//! The moves that an attack tries, and how hard each seems at first.

use super::Reach;
use super::fours::Fours;
use super::graph::{Edge, Graph, Numbers, PASS, Replies};
use super::tuning::*;
use super::zone::Zone;
use crate::bits::{Bits, Wide};
use crate::boards::pattern::{Shape, Threat};
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};
use crate::networks::lines::{Accumulator, Network};
use crate::networks::odds;
use crate::rng::Rng;
use std::cmp::Reverse;

pub(super) struct Expander {
    pub board: PatternBoard,
    pub attacker: usize,
    /// The moves that were last listed.
    pub edges: Vec<Edge>,
    reach: Reach,
    accumulator: Accumulator<'static>,
    pub fours: Fours,
    spots: Vec<u16>,
    logits: Vec<i32>,
}

impl Expander {
    pub fn new(board: PatternBoard, attacker: usize, reach: Reach) -> Expander {
        let accumulator = Accumulator::new(Network::shipped(), &board);
        let (edges, fours, spots, logits) = Default::default();
        Expander { board, attacker, edges, reach, accumulator, fours, spots, logits }
    }

    pub fn is_attackers_turn(&self) -> bool {
        self.board.side == self.attacker
    }

    /// Quiet moves never run out, so they are not tried for a side that seems to be behind.
    pub fn is_hopeless(&mut self) -> bool {
        let sign = if self.is_attackers_turn() { 1 } else { -1 };
        self.reach == Reach::QuietMovesToo
            && sign * self.accumulator.judge(&self.board).lead < -HOPELESS_LEAD
    }

    /// The position's new node, or its numbers if they are plain. A win by fours has been sought already.
    pub fn expand(
        &mut self,
        graph: &mut Graph,
        meter: &mut Meter,
    ) -> Result<Result<usize, Numbers>, Stopped> {
        self.edges.clear();
        let me = self.board.side;
        let blocks = self.board.threats(me ^ 1, Threat::Five);
        if self.board.threats(me, Threat::Five).any() {
            return Ok(Err(Numbers::SUCCEEDS));
        } else if blocks.has_two() {
            return Ok(Err(Numbers::FAILS));
        } else if self.is_attackers_turn() {
            meter.charge(2)?;
            self.list_attacks(blocks, graph);
            return Ok(Ok(graph.add(&self.board, self.attacker, &self.edges)));
        } else if !blocks.any() && self.board.threats(me, Threat::Fork).any()
            || !self.board.free.any()
        {
            return Ok(Err(Numbers::SUCCEEDS));
        }
        let defences = if blocks.any() { Some(blocks) } else { self.answers_to_threat(meter)? };
        if let Some(defences) = defences {
            for spot in defences.members() {
                let edge = self.reply(spot, meter)?;
                self.edges.extend((edge.numbers != Numbers::FAILS).then_some(edge));
            }
            return Ok(Ok(graph.add(&self.board, self.attacker, &self.edges)));
        } else if self.reach == Reach::Threats {
            return Ok(Err(Numbers::SUCCEEDS));
        }
        let untried = self.list_replies(self.board.free, meter)?;
        self.board.pass();
        let lead = self.accumulator.judge(&self.board).lead;
        self.board.pass();
        self.edges.push(Edge::new(PASS, numbers_of_reply(lead)));
        let node = graph.add(&self.board, self.attacker, &self.edges);
        graph.replies.insert(node, Replies { untried, beaten: Vec::new(), zone: Zone::default() });
        Ok(Ok(node))
    }

    fn list_attacks(&mut self, blocks: Wide, graph: &Graph) {
        let board = &self.board;
        self.spots.clear();
        if blocks.any() {
            self.spots.push(blocks.first() as u16);
        } else if board.threats(board.side ^ 1, Threat::Fork).any() {
            // It must stop the fork, or put it off.
            self.spots.extend((board.fours(0) | board.fours(1)).members().map(|spot| spot as u16));
        } else if board.marks == [Wide::NONE; 2] {
            self.spots.push(board.centre as u16);
        } else {
            board.list_in_play(&mut self.spots);
        }
        let judgement = self.accumulator.judge(board);
        self.accumulator.network.policy(board, &judgement, &self.spots, &mut self.logits);
        let killer = self.killer_keys().iter().find_map(|key| graph.killers.get(key)).copied();
        let (top, doubt) = (self.logits.iter().copied().max().unwrap_or(0), doubt(judgement.lead));
        for (&spot, &logit) in self.spots.iter().zip(&self.logits) {
            let shape = board.shape(board.side, spot.into());
            let widest = if shape >= Shape::Two { WIDEST_SHORTFALL } else { WIDEST_SHORTFALL / 2 };
            if top - logit <= widest || shape >= Shape::SplitThree || killer == Some(spot) {
                let doubt = match killer == Some(spot) {
                    true => -KILLER_BONUS,
                    false => doubt + (top - logit) * ATTACK_SLOPE / 100,
                };
                let numbers = Numbers {
                    success: effort(ATTACK_EFFORT, doubt),
                    failure: effort(DISPROOF_EFFORT, (logit - top) * DISPROOF_SLOPE / 100),
                };
                self.edges.push(Edge::new(spot.into(), numbers));
            }
        }
    }

    /// By the attacker's marks, with the last reply and without.
    fn killer_keys(&self) -> [u64; 2] {
        let marks = self.board.marks[self.attacker & 1].members();
        let key = marks.fold(0, |key: u64, spot| key ^ Rng::new(spot as u64).next());
        [key.wrapping_add(self.board.played.last().map_or(0, |last| last.spot as u64 + 1)), key]
    }

    pub fn remember_success(&self, spot: Spot, graph: &mut Graph) {
        if self.is_attackers_turn() {
            graph.killers.extend(self.killer_keys().map(|key| (key, spot as u16)));
        }
    }

    /// The moves that may hold, or `None` if there is no threat to answer.
    pub fn answers_to_threat(&mut self, meter: &mut Meter) -> Result<Option<Wide>, Stopped> {
        self.board.pass();
        let (board, mut zone) = (&mut self.board, Wide::NONE);
        let is_threat = self.fours.win(board, 0, meter);
        self.fours.replay(board, |board, four| {
            zone = zone | Wide::bit(four) | Zone::first_of_four(board)
        });
        self.board.pass();
        Ok(is_threat?.then_some(zone & self.board.free))
    }

    /// Of the attacker, who is to move and is known to win by fours.
    pub fn zone_of_fours(&mut self, meter: &mut Meter) -> Result<Zone, Stopped> {
        meter.charge(2)?;
        let wins = self.fours.win(&mut self.board, 0, meter)?;
        let mut zone = if wins { Zone::default() } else { Zone::EVERYWHERE };
        self.fours.replay(&mut self.board, |board, four| {
            zone = zone.or(Zone::of_four(board)).with_attack(four)
        });
        Ok(zone)
    }

    /// Lists the likeliest few of these replies to a quiet move, and returns the rest.
    pub fn list_replies(&mut self, mut replies: Wide, meter: &mut Meter) -> Result<Wide, Stopped> {
        meter.charge(2)?;
        self.edges.clear();
        self.spots.clear();
        self.spots.extend(replies.members().map(|spot| spot as u16));
        let judgement = self.accumulator.judge(&self.board);
        self.accumulator.network.policy(&self.board, &judgement, &self.spots, &mut self.logits);
        for _ in 0..REPLIES_AT_ONCE {
            let untried = self
                .spots
                .iter()
                .zip(&self.logits)
                .filter(|(spot, _)| replies.contains(usize::from(**spot)));
            let Some((&spot, _)) = untried.min_by_key(|(_, logit)| Reverse(**logit)) else { break };
            replies.remove(spot.into());
            let edge = self.reply(spot.into(), meter)?;
            self.edges.push(edge);
        }
        Ok(replies)
    }

    fn reply(&mut self, spot: Spot, meter: &mut Meter) -> Result<Edge, Stopped> {
        meter.charge(1)?;
        self.board.play(spot);
        let numbers = self.fours.win(&mut self.board, 0, meter).map(|wins| match wins {
            true => Numbers::FAILS,
            false => numbers_of_reply(self.accumulator.judge(&self.board).lead),
        });
        self.board.undo();
        Ok(Edge::new(spot, numbers?))
    }
}

/// By the attacker's lead after it.
fn numbers_of_reply(lead: i32) -> Numbers {
    Numbers {
        success: effort(REPLY_EFFORT, -doubt(lead) * REPLY_SLOPE / 100),
        failure: effort(DEFENCE_EFFORT, doubt(lead)),
    }
}

/// The logarithm of how much harder a win seems for this lead than for a sure one.
fn doubt(lead: i32) -> i32 {
    (SURE_LEAD - lead).max(0) * DEFENCE_SLOPE / 100
}

fn effort(usual: i32, doubt: i32) -> u32 {
    (usual as f32 * odds(doubt)).clamp(1.0, 1e7) as u32
}
