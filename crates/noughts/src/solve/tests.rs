//! The provers of large boards against a plain search.
//!
//! A plain search cannot finish an open board. But a prover serves every position that follows its
//! start, so one that was made for an open board, on wide sets, can be asked about a late position.

use super::plain::{close_games, meter, with_children};
use super::proof;
use super::query::Query;
use crate::Mark;

const DEADLINES: [Option<usize>; 4] = [None, Some(4), Some(5), Some(7)];

fn compare_provers(name: &str, free: usize, count: usize) {
    for (game, mut plain) in close_games(name, free, count) {
        // The earliest start for each width of set that the board can need.
        let is_needed = |&(narrower, _): &(usize, usize)| game.rules().area() > narrower;
        for (_, width) in [(0, 64), (64, 128), (128, 400)].into_iter().filter(is_needed) {
            let start = game.positions().find(|start| start.empty_count() <= width).unwrap();
            let mut prover = proof::prover(&start, 1 << 20);
            for position in with_children(game.position()) {
                for (attacker, within) in
                    Mark::BOTH.into_iter().flat_map(|m| DEADLINES.map(|d| (m, d)))
                {
                    let query = Query { attacker, within };
                    plain.check(
                        &position,
                        query,
                        &prover.ask(&position, query, &mut meter()).unwrap(),
                    );
                }
            }
        }
    }
}

#[test]
fn provers_of_every_width_agree_with_plain_search() {
    compare_provers("12,12,5", 14, 20);
    compare_provers("19,7,4", 14, 10);
}

#[test]
fn middling_boards_agree_with_plain_search() {
    ["6,5,4", "7,6,4", "9,8,5"].into_iter().for_each(|name| compare_provers(name, 13, 20));
}

#[test]
fn wide_misere_provers_agree_with_plain_search() {
    compare_provers("12,11,5-misere", 11, 8);
}
