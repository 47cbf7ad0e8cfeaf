//! The library, through its public interface, against plain references.

mod best_lines;
mod coach;
mod counting;
mod extremes;
mod foreign;
mod notation;
mod plain_coach;
mod players;
mod record;
mod reference;
mod review;
mod rules;
mod signatures;
mod solver;
mod support;
mod vanishing;
