//! Monte Carlo tree search, with a network in place of random games. Each descent walks down the
//! tree by PUCT, favouring moves that have done well, or that are likely and have seldom been tried.
//! The network judges the position where the tree ends, and the moves on the way get the credit.
//! Results that are certain are passed up as proofs.

use super::tuning::*;
use crate::boards::ultimate::{Bitboard, Move};
use crate::limits::Meter;
use crate::networks::ultimate::{Accumulator, Network};
use crate::networks::{ONE, chance, odds};
use crate::{Cell, Position, Value};

/// A move, and what is known of it for the side that plays it: 1 is a win, and a half a draw.
#[derive(Clone, Copy, Default)]
struct Node {
    /// A blend of the next two. It and `promise` are kept because choosing a child is the hot loop.
    value: f32,
    /// The average of the visits, which forgives the network's slips.
    mean: f32,
    /// What best play within the tree comes to, which is quick to see a refutation.
    minimax: f32,
    /// Its share of the policy, over one more than its visits.
    promise: f32,
    visits: f32,
    first_child: u32,
    children: u8,
    next: Move,
    state: State,
    /// Once it is won or lost, the plies to the end.
    plies: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Lost,
    Drawn,
    #[default]
    Open,
    Won,
}

impl Node {
    fn new(next: Move, chance: f32, promise: f32) -> Node {
        let (value, mean, minimax) = (chance, chance, chance);
        Node { value, mean, minimax, promise, next, ..Node::default() }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn proved(self, state: State, plies: u8) -> Node {
        // A lost move is never worth another visit.
        let (minimax, value) = match state {
            State::Lost => (0.0, -1.0),
            State::Won => (1.0, 2.0),
            State::Drawn | State::Open => (0.5, 0.5),
        };
        Node { state, plies, value, mean: minimax, minimax, promise: 0.0, ..self }
    }

    /// The winner hurries and the loser delays.
    fn haste(&self) -> i32 {
        if self.state == State::Won { -i32::from(self.plies) } else { self.plies.into() }
    }
}

/// Some descents through a move, and the points that they got for the side that plays it.
#[derive(Clone, Copy)]
struct Visits {
    count: u32,
    points: f32,
}

/// The descents that a move gets before the others are looked at again.
fn batch(node: &Node) -> u32 {
    (1 + (node.visits * BATCH_SHARE) as u32).min(LONGEST_BATCH)
}

/// A tree that is kept from move to move. The root is node 0, and siblings lie side by side.
pub(crate) struct Mcts {
    root: Bitboard,
    nodes: Vec<Node>,
    /// The moves of the position that is being expanded, with their logits.
    unjudged: Vec<(Move, i32)>,
    accumulator: Box<Accumulator>,
}

impl Mcts {
    /// The tree for a position, with what `old` knows of it if that is at most two moves back.
    pub fn at(position: &Position, old: Option<Mcts>) -> Mcts {
        let root = Bitboard::new(position);
        let kept = old.and_then(|old| Some(old.subtree(old.find(0, old.root, &root, 2)?, 0.0)));
        let nodes = kept.filter(|nodes| nodes[0].children > 0);
        let nodes = nodes.unwrap_or_else(|| vec![Node::new(Move::default(), 0.5, 1.0)]);
        Mcts { root, nodes, unjudged: Vec::new(), accumulator: Box::default() }
    }

    /// A new tree in which only `moves` are tried, unless another wins at once.
    pub fn among(position: &Position, moves: &[Cell], network: &Network) -> Mcts {
        let mut tree = Mcts::at(position, None);
        tree.expand(0, &Bitboard::new(position), network);
        let mut children = tree.nodes.split_off(1);
        children.retain(|child| child.state == State::Won || moves.contains(&child.next.cell()));
        tree.nodes[0].children = children.len() as u8;
        tree.nodes.append(&mut children);
        tree.credit(0, None);
        tree
    }

    fn find(&self, node: usize, board: Bitboard, wanted: &Bitboard, plies: u8) -> Option<usize> {
        if board == *wanted {
            return Some(node);
        }
        self.nodes[node].children().filter(|_| plies > 0).find_map(|child| {
            let mut after = board;
            after.play_to_result(self.nodes[child].next);
            self.find(child, after, wanted, plies - 1)
        })
    }

