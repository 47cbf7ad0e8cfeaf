use crate::support::*;
use serde_json::json;

fn our_bot(flags: &str) -> String {
    format!("\"cmd:'{}' bot {flags}\"", PROGRAM.replace('\\', "/"))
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

    const FIRST_LISTED: &str = "while read last; read n; read move; do \
                                while [ $n -gt 1 ]; do read other; n=$((n-1)); done; echo $move; done";

    fn run_with(script: &str, args: &str) -> Outcome {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("bot.sh"), script).unwrap();
        run_in(folder.path(), &args.replace("BOT", "'cmd:sh bot.sh'"), "")
    }

    #[test]
    fn a_bot_that_never_varies_is_audited_in_full() {
        let report = run_with(FIRST_LISTED, "audit BOT --grace 20").out;
        assert_has(&report, "Every line of play was tried.");
        assert_has(&report, "lost 487 of 822 games");
    }

    #[test]
    fn a_bot_that_varies_only_its_last_choice_is_found_out() {
        let script = FIRST_LISTED
            .replace("read other;", "read other; [ $n$(($$ / 7 % 2))$count = 212 ] && move=$other;")
            .replace("read move;", "read move; count=$n;");
        assert_eq!(run_with(&script, "audit BOT --grace 20 --json").json()[0]["sample"], true);
    }

    #[test]
    fn a_bot_is_asked_for_its_move_in_a_position() {
        assert_eq!(run_with(FIRST_LISTED, "move --player BOT --time 20 XO./.X./...").out, "c1\n");
        assert_eq!(
            run_with(FIRST_LISTED, "move --player BOT --time 20 --game ultimate --moves 'e5 d4'")
                .out,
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
        assert!(audit.status == 1 && audit.out.contains("forfeited game 1"));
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
