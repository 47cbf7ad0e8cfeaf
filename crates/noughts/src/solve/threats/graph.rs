//! The positions that an attack has been through, and what is known of their moves.

use super::zone::Zone;
use crate::bits::Wide;
use crate::boards::pattern_board::{PatternBoard, Spot};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub(super) const INFINITE: u32 = 1 << 30;
/// The spot of the defender's pass.
pub(super) const PASS: Spot = 511;

/// How much work it seems to need to show that the side to move gets its way, and that it does not.
/// They are the proof and the disproof number if it is the attacker. Only 0 is sure.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Numbers {
    pub success: u32,
    pub failure: u32,
}

impl Numbers {
    pub const SUCCEEDS: Numbers = Numbers { success: 0, failure: INFINITE };
    pub const FAILS: Numbers = Numbers { success: INFINITE, failure: 0 };

    pub fn for_other_side(self) -> Numbers {
        Numbers { success: self.failure, failure: self.success }
    }
}

/// A move, and its numbers for the side that plays it when it was last left.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub numbers: Numbers,
    spot: u16,
}

impl Edge {
    pub fn new(spot: Spot, numbers: Numbers) -> Edge {
        Edge { numbers, spot: spot as u16 }
    }

    pub fn spot(self) -> Spot {
        self.spot.into()
    }
}

/// It has the whole position, so a clash of hashes confuses nothing.
struct Node {
    marks: [Wide; 2],
    side_and_attacker: [u8; 2],
    edges: Range<u32>,
}

/// After a quiet move, the defender's edges are only the few replies that are being tried.
pub(super) struct Replies {
    /// Those that are neither tried nor outside the zone of one that was beaten.
    pub untried: Wide,
    pub beaten: Vec<Defence>,
    /// Of the wins so far.
    pub zone: Zone,
}

/// A reply that has been beaten.
#[derive(Clone, Copy)]
pub(super) struct Defence {
    pub spot: u16,
    /// It stands for others too, which lie outside the zone of the win against it.
    pub covers: bool,
}

#[derive(Default)]
pub(super) struct Graph {
    places: FxHashMap<u64, u32>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    pub replies: FxHashMap<usize, Replies>,
    /// Of the defender's other positions, once they have been needed.
    pub zones: FxHashMap<usize, Zone>,
    /// Killer moves: what last won with the same marks of the attacker's.
    pub killers: FxHashMap<u64, u16>,
}

impl Graph {
    pub fn find(&self, board: &PatternBoard, attacker: usize) -> Option<usize> {
        let place = *self.places.get(&board.hash().wrapping_add(attacker as u64))? as usize;
        let node = &self.nodes[place];
        (node.marks == board.marks && node.side_and_attacker == [board.side as u8, attacker as u8])
            .then_some(place)
    }

    pub fn add(&mut self, board: &PatternBoard, attacker: usize, edges: &[Edge]) -> usize {
        self.places.insert(board.hash().wrapping_add(attacker as u64), self.nodes.len() as u32);
        self.nodes.push(Node {
            marks: board.marks,
            side_and_attacker: [board.side as u8, attacker as u8],
            edges: 0..0,
        });
        self.set_edges(self.nodes.len() - 1, edges);
        self.nodes.len() - 1
    }

    pub fn set_edges(&mut self, node: usize, edges: &[Edge]) {
        let first = self.edges.len() as u32;
        self.edges.extend(edges);
        self.nodes[node].edges = first..self.edges.len() as u32;
    }

    pub fn edges(&mut self, node: usize) -> &mut [Edge] {
        let Range { start, end } = self.nodes[node].edges;
        &mut self.edges[start as usize..end as usize]
    }

    /// The attacker's move, in a position that is won.
    pub fn winning_move(&mut self, node: usize) -> Option<Spot> {
        self.edges(node)
            .iter()
            .find(|edge| edge.numbers == Numbers::SUCCEEDS)
            .map(|edge| edge.spot())
    }

    /// Sizes are stated, so that it fills alike on every machine. Half is left for growing.
    pub fn is_full(&self, memory: usize) -> bool {
        let bytes = 160 * self.nodes.len()
            + 12 * self.edges.len()
            + 256 * (self.replies.len() + self.zones.len());
        bytes + 20 * self.killers.len() > (memory / 2).clamp(1 << 14, 1 << 30)
    }
}
