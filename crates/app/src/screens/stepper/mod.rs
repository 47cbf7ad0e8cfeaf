//! Minimax at work, which lies over another screen until it is closed.

mod walk;

use super::screen::{Next, Screen};
use crate::context::Context;
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Command, Place, Refusal, Stepping, Topic, View, message, say};
use noughts::PositionError::{MovedAfterEnd, OMovedFirst, XMovedTwice};
use noughts::{Game, Position, Rules};
use walk::Walk;

/// Small enough to see whole, and at each cut α is above β, which is plainer than a tie.
const EXAMPLE: &str = "X.X/.O./OX.";

pub(crate) struct Stepper {
    walk: Walk,
    /// All that has been asked of this walk, by which a reload finds its place.
    steps: Vec<Stepping>,
}

/// The way in, from a board or else to the example. Only where the front end can draw it.
pub(super) fn door(position: Option<&Position>, context: &Context) -> Option<Action> {
    let action =
        Action::new(say!(context, "how-it-thinks"), '=', Command::Minimax(Stepping::Begin));
    context.setup.draws_trees.then(|| action.enabled(position.is_none_or(Walk::can_show)))
}

fn read_position(text: &str) -> Result<Position, Refusal> {
    let refusal = |cause| match cause {
        OMovedFirst | XMovedTwice | MovedAfterEnd { .. } => message!("impossible-position"),
        _ => message!("not-a-position"),
    };
    Ok(Position::parse(Rules::CLASSIC, text.trim()).map_err(refusal)?)
}

impl Stepper {
    pub fn open(position: Option<&Position>, context: &Context) -> Result<Stepper, Refusal> {
        match position {
            _ if !context.setup.draws_trees => Err(message!("not-now").into()),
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
            Stepping::Begin => return Err(message!("not-now").into()),
        }
        self.steps.push(stepping);
        Ok(())
    }

    fn new(position: &Position, prunes: bool) -> Result<Stepper, Refusal> {
        Ok(Stepper {
            walk: Walk::new(position, prunes).ok_or(message!("too-large-to-step"))?,
            steps: Vec::new(),
        })
    }
}

impl Screen for Stepper {
    fn view(&self, context: &Context) -> View {
        let walk = &self.walk;
        let (status, coach, search) = walk.picture(context.language());
        let action = |label, key, stepping| Action::new(label, key, Command::Minimax(stepping));
        View {
            screen: ScreenName::Stepper,
            board: Board::new(walk.position(), None, false),
            title: say!(context, "how-it-thinks"),
            status,
            coach,
            search,
            actions: vec![
                Action::new(say!(context, "close"), 'n', Command::Back),
                action(say!(context, "step-back"), '[', Stepping::StepBack)
                    .enabled(walk.has_begun()),
                action(say!(context, "skip-branch"), 's', Stepping::Skip).enabled(!walk.is_done()),
                action(say!(context, "step"), ']', Stepping::Step)
                    .enabled(!walk.is_done())
                    .suggested(true),
            ],
            menu: vec![
                action(say!(context, "pruning"), 'p', Stepping::TogglePruning)
                    .switch(walk.prunes()),
                Action::new(
                    say!(context, "other-position"),
                    'o',
                    Command::Show(Topic::OtherPosition),
                ),
            ],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Minimax(stepping) => self.step(stepping)?,
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        let start = Game::from_position(self.walk.position().clone());
        Place::Stepper { start, prunes: self.walk.prunes(), steps: self.steps.clone() }
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        let (title, label) =
            (say!(context, "other-position"), say!(context, "other-position.about"));
        let asking = || Dialog::asking(title, label, "", Some(say!(context, "show")));
        (*topic == Topic::OtherPosition).then(asking)
    }

    fn submit(&mut self, _: &Topic, text: &str, _: &mut Context) -> Result<Next, Refusal> {
        *self = Stepper::new(&read_position(text)?, self.walk.prunes())?;
        Ok(Next::Stay)
    }
}
