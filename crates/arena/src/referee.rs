//! One game between two contestants.

use crate::{Contestant, Fault, Forfeit};
use noughts::{Game, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the rules: the position says how.
    PlayedOut,
    /// The side to move forfeited, and the record says so.
    Forfeit(Forfeit),
    /// The side to move could not be brought to the opening. There is no result.
    NotSetUp(Mark),
    /// Nor is there here.
    Cancelled,
}

/// Plays `game` on to its end.
pub(crate) fn play(
    game: &mut Game,
    mut x_and_o: [Box<dyn Contestant>; 2],
    is_cancelled: &dyn Fn() -> bool,
) -> Ending {
    while let Some(mover) = game.position().to_move() {
        match x_and_o[mover as usize].choose(game, is_cancelled) {
            // A search that was cut short still gives a move, but not one to be judged by.
            _ if is_cancelled() => return Ending::Cancelled,
            Ok(cell) => game.play(cell).expect("a contestant's move is legal"),
            Err(Forfeit { fault: Fault::CannotBeSetUp, .. }) => return Ending::NotSetUp(mover),
            Err(forfeit) => {
                game.forfeit(mover, &forfeit.to_string()).expect("the game is not over");
                return Ending::Forfeit(forfeit);
            }
        }
    }
    Ending::PlayedOut
}
