//! A game in hand.

mod friend;
mod keeping;
mod live;
mod moving;
mod opening;
mod score;
mod starting;
mod view;

pub use starting::NamedSeats;

use super::analysis::Analysis;
use super::board;
use super::coaching::Coaching;
use super::review::{Cast, Review};
use super::screen::{Elsewhere, Next, Screen};
use super::stepper::Stepper;
use crate::advice::Evaluation;
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::shelf::{KeptGame, Label};
use crate::view::{Cue, Dialog, Question};
use crate::{
    Command, Effect, Place, Refusal, Seat, Stepping, TextFile, Topic, View, message, words,
};
use noughts::{Game, Mark, Player};
use noughts_live::Call;

pub(crate) struct Play {
    label: Label,
    /// The moves that are played are those on the board.
    game: Game,
    /// How many moves are played in the kept game, wherever this screen is looking.
    played: usize,
    /// X's and O's.
    seats: [Seat; 2],
    /// The game as the shelf last had it. `None` until there is something worth keeping.
    stored: Option<KeptGame>,
    seed: u64,
    about_position: AboutPosition,
    /// In a live game it has been asked for, and the friend has yet to agree.
    wants_rematch: bool,
}

/// What is known of the board on show, and is forgotten as soon as that changes.
#[derive(Default)]
struct AboutPosition {
    evaluation: Option<Evaluation>,
    /// The minimax score of the move that led here.
    score: Option<i32>,
    /// Present if the position was reached by a move, and not by opening or stepping.
    cue: Option<Cue>,
    coaching: Coaching,
}

impl Play {
    fn seat(&self, mark: Mark) -> &Seat {
        &self.seats[mark as usize]
    }

    fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_human()).count()
    }

    /// The computer's mark, when it plays one person.
    fn me(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.people() == 1 && !self.seat(mark).is_human())
    }

    fn friends_mark(&self) -> Option<Mark> {
        self.label.friend.as_ref().map(|_| self.label.first_player.other())
    }

    /// Whether a side is played by a person at this screen.
    fn is_here(&self, mark: Mark) -> bool {
        self.seat(mark).is_human() && self.friends_mark() != Some(mark)
    }

    /// Whether the move after so many others is for a person here to choose.
    fn may_play(&self, moves: usize) -> bool {
        let is_open = self.label.friend.as_ref().is_none_or(|friend| moves >= friend.known_moves);
        self.is_here(board::mover_after(&self.game, moves)) && is_open
    }

    fn shown(&self) -> usize {
        self.game.moves().len()
    }

    fn to_move(&self) -> Option<Mark> {
        self.game.position().to_move().filter(|_| self.game.outcome().is_none())
    }

    fn is_persons_turn(&self) -> bool {
        self.to_move().is_some() && self.may_play(self.shown())
    }

    /// Whether the record has an end, even while an earlier move is on show.
    fn is_finished(&self) -> bool {
        self.label.is_final(&self.game)
    }

    /// A friend far away cannot see the coach at work, so it keeps quiet until the game is over.
    fn may_be_helped(&self) -> bool {
        self.label.friend.is_none() || self.is_finished()
    }

    fn can_hint(&self) -> bool {
        self.is_persons_turn() && self.may_be_helped()
    }

    fn shows_values(&self, context: &Context) -> bool {
        context.shows_values && self.can_hint()
    }

    fn review(&mut self) -> Result<Box<dyn Screen>, Refusal> {
        if !self.is_finished() {
            return Err(message!("review-is-for-after").into());
        }
        self.go_to(usize::MAX);
        let cast = Cast { is_here: Mark::BOTH.map(|mark| self.is_here(mark)), me: self.me() };
        Ok(Box::new(Review::new(
            words::title_in_play(&self.label, self.game.rules()),
            self.game.clone(),
            cast,
        )))
    }

    /// The evaluation comes first, unless someone is waiting for the computer's move.
    fn move_or_evaluation(&self, context: &Context) -> Option<Task> {
        let mark = self.to_move()?;
        let computer_moves = !self.seat(mark).is_human() && !self.computer_waits();
        let lacks_evaluation = context.settings.shows_evaluation
            && self.may_be_helped()
            && self.about_position.evaluation.is_none()
            && self.shown() > 0;
        let game = self.game.clone();
        if lacks_evaluation && !(computer_moves && self.people() > 0) {
            let is_minimax = |&mark: &Mark| *self.seat(mark) == Seat::Computer(Player::Minimax);
            return Some(Task::Evaluate { game, minimax: Mark::BOTH.into_iter().find(is_minimax) });
        }
        let (seat, seed) = (self.seat(mark).clone(), self.seed.wrapping_add(mark as u64));
        computer_moves.then_some(Task::Move { game, seat, seed, is_watched: self.people() == 0 })
    }
}

