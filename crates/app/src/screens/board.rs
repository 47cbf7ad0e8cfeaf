//! What the screens with a game on the board share.

use crate::view::{Board, Move};
use crate::{Naming, Refusal, View, words};
use noughts::{Cell, Game, Mark};

/// `me` is the computer's mark when it plays one person, and `score` what minimax made of the last move.
pub fn view(
    game: &Game,
    is_open: bool,
    me: Option<Mark>,
    score: Option<i32>,
    naming: Naming,
) -> View {
    View {
        rules: words::game_rules(game.rules()),
        board: Board::of_game(game, is_open),
        report: report(game, me, score, naming).unwrap_or_default(),
        ..View::default()
    }
}

/// What the last move did, for those who cannot see it.
fn report(game: &Game, me: Option<Mark>, score: Option<i32>, naming: Naming) -> Option<String> {
    let (&cell, rules) = (game.moves().last()?, game.rules());
    let mark = game.position().get(cell)?;
    let played = words::played(mark, &naming.name(rules, cell), score, me);
    if !rules.variant().marks_vanish() {
        return Some(played);
    }
    let before = game.positions().nth(game.moves().len() - 1)?;
    Some(match before.next_to_vanish(mark) {
        Some(old) => format!("{played} {}", words::vanished(mark, &naming.name(rules, old))),
        None => played,
    })
}

pub fn read_move(game: &Game, text: &str, naming: Naming) -> Result<Cell, Refusal> {
    let refusal = |cause| Refusal(words::unreadable_move(game.position(), naming, &cause));
    naming.read(game.position(), text).map_err(refusal)
}

pub fn check_move(game: &Game, cell: Cell, naming: Naming) -> Result<(), Refusal> {
    let refusal = |cause| Refusal(words::refused_move(game, naming, cause));
    game.position().after(cell).map(drop).map_err(refusal)
}

/// Who makes the move after so many others.
pub fn mover_after(game: &Game, moves: usize) -> Mark {
    let first = game.start().to_move().unwrap_or(Mark::X);
    if moves.is_multiple_of(2) { first } else { first.other() }
}

/// The first so many moves of the main line, as a game with nothing else in it.
pub fn first_moves(game: &Game, count: usize) -> Game {
    let mut first = Game::from_position(game.start().clone());
    game.main_line().iter().take(count).try_for_each(|&cell| first.play(cell)).ok();
    first
}

/// The main line, for the list of moves.
pub fn moves(game: &Game) -> Vec<Move> {
    let numbered = game.main_line().iter().enumerate();
    numbered.map(|(before, &cell)| Move { cell, mark: mover_after(game, before) }).collect()
}
