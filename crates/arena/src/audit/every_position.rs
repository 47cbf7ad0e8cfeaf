//! The audit of a function, which is asked about each position. All else is worked out from its
//! answers, so the figures are exact even if it answers with chances.

use super::answers::{Answers, Failure};
use super::atlas::{Atlas, Spot};
use super::fresh_games::FreshGames;
use super::{Audit, Findings, Loss, Survey, lines_of_play};
use crate::{Entrant, Fault, Forfeit, Function, StartError};
use noughts::internal::Rng;
use noughts::{Cell, Game, Mark};

struct Inquiry<'a> {
    audit: Audit<'a>,
    /// One for X's positions and one for O's, as a function may remember its side.
    functions: [Box<dyn Function>; 2],
    answers: Answers<'a>,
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

pub(super) fn run(
    audit: Audit,
    player: &dyn Entrant,
    functions: [Box<dyn Function>; 2],
) -> Result<Findings, StartError> {
    let (answers, findings) = (Answers::new(audit), Findings::default());
    let mut inquiry = Inquiry { audit, functions, answers, findings };
    // Its own games come first, as only a failure there is a forfeit.
    let got_through = Mark::BOTH.into_iter().all(|side| inquiry.follow_games(side));
    let is_borne_out = inquiry.try_afresh(player, got_through)?;
    if !is_borne_out && (audit.is_cancelled)() {
        return Ok(Findings { was_stopped: true, ..Findings::default() });
    } else if !is_borne_out {
        let has_varied = inquiry.answers.has_varied;
        drop(inquiry);
        let findings = lines_of_play::run(audit, player)?;
        return Ok(Findings {
            is_sample: findings.is_sample || has_varied,
            may_remember: true,
            ..findings
        });
    }
    if got_through {
        inquiry.findings.survey = inquiry.survey();
    }
    Ok(Findings { is_sample: inquiry.answers.has_varied, ..inquiry.findings })
}

