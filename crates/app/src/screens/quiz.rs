//! A position with a question, as a puzzle and a step of a lesson both have.

use super::coaching::Coaching;
use super::{board, menu};
use crate::advice::Step;
use crate::advice::{Marked, Marking};
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::place::Attempt;
use crate::view::{Action, Cue, Question};
use crate::words::{self, Remark};
use crate::{Aim, Command, Refusal, View};
use noughts::{Cell, Game, Mark};

pub struct Quiz {
    pub game: Game,
    /// The number of moves in the question's own position.
    start: usize,
    /// And up to the last try.
    tried: usize,
    pub aim: Aim,
    /// `None` while a try is being checked.
    pub marking: Option<Marking>,
    pub remark: Remark,
    /// What is still to show of a wrong try's refutation.
    replies: Vec<Step>,
    /// There has been a wrong try or a hint.
    pub has_slipped: bool,
    cue: Option<Cue>,
    coaching: Coaching,
}

/// What sets one kind of quiz apart on the screen.
pub struct Frame {
    pub title: String,
    /// The status and the detail after a right answer.
    pub praise: (&'static str, String),
    /// What the coach says unless it is asked for a hint.
    pub remark: Remark,
    pub may_skip: bool,
    /// The first is offered after a right answer.
    pub others: Vec<Action>,
}

impl Quiz {
    pub fn new(game: Game, aim: Aim) -> Quiz {
        let (remark, replies, coaching) = Default::default();
        let (start, marking) = (game.moves().len(), Some(Marking::Open));
        Quiz {
            game,
            start,
            tried: start,
            aim,
            marking,
            remark,
            replies,
            has_slipped: false,
            cue: None,
            coaching,
        }
    }

    /// The moves that lead to the question.
    pub fn opening(&self) -> Game {
        board::first_moves(&self.game, self.start)
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            moves: self.game.moves()[self.start..self.tried].into(),
            has_slipped: self.has_slipped,
        }
    }

    /// Its last try is then marked again.
    pub fn after(mut self, attempt: &Attempt) -> Quiz {
        attempt.moves.iter().try_for_each(|&cell| self.game.play(cell)).ok();
        let marking = self.marking.filter(|_| !self.has_been_tried());
        Quiz { tried: self.game.moves().len(), marking, has_slipped: attempt.has_slipped, ..self }
    }

    fn solver(&self) -> Mark {
        board::mover_after(&self.game, self.start)
    }

    fn is(&self, marking: Marking) -> bool {
        self.marking == Some(marking)
    }

    fn is_closed(&self) -> bool {
        self.is(Marking::Solved) || self.is(Marking::Wrong)
    }

    fn has_been_tried(&self) -> bool {
        self.game.moves().len() > self.start
    }

    /// What is left of the aim after the moves that have been answered.
    fn aim_now(&self) -> Aim {
        self.aim.after((self.game.moves().len() - self.start) / 2)
    }

    pub fn obey(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        let naming = context.setup.naming;
        match command {
            Command::Refresh => {}
            Command::Type(text) => {
                self.obey(Command::Play(board::read_move(&self.game, &text, naming)?), context)?
            }
            Command::Play(_) if !self.is(Marking::Open) && !self.game.position().is_over() => {
                return Err(words::NOT_YOUR_TURN.into());
            }
            Command::Play(cell) => {
                board::check_move(&self.game, cell, naming)?;
                (self.marking, self.remark) = (None, Remark::default());
                self.put(Some(cell), Cue::Move);
                self.tried = self.game.moves().len();
            }
            Command::Undo | Command::Retry if self.has_been_tried() => self.set_up_again(),
            Command::Undo => return Err(words::NOTHING_TO_UNDO.into()),
            Command::Hint if self.is(Marking::Open) || self.is(Marking::Wrong) => {
                // After a wrong try, a hint is for the next one.
                if self.is(Marking::Wrong) {
                    self.set_up_again();
                }
                self.has_slipped = true;
                self.coaching.ask_for_hint();
            }
            Command::ShowWhy if !self.replies.is_empty() => {
                let Step { cell, remark } = self.replies.remove(0);
                self.remark = remark;
                self.put(Some(cell), Cue::Move);
            }
            _ => return Err(words::NOT_NOW.into()),
        }
        Ok(())
    }

