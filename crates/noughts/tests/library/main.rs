//! The library, through its public interface, against plain references.

mod coach;
mod counting;
mod notation;
mod players;
mod reference;
mod rules;
mod solver;
mod support;
