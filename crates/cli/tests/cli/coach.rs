use crate::support::*;
use serde_json::json;

#[test]
fn analyse_gives_reasons_with_their_cells() {
    let block = &run("analyse XO./.X./... --json", "").json()[0]["moves"][5]["reasons"][0];
    assert_eq!(
        block,
        &json!({"kind": "block", "cells": ["a1", "b2"], "text": "c3 blocks X's line through a1 and b2."})
    );
}

#[test]
fn the_coach_speaks_in_digits_only_on_a_board_drawn_with_them() {
    assert_has(
        &out("--o human", "1\n5\n2\nhint\nhint\n"),
        "Play 3: every other cell loses. It blocks X's line.",
    );
    assert_has(&out("--o human --board table", "1\n5\n2\nhint\nhint\n"), "Play c1:");
    assert_has(&out("--o human", "1\nvalues\n"), "| 4 L3  |  5 D  | 6 L3  |");
}

#[test]
fn review_explains_a_list_of_moves_or_a_record() {
    let moves = run("review --moves 'a1 b1 b2' --json", "").json();
    let fields =
        ["ply", "mark", "cell", "before", "after", "better"].map(|field| moves[1][field].clone());
    assert_eq!(json!(fields), json!([2, "O", "b1", "draw", "X", ["b2"]]));
    assert_eq!((moves.len(), &moves[2]["better"]), (3, &json!([])));
    let verdict = |line: &serde_json::Value| {
        json!(["chance_before", "chance_after", "suggestion", "deciding"].map(|field| &line[field]))
    };
    assert_eq!(
        [verdict(&moves[1]), verdict(&moves[2])],
        [json!([0.5, 1.0, "b2", true]), json!([1.0, 1.0, null, false])]
    );

    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "--o human --save game.txt", "1\n5\n9\n3\n7\n4\n8\n");
    insta::assert_snapshot!(run_in(folder.path(), "review game.txt", "").out);
}

#[test]
fn a_puzzle_is_set_from_its_seed_and_every_answer_is_checked() {
    let replies: Vec<String> =
        (1..=9).map(|digit| out("puzzle --seed 5", format!("{digit}\n"))).collect();
    assert!(replies.iter().all(|reply| reply.contains(" to win in 1\n")));
    for verdict in ["Solved!", "Not quite", "already taken"] {
        assert!(replies.iter().any(|reply| reply.contains(verdict)), "{verdict}");
    }
}

#[test]
fn tree_counts_its_nodes_with_and_without_pruning() {
    assert_eq!(out("tree --json", ""), "{\"nodes\":549946,\"value\":\"draw\"}\n");
    assert_eq!(run("tree --prune --json", "").json()[0]["nodes"], 18297);
    assert_has(&out("tree --prune", ""), "18,297 positions, where plain minimax visits 549,946");
}

#[test]
fn tree_draws_in_three_formats() {
    insta::assert_snapshot!(out("tree XOX/XO./O.. --prune", ""));
    assert_has(&out("tree --format dot", ""), "root -> root_a1 [label=\" a1\", penwidth=3");
    let picture = out("tree --format svg", "");
    assert!(picture.starts_with("<svg") && picture.matches("class=\"board\"").count() == 10);
}

#[test]
fn tree_merges_symmetric_moves() {
    let picture = out("tree --merge --depth 2 --format svg", "");
    assert_eq!(picture.matches("class=\"board\"").count(), 1 + 3 + 12);
    assert_eq!(run("tree --merge --json", "").json()[0]["nodes"], 58524);
}

#[test]
fn a_worksheet_gives_away_no_score_no_cut_and_no_best_move() {
    for format in ["text", "dot", "svg"] {
        let sheet = out(&format!("tree XOX/XO./O.. --worksheet --prune --format {format}"), "");
        let tree = sheet.split_once("are cut.").unwrap().1;
        assert!(
            tree.contains("α=__ β=__")
                && ["+1", "cut", "* ", "#1", "\"best", "penwidth"]
                    .iter()
                    .all(|clue| !tree.contains(clue)),
            "{sheet}"
        );
    }
    assert_has(&out("tree --worksheet --depth 1", ""), "b2: 0");
}

#[test]
fn a_lesson_is_taken_line_by_line() {
    let said = out("learn fork", "c1\ny\nhint\na2\ny\n");
    for words in [
        "c1 is not the move that we are looking for.",
        "X can make two threats at once.",
        "That is a fork.",
        "Find a fork",
    ] {
        assert_has(&said, words);
    }
    assert_fails("learn practice", 2, "Missed puzzles");
}

#[test]
fn among_lost_moves_the_best_line_takes_the_one_that_holds_out() {
    assert_has(&out("tree XO./.X./... --depth 1", ""), "* c3: +1");
}

#[test]
fn in_misere_a_win_is_counted_in_the_winners_own_moves() {
    assert_has(&out("analyse --game misere --moves 'a1 b1'", ""), "O wins in 3, whatever X does.");
    assert_has(&out("analyse --game misere ..O/OXO/.XX", ""), "O wins after this move");
}

#[test]
fn a_tree_too_large_to_read_is_refused_with_a_depth_that_fits() {
    for (format, depth) in [("text", 3), ("svg", 2)] {
        assert_fails(
            &format!("tree --format {format} --depth 9"),
            2,
            &format!("--depth {depth} would fit"),
        );
        out(&format!("tree --format {format} --depth {depth}"), "");
    }
    assert_fails("tree --game gomoku", 2, "the limit is 12");
}