    fn put(&mut self, cell: Option<Cell>, cue: Cue) {
        cell.map(|cell| self.game.play(cell));
        (self.cue, self.coaching) = (Some(cue), Coaching::default());
    }

    fn set_up_again(&mut self) {
        *self =
            Quiz { has_slipped: self.has_slipped, ..Quiz::new(self.opening(), self.aim.clone()) };
    }

    pub fn task(&self, context: &Context) -> Option<Task> {
        let (game, aim) = (&self.game, self.aim_now());
        match self.marking {
            None => {
                Some(Task::MarkTry { game: game.clone(), voice: context.voice(game.rules()), aim })
            }
            Some(_) => self.coaching.task(game, Some(aim), false, context),
        }
    }

    /// If that closes the question, it says whether it was solved.
    pub fn hear(&mut self, finding: Finding) -> Option<bool> {
        let Finding::Marked(Marked { marking, remark, mut replies }) = finding else {
            self.coaching.hear(finding);
            return None;
        };
        let reply = (!replies.is_empty()).then(|| replies.remove(0).cell);
        (self.marking, self.remark, self.replies) = (Some(marking), remark, replies);
        self.has_slipped |= marking == Marking::Wrong;
        let cue = match marking {
            Marking::Open => Cue::Move,
            Marking::Solved => Cue::Win,
            Marking::Wrong => Cue::Loss,
        };
        self.put(reply, cue);
        self.is_closed().then_some(marking == Marking::Solved)
    }

    /// `go_on` is what a line prompt asks after a right answer.
    pub fn question(&self, go_on: &'static str) -> Option<Question> {
        let (text, yes) = match self.marking? {
            Marking::Open => {
                return Some(Question::Move(words::ask_for_move(
                    self.solver(),
                    Some(self.solver().other()),
                )));
            }
            Marking::Wrong if self.replies.is_empty() => (words::ASK_TRY_AGAIN, Command::Retry),
            Marking::Wrong => (words::ASK_TRY_AGAIN_OR_WHY, Command::Retry),
            Marking::Solved => (go_on, Command::Next),
        };
        Some(Question::Offer { text, yes, no: None })
    }

    pub fn view(&self, frame: Frame, context: &Context) -> View {
        let (is_open, naming) = (self.is(Marking::Open), context.setup.naming);
        let mut view = board::view(&self.game, is_open, Some(self.solver().other()), None, naming);
        view.board.light(&frame.remark.cells);
        let coach = self.coaching.speak(&self.game, &mut view.board, false, context);
        let retry = Action::retry().enabled(self.has_been_tried());
        let hint = self.coaching.hint_action().enabled(is_open || self.is(Marking::Wrong));
        let next = Action::next().enabled(self.is(Marking::Solved) || frame.may_skip);
        let pair = match self.marking {
            _ if !self.replies.is_empty() => {
                [Action::show_why(self.cue != Some(Cue::Loss)), retry.clone().suggested(true)]
            }
            Some(Marking::Wrong) => [hint.clone(), retry.clone().suggested(true)],
            Some(Marking::Solved) => [frame.others[0].clone(), next.clone().suggested(true)],
            _ if frame.may_skip => [hint.clone(), next.clone()],
            _ => [hint.clone(), Action::learn()],
        };
        let (status, detail) = match self.marking {
            Some(Marking::Open) => words::task(self.game.position(), &self.aim_now(), naming),
            Some(Marking::Solved) => (frame.praise.0.into(), frame.praise.1),
            Some(Marking::Wrong) => (words::NOT_SOLVED.into(), String::new()),
            None => (words::CHECKING.into(), String::new()),
        };
        View {
            title: frame.title,
            status,
            detail,
            status_mark: is_open.then(|| self.solver()),
            is_over: self.is_closed(),
            cue: self.cue,
            coach: coach.unwrap_or(frame.remark.text),
            actions: Action::between_home_and_menu(pair),
            menu: menu::of([vec![hint, retry, next], frame.others].concat(), context),
            ..view
        }
    }
}
