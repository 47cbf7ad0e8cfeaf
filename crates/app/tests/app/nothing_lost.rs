//! Two tabs on one shelf, and a friend far away, do anything at all. Only Delete loses anything.

use crate::support::{Browser, apply, settle};
use noughts::{Cell, Mark};
use noughts_app::shelf::{Bundle, GameId, KeptGame, at_end, has_line, is_analysis};
use noughts_app::{Command, Effect, Session, Starter, Topic};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Something that a person made. Every name and comment in these tests is unique.
#[derive(Debug, PartialEq)]
enum Fact {
    Line(Vec<Cell>),
    Word(String),
    Ending(Vec<Cell>),
}

fn facts(kept: &KeptGame) -> Vec<Fact> {
    let text = kept.to_string();
    let words = text.split_whitespace().filter(|word| word.starts_with("Word"));
    let ending = kept.is_finished().then(|| Fact::Ending(kept.game.main_line().to_vec()));
    let lines = kept.game.lines().into_iter().filter(|line| !line.is_empty()).map(Fact::Line);
    lines.chain(words.map(|word| Fact::Word(word.into()))).chain(ending).collect()
}

fn holds(kept: &KeptGame, fact: &Fact) -> bool {
    match fact {
        Fact::Line(line) => has_line(&kept.game, line),
        Fact::Word(_) => facts(kept).contains(fact),
        Fact::Ending(line) => {
            kept.game.main_line() == line && at_end(&kept.game).outcome().is_some()
        }
    }
}

#[derive(Default)]
struct World {
    here: Browser,
    far: Browser,
    /// Every link and file so far, so that old ones come again.
    post: Vec<Command>,
    words: usize,
}

impl World {
    fn word(&mut self) -> String {
        self.words += 1;
        format!("Word{}", self.words)
    }

    fn commands(&mut self, session: &Session, kind: u8, number: usize) -> Vec<Command> {
        let view = session.view();
        let cells = view.board.squares.iter().filter(|square| square.is_playable);
        let cells = Vec::from_iter(cells.map(|square| Command::Play(square.cell)));
        let buttons = view
            .dialog
            .as_ref()
            .map_or(view.all_actions().collect(), |dialog| Vec::from_iter(&dialog.actions));
        let is_of_games = |command: &Command| {
            !matches!(
                command,
                Command::Puzzles | Command::Practice | Command::Lesson(_) | Command::Minimax(_)
            )
        };
        let buttons =
            Vec::from_iter(buttons.iter().map(|action| action.command.clone()).filter(is_of_games));
        let ids = Vec::from_iter(self.here.shelf().games().into_iter().map(|kept| kept.label.id));
        let of_kept =
            |command: fn(GameId) -> Command| Vec::from_iter(ids.iter().cloned().map(command));
        let one_of = |commands: &[Command]| {
            Vec::from_iter(commands.get(number % commands.len().max(1)).cloned())
        };
        let mark = Mark::BOTH[number % 2];
        match kind {
            0 => one_of(&[Starter::You, Starter::TwoPlayers, Starter::Friend].map(Command::Start)),
            1..4 => one_of(&of_kept(Command::Continue)),
            4 => [vec![Command::MyGames(1)], one_of(&of_kept(Command::Delete))].concat(),
            5 if session.kept().is_some_and(|kept| kept.label.name.is_empty()) => {
                vec![
                    Command::MyGames(1),
                    Command::Show(Topic::Rename(session.kept().unwrap().label.id)),
                    Command::Submit(self.word()),
                ]
            }
            6 if session.game().is_some_and(|game| game.name(mark) == Some("human")) => {
                vec![Command::Show(Topic::Name(mark)), Command::Submit(self.word()), Command::Back]
            }
            7..10 => vec![Command::GoTo(number % 8)],
            10..12 => vec![Command::Undo],
            12 => one_of(&[Command::Export, Command::Save(None)]),
            13..16 => vec![Command::Send, Command::Back],
            16..19 => one_of(&self.post),
            19..22 => Vec::from_iter(self.post.last().cloned()),
            22..27 => one_of(&buttons),
            _ => one_of(&cells),
        }
    }

    /// A file gets a comment on its way.
    fn send(&mut self, effect: Option<Effect>) {
        match effect {
            Some(Effect::Share(link)) => self.post.push(Command::OpenLink(link)),
            Some(Effect::SaveFile(file)) => {
                let text = file.text.replacen(
                    "noughts 2\n",
                    &format!("noughts 2\n# {}\n", self.word()),
                    1,
                );
                self.post.push(Command::OpenText(text));
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_move_name_comment_or_result_is_lost(steps in prop::collection::vec((0..3usize, 0..48u8, 0..1000usize), 0..150)) {
        let mut world = World::default();
        let mut sessions = [world.here.tab(), world.here.tab(), world.far.tab()];
        apply(&mut sessions[0], Command::Start(Starter::TwoPlayers));
        apply(&mut sessions[2], Command::Start(Starter::Friend));
        for (who, kind, number) in steps {
            let browser = if who == 2 { world.far.clone() } else { world.here.clone() };
            let session = &mut sessions[who];
            if kind == 47 {
                *session = browser.reload(std::mem::replace(session, browser.tab()));
            }
            for command in world.commands(session, kind, number) {
                let field = session.view().dialog.and_then(|dialog| dialog.field);
                if field.is_some_and(|field| field.text.starts_with("Word")) {
                    // To type over a name is to delete it.
                    apply(session, Command::Back);
                }
                let (mut before, results) = (browser.shelf().games(), browser.results());
                before.retain(|kept| command != Command::Delete(kept.label.id.clone()));
                let is_done = session.apply(command.clone()).is_ok();
                settle(session);
                world.send(session.take_effect());

                let after = browser.shelf().games();
                for old in &before {
                    let new = after.iter().find(|new| new.label.id == old.label.id).unwrap();
                    prop_assert!(facts(old).iter().all(|fact| holds(new, fact)), "{command:?}\n{old}\n{new}");
                    prop_assert!(old.label.friend.as_ref().is_none_or(|friend| friend.is_side_unsure) || old.label.first_player == new.label.first_player);
                }
                let brought = match &command {
                    Command::OpenText(text) if let Ok(bundle) = text.parse::<Bundle>() => bundle.games,
                    Command::Play(_) if is_done => Vec::from_iter(session.kept()),
                    _ => Vec::new(),
                };
                for fact in brought.iter().flat_map(facts) {
                    prop_assert!(after.iter().any(|kept| holds(kept, &fact)), "{fact:?} of {command:?}");
                }
                prop_assert!(results.iter().zip(browser.results()).all(|(&old, new)| old <= new), "{command:?}");
                let progress = browser.shelf().progress();
                let was_live = |id: &GameId| before.iter().any(|old| old.label.id == *id && !old.is_finished());
                for kept in after.iter().filter(|kept| kept.is_finished() && !kept.label.is_practice && !is_analysis(&kept.game)) {
                    prop_assert!(!was_live(&kept.label.id) || progress.has_counted(&kept.label.id), "{command:?}\n{kept}");
                }
            }
        }
    }
}
