use crate::reference::Plain;
use crate::support::*;
use noughts::{Cell, Game, Line, Mark, MoveError, Position, PositionError, Rules, RulesError};
use noughts::{Status, Symmetry};
use std::collections::HashSet;

fn assert_agrees(position: &Position, plain: &Plain) {
    assert_eq!(position.status(), plain.status(), "{position:?}");
    let moves: Vec<_> = position.legal_moves().map(|cell| (cell.column(), cell.row())).collect();
    assert_eq!(moves, plain.legal_moves(), "{position:?}");
    assert!(
        position.rules().cells().filter(|&cell| position.is_legal(cell)).eq(position.legal_moves())
    );
    for cell in position.rules().cells() {
        assert_eq!(position.get(cell), plain.grid[cell.row()][cell.column()]);
        let mut tried = position.clone();
        let accepted = tried.play(cell).is_ok();
        assert_eq!(accepted, moves.contains(&(cell.column(), cell.row())));
        assert_eq!(accepted, tried != *position, "a refused move changes nothing");
    }
}

fn names(lines: impl IntoIterator<Item = Line>) -> Vec<String> {
    let name = |line: Line| line.cells().map(|cell| cell.to_string()).collect::<String>();
    lines.into_iter().map(name).collect()
}

#[test]
fn every_3x3_position_agrees_with_the_reference() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        let positions = every_position(rules);
        assert_eq!(positions.len(), 5478);
        assert_eq!(positions.iter().filter(|position| !position.is_over()).count(), 4520);
        for position in positions {
            let mut plain = Plain::new(rules);
            rules.cells().for_each(|c| plain.grid[c.row()][c.column()] = position.get(c));
            assert_agrees(&position, &plain);
        }
    }
}

#[test]
fn random_games_of_every_kind_agree_with_the_reference_and_parse_back() {
    let games = "1,2,2 20,1,3 2,9,4 5,4,3-misere 7,7,5 20,20,4 ultimate ultimate-majority";
    for rules in games.split(' ').map(rules) {
        for seed in 0..if rules.width() < 20 { 25 } else { 3 } {
            let game = random_game(rules, seed);
            let mut plain = Plain::new(rules);
            for (position, cell) in game.positions().skip(1).zip(game.moves()) {
                plain.play(cell.column(), cell.row());
                assert_agrees(&position, &plain);
                assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
            }
        }
    }
}

#[test]
fn exactly_the_reachable_3x3_boards_parse() {
    for rules in [Rules::CLASSIC, Rules::MISERE, rules("3,3,2")] {
        let board = |n: usize| (0..9).map(move |i| ['.', 'X', 'O'][n / 3usize.pow(i) % 3]);
        let parsed = (0..19683).map(|n| Position::parse(rules, &board(n).collect::<String>()));
        let parsed: HashSet<Position> = parsed.flatten().collect();
        assert_eq!(parsed, every_position(rules).into_iter().collect());
    }
}

#[test]
fn an_unreachable_board_says_why() {
    let why = |game, board| Position::parse(rules(game), board).unwrap_err().to_string();
    assert_eq!(why("classic", "O../.../..."), "O has more marks than X, but X moves first");
    assert_eq!(why("classic", "XX./.../..."), "X has moved twice in a row");
    assert_eq!(why("classic", "XXX/OO./O.."), "O moved after X had won");
    assert_eq!(why("classic", "OOO/XX./XX."), "X moved after O had won");
    assert_eq!(why("misere", "XXX/OO./O.."), "O moved after O had won");
    assert_eq!(why("7,2,3", "XXX.XXX/OO.OO.O"), "X moved after X had won");
}

#[test]
fn an_ultimate_board_must_obey_the_sending_rule() {
    let parse =
        |start: &str, suffix| Position::parse(Rules::ULTIMATE, &format!("{start:.<81}{suffix}"));
    assert_eq!(parse(".X.O", ""), Ok(after("ultimate", "b1 d1")));
    assert_eq!(parse(".X....O", ""), Err(PositionError::NeverSent));
    assert_eq!(parse(".X", "@3"), Err(PositionError::NeverSent));
    assert_eq!(parse(".X", "@any"), Err(PositionError::NeverSent));
    assert!(matches!(parse("XXX......OOO", ""), Err(PositionError::PlayedInClosedBoard(_))));
    assert!(matches!(parse("X", "@10"), Err(PositionError::NotABoard(_))));
}

#[test]
fn each_refusal_has_its_own_error() {
    let mut position = classic(".../.X./...");
    assert_eq!(position.play(cell("b2")), Err(MoveError::Taken { cell: cell("b2"), by: Mark::X }));
    assert_eq!(position.play(cell("d1")), Err(MoveError::OffBoard(cell("d1"))));
    assert_eq!(position.place(Mark::X, cell("a1")), Err(MoveError::OutOfTurn(Mark::X)));
    assert_eq!(position.to_move(), Some(Mark::O));
    assert_eq!(position.place(Mark::O, cell("a1")), Ok(()));
    assert_eq!(classic("XXX/OO./...").play(cell("c3")), Err(MoveError::GameOver));

    let wrong = after("ultimate", "e5").play(cell("a1")).unwrap_err();
    assert_eq!(wrong.to_string(), "a1 is in the wrong board: play in the centre board");
    let mut free_choice = after("ultimate", "b1 d1 c1 g1 a1");
    assert_eq!(free_choice.sent_to(), None);
    assert_eq!(free_choice.play(cell("b2")), Err(MoveError::ClosedBoard(cell("b2"))));
}