    /// Without the replies to moves that have had fewer visits.
    fn subtree(&self, top: usize, least_visits: f32) -> Vec<Node> {
        let (mut nodes, mut copied) = (vec![self.nodes[top]], 0);
        while let Some(node) = nodes.get(copied).copied() {
            let is_kept = copied == 0 || node.visits >= least_visits;
            let children = if is_kept { &self.nodes[node.children()] } else { &[] };
            nodes[copied] =
                Node { first_child: nodes.len() as u32, children: children.len() as u8, ..node };
            nodes.extend_from_slice(children);
            copied += 1;
        }
        nodes
    }

    /// Forgets the half of the tree that was least visited, and says whether a search can then go on.
    pub fn thin_out(&mut self) -> bool {
        let thinner = (2..32).map(|doublings| self.subtree(0, (1u32 << doublings) as f32));
        let half = thinner
            .take_while(|_| self.nodes[0].state == State::Open)
            .find(|nodes| nodes.len() < self.nodes.len() / 2);
        half.map(|nodes| self.nodes = nodes).is_some()
    }

    /// Descends, for a unit of work each time, until the root is proved, the tree is full or the
    /// meter stops.
    pub fn search(&mut self, network: &Network, meter: &mut Meter) {
        // The other half is for the copy that the next move takes.
        let capacity = (meter.memory() / 2 / size_of::<Node>()).min(u32::MAX as usize / 2);
        if self.nodes[0].children == 0 {
            self.descend(0, &{ self.root }, 1, network);
        }
        while self.nodes[0].state == State::Open {
            let room = capacity.saturating_sub(self.nodes.len()) as u64 / 81;
            let batch = u64::from(batch(&self.nodes[0])).min(room).min(meter.remaining());
            if batch == 0 || meter.charge(batch).is_err() {
                return;
            }
            self.descend(0, &{ self.root }, batch as u32, network);
        }
    }

    /// Makes up to `most` descents from a node before it reports back. That spares the walk from the
    /// root, and keeps the positions that the network sees alike.
    fn descend(&mut self, index: usize, board: &Bitboard, most: u32, network: &Network) -> Visits {
        let mut all = Visits { count: 0, points: 0.0 };
        while all.count < most {
            let below = match self.nodes[index] {
                Node { state: State::Open, children: 0, .. } => {
                    self.expand(index, board, network);
                    None
                }
                Node { state: State::Open, .. } => {
                    let (child, mut after) = (self.select_child(index), *board);
                    after.play_to_result(self.nodes[child].next);
                    Some(self.descend(
                        child,
                        &after,
                        batch(&self.nodes[child]).min(most - all.count),
                        network,
                    ))
                }
                _ => None,
            };
            let Visits { count, points } = self.credit(index, below);
            all = Visits { count: all.count + count, points: all.points + points };
            if self.nodes[index].state != State::Open {
                break;
            }
        }
        all
    }

    fn select_child(&self, parent: usize) -> usize {
        let parent = &self.nodes[parent];
        let rate = EXPLORATION + EXPLORATION_GROWTH * rough_log2(parent.visits);
        let exploration = rate * parent.visits.sqrt();
        let mut best = (f32::MIN, 0);
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let bound = child.value + exploration * child.promise;
            if bound > best.0 {
                best = (bound, index);
            }
        }
        best.1
    }

    fn expand(&mut self, index: usize, board: &Bitboard, network: &Network) {
        let first_child = self.nodes.len();
        self.unjudged.clear();
        let mut add = |next: Move| {
            let (mut position, child) = (*board, Node::new(next, 0.5, 0.0));
            self.nodes.push(match position.play_to_result(next) {
                Some(Value::Draw) => child.proved(State::Drawn, 0),
                Some(Value::Win(winner)) if winner == board.mover() => child.proved(State::Won, 1),
                Some(_) => child.proved(State::Lost, 1),
                None if position.winning_move().is_some() => child.proved(State::Lost, 2),
                None => {
                    self.unjudged.push((next, 0));
                    child
                }
            });
        };
        match board.winning_move() {
            Some(next) => add(next),
            None => board.moves().for_each(add),
        }
        if !self.unjudged.is_empty() {
            self.judge(first_child, board, network);
        }
        let children = (self.nodes.len() - first_child) as u8;
        self.nodes[index] = Node { first_child: first_child as u32, children, ..self.nodes[index] };
    }

