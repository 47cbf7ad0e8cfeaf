//! The stack of screens: commands go to the one on top, and its view comes out.

mod bookmark;
mod dialogs;
mod files;
mod installing;
mod jobs;
mod live;

pub use installing::{Installation, Keeping};

use crate::context::{Context, Setup};
use crate::screens::games::Games;
use crate::screens::home::Home;
use crate::screens::lesson::Lesson;
use crate::screens::play::{NamedSeats, Play};
use crate::screens::puzzle::Puzzle;
use crate::screens::stepper::Stepper;
use crate::screens::{Elsewhere, Next, Screen, board};
use crate::shelf::{Bundle, KeptGame};
use crate::view::{Question, ScreenName};
use crate::{
    Command, Effect, Job, Language, Link, Message, Place, Refusal, Settings, Shelf, Stepping,
    Topic, View, invitation, message, words,
};
use jobs::Jobs;
use noughts::{Game, Rules};

pub struct Session {
    context: Context,
    /// There is always one. A review, an analysis and the stepper lie over the screen that they were opened from.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Topic>,
    jobs: Jobs,
    /// Of the live game that the context's news is about.
    key_in_use: Option<String>,
}

impl Session {
    /// A session that shows the home screen.
    pub fn new(shelf: Shelf, setup: Setup) -> Session {
        let mut context = Context::new(shelf, setup);
        let home = if context.setup.has_screen { Home::new(&mut context) } else { Home::default() };
        context.read_progress();
        let mut session = Session {
            context,
            screens: vec![Box::new(home)],
            dialog: None,
            jobs: Jobs::default(),
            key_in_use: None,
        };
        session.settle();
        session
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    pub fn view(&self) -> View {
        let mut view = self.jobs.shown_on(self.top().view(&self.context), self.language());
        if self.has_gomoku_style(&view) {
            view.board.in_gomoku_style(&view.moves[..view.moves_shown.min(view.moves.len())]);
        }
        let dialog = self
            .dialog
            .as_ref()
            .and_then(|topic| dialogs::of(topic, &view, &self.screens, &self.context));
        let (language, has_sound) = (self.language(), self.context.settings.has_sound);
        let (notice, install) = (language.say_all(self.notice()), installing::offer(&self.context));
        // A friend may ask for a rematch during a review.
        let is_covered = self.screens.len() > 1 && self.key_in_use.is_some();
        let presence =
            if is_covered { self.screens[0].view(&self.context).presence } else { view.presence };
        View { dialog, notice, language, has_sound, install, presence, ..view }
    }

    /// Lessons and puzzles keep the one look that their words are written for.
    fn has_gomoku_style(&self, view: &View) -> bool {
        use ScreenName::*;
        self.context.settings.has_gomoku_style
            && matches!(view.screen, Play | Review | Analysis | Editor)
            && self.game().is_some_and(|game| board::is_like_gomoku(game.rules()))
    }

    /// Whether the program could be started afresh with nothing lost and nobody interrupted.
    pub fn is_at_rest(&self) -> bool {
        self.bookmark() == [Place::Home] && self.dialog.is_none() && self.notice().is_empty()
    }

    pub fn set_keeping(&mut self, keeping: Keeping) {
        self.context.keeping = keeping;
    }

    pub fn language(&self) -> Language {
        self.context.language()
    }

    /// For a front end that cannot draw the language that is chosen. The settings keep that.
    pub fn fall_back_to_english(&mut self) {
        self.context.setup.language = Some(Language::ENGLISH);
    }

    /// Why something is not saved, for as long as that is so.
    pub fn warning(&self) -> Option<Message> {
        self.context.shelf.obstacle().map(words::warning)
    }

    /// The warning takes the place of the news of its own trouble.
    fn notice(&self) -> Vec<Message> {
        let news = self.context.shelf.obstacle().map(words::trouble);
        let told = self.context.notice.iter().filter(|&told| Some(told) != news.as_ref());
        told.cloned().chain(self.warning()).collect()
    }

    /// What a line prompt should ask now; nothing while the computer is to move.
    pub fn question(&self) -> Option<Question> {
        let retry =
            Question::Offer { text: message!("ask-try-again"), yes: Command::Retry, no: None };
        if self.jobs.has_failed() { Some(retry) } else { self.top().question() }
    }

    pub fn settings(&self) -> Settings {
        self.context.settings
    }

    /// The game as it stands on the board, if one does.
    pub fn game(&self) -> Option<&Game> {
        self.screens.iter().rev().find_map(|screen| screen.game())
    }

    /// The game in hand, as the shelf would keep it.
    pub fn kept(&self) -> Option<KeptGame> {
        self.screens[0].kept()
    }

    /// Adds a sentence to the view's notice, until the next command.
    pub fn tell(&mut self, sentence: Message) {
        self.context.tell(sentence);
    }

    /// Returns the notice and clears it, for a front end that prints each only once.
    pub fn take_notice(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.context.notice)
    }

