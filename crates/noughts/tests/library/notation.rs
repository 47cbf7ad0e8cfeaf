use crate::support::*;
use noughts::{Game, Mark, ParseError, Position, Rules};

#[test]
fn cells_are_read_in_every_accepted_form() {
    for text in ["b2", "B2", "b 2", "2b", " 2 B ", "5"] {
        assert_eq!(Rules::CLASSIC.parse_cell(text), Ok(cell("b2")), "{text}");
    }
    assert_eq!(rules("19,19,5").parse_cell("s19").unwrap().to_string(), "s19");
}

#[test]
fn bad_cells_are_told_apart() {
    let read = |text| Rules::CLASSIC.parse_cell(text).unwrap_err();
    for text in ["0", "10", "-1", "a10", "d1", "a0", "z9", "99999999999999999999999"] {
        assert_eq!(read(text), ParseError::OffBoard(text.into()));
    }
    for text in ["", "a", "bb2", "é1", "2é", "b2b"] {
        assert_eq!(read(text), ParseError::NotACell(text.into()));
    }
    for text in ["1,2", "1 2", "(0, 2)"] {
        assert_eq!(read(text), ParseError::AmbiguousCell(text.into()));
    }
    assert_eq!("Z".parse::<Mark>(), Err(ParseError::NotAMark("Z".into())));
}

#[test]
fn messages_quote_text_briefly_and_harmlessly() {
    let message = Rules::CLASSIC.parse_cell(&"\x1b[2J".repeat(999)).unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains('\x1b'), "{message}");
}

#[test]
fn game_names_are_read_in_any_case() {
    let names = ["Classic", "MISÈRE", "gomoku", "4, 5, 3-Misere", "Ultimate", "ultimate-MAJORITY"];
    let written =
        ["3,3,3", "3,3,3-misere", "15,15,5", "4,5,3-misere", "ultimate", "ultimate-majority"];
    assert_eq!(names.map(|name| rules(name).to_string()), written);
    for name in ["", "3,3", "3,3,3,3", "chess", "-3,3,3", "ultimate-misere"] {
        assert!(name.parse::<Rules>().unwrap_err().to_string().contains("is not a game"));
    }
}

#[test]
fn a_malformed_position_names_its_fault() {
    let why = |text| Position::parse(Rules::CLASSIC, text).unwrap_err().to_string();
    assert_eq!(why("XO..X..."), "8 cells where 9 are needed");
    assert_eq!(why("XO./.X../.."), "row 2 has 4 cells where 3 are needed");
    assert_eq!(why("XO..?...O"), "? at b2 is not a mark");
}

#[test]
fn a_position_written_a_row_to_a_line_is_read_back() {
    assert_eq!(format!("{:#}", classic("XO./.X./...")), "XO.\n.X.\n...");
    let ultimate = after("ultimate", "e5 d4");
    assert_eq!(Position::parse(Rules::ULTIMATE, &format!("{ultimate:#}")), Ok(ultimate));
}

#[test]
fn text_forms_line_up_in_a_table() {
    let (board, kind) = (classic("XO./.X./..."), noughts::coach::ReasonKind::AllowsWin);
    let row = format!(
        "{:6}|{board:>12}|{:3}|{:>5}|{kind:11}|",
        board.rules(),
        cell("c3"),
        noughts::Value::Draw
    );
    assert_eq!(row, "3,3,3 | XO./.X./...|c3 | draw|allows_win |");
}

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
        ("noughts 2\ngame: classic", "line 1: this record has version \"2\""),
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
    let text = "noughts 1\n# Tuesday\ngame: 3,3,3\nmoves: # the start\n  b2 a1 # why: luck\n  \
                # or was it?\n  c3\nundone: a3 # too late\n";
    let mut game: Game = text.parse().unwrap();
    assert_eq!(game.to_string(), text);
    game.play(cell("c1")).unwrap();
    assert!(game.to_string().ends_with("  c3 # too late\n  c1\n"), "{game}");
}

#[test]
fn moves_may_be_run_together() {
    let read = |moves| Game::from_moves(Rules::GOMOKU, moves);
    assert_eq!(read("h8i9J8 a10k11").unwrap(), read("h8 i9 j8 a10 k11").unwrap());
    assert!(read("h8i9j").unwrap_err().to_string().contains("h8i9j"));
    assert!(read("h8h8").unwrap_err().to_string().contains("move 2"));
}

#[test]
fn positions_on_a_long_row_have_hashes_of_their_own() {
    use std::hash::BuildHasher;
    let (mut layer, hasher) =
        (vec![Position::new("12,1,5".parse().unwrap())], rustc_hash::FxBuildHasher);
    for _ in 0..4 {
        layer = layer
            .iter()
            .flat_map(|own| own.legal_moves().map(|cell| own.after(cell).unwrap()))
            .collect();
    }
    let hashes = std::collections::HashSet::<u16>::from_iter(
        layer.iter().map(|own| hasher.hash_one(own) as u16),
    );
    // A table looks only at the low bits. Chance alone makes about 70 of these 2,970 collide.
    assert!(hashes.len() > 2800, "{}", hashes.len());
}
