use crate::support::*;
use noughts::{Game, Mark, Player, Rules};
use noughts_app::{Command, Naming, Patience, Starter, Thinker};

#[test]
fn unnamed_seats_have_defaults() {
    let seats = |x, o| seats(&session("classic", x, o));
    assert_eq!(seats("", ""), ["You", "Medium"]);
    assert_eq!(seats("random", ""), ["Random", "You"]);
    assert_eq!(seats("", "hard"), ["You", "Hard"]);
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
        ("1,2", "Two numbers are ambiguous"),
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
    for interruption in [
        &[Command::Undo][..],
        &[Command::Home, Command::Start(Starter::You)],
        &[Command::Rematch, Command::Rematch],
    ] {
        let mut session = session("classic", "human", "expert");
        session.apply(Command::Type("a1".into())).unwrap();
        assert!(session.view().is_thinking);
        let answer = Thinker::default().think(session.job().unwrap(), Patience::FULL);
        interruption.iter().for_each(|command| session.apply(command.clone()).unwrap());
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
fn the_evaluation_is_the_computers_and_going_home_clears_it() {
    let mut session = session("classic", "human", "minimax");
    play(&mut session, "a1");
    assert_eq!(session.view().evaluation, "", "it starts off");
    press(&mut session, "Who is ahead");
    assert_eq!(session.view().evaluation, "Draw with best play (minimax score 0)");
    play(&mut session, "b1 a2");
    assert_eq!(session.view().status, "I won!");
    apply(&mut session, Command::GoTo(5));
    assert_eq!(session.view().evaluation, "I win in 1 (minimax score +4)");
    apply(&mut session, Command::ToggleEvaluation);
    assert_eq!(session.view().evaluation, "");
    apply(&mut session, Command::ToggleEvaluation);
    apply(&mut session, Command::Home);
    assert!(session.view().evaluation.is_empty() && session.view().home.is_some());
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
    let mut session = Browser::default().tab();
    apply(&mut session, Command::ChooseOpponent(Player::Minimax));
    apply(&mut session, Command::ChooseGame("7,6,4".parse().unwrap()));
    assert_eq!(session.settings().opponent, Player::Expert);
    let refusal = session.start_with(Rules::GOMOKU, ["minimax".parse().ok(), None]).unwrap_err();
    assert!(refusal.to_string().ends_with("try expert"), "{refusal}");
}

#[test]
fn a_game_left_by_mistake_can_be_resumed() {
    let mut session = session("classic", "human", "static");
    play(&mut session, "a1");
    apply(&mut session, Command::Home);
    apply(&mut session, Command::ChooseGame(Rules::GOMOKU));
    let card = session.view().cards[0].open.clone();
    apply(&mut session, card);
    assert_eq!(board(&session), "X../.O./...");
    assert_eq!(seats(&session)[1], "Static");
}

#[test]
fn a_record_never_starts_a_program_and_keeps_peoples_names() {
    let game: Game =
        "noughts 1\ngame: classic\nx: Blue team\no: cmd:rm x\nmoves: b2".parse().unwrap();
    let mut session = Browser::default().tab();
    session.load(game, [None, None]).unwrap();
    assert_eq!(seats(&session)[1], "Medium");
    assert_eq!(session.game().unwrap().name(Mark::X), Some("Blue team"));
}

#[test]
fn a_records_names_are_shown_and_a_players_name_is_read_through_a_comment_or_a_slip() {
    for (name, shown, note) in [
        ("expert # was easy", "Expert", ""),
        ("expret", "Expert", "“expret” is read as Expert."),
        ("meduim", "Medium", "is read as Medium"),
        ("Hardy", "Hardy", "“Hardy” is not one of the computer's players"),
        ("Class #4", "Class #4", "a person plays"),
    ] {
        let mut session = Browser::default().tab();
        apply(
            &mut session,
            Command::OpenText(format!("noughts 1\ngame: classic\no: {name}\nmoves: b2 a1")),
        );
        let view = session.view();
        assert_eq!(view.score[2].name, shown);
        assert!(
            view.notice.contains(note) && view.notice.is_empty() == note.is_empty(),
            "{}",
            view.notice
        );
        assert_eq!(session.game().unwrap().name(Mark::O), Some(name));
    }
}

#[test]
fn a_paused_game_stays_paused_until_it_is_played_on() {
    let browser = Browser::default();
    let mut session = browser.playing("classic", "static", "static");
    while session.game().unwrap().moves().len() < 3 {
        session.answer(Thinker::default().think(session.job().unwrap(), Patience::FULL));
    }
    for command in
        [Command::Pause, Command::Undo, Command::Redo, Command::GoTo(1), Command::GoTo(3)]
    {
        apply(&mut session, command);
    }
    let mut session = browser.reload(session);
    settle(&mut session);
    assert_eq!((session.view().status.as_str(), session.view().moves.len()), ("Paused", 3));
    press(&mut session, "Play on");
    assert!(session.view().is_over);
}

#[test]
fn thinking_that_fails_can_be_tried_again() {
    let mut session = session("classic", "human", "static");
    session.apply(Command::Type("a1".into())).unwrap();
    session.answer(session.job().unwrap().failure("no memory"));
    let view = session.view();
    assert!(!view.is_thinking && session.job().is_none() && view.coach.contains("no memory"));
    press(&mut session, "Try again");
    assert_eq!(board(&session), "X../.O./...");
}

#[test]
fn ultimate_explains_sending_at_the_start_and_after_a_move_in_the_wrong_board() {
    let mut session = session("ultimate", "human", "human");
    assert!(session.view().coach.contains("sends the other player"));
    play(&mut session, "f4");
    let refusal = session.apply(Command::Type("e5".into())).unwrap_err();
    assert!(
        refusal.to_string().ends_with("The last move sends you to the top-right board."),
        "{refusal}"
    );
}

#[test]
fn the_winning_line_is_put_into_words() {
    let mut session = session("classic", "human", "human");
    play(&mut session, "1 2 5 3 9");
    assert_eq!(session.view().board.spoken_lines, "X has a line from a1 to c3.");
}
