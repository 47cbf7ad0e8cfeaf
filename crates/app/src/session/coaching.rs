//! Hints, and the values of the cells.

use super::Session;
use crate::job::{Hint, Task};
use crate::view::{Action, Badge, Board};
use crate::words::{self, Remark, Voice};
use crate::{Command, Refusal};
use noughts::Cell;

/// What the coach has been asked about the board on show, and what it has answered.
#[derive(Default)]
pub(super) struct Coaching {
    /// 1 for the nudge, 2 for the move.
    hints_asked: u8,
    pub hint: Option<Hint>,
    pub badges: Option<Vec<(Cell, Badge)>>,
    /// While a review is being made, the percentage that is done.
    pub review_progress: Option<u8>,
}

impl Session {
    pub(super) fn voice(&self) -> Voice {
        Voice { rules: self.game.rules(), naming: self.setup.naming }
    }

    fn coaching(&self) -> &Coaching {
        &self.about_position.coaching
    }

    /// A friend far away cannot see the coach at work, so it keeps quiet until the game is over.
    pub(super) fn may_be_helped(&self) -> bool {
        self.playing().is_none_or(|playing| playing.label.friend.is_none()) || self.is_finished()
    }

    fn can_hint(&self) -> bool {
        self.is_persons_turn() && self.may_be_helped() && !self.is_reviewing()
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.take_hint_in_puzzle();
        if !self.can_hint() {
            return Err(words::NOT_NOW.into());
        }
        let coaching = &mut self.about_position.coaching;
        coaching.hints_asked = 2.min(coaching.hints_asked + 1);
        Ok(())
    }

    /// A hint on show makes way for the key to the values.
    pub(super) fn toggle_values(&mut self) {
        self.shows_values ^= true;
        self.about_position.coaching.hints_asked = 0;
    }

    /// What a person has asked for, which comes before the evaluation.
    pub(super) fn coaching_task(&self) -> Option<Task> {
        let (coaching, game, voice) = (self.coaching(), self.game.clone(), self.voice());
        if coaching.review_progress.is_some() {
            Some(Task::Review { game, voice, learner: self.learner() })
        } else if coaching.hints_asked > 0 && coaching.hint.is_none() {
            Some(Task::Hint { game, voice, aim: self.aim_now() })
        } else {
            (self.shows_badges() && coaching.badges.is_none()).then_some(Task::Badges { game })
        }
    }

    fn shows_badges(&self) -> bool {
        self.shows_values && self.can_hint() && !self.is_puzzle()
    }

    /// Marks on the board what the coach is speaking of, and returns its words.
    pub(super) fn coach(&self, board: &mut Board) -> String {
        let coaching = self.coaching();
        let badges = coaching.badges.as_deref().filter(|_| self.shows_badges());
        board.add_badges(badges.unwrap_or_default());
        let remark: Remark =
            match (&coaching.hint, coaching.hints_asked, self.to_move().zip(badges)) {
                (Some(hint), 1, _) => hint.nudge.clone(),
                (Some(hint), 2, _) => {
                    board.add_badges(hint.badge.as_slice());
                    hint.advice.clone()
                }
                _ if self.coaching_task().is_some() => words::LOOKING.to_owned().into(),
                (.., Some((mover, badges))) => {
                    let is_spelled_out =
                        board.width <= 3 && board.height <= 3 && !self.setup.naming.speaks_digits;
                    words::badge_key(mover, badges, is_spelled_out).into()
                }
                (.., None) => self.puzzle_remark(),
            };
        board.light(&remark.cells);
        remark.text
    }

    pub(super) fn hint_action(&self) -> Action {
        let label = if self.coaching().hints_asked == 0 { "Hint" } else { "Show me" };
        Action::new(label, 'h', Command::Hint).enabled(self.can_hint())
    }
}
