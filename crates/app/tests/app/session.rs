use crate::support::*;
use noughts::{Game, Mark, Player, Rules};
use noughts_app::{Command, Naming, Opening, Patience, Seat, Session, Settings, Thinker};

#[test]
fn unnamed_seats_have_defaults() {
    let seats = |x, o| Mark::BOTH.map(|mark| session("classic", x, o).seat(mark).to_string());
    assert_eq!(seats("", ""), ["human", "medium"]);
    assert_eq!(seats("random", ""), ["random", "human"]);
    assert_eq!(seats("", "hard"), ["human", "hard"]);
}

#[test]
fn a_refused_move_keeps_the_turn_and_says_why() {
    let mut session = session("classic", "human", "human");
    play(&mut session, "5");
    for (typed, start) in [
        ("5", "b2 is already taken by X"),
        ("10", "Not on the board"),
        ("a10", "Not on the board"),
        ("banana", "That is not a move"),
        ("1,2", "\"1,2\" is ambiguous"),
    ] {
        assert!(session.apply(Command::Type(typed.into())).is_err());
        assert!(session.view().notice.starts_with(start), "{}", session.view().notice);
        assert_eq!(session.view().status, "Your move, O");
    }
}

#[test]
fn digits_follow_the_keypad_and_in_ultimate_the_board_sent_to() {
    for (numpad, classic, ultimate) in [(false, "a3", "d6"), (true, "a1", "d4")] {
        let naming = Naming { numpad, speaks_digits: false };
        let read = |rules, moves| {
            naming
                .read(naming.read_game(rules, moves).unwrap().position(), "7")
                .unwrap()
                .to_string()
        };
        assert_eq!(read(Rules::CLASSIC, ""), classic);
        assert_eq!(read(Rules::ULTIMATE, "b2"), ultimate);
        let game = naming.read_game(Rules::CLASSIC, "7, c 1").unwrap();
        assert_eq!(format!("{:?}", game.moves()), format!("[{classic}, c1]"));
    }
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_restores_both() {
    let mut session = session("classic", "human", "static");
    play(&mut session, "a1");
    assert_eq!(board(&session), "X../.O./...");
    apply(&mut session, Command::Undo);
    assert_eq!(board(&session), ".../.../...");
    apply(&mut session, Command::Redo);
    assert_eq!(board(&session), "X../.O./...");
}

#[test]
fn the_computer_waits_while_the_move_list_is_stepped_through() {
    let mut session = session("classic", "human", "static");
    play(&mut session, "a1 b1");
    apply(&mut session, Command::GoTo(1));
    assert_eq!((session.view().moves.len(), session.view().status.as_str()), (4, "Paused"));
    apply(&mut session, Command::PlayOn);
    assert_eq!(session.view().moves.len(), 2);
}

#[test]
fn a_stale_move_never_arrives() {
    for interruption in [Command::Undo, Command::Reset, Command::Start(Opening::You)] {
        let mut session = session("classic", "human", "expert");
        session.apply(Command::Type("a1".into())).unwrap();
        assert!(session.view().is_thinking);
        let answer = Thinker::default().think(session.job().unwrap(), Patience::FULL);
        session.apply(interruption).unwrap();
        session.apply(Command::Type("c3".into())).unwrap();
        session.answer(answer);
        assert_eq!(board(&session), ".../.../..X");
    }
}

#[test]
fn a_rematch_swaps_sides_and_the_score_follows_the_players() {
    let mut session = session("classic", "human", "human");
    play(&mut session, "1 4 2 5 3");
    assert_eq!(session.view().detail, "Congratulations X");
    assert!(session.apply(Command::Type("9".into())).is_err());
    apply(&mut session, Command::Undo);
    play(&mut session, "3");
    assert_eq!(score(&session), "Player 1 1, Draws 0, Player 2 0");
    apply(&mut session, Command::Rematch);
    play(&mut session, "1 4 2 5 3");
    assert_eq!(score(&session), "Player 1 1, Draws 0, Player 2 1");
}

#[test]
fn the_evaluation_is_the_computers_and_reset_clears_it() {
    let mut session = session("classic", "human", "minimax");
    play(&mut session, "a1");
    assert_eq!(session.view().evaluation, "Draw with best play (minimax score 0)");
    play(&mut session, "b1 a2");
    assert_eq!(session.view().status, "I won!");
    apply(&mut session, Command::GoTo(5));
    assert_eq!(session.view().evaluation, "I win in 1 (minimax score +4)");
    apply(&mut session, Command::ToggleEvaluation);
    assert_eq!(session.view().evaluation, "");
    apply(&mut session, Command::ToggleEvaluation);
    apply(&mut session, Command::Reset);
    assert_eq!(
        (session.view().evaluation.as_str(), session.view().status.as_str()),
        ("", "Who starts?")
    );
}

#[test]
fn ultimate_shows_the_boards_in_play_and_where_a_cell_sends() {
    let mut session = session("ultimate", "human", "human");
    play(&mut session, "b1 d1 c1 g1");
    let board = session.view().board;
    let active: Vec<bool> = board.small_boards.iter().map(|small| small.is_active).collect();
    assert_eq!(active, [true, false, false, false, false, false, false, false, false]);
    assert_eq!(board.squares[10].sends_to, [4]);
    assert_eq!(board.squares[0].sends_to, [1, 2, 3, 4, 5, 6, 7, 8], "a1 wins and closes its board");
}

#[test]
fn minimax_gives_way_to_expert_in_a_large_game() {
    let mut session = Session::new(Settings::default(), Naming::default(), 1);
    apply(&mut session, Command::ChooseOpponent(Player::Minimax));
    apply(&mut session, Command::NameGame("7,6,4".into()));
    assert_eq!(session.settings().opponent, Player::Expert);
    let refusal = session.start_with(["minimax".parse().ok(), None]).unwrap_err();
    assert!(refusal.0.ends_with("try expert"), "{refusal}");
}

#[test]
fn a_game_left_by_mistake_can_be_resumed() {
    let mut session = session("classic", "human", "static");
    play(&mut session, "a1");
    apply(&mut session, Command::Reset);
    apply(&mut session, Command::ChooseGame(Rules::GOMOKU));
    apply(&mut session, Command::Resume);
    assert_eq!(board(&session), "X../.O./...");
    assert_eq!(session.seat(Mark::O), &Seat::Computer(Player::Static));
}

#[test]
fn a_record_never_starts_a_program_and_keeps_peoples_names() {
    let game: Game =
        "noughts 1\ngame: classic\nx: Blue team\no: cmd:rm x\nmoves: b2".parse().unwrap();
    let mut session = Session::new(Settings::default(), Naming::default(), 1);
    session.load(game, [None, None]).unwrap();
    assert_eq!(session.seat(Mark::O), &Seat::Computer(Player::Medium));
    assert_eq!(session.game().name(Mark::X), Some("Blue team"));
}
