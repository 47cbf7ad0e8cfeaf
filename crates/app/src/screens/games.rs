//! My games: the list of what the shelf keeps.

use super::cards::card;
use super::screen::{Next, Screen};
use crate::context::Context;
use crate::shelf::{GameId, KeptGame};
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Command, Place, Refusal, Topic, View, words};
use noughts::Position;

pub const CARDS_AT_A_TIME: usize = 24;

pub(crate) struct Games {
    /// The latest ones.
    shown: Vec<KeptGame>,
    room: usize,
    games_kept: usize,
}

impl Games {
    /// Lists so many.
    pub fn new(room: usize, context: &mut Context) -> Games {
        let mut shown = context.shelf.games();
        let games_kept = shown.len();
        shown.truncate(room);
        Games { shown, room, games_kept }
    }

    fn find(&self, id: &GameId) -> Option<&KeptGame> {
        self.shown.iter().find(|kept| kept.label.id == *id)
    }
}

impl Screen for Games {
    fn view(&self, context: &Context) -> View {
        let more = Command::MyGames(self.room.saturating_add(CARDS_AT_A_TIME));
        let actions = [
            Action::home(),
            Action::new(words::SCORES, 's', Command::Show(Topic::Scores)),
            Action::new("Export", 'x', Command::Export).about(words::ABOUT_EXPORT.into()),
            Action::new("Import", 'o', Command::PickFile).about(words::ABOUT_IMPORT.into()),
        ];
        View {
            screen: ScreenName::Games,
            title: words::MY_GAMES.into(),
            detail: words::about_shelf(self.games_kept),
            board: Board::new(&Position::new(context.settings.rules), None, false),
            cards: self.shown.iter().map(|kept| card(kept, context.shelf.now())).collect(),
            actions: actions.into(),
            menu: Vec::from_iter(
                (self.games_kept > self.room).then(|| Action::new("Older games", '+', more)),
            ),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Delete(id) => context.shelf.remove(&id),
            _ => return Err(words::NOT_NOW.into()),
        }
        *self = Games::new(self.room, context);
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        Place::Games { shown: self.room }
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        Some(match topic {
            Topic::Kept(id) => options(self.find(id)?, context),
            Topic::Rename(id) => Dialog::asking(
                "Rename",
                words::NAME_OF_GAME,
                &self.find(id)?.label.name,
                Some("Rename"),
            ),
            Topic::Delete(id) => {
                let text = vec![words::delete_warning(&card(self.find(id)?, 0).title)];
                Dialog::new(
                    "Delete",
                    text,
                    Action::new("Delete it", 'y', Command::Delete(id.clone())).or_keep(),
                )
            }
            _ => return None,
        })
    }

    fn submit(
        &mut self,
        topic: &Topic,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Topic::Rename(id) = topic else { return Err(words::NOT_NOW.into()) };
        context.shelf.rename(id, text);
        self.obey(Command::Refresh, context)
    }
}

fn options(kept: &KeptGame, context: &Context) -> Dialog {
    let (card, id) = (card(kept, context.shelf.now()), || kept.label.id.clone());
    let first = match kept.is_finished() {
        true => Action::new("Look back", 'r', Command::ReviewKept(id())),
        false => Action::new("Continue", 'c', card.open),
    };
    let actions = vec![
        first.suggested(true),
        Action::new("Rename", 'n', Command::Show(Topic::Rename(id()))),
        Action::new("Save a file", 's', Command::Save(Some(id()))),
        Action::new("Delete", 'd', Command::Show(Topic::Delete(id()))),
    ];
    Dialog::new(
        &card.title,
        vec![format!("{} · {} · {}", card.players, card.state, card.age)],
        actions,
    )
}