    /// Gives the open moves from `first` on their shares of the policy, and a first guess of their worth.
    fn judge(&mut self, first: usize, board: &Bitboard, network: &Network) {
        let lead =
            network.judge(board, &mut self.accumulator, &mut self.unjudged) as f32 / ONE as f32;
        let top = self.unjudged.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        let weight = |logit: i32| odds(((logit - top) as f32 * POLICY_SHARPNESS) as i32);
        let total: f32 = self.unjudged.iter().map(|&(_, logit)| weight(logit)).sum();
        let open = self.nodes[first..].iter_mut().filter(|node| node.state == State::Open);
        for (node, &(next, logit)) in open.zip(&self.unjudged) {
            let loss = LOSS_PER_LOGIT / ONE as f32 * (top - logit) as f32;
            *node = Node::new(next, chance(lead - loss), weight(logit) / total);
            node.value -= FIRST_PLAY_LOSS;
        }
    }

    /// A move is lost if any reply wins, and otherwise settled once all the replies are.
    fn prove_from_children(&mut self, index: usize) {
        let replies = self.nodes[self.nodes[index].children()].iter();
        let Some(best) = replies.max_by_key(|reply| (reply.state, reply.haste())) else { return };
        let state = match best.state {
            State::Won => State::Lost,
            State::Drawn => State::Drawn,
            State::Lost => State::Won,
            State::Open => return,
        };
        self.nodes[index] = self.nodes[index].proved(state, best.plies + 1);
    }

    /// Counts a reply's visits for a move, or else one visit that ended there.
    fn credit(&mut self, index: usize, of_reply: Option<Visits>) -> Visits {
        let replies = self.nodes[self.nodes[index].children()].iter();
        let (best, is_any_open) = replies.fold((0.0, false), |(best, is_any_open), reply| {
            (
                if reply.minimax > best { reply.minimax } else { best },
                is_any_open | (reply.state == State::Open),
            )
        });
        if self.nodes[index].state == State::Open && (best == 1.0 || !is_any_open) {
            self.prove_from_children(index);
        }
        let (node, count) = (&mut self.nodes[index], of_reply.map_or(1, |visits| visits.count));
        node.promise *= (node.visits + 1.0) / (node.visits + 1.0 + count as f32);
        node.visits += count as f32;
        if node.state != State::Open {
            return Visits { count, points: count as f32 * node.minimax };
        }
        node.minimax = 1.0 - best;
        let points = of_reply.map_or(node.minimax, |visits| count as f32 - visits.points);
        node.mean += (points - count as f32 * node.mean) / node.visits;
        node.value = node.mean + MINIMAX_SHARE * (node.minimax - node.mean);
        Visits { count, points }
    }

    /// The move to play, and the result that the side to move can expect of it. `whim` is added to each
    /// move's value.
    pub fn best(&self, mut whim: impl FnMut() -> f32) -> (Cell, f32) {
        // A move must be good, and surely so.
        let ranked = self.nodes[self.nodes[0].children()].iter().map(|node| match node.state {
            State::Won | State::Lost => ((node.value, node.haste()), node),
            State::Drawn | State::Open => {
                let doubt = if node.state == State::Open {
                    CAUTION / (node.visits + 1.0).sqrt()
                } else {
                    0.0
                };
                ((node.value - doubt + whim(), 0), node)
            }
        });
        let best = ranked.reduce(|best, other| if other.0 > best.0 { other } else { best });
        let (_, best) = best.expect("a searched root has moves");
        (best.next.cell(), best.value.clamp(0.0, 1.0))
    }

    /// How often each move was tried, unless it is lost.
    #[cfg(feature = "train")]
    pub fn visits(&self) -> impl Iterator<Item = (Cell, f32)> {
        let moves = self.nodes[self.nodes[0].children()].iter();
        moves.filter(|node| node.state != State::Lost).map(|node| (node.next.cell(), node.visits))
    }
}

/// The float's exponent and fraction read as one number. A library's logarithm differs between
/// machines, and a seed must give the same game on all of them.
fn rough_log2(number: f32) -> f32 {
    number.to_bits() as f32 / (1 << 23) as f32 - 127.0
}
