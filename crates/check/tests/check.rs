//! Certificates written by hand from the manual, and the permanent fixtures of the format.

use assert_cmd::Command;
use noughts_check::{Rejected, check};
use serde_json::{Value, json};
use std::{fs, io, path::Path};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn verdict(game: &str, position: &str, claim: &str, steps: &[u8]) -> Result<String, Rejected> {
    let header = format!("noughts proof 2\ngame: {game}\nposition: {position}\nclaim: {claim}\n");
    let no_parts = |_: &str| Err(io::ErrorKind::NotFound.into());
    check(&[header.as_bytes(), steps].concat()[..], &no_parts).map(|verified| verified.value)
}

#[track_caller]
fn assert_rejected(verdict: Result<String, Rejected>, step: u64, reason: &str) {
    let rejected = verdict.unwrap_err();
    assert!(rejected.step == step && rejected.reason.contains(reason), "{rejected:?}");
}

fn run(path: &Path) -> (Option<i32>, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts-check"));
    let output = command.arg(path).arg("--json").output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_manuals_example_is_verified() {
    assert_eq!(verdict("3,3,3", "XO./.X./...", "X wins", &[16, 1, 3, 16, 1, 6]).unwrap(), "X");
}

#[test]
fn each_condition_on_play_is_enforced() {
    let example = |claim, steps: &[u8]| verdict("3,3,3", "XO./.X./...", claim, steps);
    assert_rejected(example("X wins", &[1, 3]), 1, "only the prover");
    assert_rejected(example("O wins", &[2, 0]), 1, "must choose");
    assert_rejected(example("X wins", &[2, 0, 1, 0]), 2, "taken");
    assert_rejected(example("X wins", &[2, 0, 1, 9]), 2, "too large");
    assert_rejected(example("X wins", &[2, 0, 3, 0]), 2, "not there");
    assert_rejected(example("X wins", &[7, 0, 4]), 2, "does not win");
    assert_rejected(example("X wins", &[2, 0, 1, 3]), 3, "ends too soon");
    assert_rejected(example("X wins", &[2, 0, 1, 3, 2, 0, 1, 6, 0]), 4, "goes on");
    assert_rejected(example("X wins", &[5]), 1, "cannot read x.proof");
    assert_rejected(example("X wins", &[21]), 1, "no step 21");
    assert_rejected(example("X cannot win", &[1, 2, 2, 0]), 2, "wins at once");
    assert_rejected(verdict("3,3,3", "XOX/XOO/OX.", "X wins", &[1, 8]), 1, "drawn");
    assert_rejected(verdict("3,3,3", "XXX/OO./...", "draw", &[]), 0, "has won");
}

/// X's open two in a row, where three win.
#[test]
fn a_win_need_not_list_the_replies_that_its_margins_bear() {
    let row = |position, steps: &[&[u8]]| verdict("9,1,3", position, "X wins", &steps.concat());
    let (pass, leftwards, rightwards) = ([20, 1, 2], [1, 2], [1, 5]);
    assert_eq!(row("O..XX....", &[&[17, 0, 2], &pass, &[18, 2], &rightwards]).unwrap(), "X");
    assert_eq!(
        row("O..XX....", &[&[17, 0, 2, 19, 5], &leftwards, &[19, 2], &rightwards]).unwrap(),
        "X"
    );
    assert_eq!(row("O..XX....", &[&[16], &rightwards]).unwrap(), "X");
    assert_rejected(row("O..XX....", &[&[17, 0, 1], &pass]), 3, "c1 is not answered");
    assert_rejected(
        row("O..XX....", &[&[17, 0, 2, 18, 5], &leftwards, &[18, 2], &rightwards]),
        5,
        "b1 is not",
    );
    assert_rejected(row("O..XX....", &[&[17, 0, 0]]), 1, "b1 is not answered");
    assert_rejected(row("O..XX....", &[&[17, 0, 1, 18, 3]]), 2, "taken");
    assert_rejected(row("O..XX....", &[&[17, 0, 1, 1, 2]]), 2, "no defence");
    assert_rejected(row("O..XX....", &[&[17, 0x80, 0x80, 0x10]]), 1, "too large");
    assert_rejected(row("O..XX....", &[&pass]), 1, "no place");
    assert_rejected(row("O..XX....", &[&[17, 0, 1, 20, 16]]), 3, "wins at once");
    assert_rejected(row("O..XX....", &[&[17, 0, 1, 20, 5]]), 3, "no parts");
    assert_rejected(row("....X....", &[&[16]]), 1, "threatens nothing");
    assert_rejected(row("X..XX.OO.", &[&[16]]), 1, "wins at once");
    assert_rejected(verdict("9,1,3", "O..XX....", "O cannot win", &[16]), 1, "only a win");
    let in_version_1 =
        b"noughts proof 1\ngame: 9,1,3\nposition: O..XX....\nclaim: X wins\n\x10\x01\x05";
    assert_rejected(
        check(&in_version_1[..], &|_| unreachable!()).map(|_| String::new()),
        1,
        "no step 16",
    );
}

/// X can fork in the top row or in the bottom one, and O's two in the middle must be reckoned with.
#[test]
fn a_counter_four_must_be_answered() {
    let forks = [17, 0, 2, 20, 1, 4, 16, 1, 5, 19, 0, 1, 18, 16, 1, 19];
    let with = |middle| verdict("7,3,4", &format!("..XX..O/{middle}/..XX..."), "X wins", &forks);
    assert_eq!(with("O.....O").unwrap(), "X");
    assert_rejected(with("OO....."), 9, "c2 is not answered");
}

#[test]
fn each_condition_on_strategies_is_enforced() {
    let row = |position, steps: &[u8]| verdict("4,1,3", position, "X cannot win", steps);
    assert_eq!(row("....", &[6, 1, 2, 4]).unwrap(), "not X");
    assert_eq!(row(".X..", &[7, 0, 9, 2, 4]).unwrap(), "not X");
    assert_rejected(row("....", &[6, 0, 1, 4]), 2, "leaves a line open");
    assert_rejected(row("....", &[6, 1, 1]), 1, "overlap");
    assert_rejected(row(".X..", &[6, 1, 2, 4]), 2, "is taken");
    assert_rejected(row("....", &[7, 0, 9, 2, 4]), 3, "unanswered");
    assert_rejected(row("....", &[7, 0, 9, 2, 9, 1]), 3, "unanswered");
    assert_rejected(row("....", &[7, 0, 9, 2, 6, 0, 1, 11]), 4, "unanswered");
    assert_rejected(row("....", &[6, 0, 1, 7, 0, 9, 2, 11]), 4, "unanswered");
    assert_rejected(row("....", &[6, 1, 2, 9, 2]), 2, "in the strategy's zone");
    assert_rejected(row("....", &[6, 0, 1, 6, 1, 2, 11]), 3, "overlap");
    assert_rejected(row("....", &[6, 0, 1, 6, 2, 3, 10, 4]), 4, "leaves a line open");
    assert_rejected(row("....", &[7, 1, 1, 2, 8, 7, 0, 4]), 4, "leaves a line open");
    assert_rejected(row("....", &[6, 0, 1, 12, 4]), 2, "too large");
    assert_rejected(row("....", &[14, 0]), 1, "no strategy");
    assert_rejected(row("....", &[15]), 1, "too few");
    assert_rejected(row("....", &[7, 0].repeat(2000)), 1025, "too many");
    // Take b1 or its mirror image, whichever is not attacked; by way of a slot.
    let either = [7, 0, 9, 1, 12, 1, 10, 13, 5, 15, 14, 5, 4];
    assert_eq!(row("....", &either).unwrap(), "not X");
}

#[test]
fn a_false_header_is_rejected() {
    for (game, position, claim, reason) in [
        ("21,1,3", ".....................", "draw", "at most 20"),
        ("3,1,4", "...", "draw", "W,H,K"),
        ("3,1,3-misere", "...", "draw", "W,H,K"),
        ("3,1,3", "....", "draw", "another size"),
        ("3,2,3", "../....", "draw", "not rows"),
        ("3,1,3", "O..", "draw", "taken turns"),
        ("3,2,3", "XXX/OOO", "O wins", "gone on"),
        ("3,1,3", "...", "X loses", "claim"),
    ] {
        assert_rejected(verdict(game, position, claim, &[]), 0, reason);
    }
    let no_parts = |_: &str| Err(io::ErrorKind::NotFound.into());
    assert!(check(io::repeat(b'n'), &no_parts).is_err());
    assert!(check(&b"noughts proof 3\n"[..], &no_parts).unwrap_err().reason.contains("version"));
}

#[test]
fn the_fixtures_of_each_version_are_verified() {
    for (name, game, position, value) in [
        ("proof-1/win.proof", "4,3,3", "..../..../....", "X"),
        ("proof-1/draw.proof", "5,4,4", "...../...../...../.....", "draw"),
        ("proof-1/parts", "3,3,3", ".../.../...", "draw"),
        ("proof-2/win.proof", "6,5,4", "....../....../....../....../......", "X"),
        ("proof-2/parts", "8,8,4", &["........"; 8].join("/"), "X"),
    ] {
        let report = json!({ "game": game, "position": position, "value": value });
        assert_eq!(run(&Path::new(FIXTURES).join(name)), (Some(0), report));
    }
}

fn copy_of_parts() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(Path::new(FIXTURES).join("proof-1/parts")).unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

#[test]
fn an_unfinished_folder_is_checked_as_far_as_it_goes() {
    let folder = copy_of_parts();
    for name in ["main.proof", "x-b1.proof"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    let (status, report) = run(folder.path());
    assert_eq!((status, &report["verified_parts"]), (Some(1), &json!({ "not X": 2 })));
    fs::write(folder.path().join("x-b1.proof"), "noughts proof 1\n").unwrap();
    assert_eq!(run(folder.path()).1["file"], json!(folder.path().join("x-b1.proof")));
}

#[test]
fn a_missing_or_misplaced_part_is_named() {
    let folder = copy_of_parts();
    let [corner, centre] = ["x-a1.proof", "x-b2.proof"].map(|name| folder.path().join(name));
    fs::copy(&corner, &centre).unwrap();
    let (status, report) = run(folder.path());
    assert_eq!(
        (status, &report["file"], &report["moves"]),
        (Some(1), &json!(centre), &json!(["b2"]))
    );
    fs::remove_file(corner).unwrap();
    assert!(run(folder.path()).1["error"].as_str().unwrap().contains("cannot read x-a1.proof"));
}
