//! Openings, repeats, the sequential test, resuming and tournaments.

use crate::support::*;
use serde_json::json;
use std::fs;

#[test]
fn repeated_games_widen_the_interval_and_end_a_test_without_a_verdict() {
    let summary = &run("match easy easy --game 2,1,2 --games 40 --json", "").json()[0];
    assert_eq!(summary["distinct_games"], 4);
    assert!(summary["elo_low"].as_f64() < Some(-150.0), "{summary}");
    assert_has(&out("match easy easy --game 2,1,2", ""), "--openings");
    assert_eq!(
        run("match easy easy --game 2,1,2 --sprt 0,5 --json", "").json()[0]["sprt"]["verdict"],
        json!(null)
    );
}

#[test]
fn a_sequential_test_stops_at_the_same_game_however_many_jobs_play() {
    let test = |players, jobs| {
        run(&format!("match {players} --openings 2 --sprt -5,40 --seed 3 --jobs {jobs} --json"), "")
            .json()
            .remove(0)
    };
    assert_eq!(test("hard random", 1), test("hard random", 4));
    assert_eq!(test("hard random", 2)["sprt"]["verdict"], "H1");
    assert_eq!(test("random hard", 2)["sprt"]["verdict"], "H0");
    assert_fails("match easy easy --sprt 5,5", 2, "the smaller first");
}

#[test]
fn each_listed_opening_is_played_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let play = |openings: &str| {
        fs::write(folder.path().join("book"), openings).unwrap();
        run_in(folder.path(), "match new=easy old=hard --openings book --games 4 --save .", "")
    };
    assert_has(&play("b2\nb2 b2").err, "book: line 2");
    assert_eq!(play("\u{feff}# two\r\nc3 b1\r\n\r\na2\r\n").status, 0);
    for (number, lines) in (1..).zip([
        ["o: old", "moves: c3 b1"],
        ["o: new", "moves: c3 b1"],
        ["o: old", "moves: a2"],
        ["o: new", "moves: a2"],
    ]) {
        let record = fs::read_to_string(folder.path().join(format!("game-{number}.txt"))).unwrap();
        lines.into_iter().for_each(|line| assert_has(&record, line));
    }
}

#[test]
fn a_resumed_match_is_the_match_that_would_have_been_played() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags| run_in(folder.path(), &format!("match medium easy --json {flags}"), "");
    play("--openings 2 --games 9 --seed 7 --save games");
    fs::remove_file(folder.path().join("games/game-4.txt")).unwrap();
    let resumed = play("--openings 2 --games 30 --save games --resume");
    assert_eq!(resumed.out, play("--openings 2 --games 30 --seed 7").out);
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 30);
    let renamed =
        run_in(folder.path(), "match medium=hard easy --openings 2 --save games --resume", "");
    assert_has(&renamed.err, "other players");
    let timed = play("--openings 2 --time 1 --save games --resume");
    assert_has(&timed.err, "is from a match with no --time");
    assert_has(&play("--save games --resume").err, "other --openings");
    assert_has(&play("--openings 2 --seed 8 --save games --resume").err, "another --seed");
}

#[test]
fn a_folder_from_the_first_release_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let forfeited = "noughts 1\ngame: 3,3,3\nx: expert\no: minimax\nmoves: b2\n";
    fs::write(folder.path().join("game-001.txt"), forfeited).unwrap();
    let summary =
        &run_in(folder.path(), "match expert minimax --games 2 --save . --resume --json", "")
            .json()[0];
    assert_eq!(
        [&summary["wins"], &summary["draws"], &summary["forfeits"][0]["player"]],
        [&json!(1), &json!(1), &json!("B")]
    );
}

#[test]
fn a_folder_from_the_second_release_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/match-1");
    for name in ["game-1.txt", "game-2.txt"] {
        fs::copy(fixture.join(name), folder.path().join(name)).unwrap();
    }
    let resume = |flags| {
        run_in(folder.path(), &format!("match hard b=cmd:false --save . --resume {flags}"), "")
    };
    let summary = &resume("--games 2 --openings 2 --json").json()[0];
    assert_eq!((&summary["wins"], &summary["forfeits"][1]["player"]), (&json!(2), &json!("B")));
    assert_has(&resume("--games 2").err, "other --openings");
    assert_has(&resume("--games 2 --openings 2 --seed 1").err, "another --seed");
}

#[test]
fn a_tournament_ranks_its_players_and_keeps_their_names_text() {
    let args = "tournament '+1,\"x\"=random' best=expert easy --games 20 --seed 1";
    let lines = run(&format!("{args} --json"), "").json();
    let total = |field: &str| lines.iter().filter_map(|line| line[field].as_u64()).sum::<u64>();
    assert_eq!((&lines[0]["player"], &lines[0]["losses"]), (&json!("best"), &json!(0)));
    assert_eq!((total("games"), total("wins")), (120, total("losses")));
    assert_has(&out(&format!("{args} --csv"), ""), "\n\"'+1,\"\"x\"\"\",40,");
    assert_has(&out("tournament easy easy hard --games 2", ""), "easy (2)");
}
