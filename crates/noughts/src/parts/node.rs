//! A part in the tree of a proof, and what the parts below it add up to. An attack is a proof-number
//! search whose leaves are parts: it goes on with the move that seems to need the least work.

use super::attack::LEAST_EFFORT;
use super::{Earlier, Fate, Part, Piece, Prospect};
use crate::solve::Solver;
use crate::solve::certificate::replies;
use crate::solve::certificate::steps::{Step, Steps};
use crate::{Cell, Position};
use std::cmp::Reverse;

const HOPELESS: u64 = u64::MAX;
/// The engine can be hopeful for ever of an attack that leads nowhere, so each setback counts against it.
const SETBACK_EFFORT: u64 = 2_000_000;

pub(super) struct Node {
    pub part: Part,
    pub is_attacking: bool,
    pub attacker_wins: Option<bool>,
    /// Its children came from [`Fate::Attack`].
    pub expects_win: bool,
    /// The proof number: the work that the attacker's win still seems to need.
    pub effort: u64,
    /// The parts below it that were too large, and are still not won.
    setbacks: u64,
    /// Empty unless the part was split. The most promising move is first.
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(part: Part, start: &Position) -> Node {
        let position = part.position(start);
        let attacker_wins = position.is_over().then(|| position.winner() == Some(part.attacker));
        let is_attacking = position.turn() == part.attacker;
        let effort = LEAST_EFFORT;
        Node {
            part,
            is_attacking,
            attacker_wins,
            expects_win: false,
            effort,
            setbacks: 0,
            children: Vec::new(),
        }
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.part.moves.last().copied()
    }

    pub fn split(&mut self, start: &Position, best: Option<Cell>, earlier: Earlier) {
        let (position, attacker) = (self.part.position(start), self.part.attacker);
        let mut moves = moves_that_matter(&position);
        // A new solver ranks them alike on every machine, whatever was done there before.
        let ranked = Solver::new(&position, 0).prover.ranked_moves(&position, attacker);
        let best = best.map(position.first_twin());
        moves.sort_by_key(|&cell| {
            (Some(cell) != best, ranked.iter().position(|&ranked_cell| ranked_cell == cell))
        });
        (self.expects_win, self.effort) = (false, self.effort.min(HOPELESS - 1));
        self.branch(Vec::from_iter(moves.into_iter().map(easy)), start, earlier);
        // A defence that has been begun is carried on, even if this release would rank it lower.
        let is_attacking = self.is_attacking;
        self.children.sort_by_key(|child| !is_attacking && child.children.is_empty());
    }

    fn branch(&mut self, moves: Vec<Prospect>, start: &Position, earlier: Earlier) {
        let child = |Prospect { cell, effort }| {
            let moves = self.part.moves.iter().copied().chain([cell]).collect();
            let mut child = Node { effort, ..Node::new(Part { moves, ..self.part }, start) };
            child.recall(start, earlier);
            child
        };
        self.children = moves.into_iter().map(child).collect();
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
                self.branch(self.trusted(moves, start), start, earlier);
            }
        }
    }

    /// The prospects may come from a file, so they only choose and order. The toughest defence is first, so
    /// that a poor attack is soon left.
    fn trusted(&self, prospects: &[Prospect], start: &Position) -> Vec<Prospect> {
        let position = self.part.position(start);
        if self.is_attacking || prospects.is_empty() {
            return prospects.iter().copied().filter(|one| position.is_legal(one.cell)).collect();
        }
        let prospect = |cell| prospects.iter().copied().find(|one| one.cell == cell);
        let defences = moves_that_matter(&position).into_iter();
        let mut defences =
            Vec::from_iter(defences.map(|cell| prospect(cell).unwrap_or(easy(cell))));
        defences.sort_by_key(|defence| Reverse(defence.effort));
        defences
    }

    fn effort_left(&self) -> u64 {
        self.attacker_wins.map_or(self.effort, |wins| if wins { 0 } else { HOPELESS })
    }

    /// Where no attack hangs on it, there is nothing left but to try every move.
    pub fn split_if_given_up(&mut self, start: &Position, earlier: Earlier) {
        if self.attacker_wins.is_none() && self.expects_win && self.effort == HOPELESS {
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
        if self.chosen().is_some() {
            self.attacker_wins = Some(self.is_attacking);
        } else if has_every_move && self.children.iter().all(|child| child.attacker_wins.is_some())
        {
            self.attacker_wins = Some(!self.is_attacking);
        } else if self.expects_win {
            let efforts = self.children.iter().map(Node::effort_left);
            let effort =
                efforts.reduce(if self.is_attacking { u64::min } else { u64::saturating_add });
            self.effort = effort.unwrap_or(HOPELESS);
            let is_setback = |child: &&Node| child.expects_win && child.attacker_wins != Some(true);
            self.setbacks =
                self.children.iter().filter(is_setback).map(|child| 1 + child.setbacks).sum();
        }
    }

    pub fn wanted(&self) -> Box<dyn Iterator<Item = &Part> + '_> {
        let open = self.children.iter().filter(|child| child.attacker_wins.is_none());
        match self.attacker_wins {
            Some(_) => Box::new(std::iter::empty()),
            None if self.children.is_empty() => Box::new(std::iter::once(&self.part)),
            None if self.is_attacking != self.expects_win => Box::new(open.flat_map(Node::wanted)),
            None if self.is_attacking => {
                let cost =
                    |child: &&Node| child.effort.saturating_add(child.setbacks * SETBACK_EFFORT);
                Box::new(open.min_by_key(cost).into_iter().flat_map(Node::wanted))
            }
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

fn moves_that_matter(position: &Position) -> Vec<Cell> {
    let wins_at_once = |&cell: &Cell| position.child(cell).winner() == Some(position.turn());
    position.legal_moves().find(wins_at_once).map_or_else(|| replies(position), |cell| vec![cell])
}

fn easy(cell: Cell) -> Prospect {
    Prospect { cell, effort: LEAST_EFFORT }
}
