//! What the searching players do with fixed seeds. These are not targets: they show that a change
//! which was meant to keep behaviour did. A change of strength rewrites them.

use crate::support::*;
use noughts::{Computer, Limits, Mark, Player, estimate};

/// The next moves of a player against itself.
fn continuation(player: Player, game: &str, opening: &str, plies: usize) -> String {
    let mut computers = [1, 2].map(|seed| Computer::new(player, seed));
    let (mut position, mut moves) = (after(game, opening), Vec::new());
    while let Some(mover) = position.to_move().filter(|_| moves.len() < plies) {
        let cell = computers[mover as usize].choose(&position, Limits::new()).unwrap().cell();
        position.play(cell).unwrap();
        moves.push(cell.to_string());
    }
    moves.join(" ")
}

#[test]
fn hard_plays_its_signature() {
    let played = ["ultimate", "ultimate-majority", "gomoku", "7,7,4-misere"]
        .map(|game| continuation(Player::Hard, game, "", 30));
    assert_eq!(
        played,
        [
            "e5 d5 a5 a6 a9 b9 e9 d8 c5 i5 h4 e1 f3 i9 i7 i1 h3 f8 g4 a1 a2 b5 e6 d9 a8 c4 i3 h9 e7 e3",
            "e5 f6 i9 i8 i5 h6 e9 d8 a5 c5 g5 c4 i1 h3 e7 e1 d3 a9 c7 h1 e3 f8 h5 e6 e8 d6 a7 a2 a4 c1",
            "g7 h8 h7 i7 g9 g8 f8 e7 e9 d10 f9 h9 h6 i5 f7 f6 d9 c9 d8 f10 e8 g6 b8 c8 c10 b11 d7 c6 d6 d5",
            "g7 a1 a7 g1 a2 a3 b1 c1 g6 g2 b7 f7 e1 f1 d1 e7 a5 b6 b2 f6 a6 f2 g5 e6 g3 f3 b5 e2 b3 f5"
        ]
    );
}

#[test]
fn expert_plays_its_signature() {
    let played = [("ultimate", "e5 d4"), ("gomoku", "h8 i9 j7"), ("8,7,5", "a1 d4")]
        .map(|(game, opening)| continuation(Player::Expert, game, opening, 4));
    assert_eq!(played, ["a1 b3 e9 f8", "h7 j6 j8 k7", "e4 d5 d3 f5"]);
}

#[test]
fn estimates_have_their_signature() {
    let thousandths = [("ultimate", "e5 d4 a1"), ("gomoku", "h8 i9 j7 a1")].map(|(game, moves)| {
        (estimate(&after(game, moves), Limits::new()).for_mark(Mark::X) * 1000.0).round()
    });
    assert_eq!(thousandths, [677.0, 1000.0]);
}
