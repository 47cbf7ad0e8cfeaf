//! What people stored with a release must open in every later one. Never edit a fixture: add one.

use noughts::{Game, Mark, Player};
use noughts_app::{Link, Opening, Settings};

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
        opening: Opening::TwoPlayers,
        shows_evaluation: false,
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
fn a_damaged_link_names_its_fault() {
    for (fragment, fault) in [
        ("top", "does not start with noughts=1"),
        ("noughts=2&game=classic&moves=", "version \"2\""),
        ("noughts=1&game=classic&moves=b2,b2", "part 3: move 2: b2 is already taken"),
        ("noughts=1&game=classic&moves=&seed=x", "seed"),
        (&"a".repeat(9000), "over the limit"),
    ] {
        assert!(fragment.parse::<Link>().unwrap_err().contains(fault), "{fragment}");
    }
}