impl Screen for Play {
    fn view(&self, context: &Context) -> View {
        view::of(self, context)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Type(text) => {
                self.play(board::read_move(&self.game, &text, context.setup.naming)?, context)?
            }
            Command::Play(cell) => self.play(cell, context)?,
            Command::Undo => {
                self.undo_or_redo_to(self.undo_target().ok_or(message!("nothing-to-undo"))?)
            }
            Command::Redo => {
                self.undo_or_redo_to(self.redo_target().ok_or(message!("nothing-to-redo"))?)
            }
            Command::GoTo(moves) => self.go_to(moves),
            Command::Pause => self.label.is_paused = true,
            Command::PlayOn => self.play_on(context),
            Command::TryFrom(moves, cell) => {
                self.go_to(moves);
                self.branch(context);
                cell.map_or(Ok(()), |cell| self.put(cell, context))?
            }
            Command::TakeLine(line) => self.take_line(&line, context)?,
            Command::Resign if self.may_resign(context) => {
                self.resign(self.label.first_player, context)
            }
            Command::ShareInvitation => {
                self.share_invitation(context);
                return Ok(Next::Then(vec![Command::Show(self.invitation())]));
            }
            Command::Rematch if self.ticket(context).is_some() => self.ask_for_rematch()?,
            Command::Rematch => *self = self.rematch(None, context)?,
            Command::Challenge(player) => *self = self.rematch(Some(player), context)?,
            Command::ClearScore => self.clear_score(context),
            Command::ToggleEvaluation => {
                let is_on = !context.settings.shows_evaluation;
                context.change_settings(move |all| all.shows_evaluation = is_on);
            }
            Command::ToggleValues => self.about_position.coaching.toggle_values(context),
            Command::Hint if self.can_hint() => self.about_position.coaching.ask_for_hint(),
            Command::Review => return Ok(Next::Cover(self.review()?)),
            Command::Analyse if self.may_be_helped() => {
                return Ok(Analysis::over(&self.game, context));
            }
            Command::Minimax(Stepping::Begin) if self.may_be_helped() => {
                return Ok(Next::Cover(Box::new(Stepper::open(
                    Some(self.game.position()),
                    context,
                )?)));
            }
            Command::Save(None) => {
                context.effect = Some(Effect::SaveFile(TextFile::of(&self.as_kept())))
            }
            Command::Send => return Ok(self.send(context)),
            _ => return Err(message!("not-now").into()),
        }
        self.keep(context);
        Ok(Next::Stay)
    }

    fn place(&self, context: &Context) -> Place {
        let is_safe = self.stored.is_some() && context.shelf.is_saved(&self.label.id);
        let unsaved = (!is_safe).then(|| self.as_kept().to_string());
        Place::Play {
            id: self.label.id.clone(),
            unsaved,
            looking_at: Some(self.shown()).filter(|&shown| shown != self.played),
            wants_rematch: self.wants_rematch,
        }
    }

    fn return_to(&mut self, place: &Place) {
        if let &Place::Play { looking_at, wants_rematch, .. } = place {
            self.wants_rematch = wants_rematch;
            looking_at.into_iter().for_each(|moves| self.go_to(moves));
        }
    }

    fn task(&self, context: &Context) -> Option<Task> {
        let asked = self.about_position.coaching.task(&self.game, None, self.shows_values(context));
        asked.or_else(|| self.move_or_evaluation(context))
    }

    fn hear(&mut self, finding: Finding, context: &mut Context) {
        match finding {
            Finding::Move { cell, score } => match self.put(cell, context) {
                Ok(()) => self.about_position.score = score,
                Err(refusal) => self.forfeit(&refusal.to_string(), context),
            },
            Finding::Forfeit(reason) => self.forfeit(&reason, context),
            Finding::Evaluation(found) => self.about_position.evaluation = Some(found),
            finding => self.about_position.coaching.hear(finding),
        }
        self.keep(context);
    }

    fn follow_shelf(&mut self, context: &mut Context) -> Elsewhere {
        self.take_in_stored_version(context)
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        self.live_dialog(topic, context).or_else(|| view::dialog(self, topic, context.language()))
    }

    fn call(&self, context: &Context) -> Option<Call> {
        self.live_call(context)
    }

    fn follow_server(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(self.follow_table(context)?))
    }

    fn submit(
        &mut self,
        topic: &Topic,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let &Topic::Name(mark) = topic else { return Err(message!("not-now").into()) };
        self.name(mark, text, context)?;
        self.keep(context);
        Ok(if mark == Mark::X {
            Next::Then(vec![Command::Show(Topic::Name(Mark::O))])
        } else {
            Next::Stay
        })
    }

    fn question(&self) -> Option<Question> {
        view::question(self)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn kept(&self) -> Option<KeptGame> {
        Some(self.as_kept())
    }
}
