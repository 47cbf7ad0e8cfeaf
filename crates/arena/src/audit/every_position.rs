//! The audit of a function, which is asked about each position. All else is worked out from its
//! answers, so the figures are exact even if it answers with chances.

use super::atlas::{Atlas, Spot};
use super::{Audit, Findings, Loss, Survey};
use crate::{Fault, Forfeit, Function};
use noughts::{Cell, Game, Mark};

/// So many late positions are asked about twice, to catch dice that cannot be seen.
const ASKED_AGAIN: usize = 60;

struct Inquiry<'a> {
    audit: Audit<'a>,
    function: &'a mut dyn Function,
    /// For each place in the atlas, the chances of its moves; none if it has not answered.
    answers: Vec<Vec<(Cell, f64)>>,
    findings: Findings,
}

/// How the games in which the function has one side come to a position.
#[derive(Clone, Copy, Default)]
struct Approach {
    games: u64,
    /// The stage and the move before it, in one of them.
    from: Option<(usize, Cell)>,
}

/// Games are counted in two stages of each position: first those that have been lost all along.
fn stage_of(place: usize, had_way_out: bool) -> usize {
    2 * place + usize::from(had_way_out)
}

pub(super) fn run(audit: Audit, function: &mut dyn Function) -> Findings {
    let answers = vec![Vec::new(); audit.atlas.spots.len()];
    let mut inquiry = Inquiry { audit, function, answers, findings: Findings::default() };
    // Its own games come first, as only a failure there is a forfeit.
    if Mark::BOTH.into_iter().all(|side| inquiry.follow_games(side)) {
        inquiry.findings.survey = inquiry.survey();
    }
    inquiry.findings
}

impl Inquiry<'_> {
    fn ask(&mut self, place: usize) -> Result<(), Forfeit> {
        if !self.answers[place].is_empty() {
            return Ok(());
        }
        let asked =
            self.function.ask(&self.audit.atlas.spots[place].position, self.audit.is_cancelled);
        let answer = asked
            .inspect_err(|forfeit| self.findings.was_stopped = forfeit.fault == Fault::Cancelled)?;
        (self.audit.tick)();
        self.findings.is_sample |= answer.is_sampled;
        self.answers[place] = answer.chances;
        Ok(())
    }

    /// Follows every game that it may play on this side, and says whether it got through them.
    fn follow_games(&mut self, side: Mark) -> bool {
        let atlas = self.audit.atlas;
        let mut approaches = vec![Approach::default(); 2 * atlas.spots.len()];
        approaches[0].games = 1;
        for stage in 0..approaches.len() {
            let (place, games) = (stage / 2, approaches[stage].games);
            let spot = &atlas.spots[place];
            let had_way_out = stage == stage_of(place, true) || !spot.is_lost_for(side);
            let end_in = |findings: &mut Findings, is_loss: bool, forfeit| {
                findings.games += games;
                if is_loss {
                    findings.losses += games;
                    findings.keep_if_shortest(Loss {
                        game: game_to(atlas, &approaches, stage),
                        side,
                        forfeit,
                    });
                }
            };
            let cells: Vec<Cell> = match spot.position.to_move() {
                _ if games == 0 => continue,
                None => {
                    end_in(&mut self.findings, had_way_out && spot.is_lost_for(side), None);
                    continue;
                }
                Some(mover) if mover != side => spot.moves.iter().map(|&(cell, _)| cell).collect(),
                Some(_) => match self.ask(place) {
                    Ok(()) => {
                        let cells = self.answers[place].iter().map(|&(cell, _)| cell);
                        cells
                            .inspect(|&cell| self.findings.judge(atlas, &spot.position, cell))
                            .collect()
                    }
                    Err(_) if self.findings.was_stopped => return false,
                    Err(forfeit) => {
                        end_in(&mut self.findings, true, Some(forfeit));
                        return false;
                    }
                },
            };
            for cell in cells {
                let next = &mut approaches[stage_of(spot.after(cell), had_way_out)];
                *next =
                    Approach { games: next.games + games, from: next.from.or(Some((stage, cell))) };
            }
        }
        true
    }

    /// Asks about the other positions. One that hangs or dies is asked no more. `None` if stopped.
    fn survey(&mut self) -> Option<Survey> {
        let spots = &self.audit.atlas.spots;
        let unfinished = || spots.iter().enumerate().filter(|(_, spot)| !spot.moves.is_empty());
        let mut first_failure = None;
        for (place, spot) in unfinished() {
            if let Err(forfeit) = self.ask(place) {
                if !matches!(forfeit.fault, Fault::Function(_)) {
                    first_failure = Some((spot.position.clone(), forfeit));
                    break;
                }
                first_failure.get_or_insert((spot.position.clone(), forfeit));
            }
        }
        if first_failure.is_none() {
            self.findings.is_sample |= self.varies();
        }
        let slip = |place: usize, spot: &Spot| {
            self.answers[place]
                .iter()
                .map(|&(cell, _)| cell)
                .find(|&cell| spots[spot.after(cell)].value != spot.value)
        };
        let is_optimal = |&(place, spot): &(usize, &Spot)| {
            !self.answers[place].is_empty() && slip(place, spot).is_none()
        };
        (!self.findings.was_stopped).then(|| Survey {
            positions: unfinished().count(),
            optimal: unfinished().filter(is_optimal).count(),
            versus_random: Mark::BOTH.map(|side| self.versus_random(side)),
            first_slip: unfinished()
                .find_map(|(place, spot)| Some((spot.position.clone(), slip(place, spot)?))),
            first_failure,
        })
    }

    fn varies(&mut self) -> bool {
        let spots = self.audit.atlas.spots.iter().zip(&self.answers);
        let late = Vec::from_iter(spots.filter(|(spot, _)| (2..=5).contains(&spot.moves.len())));
        late.iter().step_by(late.len().div_ceil(ASKED_AGAIN).max(1)).any(|(spot, first)| {
            let again = self.function.ask(&spot.position, self.audit.is_cancelled);
            again.is_ok_and(|again| {
                !again.chances.iter().map(|own| own.0).eq(first.iter().map(|own| own.0))
            })
        })
    }

    fn versus_random(&self, side: Mark) -> f64 {
        let spots = &self.audit.atlas.spots;
        let mut wins = vec![0.0; spots.len()];
        for (place, spot) in spots.iter().enumerate().rev() {
            wins[place] = match spot.position.to_move() {
                None => f64::from(spot.position.winner() == Some(side)),
                Some(mover) if mover == side => self.answers[place]
                    .iter()
                    .map(|&(cell, chance)| chance * wins[spot.after(cell)])
                    .sum(),
                Some(_) => {
                    spot.moves.iter().map(|&(_, next)| wins[next]).sum::<f64>()
                        / spot.moves.len() as f64
                }
            };
        }
        wins[0]
    }
}

fn game_to(atlas: &Atlas, approaches: &[Approach], stage: usize) -> Game {
    let Some((earlier, cell)) = approaches[stage].from else { return Game::new(atlas.rules()) };
    let mut game = game_to(atlas, approaches, earlier);
    game.play(cell).expect("the atlas holds legal moves");
    game
}
