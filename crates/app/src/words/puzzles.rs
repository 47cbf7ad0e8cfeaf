use super::{Message, game_summary, where_to_play};
use crate::{Aim, Naming, message};
use noughts::{Mark, Position};

/// The task in a few words, and in full.
pub fn task(position: &Position, aim: &Aim, naming: Naming) -> (Message, Vec<Message>) {
    let (mover, rules) = (position.to_move().unwrap_or(Mark::X), position.rules());
    let how = where_to_play(position, naming);
    // Where the best move may not win, "Get 3 in a row" would mislead.
    let rule = if rules.variant().has_small_boards() { how.clone() } else { game_summary(rules) };
    match *aim {
        Aim::WinIn(moves) => (
            message!("task-win", mover, moves),
            vec![message!("task-win.about", moves, other = mover.other()), how],
        ),
        Aim::Save => (message!("task-save", mover), vec![message!("task-save.about", mover), rule]),
        Aim::DoBetter => {
            (message!("task-do-better", mover), vec![message!("task-do-better.about"), rule])
        }
        Aim::OneOf(_) => (message!("task-lesson", mover), vec![rule]),
    }
}
