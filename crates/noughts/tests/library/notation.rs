use crate::support::*;
use noughts::{Game, Mark, ParseError, Position, Rules};

#[test]
fn cells_are_read_in_every_accepted_form() {
    for text in ["b2", "B2", "b 2", "2b", " 2 B ", "5"] {
        assert_eq!(Rules::CLASSIC.parse_cell(text), Ok(cell("b2")), "{text}");
    }
    assert_eq!(rules("20,20,5").parse_cell("t20").unwrap().to_string(), "t20");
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
            .flat_map(|position| position.legal_moves().map(|cell| position.after(cell).unwrap()))
            .collect();
    }
    let hashes = std::collections::HashSet::<u16>::from_iter(
        layer.iter().map(|position| hasher.hash_one(position) as u16),
    );
    // A table looks only at the low bits. Chance alone makes about 70 of these 2,970 collide.
    assert!(hashes.len() > 2800, "{}", hashes.len());
}
