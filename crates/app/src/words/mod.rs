//! What a player reads, written once for all front ends.

mod catalog;
mod console;
mod hints;
mod home;
mod ideas;
mod learning;
mod play;
mod puzzles;
mod remarks;
mod review;
mod storage;
mod tree;
mod values;
mod voice;

pub use catalog::*;
pub use console::*;
pub use hints::*;
pub use home::*;
pub use learning::*;
pub use noughts::internal::printable;
pub use play::*;
pub use puzzles::*;
pub use remarks::Remark;
pub use review::*;
pub use storage::*;
pub use tree::*;
pub use values::*;
pub use voice::Voice;

/// A message as a sentence, with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let stop = if message.ends_with(['.', '!', '?']) { "" } else { "." };
    let starts_with_cell = message.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    format!("{}{stop}", if starts_with_cell { message.to_owned() } else { capitalised(message) })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural_ending(count as u64))
}

/// "1 node", "255,168 nodes".
pub fn counted_grouped(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), plural_ending(count))
}

fn plural_ending(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// 255168 as "255,168".
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
