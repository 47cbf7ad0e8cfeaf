use crate::support::*;
use serde_json::json;

#[test]
fn analyse_prints_the_documented_json() {
    let found = &run("analyze XO./.X./... --json", "").json()[0];
    for (field, value) in [
        ("position", json!("XO./.X./...")),
        ("game", json!("3,3,3")),
        ("status", json!("playing")),
        ("to_move", json!("O")),
        ("winner", json!(null)),
        ("value", json!("X")),
        ("plies", json!(4)),
        ("chance", json!(1.0)),
    ] {
        assert_eq!(found.get(field), Some(&value), "{field}");
    }
    let block = &found["moves"][5];
    assert_eq!(
        ["cell", "value", "plies", "score"].map(|f| &block[f]),
        [&json!("c3"), &json!("X"), &json!(4), &json!(-3)]
    );

    let over = &run("analyse --json --moves '1 4 2 5 3'", "").json()[0];
    assert_eq!(
        ["status", "to_move", "winner", "moves"].map(|f| &over[f]),
        [&json!("won"), &json!(null), &json!("X"), &json!([])]
    );
}

#[test]
fn analyse_draws_the_board_and_gives_a_verdict() {
    insta::assert_snapshot!(out("analyse XO./.../...", ""));
}

#[test]
fn a_bad_position_keeps_its_place_and_the_rest_go_on() {
    let file = "\u{feff}My boards\r\nXO./.../...\r\nXXX/OO./O..\r\nXXX/OO./...\r\n";
    let utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [file.as_bytes(), &utf16] {
        let outcome = run("solve --json --file -", bytes);
        let found = outcome.json();
        assert_eq!((outcome.status, found.len()), (1, 3));
        assert!(
            found[0]["value"] == "X"
                && found[0]["best"].is_string()
                && found[0]["seconds"].as_f64() > Some(0.0)
        );
        assert_eq!(found[1], json!({"line": 3, "error": "O moved after X had won"}));
        assert!(found[2]["value"] == "X" && found[2]["best"].is_null());
        assert_has(&outcome.err, "line 1: skipped \"My boards\"");
    }
    let moves = run("move --player tactical --file -", "XX./OO./...\nXXX/OO./...\nXX./O../...\n");
    assert_eq!((moves.status, moves.out.as_str()), (1, "c1\n-\nc1\n"));
}

#[test]
fn at_a_limit_the_value_is_unknown_and_that_is_no_failure() {
    for command in ["solve", "analyse"] {
        let outcome = run(&format!("{command} --game ultimate --time 0.05 --memory 1 --json"), "");
        assert_eq!((outcome.status, &outcome.json()[0]["value"]), (0, &json!("unknown")));
    }
}

#[test]
fn a_file_with_no_boards_is_an_error() {
    assert_fails("solve --file missing.txt", 1, "cannot read missing.txt: ");
    assert_fails("solve --file -", 1, "no board was found");
    assert_fails("analyse XO../.X../..O./....", 1, "a 4x4 board needs --game, such as 4,4,4");
}

#[test]
fn a_chance_that_is_not_proved_is_a_guess_between_the_ends() {
    let found = &run("analyse --game ultimate-majority --time 0.05 --json", "").json()[0];
    let chances =
        found["moves"].as_array().unwrap().iter().map(|found| found["chance"].as_f64().unwrap());
    assert!(chances.clone().all(|chance| (0.01..=0.99).contains(&chance)));
    assert_eq!(found["chance"].as_f64(), chances.reduce(f64::max));
    assert!(found["chance"].as_f64() > Some(0.5), "X has the better of it");
}

#[test]
fn however_short_the_time_every_move_is_looked_at() {
    let found =
        &run("analyse --game gomoku --moves 'h8 i9 h7 j8' --time 0.000001 --json", "").json()[0];
    let moves = found["moves"].as_array().unwrap();
    let chance = |cell: &str| {
        moves.iter().find(|of| of["cell"] == cell).unwrap()["chance"].as_f64().unwrap()
    };
    for far in ["a1", "b1", "a15", "o15"] {
        assert!(chance(far) + 0.1 < chance("h9"), "{far}");
    }
}

