//! Looking back over a finished game. It lies over that game's own screen.

use super::analysis::{self, Analysis};
use super::coaching::Coaching;
use super::screen::{Next, Screen};
use super::stepper::{self, Stepper};
use super::{board, menu};
use crate::advice::{self, Note};
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::view::{Action, Badge, Board, Graph, Question, ScreenName, Worth};
use crate::{Aim, Command, Language, Message, Place, Refusal, Stepping, View, message, say, words};
use noughts::internal::remarks::Remark;
use noughts::{Cell, Game, Mark};

/// Who played the game.
pub struct Cast {
    /// For X and for O, whether that was a person at this screen.
    pub is_here: [bool; 2],
    /// The computer's mark, if it played one person.
    pub me: Option<Mark>,
}

impl Cast {
    /// The one person here, if the other side was played by the computer or from afar.
    fn learner(&self) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.is_here[mark as usize] && !self.is_here[mark.other() as usize])
    }
}

pub struct Review {
    title: Message,
    cast: Cast,
    /// Its last move that is played is the one under review.
    game: Game,
    /// `None` while it is being made, with `percent_done` of the work behind it.
    told: Option<advice::Review>,
    percent_done: u8,
    /// Someone has chosen where to look.
    has_been_moved: bool,
    /// The step of the move's line that is on show.
    step: Option<usize>,
    coaching: Coaching,
}

impl Review {
    pub fn new(title: Message, game: Game, cast: Cast) -> Review {
        Review {
            title,
            cast,
            game,
            told: None,
            percent_done: 0,
            has_been_moved: false,
            step: None,
            coaching: Coaching::default(),
        }
    }

    fn shown(&self) -> usize {
        self.game.moves().len()
    }

    fn go_to(&mut self, moves: usize) {
        self.game.go_to(moves);
        (self.step, self.coaching, self.has_been_moved) = (None, Coaching::default(), true);
    }

    fn moments(&self) -> &[usize] {
        self.told.as_ref().map_or(&[], |told| &told.moments)
    }

    /// The move under review: the number of moves before it, and its note.
    fn reviewed(&self) -> Option<(usize, &Note)> {
        let ply = self.shown().checked_sub(1)?;
        Some((ply, self.told.as_ref()?.notes.get(ply)?))
    }

    /// Whether the board shows a mistake or a moment, and not only the game.
    fn has_lesson(&self) -> bool {
        self.reviewed().is_some_and(|(_, note)| !note.better.is_empty() || !note.line.is_empty())
    }

    fn is_persons_turn(&self, moves: usize) -> bool {
        moves < self.game.main_line().len()
            && self.cast.is_here[board::mover_after(&self.game, moves) as usize]
    }

    /// Whether a tap would play on from the game's own board.
    fn is_open(&self) -> bool {
        !self.has_lesson() && self.is_persons_turn(self.shown())
    }

    /// Goes to the first moment, unless it has a place. A person's deciding mistake is kept for practice.
    fn begin(&mut self, told: advice::Review, context: &mut Context) {
        let first = told.moments.first().copied();
        if !self.has_been_moved {
            self.go_to(first.map_or(usize::MAX, |ply| ply + 1));
        }
        if let Some(ply) = first.filter(|&ply| told.turned_on(ply) && self.is_persons_turn(ply)) {
            let before = board::first_moves(&self.game, ply);
            context.change_progress(move |all| all.add_practice(before.clone(), Aim::DoBetter));
        }
        self.told = Some(told);
        let steps =
            self.reviewed().map_or(0..0, |(_, note)| self.first_step(note)..note.line.len());
        self.step = self.step.filter(|step| steps.contains(step));
    }

    /// The board already shows a line's first move, unless that is a better one.
    fn first_step(&self, note: &Note) -> usize {
        usize::from(note.line.first().map(|step| &step.cell) == self.game.moves().last())
    }

    fn next_step(&self) -> Option<usize> {
        let (_, note) = self.reviewed()?;
        let next = self.step.map_or(self.first_step(note), |step| step + 1);
        (next < note.line.len()).then_some(next)
    }

    fn step_back(&mut self) -> Result<(), Refusal> {
        match (self.step, self.reviewed()) {
            (Some(step), Some((_, note))) => {
                self.step = (step > self.first_step(note)).then(|| step - 1)
            }
            _ => self.go_to(self.shown().checked_sub(1).ok_or(message!("nothing-to-undo"))?),
        }
        Ok(())
    }

    /// The moment after the one on show, and from any other move the first.
    fn next_moment(&self) -> Option<usize> {
        let place = self.moments().iter().position(|ply| ply + 1 == self.shown());
        self.moments().get(place.map_or(0, |place| place + 1)).copied()
    }

    /// A person's mistake is taken back; after the computer's, the person has the win to find.
    fn retry(&self) -> Result<Next, Refusal> {
        let (ply, _) = self.reviewed().ok_or(message!("not-now"))?;
        let moves = ply + usize::from(self.cast.me == Some(board::mover_after(&self.game, ply)));
        Ok(Next::Then(vec![Command::Back, Command::TryFrom(moves, None)]))
    }

