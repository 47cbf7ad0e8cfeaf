use crate::support::*;
use noughts::{Computer, Limits, Mark, Player, Position, Rules, SearchError};

const LEVELS: [Player; 4] = [Player::Easy, Player::Medium, Player::Hard, Player::Expert];

/// `player`'s wins and losses in `games` games, with sides alternating.
fn wins_and_losses(rules: Rules, player: Player, opponent: Player, games: u64) -> (u64, u64) {
    (0..games).fold((0, 0), |(wins, losses), seed| {
        let me = Mark::BOTH[seed as usize % 2];
        let players = if me == Mark::X { [player, opponent] } else { [opponent, player] };
        let winner = play(rules, players, seed).position().winner();
        (wins + u64::from(winner == Some(me)), losses + u64::from(winner == Some(me.other())))
    })
}

#[test]
fn the_ladder_climbs_on_3x3() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        let against_random = LEVELS.map(|level| wins_and_losses(rules, level, Player::Random, 300));
        let margins = against_random.map(|(wins, losses)| wins as i64 - losses as i64);
        assert!(margins[0] > 0 && margins.is_sorted(), "{rules}: {margins:?}");
        let losses = LEVELS.map(|level| wins_and_losses(rules, level, Player::Expert, 150).1);
        assert!(losses.is_sorted_by(|a, b| a > b) && losses[3] == 0, "{rules}: {losses:?}");
    }
}

#[test]
fn medium_always_wins_and_blocks_in_one() {
    let mut medium = Computer::new(Player::Medium, 1);
    let can_win = |position: &Position| {
        position.legal_moves().any(|cell| position.after(cell).unwrap().winner().is_some())
    };
    for position in every_position(Rules::CLASSIC).iter().filter(|position| !position.is_over()) {
        let next = position.after(medium.choose(position, Limits::new()).unwrap().cell()).unwrap();
        if can_win(position) {
            assert!(next.winner().is_some(), "{position}");
        } else if position.legal_moves().any(|cell| !can_win(&position.after(cell).unwrap())) {
            assert!(!can_win(&next), "{position}");
        }
    }
}

#[test]
fn random_is_uniform() {
    let (mut random, mut times) = (Computer::new(Player::Random, 9), [0; 9]);
    for _ in 0..9000 {
        let cell = random.choose(&classic("........."), Limits::new()).unwrap().cell();
        times[cell.row() * 3 + cell.column()] += 1;
    }
    assert!(times.iter().all(|n| (900..1100).contains(n)), "{times:?}");
}

#[test]
fn a_seed_repeats_its_game() {
    for &player in Player::ALL {
        let games = [1, 1, 2, 3, 4].map(|seed| play(Rules::CLASSIC, [player; 2], seed));
        assert_eq!(games[0], games[1]);
        assert!(games.iter().any(|game| *game != games[0]), "{player} never varies");
    }
}

#[test]
fn impossible_requests_are_refused() {
    let choose = |position| Computer::new(Player::Minimax, 0).choose(&position, Limits::new());
    assert_eq!(choose(classic("XXX/OO./...")), Err(SearchError::GameOver));
    assert_eq!(choose(after("4,4,4", "")), Err(SearchError::TooLarge { free: 16, limit: 12 }));
    assert_eq!(choose(after("4,3,3", "")).unwrap().score(), Some(6));
}

/// Plays against random and tactical opponents, which between them try both wild and sound lines.
fn experts_results(game: &str, me: Mark) -> Vec<Option<Mark>> {
    let against = |seed: u64| {
        let mut players = [[Player::Random, Player::Medium, Player::Hard][seed as usize % 3]; 2];
        players[me as usize] = Player::Expert;
        play(rules(game), players, seed).position().winner()
    };
    (0..12).map(against).collect()
}

#[test]
fn expert_keeps_the_proven_value_of_the_solved_boards() {
    for game in ["4,4,4", "5,5,4", "4,4,4-misere"] {
        for me in Mark::BOTH {
            assert!(!experts_results(game, me).contains(&Some(me.other())), "{game} as {me}");
        }
    }
    for (game, me) in [("4,4,3", Mark::X), ("6,5,4", Mark::X), ("4,4,3-misere", Mark::O)] {
        assert!(experts_results(game, me).iter().all(|&winner| winner == Some(me)), "{game}");
    }
}

#[test]
fn the_lower_levels_climb_in_the_large_games() {
    for rules in ["ultimate", "ultimate-majority", "gomoku", "7,7,4-misere"].map(rules) {
        for pair in [Player::Random, Player::Easy, Player::Medium].windows(2) {
            let (wins, losses) = wins_and_losses(rules, pair[1], pair[0], 60);
            assert!(wins > losses, "{rules}: {} won {wins} and lost {losses}", pair[1]);
        }
    }
}

#[test]
fn expert_finds_and_stops_forced_sequences_in_gomoku() {
    let choose = |moves| {
        let mut expert = Computer::new(Player::Expert, 1);
        expert.choose(&after("gomoku", moves), Limits::new().work(30_000)).unwrap().cell()
    };
    assert!([choose("").row(), choose("").column()].iter().all(|at| (3..12).contains(at)));
    assert_eq!(choose("h8 a1 i8 a3 j9 a15 j10 o1"), cell("j8"), "two open threes at once");
    assert!([cell("g8"), cell("k8")].contains(&choose("h8 a1 i8 o15 j8")), "an open three");
}

#[test]
fn a_lost_side_resists_near_the_action() {
    let lost = after("gomoku", "h8 f8 i9 g7 h6 f7 i7 f6 f5 f10 f9");
    for (level, seed) in [(Player::Expert, 1), (Player::Expert, 2), (Player::Hard, 3)] {
        let cell = Computer::new(level, seed).choose(&lost, Limits::new()).unwrap().cell();
        assert!(
            (3..11).contains(&cell.row()) && (3..11).contains(&cell.column()),
            "{level}: {cell}"
        );
    }
    let plies_left =
        |position: &Position| noughts::solve_with_distance(position, Limits::new()).plies();
    let mut checked = 0;
    for seed in 0..30 {
        let game = play(rules("ultimate"), [Player::Medium; 2], seed);
        let position = game.positions().nth(game.moves().len() - 4).unwrap();
        let solution = noughts::solve_with_distance(&position, Limits::new().work(20_000));
        if solution.value() == position.to_move().map(|mover| noughts::Value::Win(mover.other()))
            && solution.plies() == Some(4)
        {
            let cell = Computer::new(Player::Expert, seed)
                .choose(&position, Limits::new())
                .unwrap()
                .cell();
            assert_eq!(plies_left(&position.after(cell).unwrap()), Some(3), "{position}");
            checked += 1;
        }
    }
    assert!(checked > 5, "{checked}");
}

#[test]
fn every_player_moves_legally_with_no_work_and_no_memory() {
    for rules in
        ["2,1,2", "20,20,20", "20,20,2", "5,4,3-misere", "12,11,4-misere", "20,2,3", "ultimate"]
            .map(rules)
    {
        for (level, work) in LEVELS.into_iter().flat_map(|level| [(level, 0), (level, 300)]) {
            let (mut computer, mut position) = (Computer::new(level, work), Position::new(rules));
            while let Ok(choice) = computer.choose(&position, Limits::new().work(work).memory(0)) {
                position.play(choice.cell()).unwrap();
            }
            assert!(position.is_over());
        }
    }
}
