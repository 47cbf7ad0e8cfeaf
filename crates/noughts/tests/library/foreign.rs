use noughts::internal::{Foreign, ImportError, Rng, read_game, to_sgf};
use noughts::{Game, Mark, Outcome, Position, Rules};

fn read(text: &str) -> Game {
    read_game(text, Rules::CLASSIC).unwrap()
}

fn moves(game: &Game) -> String {
    let record = game.to_string();
    record[record.find("moves:").unwrap()..].trim().into()
}

fn refusal(text: &str) -> String {
    read_game(text, Rules::GOMOKU).unwrap_err().to_string()
}

#[test]
fn a_game_from_gomocups_archive_has_its_size_moves_and_players() {
    let text =
        "Piskvorky 20x20, 11:11, 0\n6,11,0\n20,1,15459\n7,10\nONE.zip\nTWO.zip\n-1\n2,Freestyle1\n";
    let game = read(text);
    assert_eq!(
        (game.rules().to_string(), moves(&game)),
        ("20,20,5".into(), "moves: f11 t1 g10".into())
    );
    assert_eq!(Mark::BOTH.map(|mark| game.name(mark)), [Some("ONE.zip"), Some("TWO.zip")]);
    assert_eq!(read(&format!("\u{feff}\n{}\n", text.replace('\n', "\r\n"))), game);
    assert_eq!(read(&text.replace("11:11, 0", "11:11, 1")).name(Mark::X), Some("TWO.zip"));
    assert_eq!(read("Piskvorky 15x15, 0:7, 0\n8,8,1\n-1").name(Mark::X), None);
}

#[test]
fn sgf_keeps_its_variations_comments_and_first_line() {
    let game = read(
        "(;GM[4]SZ[15]PB[Ann]RE[W+Resign]\n;B[hh]C[a \\] b\nc](;W[ig];B[aa])\n(;W[gg](;B[oo])(;B[ab])))",
    );
    assert_eq!(moves(&game), "moves: h8 # a ] b\n  # c\n  i7 (g7 a2 (o15)) a1\noutcome: X resigns");
    assert_eq!(
        (game.name(Mark::X), game.outcome()),
        (Some("Ann"), Some(Outcome::Resigned { by: Mark::X }))
    );
    assert_eq!(moves(&read("(;GM[11]RU[Freestyle];B[hh])")), "moves: h8");
    let set_up = read("(;SZ[7:6];AB[aa:ab][cc]AW[ba][bb];W[dd])");
    assert_eq!(set_up.position().to_string(), "XO...../XO...../..X..../...O.../......./.......");
}

#[test]
fn moves_under_tags_are_of_the_usual_game_unless_they_name_another() {
    let text = "[Event \"Club \\\"night\\\"\"]\n[X \"A\"] [White \"B\"]\n[Result \"*\"]\n\n1. E5 {centre} D4!? (1... f4 $2) 2.B2 E4 *";
    let game = read_game(text, Rules::ULTIMATE).unwrap();
    assert_eq!(moves(&game), "moves: e5 # centre\n  d4 (f4) b2 e4");
    assert_eq!((game.tag("event"), game.name(Mark::O)), (Some("Club \"night\""), Some("B")));
    assert_eq!(read(&format!("[Variant \"Ultimate\"]{text}")).main_line(), game.main_line());
    assert_eq!(read("[Game \"4\"][Size \"19\"] s19 1-0").rules().to_string(), "19,19,5");
    assert_eq!(moves(&Foreign::Pgn.read("h8i9, j8", Rules::GOMOKU).unwrap()), "moves: h8 i9 j8");
}

#[test]
fn other_rules_and_faults_are_refused_with_their_cause() {
    for (text, cause) in [
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Renju", "game of Renju"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Standard2", "exactly five"),
        ("(;GM[4]RU[renju];B[hh])", "game of Renju"),
        ("(;GM[4]RU[1];B[hh])", "exactly five"),
        ("(;GM[1]SZ[19];B[dd])", "game of Go"),
        ("(;GM[11];B[dd])", "its GM is not 4"),
        ("[Rule \"Exactly 5\"] h8", "exactly five"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0", "p1 is not on the board"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,?\n7,7,0", "\"9,?\" is not understood"),
        ("Piskvorky 30x30, 1:1, 0", "not 30"),
        ("(;B[hh];W[hh])", "move 2: h8 is already taken"),
        ("(;B[hh];B[ii])", "move 2: it is not X's turn"),
        ("(;B[hh];W[])", "move 2 is a pass"),
        ("(;B[hh];AW[aa])", "after move 1"),
        ("(;AW[aa])", "O has more marks"),
        ("(;B[hh];W[i", "cut short"),
        ("(;B[hh])(;B[aa])", "more than one game"),
        ("[X \"A\"] h8 1-0 [X \"B\"] h8", "more than one game"),
        ("[X \"A\"] h8 (h9", "brackets"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_text_past_the_limits_is_refused() {
    for (text, cause) in [
        ("(;".repeat(20_000), ImportError::TooDeep),
        (format!("[X \"A\"] h8 {}", "(h9 ".repeat(5_000)), ImportError::TooDeep),
        (format!("(;C[{}])", "a".repeat(70_000)), ImportError::TooLarge),
        (format!("(;C[{}])", "a\n".repeat(30_000)), ImportError::TooLarge),
    ] {
        assert_eq!(read_game(&text, Rules::GOMOKU), Err(cause));
    }
}

/// Lines are added, removed and commented on at random.
fn random_tree(rng: &mut Rng) -> Game {
    let rules: Rules = rng.pick(&["classic", "7,4,4", "gomoku", "20,20,5"]).parse().unwrap();
    let mut start = Position::new(rules);
    for _ in 0..rng.pick(&[0, 0, 1, 2]) {
        start.play(rng.pick(&Vec::from_iter(start.legal_moves()))).unwrap();
    }
    let mut game = Game::from_position(start);
    for _ in 0..40 {
        let (line, free) = (game.moves().to_vec(), Vec::from_iter(game.position().legal_moves()));
        match rng.pick(&[0, 0, 0, 0, 1, 2, 3, 4]) {
            0 if !free.is_empty() => game.play(rng.pick(&free)).unwrap(),
            1 if !free.is_empty() => {
                game.add_line(&[line, vec![rng.pick(&free)]].concat()).unwrap()
            }
            2 => game.set_comment(&line, rng.pick(&["", "a]\\ (b;", "one\n# two: 二"])).unwrap(),
            3 => game.remove_line(&line),
            _ => game.go_to(line.len() / 2),
        }
    }
    game
}

#[test]
fn any_tree_comes_back_from_a_record_and_from_sgf() {
    for seed in 0..300 {
        let mut game = random_tree(&mut Rng::new(seed));
        assert_eq!(read(&game.to_string()).to_string(), game.to_string());
        // SGF's first line goes on as far as it can.
        let again = read(&to_sgf(&game).unwrap());
        assert!(again.main_line().starts_with(game.main_line()));
        game.set_main_line(again.main_line()).unwrap();
        assert_eq!(again.to_string(), game.to_string());
    }
    assert_eq!(to_sgf(&Game::new(Rules::ULTIMATE)), None);
}
