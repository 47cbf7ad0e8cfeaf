//! Minimax at work, which is shown over any mode until it is closed.

use super::{Mode, Session};
use crate::stepper::Stepper;
use crate::view::Action;
use crate::{Command, Refusal, Stepping, Topic, View, words};
use noughts::{Position, Rules};

/// Small enough to see whole, with a trap to find and some moves to cut.
const EXAMPLE: &str = "X.O/O.X/..X";

impl Session {
    fn board_to_step_through(&self) -> Option<&Position> {
        matches!(self.mode, Mode::Game(_)).then(|| self.game.position())
    }

    /// Only where the front end can draw it.
    pub(super) fn minimax_action(&self) -> Option<Action> {
        let is_possible =
            self.board_to_step_through().is_none_or(Stepper::can_show) && self.may_be_helped();
        let action = Action::new(words::HOW_IT_THINKS, '=', Command::Minimax(Stepping::Begin));
        self.setup.draws_trees.then(|| action.enabled(is_possible))
    }

    fn step_through(&mut self, position: &Position, prunes: bool) -> Result<(), Refusal> {
        self.stepper = Some(Stepper::new(position, prunes).ok_or(words::TOO_LARGE_TO_STEP)?);
        Ok(())
    }

    pub(super) fn step_through_text(&mut self, text: &str) -> Result<(), Refusal> {
        let position = Position::parse(Rules::CLASSIC, text.trim())
            .map_err(|cause| Refusal(words::sentence(&cause.to_string())))?;
        self.step_through(&position, self.stepper.as_ref().is_some_and(Stepper::prunes))
    }

    pub(super) fn step_minimax(&mut self, stepping: Stepping) -> Result<(), Refusal> {
        match (stepping, &mut self.stepper) {
            (Stepping::Begin, _) if self.setup.draws_trees => {
                match self.board_to_step_through().cloned() {
                    Some(position) => self.step_through(&position, false)?,
                    None => self.step_through_text(EXAMPLE)?,
                }
            }
            (Stepping::Begin, _) | (_, None) => return Err(words::NOT_NOW.into()),
            (Stepping::Step, Some(stepper)) => stepper.step(),
            (Stepping::StepBack, Some(stepper)) => stepper.step_back(),
            (Stepping::Skip, Some(stepper)) => stepper.skip(),
            (Stepping::TogglePruning, Some(stepper)) => {
                self.stepper = Stepper::new(stepper.position(), !stepper.prunes())
            }
        }
        Ok(())
    }

    pub(super) fn minimax_view(&self, stepper: &Stepper) -> View {
        let (status, coach, search) = stepper.picture();
        let action = |label, key, stepping| Action::new(label, key, Command::Minimax(stepping));
        View {
            title: words::HOW_IT_THINKS.into(),
            status,
            coach,
            search,
            actions: vec![
                Action::new(words::CLOSE, 'n', Command::Back),
                action("Back", '[', Stepping::StepBack).enabled(stepper.has_begun()),
                action("Skip branch", 's', Stepping::Skip).enabled(!stepper.is_done()),
                action("Step", ']', Stepping::Step).enabled(!stepper.is_done()).suggested(true),
            ],
            menu: vec![
                action("Pruning", 'p', Stepping::TogglePruning).switch(stepper.prunes()),
                Action::new(words::OTHER_POSITION, 'o', Command::Show(Topic::OtherPosition)),
            ],
            ..self.board_view()
        }
    }
}
