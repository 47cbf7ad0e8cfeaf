//! Whatever is pressed, in whatever order, the view stays true to the game.

use crate::support::Browser;
use noughts::{Game, Player};
use noughts_app::view::ScreenName;
use noughts_app::{Command, Grade, Patience, Session, Starter, Thinker};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GAMES: [&str; 9] = [
    "classic",
    "vanishing",
    "misere",
    "2,1,2",
    "4,4,3-misere",
    "6,5,4",
    "gomoku",
    "ultimate",
    "ultimate-majority",
];
const HURRIED: Patience = Patience { should_stop: &|| true, ..Patience::FULL };

fn offered(view: &noughts_app::View) -> Vec<Command> {
    let actions = view
        .dialog
        .as_ref()
        .map_or(view.all_actions().collect(), |dialog| Vec::from_iter(&dialog.actions));
    actions.iter().filter(|action| action.is_enabled).map(|action| action.command.clone()).collect()
}

fn command(session: &Session, kind: u8, number: usize) -> Command {
    let view = session.view();
    let playable: Vec<_> = view.board.squares.iter().filter(|square| square.is_playable).collect();
    let actions = offered(&view);
    match kind {
        0 => Command::ChooseGame(GAMES[number % GAMES.len()].parse().unwrap()),
        1 => Command::ChooseOpponent(Player::ALL[number % Player::ALL.len()]),
        2 => Command::Start(Starter::ALL[number % 5]),
        3 if number.is_multiple_of(4) => Command::Puzzle(Grade::new(number % 7, None)),
        3 if number % 4 == 1 => Command::Lesson(Some(number % 14)),
        3 if view.cards.is_empty() => Command::Back,
        3 => [&view.cards[0].open, &view.cards[0].options][number % 2].clone(),
        4 => Command::GoTo(number % 12),
        5 => Command::Type((number % 11).to_string()),
        6 => Command::Play(view.board.squares[number % view.board.squares.len()].cell),
        17..19 => Command::Review,
        19 => Command::Analyse,
        7..17 if !actions.is_empty() => actions[number % actions.len()].clone(),
        _ if playable.is_empty() => Command::PlayOn,
        _ => Command::Play(playable[number % playable.len()].cell),
    }
}

fn check(session: &Session) {
    let view = session.view();
    let Some(game) =
        session.game().filter(|_| view.shows_board() && view.screen != ScreenName::Editor)
    else {
        return;
    };
    assert_eq!(game.to_string().parse::<Game>().as_ref(), Ok(game));
    let is_of_game =
        matches!(view.screen, ScreenName::Play | ScreenName::Review | ScreenName::Analysis);
    let shown = view.moves[..view.moves_shown].iter().map(|played| &played.cell);
    assert!(!is_of_game || shown.eq(game.moves()));
    // A review may show the board before a move, or play that could have followed it.
    for square in view.board.squares.iter().filter(|square| {
        view.screen != ScreenName::Review && !(square.is_faded && square.number.is_some())
    }) {
        assert_eq!(square.mark, game.position().get(square.cell));
        assert!(!square.is_playable || game.position().is_legal(square.cell));
    }
    let can_play = view.board.squares.iter().any(|square| square.is_playable);
    let is_offered_a_step = view.actions.iter().any(|action| action.is_suggested)
        || view.screen == ScreenName::Analysis;
    assert!(view.actions.len() <= 4);
    assert!(
        !view.shows_board() || can_play || is_offered_a_step || session.job().is_some(),
        "stuck at {view:?}"
    );
    assert!(!view.detail.contains("forfeits"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_sequence_of_commands_breaks_a_session(
        game in 0..GAMES.len(),
        steps in prop::collection::vec((0..40u8, 0..1000usize, 0..4u8), 0..120),
    ) {
        let browser = Browser::default();
        let mut session = browser.playing(GAMES[game], "human", "medium");
        let (mut thinker, mut late_answers) = (Thinker::default(), Vec::new());
        for (kind, number, timing) in steps {
            let (command, before) = (command(&session, kind, number), session.game().cloned());
            let is_offered = offered(&session.view()).contains(&command);
            let kept = browser.shelf().games();
            let (edited, is_deletion) = (session.kept().map(|kept| kept.label.id), matches!(command, Command::Delete(_)));
            if session.apply(command).is_err() {
                prop_assert!(!is_offered);
                prop_assert_eq!(session.game(), before.as_ref());
            }
            late_answers.extend(session.job().map(|job| thinker.think(job, HURRIED)));
            if timing > 0 {
                late_answers.drain(..).for_each(|answer| session.answer(answer));
            }
            check(&session);
            // Only the game on the board ever changes, and a finished one does not.
            let now = browser.shelf().games();
            for old in kept.iter().filter(|old| !is_deletion && !noughts_app::shelf::is_analysis(&old.game)) {
                let may_change = !old.is_finished() && [edited.clone(), session.kept().map(|kept| kept.label.id)].contains(&Some(old.label.id.clone()));
                prop_assert!(now.iter().any(|new| new.label.id == old.label.id && (may_change || new.game == old.game)));
            }
        }
    }
}
