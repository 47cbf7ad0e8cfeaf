//! All that a front end draws. It is plain data, and holds no rule of the game.

mod action;
mod board;
mod of_position;
mod picture;
mod search;

pub use crate::badge::{Badge, Worth};
pub use action::Action;
pub use board::{Board, SmallBoardView, Square, Strike};
pub use picture::Picture;
pub use search::{NodeState, SearchNode};

use crate::{Command, Language, Message, Topic};
use noughts::{Cell, Mark};
use serde::Serialize;

/// One screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    pub screen: ScreenName,
    pub language: Language,
    pub title: String,
    /// The game's rules, a sentence or two each.
    pub rules: Vec<String>,
    pub board: Board,
    pub home: Option<Home>,
    pub search: Vec<SearchNode>,
    /// Games from the shelf.
    pub cards: Vec<Card>,
    /// It covers the rest, and takes all input.
    pub dialog: Option<Dialog>,
    /// Whose turn it is, or the result.
    pub status: String,
    /// Where to play, or how the result came about.
    pub detail: String,
    /// What the last move was, for those who cannot see it.
    pub report: String,
    /// The side to move, or the winner.
    pub status_mark: Option<Mark>,
    pub is_over: bool,
    pub is_thinking: bool,
    pub cue: Option<Cue>,
    pub has_sound: bool,
    pub evaluation: String,
    /// A hint, a review, a tip, or the verdict on a try at a puzzle.
    pub coach: String,
    /// Something that went wrong, or that was just done.
    pub notice: String,
    /// One player, the draws, the other player.
    pub score: Vec<Tally>,
    /// Every move of the record, of which the first `moves_shown` are on the board.
    pub moves: Vec<Move>,
    pub moves_shown: usize,
    pub graph: Option<Graph>,
    /// The engine's, the best first.
    pub best_lines: Vec<BestLine>,
    /// The buttons that lead: at most four.
    pub actions: Vec<Action>,
    /// The rest, whose keys work too.
    pub menu: Vec<Action>,
    /// In a live game, whether the other side is there.
    pub presence: Option<Presence>,
    /// Where the page can be installed.
    pub install: Option<Action>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ScreenName {
    #[default]
    Home,
    Games,
    Play,
    Visit,
    Review,
    Puzzle,
    Lesson,
    Stepper,
    Analysis,
    Editor,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Move {
    pub cell: Cell,
    pub mark: Mark,
    pub has_comment: bool,
    /// Those that were tried in its place. [`Analysing::Branch`](crate::Analysing::Branch) goes to one.
    pub others: Vec<Cell>,
}

/// [`Analysing::ShowLine`](crate::Analysing::ShowLine) puts it on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BestLine {
    /// There is at least one.
    pub moves: Vec<Cell>,
    /// Its chance or its proved result.
    pub verdict: String,
    /// The side that it favours.
    pub leader: Option<Mark>,
    pub is_shown: bool,
}

/// How a reviewed game went. Its point `moves_shown` is on the board, and [`Command::GoTo`] shows another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Graph {
    pub label: String,
    /// X's, in percent, after each number of moves.
    pub chances: Vec<u8>,
    /// The points that have a lesson.
    pub moments: Vec<usize>,
}

impl Graph {
    /// The point that a tap means, at this part of the way across. Moments are easier to hit.
    pub fn point_at(&self, across: f32) -> usize {
        let last = self.chances.len().saturating_sub(1) as f32;
        let exact = across.clamp(0.0, 1.0) * last;
        let distance = |point: usize| (point as f32 - exact).abs();
        let nearest = self
            .moments
            .iter()
            .copied()
            .reduce(|a, b| if distance(b) < distance(a) { b } else { a });
        nearest.filter(|&point| distance(point) < last * 0.04).unwrap_or((exact + 0.5) as usize)
    }
}

/// What has just happened on the board, for a sound or a celebration.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Cue {
    Move,
    Win,
    Loss,
    /// A draw, or the end of a game that nobody here played.
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Home {
    pub games: Chooser,
    pub levels: Chooser,
    pub starters: Chooser,
    pub play: Action,
    /// On a page that came from a server.
    pub join: Option<Action>,
}

/// Things of which at most one is chosen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chooser {
    pub heading: String,
    pub choices: Vec<Choice>,
    /// What the chosen one means.
    pub about: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    pub picture: Option<Picture>,
    pub command: Command,
    pub is_chosen: bool,
}

