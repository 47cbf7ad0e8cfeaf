//! The minimax tree: how much of it to show, and a file for each format.

mod dot;
mod figure;
mod svg;
mod text;

use crate::ValueName;
pub use figure::Figure;
use noughts::coach::Tree;
use noughts::internal::Method;
use noughts::{Position, SearchError};

pub enum TooLarge {
    ToSearch(SearchError),
    ToRead { depth_that_fits: usize },
}

#[derive(clap::Args)]
pub struct Shape {
    /// How many levels to draw; the search always goes to the end [default: as many as read well]
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
    /// Use alpha-beta, and show the branches that it cuts
    #[arg(long)]
    pub prune: bool,
    /// Of moves that only mirror or turn each other, search just the first
    #[arg(long)]
    pub merge: bool,
    /// Leave the scores blank, for a learner to fill in
    #[arg(long, conflicts_with = "json")]
    pub worksheet: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Dot,
    Svg,
}

/// In boards, and for a picture in boards side by side.
struct Room {
    boards: usize,
    across: usize,
}

const COMFORTABLE: Room = Room { boards: 70, across: 24 };

impl Format {
    pub fn draw(self, figure: &Figure) -> String {
        match self {
            Format::Text => text::draw(figure),
            Format::Dot => dot::draw(figure),
            Format::Svg => svg::draw(figure),
        }
    }

    fn room(self) -> Room {
        match self {
            Format::Text | Format::Dot => Room { boards: 600, across: 600 },
            Format::Svg => Room { boards: 300, across: 80 },
        }
    }
}

#[derive(serde::Serialize)]
pub struct Searched {
    nodes: u64,
    value: ValueName,
    #[serde(skip_serializing_if = "Option::is_none")]
    unpruned_nodes: Option<u64>,
}

impl Searched {
    pub fn of(Figure { tree, unpruned, .. }: &Figure) -> Searched {
        Searched {
            nodes: tree.visited(),
            value: ValueName(tree.value()),
            unpruned_nodes: *unpruned,
        }
    }
}

impl Shape {
    /// The whole search, with only its root to draw.
    pub fn search(&self, position: &Position) -> Result<Figure, TooLarge> {
        let plain = Method { prunes: false, merges: self.merge };
        let unpruned = self
            .prune
            .then(|| Tree::by(plain, position, 0))
            .transpose()
            .map_err(TooLarge::ToSearch)?;
        self.figure(position, 0, unpruned.map(|tree| tree.visited())).map_err(TooLarge::ToSearch)
    }

    /// Adds the levels that were asked for, or as many as read well.
    pub fn grow(&self, mut figure: Figure, format: Format) -> Result<Figure, TooLarge> {
        let room = if self.depth.is_some() { format.room() } else { COMFORTABLE };
        for depth in 1..=self.depth.unwrap_or(usize::MAX) {
            let deeper = self.figure(figure.tree.position(), depth, figure.unpruned).ok();
            match deeper
                .filter(|deeper| deeper.size().0 <= room.boards && deeper.size().1 <= room.across)
            {
                Some(deeper) if deeper.size() == figure.size() => break,
                Some(deeper) => figure = deeper,
                None if self.depth.is_none() => break,
                None => return Err(TooLarge::ToRead { depth_that_fits: depth - 1 }),
            }
        }
        Ok(figure)
    }

    fn figure(
        &self,
        position: &Position,
        depth: usize,
        unpruned: Option<u64>,
    ) -> Result<Figure, SearchError> {
        let tree = Tree::by(
            Method { prunes: self.prune && !self.worksheet, merges: self.merge },
            position,
            depth,
        )?;
        Ok(Figure { tree, unpruned, is_merged: self.merge, is_worksheet: self.worksheet })
    }
}
