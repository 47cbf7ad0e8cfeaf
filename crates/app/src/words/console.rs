//! What is asked and said at a line prompt.

use super::game_summary;
use noughts::{Mark, Rules};

pub const ASK_WHO_STARTS: &str = "Who starts, you or the computer? [Y/c] ";
pub const WHO_STARTS_HELP: &str = "Type y for you, c for the computer, 2 for two players, or f for a far friend. Or paste a link.";
pub const ASK_REMATCH: &str = "Rematch, with sides swapped? Or type review. [Y/n] ";
pub const ASK_RETRY: &str = "Retry from there? Or type why, or next. [Y/n] ";
pub const ASK_TRY_AGAIN: &str = "Try again? [Y/n] ";
pub const ASK_TRY_AGAIN_OR_WHY: &str = "Try again? Or type why. [Y/n] ";
pub const ASK_ANOTHER: &str = "Another? Or type harder or easier. [Y/n] ";
pub const ASK_SEND: &str = "Make the link for your friend? [Y/n] ";
pub const ASK_FOR_LINK: &str = "Paste your friend's link: ";
pub const YES_OR_NO: &str = "Type y or n, or help.";

pub fn greeting(rules: Rules) -> String {
    format!("{} Type hint for a hint, or help.", game_summary(rules))
}

pub fn ask_for_move(mark: Mark, me: Option<Mark>) -> String {
    if me.is_some() { "Enter your move: ".into() } else { format!("Your move, {mark}: ") }
}

pub fn score_line<'a>(score: impl Iterator<Item = (&'a str, usize)>) -> String {
    let tallies = Vec::from_iter(score.map(|(name, count)| format!("{name} {count}")));
    format!("Score: {}", tallies.join(", "))
}

pub fn prompt_help(rules: &[String], is_one_board: bool, takes_digits: bool) -> String {
    let digits = match (is_one_board, takes_digits) {
        (true, true) => ", or its number from 1 to 9",
        (true, false) => "",
        (false, _) => ", or 1 to 9 within the board you were sent to",
    };
    format!(
        "{}\n\n\
         b2           play a cell by its column and row{digits}\n\
         undo, redo   take your move back, or play it again\n\
         hint         get a nudge; ask again for the move\n\
         values       mark each free cell as a win, a draw, a loss or a guess\n\
         review       after a game, see the move that decided it\n\
         why, next    in a review, see what follows, or the next moment\n\
         save [FILE]  write the game to a file, for --load\n\
         link         make a link to the game; paste one to open it\n\
         help         show this\n\
         quit         stop",
        rules.join("\n")
    )
}
