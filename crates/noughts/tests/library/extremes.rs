//! Odd boards, odd arguments and starved limits: nothing panics, and no answer contradicts another.

use crate::support::*;
use noughts::coach::{Goal, judge, puzzle, reasons, review};
use noughts::{Cell, Limits, Mark, analyse, estimate, solve, solve_with_distance};

const GAMES: &str =
    "1,2,2 2,2,2 20,1,20 1,20,2-misere 20,20,2 20,20,20-misere 12,11,6 ultimate-majority";
const LIMITS: [(u64, usize); 4] = [(0, 0), (1, usize::MAX), (40, 1), (600, 1 << 16)];
const GOALS: [Goal; 4] = [Goal::Save, Goal::WinIn(0), Goal::WinIn(2), Goal::WinIn(usize::MAX)];

#[test]
fn every_search_survives_every_stage_of_an_odd_game() {
    for (rules, (work, memory)) in
        GAMES.split(' ').flat_map(|game| LIMITS.map(|limit| (rules(game), limit)))
    {
        let limits = || Limits::new().work(work).memory(memory);
        let game = random_game(rules, work);
        assert_eq!(review(&game, limits()).len(), game.moves().len());
        for goal in GOALS {
            assert!(
                puzzle(rules, goal, work, limits()).is_none_or(|set| !set.position().is_over())
            );
        }
        let stages = game.positions().step_by(game.moves().len().div_ceil(6));
        for position in stages.chain([game.position().clone()]) {
            let solutions = [
                solve(&position, limits()),
                solve_with_distance(&position, limits()),
                analyse(&position, limits()).solution(),
            ];
            let values: Vec<_> = solutions.iter().filter_map(|solution| solution.value()).collect();
            assert!(values.iter().all(|&value| value == values[0]), "{position:?}");
            assert!(solutions.iter().filter_map(|s| s.best()).all(|cell| position.is_legal(cell)));
            assert!((0.0..=1.0).contains(&estimate(&position, limits()).for_mark(Mark::X)));
            for cell in position.legal_moves().take(1).chain(Cell::new(18, 18)) {
                let has_answer = GOALS.map(|goal| judge(&position, goal, cell, limits()).is_some());
                let is_answered =
                    has_answer.contains(&true) || !reasons(&position, cell).is_empty();
                assert!(position.is_legal(cell) || !is_answered, "{cell} in {position:?}");
            }
        }
    }
}
