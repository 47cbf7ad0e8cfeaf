//! Minimax at work, which lies over another screen until it is closed.

mod walk;

use super::screen::{Next, Screen};
use crate::context::Context;
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Command, Place, Refusal, Stepping, Topic, View, words};
use noughts::{Game, Position, Rules};
use walk::Walk;

/// Small enough to see whole, with a trap to find and some moves to cut.
const EXAMPLE: &str = "X.O/O.X/..X";

pub(crate) struct Stepper {
    walk: Walk,
    /// All that has been asked of this walk, by which a reload finds its place.
    steps: Vec<Stepping>,
}

/// The way in, from a board or else to the example. Only where the front end can draw it.
pub(super) fn door(position: Option<&Position>, context: &Context) -> Option<Action> {
    let action = Action::new(words::HOW_IT_THINKS, '=', Command::Minimax(Stepping::Begin));
    context.setup.draws_trees.then(|| action.enabled(position.is_none_or(Walk::can_show)))
}

fn read_position(text: &str) -> Result<Position, Refusal> {
    Position::parse(Rules::CLASSIC, text.trim())
        .map_err(|cause| Refusal(words::sentence(&cause.to_string())))
}

impl Stepper {
    pub fn open(position: Option<&Position>, context: &Context) -> Result<Stepper, Refusal> {
        match position {
            _ if !context.setup.draws_trees => Err(words::NOT_NOW.into()),
            Some(position) => Stepper::new(position, false),
            None => Stepper::new(&read_position(EXAMPLE)?, false),
        }
    }

    pub fn after_reload(
        start: &Game,
        prunes: bool,
        steps: &[Stepping],
    ) -> Result<Stepper, Refusal> {
        let mut stepper = Stepper::new(start.position(), prunes)?;
        steps.iter().try_for_each(|&stepping| stepper.step(stepping))?;
        Ok(stepper)
    }

    fn step(&mut self, stepping: Stepping) -> Result<(), Refusal> {
        match stepping {
            Stepping::Step => self.walk.step(),
            Stepping::StepBack => self.walk.step_back(),
            Stepping::Skip => self.walk.skip(),
            Stepping::TogglePruning => {
                *self = Stepper::new(self.walk.position(), !self.walk.prunes())?;
                return Ok(());
            }
            Stepping::Begin => return Err(words::NOT_NOW.into()),
        }
        self.steps.push(stepping);
        Ok(())
    }

    fn new(position: &Position, prunes: bool) -> Result<Stepper, Refusal> {
        Ok(Stepper {
            walk: Walk::new(position, prunes).ok_or(words::TOO_LARGE_TO_STEP)?,
            steps: Vec::new(),
        })
    }
}

impl Screen for Stepper {
    fn view(&self, _: &Context) -> View {
        let walk = &self.walk;
        let (status, coach, search) = walk.picture();
        let action = |label, key, stepping| Action::new(label, key, Command::Minimax(stepping));
        View {
            screen: ScreenName::Stepper,
            board: Board::new(walk.position(), None, false),
            title: words::HOW_IT_THINKS.into(),
            status,
            coach,
            search,
            actions: vec![
                Action::new(words::CLOSE, 'n', Command::Back),
                action("Back", '[', Stepping::StepBack).enabled(walk.has_begun()),
                action("Skip branch", 's', Stepping::Skip).enabled(!walk.is_done()),
                action("Step", ']', Stepping::Step).enabled(!walk.is_done()).suggested(true),
            ],
            menu: vec![
                action("Pruning", 'p', Stepping::TogglePruning).switch(walk.prunes()),
                Action::new(words::OTHER_POSITION, 'o', Command::Show(Topic::OtherPosition)),
            ],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Minimax(stepping) => self.step(stepping)?,
            _ => return Err(words::NOT_NOW.into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        let start = Game::from_position(self.walk.position().clone());
        Place::Stepper { start, prunes: self.walk.prunes(), steps: self.steps.clone() }
    }

    fn dialog(&self, topic: &Topic, _: &Context) -> Option<Dialog> {
        let asking =
            || Dialog::asking(words::OTHER_POSITION, words::TYPE_A_POSITION, "", Some("Show"));
        (*topic == Topic::OtherPosition).then(asking)
    }

    fn submit(&mut self, _: &Topic, text: &str, _: &mut Context) -> Result<Next, Refusal> {
        *self = Stepper::new(&read_position(text)?, self.walk.prunes())?;
        Ok(Next::Stay)
    }
}