impl Inquiry<'_> {
    /// Follows every game that it may play on this side, and says whether it got through them.
    fn follow_games(&mut self, side: Mark) -> bool {
        let atlas = self.audit.atlas;
        let mut approaches = vec![Approach::default(); 2 * atlas.spots.len()];
        approaches[0].games = 1;
        for ply in atlas.plies() {
            let stages = stage_of(ply.start, false)..stage_of(ply.end, false);
            let reached = Vec::from_iter(stages.filter(|&stage| approaches[stage].games > 0));
            let mut asked = Vec::from_iter(reached.iter().map(|stage| stage / 2));
            asked.dedup();
            asked.retain(|&place| atlas.spots[place].position.to_move() == Some(side));
            if let Err((place, forfeit)) = self.ask_in_play(side, &asked) {
                self.findings.was_stopped = forfeit.fault == Fault::Cancelled;
                let stage = reached.into_iter().find(|stage| stage / 2 == place);
                if let Some(stage) = stage.filter(|_| !self.findings.was_stopped) {
                    self.count_loss(&approaches, stage, side, Some(forfeit));
                }
                return false;
            }
            reached.into_iter().for_each(|stage| self.go_on_from(stage, side, &mut approaches));
        }
        true
    }

    fn ask_in_play(&mut self, side: Mark, places: &[usize]) -> Result<(), Failure> {
        let function = &mut *self.functions[side as usize];
        places.iter().try_for_each(|&place| self.answers.ask(function, place))?;
        self.answers.ask_again(function, places.iter().copied().cycle())
    }

    /// Counts the games that end at this stage, or takes them a move further.
    fn go_on_from(&mut self, stage: usize, side: Mark, approaches: &mut [Approach]) {
        let (atlas, place, games) = (self.audit.atlas, stage / 2, approaches[stage].games);
        let spot = &atlas.spots[place];
        let had_way_out = stage == stage_of(place, true) || !spot.is_lost_for(side);
        let cells: Vec<Cell> = match spot.position.to_move() {
            None if had_way_out && spot.is_lost_for(side) => {
                return self.count_loss(approaches, stage, side, None);
            }
            None => return self.findings.games += games,
            Some(mover) if mover != side => spot.moves.iter().map(|&(cell, _)| cell).collect(),
            Some(_) => {
                let cells = self.answers.moves(place);
                cells.inspect(|&cell| self.findings.judge(atlas, &spot.position, cell)).collect()
            }
        };
        for cell in cells {
            let next = &mut approaches[stage_of(spot.after(cell), had_way_out)];
            *next = Approach { games: next.games + games, from: next.from.or(Some((stage, cell))) };
        }
    }

    fn count_loss(
        &mut self,
        approaches: &[Approach],
        stage: usize,
        side: Mark,
        forfeit: Option<Forfeit>,
    ) {
        self.findings.games += approaches[stage].games;
        self.findings.losses += approaches[stage].games;
        let game = game_to(self.audit.atlas, approaches, stage);
        self.findings.keep_if_shortest(Loss { game, side, forfeit });
    }

    /// Whether games in fresh processes bear out what was found.
    fn try_afresh(&mut self, player: &dyn Entrant, got_through: bool) -> Result<bool, StartError> {
        let (audit, answers) = (self.audit, &self.answers);
        let mut games = FreshGames { audit, player, answers, rng: Rng::new(audit.seed) };
        // The very first question was put to a fresh process.
        if let Some(loss) = self.findings.shortest_loss.as_mut().filter(|_| answers.questions > 1) {
            let Some(replayed) = games.replay(loss)? else { return Ok(false) };
            if replayed.forfeit.is_some() != loss.forfeit.is_some() {
                return Ok(false);
            }
            *loss = replayed;
        }
        Ok(!got_through || games.bear_out(self.findings.losses > 0)?)
    }

    /// Asks about the positions that its own play never reaches, and returns its first failure. One
    /// that hangs or dies is asked no more.
    fn ask_out_of_play(&mut self) -> Option<Failure> {
        let (atlas, mut first_failure) = (self.audit.atlas, None);
        for ply in atlas.plies() {
            let is_new = |&place: &usize| self.answers.chances(place).is_empty();
            let unfinished = ply.filter(|&place| !atlas.spots[place].moves.is_empty());
            let mut places = Vec::from_iter(unfinished.filter(is_new));
            let Some(mover) =
                places.first().and_then(|&first| atlas.spots[first].position.to_move())
            else {
                continue;
            };
            let function = &mut *self.functions[mover as usize];
            for &place in &places {
                match self.answers.ask(function, place) {
                    Ok(()) => {}
                    Err(failure @ (_, Forfeit { fault: Fault::Function(_), .. })) => {
                        first_failure.get_or_insert(failure);
                    }
                    Err(failure) => return Some(failure),
                }
            }
            places.retain(|&place| !self.answers.chances(place).is_empty());
            if let Err(failure) = self.answers.ask_again(function, places.into_iter()) {
                return Some(failure);
            }
        }
        first_failure
    }

    /// `None` if it was stopped.
    fn survey(&mut self) -> Option<Survey> {
        let spots = &self.audit.atlas.spots;
        let first_failure = self.ask_out_of_play();
        self.findings.was_stopped = (self.audit.is_cancelled)();
        let unfinished = || spots.iter().enumerate().filter(|(_, spot)| !spot.moves.is_empty());
        let slip = |place: usize, spot: &Spot| {
            self.answers.moves(place).find(|&cell| spots[spot.after(cell)].value != spot.value)
        };
        let is_optimal = |&(place, spot): &(usize, &Spot)| {
            !self.answers.chances(place).is_empty() && slip(place, spot).is_none()
        };
        (!self.findings.was_stopped).then(|| Survey {
            positions: unfinished().count(),
            optimal: unfinished().filter(is_optimal).count(),
            versus_random: Mark::BOTH.map(|side| self.versus_random(side)),
            first_slip: unfinished()
                .find_map(|(place, spot)| Some((spot.position.clone(), slip(place, spot)?))),
            first_failure: first_failure
                .map(|(place, forfeit)| (spots[place].position.clone(), forfeit)),
        })
    }

    fn versus_random(&self, side: Mark) -> f64 {
        let spots = &self.audit.atlas.spots;
        let mut wins = vec![0.0; spots.len()];
        for (place, spot) in spots.iter().enumerate().rev() {
            wins[place] = match spot.position.to_move() {
                None => f64::from(spot.position.winner() == Some(side)),
                Some(mover) if mover == side => self
                    .answers
                    .chances(place)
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
