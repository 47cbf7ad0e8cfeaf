//! Drawings of the minimax tree. This file says what each node shows, in every format.

pub mod dot;
pub mod svg;
pub mod text;

use crate::output::grouped;
use noughts::coach::Tree;
use noughts::{Cell, Limits, Mark, Status, solve_with_distance};

/// A tree, and what is said above it.
pub struct Figure {
    pub tree: Tree,
    /// With pruning, what the search would have visited without it.
    pub unpruned: Option<u64>,
}

/// A position of the tree, as it is drawn.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    /// The move that leads here; none at the root.
    cell: Option<Cell>,
    is_best: bool,
}

impl Figure {
    fn root(&self) -> Node<'_> {
        Node { tree: &self.tree, cell: None, is_best: true }
    }

    /// The boards that would be drawn, and those of them that have nothing below.
    pub fn size(&self) -> (usize, usize) {
        self.root().size()
    }

    /// The headline, and then what the drawing's signs mean.
    fn caption(&self) -> Vec<String> {
        let visited = match self.tree.visited() {
            1 => "1 position".into(),
            many => format!("{} positions", grouped(many)),
        };
        let mut lines = vec![
            match self.unpruned {
                Some(all) => format!("Alpha-beta visits {visited}, where plain minimax visits {}.", grouped(all)),
                None => format!("Minimax visits {visited}."),
            },
            "+1: X wins, 0: draw, -1: O wins. X takes the maximum of the scores below, O the minimum.".into(),
        ];
        if self.root().any(&|node| !node.is_cut() && node.tree.value().is_none()) {
            lines.push(
                "≤ and ≥ are bounds: the search stopped there, as it had a move as good elsewhere."
                    .into(),
            );
        }
        if self.root().any(&|node| node.tree.visited() > 1 && node.tree.children().is_empty()) {
            lines.push("Deeper levels were searched, but are not drawn.".into());
        }
        lines
    }
}

impl<'a> Node<'a> {
    fn children(self) -> Vec<Node<'a>> {
        let (children, best) = (self.tree.children(), self.best_move());
        let node = |(cell, tree): &'a (Cell, Tree)| Node {
            tree,
            cell: Some(*cell),
            is_best: best == Some(*cell),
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

    fn any(self, test: &dyn Fn(Node) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    fn is_cut(self) -> bool {
        self.tree.visited() == 0
    }

    fn score(self) -> String {
        match self.tree.score().into_inner() {
            _ if self.is_cut() => "cut",
            (1, _) => "+1",
            (_, -1) => "-1",
            (0, 0) => "0",
            (0, 1) => "≥ 0",
            (-1, 0) => "≤ 0",
            _ if self.tree.position().to_move() == Some(Mark::X) => "≥ -1",
            _ => "≤ +1",
        }
        .into()
    }

    fn role(self) -> &'static str {
        match self.tree.position().status() {
            _ if self.is_cut() => "",
            Status::Playing(Mark::X) => "X to move: max",
            Status::Playing(Mark::O) => "O to move: min",
            Status::Won(Mark::X) => "X has won",
            Status::Won(Mark::O) => "O has won",
            Status::Drawn => "drawn",
        }
    }

    /// The board's rows, with a space between cells.
    fn rows(self) -> Vec<String> {
        let position = self.tree.position();
        let symbol = |cell| position.get(cell).map_or(".".into(), |mark| mark.to_string());
        position
            .rules()
            .rows()
            .map(|row| row.cells().map(symbol).collect::<Vec<_>>().join(" "))
            .collect()
    }
}
