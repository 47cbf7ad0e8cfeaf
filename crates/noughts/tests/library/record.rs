use crate::support::*;
use noughts::internal::Rng;
use noughts::{Cell, Game, Mark, Outcome, Position, Rules};
use std::collections::BTreeSet;

#[test]
fn records_survive_writing_and_reading() {
    for rules in ["classic", "gomoku", "4,4,3-misere", "ultimate-majority"].map(rules) {
        let mut game = random_game(rules, 3);
        game.set_name(Mark::X, "Class #4: the\nblue table");
        game.set_name(Mark::O, &"long ".repeat(50).replace(' ', "-"));
        game.undo();
        assert_eq!(game.name(Mark::X), Some("Class #4: the blue table"));
        assert_eq!(game.to_string().parse(), Ok(game));
    }
}

#[test]
fn records_may_be_edited_by_hand() {
    let edited = "\u{feff}\r\n# a note\r\nNOUGHTS  1\r\n\r\nMoves :\r\n1. B2, a 1 # why: luck\r\n\r\n\
                  2. 9\r\nGAME: Classic\r\n";
    assert_eq!(edited.parse(), Ok(Game::from_moves(Rules::CLASSIC, "b2 a1 c3").unwrap()));
}

#[test]
fn a_damaged_record_is_reported_with_its_line() {
    for (text, message) in [
        ("", "line 1: this is not a game record"),
        ("\nshopping list", "line 2: this is not a game record"),
        ("noughts 3\ngame: classic", "line 1: this record has version \"3\""),
        ("noughts 2\ngame: classic\nmoves: b2 (a1\n a2", "line 4: its brackets do not match"),
        ("noughts 2\ngame: classic\nmoves: b2 a1)", "line 3: its brackets do not match"),
        ("noughts 2\ngame: classic\nmoves: b2 a1 (b2)", "line 3: move 2: b2 is already taken"),
        ("noughts 2\ngame: classic\nstart: OO./.../...\nmoves:", "line 3: O has more marks"),
        (
            "noughts 2\ngame: 2,1,2\nmoves: a1 b1\noutcome: X resigns",
            "line 4: \"X resigns\" is not how",
        ),
        (
            "noughts 2\ngame: classic\ntag a: 1\ntag A: 2\nmoves:",
            "line 4: \"tag A:\" is given twice",
        ),
        ("noughts 1\ngame: classic", "line 2: the record ends without a \"moves:\" line"),
        ("noughts 1\ngame: 3,3,9\nmoves:", "line 2: a line of 9 will not do"),
        ("noughts 1\ngame: classic\nb2", "line 3: \"b2\" is not understood"),
        ("noughts 1\ngame: classic\nmoves: b2\n a1 b2", "line 4: move 3: b2 is already taken by X"),
        ("noughts 1\nmoves:\nmoves:", "line 3: \"moves:\" is given twice"),
    ] {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_records_comments_are_written_back_where_they_stood() {
    let text = "noughts 2\n# Tuesday\ngame: 3,3,3\nmoves: # the start\n  b2 a1 # why: luck\n  \
                # or was it?\n  c3\nundone: a3 # too late\n";
    let mut game: Game = text.parse().unwrap();
    assert_eq!(game.to_string(), text);
    game.play(cell("c1")).unwrap();
    assert!(game.to_string().ends_with("  c3 c1 (a3 # too late\n  )\n"), "{game}");
}

#[test]
fn a_forfeit_and_a_matchs_terms_in_version_1_become_fields() {
    let old = "noughts 1\ngame: classic\nmoves: b2 # forfeit: late\n# match: seed 5, no openings\n\
               # played by: hard and cmd:./a\n# match: a good one\n";
    let game: Game = old.parse().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Forfeited { by: Mark::O, reason: "late".into() }));
    assert_eq!(
        game.to_string(),
        "noughts 2\ngame: 3,3,3\ntag openings: no openings\ntag played by: hard and cmd:./a\n\
         tag seed: 5\nmoves: b2 # match: a good one\noutcome: O forfeits: late\n"
    );
}

#[test]
fn an_outcome_holds_only_at_the_end_of_its_line_and_is_not_lost_with_it() {
    let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1").unwrap();
    game.resign(Mark::O).unwrap();
    assert!(game.resign(Mark::X).is_err());
    game.undo();
    assert_eq!(game.outcome(), None);
    game.redo();
    assert_eq!(game.outcome(), Some(Outcome::Resigned { by: Mark::O }));
    game.undo();
    game.play(cell("b1")).unwrap();
    assert!(game.outcome().is_none() && game.to_string().contains("(a1 # O resigns"), "{game}");
}

/// The plain reference is the set of every sequence of moves that was ever on the board.
#[test]
fn whatever_is_played_and_undone_no_line_is_lost_and_the_text_holds_it_all() {
    for (seed, name) in (0..200).zip(["classic", "vanishing", "4,4,3", "ultimate"].iter().cycle()) {
        let (mut rng, rules) = (Rng::new(seed), rules(name));
        let start: Position = random_game(rules, seed).positions().nth(seed as usize % 3).unwrap();
        let (mut game, mut seen) =
            (Game::from_position(start), BTreeSet::from([Vec::<Cell>::new()]));
        for step in 0..40 {
            let legal = Vec::from_iter(game.position().legal_moves().take(3));
            match rng.next() % 10 {
                0 | 1 => game.go_to(rng.next() as usize % 8),
                2 => _ = game.resign(Mark::X),
                3 => game.set_main_line(&Vec::from(game.moves())).unwrap(),
                4 => game = format!("{}\n# note {step}\n", game).parse().unwrap(),
                _ if legal.is_empty() => _ = game.undo(),
                _ => game.play(rng.pick(&legal)).unwrap(),
            }
            seen.insert(game.moves().into());
            let again: Game = game.to_string().parse().unwrap();
            assert_eq!((&again, again.to_string()), (&game, game.to_string()));
        }
        let starts = |line: Vec<Cell>| (0..=line.len()).map(move |length| line[..length].to_vec());
        assert_eq!(BTreeSet::from_iter(game.lines().into_iter().flat_map(starts)), seen);
    }
}
