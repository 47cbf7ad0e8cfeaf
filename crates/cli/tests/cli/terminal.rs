//! The program on a pseudo-terminal.

use crate::support::PROGRAM;
use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};
use std::{path::Path, process::Command};

/// The window's tests play the same moves and expect the same record.
const SCRIPTED_MOVES: &str = "a1 b1 a2";
const SCRIPTED_RECORD: &str =
    "noughts 2\ngame: 3,3,3\nx: human\no: hard\nmoves: a1 a3 b1 c1 a2 b2\n";

/// Starts the program on an 80x24 terminal.
pub fn spawn(folder: &Path, term: &str, args: &str) -> PtySession {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("stty cols 80 rows 24; exec \"$0\" {args}"), PROGRAM]);
    command.current_dir(folder).env("NOUGHTS_STATE_DIR", folder).env("TERM", term);
    command.env("LANGUAGE", "en");
    spawn_command(command, Some(30_000)).unwrap()
}

pub fn exit_status(game: &mut PtySession) -> i32 {
    game.exp_eof().unwrap();
    match game.process().wait().unwrap() {
        WaitStatus::Exited(_, status) => status,
        other => panic!("{other:?}"),
    }
}

fn reply(game: &mut PtySession, question: &str, answer: &str) {
    game.exp_string(question).unwrap();
    game.send_line(answer).unwrap();
}

#[test]
fn the_console_asks_who_starts_and_offers_a_rematch_with_the_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = spawn(folder.path(), "xterm", "play --plain --game 2,1,2");
    reply(&mut game, "Who starts", "y");
    reply(&mut game, "Enter your move: ", "a1");
    game.exp_string("Score: You 0, Draws 1, Medium 0").unwrap();
    reply(&mut game, "Rematch", "");
    game.exp_string("I played").unwrap();
    reply(&mut game, "Enter your move: ", "quit");
    assert_eq!(exit_status(&mut game), 0);
}

#[test]
fn ctrl_c_ends_the_console_and_the_game_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = spawn(folder.path(), "dumb", "--o human");
    reply(&mut game, "Your move, X", "5");
    assert!(!game.exp_string("Your move, O").unwrap().contains('\x1b'));
    game.send_control('c').unwrap();
    assert_eq!(exit_status(&mut game), 130);

    let mut game = spawn(folder.path(), "dumb", "--resume");
    game.exp_string("|   4   |   X   |   6   |").unwrap();
    game.exp_string("Your move, O").unwrap();
    game.send_control('d').unwrap();
    assert_eq!(exit_status(&mut game), 0);
}

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

fn keys(game: &mut PtySession, keys: &str) {
    game.send(keys).unwrap();
    game.flush().unwrap();
}

#[test]
fn one_game_gives_the_same_record_in_the_console_and_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let record = || std::fs::read_to_string(folder.path().join("game.txt")).unwrap();
    let (flags, moves) = ("--o hard --seed 7 --save game.txt", SCRIPTED_MOVES.split(' '));
    crate::support::run_in(folder.path(), flags, SCRIPTED_MOVES.replace(' ', "\n"));
    assert_eq!(record(), SCRIPTED_RECORD);

    std::fs::remove_file(folder.path().join("game.txt")).unwrap();
    let mut game = spawn(folder.path(), "xterm", flags);
    for cell in moves {
        game.exp_string("Your").unwrap();
        keys(&mut game, &format!(":{cell}\r"));
        game.exp_string("Thinking").unwrap();
    }
    game.exp_string("won!").unwrap();
    keys(&mut game, "q");
    game.exp_string(LEAVE_SCREEN).unwrap();
    assert_eq!((exit_status(&mut game), record().as_str()), (0, SCRIPTED_RECORD));
}

#[test]
fn the_terminal_is_given_back_after_ctrl_c_and_sigterm() {
    let folder = tempfile::tempdir().unwrap();
    for status in [130, 143] {
        let mut game =
            spawn(folder.path(), "xterm", "--game gomoku --x expert --o expert --time 99");
        game.exp_string("Quit").unwrap();
        match status {
            130 => game.send_control('c').unwrap(),
            _ => game.process_mut().signal(Signal::SIGTERM).unwrap(),
        }
        game.exp_string(LEAVE_SCREEN).unwrap();
        assert_eq!(exit_status(&mut game), status);
    }
}

#[test]
fn the_terminal_is_given_back_while_suspended() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = spawn(folder.path(), "xterm", "");
    game.exp_string("Quit").unwrap();
    game.send_control('z').unwrap();
    game.exp_string(LEAVE_SCREEN).unwrap();
    // The program stops just after it has left the screen, and only then can it be continued.
    while !std::iter::from_fn(|| game.try_read()).collect::<String>().contains(ENTER_SCREEN) {
        game.process_mut().signal(Signal::SIGCONT).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    keys(&mut game, "q");
    assert_eq!(exit_status(&mut game), 0);
}

#[test]
fn solve_shows_progress_and_after_ctrl_c_prints_what_is_known() {
    let folder = tempfile::tempdir().unwrap();
    let mut solver = spawn(folder.path(), "xterm", "solve --game gomoku");
    solver.exp_string("Proving: ").unwrap();
    solver.send_control('c').unwrap();
    solver.exp_string("Value unknown: O cannot force a win").unwrap();
    assert_eq!(exit_status(&mut solver), 130);
}

#[test]
fn the_console_reviews_a_lost_game_and_offers_a_retry() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = spawn(folder.path(), "dumb", "--o expert");
    ["1", "2", "4"].iter().for_each(|digit| reply(&mut game, "Enter your move: ", digit));
    reply(&mut game, "Or type review", "review");
    game.exp_string("leaves O's line unblocked").unwrap();
    reply(&mut game, "Retry from there?", "y");
    reply(&mut game, "Enter your move: ", "7");
    reply(&mut game, "I played 4", "quit");
    assert_eq!(exit_status(&mut game), 0);
}