/// A game on the shelf.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Card {
    pub title: String,
    pub players: String,
    /// Whose move it is, or the result.
    pub state: String,
    /// How many moves it has.
    pub length: String,
    pub age: String,
    pub picture: Picture,
    pub open: Command,
    pub options: Command,
    pub options_label: String,
}

/// [`Command::Back`] closes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Dialog {
    pub title: String,
    pub text: Vec<String>,
    /// Rows of cells. The first row is the headings.
    pub table: Vec<Vec<String>>,
    pub field: Option<Field>,
    pub actions: Vec<Action>,
    /// A live game's code. It is drawn large, with a QR code of the link in the field.
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Presence {
    pub text: String,
    pub is_there: bool,
}

/// Text, which goes back in [`Command::Submit`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    pub label: String,
    pub text: String,
    /// The label of the button that submits it. With none, it is there to be copied.
    pub submit: Option<String>,
    pub takes_digits: bool,
    /// It takes many lines.
    pub is_long: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    pub name: String,
    pub mark: Option<Mark>,
    pub count: usize,
}

/// What a line prompt asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Move(Message),
    /// Yes or no. Where no has no command, it ends the program.
    Offer {
        text: Message,
        yes: Command,
        no: Option<Command>,
    },
}

impl Choice {
    pub(crate) fn new(label: String, command: Command, is_chosen: bool) -> Choice {
        Choice { label, picture: None, command, is_chosen }
    }
}

impl Dialog {
    pub(crate) fn new(title: String, text: Vec<String>, actions: Vec<Action>) -> Dialog {
        Dialog { title, text, table: Vec::new(), field: None, actions, code: None }
    }

    pub fn asking(title: String, label: String, text: &str, submit: Option<String>) -> Dialog {
        let field =
            Some(Field { label, text: text.into(), submit, takes_digits: false, is_long: false });
        Dialog { field, ..Dialog::new(title, Vec::new(), Vec::new()) }
    }

    pub(crate) fn with_long_field(self) -> Dialog {
        Dialog { field: self.field.map(|field| Field { is_long: true, ..field }), ..self }
    }

    /// The action that has the focus when it opens.
    pub fn first_action(&self) -> Option<usize> {
        let first = |test: fn(&Action) -> bool| self.actions.iter().position(test);
        first(|action| action.is_suggested).or(first(|action| action.is_enabled))
    }
}

impl View {
    pub fn shows_board(&self) -> bool {
        !matches!(self.screen, ScreenName::Home | ScreenName::Games | ScreenName::Stepper)
    }

    /// Every action of the screen itself. Of two with one key, the earlier has it.
    pub fn all_actions(&self) -> impl Iterator<Item = &Action> {
        self.home
            .iter()
            .flat_map(|home| [&home.play].into_iter().chain(&home.join))
            .chain(&self.actions)
            .chain(&self.menu)
    }

    /// What a click on a square does.
    pub fn command_on_tap(&self, square: usize) -> Option<Command> {
        self.board.is_worth_asking(square).then(|| Command::Play(self.board.squares[square].cell))
    }

    /// What Enter does with the cursor on a square. Where no move is wanted it goes on, though not
    /// to another game, which a press too many would start.
    pub fn command_on_enter(&self, square: usize) -> Option<Command> {
        if self.board.squares.iter().any(|square| square.is_playable) {
            return self.command_on_tap(square);
        }
        let suggested = self.actions.iter().find(|action| action.is_suggested && action.is_enabled);
        suggested
            .map(|action| action.command.clone())
            .filter(|command| *command != Command::Rematch)
    }

    /// What a key does on every screen: it plays a digit, steps through the moves, or presses an
    /// enabled action.
    pub fn command_for_key(&self, key: char) -> Option<Command> {
        let key = key.to_ascii_lowercase();
        let command = |action: &Action| {
            (action.key == key && action.is_enabled).then(|| action.command.clone())
        };
        match (key, &self.dialog) {
            // A key on the menu's second page works from its first.
            (_, Some(dialog)) => {
                let has_more = dialog
                    .actions
                    .iter()
                    .any(|action| action.command == Command::Show(Topic::More));
                dialog.actions.iter().chain(self.menu.iter().filter(|_| has_more)).find_map(command)
            }
            ('1'..='9', _) if self.shows_board() && self.board.takes_digits => {
                Some(Command::Type(key.into()))
            }
            ('[', _) if !self.moves.is_empty() => {
                Some(Command::GoTo(self.moves_shown.saturating_sub(1)))
            }
            (']', _) if !self.moves.is_empty() => Some(Command::GoTo(self.moves_shown + 1)),
            _ => self.all_actions().find_map(command),
        }
    }
}
