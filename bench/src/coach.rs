//! How often the coach has something specific to say to a player who loses to `expert`.

use crate::table_head;
use anyhow::{Context, Result};
use noughts::{Computer, Game, Limits, Mark, Player, Rules};
use noughts_app::view::Square;
use noughts_app::words::featured_games;
use noughts_app::{Command, Patience, Session, Setup, Shelf, Thinker, View};
use std::time::Instant;

const LOSSES: usize = 100;
/// A tenth of its usual work still beats these learners every time.
const EXPERTS_WORK: u64 = 24_000;

/// `GAMES` replaces the number of losses. With `SHOW`, the sentences go to standard error.
pub fn in_lost_games() -> Result<()> {
    let losses = crate::games_asked()?.map_or(LOSSES, |games| games as usize);
    table_head(&["Game", "Specific reviews", "Specific hints", "Slowest review"]);
    for (rules, _) in featured_games() {
        let (mut reviews, mut hints, mut slowest) = (0, 0, 0f64);
        for (seed, game, learner) in (0..).filter_map(|seed| loss(rules, seed)).take(losses) {
            let start = Instant::now();
            reviews += usize::from(is_specific(&game, &ask(&game, &[Command::Review])?));
            slowest = slowest.max(start.elapsed().as_secs_f64());
            // At one of the learner's turns, early or late.
            let turns = (game.moves().len() + 1 - learner as usize) / 2;
            let turn = Command::GoTo(2 * (seed as usize * 7 / 4 % turns) + learner as usize);
            hints += usize::from(is_specific(
                &game,
                &ask(&game, &[turn, Command::Hint, Command::Hint])?,
            ));
        }
        println!(
            "| {rules} | {}% | {}% | {slowest:.1} s |",
            100 * reviews / losses,
            100 * hints / losses
        );
    }
    Ok(())
}

/// `easy` and `medium` take turns at X and at O.
fn loss(rules: Rules, seed: u64) -> Option<(u64, Game, Mark)> {
    let (learner, level) =
        (Mark::BOTH[seed as usize % 2], [Player::Easy, Player::Medium][seed as usize / 2 % 2]);
    let mut players = Mark::BOTH
        .map(|mark| Computer::new(if mark == learner { level } else { Player::Expert }, seed));
    let mut game = Game::new(rules);
    game.set_name(learner, "human");
    game.set_name(learner.other(), "expert");
    while let Some(mover) = game.position().to_move() {
        let choice =
            players[mover as usize].choose(game.position(), Limits::new().work(EXPERTS_WORK));
        game.play(choice.ok()?.cell()).ok()?;
    }
    (game.position().winner() == Some(learner.other())).then_some((seed, game, learner))
}

/// What a front end would show after these commands.
fn ask(game: &Game, commands: &[Command]) -> Result<View> {
    let (mut session, mut thinker) =
        (Session::new(Shelf::new(None, 0), Setup::default()), Thinker::default());
    session.apply(Command::OpenText(game.to_string()))?;
    for command in commands {
        session.apply(command.clone()).with_context(|| format!("{command:?} in {game}"))?;
    }
    while let Some(job) = session.job() {
        session.answer(thinker.think(job, Patience::FULL));
    }
    Ok(session.view())
}

/// Its reason lights a cell other than the move that it is about.
fn is_specific(game: &Game, view: &View) -> bool {
    let is_hinted = |square: &Square| view.graph.is_none() && square.badge.is_some();
    let is_mistake = |square: &Square| square.is_faded && square.is_last;
    let is_specific = view
        .board
        .squares
        .iter()
        .any(|square| square.is_lit && !is_mistake(square) && !is_hinted(square));
    if std::env::var_os("SHOW").is_some() {
        let moves =
            Vec::from_iter(game.moves()[..view.moves_shown].iter().map(ToString::to_string));
        eprintln!("{} {}: {}", if is_specific { '+' } else { '-' }, moves.join(" "), view.coach);
    }
    is_specific
}
