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
            "c4 h1 e1 f2 h4 e3 d8 c6 h8 f4 g1 a1 a3 b8 e6 f9 i8 g6 b7 f3 i9 g7 b2 e4 d3 c8 i6 i7 g2 a6",
            "c4 h1 e1 f2 h4 e3 d8 c6 h8 f4 g1 a1 a3 b8 e6 f9 i8 g6 b7 f3 i9 g7 b2 e4 d3 c8 i6 i7 g2 a6",
            "h7 h6 i6 g8 i8 i7 j8 j9 k8 l8 k7 i9 k9 k6 g6 g9 h5 j7 f5 e4 g5 f9 h9 i5 f7 i4 g7 e7 e5 d5",
            "g7 a1 a7 g1 a2 a3 b1 c1 g6 g2 b7 f7 e1 f1 d1 e7 a5 b6 b2 f6 a6 f2 g5 e6 g3 f3 b5 e2 b3 f5"
        ]
    );
}

#[test]
fn expert_plays_its_signature() {
    let played = [("ultimate", "e5 d4"), ("gomoku", "h8 i9 j7"), ("8,7,5", "a1 d4")]
        .map(|(game, opening)| continuation(Player::Expert, game, opening, 4));
    assert_eq!(played, ["c1 h1 e3 e8", "j8 k7 i7 h6", "e4 f3 d3 f5"]);
}

#[test]
fn estimates_have_their_signature() {
    let thousandths = [("ultimate", "e5 d4 a1"), ("gomoku", "h8 i9 j7 a1")].map(|(game, moves)| {
        (estimate(&after(game, moves), Limits::new()).for_mark(Mark::X) * 1000.0).round()
    });
    assert_eq!(thousandths, [500.0, 970.0]);
}
