//! Which parts a proof still needs, and what those that are done add up to.

use super::part::{ATTACKING_WORK, OPENING_WORK};
use super::{Fate, Part};
use crate::solve::certificate::steps::{Step, Steps};
use crate::solve::certificate::{header, replies};
use crate::solve::solver::{Solver, can_steal};
use crate::{Cell, Limits, Mark, Position, Solution, Value, solve};

/// Tells what has become of a part in an earlier run.
pub type Earlier<'a> = &'a mut dyn FnMut(&Part) -> Option<Fate>;

struct Node {
    part: Part,
    is_attacking: bool,
    attacker_wins: Option<bool>,
    /// Empty unless the part was split. The most promising move is first.
    children: Vec<Node>,
}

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

/// A proof as a tree of parts. It expects each defence to hold: so all of the attacker's moves are
/// wanted at once, and a defender's next move only when the last has lost.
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
            if !start.is_over() {
                root.split(start, first_look.best(), earlier);
            }
            root
        };
        Plan { start: start.clone(), roots: attackers.into_iter().map(root).collect(), first_look }
    }

    /// Takes in what has become of a part.
    pub fn record(&mut self, part: &Part, outcome: Fate, earlier: Earlier) {
        for root in self.roots.iter_mut().filter(|root| root.part.attacker == part.attacker) {
            root.record(&part.moves, outcome, &self.start, earlier);
        }
    }

    /// The parts that are wanted now, the most urgent first. Some may turn out not to be needed.
    pub fn wanted(&self) -> impl Iterator<Item = &Part> {
        let roots = self.roots.iter().filter(|_| self.value().is_none());
        roots.flat_map(Node::wanted)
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
            Some(root) => root.chosen().or(root.children.first()).and_then(Node::last_move),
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

impl Node {
    fn new(part: Part, start: &Position) -> Node {
        let position = part.position(start);
        let attacker_wins = position.is_over().then(|| position.winner() == Some(part.attacker));
        let is_attacking = position.turn() == part.attacker;
        Node { part, is_attacking, attacker_wins, children: Vec::new() }
    }

    fn last_move(&self) -> Option<Cell> {
        self.part.moves.last().copied()
    }

    fn split(&mut self, start: &Position, best: Option<Cell>, earlier: Earlier) {
        let (position, attacker) = (self.part.position(start), self.part.attacker);
        let wins_at_once = |&cell: &Cell| position.child(cell).winner() == Some(position.turn());
        let mut moves = position
            .legal_moves()
            .find(wins_at_once)
            .map_or_else(|| replies(&position), |cell| vec![cell]);
        // A new solver ranks them alike on every machine, whatever was done there before.
        let ranked = Solver::new(&position, 0).prover.ranked_moves(&position, attacker);
        let best = best.map(position.first_twin());
        moves.sort_by_key(|&cell| {
            (Some(cell) != best, ranked.iter().position(|&ranked_cell| ranked_cell == cell))
        });
        let child = |cell| {
            let moves = self.part.moves.iter().copied().chain([cell]).collect();
            let mut child = Node::new(Part { attacker, moves }, start);
            let outcome = child.attacker_wins.is_none().then(|| earlier(&child.part)).flatten();
            outcome.into_iter().for_each(|outcome| child.record(&[], outcome, start, earlier));
            child
        };
        self.children = moves.into_iter().map(child).collect();
        // A defence that has been begun is carried on, even if this release would rank it lower.
        let is_attacking = self.is_attacking;
        self.children.sort_by_key(|child| !is_attacking && child.children.is_empty());
        self.sum_up();
    }

    fn record(&mut self, moves: &[Cell], outcome: Fate, start: &Position, earlier: Earlier) {
        match (moves.split_first(), outcome) {
            _ if self.attacker_wins.is_some() => {}
            (Some((&cell, later)), _) => {
                let child = self.children.iter_mut().find(|child| child.last_move() == Some(cell));
                child.into_iter().for_each(|child| child.record(later, outcome, start, earlier));
                self.sum_up();
            }
            (None, _) if !self.children.is_empty() => {}
            (None, Fate::Settled(wins)) => self.attacker_wins = Some(wins),
            (None, Fate::Split) => self.split(start, None, earlier),
        }
    }

    /// The move by which the mover gets its way.
    fn chosen(&self) -> Option<&Node> {
        self.children.iter().find(|child| child.attacker_wins == Some(self.is_attacking))
    }

    fn sum_up(&mut self) {
        if self.chosen().is_some() {
            self.attacker_wins = Some(self.is_attacking);
        } else if !self.children.is_empty()
            && self.children.iter().all(|child| child.attacker_wins.is_some())
        {
            self.attacker_wins = Some(!self.is_attacking);
        }
    }

    fn wanted(&self) -> Box<dyn Iterator<Item = &Part> + '_> {
        let open = self.children.iter().filter(|child| child.attacker_wins.is_none());
        match self.attacker_wins {
            Some(_) => Box::new(std::iter::empty()),
            None if self.children.is_empty() => Box::new(std::iter::once(&self.part)),
            None if self.is_attacking => Box::new(open.flat_map(Node::wanted)),
            None => Box::new(open.take(1).flat_map(Node::wanted)),
        }
    }

    fn done(&self) -> usize {
        let is_done = self.children.is_empty() && self.attacker_wins.is_some();
        usize::from(is_done) + self.children.iter().map(Node::done).sum::<usize>()
    }

    fn outline(&self, start: &Position, pieces: &mut Vec<Piece>) {
        let mut steps = Steps::default();
        let mut children = Vec::from_iter(&self.children);
        match self.chosen() {
            _ if self.part.position(start).is_over() => return,
            _ if children.is_empty() => {
                return pieces
                    .push(Piece::Part(self.part.clone(), self.attacker_wins == Some(true)));
            }
            Some(child) => {
                steps.push(Step::Move, child.last_move().map(|cell| start.rules().index(cell)));
                children = vec![child];
            }
            None => steps.push(Step::Replies, [0]),
        }
        pieces.push(Piece::Bytes(steps.bytes));
        children.sort_by_key(|child| child.last_move());
        children.into_iter().for_each(|child| child.outline(start, pieces));
    }
}
