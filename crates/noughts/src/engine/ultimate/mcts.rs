//! Monte Carlo tree search, with a network in place of random games. Each descent walks down the
//! tree, favouring moves that have done well or have seldom been tried, has the network judge every
//! move of the position where the tree ends, and credits the best to the moves on its way. Results
//! that are certain are passed up as proofs.

use super::network::{Child, Network};
use super::tuning::{CAUTION, EXPLORATION, MINIMAX_SHARE};
use crate::boards::ultimate::{Bitboard, Move};
use crate::limits::Meter;
use crate::{Cell, Position, Value};

/// A move, and what is known of it for the side that plays it: 1 is a win, and a half a draw.
#[derive(Clone, Copy, Default)]
struct Node {
    /// A blend of the next two. It and `uncertainty` are kept because choosing a child is the hot loop.
    value: f32,
    /// The average of the visits, which forgives the network's slips.
    mean: f32,
    /// What best play within the tree comes to, which is quick to see a refutation.
    minimax: f32,
    /// One over the square root of the visits.
    uncertainty: f32,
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
    fn new(next: Move, chance: f32) -> Node {
        let (value, mean, minimax) = (chance, chance, chance);
        Node { value, mean, minimax, uncertainty: 1.0, visits: 1.0, next, ..Node::default() }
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
        Node { state, plies, value, mean: minimax, minimax, uncertainty: 0.0, ..self }
    }

    /// The winner hurries and the loser delays.
    fn haste(&self) -> i32 {
        if self.state == State::Won { -i32::from(self.plies) } else { self.plies.into() }
    }
}

/// A tree that is kept from move to move. The root is node 0, and siblings lie side by side.
pub(crate) struct Mcts {
    root: Bitboard,
    nodes: Vec<Node>,
    unjudged: Vec<Child>,
}

impl Mcts {
    /// The tree for a position, with what `old` knows of it if that is at most two moves back.
    pub fn at(position: &Position, old: Option<Mcts>) -> Mcts {
        let root = Bitboard::new(position);
        let kept = old.and_then(|old| Some(old.subtree(old.find(0, old.root, &root, 2)?)));
        let nodes = kept.filter(|nodes| nodes[0].children > 0);
        let nodes = nodes.unwrap_or_else(|| vec![Node::new(Move::default(), 0.5)]);
        Mcts { root, nodes, unjudged: Vec::new() }
    }

