use crate::support::*;
use serde_json::json;

fn our_bot(flags: &str) -> String {
    format!("\"cmd:'{}' bot {flags}\"", PROGRAM.replace('\\', r"\\"))
}

#[test]
fn a_match_alternates_sides_repeats_by_seed_and_saves_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags| {
        run_in(folder.path(), &format!("match expert random --games 40 --seed 1 {flags}"), "")
    };
    let summary = &play("--json --jobs 3 --save games").json()[0];
    assert_eq!(summary, &play("--json --jobs 1").json()[0]);
    assert_eq!(
        [&summary["games"], &summary["losses"], &summary["forfeits"]],
        [&json!(40), &json!(0), &json!([])]
    );
    assert!(summary["elo_low"].as_f64() > Some(100.0));
    let record = |name| std::fs::read_to_string(folder.path().join("games").join(name)).unwrap();
    assert_has(&record("game-01.txt"), "x: expert\no: random");
    assert_has(&record("game-40.txt"), "x: random\no: expert");
    assert_has(&play("--save games").err, "already holds a match");
    assert_has(&play("").out, "Elo difference");
}

#[test]
fn our_bot_speaks_the_protocol_in_every_game() {
    for game in ["classic", "5,4,3-misere", "gomoku", "ultimate-majority"] {
        let bot = our_bot(&format!("--player hard --game {game}"));
        let summary =
            &run(&format!("match {bot} random --game {game} --games 2 --grace 20 --json"), "")
                .json()[0];
        assert_eq!(summary["forfeits"], json!([]), "{game}");
    }
}

#[test]
fn both_ends_of_gomocups_protocol_agree_from_any_opening() {
    let engine = our_bot("--protocol gomocup --player medium").replace("cmd:", "gomocup:");
    let args = format!(
        "match {engine} random --game 9,7,5 --games 4 --openings 3 --time 0.02 --grace 20 --json"
    );
    let summary = &run(&args, "").json()[0];
    assert_eq!((&summary["wins"], &summary["forfeits"]), (&json!(4), &json!([])));
    assert_fails(&format!("match {engine} random"), 2, "five in a row");

    let board = "BOARD\r\n0,0,1\n5,5,2\n1,0,1\n7,5,2\n2,0,1\n9,5,2\n3,0,1\n5,7,2\nDONE\n";
    let answers =
        out("bot --protocol gomocup", format!("START 21\nstart 15\nwhat\n{board}END\nBEGIN\n"));
    let words: Vec<&str> = answers.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(words, ["ERROR", "OK", "UNKNOWN", "4,0"]);
}

#[test]
fn an_audit_of_another_game_blames_only_losses_that_had_a_way_out() {
    assert_has(&out("audit minimax --game 3,2,2", ""), "O loses to best play");
    assert_eq!(run("audit static --game misere", "").status, 1);
    assert_fails("audit easy --game gomoku", 2, "too large");
}

#[test]
fn our_bot_needs_no_list_of_moves_and_names_a_wrong_game() {
    assert_eq!(out("bot --player minimax", "0 0\n0\r\n0 1 extra words\n0\n"), "1 1\n0 2\n");
    assert_eq!(out("bot", "-1 -1\n1\n2 1\n"), "2 1\n");
    let lost = run("bot", "4 4\n0\n");
    assert!(lost.status == 1 && lost.err.contains("check --game"));
}

#[test]
fn a_command_that_cannot_start_is_one_error() {
    for command in [
        "match cmd:no-such-program easy",
        "audit cmd:no-such-program",
        "play --o cmd:no-such-program",
    ] {
        let outcome = run(command, "");
        assert_eq!((outcome.status, outcome.err.lines().count(), outcome.out.as_str()), (2, 1, ""));
        assert_has(&outcome.err, "cannot start \"no-such-program\"");
    }
    assert_fails("match human easy", 2, "a person cannot play here");
}

#[test]
fn a_person_can_play_a_bot_and_take_moves_back() {
    let game = out(&format!("--time 20 --o {}", our_bot("--player minimax")), "1\n9\nundo\n2\n4\n");
    assert!(game.ends_with("I won!\n"), "{game}");
}

