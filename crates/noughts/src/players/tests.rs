//! Claims that hold under every tie-break, so they are checked on the lists of best moves.

use super::minimax::Minimax;
use super::traps::Traps;
use super::{small_levels, static_scores, tactical};
use crate::rng::Rng;
use crate::{Cell, Mark, Position, Rules};

type Method<'a> = &'a mut dyn FnMut(&Position) -> Vec<Cell>;

/// The chances that `me` wins and loses when `method` breaks ties evenly and the opponent is random.
fn chances(position: &Position, me: Mark, method: Method) -> (f64, f64) {
    let moves = match position.to_move() {
        None => {
            let has_won = |mark| f64::from(position.winner() == Some(mark));
            return (has_won(me), has_won(me.other()));
        }
        Some(mark) if mark == me => method(position),
        Some(_) => position.legal_moves().collect(),
    };
    let share = 1.0 / moves.len() as f64;
    moves.into_iter().fold((0.0, 0.0), |(wins, losses), cell| {
        let (win, loss) = chances(&position.child(cell), me, method);
        (wins + win * share, losses + loss * share)
    })
}

fn names(rules: Rules, board: &str, method: Method) -> String {
    let cells = method(&Position::parse(rules, board).unwrap());
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn minimax_and_expert_never_lose_under_any_tie_break() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        for me in Mark::BOTH {
            let (mut minimax, mut traps) = (Minimax::default(), Traps::default());
            let start = Position::new(rules);
            assert_eq!(chances(&start, me, &mut |p| minimax.best_moves(p)).1, 0.0);
            assert_eq!(chances(&start, me, &mut |p| traps.best_moves(p)).1, 0.0);
        }
    }
}

#[test]
fn expert_wins_as_often_as_is_possible_without_risk() {
    let start = Position::new(Rules::CLASSIC);
    for (me, limit, plain) in [(Mark::X, 191.0 / 192.0, 0.968), (Mark::O, 866.0 / 945.0, 0.777)] {
        let (mut minimax, mut traps) = (Minimax::default(), Traps::default());
        assert!((chances(&start, me, &mut |p| traps.best_moves(p)).0 - limit).abs() < 1e-12);
        assert!((chances(&start, me, &mut |p| minimax.best_moves(p)).0 - plain).abs() < 5e-4);
    }
}

#[test]
fn perfect_players_hurry_to_win_and_fight_on_when_lost() {
    let methods: [Method; 2] =
        [&mut |p| Minimax::default().best_moves(p), &mut |p| Traps::default().best_moves(p)];
    for method in methods {
        assert_eq!(names(Rules::CLASSIC, "XXO/OX./O..", method), "b3 c3");
        assert_eq!(names(Rules::CLASSIC, "X../.O./..X", method), "b1 a2 c2 b3");
        assert_eq!(names(Rules::CLASSIC, "XO./.X./...", method), "c3");
        assert_eq!(names(Rules::MISERE, ".../.../...", method), "b2");
    }
}

#[test]
fn expert_opens_in_any_corner() {
    let method: Method = &mut |p| Traps::default().best_moves(p);
    assert_eq!(names(Rules::CLASSIC, ".../.../...", method), "a1 c1 a3 c3");
}

#[test]
fn static_takes_the_centre_then_corners_whatever_the_danger() {
    assert_eq!(names(Rules::CLASSIC, ".../.../...", &mut static_scores::best_moves), "b2");
    assert_eq!(names(Rules::CLASSIC, "X.X/.O./...", &mut static_scores::best_moves), "a3 c3");
}

#[test]
fn tactical_wins_then_blocks_and_in_misere_avoids_lines() {
    assert_eq!(names(Rules::CLASSIC, "XX./OO./...", &mut tactical::best_moves), "c1");
    assert_eq!(names(Rules::CLASSIC, "X.X/.O./...", &mut tactical::best_moves), "b1");
    assert_eq!(names(Rules::MISERE, "XX./OO./...", &mut tactical::best_moves), "a3 c3");
    let gap = "XXX.XX/OO.OO./O.....";
    assert_eq!(names(Rules::new(6, 3, 5).unwrap(), gap, &mut tactical::best_moves), "d1");
}

#[test]
fn tactical_looks_at_the_small_board_in_ultimate() {
    let game = crate::Game::from_moves(Rules::ULTIMATE, "b1 d1 c1 g1").unwrap();
    assert_eq!(tactical::best_moves(game.position()), ["a1".parse().unwrap()]);
}

#[test]
fn hard_always_sees_a_fork_coming() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let moves = names(Rules::CLASSIC, "X../.O./..X", &mut |p| small_levels::hard(p, &mut rng));
        assert_eq!(moves, "b1 a2 c2 b3");
    }
}
