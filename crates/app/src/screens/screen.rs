//! What a screen is to the session.

use crate::context::Context;
use crate::job::{Finding, Task};
use crate::shelf::KeptGame;
use crate::view::{Dialog, Question};
use crate::{Command, Place, Refusal, Topic, View, message};
use noughts::Game;
use noughts_live::Call;

pub(crate) trait Screen {
    fn view(&self, context: &Context) -> View;

    /// A refusal changes nothing.
    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal>;

    /// What a tab needs to come back here after a reload.
    fn place(&self, context: &Context) -> Place;

    /// Goes back to what [`place`](Screen::place) gave, as far as opening the screen has not.
    fn return_to(&mut self, _place: &Place) {}

    /// The thinking that it wants now.
    fn task(&self, _context: &Context) -> Option<Task> {
        None
    }

    /// Takes what came of its task.
    fn hear(&mut self, _finding: Finding, _context: &mut Context) {}

    /// Takes in what other tabs or programs have done to its game.
    fn follow_shelf(&mut self, _context: &mut Context) -> Elsewhere {
        Elsewhere::Nothing
    }

    /// What the server should know now, if this is a live game.
    fn call(&self, _context: &Context) -> Option<Call> {
        None
    }

    /// Takes in the server's latest news, perhaps not for the first time. It may give way to another game.
    fn follow_server(&mut self, _context: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// `None` if the topic is not its own, or what it is about has gone.
    fn dialog(&self, _topic: &Topic, _context: &Context) -> Option<Dialog> {
        None
    }

    /// Takes what was typed into one of its dialogs.
    fn submit(
        &mut self,
        _topic: &Topic,
        _text: &str,
        _context: &mut Context,
    ) -> Result<Next, Refusal> {
        Err(message!("not-now").into())
    }

    /// Whether it reads what is pasted or opened itself, as [`Command::OpenText`], but for links and shelves.
    fn takes_text(&self) -> bool {
        false
    }

    /// What a line prompt should ask; nothing while the computer is to move.
    fn question(&self) -> Option<Question> {
        None
    }

    /// The game as it stands on the board.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// Its game as the shelf would keep it.
    fn kept(&self) -> Option<KeptGame> {
        None
    }
}

/// What follows a command.
pub(crate) enum Next {
    Stay,
    /// This screen lies on top until it is closed.
    Cover(Box<dyn Screen>),
    /// This screen takes the place of all.
    Replace(Box<dyn Screen>),
    /// These are carried out in turn, by whichever screen is then on top.
    Then(Vec<Command>),
    /// The screen below is to carry it out.
    Below(Command),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Elsewhere {
    Nothing,
    Moved,
    Deleted,
}
