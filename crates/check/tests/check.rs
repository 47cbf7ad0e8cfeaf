//! Certificates written by hand from the manual, and the permanent fixtures of the format.

use assert_cmd::Command;
use noughts_check::{Rejected, check};
use serde_json::{Value, json};
use std::{fs, io, path::Path};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/proof-1");

fn verdict(game: &str, position: &str, claim: &str, steps: &[u8]) -> Result<String, Rejected> {
    let header = format!("noughts proof 1\ngame: {game}\nposition: {position}\nclaim: {claim}\n");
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
    assert_eq!(verdict("3,3,3", "XO./.X./...", "X wins", &[2, 0, 1, 3, 2, 0, 1, 6]).unwrap(), "X");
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
    assert_rejected(example("X wins", &[16]), 1, "no step 16");
    assert_rejected(example("X cannot win", &[1, 2, 2, 0]), 2, "wins at once");
    assert_rejected(verdict("3,3,3", "XOX/XOO/OX.", "X wins", &[1, 8]), 1, "drawn");
    assert_rejected(verdict("3,3,3", "XXX/OO./...", "draw", &[]), 0, "has won");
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
    assert!(check(&b"noughts proof 2\n"[..], &no_parts).unwrap_err().reason.contains("version"));
}

#[test]
fn the_fixtures_of_version_1_are_verified() {
    for (name, game, position, value) in [
        ("win.proof", "4,3,3", "..../..../....", "X"),
        ("draw.proof", "5,4,4", "...../...../...../.....", "draw"),
        ("parts", "3,3,3", ".../.../...", "draw"),
    ] {
        let report = json!({ "game": game, "position": position, "value": value });
        assert_eq!(run(&Path::new(FIXTURES).join(name)), (Some(0), report));
    }
}

#[test]
fn a_missing_or_misplaced_part_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(Path::new(FIXTURES).join("parts")).unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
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
