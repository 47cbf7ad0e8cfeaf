//! Unsound rules that a test can plant in the solver, to see that the checker or a plain search
//! catches what comes of them. Other builds have none of this.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    ZoneLacksACell,
    SharedCellsArePrivate,
    FewCellsAreHarmless,
    OneThreatIsAFork,
    CounterFoursAreIgnored,
    CounterFoursAreHarmless,
    ThreesAreHarmless,
    PassesAreFree,
    ForksHaveNoEnds,
}

thread_local! {
    pub(super) static PLANTED: Cell<Option<Flaw>> = const { Cell::new(None) };
}
