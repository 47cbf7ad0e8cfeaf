use super::Picture;
use noughts::Mark;
use serde::Serialize;

/// A position of a minimax tree that is being stepped through. It comes after its parent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchNode {
    pub parent: Option<usize>,
    /// The index of the move that led here.
    pub cell: Option<usize>,
    pub picture: Picture,
    /// `None` where the search goes no further.
    pub mover: Option<Mark>,
    pub state: NodeState,
    /// It is the node that the step is about, or is above it.
    pub is_on_path: bool,
    pub is_current: bool,
    /// It is the earlier move that makes a cut possible.
    pub is_lit: bool,
    pub score: String,
    pub window: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum NodeState {
    /// The search has yet to come here.
    Waiting,
    Open,
    Done,
    Cut,
}
