//! Every move that has been played in a game, in whichever line. A node is addressed by its path.

use crate::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub comments: Comments,
    /// In reading order, so that a tree does not depend on the order in which it grew.
    pub children: Vec<(Cell, Node)>,
}

/// They are written back, but make no difference to which game it is.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Comments(pub Vec<String>);

impl PartialEq for Comments {
    fn eq(&self, _: &Comments) -> bool {
        true
    }
}

impl Comments {
    pub fn add_if_new(&mut self, comment: &str) {
        if !self.0.iter().any(|known| known == comment) {
            self.0.push(comment.into());
        }
    }

    pub fn merge(&mut self, other: &Comments) {
        other.0.iter().for_each(|comment| self.add_if_new(comment));
    }
}

impl Node {
    pub fn child(&self, cell: Cell) -> Option<&Node> {
        self.children.iter().find(|(known, _)| *known == cell).map(|(_, child)| child)
    }

    pub fn at(&self, path: &[Cell]) -> Option<&Node> {
        path.iter().try_fold(self, |node, &cell| node.child(cell))
    }

    /// The node at the end of `path`, which grows as far as it must.
    pub fn grown(&mut self, path: &[Cell]) -> &mut Node {
        path.iter().fold(self, |node, &cell| {
            let found = node.children.binary_search_by_key(&cell, |&(known, _)| known);
            let place = found.unwrap_or_else(|place| {
                // Most nodes have one child.
                node.children.reserve_exact(1);
                node.children.insert(place, (cell, Node::default()));
                place
            });
            &mut node.children[place].1
        })
    }

    pub fn merge(&mut self, other: &Node) {
        self.comments.merge(&other.comments);
        other.children.iter().for_each(|(cell, child)| self.grown(&[*cell]).merge(child));
    }

    /// The path to each leaf.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        let below = |(cell, child): &(Cell, Node)| {
            let (cell, rests) = (*cell, child.lines());
            rests.into_iter().map(move |rest| [&[cell], &rest[..]].concat())
        };
        let lines = Vec::from_iter(self.children.iter().flat_map(below));
        if lines.is_empty() { vec![Vec::new()] } else { lines }
    }
}
