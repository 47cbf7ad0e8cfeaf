//! What people stored with a release must open in every later one. Never edit a fixture: add one.

use noughts::{Game, Mark, Player, Rules};
use noughts_app::shelf::{Bundle, KeptGame, Progress};
use noughts_app::{Aim, Link, LinkError, Settings, Starter};

fn assert_is_the_sample(game: &Game) {
    assert_eq!(
        format!("{} {:?} {:?}", game.rules(), game.moves(), game.undone()),
        "3,3,3 [b2, a1, c3] [a3]"
    );
    assert_eq!(Mark::BOTH.map(|mark| game.name(mark)), [Some("human"), Some("medium")]);
}

#[test]
fn a_record_of_version_1_opens() {
    assert_is_the_sample(&include_str!("../fixtures/record-1.txt").parse().unwrap());
}

#[test]
fn settings_of_version_1_open() {
    let rules = "4,4,3-misere".parse().unwrap();
    let settings = Settings {
        rules,
        opponent: Player::Expert,
        starter: Starter::TwoPlayers,
        shows_evaluation: false,
        has_sound: true,
        has_gomoku_style: false,
        language: None,
    };
    assert_eq!(include_str!("../fixtures/settings-1.txt").parse(), Ok(settings));
    assert_eq!(settings.to_string().parse(), Ok(settings));
}

#[test]
fn a_link_of_version_1_opens_however_it_was_encoded() {
    let text = include_str!("../fixtures/link-1.txt");
    let link: Link = text.parse().unwrap();
    assert_is_the_sample(&link.game);
    assert_eq!(link.seed, Some(7));
    assert_eq!(text.replace(',', "%2C").parse().as_ref(), Ok(&link));
    assert_eq!(link.to_string().parse(), Ok(link));
}

#[test]
fn settings_of_version_2_open() {
    let settings: Settings = include_str!("../fixtures/settings-2.txt").parse().unwrap();
    assert_eq!((settings.starter, settings.has_sound), (Starter::Friend, false));
}

#[test]
fn settings_of_version_3_open() {
    let text = include_str!("../fixtures/settings-3.txt");
    let settings: Settings = text.parse().unwrap();
    assert_eq!((settings.language.unwrap().code(), settings.to_string().as_str()), ("ru", text));
}

fn assert_is_the_kept_sample(kept: &KeptGame) {
    let (label, friend) = (&kept.label, kept.label.friend.as_ref().unwrap());
    assert_eq!(
        format!("{} {} {} {}", label.id, label.changed, label.name, label.first_player),
        "k3x9a7b2c1 1798200000000 Gran's: #1 O"
    );
    assert!(label.is_paused && label.is_practice);
    assert_eq!((friend.known_moves, friend.page.as_str()), (3, "https://example.org/noughts.html"));
    assert_is_the_sample(&kept.game);
}

fn assert_is_the_progress_sample(progress: &Progress) {
    let rivalry = progress.rivalry(noughts::Rules::CLASSIC, "hard").unwrap();
    assert_eq!((rivalry.in_all(), rivalry.running()), ([2, 1, 1], [1, 0, 1]));
    assert_eq!((progress.grade, progress.highest_grade_solved), (3, 2));
    assert_eq!(progress.puzzle.as_ref().unwrap().position().to_string(), "XO./.X./..O");
}

#[test]
fn a_kept_game_and_progress_and_a_shelf_of_version_1_open() {
    assert_is_the_kept_sample(&include_str!("../fixtures/kept-1.txt").parse().unwrap());
    assert_is_the_progress_sample(&include_str!("../fixtures/progress-1.txt").parse().unwrap());
    let text = include_str!("../fixtures/shelf-1.txt");
    let bundle: Bundle = text.parse().unwrap();
    assert_is_the_kept_sample(&bundle.games[0]);
    assert_is_the_progress_sample(&bundle.progress);
    assert_eq!(bundle.to_string().replace('\n', "\r\n").parse(), Ok(bundle));
    assert!(
        (0..text.trim_end().len()).all(|end| text[..end].parse::<Bundle>().is_err()),
        "one that is cut short"
    );
}

#[test]
fn progress_in_lessons_and_practice_opens_and_merges() {
    let text = include_str!("../fixtures/progress-1-learning.txt");
    let progress: Progress = text.parse().unwrap();
    assert_eq!(
        (progress.learnt.len(), progress.to_string().as_str()),
        (3, &*text.replace(" 1\ngrade", " 2\ngrade"))
    );
    let aims = progress.practice.iter().map(|(game, aim)| (game.moves().len(), aim.clone()));
    assert_eq!(Vec::from_iter(aims), [(1, Aim::DoBetter), (2, Aim::WinIn(2)), (0, Aim::Save)]);
    let mut merged = Progress::default();
    (0..2).for_each(|_| merged.merge(&progress));
    assert_eq!(merged, progress);
    for damage in ["practice: win-in-0 3,3,3", "practice: save 2,1,2 a1 b1", "learnt: <b>"] {
        assert!(format!("{text}{damage}\n").parse::<Progress>().is_err(), "{damage}");
    }
}

