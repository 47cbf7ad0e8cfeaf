//! The engine for W,H,K boards, plain and misère.

mod alpha_beta;
pub(crate) mod glance;
mod lookahead;
mod misere;
mod ordering;
mod search;
mod table;
mod tuning;

pub(crate) use search::best_move;

use super::Guess;
use crate::limits::{Meter, Stopped};
use crate::networks::{chance, lines::Network};
use crate::solve::threats::{Attack, Reach};
use crate::{Cell, Position, Rules};
use lookahead::Lookahead;
use table::Table;

/// What the searches have found, kept from move to move.
#[derive(Default)]
pub struct Memory(Option<(Rules, Table, Attack)>);

impl Memory {
    fn of(&mut self, rules: Rules) -> (&mut Table, &mut Attack) {
        self.0.take_if(|(known, ..)| *known != rules);
        let (_, table, attack) =
            self.0.get_or_insert_with(|| (rules, Table::default(), Attack::new(Reach::Threats)));
        (table, attack)
    }
}

/// A search that keeps some of a position's moves in order, and can be taken up again.
trait Ranking {
    /// Searches one ply deeper at a time, until the meter stops or there is no more to learn.
    fn deepen(&mut self, meter: &mut Meter) -> Result<(), Stopped>;

    /// The best first.
    fn moves(&self) -> Vec<Cell>;

    /// The first move's lead for the side that plays it, as [`chance`] takes it.
    fn lead(&self) -> f32;

    /// Drops the first move, which has been found to lose and is not the last.
    fn drop_first(&mut self);
}

/// Of moves that look alike, the earlier is preferred.
fn ranking<'a>(
    position: &Position,
    moves: Vec<Cell>,
    network: &'a Network,
    table: &'a mut Table,
    meter: &Meter,
) -> Box<dyn Ranking + 'a> {
    if position.rules().variant().line_loses() {
        return Box::new(misere::Lookahead::new(position, &moves));
    }
    table.prepare(meter.remaining(), meter.memory());
    Box::new(Lookahead::new(position, moves, network, table))
}

/// By looking ahead alone, among `moves`, of which there is at least one.
pub(crate) fn guess(
    position: &Position,
    mut moves: Vec<Cell>,
    network: &Network,
    memory: &mut Memory,
    meter: &mut Meter,
) -> Guess {
    let (mover, line_wins) = (position.turn(), !position.rules().variant().line_loses());
    if let Some(place) =
        moves.iter().position(|&cell| line_wins && position.completes_line(mover, cell))
    {
        moves.swap(0, place);
        return Guess { moves, chance: 1.0 };
    }
    let mut ranking = ranking(position, moves, network, memory.of(position.rules()).0, meter);
    ranking.deepen(meter).ok();
    Guess { moves: ranking.moves(), chance: chance(ranking.lead()) }
}
