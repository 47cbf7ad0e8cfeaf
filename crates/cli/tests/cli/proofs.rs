use crate::support::*;
use std::{fs, path::Path};

fn verified(path: &Path) -> String {
    let open = |name: &str| Ok(Box::new(fs::File::open(path.with_file_name(name))?) as _);
    noughts_check::check(fs::File::open(path).unwrap(), &open).unwrap().value
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_certificate_is_one_file_on_any_number_of_threads() {
    for (args, value) in [
        ("--game 7,7,5 --jobs 3", "draw"),
        ("--game 6,5,4 --jobs 2", "X"),
        ("--game 5,5,4 --moves c3", "draw"),
        ("XX./OO./X..", "O"),
        ("XXX/OO./...", "X"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let solved = run_in(folder.path(), &format!("solve {args} --proof a.proof --json"), "");
        assert_eq!(solved.json()[0]["value"], value, "{args}");
        assert_eq!(verified(&folder.path().join("a.proof")), value, "{args}");
        assert_eq!(names_in(folder.path()), ["a.proof"]);
    }
}

#[test]
fn threads_find_the_value_of_any_game_and_a_move_that_keeps_it() {
    for (game, moves) in
        [("4,4,4-misere", ""), ("4,4,3-misere", ""), ("6,5,4", ""), ("5,5,4", "c3")]
    {
        let solve = |more: &str, jobs| {
            let args = format!("solve --game {game} --moves '{moves} {more}' --jobs {jobs} --json");
            run(&args, "").json().remove(0)
        };
        let threaded = solve("", 3);
        assert_eq!(threaded["value"], solve("", 1)["value"], "{game}");
        assert_eq!(
            threaded["value"],
            solve(threaded["best"].as_str().unwrap(), 1)["value"],
            "{game}"
        );
    }
}

#[test]
fn an_attack_is_run_in_parts_too_and_a_damaged_list_of_its_moves_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let solve =
        |flags: &str| run_in(folder.path(), &format!("solve --game 9,9,4 --parts p {flags}"), "");
    assert_eq!(solve("--list-parts").out, "x\n");
    assert_has(&solve("--part x --json").out, "split");
    fs::write(folder.path().join("p/x.attack"), "e5 ?").unwrap();
    assert_eq!(solve("--list-parts").out, "x\n");
    while let Some(part) = solve("--list-parts").out.lines().next() {
        solve(&format!("--part {part}"));
    }
    assert_has(&solve("--jobs 2").out, "X wins");
    assert_eq!(verified(&folder.path().join("p/main.proof")), "X");
}

#[test]
fn parts_can_be_run_one_by_one_and_are_not_done_twice() {
    let folder = tempfile::tempdir().unwrap();
    let solve =
        |flags: &str| run_in(folder.path(), &format!("solve --game 5,5,4 --parts p {flags}"), "");
    while let Some(part) = solve("--list-parts").out.lines().last() {
        assert_ne!(solve(&format!("--part {part} --json")).json()[0]["outcome"], "unknown");
    }
    let parts = folder.path().join("p");
    let lost = parts.join("x-a1.proof");
    fs::remove_file(&lost).unwrap();
    let times = || {
        let others = names_in(&parts).into_iter().filter(|name| name.starts_with("x-c"));
        Vec::from_iter(
            others.map(|name| fs::metadata(parts.join(name)).unwrap().modified().unwrap()),
        )
    };
    let before = times();
    assert_eq!(solve("--list-parts").out, "x-a1\n");
    assert_has(&solve("--proof whole.proof").out, "Draw");
    assert!(lost.exists() && !before.is_empty() && times() == before);
    assert_eq!(verified(&parts.join("main.proof")), "draw");
    assert_eq!(verified(&folder.path().join("whole.proof")), "draw");
}

#[test]
fn a_folder_of_version_1_is_carried_on() {
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../check/tests/fixtures/proof-1/parts");
    let folder = tempfile::tempdir().unwrap();
    for name in ["question.txt", "x-a1.proof", "x-b2.proof"] {
        fs::copy(fixture.join(name), folder.path().join(name)).unwrap();
    }
    assert_eq!(run_in(folder.path(), "solve --parts . --list-parts", "").out, "x-b1\n");
    assert_eq!(run_in(folder.path(), "solve --parts .", "").status, 0);
    assert_eq!(verified(&folder.path().join("main.proof")), "draw");
}

#[test]
fn an_unfinished_proof_says_so_and_writes_no_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let solve =
        |flags| run_in(folder.path(), &format!("solve --game 9,9,5 --time 0.1 {flags}"), "");
    assert_has(&solve("--proof a.proof").err, "no certificate was written");
    assert!(names_in(folder.path()).is_empty());
    let kept = solve("--parts p");
    assert_has(&kept.err, "run this again");
    assert_has(&kept.out, "Value unknown");
    assert!(!folder.path().join("p/main.proof").exists());
}

