//! Writing results and notes without the panic that `println!` has for a closed pipe.

use indicatif::{ProgressBar, ProgressStyle};
use noughts::Mark;
use noughts_report::drawing::Drawing;
use ratatui::crossterm::style::{Color, Stylize};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Writes a line to standard error.
pub fn note(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Like [`progress_bar`], it is hidden unless standard error is a terminal, and clears itself.
pub fn progress_line() -> ProgressBar {
    styled(ProgressBar::no_length(), "{wide_msg}")
}

/// For so many games, if their number is known.
pub fn progress_bar(games: Option<usize>) -> ProgressBar {
    match games {
        Some(games) => {
            styled(ProgressBar::new(games as u64), "{bar:30} {pos}/{len} games, {eta} left")
        }
        None => styled(ProgressBar::no_length(), "{pos} games in {elapsed}"),
    }
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar()))
}

pub fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Whether colour is welcome on standard output.
pub fn wants_colour() -> bool {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && !declined && !is_dumb_terminal()
}

/// Blue and orange from the 256-colour table: colour-blind-safe, and legible on light and dark.
pub fn colour_index(mark: Mark) -> u8 {
    match mark {
        Mark::X => 32,
        Mark::O => 166,
    }
}

fn in_colour(text: &str, mark: Mark) -> String {
    text.with(Color::AnsiValue(colour_index(mark))).bold().to_string()
}

/// For standard output, so in colour if that is welcome.
pub fn drawing() -> Drawing {
    Drawing { paint: wants_colour().then_some(in_colour), ..Drawing::plain() }
}
