//! Drawings of the minimax tree. This file says what each node shows, in every format.

pub mod dot;
pub mod svg;
pub mod text;

use crate::output::grouped;
use noughts::coach::Tree;
use noughts::{Cell, Mark, Status};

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

    fn caption(&self) -> [String; 2] {
        let visited = grouped(self.tree.visited());
        let count = match self.unpruned {
            Some(all) => format!(
                "Alpha-beta visits {visited} positions, where plain minimax visits {}.",
                grouped(all)
            ),
            None => format!("Minimax visits {visited} positions."),
        };
        [count, "+1: X wins, 0: draw, -1: O wins. X takes the maximum of the scores below, O the minimum.".into()]
    }
}

impl<'a> Node<'a> {
    /// The best line follows the first move that reaches the score, as the search does.
    fn children(self) -> Vec<Node<'a>> {
        let children = self.tree.children();
        let best = children
            .iter()
            .position(|(_, child)| self.is_best && child.score() == self.tree.score());
        let node = |(index, (cell, tree)): (usize, &'a (Cell, Tree))| Node {
            tree,
            cell: Some(*cell),
            is_best: best == Some(index),
        };
        children.iter().enumerate().map(node).collect()
    }

    fn size(self) -> (usize, usize) {
        let sizes = self.children().into_iter().map(Node::size);
        let (boards, leaves) = sizes.fold((1, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        (boards, leaves.max(1))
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