#[test]
fn rules_are_validated() {
    assert_eq!(Rules::new(0, 3, 3), Err(RulesError::Side(0)));
    assert_eq!(Rules::new(3, 21, 3), Err(RulesError::Side(21)));
    assert_eq!(Rules::new(3, 4, 5), Err(RulesError::LineLength { length: 5, longer_side: 4 }));
    assert_eq!(Rules::misere(3, 3, 1), Err(RulesError::LineLength { length: 1, longer_side: 3 }));
}

#[test]
fn a_win_on_the_last_move_is_no_draw() {
    assert_eq!(after("classic", "1 5 3 2 8 9 4 6 7").status(), Status::Won(Mark::X));
}

#[test]
fn all_winning_lines_are_listed_at_full_length() {
    assert_eq!(names(classic("XXX/OOX/OOX").winning_lines()), ["a1b1c1", "c1c2c3"]);
    let gap = Position::parse(rules("6,3,5"), "XXX.XX/OO.OO./O.....").unwrap();
    assert_eq!(names(gap.after(cell("d1")).unwrap().winning_lines()), ["a1b1c1d1e1f1"]);
}

#[test]
fn ultimate_ends_by_a_line_of_boards_or_when_all_are_closed() {
    let (mut draws, mut by_majority) = (0, 0);
    for seed in 0..200 {
        let end = random_game(Rules::ULTIMATE, seed).position().clone();
        assert_eq!(end.winning_lines().is_empty(), end.status() == Status::Drawn);
        let mut centres = end.winning_lines().into_iter().flat_map(Line::cells);
        assert!(centres.all(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1));
        if end.status() == Status::Drawn {
            draws += 1;
            let majority = random_game(Rules::ULTIMATE_MAJORITY, seed);
            by_majority += usize::from(majority.position().winner().is_some());
        }
    }
    assert!(draws > 20 && by_majority > 10, "{draws} {by_majority}");
}

#[test]
fn rows_columns_and_diagonals_are_listed() {
    let rules = rules("4,3,3");
    assert_eq!(names(rules.rows()), ["a1b1c1d1", "a2b2c2d2", "a3b3c3d3"]);
    assert_eq!(names(rules.columns()), ["a1a2a3", "b1b2b3", "c1c2c3", "d1d2d3"]);
    assert_eq!(names(rules.diagonals()), ["a1b2c3", "b1c2d3", "c1b2a3", "d1c2b3"]);
    assert_eq!([rules, Rules::GOMOKU, Rules::ULTIMATE].map(|r| r.lines().count()), [14, 572, 72]);
}

#[test]
fn a_mirrored_game_ends_in_the_mirrored_position() {
    for rules in ["classic", "5,3,3", "ultimate"].map(rules) {
        let game = random_game(rules, 5);
        for &symmetry in rules.symmetries() {
            let mut image = Position::new(rules);
            for (position, &cell) in game.positions().skip(1).zip(game.moves()) {
                image.play(symmetry.apply(rules, cell).unwrap()).unwrap();
                assert_eq!(position.transformed(symmetry).as_ref(), Some(&image));
            }
        }
    }
    assert_eq!(Position::new(rules("5,3,3")).transformed(Symmetry::QuarterTurnLeft), None);
    let positions = every_position(Rules::CLASSIC);
    assert_eq!(positions.iter().map(Position::canonical).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn a_record_undoes_and_redoes_until_a_new_move_is_played() {
    let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1 c3").unwrap();
    assert_eq!((game.undo(), game.undo()), (Some(cell("c3")), Some(cell("a1"))));
    assert!(game.play(cell("b2")).is_err());
    assert_eq!(game.redo(), Some(cell("a1")));
    game.play(cell("c1")).unwrap();
    assert_eq!((game.redo(), game.undone()), (None, &[] as &[Cell]));
    assert_eq!(game.position(), &classic("O.X/.X./..."));
}

#[test]
fn completes_line_answers_for_either_mark_and_any_cell() {
    for rules in ["classic", "5,4,3-misere", "ultimate"].map(rules) {
        for (position, mark) in
            random_game(rules, 2).positions().zip(Mark::BOTH.into_iter().cycle())
        {
            for cell in (0..20 * 20).filter_map(|index| Cell::new(index % 20, index / 20)) {
                let is_own = |other| other == cell || position.get(other) == Some(mark);
                let has_line =
                    rules.lines().any(|line| line.contains(cell) && line.cells().all(is_own));
                assert_eq!(position.completes_line(mark, cell), has_line, "{cell} in {position}");
            }
        }
    }
}