#[test]
fn a_link_of_version_2_opens_and_is_known_when_it_is_cut_short() {
    let text = include_str!("../fixtures/link-2.txt").trim();
    let link: Link = text.parse().unwrap();
    assert_eq!(
        format!("{:?} {:?}", link.game.moves(), link.turn),
        "[h8, f10, o13] Some((GameId(\"k3x9a7b2c1\"), O))"
    );
    assert_eq!(link.page, "https://example.org/noughts.html");
    for end in text.find('#').unwrap() + 1..text.len() {
        assert_eq!(text[..end].parse::<Link>(), Err(LinkError::Incomplete), "{}", &text[..end]);
    }
    assert_eq!(text.replace("o13", "o12").parse::<Link>(), Err(LinkError::Changed));
}

#[test]
fn a_link_opens_as_a_chat_or_a_mail_passes_it_on() {
    for text in [include_str!("../fixtures/link-1.txt"), include_str!("../fixtures/link-2.txt")]
        .map(str::trim)
    {
        let (start, end) = text.split_at(text.len() - 20);
        for passed_on in [
            format!("{text}."),
            format!("(your move: {text})"),
            format!("<{text}>, "),
            format!("{text}%29"),
            format!("{start}\r\n{end}"),
            text.replace('&', "&amp;"),
        ] {
            assert_eq!(passed_on.parse::<Link>().unwrap(), text.parse().unwrap(), "{passed_on}");
        }
    }
}

#[test]
fn a_damaged_link_names_its_fault_in_a_links_words() {
    for (fragment, fault) in [
        ("top", "not a link"),
        ("noughts=3&game=classic&moves=", "newer Noughts"),
        ("noughts=1&game=clas", "incomplete"),
        ("noughts=1&game=classic&moves=b2,b2", "opened: move 2: b2 is already taken"),
        ("noughts=1&game=classic&moves=&seed=x", "seed"),
        ("noughts=1&game=classic&moves=&id=../../x&you=x", "id"),
        (&"a".repeat(9000), "over the limit"),
    ] {
        assert!(fragment.parse::<Link>().unwrap_err().to_string().contains(fault), "{fragment}");
    }
}

#[test]
fn a_link_opens_though_its_page_has_an_address_that_looks_like_one() {
    let game = Game::from_moves(Rules::CLASSIC, "b2 a1").unwrap();
    for page in ["https://example.org/?noughts=1&game=gomoku", "https://example.org/noughts%3D2"] {
        let link = Link { page: page.into(), game: game.clone(), seed: None, turn: None };
        assert_eq!(link.to_string().parse::<Link>().unwrap().game, game);
    }
}

#[test]
fn a_record_of_version_2_opens() {
    let text = include_str!("../fixtures/record-2.txt");
    let mut game: Game = text.parse().unwrap();
    assert_eq!(game.start().to_string(), "X../.../...");
    assert_eq!(format!("{:?} {:?}", game.moves(), game.undone()), "[b2, c3, c1] [a3]");
    assert_eq!(format!("{:?}", game.lines()), "[[b2, b1, c1], [b2, b1, a2], [b2, c3, c1, a3]]");
    assert_eq!((game.name(Mark::X), game.tag("event")), (Some("Ann"), Some("Club night #4")));
    assert!(
        ["# Tuesday", "b1 # too slow"].iter().all(|comment| game.to_string().contains(comment))
    );
    game.redo();
    assert_eq!(game.outcome().unwrap().to_string(), "O forfeits: it was late");
}

#[test]
fn a_kept_game_and_progress_of_version_2_open() {
    let kept: KeptGame = include_str!("../fixtures/kept-2.txt").parse().unwrap();
    assert_eq!((kept.label.uncounted.as_deref(), kept.is_finished()), (Some("hard"), true));
    let progress: Progress = include_str!("../fixtures/progress-2.txt").parse().unwrap();
    let rivalry = &progress.rivalries[0];
    assert_eq!((&rivalry.names, rivalry.in_all()), (&["Ann".into(), "Bo Li".into()], [1, 0, 1]));
}

#[test]
fn a_live_games_ticket_is_kept() {
    let text = include_str!("../fixtures/kept-3.txt");
    let kept: KeptGame = text.parse().unwrap();
    let ticket = kept.label.ticket().unwrap();
    assert_eq!((ticket.code.spaced().as_str(), ticket.has_guest()), ("0482 1773", true));
    assert_eq!(kept.to_string(), text);
}
