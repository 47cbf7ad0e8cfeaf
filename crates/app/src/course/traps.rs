//! The final test. Take a player who wins when they can, blocks when they must, and opens in the
//! centre, or else a corner. A trap is a position that they can meet, against anyone, where those
//! rules are silent and some move loses. Whoever knows every trap never loses.

use super::Exercise;
use crate::message;
use noughts::coach::Tree;
use noughts::internal::Rng;
use noughts::{Cell, Game, Mark, Position, Rules};
use std::sync::LazyLock;

const CENTRE: Option<Cell> = Cell::new(1, 1);

/// One game for each trap, up to symmetry: O's and then X's, the shortest first.
pub fn all() -> &'static [Game] {
    static TRAPS: LazyLock<Vec<Game>> =
        LazyLock::new(|| [traps_for(Mark::O), traps_for(Mark::X)].concat());
    &TRAPS
}

fn traps_for(learner: Mark) -> Vec<Game> {
    let (mut games, mut traps) = (vec![Game::new(Rules::CLASSIC)], Vec::new());
    let mut seen = Vec::new();
    let mut visited = 0;
    while let Some(game) = games.get(visited).cloned() {
        let position = game.position();
        let mut moves = Vec::from_iter(position.legal_moves());
        if position.to_move() == Some(learner) {
            let can_complete = |mark| moves.iter().any(|&cell| position.completes_line(mark, cell));
            let (can_win, must_block) = (can_complete(learner), can_complete(learner.other()));
            let safe = moves_worth(position, 0);
            traps.extend(
                (!can_win && !must_block && safe.len() < moves.len()).then(|| game.clone()),
            );
            let lines_through =
                |cell: &Cell| Rules::CLASSIC.lines().filter(|line| line.contains(*cell)).count();
            moves = match game.moves().len() {
                _ if can_win => Vec::new(),
                0 | 1 => Vec::from_iter(safe.into_iter().max_by_key(lines_through)),
                _ => safe,
            };
        }
        for next in moves.into_iter().filter_map(|cell| after(&game, cell)) {
            let shape = next.position().canonical();
            if !seen.contains(&shape) {
                seen.push(shape);
                games.push(next);
            }
        }
        visited += 1;
    }
    traps
}

fn after(game: &Game, cell: Cell) -> Option<Game> {
    let mut next = game.clone();
    next.play(cell).ok().map(|()| next)
}

/// The moves that are worth at least this to the mover: 0 is a draw, and 1 a win.
fn moves_worth(position: &Position, least: i32) -> Vec<Cell> {
    // The solver would be a tenth of what a page's first visit waits for.
    let worth = |cell| {
        let value = Tree::pruned(&position.after(cell).ok()?, 0).ok()?.value()?;
        Some(value.for_mark(position.to_move()?))
    };
    position.legal_moves().filter(|&cell| worth(cell) >= Some(least)).collect()
}

/// Each trap is first to be avoided, and in the second half to be sprung on someone who fell in.
pub(super) fn exercise(step: usize, seed: u64) -> Option<Exercise> {
    let (trap, mut rng) = (&all()[step % all().len()], Rng::new(seed));
    let (symmetry, mut game) = (rng.pick(Rules::CLASSIC.symmetries()), Game::new(Rules::CLASSIC));
    for &cell in trap.moves() {
        game.play(symmetry.apply(Rules::CLASSIC, cell)?).ok()?;
    }
    let (position, victim) = (game.position(), game.position().to_move()?);
    let safe = moves_worth(position, 0);
    if step < all().len() {
        // An opening has other safe answers, but the test knows only the traps that follow the centre.
        let is_centre_free = game.moves().len() == 1 && safe.contains(&CENTRE?);
        let moral = is_centre_free.then_some(message!("centre-is-simplest"));
        let question = message!("avoid-the-trap", mover = victim);
        return Some(Exercise { question, answers: safe, game, moral });
    }
    let falls = Vec::from_iter(position.legal_moves().filter(|cell| !safe.contains(cell)));
    let game = after(&game, rng.pick(&falls))?;
    let answers = moves_worth(game.position(), 1);
    Some(Exercise {
        question: message!("spring-the-trap", other = victim),
        answers,
        game,
        moral: None,
    })
}
