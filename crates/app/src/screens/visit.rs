//! Someone who has come to a live game by its code. The first gets the free seat, and any other watches.

use super::play::Play;
use super::screen::{Next, Screen};
use super::{board, menu};
use crate::context::Context;
use crate::shelf::Ticket;
use crate::view::{Action, Cue, Dialog, Presence, ScreenName};
use crate::{Command, Place, Refusal, Topic, View, message, say, words};
use noughts::{Game, Status};
use noughts_live::{self as live, Call, Code, HOST, Report, Seats, Table};

pub(crate) struct Visit {
    code: Code,
    key: String,
    watched: Option<Watched>,
    /// Why there is nothing to watch. It is not asked again unbidden, as that would count as guessing.
    refusal: Option<live::Refusal>,
}

struct Watched {
    seats: Seats,
    /// A player's report, for the game's identity.
    report: Report,
    game: Game,
    cue: Option<Cue>,
}

/// The game, if it is one of ours, and else a visit to it.
pub fn join(code: Option<Code>, context: &mut Context) -> Result<Box<dyn Screen>, Refusal> {
    let key = context.new_ticket().ok_or(message!("invitation-needs-server"))?.key;
    let code = code.ok_or(message!("not-a-code"))?;
    let games = context.shelf.games();
    Ok(
        match games
            .iter()
            .find(|kept| kept.label.ticket().is_some_and(|ticket| ticket.code == code))
        {
            Some(kept) => Box::new(Play::from_shelf(&kept.label.id, context)?),
            None => Box::new(Visit::new(code, key)),
        },
    )
}

pub fn question(typed: &str, context: &Context) -> Dialog {
    let [title, label, submit] = [message!("join.title"), message!("join.about"), message!("join")]
        .map(|words| context.say(&words));
    let mut dialog = Dialog::asking(title, label, typed, Some(submit));
    dialog.field.iter_mut().for_each(|field| field.takes_digits = true);
    dialog
}

impl Visit {
    pub fn new(code: Code, key: String) -> Visit {
        Visit { code, key, watched: None, refusal: None }
    }

    /// Only moves that their own players report are shown, and none is unshown while a player is away.
    fn watch(&mut self, table: &Table) -> Option<()> {
        let reports = table.players.each_ref().map(|player| player.report.as_ref());
        let first = reports.into_iter().flatten().next()?;
        let old = self.watched.as_ref().filter(|old| old.report.id == first.id);
        let second = match reports {
            [Some(_), Some(second)] if second.is_opponent_of(first) => second.clone(),
            _ if self.watched.is_some() => return None,
            _ => Report {
                side: first.side.other(),
                moves: Vec::new(),
                resigns: false,
                ..first.clone()
            },
        };
        let mut game = Report { moves: first.agreed_with(&second), ..first.clone() }.game()?;
        for report in [first, &second].into_iter().filter(|report| report.resigns) {
            game.resign(report.side).ok();
        }
        let cue = match old {
            Some(old) if old.game == game => old.cue,
            _ => old.map(|_| if game.outcome().is_some() { Cue::End } else { Cue::Move }),
        };
        self.watched =
            Some(Watched { seats: table.seats.clone(), report: first.clone(), game, cue });
        Some(())
    }

    fn watching(&self, Watched { game, cue, .. }: &Watched, context: &Context) -> View {
        let (status, status_mark) = match game.status() {
            Status::Playing(mark) => (message!("state-to-move", name = mark), Some(mark)),
            Status::Won(mark) => (message!("name-won", name = mark), Some(mark)),
            Status::Drawn => (message!("draw"), None),
        };
        let are_there =
            context.table().map(|table| table.players.iter().all(|player| player.is_there));
        let presence = match are_there {
            Some(true) => message!("both-are-here"),
            Some(false) => message!("player-is-away"),
            None => message!("reconnecting"),
        };
        let how = words::concession(game).or_else(|| words::how_it_ended(game.position()));
        View {
            title: context.say(&words::game_title(game.rules())),
            status: context.say(&status),
            status_mark,
            detail: context.say(&how.unwrap_or(message!("you-are-watching"))),
            is_over: game.outcome().is_some(),
            cue: *cue,
            presence: Some(Presence {
                text: context.say(&presence),
                is_there: are_there == Some(true),
            }),
            moves: board::moves(game),
            moves_shown: game.moves().len(),
            ..board::view(game, false, None, None, context)
        }
    }

    fn waiting(&self, context: &Context) -> View {
        let status = self.refusal.map_or(message!("joining"), |_| message!("not-joined"));
        View {
            title: say!(context, "join.title"),
            status: context.say(&status),
            detail: self.code.spaced(),
            coach: context.language().say_all(self.refusal.map(words::server_refusal)),
            ..board::view(&Game::new(context.settings.rules), false, None, None, context)
        }
    }
}

impl Screen for Visit {
    fn view(&self, context: &Context) -> View {
        let view = self
            .watched
            .as_ref()
            .map_or_else(|| self.waiting(context), |game| self.watching(game, context));
        let other = Action::new(say!(context, "other-code"), 'j', Command::Show(Topic::Join));
        let rules = Action::new(say!(context, "rules"), '?', Command::Show(Topic::Rules));
        let pair = match self.refusal {
            Some(_) => [other, Action::retry(context.language()).suggested(true)],
            None => [rules, other],
        };
        View {
            screen: ScreenName::Visit,
            actions: Action::between_home_and_menu(pair, context.language()),
            menu: menu::of(Vec::new(), context),
            ..view
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Retry => (self.refusal, context.news) = (None, None),
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    /// A slip in one digit is mended without typing them all.
    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        (*topic == Topic::Join && self.refusal.is_some())
            .then(|| question(&self.code.spaced(), context))
    }

    fn place(&self, _: &Context) -> Place {
        Place::Visit { code: self.code, key: self.key.clone() }
    }

    fn call(&self, _: &Context) -> Option<Call> {
        let call = Call { code: self.code, key: self.key.clone(), seats: None, report: None };
        self.refusal.is_none().then_some(call)
    }

    fn follow_server(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        match context.news.clone()? {
            Err(refusal) => self.refusal = self.watched.is_none().then_some(refusal),
            Ok(table)
                if self.watched.as_ref().is_some_and(|old| old.seats.host != table.seats.host) => {}
            // A seat that seems free after a restart is not a watcher's to take.
            Ok(table) if table.place.is_some() && self.watched.is_none() => {
                let ticket =
                    Ticket { code: self.code, key: self.key.clone(), seats: Some(table.seats) };
                return Some(Box::new(Play::as_guest(
                    table.players[HOST].report.as_ref()?,
                    ticket,
                    context,
                )?));
            }
            Ok(table) => _ = self.watch(&table),
        }
        None
    }

    fn game(&self) -> Option<&Game> {
        self.watched.as_ref().map(|watched| &watched.game)
    }
}
