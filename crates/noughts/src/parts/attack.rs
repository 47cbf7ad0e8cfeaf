//! A part on a board where only a win could be proved. The engine chooses which parts come next, and
//! so how long the proof takes, but a value comes from the attack alone.

use super::{Fate, Part};
use crate::engine::Guesser;
use crate::limits::{Meter, Stopped};
use crate::solve::Solver;
use crate::solve::certificate::{replies, steps::Steps};
use crate::{Cell, Position};

const THREAT_WORK: u64 = 30_000;
/// The work after which a part is cut up. It is less where the attacker is to move, as that cut costs
/// nothing: at the defender's turn, it gives up the zones that spare most replies.
const ATTACKING_WORK: u64 = 1_000_000;
const DEFENDING_WORK: u64 = 6_000_000;
/// For choosing the attacker's best move. Each later one gets a quarter.
const CHOICE_WORK: u64 = 1_000_000;
const MOST_ATTACKS: usize = 3;
/// An attacker whose chance seems lower gives up.
const LEAST_CHANCE: f32 = 0.6;

pub(super) fn attack(
    solver: &mut Solver,
    part: &Part,
    position: &Position,
    steps: Option<&mut Steps>,
    meter: &mut Meter,
) -> Result<Fate, Stopped> {
    let attacker = part.attacker;
    let work = if position.turn() == attacker { ATTACKING_WORK } else { DEFENDING_WORK };
    for (attack, work) in [(&mut solver.threats, THREAT_WORK), (&mut solver.quiet_attack, work)] {
        attack.make_room(position, attacker, meter.memory());
        let seek = |meter: &mut Meter| attack.forced_win(position, attacker, meter);
        let Ok(Some(win)) = meter.allowing(work, seek) else { continue };
        // The first move is wanted as well as the value, and a part's name keeps it.
        if let Some(first) = win.by.filter(|_| part.moves.is_empty()) {
            return Ok(Fate::Attack(vec![first]));
        }
        steps.map_or(Ok(()), |steps| attack.certify(position, attacker, steps, meter))?;
        return Ok(Fate::Settled(true));
    }
    let moves = match position.turn() == attacker {
        true => likely_attacks(position, meter),
        false => defences(position, meter),
    };
    // A choice that was cut short would be a poor one.
    meter.charge(0).map(|()| Fate::Attack(moves))
}

fn likely_attacks(position: &Position, meter: &mut Meter) -> Vec<Cell> {
    let (mut guesser, first_twin) = (Guesser::default(), position.first_twin());
    // The engine does not tell the middle cells apart, but the centre has the fewest different replies.
    let mut attacks =
        Vec::from_iter((position.plies() == 0).then(|| first_twin(position.rules().centre())));
    while attacks.len() < MOST_ATTACKS {
        let is_known = |&cell: &Cell| attacks.contains(&first_twin(cell));
        let shunned = Vec::from_iter(position.legal_moves().filter(is_known));
        let work = if attacks.is_empty() { CHOICE_WORK } else { CHOICE_WORK / 4 };
        match meter.allowing(work, |meter| guesser.guess(position, &shunned, meter)) {
            Some(guess) if guess.chance >= LEAST_CHANCE => attacks.push(first_twin(guess.moves[0])),
            _ => break,
        }
    }
    attacks
}

/// The toughest first, so that a poor attack is soon given up.
fn defences(position: &Position, meter: &mut Meter) -> Vec<Cell> {
    let guess =
        meter.allowing(CHOICE_WORK / 4, |meter| Guesser::default().guess(position, &[], meter));
    let Some(guess) = guess.filter(|guess| 1.0 - guess.chance >= LEAST_CHANCE) else {
        return Vec::new();
    };
    let (mut replies, first_twin) = (replies(position), position.first_twin());
    replies.sort_by_cached_key(|&reply| {
        guess.moves.iter().position(|&cell| first_twin(cell) == reply)
    });
    replies
}
