//! The state machine. This file holds the state and routes commands and answers.

mod coaching;
mod dialogs;
mod exchange;
mod game_view;
mod history;
mod home;
mod jobs;
mod learning;
mod playing;
mod puzzle_view;
mod puzzles;
mod reviewing;
mod score;
mod starting;
mod stepping;

use crate::shelf::{KeptGame, Progress};
use crate::stepper::Stepper;
use crate::view::{Board, Cue};
use crate::{Command, Effect, Job, Naming, Refusal, Settings, Shelf, Topic, View, words};
use noughts::{Cell, Game, Mark};
use playing::Playing;
use puzzles::Puzzle;

/// What a session needs to know of its front end.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub naming: Naming,
    pub seed: u64,
    /// It has a screen that stays: it remembers the settings, and evaluates positions.
    pub has_screen: bool,
    pub has_sound: bool,
    pub draws_trees: bool,
    /// The address that links start with, if the front end has one.
    pub page: String,
}

pub struct Session {
    setup: Setup,
    shelf: Shelf,
    settings: Settings,
    progress: Progress,
    /// The shelf's games, while a mode lists them.
    listing: Vec<KeptGame>,
    mode: Mode,
    /// What is on the board.
    game: Game,
    about_position: AboutPosition,
    shows_values: bool,
    stepper: Option<Stepper>,
    dialog: Option<Topic>,
    notice: String,
    effect: Option<Effect>,
    job: Option<Job>,
    jobs_issued: u64,
}

enum Mode {
    Home,
    MyGames { shown: usize },
    Game(Box<Playing>),
    Puzzle(Box<Puzzle>),
}

/// What is known of the board on show, and is forgotten as soon as that changes.
#[derive(Default)]
struct AboutPosition {
    evaluation: Option<String>,
    /// The minimax score of the move that led here.
    score: Option<i32>,
    /// Why thinking failed. None is done until a person asks for another try.
    failure: Option<String>,
    /// Present if the position was reached by a move, and not by opening or stepping.
    cue: Option<Cue>,
    coaching: coaching::Coaching,
    /// In a review, the step of the move's line that is on show.
    step: Option<usize>,
}

