use noughts_app::{Command, Naming, Patience, Session, Settings, Thinker};

/// A session that has skipped the welcome.
pub fn session(game: &str, x: &str, o: &str) -> Session {
    let settings = Settings { rules: game.parse().unwrap(), ..Settings::default() };
    let mut session = Session::new(settings, Naming::default(), 1);
    session.start_with([x.parse().ok(), o.parse().ok()]).unwrap();
    session
}

/// Does jobs until none is left.
pub fn settle(session: &mut Session) {
    let mut thinker = Thinker::default();
    while let Some(job) = session.job() {
        session.answer(thinker.think(job, Patience::FULL));
    }
}

pub fn apply(session: &mut Session, command: Command) {
    session.apply(command).unwrap();
    settle(session);
}

/// Types each move, and lets the computer reply.
pub fn play(session: &mut Session, moves: &str) {
    moves.split(' ').for_each(|cell| apply(session, Command::Type(cell.into())));
}

pub fn board(session: &Session) -> String {
    session.game().position().to_string()
}

pub fn score(session: &Session) -> String {
    let tallies = session.view().score.into_iter().map(|t| format!("{} {}", t.name, t.count));
    tallies.collect::<Vec<_>>().join(", ")
}
