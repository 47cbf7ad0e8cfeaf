//! What is said of files, links and the shelf.

use super::{counted, printable, seat_name};
use crate::Seat;
use crate::shelf::Trouble;

pub const NO_HOME_FOLDER: &str = "Games are not kept after you quit, as there is no home folder.";
pub const BROWSER_TOO_OLD: &str = "Noughts needs Chrome or Edge 111, Firefox 113, Safari 16.4 or later, with WebAssembly switched on.";
pub const BROWSER_CANNOT_STORE: &str = "this browser's storage is full or switched off";
pub const NO_FILE_DIALOG: &str =
    "This system has no file dialog, which on Linux takes a desktop portal or zenity.";
pub const DROP_A_FILE: &str = "You can drop a file on this window.";
pub const SAVE_AS: &str = "Save as";
pub const OPEN_FILE: &str = "Open the file";
pub const WENT_ON_ELSEWHERE: &str = "This game went on in another window. Here it is now.";
pub const GOES_ON_AS_A_COPY: &str =
    "What was kept of this game is damaged, so it goes on as a copy.";
pub const DELETED_ELSEWHERE: &str = "That game was deleted in another window.";

pub const LINK: &str = "The link";
pub const OPEN_LINK: &str = "Open a link";
pub const PASTE_HERE: &str = "Paste the link here";
pub const LINK_COPIED: &str = "The link is copied.";
pub const COPY_IN_TERMINAL: &str = "If your terminal has not copied it, hold Shift and select it.";
pub const NOT_A_LINK: &str = "That is not a link to a game of Noughts.";
pub const LINK_INCOMPLETE: &str = "This link is incomplete. Ask for it again, and copy all of it.";
pub const LINK_TOO_NEW: &str = "This link needs a newer Noughts.";
pub const YOUR_OWN_LINK: &str =
    "This is a link that you sent. Your friend's will have their move in it.";
pub const OLDER_LINK: &str = "That link is an older one. Here is the game as it stands.";
pub const LINK_DIFFERS: &str =
    "This link has other moves than the game here had. Those are kept as another line.";
pub const LINK_COMES_LATE: &str = "That game is already over, and its result stands.";

pub fn link_damaged(why: &str) -> String {
    format!("This link is damaged, so nothing was opened: {why}.")
}

/// A title, and some sentences.
pub fn about_link(is_for_friend: bool, link: &str) -> (&'static str, Vec<String>) {
    let (title, purpose) = match is_for_friend {
        true => (
            "Send your move",
            "Send this link to your friend. They play their move, and send you a link back.",
        ),
        false => ("A link to this game", "Whoever opens this link gets the game as it stands."),
    };
    let needs_page = "They need Noughts too: send them the page's file if they lack it. \
                      There they choose More, then Open a link, and paste this.";
    let text = [purpose].into_iter().chain((!link.starts_with("http")).then_some(needs_page));
    (title, text.map(String::from).collect())
}

/// For a name in a record that is no player's.
pub fn name_taken_for(name: &str, seat: &Seat) -> String {
    let name: String = printable(name).chars().take(40).collect();
    match seat {
        Seat::Human => {
            format!("“{name}” is not one of the computer's players, so a person plays that side.")
        }
        computer => format!("“{name}” is read as {}.", seat_name(computer)),
    }
}

pub fn cannot_open_file(why: &str) -> String {
    format!("That file cannot be opened, so nothing has changed: {why}.")
}

pub fn over_the_limit(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("it is over the limit of {} KiB", bytes >> 10),
        mebibytes => format!("it is over the limit of {mebibytes} MiB"),
    }
}

pub fn imported(games: usize, new: usize) -> String {
    format!("Imported {} ({new} new), with the scores.", counted(games, "game"))
}

pub fn saved_to(file: &str) -> String {
    format!("Saved to {file}.")
}

pub fn opened(file: &str) -> String {
    format!("Opened {file}.")
}

pub fn holds_another_game(file: &str) -> String {
    format!("{file} holds another game: pick another name")
}

pub fn moved_aside(file: &str, aside: &str) -> String {
    format!("{file} held another game, which is now in {aside}.")
}

pub fn sorry(why: &str) -> String {
    format!("Sorry, {why}.")
}

pub fn goes_on_unsaved(why: &str) -> String {
    format!("The game goes on unsaved: {why}.")
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Damaged { place, fault } => format!("{place}: {fault}; it is left as it is."),
        Trouble::SetAside { place, fault } => format!(
            "Something that this browser had stored is damaged ({fault}). It is kept as {place}."
        ),
        Trouble::Unwritable(why) => goes_on_unsaved(why),
    }
}

/// For what keeps something from being saved.
pub fn warning(obstacle: &Trouble) -> String {
    match obstacle {
        Trouble::Damaged { .. } => {
            format!("{} What is new waits until it is mended or removed.", trouble(obstacle))
        }
        Trouble::SetAside { .. } | Trouble::Unwritable(_) => trouble(obstacle),
    }
}

pub fn left_out_of_export(damaged: &[String]) -> String {
    match damaged {
        [] => String::new(),
        [only] => format!("The export leaves out {only}, which is damaged."),
        _ => format!("The export leaves out what is damaged: {}.", damaged.join(", ")),
    }
}

pub const NOT_UTF_8: &str =
    "this text is not UTF-8, so some of its letters would be lost: save it again as UTF-8";
