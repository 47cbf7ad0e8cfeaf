//! The minimax tree as it is shown: its best line, its bounds and its captions, for any format.

use crate::text::{counted_grouped, grouped};
use noughts::coach::Tree;
use noughts::{Cell, Limits, Mark, Status, solve_with_distance};
use noughts_app::words;

const SCORES: &str =
    "+1: X wins, 0: draw, -1: O wins. X takes the maximum of the scores below, O the minimum.";
const BOUNDS: &str =
    "≤ and ≥ are bounds: the search stopped there, as it had a move as good elsewhere.";
const WINDOWS: &str =
    "On leaving a position, X is sure of α and O of β. Once α ≥ β, any moves left there are cut.";
const ORDER: &str = "# numbers the positions in the order of the search.";
const MERGED: &str = "A move that only mirrors or turns an earlier one is left out.";
const BLANK_WINDOW: &str = "α=__ β=__";
const GOES_DEEPER: &str = "Deeper levels were searched, but are not drawn.";

/// A tree, and what is said above it.
pub struct Figure {
    pub tree: Tree,
    /// With pruning, what the search would have visited without it.
    pub unpruned: Option<u64>,
    pub is_merged: bool,
    /// It is for a learner to fill in, so nothing is cut, and only the scores that cannot be worked
    /// out are given.
    pub is_worksheet: bool,
}

/// A position of the tree, as it is drawn.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    /// The move that leads here; none at the root.
    pub cell: Option<Cell>,
    pub is_best: bool,
    /// The search came here after so many others.
    earlier: u64,
    figure: &'a Figure,
}

impl Figure {
    pub fn root(&self) -> Node<'_> {
        Node { tree: &self.tree, cell: None, is_best: !self.is_worksheet, earlier: 0, figure: self }
    }

    /// The boards that would be drawn, and those of them that have nothing below.
    pub fn size(&self) -> (usize, usize) {
        self.root().size()
    }

    /// The headline, and then what the drawing's signs mean.
    pub fn caption(&self) -> Vec<String> {
        let headline = match self.is_worksheet {
            true => worksheet_task(self.unpruned.is_some()),
            false => tree_headline(self.tree.visited(), self.unpruned),
        };
        let mut lines = vec![headline, SCORES.into()];
        let notes = [
            (self.unpruned.is_some(), WINDOWS),
            (self.root().any(&|node| !node.is_cut() && node.tree.value().is_none()), BOUNDS),
            (!self.is_worksheet, ORDER),
            (self.is_merged, MERGED),
        ];
        lines.extend(notes.into_iter().filter(|note| note.0).map(|note| note.1.into()));
        if self.root().any(&|node| node.tree.visited() > 1 && node.tree.children().is_empty()) {
            lines.push(GOES_DEEPER.into());
        }
        lines
    }
}

impl<'a> Node<'a> {
    pub fn children(self) -> Vec<Node<'a>> {
        let (children, best) = (self.tree.children(), self.best_move());
        let mut next = self.earlier + 1;
        let node = |(cell, tree): &'a (Cell, Tree)| {
            next += tree.visited();
            Node {
                tree,
                cell: Some(*cell),
                is_best: best == Some(*cell),
                earlier: next - tree.visited(),
                ..self
            }
        };
        children.iter().map(node).collect()
    }

    /// Of the moves that reach the score, the winner's fastest or the loser's slowest, so that the
    /// best line has no plain blunder in it. In a draw it is the first, as the search takes.
    fn best_move(self) -> Option<Cell> {
        let children = self.tree.children().iter().filter(|_| self.is_best);
        let equals = children.filter(|(_, child)| child.score() == self.tree.score());
        let mover = self.tree.position().to_move()?;
        let haste = |child: &Tree| {
            let proof = solve_with_distance(child.position(), Limits::new());
            Some(proof.value()?.for_mark(mover) * proof.plies()? as i32)
        };
        equals.min_by_key(|(_, child)| haste(child)).map(|&(cell, _)| cell)
    }

    fn size(self) -> (usize, usize) {
        let sizes = self.children().into_iter().map(Node::size);
        let (boards, leaves) = sizes.fold((1, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        (boards, leaves.max(1))
    }

    pub fn any(self, test: &dyn Fn(Node) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    pub fn is_cut(self) -> bool {
        self.tree.visited() == 0
    }

    /// `None` where it is left blank.
    pub fn score(self) -> Option<String> {
        let is_given = self.tree.children().is_empty() && !self.tree.position().is_over();
        (!self.figure.is_worksheet || is_given).then(|| words::score_of(self.tree).to_string())
    }

    /// Its place in the order of visits, such as "#5".
    pub fn visit(self) -> Option<String> {
        (!self.is_cut() && !self.figure.is_worksheet)
            .then(|| format!("#{}", grouped(self.earlier + 1)))
    }

    /// Alpha and beta as the search left them.
    pub fn window(self) -> Option<String> {
        match self.tree.windows() {
            Some([_, last]) => (!self.is_cut()).then(|| words::window(last).join(" ")),
            None => self.figure.unpruned.map(|_| BLANK_WINDOW.into()),
        }
    }

    pub fn role(self) -> &'static str {
        if self.is_cut() { "" } else { node_role(self.tree.position().status()) }
    }

    /// The board's rows, with a space between cells.
    pub fn rows(self) -> Vec<String> {
        let position = self.tree.position();
        let symbol = |cell| position.get(cell).map_or(".".into(), |mark| mark.to_string());
        position
            .rules()
            .rows()
            .map(|row| row.cells().map(symbol).collect::<Vec<_>>().join(" "))
            .collect()
    }
}

/// `unpruned` is what a pruned search would have visited without its cuts.
fn tree_headline(visited: u64, unpruned: Option<u64>) -> String {
    let visited = counted_grouped(visited, "position");
    match unpruned {
        Some(all) => {
            format!("Alpha-beta visits {visited}, where plain minimax visits {}.", grouped(all))
        }
        None => format!("Minimax visits {visited}."),
    }
}

fn node_role(status: Status) -> &'static str {
    match status {
        Status::Playing(Mark::X) => "X to move: max",
        Status::Playing(Mark::O) => "O to move: min",
        Status::Won(Mark::X) => "X has won",
        Status::Won(Mark::O) => "O has won",
        Status::Drawn => "drawn",
    }
}

fn worksheet_task(is_pruned: bool) -> String {
    match is_pruned {
        true => "Search in order with alpha-beta. Fill in α, β and the scores, and cross out what is cut.",
        false => "Fill in the scores from the bottom up, and mark the best line of play.",
    }
    .into()
}
