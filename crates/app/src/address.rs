//! The web address before a link's `#`.

use noughts::internal::printable;
use percent_encoding::percent_decode_str;

/// What a link's fields start with.
pub const START: &str = "noughts=";

/// The text, if it is an address that anyone can open. A file's path is of no use to a friend, and
/// an address that looks like a link's fields would be read in their place.
pub fn web_address(text: &str) -> Option<&str> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let is_plain = text.len() <= 500 && text.chars().all(|c| c.is_ascii_graphic() && c != '#');
    (is_web && is_plain && !decoded(text).contains(START)).then_some(text)
}

pub fn decoded(text: &str) -> String {
    printable(&percent_decode_str(text).decode_utf8_lossy()).replace("&amp;", "&")
}
