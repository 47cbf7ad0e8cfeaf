use crate::support::*;
use noughts::{Mark, Position, Rules, SearchError, count_games, count_sequences};
use std::collections::HashSet;

fn plain_sequences(position: &Position, plies: usize) -> u64 {
    let follow = |cell| plain_sequences(&position.after(cell).unwrap(), plies - 1);
    if plies == 0 { 1 } else { position.legal_moves().map(follow).sum() }
}

fn plain_games(position: &Position, seen: &mut HashSet<Position>) -> u64 {
    seen.insert(position.clone());
    let follow = |cell| plain_games(&position.after(cell).unwrap(), seen);
    u64::from(position.is_over()) + position.legal_moves().map(follow).sum::<u64>()
}

#[test]
fn classic_counts_are_the_published_ones() {
    let start = Position::new(Rules::CLASSIC);
    let counts = count_games(&start).unwrap();
    assert_eq!(
        [counts.wins(Mark::X), counts.wins(Mark::O), counts.draws()],
        [131_184, 77_904, 46_080]
    );
    assert_eq!([counts.games(), counts.positions(), counts.distinct()], [255_168, 5478, 765]);
    let sequences: Vec<u64> = (0..=10).map(|n| count_sequences(&start, n).unwrap()).collect();
    assert_eq!(sequences, [1, 9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872, 0]);
}

#[test]
fn ultimate_sequences_are_the_published_ones() {
    let start = Position::new(Rules::ULTIMATE);
    let sequences: Vec<u64> = (1..=8).map(|n| count_sequences(&start, n).unwrap()).collect();
    assert_eq!(sequences, [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408]);
}

#[test]
fn random_ultimate_games_have_the_published_length_and_results() {
    let games: Vec<_> = (0..4000).map(|seed| random_game(Rules::ULTIMATE, seed)).collect();
    let plies = games.iter().map(|game| game.moves().len()).sum::<usize>() as f64 / 4000.0;
    assert!((plies - 58.9).abs() < 0.4, "{plies}");
    for (winner, percent) in [(Some(Mark::X), 41.2), (Some(Mark::O), 36.6), (None, 22.2)] {
        let found = games.iter().filter(|game| game.position().winner() == winner).count();
        assert!((found as f64 / 40.0 - percent).abs() < 2.5, "{winner:?}: {found}");
    }
}

#[test]
fn counts_from_the_middle_of_a_game_agree_with_plain_recursion() {
    for rules in ["classic", "4,3,3-misere", "5,5,4", "ultimate"].map(rules) {
        for position in
            (0..6).flat_map(|seed| random_game(rules, seed).positions().collect::<Vec<_>>())
        {
            assert_eq!(count_sequences(&position, 3), Ok(plain_sequences(&position, 3)));
            if open_cells(&position) < 8 {
                let (counts, mut seen) = (count_games(&position).unwrap(), HashSet::new());
                assert_eq!(counts.games(), plain_games(&position, &mut seen));
                assert_eq!(counts.positions(), seen.len() as u64);
                let distinct: HashSet<_> = seen.iter().map(Position::canonical).collect();
                assert_eq!(counts.distinct(), distinct.len() as u64, "{position:?}");
            }
        }
    }
}

#[test]
fn counts_that_are_too_large_are_refused() {
    let start = Position::new(Rules::GOMOKU);
    assert_eq!(count_games(&start), Err(SearchError::TooLarge { free: 225, limit: 16 }));
    assert_eq!(count_sequences(&start, 9), Err(SearchError::TooDeep { limit: 4 }));
    assert_eq!(count_sequences(&start, usize::MAX), Ok(0));
}