impl Session {
    /// A session that shows the home screen.
    pub fn new(mut shelf: Shelf, setup: Setup) -> Session {
        let plain = Settings { shows_evaluation: false, ..Settings::default() };
        let settings = if setup.has_screen { shelf.settings() } else { plain };
        let mut session = Session {
            setup,
            progress: shelf.progress(),
            shelf,
            settings,
            listing: Vec::new(),
            mode: Mode::Home,
            game: Game::new(settings.rules),
            about_position: AboutPosition::default(),
            shows_values: false,
            stepper: None,
            dialog: None,
            notice: String::new(),
            effect: None,
            job: None,
            jobs_issued: 0,
        };
        session.settings.opponent = session.fit_for(settings.rules, settings.opponent);
        if session.setup.has_screen {
            session.take_stock();
        }
        session.settle();
        session
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.mode, Mode::Puzzle(_))
    }

    /// Adds a sentence to the view's notice, until the next command.
    pub fn tell(&mut self, sentence: &str) {
        if !self.notice.contains(sentence) {
            self.notice = format!("{} {sentence}", self.notice).trim().to_owned();
        }
    }

    /// Returns the notice and clears it, for a front end that prints each only once.
    pub fn take_notice(&mut self) -> String {
        std::mem::take(&mut self.notice)
    }

    /// What the last command left for the front end to do.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.effect.take()
    }

    pub fn view(&self) -> View {
        let view = match &self.mode {
            _ if let Some(stepper) = &self.stepper => self.minimax_view(stepper),
            Mode::Home => self.home_view(),
            &Mode::MyGames { shown } => self.my_games_view(shown),
            Mode::Game(playing) => self.with_review(self.game_view(playing)),
            Mode::Puzzle(puzzle) => self.puzzle_view(puzzle),
        };
        let dialog = self.dialog.as_ref().and_then(|topic| self.dialog_view(topic, &view));
        View { dialog, notice: self.notice.clone(), has_sound: self.settings.has_sound, ..view }
    }

    /// What a game and a puzzle show alike.
    fn board_view(&self) -> View {
        let mut board = Board::of_game(&self.game, self.is_persons_turn());
        let coach = self.coach(&mut board);
        View {
            rules: words::game_rules(self.game.rules()),
            coach: self.about_position.failure.clone().unwrap_or(coach),
            board,
            report: self.report().unwrap_or_default(),
            is_thinking: self.job.as_ref().is_some_and(Job::is_awaited),
            cue: self.about_position.cue,
            ..View::default()
        }
    }

    /// Carries out a command. A refusal changes nothing but the notice.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let dialog = self.dialog.clone();
        if command != Command::Refresh {
            self.notice.clear();
            self.dialog = None;
        }
        let outcome = self
            .catch_up_with_shelf(&command)
            .and_then(|()| self.carry_out(command, dialog.as_ref()));
        if let Err(refusal) = &outcome {
            self.tell(&refusal.0);
            self.dialog = dialog;
        }
        self.settle();
        outcome
    }

    fn carry_out(&mut self, command: Command, dialog: Option<&Topic>) -> Result<(), Refusal> {
        match command {
            Command::Back if dialog.is_some() => {}
            Command::Back if self.stepper.take().is_some() => {}
            Command::Back if self.has_review() => self.end_review()?,
            Command::Home | Command::Back => self.enter(Mode::Home, Game::new(self.settings.rules)),
            Command::MyGames(shown) => {
                self.enter(Mode::MyGames { shown }, Game::new(self.settings.rules))
            }
            Command::Show(topic) => self.dialog = Some(topic),
            Command::Submit(text) => self.submit(dialog, &text)?,
            Command::Refresh => self.take_stock(),

            Command::ChooseGame(rules) => self.choose_game(rules)?,
            Command::ChooseOpponent(player) => self.choose_opponent(player)?,
            Command::ChooseStarter(starter) => self.change_settings(|all| all.starter = starter),
            Command::Start(starter) => self.start(starter),
            Command::Continue(id) => self.continue_game(&id)?,
            Command::ReviewKept(id) => {
                self.continue_game(&id).and_then(|()| self.ask_for_review())?
            }
            Command::Delete(id) => self.delete(&id),

            Command::Play(cell) => self.play(cell)?,
            Command::Type(text) => self.play_typed(&text)?,
            Command::Retry if self.about_position.failure.take().is_some() => {}
            Command::Undo | Command::Retry if self.retry_puzzle() => {}
            Command::Undo if self.take_step_back() => {}
            Command::Undo => self.go_to(self.undo_target().ok_or(words::NOTHING_TO_UNDO)?)?,
            Command::Redo => self.go_to(self.redo_target().ok_or(words::NOTHING_TO_REDO)?)?,
            Command::GoTo(moves) => self.go_to(moves)?,
            Command::Pause => self.playing_mut()?.label.is_paused = true,
            Command::PlayOn => self.play_on()?,
            Command::Rematch => self.rematch(None)?,
            Command::Challenge(player) => self.rematch(Some(player))?,
            Command::ClearScore => self.clear_score()?,

            Command::ToggleEvaluation => {
                let is_on = !self.settings.shows_evaluation;
                self.change_settings(|all| all.shows_evaluation = is_on);
            }
            Command::ToggleSound => {
                let is_on = !self.settings.has_sound;
                self.change_settings(|all| all.has_sound = is_on);
                self.dialog = dialog.cloned();
            }
            Command::ToggleValues => self.toggle_values(),
            Command::Hint => self.ask_for_hint()?,
            Command::Review => self.ask_for_review()?,
            Command::ShowWhy if self.show_next_reply() => {}
            Command::ShowWhy => self.show_next_step()?,
            Command::NextMoment => self.go_to_next_moment()?,
            Command::Retry => self.retry_reviewed_move()?,
            Command::Puzzles => self.go_on_with_puzzles(),
            Command::Puzzle(grade) => self.start_puzzle(grade),
            Command::Lesson(lesson) => self.start_lesson(lesson)?,
            Command::Practice => self.practise()?,
            Command::Minimax(stepping) => self.step_minimax(stepping)?,
            Command::Next => self.next_puzzle()?,

            Command::OpenText(text) => self.open_text(&text)?,
            Command::OpenLink(text) => self.open_link(&text)?,
            Command::PickFile => self.effect = Some(Effect::PickFile),
            Command::Save(id) => self.save(id.as_ref())?,
            Command::Export => self.export(),
            Command::Send => self.send()?,
        }
        Ok(())
    }

    fn enter(&mut self, mode: Mode, game: Game) {
        (self.mode, self.game, self.about_position) = (mode, game, AboutPosition::default());
        self.stepper = None;
        self.take_stock();
    }

    /// Reads what the mode shows of the shelf.
    fn take_stock(&mut self) {
        self.progress = self.shelf.progress();
        self.listing = match self.mode {
            Mode::Home | Mode::MyGames { .. } => self.shelf.games(),
            Mode::Game(_) | Mode::Puzzle(_) => Vec::new(),
        };
    }

    /// Follows every change: it stores the game, and finds the thinking that is wanted.
    fn settle(&mut self) {
        self.keep_game();
        self.shelf.take_troubles().iter().for_each(|trouble| self.tell(trouble));
        self.update_job();
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if self.setup.has_screen {
            self.shelf.change_settings(change);
        }
    }

    fn playing(&self) -> Option<&Playing> {
        if let Mode::Game(playing) = &self.mode { Some(playing) } else { None }
    }

    fn playing_mut(&mut self) -> Result<&mut Playing, Refusal> {
        if let Mode::Game(playing) = &mut self.mode {
            Ok(playing)
        } else {
            Err(words::NOT_NOW.into())
        }
    }

    fn to_move(&self) -> Option<Mark> {
        self.game.position().to_move().filter(|_| self.game.outcome().is_none())
    }

    /// Whether a person here may put a mark on the board.
    fn is_persons_turn(&self) -> bool {
        match &self.mode {
            Mode::Home | Mode::MyGames { .. } => false,
            Mode::Game(playing) => {
                self.to_move().is_some() && playing.may_play(self.game.moves().len())
            }
            Mode::Puzzle(puzzle) => puzzle.is_open(),
        }
    }

    /// The computer's mark, when it plays one person. In a puzzle it is the defender.
    fn me(&self) -> Option<Mark> {
        match &self.mode {
            Mode::Home | Mode::MyGames { .. } => None,
            Mode::Game(playing) => playing.computers_mark(),
            Mode::Puzzle(puzzle) => Some(puzzle.solver().other()),
        }
    }

    fn play_typed(&mut self, text: &str) -> Result<(), Refusal> {
        let game = self.open_to_a_try().unwrap_or_else(|| self.game.clone());
        let (position, naming) = (game.position(), self.setup.naming);
        match naming.read(position, text) {
            Ok(cell) => self.play(cell),
            Err(_) if crate::Link::is_meant(text) => self.open_link(text),
            Err(cause) => Err(Refusal(words::unreadable_move(position, naming, &cause))),
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if let Some(before) = self.open_to_a_try() {
            return self.try_instead(&before, cell);
        }
        if self.is_reviewing() {
            return Err(words::NOT_NOW.into());
        }
        if !self.is_persons_turn() && !self.game.position().is_over() {
            return Err(words::NOT_YOUR_TURN.into());
        }
        self.put(cell)
    }

    fn check_move(&self, game: &Game, cell: Cell) -> Result<(), Refusal> {
        let refusal = |cause| Refusal(words::refused_move(game, self.setup.naming, cause));
        game.position().after(cell).map(drop).map_err(refusal)
    }

    fn put(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_move(&self.game, cell)?;
        match self.mode {
            Mode::Puzzle(_) => self.try_in_puzzle(cell),
            _ => self.play_in_game(cell)?,
        }
        Ok(())
    }

    /// What the last move did, for those who cannot see it.
    fn report(&self) -> Option<String> {
        let (&cell, position) = (self.game.moves().last()?, self.game.position());
        let (mark, name) =
            (position.get(cell)?, |own| self.setup.naming.name(position.rules(), own));
        let played = words::played(mark, &name(cell), self.about_position.score, self.me());
        if !position.rules().variant().marks_vanish() {
            return Some(played);
        }
        let before = self.game.positions().nth(self.game.moves().len() - 1)?;
        Some(match before.next_to_vanish(mark) {
            Some(old) => format!("{played} {}", words::vanished(mark, &name(old))),
            None => played,
        })
    }
}