#[test]
fn an_audit_shows_the_shortest_loss_or_says_that_there_is_none() {
    let weak = run("audit static --seed 1 --json", "");
    let found = &weak.json()[0];
    assert_eq!(
        (weak.status, found["losing_game"].as_array().unwrap().len(), &found["side"]),
        (1, 5, &json!("O"))
    );
    assert!(found["missed_wins"].as_u64() > Some(0));
    assert_has(&run("audit tactical", "").out, "The deciding mistake was move");

    let perfect = out("audit expert", "");
    assert!(
        ["never lost", "missed no win", "this is a sample"]
            .iter()
            .all(|part| perfect.contains(part))
    );
    assert_eq!(run("audit minimax --json", "").json()[0]["losing_game"], json!(null));
}

#[cfg(unix)]
mod shell_bots {
    use super::*;
    use std::time::{Duration, Instant};

    const FIRST_FREE: &str = "while read last; read n; do move='9 9'; while [ $n -gt 0 ]; do read r c; \
                              [ $r$c -lt ${move% *}${move#* } ] && move=\"$r $c\"; n=$((n-1)); done; echo $move; done";
    const FIRST_LISTED: &str = "while read last; read n; read move; do \
                                while [ $n -gt 1 ]; do read other; n=$((n-1)); done; echo $move; done";
    /// It plays the first free cell of its own board, whatever it is offered.
    const OWN_MIND: &str = "while read last; read n; do seen=\"$seen,$last\"; \
        while [ $n -gt 0 ]; do read other; n=$((n-1)); done; \
        for move in '0 0' '0 1' '0 2' '1 0' '1 1' '1 2' '2 0' '2 1' '2 2'; do \
        case $seen in *$move*) ;; *) break;; esac; done; seen=\"$seen,$move\"; echo $move; done";

