use noughts_app::shelf::Storage;
use noughts_app::view::Square;
use noughts_app::{Command, Effect, Message, Patience, Session, Setup, Shelf, Thinker};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const X_WINS: &str = "a1 a2 b1 b2 c1";

/// A browser's storage, which every tab that is opened on it shares.
#[derive(Clone, Default)]
pub struct Browser {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub reads: Rc<Cell<usize>>,
    clock: Rc<Cell<u64>>,
}

impl Storage for Browser {
    fn now(&self) -> u64 {
        self.clock.update(|time| time + 1);
        self.clock.get()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.texts
            .borrow()
            .keys()
            .filter(|name| name.starts_with(&format!("{folder}/")))
            .cloned()
            .collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.reads.update(|reads| reads + 1);
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), Message> {
        match text {
            Some(_) if self.is_full.get() => return Err(Message::as_it_is("it is full")),
            Some(text) => self.texts.borrow_mut().insert(name.into(), text.into()),
            None => self.texts.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn can_be_mended(&self) -> bool {
        false
    }
}

impl Browser {
    pub fn shelf(&self) -> Shelf {
        Shelf::new(
            Some(Box::new(self.clone())),
            Rc::as_ptr(&self.clock) as u64 + (self.now() << 48),
        )
    }

    pub fn tab(&self) -> Session {
        Session::new(
            self.shelf(),
            Setup { seed: 1, has_screen: true, draws_trees: true, ..Setup::default() },
        )
    }

    pub fn playing(&self, game: &str, x: &str, o: &str) -> Session {
        let mut session = self.tab();
        session.start_with(game.parse().unwrap(), [x.parse().ok(), o.parse().ok()]).unwrap();
        session
    }

    pub fn reload(&self, old: Session) -> Session {
        let mut session = self.tab();
        session.return_to(old.bookmark());
        settle(&mut session);
        session
    }

    /// Every line of every kept game, sorted.
    pub fn lines(&self) -> Vec<String> {
        let games = self.shelf().games();
        let mut lines = Vec::from_iter(
            games.iter().flat_map(|kept| kept.game.lines()).map(|moves| line(&moves)),
        );
        lines.sort();
        lines
    }

    /// Wins, draws and losses against everyone.
    pub fn results(&self) -> [usize; 3] {
        let rivalries = self.shelf().progress().rivalries;
        [0, 1, 2].map(|kind| rivalries.iter().map(|rivalry| rivalry.in_all()[kind]).sum())
    }

    /// The main line of each kept game, the latest first.
    pub fn games(&self) -> Vec<String> {
        self.shelf().games().iter().map(|kept| line(kept.game.main_line())).collect()
    }
}

/// A session that has skipped the home screen.
pub fn session(game: &str, x: &str, o: &str) -> Session {
    Browser::default().playing(game, x, o)
}

/// Does jobs until none is left, but for an analysis, which goes on for ever.
pub fn settle(session: &mut Session) {
    let mut thinker = Thinker::default();
    while let Some(job) = session.job().filter(|job| !job.may_rest()) {
        session.answer(thinker.think(job, Patience::FULL));
    }
}

pub fn apply(session: &mut Session, command: Command) {
    session.apply(command).unwrap();
    settle(session);
}

/// Types each move, and lets the computer reply.
pub fn play(session: &mut Session, moves: &str) {
    moves.split_whitespace().for_each(|cell| apply(session, Command::Type(cell.into())));
}

pub fn board(session: &Session) -> String {
    session.game().unwrap().position().to_string()
}

/// The names of X and O on the scoreboard.
pub fn seats(session: &Session) -> [String; 2] {
    let score = session.view().score;
    noughts::Mark::BOTH
        .map(|mark| score.iter().find(|tally| tally.mark == Some(mark)).unwrap().name.clone())
}

pub fn score(session: &Session) -> String {
    let tallies = session.view().score.into_iter().map(|t| format!("{} {}", t.name, t.count));
    tallies.collect::<Vec<_>>().join(", ")
}

/// Presses the button with this label: in the dialog, if there is one.
#[track_caller]
pub fn press(session: &mut Session, label: &str) {
    let view = session.view();
    let actions = view
        .dialog
        .clone()
        .map_or_else(|| view.all_actions().cloned().collect(), |dialog| dialog.actions);
    let action = actions.iter().find(|action| action.label == label && action.is_enabled);
    apply(session, action.unwrap_or_else(|| panic!("no {label} in {actions:?}")).command.clone());
}

pub fn link(session: &mut Session) -> String {
    apply(session, Command::Send);
    let Some(Effect::Share(link)) = session.take_effect() else { panic!("no link") };
    apply(session, Command::Back);
    link
}

pub fn saved(session: &mut Session, command: Command) -> String {
    apply(session, command);
    let Some(Effect::SaveFile(file)) = session.take_effect() else { panic!("no file") };
    file.text
}

fn cells_that(session: &Session, test: fn(&Square) -> bool) -> String {
    let squares = session.view().board.squares.into_iter().filter(test);
    squares.map(|square| square.cell.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn lit(session: &Session) -> String {
    cells_that(session, |square| square.is_lit)
}

pub fn badged(session: &Session) -> String {
    cells_that(session, |square| square.badge.is_some())
}

#[track_caller]
pub fn assert_says(session: &Session, words: &str) {
    let coach = session.view().coach;
    assert!(coach.contains(words), "{coach}");
}

pub fn line(moves: &[noughts::Cell]) -> String {
    Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")
}