    /// The game that a tap would play on from: before the move under review, if another is better.
    fn game_to_try(&self) -> Result<Game, Refusal> {
        match self.reviewed().filter(|(_, note)| !note.better.is_empty() && self.step.is_none()) {
            Some((ply, _)) => Ok(board::first_moves(&self.game, ply)),
            None if self.is_open() => Ok(board::first_moves(&self.game, self.shown())),
            None => Err(message!("not-now").into()),
        }
    }

    fn try_move(&self, cell: Cell, context: &mut Context) -> Result<Next, Refusal> {
        let before = self.game_to_try()?;
        board::check_move(&before, cell, context.setup.naming)?;
        if self.reviewed().is_some_and(|(_, note)| note.better.contains(&cell)) {
            context.tell(message!("that-is-better"));
        }
        Ok(Next::Then(vec![Command::Back, Command::TryFrom(before.moves().len(), Some(cell))]))
    }

    /// A heading, and the place in the game or in the line on show.
    fn status_and_detail(&self) -> (Message, Message) {
        let (shown, total) = (self.shown(), self.game.main_line().len());
        let place = match self.cast.learner() {
            Some(mark) => message!("move-of-as", shown, total, mark),
            None => message!("move-of", shown, total),
        };
        match (self.told.as_ref().zip(self.reviewed()), self.step) {
            (Some((_, (_, note))), Some(step)) => {
                let [step, steps] =
                    [step + 1, note.line.len()].map(|end| end - self.first_step(note));
                let is_instead = self.first_step(note) == 0;
                (
                    if is_instead { message!("what-was-better") } else { message!("what-follows") },
                    message!("step-of", step, steps),
                )
            }
            (Some((told, (ply, _))), _) if told.turned_on(ply) => {
                (message!("deciding-move"), place)
            }
            (Some((told, (ply, _))), _) if told.moments.contains(&ply) => {
                (message!("key-moment"), place)
            }
            _ => (message!("review"), place),
        }
    }

    /// What is said of the move on show.
    fn remark(&self) -> Option<&Remark> {
        let (_, note) = self.reviewed()?;
        Some(self.step.map_or(&note.remark, |step| &note.line[step]))
    }

    /// It comes before the first moment, or with no moment at the end.
    fn summary(&self) -> Vec<Message> {
        let place = self.moments().first().map_or(self.game.main_line().len(), |ply| ply + 1);
        let summary = self.told.as_ref().and_then(|told| told.summary);
        let summary = summary.filter(|_| self.shown() == place && self.step.is_none());
        summary.map_or(Vec::new(), |summary| words::summary(summary, &self.game))
    }

    /// `None` where the game's own board will do.
    fn reviewed_board(&self, language: Language) -> Option<Board> {
        let (ply, note) = self.reviewed()?;
        let mut game = board::first_moves(&self.game, ply);
        if let Some(step) = self.step {
            note.line[..=step].iter().try_for_each(|step| game.play(step.cell)).ok()?;
            return Some(Board::of_game(&game, false).spoken(game.position(), language));
        }
        if note.better.is_empty() {
            return None;
        }
        // The mistake lies faintly on the board as it was, so that another move can be tried there.
        let mut board = Board::new(game.position(), None, true).spoken(game.position(), language);
        let (cell, better) =
            (self.game.moves()[ply], Badge::pointing(Worth::Win, say!(language, "badge-better")));
        let played = board.index(cell);
        let square = &mut board.squares[played];
        (square.mark, square.label) =
            (game.position().to_move(), say!(language, "cell-played", cell));
        (square.is_faded, square.is_last, square.is_playable) = (true, true, false);
        board.add_badges(&Vec::from_iter(note.better.iter().map(|&cell| (cell, better.clone()))));
        Some(board)
    }

    fn next_moment_action(&self, language: Language) -> Action {
        Action::new(say!(language, "next-moment"), 'j', Command::NextMoment)
            .enabled(!self.moments().is_empty())
    }

    /// One button leads through the whole review.
    fn onward_action(&self, language: Language) -> Action {
        match (self.next_step(), self.next_moment()) {
            _ if self.told.is_none() => Action::show_why(false, language).enabled(false),
            (Some(_), _) => Action::show_why(self.step.is_some(), language),
            (None, Some(_)) => self.next_moment_action(language),
            (None, None) => Action::rematch(language),
        }
    }

    fn menu(&self, context: &Context) -> Vec<Action> {
        let language = context.language();
        let mut menu = vec![
            self.next_moment_action(language),
            Action::new(say!(language, "end-the-review"), 'x', Command::Back),
            Action::undo(language).enabled(self.shown() > 0).rare(),
            Action::redo(language).enabled(!self.game.undone().is_empty()).rare(),
            Action::rematch(language),
            menu::values(context),
            analysis::door(context).enabled(context.setup.has_screen),
        ];
        menu.extend(menu::gomoku_style(self.game.rules(), context).map(Action::rare));
        menu.extend(menu::exchange(false, context));
        menu.extend(stepper::door(Some(self.game.position()), context).map(Action::rare));
        menu::of(menu, context)
    }