    /// A new tree in which only `moves` are tried, unless another wins at once.
    pub fn among(position: &Position, moves: &[Cell], network: &Network) -> Mcts {
        let mut tree = Mcts::at(position, None);
        tree.expand(0, &Bitboard::new(position), network);
        let mut children = tree.nodes.split_off(1);
        children.retain(|child| child.state == State::Won || moves.contains(&child.next.cell()));
        tree.nodes[0].children = children.len() as u8;
        tree.nodes.append(&mut children);
        tree.back_up(&[0]);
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

    fn subtree(&self, top: usize) -> Vec<Node> {
        let (mut nodes, mut copied) = (vec![self.nodes[top]], 0);
        while let Some(children) = nodes.get(copied).map(Node::children) {
            nodes[copied].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children]);
            copied += 1;
        }
        nodes
    }

    /// Descends, for a unit of work each time, until the root is proved, the tree is full or the
    /// meter stops.
    pub fn search(&mut self, network: &Network, meter: &mut Meter) {
        // The other half is for the copy that the next move takes.
        let capacity = (meter.memory() / 2 / size_of::<Node>()).min(u32::MAX as usize / 2);
        let mut path = Vec::new();
        while self.nodes[0].children == 0
            || self.nodes[0].state == State::Open
                && self.nodes.len() + 81 <= capacity
                && meter.charge(1).is_ok()
        {
            let (mut board, mut index) = (self.root, 0);
            path.clear();
            path.push(index);
            while self.nodes[index].children > 0 && self.nodes[index].state == State::Open {
                index = self.select_child(index);
                board.play_to_result(self.nodes[index].next);
                path.push(index);
            }
            if self.nodes[index].state == State::Open {
                self.expand(index, &board, network);
            }
            self.back_up(&path);
        }
    }

    fn select_child(&self, parent: usize) -> usize {
        let parent = &self.nodes[parent];
        let exploration = EXPLORATION * rough_log2(parent.visits).sqrt();
        let mut best = (f32::MIN, 0);
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let bound = child.value + exploration * child.uncertainty;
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
            let (mut position, child) = (*board, Node::new(next, 0.5));
            self.nodes.push(match position.play_to_result(next) {
                Some(Value::Draw) => child.proved(State::Drawn, 0),
                Some(Value::Win(winner)) if winner == board.mover() => child.proved(State::Won, 1),
                Some(_) => child.proved(State::Lost, 1),
                None if position.winning_move().is_some() => child.proved(State::Lost, 2),
                None => {
                    self.unjudged.push(Child { position, board: next.board.into(), chance: 0.5 });
                    child
                }
            });
        };
        match board.winning_move() {
            Some(next) => add(next),
            None => board.moves().for_each(add),
        }
        if !self.unjudged.is_empty() {
            network.judge(board, &mut self.unjudged);
        }
        let open = self.nodes[first_child..].iter_mut().filter(|node| node.state == State::Open);
        open.zip(&self.unjudged)
            .for_each(|(node, judged)| *node = Node::new(node.next, judged.chance));
        let children = (self.nodes.len() - first_child) as u8;
        self.nodes[index] = Node { first_child: first_child as u32, children, ..self.nodes[index] };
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

    fn back_up(&mut self, path: &[usize]) {
        let (mut result, mut has_changed, mut may_be_proved) = (None, true, true);
        for &index in path.iter().rev() {
            let old = self.nodes[index].minimax;
            if may_be_proved && self.nodes[index].state == State::Open {
                self.prove_from_children(index);
            }
            may_be_proved = self.nodes[index].state != State::Open;
            if has_changed && !may_be_proved {
                let replies = self.nodes[self.nodes[index].children()].iter();
                let best =
                    replies.fold(
                        0.0,
                        |best, reply| if reply.minimax > best { reply.minimax } else { best },
                    );
                self.nodes[index].minimax = 1.0 - best;
            }
            let node = &mut self.nodes[index];
            has_changed = node.minimax != old;
            let guess = result.filter(|_| !may_be_proved).unwrap_or(node.minimax);
            node.visits += 1.0;
            if !may_be_proved {
                let weight = node.visits.recip();
                node.uncertainty = weight.sqrt();
                node.mean += (guess - node.mean) * weight;
                node.value = node.mean + MINIMAX_SHARE * (node.minimax - node.mean);
            }
            result = Some(1.0 - guess);
        }
    }

    /// The move to play, and the result that the side to move can expect of it. `whim` is added to each
    /// move's value.
    pub fn best(&self, mut whim: impl FnMut() -> f32) -> (Cell, f32) {
        // A move must be good, and surely so.
        let ranked = self.nodes[self.nodes[0].children()].iter().map(|node| match node.state {
            State::Won | State::Lost => ((node.value, node.haste()), node),
            State::Drawn | State::Open => {
                ((node.value - CAUTION * node.uncertainty + whim(), 0), node)
            }
        });
        let best = ranked.reduce(|best, other| if other.0 > best.0 { other } else { best });
        let (_, best) = best.expect("a searched root has moves");
        (best.next.cell(), best.value.clamp(0.0, 1.0))
    }
}

/// The float's exponent and fraction read as one number. A library's logarithm differs between
/// machines, and a seed must give the same game on all of them.
fn rough_log2(number: f32) -> f32 {
    number.to_bits() as f32 / (1 << 23) as f32 - 127.0
}