#[test]
fn a_move_that_loses_at_once_is_not_praised() {
    let text = out("analyse --game gomoku --moves 'h8 a1 h9 c1 h10 e1 h11' --time 1", "");
    assert!(text.contains("X can win at") && !text.contains("must stop"), "{text}");
}

#[test]
fn flags_say_which_symbols_and_which_column_are_the_board() {
    assert_eq!(out("move --player minimax --symbols -1,1,0 -1,1,0,0,-1,0,0,0,0", ""), "c3\n");
    let table = "before,after\nXO.......,XO..X....\n";
    assert_eq!(out("move --player minimax --column after --file -", table), "c3\n");
    assert_has(
        &run("solve --column later --file -", table).err,
        "no \"later\" among before, after",
    );
    assert_fails("solve --symbols 1,1,0", 2, "three different symbols");
}

#[test]
fn a_live_pipe_is_answered_line_by_line() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    for lines in [
        ["XO..X....", "XX.OO...."],
        ["id,board\n1,XO  X    ", "2,XX OO    "],
        ["x,o,b,b,x,b,b,b,b,open", "x,x,b,o,o,b,b,b,b,open"],
        ["{\"board\":\"XO..X....\"}", "{\"board\":\"XX.OO....\"}"],
        ["XO.\n.X.\n...\n", "XX.\nOO.\n...\n"],
    ] {
        let mut command = Command::new(PROGRAM);
        command.args(["move", "--player", "minimax", "--file", "-"]).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, answer) in lines.into_iter().zip(["c3", "c1"]) {
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_best_lines_agree_with_the_moves_and_lead_the_text() {
    let args = "analyse --game gomoku --moves 'h8 h7 i9' --time 0.3";
    let found = &run(&format!("{args} --lines 4 --json"), "").json()[0];
    let lines = found["lines"].as_array().unwrap();
    let moves = found["moves"].as_array().unwrap();
    for line in lines {
        let first = moves.iter().find(|one| one["cell"] == line["moves"][0]).unwrap();
        assert_eq!((&first["chance"], &first["value"]), (&line["chance"], &line["value"]));
    }
    assert_eq!((lines.len(), &found["chance"]), (4, &lines[0]["chance"]));
    assert!(out(args, "").starts_with("O's best lines:\n"));
    assert_eq!(run("analyse --json", "").json()[0].get("lines"), None);
}

#[test]
fn other_programs_games_are_reviewed_solved_and_refused() {
    let folder = tempfile::tempdir().unwrap();
    let with = |text: &str, args: &str| {
        std::fs::write(folder.path().join("game"), text).unwrap();
        run_in(folder.path(), args, "")
    };
    let tagged = "[Event \"Club\"]\n\n1. B2 B1 *";
    assert_eq!(with(tagged, "review game --json").json()[1]["after"], "X");
    assert_eq!(
        with(tagged, "solve --file game --game 4,3,3 --json").json()[0]["position"],
        ".O../.X../...."
    );
    assert_has(&with("[X \"A\"] e5", "review game").err, "--game");
    let sgf = "(;SZ[15]C[round # one];B[aa];W[ho];B[ba];W[jo];B[ca];W[lo];B[da];W[no])";
    assert_eq!(with(sgf, "solve --file game --json").json()[0]["best"], "e1");
    assert_has(&with(sgf, "review game --game ultimate").err, "a game of 15,15,5, not of ultimate");
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Renju\n";
    for args in ["review game", "analyse --file game", "play --load game"] {
        let outcome = with(psq, args);
        assert_has(&outcome.err, "Renju");
        assert_eq!(outcome.status, 1);
    }

    let args = "match random random --game gomoku --games 2 --openings game --save played";
    assert_eq!(with("0,0, 1,-1, 2,1\r\n", args).status, 0);
    let mut records = std::fs::read_dir(folder.path().join("played")).unwrap().flatten();
    assert!(
        records
            .any(|file| std::fs::read_to_string(file.path()).unwrap().contains("moves: h8 i7 j9"))
    );
    assert_has(&with("0,0, 8,0", args).err, "line 1: \"8,0\" is not on the board");
}
