//! A position with a question, as a puzzle and a step of a lesson both have.

use super::coaching::Coaching;
use super::{board, menu};
use crate::advice::{Marked, Marking};
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::place::Attempt;
use crate::view::{Action, Cue, Question};
use crate::{Aim, Command, Message, Refusal, View, message, words};
use noughts::internal::remarks::Remark;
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
    /// On the last try, or on a move of its refutation. A try that is too deep to check has none.
    remark: Option<Remark>,
    /// What is still to show of a wrong try's refutation.
    replies: Vec<Remark>,
    /// There has been a wrong try or a hint.
    pub has_slipped: bool,
    cue: Option<Cue>,
    coaching: Coaching,
}

/// What sets one kind of quiz apart on the screen.
pub struct Frame {
    pub title: Message,
    /// The status and the detail after a right answer.
    pub praise: (Message, Option<Message>),
    /// They take the place of the coach's remark.
    pub own_words: Option<Message>,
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
                return Err(message!("not-your-turn").into());
            }
            Command::Play(cell) => {
                board::check_move(&self.game, cell, naming)?;
                (self.marking, self.remark) = (None, None);
                self.put(Some(cell), Cue::Move);
                self.tried = self.game.moves().len();
            }
            Command::Undo | Command::Retry if self.has_been_tried() => self.set_up_again(),
            Command::Undo => return Err(message!("nothing-to-undo").into()),
            Command::Hint if self.is(Marking::Open) || self.is(Marking::Wrong) => {
                // After a wrong try, a hint is for the next one.
                if self.is(Marking::Wrong) {
                    self.set_up_again();
                }
                self.has_slipped = true;
                self.coaching.ask_for_hint();
            }
            Command::ShowWhy if !self.replies.is_empty() => {
                let step = self.replies.remove(0);
                self.put(Some(step.cell), Cue::Move);
                self.remark = Some(step);
            }
            _ => return Err(message!("not-now").into()),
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

    pub fn task(&self) -> Option<Task> {
        let (game, aim) = (&self.game, self.aim_now());
        match self.marking {
            None => Some(Task::MarkTry { game: game.clone(), aim }),
            Some(_) => self.coaching.task(game, Some(aim), false),
        }
    }

    /// If that closes the question, it says whether it was solved.
    pub fn hear(&mut self, finding: Finding) -> Option<bool> {
        let Finding::Marked(marked) = finding else {
            self.coaching.hear(finding);
            return None;
        };
        let (marking, remark, mut replies) = match marked {
            Some(Marked { marking, remark, replies }) => (marking, Some(remark), replies),
            None => (Marking::Wrong, None, Vec::new()),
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
    pub fn question(&self, go_on: Message) -> Option<Question> {
        let (text, yes) = match self.marking? {
            Marking::Open => return Some(Question::Move(message!("ask-for-move"))),
            Marking::Wrong if self.replies.is_empty() => {
                (message!("ask-try-again"), Command::Retry)
            }
            Marking::Wrong => (message!("ask-try-again-or-why"), Command::Retry),
            Marking::Solved => (go_on, Command::Next),
        };
        Some(Question::Offer { text, yes, no: None })
    }

    /// What the coach says unless it is asked for a hint.
    fn sentences(&self, context: &Context) -> Vec<Message> {
        let voice = context.voice(self.game.rules());
        match self.remark.as_ref().map(|remark| voice.sentences(remark)) {
            None if self.is(Marking::Wrong) => vec![message!("cannot-judge")],
            Some(merit) if self.is(Marking::Solved) => {
                [vec![message!("well-done")], merit].concat()
            }
            sentences => sentences.unwrap_or_default(),
        }
    }

    pub fn view(&self, frame: Frame, context: &Context) -> View {
        let (is_open, language) = (self.is(Marking::Open), context.language());
        let mut view = board::view(&self.game, is_open, Some(self.solver().other()), None, context);
        view.board.light(&self.remark.as_ref().map(Remark::cells).unwrap_or_default());
        let coach = self.coaching.speak(&self.game, &mut view.board, false, context);
        let retry = Action::retry(language).enabled(self.has_been_tried());
        let hint = self.coaching.hint_action(language).enabled(is_open || self.is(Marking::Wrong));
        let next = Action::next(language).enabled(self.is(Marking::Solved) || frame.may_skip);
        let pair = match self.marking {
            _ if !self.replies.is_empty() => [
                Action::show_why(self.cue != Some(Cue::Loss), language),
                retry.clone().suggested(true),
            ],
            Some(Marking::Wrong) => [hint.clone(), retry.clone().suggested(true)],
            Some(Marking::Solved) => [frame.others[0].clone(), next.clone().suggested(true)],
            _ if frame.may_skip => [hint.clone(), next.clone()],
            _ => [hint.clone(), Action::learn(language)],
        };
        let (status, detail) = match self.marking {
            Some(Marking::Open) => {
                words::task(self.game.position(), &self.aim_now(), context.setup.naming)
            }
            Some(Marking::Solved) => (frame.praise.0, Vec::from_iter(frame.praise.1)),
            Some(Marking::Wrong) => (message!("not-quite"), Vec::new()),
            None => (message!("checking"), Vec::new()),
        };
        let sentences = frame.own_words.map_or_else(|| self.sentences(context), |own| vec![own]);
        View {
            title: language.say(&frame.title),
            status: language.say(&status),
            detail: language.say_all(detail),
            status_mark: is_open.then(|| self.solver()),
            is_over: self.is_closed(),
            cue: self.cue,
            coach: coach.unwrap_or_else(|| language.say_all(sentences)),
            actions: Action::between_home_and_menu(pair, language),
            menu: menu::of([vec![hint, retry, next], frame.others].concat(), context),
            ..view
        }
    }
}
