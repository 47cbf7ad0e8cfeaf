//! Seeded games in which one side errs as beginners do. The benchmark of the coach uses this file too.

use super::plain::{distance, is_in_line, open_rows};
use noughts::internal::Rng;
use noughts::{Cell, Computer, Game, Limits, Mark, Player, Position, Rules};

/// Against an open row it may block a cell too far out, block at any end, or open a row of its own.
fn blunder(position: &Position, rng: &mut Rng) -> Option<Cell> {
    let mover = position.to_move()?;
    let row = open_rows(position, mover.other()).pop_first()?;
    let from_row = |cell| row.iter().map(|&mark| distance(mark, cell)).min();
    let opens_row = |cell| {
        let is_near = |at: Cell| position.get(at) == Some(mover) && distance(at, cell) == 1;
        position.rules().cells().any(is_near)
            && open_rows(&position.after(cell).unwrap(), mover)
                .iter()
                .any(|row| row.contains(&cell))
    };
    let way = rng.below(6);
    let cells = Vec::from_iter(position.legal_moves().filter(|&cell| match way {
        0 => from_row(cell) == Some(2) && is_in_line(position, &row, cell),
        1 => opens_row(cell),
        _ => from_row(cell) == Some(1) && is_in_line(position, &row, cell),
    }));
    (!cells.is_empty()).then(|| rng.pick(&cells))
}

/// The beginner takes turns at X and at O, and otherwise plays as `easy` or as `medium`.
pub fn game(rules: Rules, seed: u64, experts_work: u64) -> (Game, Mark) {
    let (beginner, level) =
        (Mark::BOTH[seed as usize % 2], [Player::Easy, Player::Medium][seed as usize / 2 % 2]);
    let mut players = Mark::BOTH
        .map(|mark| Computer::new(if mark == beginner { level } else { Player::Expert }, seed));
    let (mut game, mut rng) = (Game::new(rules), Rng::new(seed));
    let has_rows = rules.variant().extra_mark_never_hurts();
    while let Some(mover) = game.position().to_move() {
        let position = game.position();
        let blunder =
            (mover == beginner && has_rows).then(|| blunder(position, &mut rng)).flatten();
        let limits = Limits::new().work(experts_work);
        let choose = || players[mover as usize].choose(position, limits).unwrap().cell();
        game.play(blunder.unwrap_or_else(choose)).unwrap();
    }
    (game, beginner)
}
