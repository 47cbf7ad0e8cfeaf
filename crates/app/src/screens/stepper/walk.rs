//! Minimax, one step at a time. A large tree is searched again along the path that is on show, so
//! that no more of it is kept than can be seen.

use crate::view::{NodeState, Picture, SearchNode};
use crate::words::{self, Argument::Large};
use crate::{Language, Message, say};
use noughts::coach::Tree;
use noughts::internal::{Method, Window};
use noughts::{Cell, Mark, Player, Position};
use std::cmp::Ordering;

const MOST_FREE_CELLS: usize = 9;
const LONGEST_SIDE: usize = 5;
/// With no more free cells than this, the whole tree is shown.
const FREE_CELLS_OF_WHOLE: usize = 4;

/// The index of the node above, and the move from there.
type Parent = Option<(usize, Cell)>;

pub(super) struct Walk {
    tree: Tree,
    /// With pruning, the positions that would be visited without it.
    unpruned: Option<u64>,
    /// The places that have been on show, the present one last.
    places: Vec<Place>,
}

#[derive(Clone)]
struct Place {
    /// Which move is taken at each level.
    path: Vec<usize>,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Arrives,
    PassesUp,
    /// The score that was passed up makes the moves after this one needless.
    Cuts,
}

impl Walk {
    pub fn can_show(position: &Position) -> bool {
        Player::Minimax.check(position).is_ok()
            && position.empty_count() <= MOST_FREE_CELLS
            && position.rules().width().max(position.rules().height()) <= LONGEST_SIDE
    }

    pub fn new(position: &Position, prunes: bool) -> Option<Walk> {
        let depth = Walk::can_show(position).then_some(position.empty_count())?;
        let depth = if depth <= FREE_CELLS_OF_WHOLE { depth } else { 1 };
        Some(Walk {
            tree: Tree::by(Method { prunes, merges: false }, position, depth).ok()?,
            unpruned: Tree::full(position, 0).ok().filter(|_| prunes).map(|tree| tree.visited()),
            places: vec![Place { path: Vec::new(), phase: Phase::Arrives }],
        })
    }

    pub fn position(&self) -> &Position {
        self.tree.position()
    }

    pub fn prunes(&self) -> bool {
        self.unpruned.is_some()
    }

    fn place(&self) -> &Place {
        &self.places[self.places.len() - 1]
    }

    /// The trees from the root to the place on show, each with its moves.
    fn trail(&self) -> Vec<Tree> {
        let mut trail = vec![self.tree.clone()];
        for (level, &choice) in self.place().path.iter().enumerate() {
            let (_, next) = &trail[level].children()[choice];
            trail.push(if next.children().is_empty() { next.searched(1) } else { next.clone() });
        }
        trail
    }

    pub fn has_begun(&self) -> bool {
        self.places.len() > 1
    }

    pub fn is_done(&self) -> bool {
        self.place().path.is_empty() && self.place().phase == Phase::PassesUp
    }

    pub fn step_back(&mut self) {
        self.places.truncate(self.places.len().max(2) - 1);
    }

    pub fn step(&mut self) {
        let (Place { mut path, phase }, trail) = (self.place().clone(), self.trail());
        let following =
            path.last().and_then(|&choice| trail[path.len() - 1].children().get(choice + 1));
        let phase = match (phase, following) {
            _ if self.is_done() => return,
            (Phase::Arrives, _) if trail[path.len()].position().is_over() => Phase::PassesUp,
            (Phase::Arrives, _) => {
                path.push(0);
                Phase::Arrives
            }
            (Phase::PassesUp, Some((_, next))) if next.visited() == 0 => Phase::Cuts,
            (Phase::PassesUp, Some(_)) => {
                path.last_mut().into_iter().for_each(|choice| *choice += 1);
                Phase::Arrives
            }
            (Phase::PassesUp | Phase::Cuts, _) => {
                path.pop();
                Phase::PassesUp
            }
        };
        self.places.push(Place { path, phase });
    }

    /// Goes to where the position on show has its score; if it has, the one above it.
    pub fn skip(&mut self) {
        let Place { mut path, phase } = self.place().clone();
        if phase == Phase::Arrives || path.pop().is_some() {
            self.places.push(Place { path, phase: Phase::PassesUp });
        }
    }

    /// How far the search has come, what this step does, and the tree so far.
    pub fn picture(&self, language: Language) -> (String, String, Vec<SearchNode>) {
        let (Place { path, phase }, trail) = (self.place(), self.trail());
        let earlier = |(tree, &choice): (&Tree, &usize)| {
            1 + tree.children()[..choice].iter().map(|(_, child)| child.visited()).sum::<u64>()
        };
        let here = if *phase == Phase::Arrives { 1 } else { trail[path.len()].visited() };
        let visited = trail.iter().zip(path).map(earlier).sum::<u64>() + here;
        let mut nodes = Nodes { all: Vec::new(), language };
        self.add_on_path(&mut nodes, &trail, 0, None);
        let (visited, all) = (Large(visited), Large(self.tree.visited()));
        let status = say!(language, "search-progress", visited, all);
        (status, language.say_all(self.sentences(&trail)), nodes.all)
    }

    /// At a cut: the level and the place of the earlier move by which the other side is sure of its bound.
    fn cause_of_cut(&self, trail: &[Tree]) -> Option<(usize, usize)> {
        let Place { path, phase } = self.place();
        let (&choice, cut) =
            path.last().zip(trail.iter().nth_back(1)).filter(|_| *phase == Phase::Cuts)?;
        let other = mover(cut).other() as usize;
        let bound = window_after(cut, choice + 1)?[other];
        let mut earlier = (0..)
            .zip(path)
            .flat_map(|(level, &choice)| (0..choice).map(move |place| (level, place)));
        earlier.find(|&(level, place)| {
            window_after(&trail[level], place + 1).is_some_and(|window| window[other] == bound)
        })
    }

