//! What is said of files and the shelf.

use super::{Message, printable, seat_name};
use crate::shelf::Trouble;
use crate::{Seat, message};

/// For a name in a record that is no player's.
pub fn name_taken_for(name: &str, seat: &Seat) -> Message {
    let name: String = printable(name).chars().take(40).collect();
    match seat {
        Seat::Human => message!("name-is-a-persons", name),
        computer => message!("name-is-read-as", name, player = seat_name(computer)),
    }
}

pub fn over_the_limit(bytes: usize) -> Message {
    match bytes >> 20 {
        0 => message!("cause-over-kibibytes", size = bytes >> 10),
        size => message!("cause-over-mebibytes", size),
    }
}

pub fn trouble(trouble: &Trouble) -> Message {
    match trouble {
        Trouble::Damaged { place, fault } => message!("damaged", place, why = fault),
        Trouble::SetAside { place, fault } => message!("set-aside", place, why = fault),
        Trouble::Unwritable(why) => message!("goes-on-unsaved", why = why.clone()),
    }
}

/// For what keeps something from being saved.
pub fn warning(obstacle: &Trouble) -> Message {
    match obstacle {
        Trouble::Damaged { place, fault } => message!("damaged-and-waiting", place, why = fault),
        Trouble::SetAside { .. } | Trouble::Unwritable(_) => trouble(obstacle),
    }
}
