use crate::support::*;

#[test]
fn positions_are_read_back_from_every_kind_of_file() {
    let text = "XOX/O../.XO @6:a1b1c1a2b3c3";
    for file in [
        format!("{text}\n"),
        format!("id,board\n1,{text}\n"),
        format!("{{\"position\":\"{text}\"}}\n"),
        "X O X\nO . .\n. X O @6:a1b1c1a2b3c3\n".into(),
        "noughts 1\ngame: vanishing\nmoves: a1 b1 c1 a2 b3 c3\n".into(),
    ] {
        let solved = run("solve --game vanishing --json --file -", file.as_str()).json().remove(0);
        assert_eq!([&solved["position"], &solved["best"]], [text, "b2"], "{file}");
    }
    assert_fails("solve --game vanishing XOX/O../.XO", 1, "which marks vanish first");
}

#[test]
fn its_positions_are_not_read_as_another_games() {
    assert_fails("solve 'XO./.X./... @3:a1b1b2'", 1, "needs --game vanishing");
    assert_has(&out("solve 'XO./.X./... @12:30'", ""), "X wins");
}

#[test]
fn a_try_that_loses_is_not_called_only_slow() {
    assert_has(&out("puzzle --game vanishing --grade 3 --seed 3", "6\n"), "6 loses.");
}

#[test]
fn what_cannot_apply_is_refused() {
    for command in ["tree", "count", "audit hard", "move --player minimax", "match minimax hard"] {
        assert_fails(&format!("{command} --game vanishing"), 2, "marks vanish");
    }
    assert_fails("solve --game vanishing --proof a", 2, "no certificates");
}

#[test]
fn a_bot_plays_by_the_same_protocol_and_can_be_led_into_a_game() {
    let bot = format!("\"cmd:'{PROGRAM}' bot --game vanishing\"");
    let played = run(&format!("match {bot} medium --game vanishing --games 4 --time 5 --json"), "");
    assert_eq!(played.json()[0]["as_x"]["wins"], 2);
    let moves = "a1 b1 c1 a2 c2 b2 a3 c3 a1 b1 c1 a2 c2 b2";
    let asked = |player: &str| {
        out(&format!("move --game vanishing --moves '{moves}' --time 5 --player {player}"), "")
    };
    assert_eq!([asked(&bot), asked("expert")], ["c3\n"; 2]);
}

#[test]
fn the_console_shows_and_names_the_mark_that_goes_next() {
    let printed = out("play --game vanishing --o human", "a1\nb1\nc1\na2\nb3\nc3\n");
    assert_has(&printed, "|   x   |   o   |   X   |");
    assert_has(&printed, "Your mark at 1 goes next.");
}