    /// What the last command left for the front end to do.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.context.effect.take()
    }

    /// Starts a game at once, whatever the settings say.
    pub fn start_with(&mut self, rules: Rules, seats: NamedSeats) -> Result<(), Refusal> {
        self.enter(|context| Play::start_with(rules, seats, context))
    }

    /// Opens a record. Seats that are named replace the recorded ones.
    pub fn load(&mut self, game: Game, seats: NamedSeats) -> Result<(), Refusal> {
        self.enter_any(|context| files::open_game(game, seats, context))
    }

    /// Goes on with the unfinished game that was played last, and says whether there was one.
    pub fn resume(&mut self, seats: NamedSeats) -> Result<bool, Refusal> {
        let latest = self.context.shelf.games().into_iter().find(KeptGame::is_to_be_finished);
        self.settle();
        let entered = latest.map(|kept| {
            self.enter(|context| Play::seated(kept.clone(), seats, Some(kept), context))
        });
        Ok(entered.transpose()?.is_some())
    }

    /// Carries out a command. A refusal changes nothing but the notice.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let command = match command {
            Command::Type(text) if Link::is_meant(&text) => Command::OpenLink(text),
            command => command,
        };
        let dialog = self.dialog.clone();
        if !matches!(command, Command::Refresh | Command::ToggleSound) {
            self.dialog = None;
        }
        if command != Command::Refresh {
            self.context.notice.clear();
        }
        let is_for_board = matches!(
            command,
            Command::Play(_) | Command::Type(_) | Command::Undo | Command::Redo | Command::PlayOn
        );
        let outcome = match (self.follow_shelf(), command, &dialog) {
            (Elsewhere::Moved, ..) if is_for_board => Err(message!("went-on-elsewhere").into()),
            (Elsewhere::Deleted, ..) if is_for_board => Err(message!("deleted-elsewhere").into()),
            (_, Command::Back, Some(_)) => Ok(()),
            (_, Command::Submit(text), Some(topic)) => self.submit(topic, text),
            (_, command, _) => self.carry_out(command),
        };
        if let Err(refusal) = &outcome {
            self.tell(refusal.0.clone());
            self.dialog = dialog;
        }
        self.settle();
        outcome
    }

    /// These mean the same on every screen. Any other is for the screen on top.
    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        let (takes_text, top) = (self.top().takes_text(), self.screens.len() - 1);
        let is_plain = |text: &str| {
            !Link::is_meant(text) && !Bundle::is_meant(text) && invitation::code_in(text).is_none()
        };
        let context = &mut self.context;
        match command {
            Command::OpenText(text) | Command::OpenLink(text) if takes_text && is_plain(&text) => {
                self.give(Command::OpenText(text), top)?
            }
            Command::Back if self.screens.len() > 1 => _ = self.screens.pop(),
            Command::Home | Command::Back => self.enter(|context| Ok(Home::new(context)))?,
            Command::MyGames(shown) => self.enter(|context| Ok(Games::new(shown, context)))?,
            Command::Start(starter) => {
                self.enter(|context| Ok(Play::start(starter, context)))?;
                self.dialog = self.call().map(|_| Topic::Invitation);
            }
            Command::Continue(id) => self.enter_any(|context| files::open_kept(&id, context))?,
            Command::ReviewKept(id) => {
                self.go_on(Next::Then(vec![Command::Continue(id), Command::Review]))?
            }
            Command::OpenLink(text) => {
                self.enter_any(|context| files::open_link(&text, context))?
            }
            Command::Puzzles => self.enter(|context| Ok(Puzzle::latest(context)))?,
            Command::Puzzle(grade) => self.enter(|context| Ok(Puzzle::of_grade(grade, context)))?,
            Command::Practice => self.enter(Puzzle::practice)?,
            Command::Lesson(lesson) => self.enter(|context| Lesson::start(lesson, context))?,
            Command::Minimax(Stepping::Begin) if self.screens[0].kept().is_none() => {
                self.screens.push(Box::new(Stepper::open(None, context)?))
            }

            Command::Show(topic) => self.dialog = Some(topic),
            Command::Retry if self.jobs.has_failed() => self.jobs.forget_failure(),
            Command::ToggleSound => {
                let is_on = !context.settings.has_sound;
                context.change_settings(move |all| all.has_sound = is_on);
            }
            Command::ToggleGomokuStyle => {
                let is_on = !context.settings.has_gomoku_style;
                context.change_settings(move |all| all.has_gomoku_style = is_on);
            }
            Command::ChooseLanguage(language) => {
                context.setup.language = None;
                context.change_settings(move |all| all.language = language);
            }
            Command::OpenText(text) => self.enter_any(|context| files::open(&text, context))?,
            Command::PickFile => context.effect = Some(Effect::PickFile),
            Command::Save(Some(id)) => {
                context.effect = Some(Effect::SaveFile(crate::TextFile::of(
                    &context.shelf.game(&id).ok_or(message!("not-on-shelf"))?,
                )))
            }
            Command::Export => files::export(context),
            Command::Install => self.dialog = installing::begin(context)?,
            Command::Refresh => {
                self.give(Command::Refresh, 0)?;
                self.context.read_progress();
            }
            command => self.give(command, top)?,
        }
        Ok(())
    }

    /// To the screen at this height in the stack.
    fn give(&mut self, command: Command, height: usize) -> Result<(), Refusal> {
        match self.screens[height].obey(command, &mut self.context)? {
            Next::Below(command) => {
                self.give(command, height.checked_sub(1).ok_or(message!("not-now"))?)
            }
            next => self.go_on(next),
        }
    }

    fn submit(&mut self, topic: &Topic, text: String) -> Result<(), Refusal> {
        let top = self.screens.len() - 1;
        let next = match topic {
            Topic::PasteLink => Next::Then(vec![Command::OpenLink(text)]),
            Topic::Join => {
                let link = text.parse().map(|code| invitation::link("", code));
                let is_link = invitation::code_in(&text).is_some();
                Next::Then(vec![Command::OpenLink(if is_link {
                    text
                } else {
                    link.map_err(|_| message!("not-a-code"))?
                })])
            }
            topic => self.screens[top].submit(topic, &text, &mut self.context)?,
        };
        self.go_on(next)
    }

    fn go_on(&mut self, next: Next) -> Result<(), Refusal> {
        match next {
            Next::Stay | Next::Below(_) => {}
            Next::Cover(screen) => self.screens.push(screen),
            Next::Replace(screen) => self.replace_screens(screen),
            Next::Then(commands) => {
                commands.into_iter().try_for_each(|command| self.carry_out(command))?
            }
        }
        Ok(())
    }

    fn enter<S: Screen + 'static>(
        &mut self,
        open: impl FnOnce(&mut Context) -> Result<S, Refusal>,
    ) -> Result<(), Refusal> {
        self.enter_any(|context| Ok(Box::new(open(context)?)))
    }

    fn enter_any(
        &mut self,
        open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, Refusal>,
    ) -> Result<(), Refusal> {
        let screen = open(&mut self.context)?;
        self.replace_screens(screen);
        Ok(())
    }

    fn replace_screens(&mut self, screen: Box<dyn Screen>) {
        self.screens = vec![screen];
        self.context.read_progress();
        self.settle();
    }

    /// Only the lowest screen has a game in play, but an analysis above it is on the shelf too.
    fn follow_shelf(&mut self) -> Elsewhere {
        self.screens[1..].iter_mut().for_each(|screen| _ = screen.follow_shelf(&mut self.context));
        match self.screens[0].follow_shelf(&mut self.context) {
            Elsewhere::Deleted => {
                let home = Home::new(&mut self.context);
                self.replace_screens(Box::new(home));
                self.tell(message!("deleted-elsewhere"));
                Elsewhere::Deleted
            }
            elsewhere if self.screens.len() == 1 => elsewhere,
            _ => Elsewhere::Nothing,
        }
    }

    /// Follows every change: it tries again what could not be saved, tells of any trouble, and finds the
    /// thinking that is wanted.
    fn settle(&mut self) {
        self.follow_server();
        if let Some(progress) = self.context.shelf.save_what_is_held() {
            self.context.progress = progress;
        }
        self.context
            .shelf
            .take_troubles()
            .iter()
            .for_each(|trouble| self.tell(words::trouble(trouble)));
        self.jobs.want(self.top().task(&self.context));
    }

    /// The thinking that is wanted now. Any other job may be dropped.
    pub fn job(&self) -> Option<&Job> {
        self.jobs.in_hand()
    }

    /// Takes the answer to the present job, and drops any other.
    pub fn answer(&mut self, answer: crate::Answer) {
        // The job may have been overtaken by a move in another tab.
        self.follow_shelf();
        self.settle();
        if let Some((finding, top)) = self.jobs.take(answer).zip(self.screens.last_mut()) {
            top.hear(finding, &mut self.context);
        }
        self.settle();
    }
}