#[test]
fn other_files_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    run_in(folder.path(), "solve --parts p", "");
    for (args, message) in [
        ("--proof notes.txt", "not a certificate"),
        ("--proof p", "not a plain file"),
        ("--proof nowhere/a.proof", "cannot write nowhere/a.proof"),
        ("--parts p --proof nowhere/a.proof", "cannot write nowhere/a.proof"),
        ("--parts .", "holds other files"),
        ("--parts p --game 4,4,4", "another proof"),
    ] {
        let refused = run_in(folder.path(), &format!("solve {args}"), "");
        assert_has(&refused.err, message);
        assert_eq!(refused.status, 1, "{args}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn what_has_no_certificate_is_refused() {
    assert_fails("solve --game misere --proof a", 2, "no certificates");
    assert_fails("solve --game ultimate --parts a", 2, "no certificates");
    assert_fails("solve --file - --proof a", 2, "cannot be used with");
    assert_fails("solve --parts a --part x-b2-b2", 2, "no part of this proof");
    assert_fails("solve --parts . --proof ./main.proof", 2, "outside the folder");
    assert_fails("solve --jobs 0", 2, "1..=256");
}

#[test]
fn a_part_that_is_cut_short_or_false_is_done_again() {
    let folder = tempfile::tempdir().unwrap();
    let solve =
        |flags: &str| run_in(folder.path(), &format!("solve --game 5,5,4 --parts p {flags}"), "");
    solve("");
    let part = folder.path().join("p/x-a1.proof");
    let whole = fs::read(&part).unwrap();
    let claim = whole.windows(10).position(|words| words == b"cannot win").unwrap();
    let lie = [&whole[..claim], b"wins", &whole[claim + 10..]].concat();
    for damaged in [&whole[..whole.len() - 1], &lie] {
        for flags in ["", "--part x-a1", "--list-parts"] {
            fs::write(&part, damaged).unwrap();
            let first = solve(flags);
            assert_has(&first.err, "x-a1.proof is to be done again");
            assert!(flags != "--list-parts" || first.out == "x-a1\n");
            let last = solve("--proof whole.proof");
            assert!(last.out.contains("Draw") && last.err.is_empty(), "{}", last.err);
            assert_eq!(verified(&folder.path().join("whole.proof")), "draw");
        }
    }
}

#[test]
fn the_certificate_of_another_position_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags| run_in(folder.path(), &format!("solve --proof a.proof {flags}"), "");
    solve("--game 4,3,3");
    let old = fs::read(folder.path().join("a.proof")).unwrap();
    assert_has(&solve("").err, "a-old-1.proof");
    assert_eq!(solve("").err, "");
    assert_eq!(names_in(folder.path()), ["a-old-1.proof", "a.proof"]);
    assert_eq!(fs::read(folder.path().join("a-old-1.proof")).unwrap(), old);
    assert_eq!(verified(&folder.path().join("a.proof")), "draw");

    solve("--parts p");
    ["main", "x-a1"]
        .map(|name| fs::write(folder.path().join(format!("p/{name}.proof")), &old))
        .into_iter()
        .for_each(Result::unwrap);
    solve("--parts p");
    for name in ["main", "x-a1"] {
        assert_eq!(fs::read(folder.path().join(format!("p/{name}-old-1.proof"))).unwrap(), old);
    }
}

#[test]
fn of_different_proofs_that_start_together_in_one_folder_only_one_runs() {
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let statuses = std::thread::scope(|scope| {
            let solve = |game| run_in(folder.path(), &format!("solve --game {game} --parts p"), "");
            let runs =
                ["3,3,3", "4,3,3", "3,4,3"].map(|game| scope.spawn(move || solve(game).status));
            runs.map(|run| run.join().unwrap())
        });
        assert_eq!(statuses.iter().sum::<i32>(), 2);
        verified(&folder.path().join("p/main.proof"));
    }
}
