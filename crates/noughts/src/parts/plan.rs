//! Which parts a proof still needs, and what those that are done add up to.

use super::node::Node;
use super::part::{ATTACKING_WORK, OPENING_WORK};
use super::{Fate, Part};
use crate::solve::certificate::steps::Step;
use crate::solve::certificate::{header, replies};
use crate::solve::solver::{Solver, can_steal, is_vast};
use crate::{Limits, Mark, Position, Solution, Value, solve};

/// Tells what has become of a part in an earlier run.
pub type Earlier<'a> = &'a mut dyn FnMut(&Part) -> Option<Fate>;

/// A piece of the certificate that binds the parts together.
pub enum Piece {
    /// To be written as it is.
    Bytes(Vec<u8>),
    /// A part, and whether its attacker wins. Write [`Piece::REFERENCE`] to name its file, or
    /// [`Piece::INCLUSION`] and then its steps.
    Part(Part, bool),
}

impl Piece {
    /// The step that sends the checker to a part's file.
    pub const REFERENCE: [u8; 1] = [Step::Part as u8];
    /// The step that readies the checker for steps that were written apart.
    pub const INCLUSION: [u8; 1] = [Step::Unpair as u8];
}

/// A proof as a tree of parts. The side that is expected to get its way tries one move at a time, and all
/// of the other side's are wanted at once. That side is the defender, unless a part says otherwise.
pub struct Plan {
    start: Position,
    /// One for each side that might win.
    roots: Vec<Node>,
    first_look: Solution,
}

impl Plan {
    /// The limits bind its first look at the position.
    pub fn new(start: &Position, limits: Limits, earlier: Earlier) -> Plan {
        let is_long = Solver::new(start, 0).may_open_a_long_defence(start, Mark::X);
        let first_look =
            solve(start, limits.work(if is_long { OPENING_WORK } else { ATTACKING_WORK }));
        let attackers = match first_look.value() {
            Some(Value::Win(winner)) => vec![winner],
            _ if can_steal(start) => vec![Mark::X],
            _ => vec![start.turn(), start.turn().other()],
        };
        let root = |attacker| {
            let mut root = Node::new(Part { attacker, moves: Vec::new() }, start);
            if is_vast(start) && first_look.value() != Some(Value::Draw) {
                root.recall(start, earlier);
                root.split_if_given_up(start, earlier);
            } else if !start.is_over() {
                root.split(start, first_look.best(), earlier);
            }
            root
        };
        Plan { start: start.clone(), roots: attackers.into_iter().map(root).collect(), first_look }
    }

    /// Whether a proof is so long and so lopsided that one table cannot hold it, and parts serve better.
    pub fn suits(start: &Position) -> bool {
        is_vast(start)
    }

    /// The solution, if it took so little work that only a certificate has a use for the parts.
    pub fn at_first_look(&self) -> Option<Solution> {
        self.first_look.value().map(|_| self.first_look)
    }

    /// Takes in what has become of a part.
    pub fn record(&mut self, part: &Part, outcome: &Fate, earlier: Earlier) {
        for root in self.roots.iter_mut().filter(|root| root.part.attacker == part.attacker) {
            root.record(&part.moves, outcome, &self.start, earlier);
            root.split_if_given_up(&self.start, earlier);
        }
    }

    /// The parts that are wanted now, the most urgent first. Some may turn out not to be needed.
    pub fn wanted(&self) -> impl Iterator<Item = &Part> {
        let roots = self.roots.iter().filter(|_| self.value().is_none());
        // A search of every move may never end, so it waits for an attack that has hope.
        let is_attack = |root: &Node| {
            root.attacker_wins.is_none() && (root.expects_win || root.children.is_empty())
        };
        let must_wait = self.roots.iter().any(is_attack);
        roots.filter(move |root| is_attack(root) || !must_wait).flat_map(Node::wanted)
    }

    /// How many parts are settled.
    pub fn done(&self) -> usize {
        self.roots.iter().map(Node::done).sum()
    }

    fn winning_root(&self) -> Option<&Node> {
        self.roots.iter().find(|root| root.attacker_wins == Some(true))
    }

    fn value(&self) -> Option<Value> {
        let is_drawn = self.roots.iter().all(|root| root.attacker_wins == Some(false));
        let win = self.winning_root().map(|root| Value::Win(root.part.attacker));
        win.or(is_drawn.then_some(Value::Draw))
    }

    /// What the parts prove so far, with the work that they took.
    pub fn solution(&self, work: u64) -> Solution {
        let (value, rules) = (self.value(), self.start.rules());
        let defending = || self.roots.iter().find(|root| !root.is_attacking);
        let best = match self.winning_root().or_else(defending) {
            Some(root) => (root.chosen().or(root.children.first()))
                .map_or_else(|| replies(&self.start).first().copied(), Node::last_move),
            None => Some(rules.cell(rules.area() / 2)),
        };
        let stopped = self.roots.iter().find(|root| root.attacker_wins == Some(false));
        Solution {
            value,
            plies: None,
            best: self.first_look.best().or(best).filter(|_| value.is_some()),
            work: work + self.first_look.work(),
            cannot_win: stopped.map(|root| root.part.attacker).or(self.first_look.cannot_win),
        }
    }

    /// The whole certificate, once the value is known.
    pub fn outline(&self) -> Option<Vec<Piece>> {
        self.value()?;
        let winner = self.winning_root().map(|root| root.part.attacker);
        let mut pieces = vec![Piece::Bytes(header(&self.start, winner, true).into())];
        for attacker in
            Mark::BOTH.into_iter().filter(|&side| winner.is_none_or(|mark| mark == side))
        {
            let root = self.roots.iter().find(|root| root.part.attacker == attacker);
            root.into_iter().for_each(|root| root.outline(&self.start, &mut pieces));
        }
        Some(pieces)
    }
}