    fn sentences(&self, trail: &[Tree]) -> Vec<Message> {
        let Place { path, phase } = self.place();
        let Some((&choice, above)) = path.last().zip(trail.iter().nth_back(1)) else {
            let best =
                self.tree.children().iter().find(|(_, child)| child.score() == self.tree.score());
            return match best.filter(|_| self.is_done()) {
                Some(&(cell, _)) => words::search_ends(&self.tree, cell, self.unpruned),
                None => words::search_begins(mover(&self.tree), self.prunes()),
            };
        };
        let ((cell, tree), side) = (&above.children()[choice], mover(above));
        let [before, after] = [choice, choice + 1].map(|done| match window_after(above, done) {
            Some(window) => Some(window[side as usize]),
            None => best_of_first(above, done),
        });
        match (phase, window_after(above, choice + 1)) {
            (Phase::Arrives, _) => words::search_tries(side, *cell, tree.position()),
            (Phase::Cuts, Some(window)) => {
                vec![words::search_cuts(side, window, above.children().len() - choice - 1)]
            }
            _ => words::score_goes_up(side, *cell, tree, after.unwrap_or(0), before != after),
        }
    }

    /// Adds the path's node of this level, and all that is shown below it.
    fn add_on_path(&self, nodes: &mut Nodes, trail: &[Tree], level: usize, parent: Parent) {
        let (Place { path, phase }, tree, index) = (self.place(), &trail[level], nodes.all.len());
        let Some(&choice) = path.get(level) else {
            match phase {
                Phase::Arrives if !tree.position().is_over() => {
                    nodes.add_open(tree, parent, 0);
                    tree.children().iter().for_each(|(cell, child)| {
                        nodes.add_whole(child, Some((index, *cell)), NodeState::Waiting)
                    });
                }
                _ => nodes.add_whole(tree, parent, NodeState::Done),
            }
            // A cut is about the position above, whose other moves are left out.
            let is_here = *phase != Phase::Cuts;
            (nodes.all[index].is_on_path, nodes.all[index].is_current) = (is_here, is_here);
            return;
        };
        let is_lowest = level + 1 == path.len();
        nodes.add_open(tree, parent, choice + usize::from(is_lowest && *phase != Phase::Arrives));
        let is_cut = is_lowest && *phase == Phase::Cuts;
        nodes.all[index].is_current = is_cut;
        let later = if is_cut { NodeState::Done } else { NodeState::Waiting };
        for (place, (cell, child)) in tree.children().iter().enumerate() {
            let (parent, first) = (Some((index, *cell)), nodes.all.len());
            match place.cmp(&choice) {
                Ordering::Less => nodes.add_whole(child, parent, NodeState::Done),
                Ordering::Equal => self.add_on_path(nodes, trail, level + 1, parent),
                Ordering::Greater => nodes.add_whole(child, parent, later),
            }
            nodes.all[first].is_lit = self.cause_of_cut(trail) == Some((level, place));
        }
    }
}

fn mover(tree: &Tree) -> Mark {
    tree.position().to_move().unwrap_or(Mark::X)
}

/// Alpha and beta once so many of a tree's moves are done.
fn window_after(tree: &Tree, done: usize) -> Option<Window> {
    tree.children().get(done).map_or(Some(tree.windows()?[1]), |(_, next)| Some(next.windows()?[0]))
}

/// What the mover is sure of from its first so many moves.
fn best_of_first(tree: &Tree, done: usize) -> Option<i32> {
    let scores = tree.children()[..done].iter().map(|(_, child)| child.score().into_inner());
    if mover(tree) == Mark::X {
        scores.map(|(least, _)| least).max()
    } else {
        scores.map(|(_, most)| most).min()
    }
}

struct Nodes {
    all: Vec<SearchNode>,
    language: Language,
}

impl Nodes {
    fn node(&self, tree: &Tree, parent: Parent, state: NodeState) -> SearchNode {
        let position = tree.position();
        let windows = tree.windows().filter(|_| state != NodeState::Cut);
        SearchNode {
            parent: parent.map(|(index, _)| index),
            cell: parent.map(|(_, cell)| position.rules().width() * cell.row() + cell.column()),
            picture: Picture::of(position),
            mover: position.to_move().filter(|_| tree.visited() > 0),
            state,
            is_on_path: false,
            is_current: false,
            is_lit: false,
            score: self.language.say(&words::score_of(tree)),
            window: windows.map(|[_, last]| words::window(last)),
        }
    }

    fn add_open(&mut self, tree: &Tree, parent: Parent, done: usize) {
        self.all.push(SearchNode {
            is_on_path: true,
            score: self.language.say(&words::score_so_far(mover(tree), best_of_first(tree, done))),
            window: window_after(tree, done).map(words::window),
            ..self.node(tree, parent, NodeState::Open)
        });
    }

    /// A part that the search has yet to reach, or is done with.
    fn add_whole(&mut self, tree: &Tree, parent: Parent, state: NodeState) {
        let (index, is_cut) = (self.all.len(), state == NodeState::Done && tree.visited() == 0);
        self.all.push(self.node(tree, parent, if is_cut { NodeState::Cut } else { state }));
        for (cell, child) in tree.children() {
            self.add_whole(child, Some((index, *cell)), state);
        }
    }
}
