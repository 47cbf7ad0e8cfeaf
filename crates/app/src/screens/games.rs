//! My games: the list of what the shelf keeps.

use super::cards::card;
use super::screen::{Next, Screen};
use crate::context::Context;
use crate::shelf::{GameId, KeptGame, is_analysis};
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Command, Place, Refusal, Topic, View, message, say, words};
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
        let is_at_risk = context.keeping.is_at_risk;
        let actions = [
            Action::home(context.language()),
            Action::new(say!(context, "scores"), 's', Command::Show(Topic::Scores)),
            Action::new(say!(context, "export"), 'x', Command::Export)
                .about(say!(context, "export.about"))
                .suggested(is_at_risk && self.games_kept > 0),
            Action::new(say!(context, "import"), 'o', Command::PickFile)
                .about(say!(context, "import.about")),
        ];
        View {
            screen: ScreenName::Games,
            title: say!(context, "my-games"),
            detail: say!(context, "games-kept", count = self.games_kept),
            coach: context.language().say_all(is_at_risk.then(|| message!("storage-at-risk"))),
            board: Board::new(&Position::new(context.settings.rules), None, false),
            cards: self.shown.iter().map(|kept| card(kept, context)).collect(),
            actions: actions.into(),
            menu: Vec::from_iter(
                (self.games_kept > self.room)
                    .then(|| Action::new(say!(context, "older-games"), '+', more)),
            ),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Delete(id) => context.shelf.remove(&id),
            _ => return Err(message!("not-now").into()),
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
            Topic::Rename(id) => {
                let (verb, name) = (say!(context, "rename"), &self.find(id)?.label.name);
                Dialog::asking(verb.clone(), say!(context, "rename.about"), name, Some(verb))
            }
            Topic::Delete(id) => {
                let title = words::printable(&card(self.find(id)?, context).title);
                let delete =
                    Action::new(say!(context, "delete.yes"), 'y', Command::Delete(id.clone()));
                let text = vec![say!(context, "delete.about", title)];
                Dialog::new(say!(context, "delete"), text, delete.or_keep(context.language()))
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
        let Topic::Rename(id) = topic else { return Err(message!("not-now").into()) };
        context.shelf.rename(id, text);
        self.obey(Command::Refresh, context)
    }
}

fn options(kept: &KeptGame, context: &Context) -> Dialog {
    let (card, id) = (card(kept, context), || kept.label.id.clone());
    let first = match kept.is_finished() {
        _ if is_analysis(&kept.game) => Action::new(say!(context, "open"), 'c', card.open),
        true => Action::new(say!(context, "look-back"), 'r', Command::ReviewKept(id())),
        false => Action::new(say!(context, "continue"), 'c', card.open),
    };
    let actions = vec![
        first.suggested(true),
        Action::new(say!(context, "rename"), 'n', Command::Show(Topic::Rename(id()))),
        Action::new(say!(context, "save-a-file"), 's', Command::Save(Some(id()))),
        Action::new(say!(context, "delete"), 'd', Command::Show(Topic::Delete(id()))),
    ];
    Dialog::new(
        card.title,
        vec![format!("{} · {} · {}", card.players, card.state, card.age)],
        actions,
    )
}
