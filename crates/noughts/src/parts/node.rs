//! A part in the tree of a proof, and what the parts below it add up to.

use super::{Earlier, Fate, Part, Piece};
use crate::solve::Solver;
use crate::solve::certificate::replies;
use crate::solve::certificate::steps::{Step, Steps};
use crate::{Cell, Position};

pub(super) struct Node {
    pub part: Part,
    pub is_attacking: bool,
    pub attacker_wins: Option<bool>,
    /// Its children came from [`Fate::Attack`].
    pub expects_win: bool,
    /// Of those, too many have failed for the attacker to win by them.
    is_given_up: bool,
    /// Empty unless the part was split. The most promising move is first.
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(part: Part, start: &Position) -> Node {
        let position = part.position(start);
        let attacker_wins = position.is_over().then(|| position.winner() == Some(part.attacker));
        let is_attacking = position.turn() == part.attacker;
        Node {
            part,
            is_attacking,
            attacker_wins,
            expects_win: false,
            is_given_up: false,
            children: Vec::new(),
        }
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.part.moves.last().copied()
    }

    pub fn split(&mut self, start: &Position, best: Option<Cell>, earlier: Earlier) {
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
        self.expects_win = false;
        self.branch(&moves, start, earlier);
        // A defence that has been begun is carried on, even if this release would rank it lower.
        let is_attacking = self.is_attacking;
        self.children.sort_by_key(|child| !is_attacking && child.children.is_empty());
    }

    fn branch(&mut self, moves: &[Cell], start: &Position, earlier: Earlier) {
        let child = |&cell| {
            let moves = self.part.moves.iter().copied().chain([cell]).collect();
            let mut child = Node::new(Part { moves, ..self.part }, start);
            child.recall(start, earlier);
            child
        };
        self.children = moves.iter().map(child).collect();
        self.sum_up(start, earlier);
    }

    pub fn recall(&mut self, start: &Position, earlier: Earlier) {
        if let Some(outcome) = self.attacker_wins.is_none().then(|| earlier(&self.part)).flatten() {
            self.record(&[], &outcome, start, earlier);
        }
    }

    pub fn record(&mut self, moves: &[Cell], outcome: &Fate, start: &Position, earlier: Earlier) {
        match (moves.split_first(), outcome) {
            _ if self.attacker_wins.is_some() => {}
            (Some((&cell, later)), _) => {
                let child = self.children.iter_mut().find(|child| child.last_move() == Some(cell));
                child.into_iter().for_each(|child| child.record(later, outcome, start, earlier));
                self.sum_up(start, earlier);
            }
            (None, _) if !self.children.is_empty() => {}
            (None, &Fate::Settled(wins)) => self.attacker_wins = Some(wins),
            (None, Fate::Split) => self.split(start, None, earlier),
            (None, Fate::Attack(moves)) => {
                self.expects_win = true;
                self.branch(&self.trusted(moves, start), start, earlier);
            }
        }
    }

    /// The moves of an attack may come from a file, so they only choose and order.
    fn trusted(&self, moves: &[Cell], start: &Position) -> Vec<Cell> {
        let position = self.part.position(start);
        let wins_at_once = |cell| position.completes_line(position.turn(), cell);
        if self.is_attacking || moves.is_empty() {
            return moves.iter().copied().filter(|&cell| position.is_legal(cell)).collect();
        } else if let Some(win) = position.legal_moves().find(|&cell| wins_at_once(cell)) {
            return vec![win];
        }
        let mut replies = replies(&position);
        replies.sort_by_cached_key(|reply| moves.iter().position(|cell| cell == reply));
        replies
    }

    fn has_hope(&self) -> bool {
        self.attacker_wins != Some(false) && !self.is_given_up
    }

    /// Where no attack hangs on it, there is nothing left but to try every move.
    pub fn split_if_given_up(&mut self, start: &Position, earlier: Earlier) {
        if std::mem::take(&mut self.is_given_up) {
            self.split(start, None, earlier);
        }
    }

    /// The move by which the mover gets its way.
    pub fn chosen(&self) -> Option<&Node> {
        self.children.iter().find(|child| child.attacker_wins == Some(self.is_attacking))
    }

    fn sum_up(&mut self, start: &Position, earlier: Earlier) {
        if !self.expects_win {
            self.children.iter_mut().for_each(|child| child.split_if_given_up(start, earlier));
        }
        let has_every_move = !(self.children.is_empty() || self.expects_win && self.is_attacking);
        let hopeful = self.children.iter().filter(|child| child.has_hope()).count();
        if self.chosen().is_some() {
            self.attacker_wins = Some(self.is_attacking);
        } else if has_every_move && self.children.iter().all(|child| child.attacker_wins.is_some())
        {
            self.attacker_wins = Some(!self.is_attacking);
        } else if self.expects_win {
            self.is_given_up = hopeful == 0 || !self.is_attacking && hopeful < self.children.len();
        }
    }

    pub fn wanted(&self) -> Box<dyn Iterator<Item = &Part> + '_> {
        let open =
            self.children.iter().filter(|child| child.attacker_wins.is_none() && child.has_hope());
        match self.attacker_wins {
            Some(_) => Box::new(std::iter::empty()),
            None if self.children.is_empty() => Box::new(std::iter::once(&self.part)),
            None if self.is_attacking != self.expects_win => Box::new(open.flat_map(Node::wanted)),
            None => Box::new(open.take(1).flat_map(Node::wanted)),
        }
    }

    pub fn done(&self) -> usize {
        let is_done = self.children.is_empty() && self.attacker_wins.is_some();
        usize::from(is_done) + self.children.iter().map(Node::done).sum::<usize>()
    }

    pub fn outline(&self, start: &Position, pieces: &mut Vec<Piece>) {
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
