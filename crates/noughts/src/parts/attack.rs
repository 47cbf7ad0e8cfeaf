//! A part on a board where only a win could be proved. The engine chooses which parts come next, and
//! so how long the proof takes, but a value comes from the attack alone.

use super::{Fate, Part, Prospect};
use crate::engine::Guesser;
use crate::limits::{Meter, Stopped};
use crate::solve::Solver;
use crate::solve::certificate::steps::Steps;
use crate::{Cell, Mark, Position};

const THREAT_WORK: u64 = 30_000;
/// The work after which an attack is cut up. It is less where the attacker is to move, as that cut costs
/// nothing: at the defender's turn, it gives up the zones that spare most replies.
const MOVE_WORK: u64 = 700_000;
const REPLIES_WORK: u64 = 3_000_000;
/// The engine looks at so many moves, each with this work.
const PROSPECTS: usize = 8;
const PROSPECT_WORK: u64 = 120_000;
/// An attacker whose chance seems lower gives up.
const LEAST_CHANCE: f32 = 0.55;
/// To beat a reply that leaves the attacker a sure win, and one that leaves even chances. The first is
/// too low on purpose: every attack has hundreds of such replies, and one that is begun must not look worse for it.
pub(super) const LEAST_EFFORT: u64 = 1_000;
const EVEN_EFFORT: f32 = 220e6;
/// After its first try, an attack takes so many times the work of its toughest reply.
const REPLIES_FACTOR: u64 = 6;

pub(super) fn attack(
    solver: &mut Solver,
    part: &Part,
    position: &Position,
    steps: Option<&mut Steps>,
    meter: &mut Meter,
) -> Result<Fate, Stopped> {
    let attacker = part.attacker;
    let work = if position.turn() == attacker { MOVE_WORK } else { REPLIES_WORK };
    for (attack, work) in [(&mut solver.threats, THREAT_WORK), (&mut solver.quiet_attack, work)] {
        attack.make_room(position, attacker, meter.memory());
        let seek = |meter: &mut Meter| attack.forced_win(position, attacker, meter);
        let Ok(Some(win)) = meter.allowing(work, seek) else { continue };
        // The first move is wanted as well as the value, and a part's name keeps it.
        if let Some(cell) = win.by.filter(|_| part.moves.is_empty()) {
            return Ok(Fate::Attack(vec![Prospect { cell, effort: 0 }]));
        }
        steps.map_or(Ok(()), |steps| attack.certify(position, attacker, steps, meter))?;
        return Ok(Fate::Settled(true));
    }
    let prospects = prospects(position, attacker, meter);
    // A choice that was cut short would be a poor one.
    meter.charge(0).map(|()| Fate::Attack(prospects))
}

/// The mover's likeliest moves, or none if the attack has no hope.
fn prospects(position: &Position, attacker: Mark, meter: &mut Meter) -> Vec<Prospect> {
    let (mut guesser, is_attacking) = (Guesser::default(), position.turn() == attacker);
    let moves = likely_moves(position, &mut guesser, meter);
    let prospect = |cell| {
        let next = position.child(cell);
        let guess = meter.allowing(PROSPECT_WORK, |meter| guesser.guess(&next, &[], meter))?;
        let chance = if is_attacking { 1.0 - guess.chance } else { guess.chance };
        let effort = if is_attacking {
            REPLIES_WORK + REPLIES_FACTOR * effort(chance)
        } else {
            effort(chance)
        };
        (chance >= LEAST_CHANCE).then_some(Prospect { cell, effort })
    };
    match is_attacking {
        true => moves.into_iter().filter_map(prospect).collect(),
        false => moves.into_iter().map(prospect).collect::<Option<_>>().unwrap_or_default(),
    }
}

fn likely_moves(position: &Position, guesser: &mut Guesser, meter: &mut Meter) -> Vec<Cell> {
    let first_twin = position.first_twin();
    // The engine does not tell the middle cells apart, but the centre has the fewest different replies.
    if position.plies() == 0 {
        return vec![first_twin(position.rules().centre())];
    }
    let guess = meter.allowing(PROSPECT_WORK, |meter| guesser.guess(position, &[], meter));
    let mut moves = Vec::new();
    for cell in guess.into_iter().flat_map(|guess| guess.moves).map(first_twin) {
        if moves.len() < PROSPECTS && !moves.contains(&cell) {
            moves.push(cell);
        }
    }
    moves
}

/// The work of a proof grows about as the cube of the odds against the attacker.
fn effort(chance: f32) -> u64 {
    let odds = (1.0 - chance) / chance.max(LEAST_CHANCE);
    LEAST_EFFORT + (EVEN_EFFORT * odds * odds * odds) as u64
}
