//! Minimax at work, which lies over another screen until it is closed.

mod walk;

use super::screen::{Next, Screen};
use crate::context::Context;
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Command, Place, Refusal, Stepping, Topic, View, words};
use noughts::{Position, Rules};
use walk::Walk;

/// Small enough to see whole, with a trap to find and some moves to cut.
const EXAMPLE: &str = "X.O/O.X/..X";

pub(crate) struct Stepper(Walk);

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

    fn new(position: &Position, prunes: bool) -> Result<Stepper, Refusal> {
        Ok(Stepper(Walk::new(position, prunes).ok_or(words::TOO_LARGE_TO_STEP)?))
    }
}

impl Screen for Stepper {
    fn view(&self, _: &Context) -> View {
        let Stepper(walk) = self;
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
            Command::Minimax(Stepping::Step) => self.0.step(),
            Command::Minimax(Stepping::StepBack) => self.0.step_back(),
            Command::Minimax(Stepping::Skip) => self.0.skip(),
            Command::Minimax(Stepping::TogglePruning) => {
                *self = Stepper::new(self.0.position(), !self.0.prunes())?
            }
            _ => return Err(words::NOT_NOW.into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self) -> Place {
        Place::Stepper
    }

    fn dialog(&self, topic: &Topic, _: &Context) -> Option<Dialog> {
        let asking =
            || Dialog::asking(words::OTHER_POSITION, words::TYPE_A_POSITION, "", Some("Show"));
        (*topic == Topic::OtherPosition).then(asking)
    }

    fn submit(&mut self, _: &Topic, text: &str, _: &mut Context) -> Result<Next, Refusal> {
        *self = Stepper::new(&read_position(text)?, self.0.prunes())?;
        Ok(Next::Stay)
    }
}
