//! The program on a pseudo-terminal.

use crate::support::PROGRAM;
use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};
use std::{path::Path, process::Command};

/// Starts the program on an 80x24 terminal.
pub fn spawn(folder: &Path, term: &str, args: &str) -> PtySession {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("stty cols 80 rows 24; exec \"$0\" {args}"), PROGRAM]);
    command.current_dir(folder).env("NOUGHTS_STATE_DIR", folder).env("TERM", term);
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
