//! Writes down an attack that has been proved. The checker's margins are at least as wide as the
//! zones here allow, so the replies that the search did not need are not needed there.

use super::graph::{Defence, PASS};
use super::proof_numbers::Search;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::Spot;
use crate::limits::{Meter, Stopped};
use crate::solve::certificate::steps::{Step, Steps, WIN_SLOTS};
use crate::{Cell, Rules};
use rustc_hash::FxHashMap;

struct Writer<'a, 'm> {
    rules: Rules,
    steps: &'a mut Steps,
    /// The nodes that the checker has in its slots.
    kept: FxHashMap<usize, usize>,
    meter: &'a mut Meter<'m>,
}

pub(super) fn write(
    search: &mut Search,
    rules: Rules,
    steps: &mut Steps,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut writer = Writer { rules, steps, kept: FxHashMap::default(), meter };
    if search.at.is_attackers_turn() { writer.attack(search) } else { writer.defences(search) }
}

impl Writer<'_, '_> {
    fn push(&mut self, step: Step, spot: Spot) {
        self.steps.push(step, [self.rules.index(Cell::of_spot(spot))]);
    }

    fn attack(&mut self, search: &mut Search) -> Result<(), Stopped> {
        if let Some(five) =
            search.at.board.threats(search.at.attacker, Threat::Five).members().next()
        {
            self.push(Step::Move, five);
            return Ok(());
        }
        let Some(spot) = search.node().and_then(|node| search.graph.winning_move(node)) else {
            return self.fours(search);
        };
        self.push(Step::Move, spot);
        search.after(spot, |search| self.defences(search))
    }

    /// Only a clash of hashes can have lost a win, here or below.
    fn fours(&mut self, Search { at, .. }: &mut Search) -> Result<(), Stopped> {
        at.fours.any_win(&mut at.board, self.meter)?.then_some(()).ok_or(Stopped)?;
        at.fours.replay(&mut at.board, |board, four| {
            self.push(Step::Move, four);
            self.steps.push(Step::Forced, []);
            if let Some(five) = board.threats(board.side ^ 1, Threat::Five).members().nth(1) {
                self.push(Step::Move, five);
            }
        });
        Ok(())
    }

    fn defences(&mut self, search: &mut Search) -> Result<(), Stopped> {
        self.meter.charge(1)?;
        if let Some(block) =
            search.at.board.threats(search.at.attacker, Threat::Five).members().next()
        {
            self.steps.push(Step::Forced, []);
            return search.after(block, |search| self.attack(search));
        }
        let node = search.node().ok_or(Stopped)?;
        let slot = node % WIN_SLOTS;
        if self.kept.get(&slot) == Some(&node) {
            self.steps.push(Step::Same, [slot]);
            return Ok(());
        }
        let defences = match search.graph.replies.get(&node) {
            Some(replies) => replies.beaten.clone(),
            None => {
                let answers = search.at.answers_to_threat(self.meter)?.ok_or(Stopped)?.members();
                let defence = |spot| Defence { spot: spot as u16, covers: spot == PASS };
                [PASS].into_iter().chain(answers).map(defence).collect()
            }
        };
        self.steps.push(Step::Defences, [slot, defences.len()]);
        for Defence { spot, covers } in defences {
            match usize::from(spot) {
                PASS => self.steps.push(Step::Pass, []),
                spot => self.push(if covers { Step::Cover } else { Step::Reply }, spot),
            }
            search.after(spot.into(), |search| self.attack(search))?;
        }
        self.kept.insert(slot, node);
        Ok(())
    }
}
