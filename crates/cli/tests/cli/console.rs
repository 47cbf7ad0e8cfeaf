use crate::support::*;
use noughts_app::{Language, say};
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_two_drawings_are_exact() {
    let boxes = "\
+-------+-------+-------+
|       |       |       |
|   X   |   2   |   3   |
|       |       |       |
+-------+-------+-------+
|       |       |       |
|   4   |   O   |   6   |
|       |       |       |
+-------+-------+-------+
|       |       |       |
|   7   |   8   |   9   |
|       |       |       |
+-------+-------+-------+
";
    let table = "\
┌─────┬───┬───┬───┐
│ Row │ A │ B │ C │
├─────┼───┼───┼───┤
│   1 │ X │   │   │
├─────┼───┼───┼───┤
│   2 │   │ O │   │
├─────┼───┼───┼───┤
│   3 │   │   │   │
└─────┴───┴───┴───┘
";
    assert_has(&out("play --o static", "1\n"), &format!("I played 5.\n{boxes}Enter your move: "));
    assert_has(&out("--o static --board table", "a1\n"), &format!("I played b2.\n{table}"));
}

#[test]
fn ultimate_shows_its_boards_and_where_to_play() {
    let game = out("--game ultimate --o human", "b1\n1\n3\n1\n1\ne5\n");
    insta::assert_snapshot!(
        game.lines().skip(game.lines().count() - 16).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn each_ending_has_its_words() {
    assert!(
        out("--o human", "1\n5\n3\n2\n8\n9\n4\n6\n7\n")
            .ends_with("Game over!\nCongratulations X\n")
    );
    assert!(out("--o human", "1\n2\n3\n5\n4\n6\n8\n7\n9\n").ends_with("Game over!\nDraw\n"));
    assert!(out("--o expert", "1\n2\n4\n").ends_with("I won!\n"));
    assert!(out("--game 3,1,2 --o expert", "b1\na1\nc1\n").ends_with("You won!\n"));
    assert!(out("--game 2,1,2", "a1\n").ends_with("We drew.\n"));
    assert!(out("--x minimax --o expert", "").ends_with("Game over!\nDraw\n"));
    assert_has(&out("--o human", "5\n"), "Your move, O");
    assert_has(&out("--o minimax", "1\n"), "I played 5 (minimax score 0).");
}

#[test]
fn bad_moves_get_different_messages_and_keep_the_turn() {
    let game = out("--o human", "5\n5\n0\n10\n-1\na10\na\n");
    let replies: Vec<&str> = game.split("Your move, O: \n").skip(1).map(str::trim).collect();
    let off = "Not on the board. Type a number from 1 to 9.";
    let nonsense = "That is not a move. Type a number from 1 to 9.";
    assert_eq!(
        replies,
        ["5 is already taken by X. Pick a free cell.", off, off, off, off, nonsense, ""]
    );
}

#[test]
fn a_digit_plays_the_cell_that_is_drawn_with_it() {
    assert_has(
        &out("--o human", "7\n"),
        "|   X   |   8   |   9   |\n|       |       |       |\n+-------+-------+-------+\nYour",
    );
    assert_has(
        &out("--o human --numpad", "7\n"),
        "X: \n+-------+-------+-------+\n|       |       |       |\n|   X   |   8   |   9   |",
    );
}

#[test]
fn commands_work_at_the_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let game = run_in(folder.path(), "--o static", "1\nUNDO\nsave\nredo\nhelp\nsave a\nquit\n9\n");
    assert_has(&game.out, "undo, redo");
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        saved("noughts-1.txt"),
        "noughts 2\ngame: 3,3,3\nx: human\no: static\nmoves:\nundone: a1 b2\n"
    );
    assert!(saved("a").ends_with("moves: a1 b2\n"));
    assert!(
        !folder.path().join("last-game.txt").exists(),
        "a script must not replace a person's game"
    );
}

#[test]
fn a_saved_game_goes_on_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "--o human --save g.txt", "1\n4\n2\n");
    let rest = run_in(folder.path(), "--load g.txt --save g.txt", "5\n3\n");
    assert_has(&rest.out, "Congratulations X");
    assert_has(&fs::read_to_string(folder.path().join("g.txt")).unwrap(), "moves: a1 a2 b1 b2 c1");
}

#[test]
fn a_damaged_file_is_reported_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("g.txt"), "noughts 1\ngame: classic\nmoves: b2 z9\n");
    fs::write(&path, text).unwrap();
    for args in ["--load g.txt", "--save g.txt", "--load g.txt --save g.txt"] {
        let outcome = run_in(folder.path(), args, "1\n");
        assert_eq!(outcome.status, 1);
        assert_has(&outcome.err, "g.txt: line 3: \"z9\" is not on the board");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), text);
    assert_fails("--save no/such/folder/g.txt", 1, "could not be saved");
    assert_fails("--resume", 1, "no unfinished game");
}

#[test]
fn invalid_text_and_a_huge_line_are_survived() {
    let input = [b"\xff\xfe\x1b[2J\n".to_vec(), vec![b'5'; 20 << 20], b"\n5\r\n".to_vec()].concat();
    let game = out("--o human", input);
    assert_has(&game, "That is not a move");
    assert_has(&game, "That line is over 4096 bytes long.");
    assert_has(&game, "Your move, O");
    assert!(!game.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut game = Command::new(PROGRAM);
    let game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = game.spawn().unwrap();
    drop(game.stdout.take());
    game.stdin.take().unwrap().write_all(b"5\n").ok();
    let output = game.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed| out(&format!("--game ultimate --x random --o easy --seed {seed}"), "");
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn bad_usage_is_refused_with_the_cause() {
    assert_fails("--game gomoku --o minimax", 2, "try expert");
    assert_fails("--game 21,21,5", 2, "1 to 20");
    assert_fails("--o cat", 2, "\"cat\" is not a player");
    assert_fails("--time 0", 2, "above 0");
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_rapid_saves_leaves_no_draft() {
    for _ in 0..12 {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["play", "--o", "human", "--save", "game.txt"]).current_dir(&folder);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all("5\nundo\n".repeat(5000).as_bytes()).unwrap();
        while !folder.path().join("game.txt").exists() {
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", game.id())]).status().unwrap();
        game.wait().unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn the_flag_then_the_settings_then_the_system_choose_the_language() {
    let folder = tempfile::tempdir().unwrap();
    let says = |args: &[&str]| {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(args).env("NOUGHTS_STATE_DIR", folder.path()).env("LANGUAGE", "nl:de_AT");
        String::from_utf8(command.write_stdin("").output().unwrap().stdout).unwrap()
    };
    let prompt = |code: &str| say!(code.parse::<Language>().unwrap(), "ask-for-move");
    if cfg!(target_os = "linux") {
        assert_has(&says(&[]), &prompt("de"));
    }
    fs::write(folder.path().join("settings.txt"), "noughts settings 3\nlanguage: ru\n").unwrap();
    assert_has(&says(&[]), &prompt("ru"));
    assert_has(&says(&["play", "--language", "zh"]), &prompt("zh"));
    assert_fails("play --language xx", 2, "en, es, fr, de, ru, zh");
}

#[test]
fn a_languages_own_words_and_the_english_ones_can_be_typed() {
    for language in Language::all() {
        let own = say!(language, "typed-hint");
        let game = |word| out(&format!("--seed 1 --language {}", language.code()), word);
        assert_eq!(game(own.split([',', '，']).next().unwrap()), game("hint"));
        assert_ne!(game("hint"), game("hmm"));
    }
}
