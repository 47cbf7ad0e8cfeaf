use crate::shelf::{GameId, KeptGame};
use crate::{Grade, Language, Message, Starter};
use noughts::{Cell, Game, Mark, Player, Rules};
use serde::{Deserialize, Serialize};

/// Everything that a person can ask of a [`Session`](crate::Session).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Command {
    Home,
    /// Lists this many of the games on the shelf.
    MyGames(usize),
    Show(Topic),
    /// Gives the dialog on show what was typed into its field.
    Submit(String),
    /// Closes the dialog or the review, or else goes home.
    Back,
    /// Takes in what other tabs or programs have changed.
    Refresh,

    ChooseGame(Rules),
    ChooseOpponent(Player),
    ChooseStarter(Starter),
    Start(Starter),
    /// Puts a game from the shelf on the board.
    Continue(GameId),
    ReviewKept(GameId),
    Delete(GameId),

    Play(Cell),
    /// Plays a cell that was typed, or opens a link.
    Type(String),
    /// Against a computer, this takes back its reply too.
    Undo,
    Redo,
    /// Shows the board after this many moves, and changes nothing in the game.
    GoTo(usize),
    Pause,
    /// Lets the computer move from the board that is shown.
    PlayOn,
    /// Goes on from after so many moves of a finished game, perhaps with this one.
    TryFrom(usize, Option<Cell>),
    /// Makes another line of the game its main one.
    TakeLine(Vec<Cell>),
    /// The same players, with sides swapped.
    Rematch,
    /// A new game against this opponent.
    Challenge(Player),
    ClearScore,

    ToggleEvaluation,
    ToggleSound,
    /// Puts row 1 at the bottom, and numbers the marks.
    ToggleGomokuStyle,
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    /// Marks every free cell as a win, a draw or a loss.
    ToggleValues,
    /// A nudge, and the second time the move.
    Hint,
    Review,
    /// Shows the next move of the line that explains a mistake.
    ShowWhy,
    NextMoment,
    /// Tries again: from the reviewed move, the puzzle, or thinking that failed.
    Retry,
    /// Goes on with the puzzle in hand, or sets one of the grade reached.
    Puzzles,
    Puzzle(Grade),
    /// Goes on with a lesson, or else with the first that is not done.
    Lesson(Option<usize>),
    Practice,
    /// Goes on to the next puzzle, step or piece of practice.
    Next,
    Minimax(Stepping),
    /// Opens the analysis board, on the game that is shown or else on a new one.
    Analyse,
    Analysis(Analysing),
    Edit(Editing),

    /// Opens the text of a file: a game, or a whole shelf.
    OpenText(String),
    OpenLink(String),
    PickFile,
    /// Saves a game from the shelf, or else the one on the board.
    Save(Option<GameId>),
    Export,
    /// Makes a link to the game on the board.
    Send,
    /// Shares the link to the live game on the board.
    ShareInvitation,
    Resign,
    /// Makes the page an app.
    Install,
}

/// What can be asked of minimax at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Stepping {
    /// From the board on show, or else from an example.
    Begin,
    Step,
    StepBack,
    /// Finishes the branch on show.
    Skip,
    TogglePruning,
}

/// What can be asked of the analysis board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Analysing {
    ToggleEngine,
    /// The engine's line that starts with this move, or none.
    ShowLine(Option<Cell>),
    /// Goes to a move that was tried after so many of those that are listed.
    Branch(usize, Cell),
    Promote,
    Delete,
    SetUp,
    /// Starts afresh, from a game with no moves.
    StartFrom(#[cfg_attr(feature = "typescript", ts(type = "string"))] Box<Game>),
    PlayAgainst(Player),
    SendPuzzle,
    SaveSgf,
}

/// What can be asked while a position is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Editing {
    /// Changes which mark a tap places.
    NextBrush,
    Clear,
    Finish,
}

/// What a dialog is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Topic {
    Menu,
    /// The menu's rarer entries.
    More,
    Rules,
    Keys,
    Language,
    Install,
    Join,
    /// It closes when a friend has joined.
    Invitation,
    InvitationToWatch,
    Resign,
    Scores,
    Learn,
    Methods,
    OtherSize,
    OtherPosition,
    PasteLink,
    Link(String),
    Kept(GameId),
    Rename(GameId),
    Delete(GameId),
    ClearScore,
    Name(Mark),
    Lines,
    Paste,
    Comment,
    DeleteLine,
    NewBoard,
    Opponent,
    /// A link to a position, to be played out.
    PuzzleLink(String),
    /// Where play is sent, in an Ultimate board that has been set up.
    NextBoard,
}

impl Command {
    /// Whether people mean it twice when they ask twice in quick succession.
    pub fn may_repeat(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo
                | GoTo(_)
                | ShowWhy
                | Minimax(Stepping::Step | Stepping::StepBack | Stepping::Skip)
                | Edit(Editing::NextBrush)
                | ChooseGame(_)
                | ChooseStarter(_)
        )
    }
}

/// What a session needs its front end to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Effect {
    PickFile,
    SaveFile(TextFile),
    /// Shares or copies a link, which the session is showing too.
    Share(String),
    /// Has the browser ask whether to install the page.
    Install,
    /// This export is to go with the page, if that is installed while the dialog is open.
    CarryOver(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextFile {
    pub file_name: String,
    pub text: String,
    /// What it lacks, to be said once it is saved.
    #[serde(skip)]
    pub caveat: Option<Message>,
}

impl TextFile {
    pub(crate) fn of(kept: &KeptGame) -> TextFile {
        TextFile::named(kept, "txt", kept.game.to_string())
    }

    pub(crate) fn named(kept: &KeptGame, extension: &str, text: String) -> TextFile {
        let words = kept.label.name.split(|c: char| !c.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let stem = if words.is_empty() { "noughts".into() } else { words.join("-") };
        TextFile { file_name: format!("{stem}.{extension}"), text, caveat: None }
    }
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub Message);

impl From<Message> for Refusal {
    fn from(why: Message) -> Refusal {
        Refusal(why)
    }
}
