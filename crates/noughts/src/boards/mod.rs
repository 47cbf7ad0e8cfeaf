//! Fast boards for the searches. They hold facts only: what a fact is worth is for their users to say.

pub(crate) mod grid;
pub(crate) mod pattern;
pub(crate) mod pattern_board;
pub(crate) mod ultimate;
