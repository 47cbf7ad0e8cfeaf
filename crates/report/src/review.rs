use crate::drawing::Drawing;
use crate::text::wrapped;
use noughts::Game;
use noughts_app::advice::Review;
use noughts_app::view::Board;
use noughts_app::words::{self, Voice};
use std::io::{self, Write};

/// Shows the first so many of the moments that turned the game.
pub fn sum_up(
    out: &mut impl Write,
    drawing: &Drawing,
    game: &Game,
    review: &Review,
    most: usize,
) -> io::Result<()> {
    let voice = Voice::plain(game.rules());
    if let Some(summary) = review.summary {
        writeln!(out, "{}", wrapped("", &voice.language.say_all(words::summary(summary, game))))?;
    }
    for &ply in review.moments.iter().take(most) {
        let (Some(before), note) = (game.positions().nth(ply), &review.notes[ply]) else {
            continue;
        };
        match review.turned_on(ply) {
            true => writeln!(out, "The deciding mistake was move {}, on this board:", ply + 1)?,
            false => writeln!(out, "\nA key moment was move {}, on this board:", ply + 1)?,
        }
        write!(out, "{}", drawing.draw(&Board::new(&before, None, false)))?;
        writeln!(out, "{}", wrapped("", &voice.remark(&note.remark)))?;
        let line = Vec::from_iter(note.line.iter().map(|step| step.cell.to_string()));
        if line.len() > 1 {
            writeln!(out, "{}", wrapped("", &format!("Play could go: {}.", line.join(" "))))?;
        }
    }
    Ok(())
}
