//! Only what is proved. Numbers in here order moves: they change how long a proof takes, never
//! its result.

/// Whether a test has planted this flaw: see `flaws.rs`.
macro_rules! planted {
    ($flaw:ident) => {
        cfg_select! {
            test => crate::solve::flaws::PLANTED.get() == Some(crate::solve::flaws::Flaw::$flaw),
            _ => false,
        }
    };
}

mod analysis;
pub(crate) mod backwards;
pub(crate) mod certificate;
mod classic;
mod count;
mod endgame;
#[cfg(test)]
mod flaws;
mod layers;
pub(crate) mod pairs;
mod periodic;
#[cfg(test)]
mod plain;
mod proof;
pub(crate) mod query;
mod solution;
pub(crate) mod solver;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod threats;

pub(crate) use analysis::analyse_within;
pub use analysis::{Analysis, MoveValue, analyse};
pub use count::{Counts, count_games, count_sequences};
pub use solution::{Solution, solve, solve_with_distance};
pub(crate) use solver::Solver;