    fn shows_values(&self, context: &Context) -> bool {
        context.shows_values && self.is_open()
    }
}

impl Screen for Review {
    fn view(&self, context: &Context) -> View {
        let (language, voice) = (context.language(), context.voice(self.game.rules()));
        let view = board::view(&self.game, self.is_open(), self.cast.me, None, context);
        let ((status, detail), mut board) =
            (self.status_and_detail(), self.reviewed_board(language).unwrap_or(view.board));
        board.light(&self.remark().map(Remark::cells).unwrap_or_default());
        let sentences = self.remark().into_iter().flat_map(|remark| voice.sentences(remark));
        let coach =
            self.coaching.speak(&self.game, &mut board, self.shows_values(context), context);
        let mover = if self.is_open() {
            self.shown()
        } else {
            self.shown().saturating_sub(1) + self.step.unwrap_or(0)
        };
        let moments = self.moments().iter().map(|ply| ply + 1).collect();
        View {
            screen: ScreenName::Review,
            title: language.say(&self.title),
            board,
            status: language.say(&status),
            status_mark: Some(board::mover_after(&self.game, mover)),
            is_over: self.step.is_some(),
            detail: language.say(&detail),
            evaluation: match (&self.told, self.reviewed()) {
                (None, _) => say!(language, "review-progress", percent = self.percent_done),
                (Some(told), Some((ply, note))) if self.step.is_none() => {
                    language.say(&words::standing(told.chances[ply + 1], note.is_proved))
                }
                _ => String::new(),
            },
            coach: coach
                .unwrap_or_else(|| language.say_all(self.summary().into_iter().chain(sentences))),
            moves: board::moves(&self.game),
            moves_shown: self.shown(),
            graph: self.told.as_ref().map(|told| Graph {
                label: say!(language, "graph"),
                chances: told.chances.clone(),
                moments,
            }),
            actions: Action::between_home_and_menu(
                [
                    Action::retry(language).enabled(self.reviewed().is_some()),
                    self.onward_action(language).suggested(true),
                ],
                language,
            ),
            menu: self.menu(context),
            ..view
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        let first_moment = self.moments().first().copied();
        match command {
            Command::Refresh => {}
            Command::GoTo(moves) => self.go_to(moves),
            Command::Undo => self.step_back()?,
            Command::Redo if self.game.undone().is_empty() => {
                return Err(message!("nothing-to-redo").into());
            }
            Command::Redo => self.go_to(self.shown() + 1),
            Command::Review if self.told.is_none() => {}
            Command::Review => self.go_to(first_moment.map_or(usize::MAX, |ply| ply + 1)),
            Command::NextMoment => {
                self.go_to(self.next_moment().or(first_moment).ok_or(message!("not-now"))? + 1)
            }
            Command::ShowWhy => self.step = Some(self.next_step().ok_or(message!("not-now"))?),
            Command::ToggleValues => self.coaching.toggle_values(context),
            Command::Retry => return self.retry(),
            Command::Play(cell) => return self.try_move(cell, context),
            Command::Type(text) => {
                let cell = board::read_move(&self.game_to_try()?, &text, context.setup.naming)?;
                return self.try_move(cell, context);
            }
            Command::Analyse => return Ok(Analysis::over(&self.game, context)),
            Command::Minimax(Stepping::Begin) => {
                return Ok(Next::Cover(Box::new(Stepper::open(
                    Some(self.game.position()),
                    context,
                )?)));
            }
            Command::Rematch => return Ok(Next::Then(vec![Command::Back, command])),
            Command::Send | Command::Save(None) => return Ok(Next::Below(command)),
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        let shown = self.has_been_moved.then(|| self.shown());
        Place::Review { shown, step: self.step }
    }

    fn return_to(&mut self, place: &Place) {
        if let &Place::Review { shown: Some(moves), step } = place {
            self.go_to(moves);
            self.step = step;
        }
    }

    fn task(&self, context: &Context) -> Option<Task> {
        if self.told.is_some() {
            return self.coaching.task(&self.game, None, self.shows_values(context));
        }
        let mut game = self.game.clone();
        game.go_to(usize::MAX);
        Some(Task::Review { game, learner: self.cast.learner() })
    }

    fn hear(&mut self, finding: Finding, context: &mut Context) {
        match finding {
            Finding::Progress(percent) => self.percent_done = percent,
            Finding::Review(told) => self.begin(told, context),
            finding => self.coaching.hear(finding),
        }
    }

    fn question(&self) -> Option<Question> {
        self.told.as_ref()?;
        Some(match self.has_lesson() || !self.game.undone().is_empty() {
            true => Question::Offer {
                text: message!("ask-retry"),
                yes: Command::Retry,
                no: Some(Command::Back),
            },
            false => {
                Question::Offer { text: message!("ask-rematch"), yes: Command::Rematch, no: None }
            }
        })
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}