    fn run_with(script: &str, args: &str) -> Outcome {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("bot.sh"), script).unwrap();
        run_in(folder.path(), &args.replace("BOT", "'cmd:sh bot.sh'"), "")
    }

    #[test]
    fn a_bot_that_never_varies_is_audited_in_full() {
        let report = run_with(FIRST_FREE, "audit BOT --grace 20").out;
        assert_has(&report, "Every line of play was tried.");
        assert_has(&report, "lost 487 of 822 games");
    }

    #[test]
    fn a_bot_that_varies_only_its_last_choice_is_found_out() {
        let script = FIRST_FREE
            .replace("do move='9 9';", "do move='9 9'; count=$n;")
            .replace("echo $move", "[ $count$(($$ / 7 % 2)) = 21 ] && move=\"$r $c\"; echo $move");
        assert_eq!(run_with(&script, "audit BOT --grace 20 --json").json()[0]["sample"], true);
    }

    #[test]
    fn the_list_of_moves_is_shuffled_by_the_seed() {
        let choice = |seed| {
            run_with(FIRST_LISTED, &format!("move --player BOT --time 20 --seed {seed}")).out
        };
        assert_eq!(choice(1), choice(1));
        assert!((2..9).any(|seed| choice(seed) != choice(1)));
    }

    /// `sed` holds its output back unless that is a terminal.
    #[test]
    fn a_bot_need_not_flush() {
        let script = format!("({FIRST_FREE}) | sed s/x/x/");
        assert_eq!(run_with(&script, "move --player BOT --time 20").out, "a1\n");
    }

    #[test]
    fn a_bot_that_ignores_the_list_is_set_up_if_it_can_be_and_never_forfeits_for_it() {
        assert_eq!(
            run_with(OWN_MIND, "move --player BOT --time 20 --moves 'b1 c3 a1 b2'").out,
            "c1\n"
        );
        for (args, status) in
            [("move --player BOT --moves 'b2 a1'", 1), ("match BOT easy --openings 4", 2)]
        {
            let outcome = run_with(OWN_MIND, &format!("{args} --time 20 --seed 1"));
            assert_has(&outcome.err, "cannot be set up");
            assert!(outcome.status == status && !outcome.out.contains("forfeit"), "{args}");
        }
    }

    #[test]
    fn a_record_says_that_its_game_was_forfeited() {
        let folder = tempfile::tempdir().unwrap();
        run_in(
            folder.path(),
            "match easy 'cmd:sh -c \"exit 3\"' --games 2 --grace 20 --save .",
            "",
        );
        for (name, side) in [("game-1.txt", "O"), ("game-2.txt", "X")] {
            let review = run_in(folder.path(), &format!("review {name}"), "").out;
            assert_has(&review, &format!("{side} forfeits: it exited without answering"));
            assert!(!review.contains("Well played"));
        }
    }

    #[test]
    fn a_match_is_not_resumed_once_its_players_file_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
        let play = |flags| {
            run_in(
                folder.path(),
                &format!("match 'cmd:sh bot.sh log' easy --grace 20 --save games {flags}"),
                "",
            )
        };
        write("log", "");
        let log = std::fs::File::options().write(true).open(folder.path().join("log")).unwrap();
        log.set_modified(std::time::UNIX_EPOCH).unwrap();
        write("bot.sh", &format!("echo started >>$1; {FIRST_FREE}"));
        assert_eq!((play("--games 2").status, play("--games 4 --resume").status), (0, 0));
        write("bot.sh", "exit 1");
        let refused = play("--games 4 --resume");
        assert_has(&refused.err, "bot.sh has changed since");
        assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    }

    /// The bot starts the second match, so that it surely runs during the first.
    #[test]
    fn a_folder_that_one_match_is_saving_to_is_refused_to_another() {
        let script = format!("'{PROGRAM}' match easy hard --save games >&2; exit 1");
        let first = run_with(&script, "match BOT easy --games 1 --grace 20 --save games");
        assert_has(&first.out, "another match is saving to games");
    }

    fn run_after(
        folder: &std::path::Path,
        limit: &str,
        args: &str,
    ) -> (i32, serde_json::Value, String) {
        let script = format!("ulimit {limit}; exec \"$0\" {args} --json");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(folder)
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            serde_json::from_slice(&output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    #[test]
    fn tight_limits_mean_fewer_jobs_and_a_full_disk_leaves_the_score() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("bot.sh"), FIRST_LISTED).unwrap();
        let (status, summary, note) = run_after(
            folder.path(),
            "-n 64",
            "match 'cmd:sh bot.sh' 'cmd:sh bot.sh' --jobs 256 --grace 20",
        );
        assert_eq!((status, &summary["games"], &summary["forfeits"]), (0, &json!(100), &json!([])));
        assert_has(&note, "open files leaves room for 4 jobs");

        let (status, summary, error) =
            run_after(folder.path(), "-f 0", "match easy easy --save games");
        assert_eq!((status, &summary["games"], &summary["stopped"]), (1, &json!(1), &json!(true)));
        assert_has(&error, "cannot write games/game-");
    }

    /// The bot signals the arena itself, so nothing depends on the machine's speed.
    #[test]
    fn a_signal_leaves_the_score_so_far_and_a_suspension_is_no_forfeit() {
        for (signal, status) in [("INT", 130), ("HUP", 129)] {
            let script = format!(
                "echo >>count; [ $(wc -l <count) = 4 ] && kill -{signal} $PPID && sleep 60; {FIRST_FREE}"
            );
            for command in ["match BOT easy", "audit BOT"] {
                let outcome = run_with(&script, &format!("{command} --jobs 1 --grace 20 --json"));
                let summary = &outcome.json()[0];
                assert_eq!(
                    (outcome.status, &summary["games"], &summary["stopped"]),
                    (status, &json!(3), &json!(true))
                );
            }
        }
        let script = format!(
            "sleep 0.2; kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.1; {FIRST_FREE}"
        );
        assert_eq!(
            run_with(&script, "match BOT easy --games 1 --time 3 --json").json()[0]["forfeits"],
            json!([])
        );
    }

    #[test]
    fn under_nohup_a_hang_up_ends_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("bot.sh"),
            format!("kill -HUP $PPID; sleep 0.2; {FIRST_FREE}"),
        )
        .unwrap();
        let mut nohup = std::process::Command::new("nohup");
        nohup.args([
            crate::support::PROGRAM,
            "match",
            "cmd:sh bot.sh",
            "easy",
            "--games",
            "2",
            "--json",
        ]);
        let output = nohup.args(["--time", "20"]).current_dir(&folder).output().unwrap();
        let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &summary["games"]), (Some(0), &json!(2)));
    }

    #[test]
    fn a_bot_is_asked_for_its_move_in_a_position() {
        assert_eq!(run_with(FIRST_FREE, "move --player BOT --time 20 XO./.X./...").out, "c1\n");
        assert_eq!(
            run_with(FIRST_FREE, "move --player BOT --time 20 --game ultimate --moves 'e5 d4'").out,
            "a1\n"
        );
        assert_has(&run_with("exit 1", "move --player BOT").err, "it exited without answering");
    }

    #[test]
    fn every_kind_of_misbehaviour_forfeits_with_its_reason() {
        for (script, grace, reason) in [
            ("sleep 60", 0, "it did not answer within 1 s"),
            (
                "printf 'oh \\033[2J\\nno' >&2; exit 3",
                20,
                "(exit status: 3); its standard error ends: oh [2J | no",
            ),
            ("sleep 60 & exit 3", 20, "it exited without answering (exit status: 3)"),
            ("exec >&-; sleep 60", 20, "it closed its output"),
            ("echo hello", 20, "it answered \"hello\", which is not a row and a column"),
            ("echo 3 0", 20, "an illegal move: a4 is not on the board"),
            ("yes '1 1'", 20, "an illegal move: b2 is already taken"),
            ("cat /dev/zero", 20, "it flooded its standard output"),
            ("yes oops >&2", 20, "it flooded its standard error"),
        ] {
            let outcome = run_with(
                script,
                &format!("match static BOT --games 2 --jobs 2 --grace {grace} --json"),
            );
            let summary = &outcome.json()[0];
            assert_eq!(
                (outcome.status, &summary["wins"], &summary["forfeits"][1]["player"]),
                (0, &json!(2), &json!("B"))
            );
            assert_has(summary["forfeits"][0]["reason"].as_str().unwrap(), reason);
        }
        let audit = run_with("exit 1", "audit BOT");
        assert!(audit.status == 1 && audit.out.contains("forfeited a game"));
        assert_has(&run_with("exit 1", "play --x BOT").out, "You won!\nX forfeits: it exited");
    }

    /// The bot's own child holds a pipe open, whose end shows that the child is gone.
    #[test]
    fn no_process_is_left_behind_even_after_ctrl_c() {
        for is_interrupted in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let pipe = folder.path().join("pipe");
            assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            std::fs::write(folder.path().join("bot.sh"), "sleep 100 >pipe & wait").unwrap();
            let time = if is_interrupted { 100 } else { 1 };
            let args = format!("match 'cmd:sh bot.sh' easy --games 1 --time {time}");
            let mut arena = crate::terminal::spawn(folder.path(), "xterm", &args);
            let (held, start) = (std::fs::File::open(&pipe).unwrap(), Instant::now());
            if is_interrupted {
                arena.send_control('c').unwrap();
            }
            assert_eq!(
                crate::terminal::exit_status(&mut arena),
                if is_interrupted { 130 } else { 0 }
            );
            std::io::read_to_string(held).unwrap();
            assert!(start.elapsed() < Duration::from_secs(90), "it ended only with its sleep");
        }
    }
}

#[cfg(windows)]
#[test]
fn on_windows_wildcards_are_expanded_and_backslashes_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("games")).unwrap();
    std::fs::write(folder.path().join(r"games\one.txt"), "noughts 2\ngame: classic\nmoves: b2\n")
        .unwrap();
    assert_has(&run_in(folder.path(), "review games/*.txt", "").out, "b2");
    let bot = our_bot(r"--player a\\b");
    assert_has(&run(&format!("match {bot} random --games 1"), "").out, r"'a\b'");
}
