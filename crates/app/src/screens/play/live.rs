//! A game with a friend whose moves come through a server. Links still work beside it.

use super::Play;
use super::friend::between_people;
use crate::context::Context;
use crate::shelf::{Friend, GameId, KeptGame, Label, Ticket, at_end, has_line};
use crate::view::{Action, Dialog, Presence};
use crate::{Command, Effect, Refusal, Topic, invitation, message, say, words};
use noughts::{Game, Mark, Outcome};
use noughts_live::{self as live, Call, Player, Report};

impl Play {
    /// The other side of the host's game. `None` if the report is not sound.
    pub fn as_guest(host: &Report, ticket: Ticket, context: &mut Context) -> Option<Play> {
        let id: GameId = host.id.parse().ok()?;
        let stored = context.shelf.game(&id);
        let new = || KeptGame {
            label: Label::new(id, host.side.other()),
            game: between_people(Game::new(host.rules)),
        };
        let mut play =
            Play::seated(stored.clone().unwrap_or_else(new), [None, None], stored, context).ok()?;
        play.label.first_player = host.side.other();
        play.label.friend.get_or_insert_default().ticket = Some(ticket);
        play.shelve(context);
        Some(play)
    }

    /// A game is live only in a page that came from a server.
    pub(super) fn ticket(&self, context: &Context) -> Option<&Ticket> {
        self.label.ticket().filter(|_| context.setup.secret.is_some())
    }

    fn set_ticket(&mut self, ticket: Option<Ticket>) {
        self.label.friend.iter_mut().for_each(|friend| friend.ticket.clone_from(&ticket));
    }

    fn report(&self) -> Report {
        let (side, game) = (self.label.first_player, at_end(&self.game));
        let known = self.known_moves();
        Report {
            id: self.label.id.to_string(),
            rules: game.rules(),
            side,
            moves: game.moves().iter().take(known.max(self.played)).copied().collect(),
            resigns: game.outcome() == Some(Outcome::Resigned { by: side }),
            wants_rematch: self.wants_rematch,
        }
    }

    pub(super) fn live_call(&self, context: &Context) -> Option<Call> {
        let Ticket { code, key, seats } = self.ticket(context)?.clone();
        Some(Call { code, key, seats, report: Some(self.report()) })
    }

    /// `None` while there is no connection, or the server does not have us in our seat.
    pub(super) fn friend_at_table<'a>(&self, context: &'a Context) -> Option<&'a Player> {
        let (table, ticket) = (context.table()?, self.ticket(context)?);
        let agrees = |known: &live::Seats| {
            known.host == table.seats.host
                && (known.guest.is_none() || known.guest == table.seats.guest)
        };
        table.players.get(1 - table.place?.min(1)).filter(|_| ticket.seats.iter().all(agrees))
    }

    pub(super) fn is_cut_off(&self, context: &Context) -> bool {
        self.ticket(context).is_some() && self.friend_at_table(context).is_none()
    }

    /// Returns the rematch, once both have asked for it.
    pub(super) fn follow_table(&mut self, context: &mut Context) -> Option<Play> {
        let mut ticket = self.ticket(context)?.clone();
        if context.news == Some(Err(live::Refusal::CodeIsTaken)) && ticket.seats.is_none() {
            self.set_ticket(context.new_ticket());
            self.keep(context);
        }
        let theirs = self.friend_at_table(context)?.report.clone();
        ticket.seats = context.table().map(|table| table.seats.clone());
        self.set_ticket(Some(ticket));
        if let Some(theirs) = theirs.filter(|theirs| theirs.is_opponent_of(&self.report())) {
            self.hear_report(&theirs, context);
        }
        self.keep(context);
        (self.wants_rematch && self.friend_wants_rematch(context))
            .then(|| self.live_rematch(context).ok())?
    }

    /// A report that is only behind is no news. Of two that disagree, each player's own moves stand.
    fn hear_report(&mut self, theirs: &Report, context: &mut Context) {
        let (Some(game), ours) = (theirs.game(), self.report()) else { return };
        if !ours.moves.starts_with(&theirs.moves) {
            let agreed = ours.agreed_with(theirs);
            let moves_on = !self.is_finished() && agreed != ours.moves;
            let is_plain = agreed == theirs.moves && agreed.starts_with(&ours.moves);
            if !is_plain && (moves_on || !has_line(&self.game, &theirs.moves)) {
                context.tell(message!("histories-differ"));
            }
            self.game.merge(&game);
            if moves_on {
                self.set_main_line(&agreed);
                self.after_live_move(context);
            }
        }
        if theirs.resigns && !self.is_finished() {
            self.resign(theirs.side, context);
        }
    }

    /// It may reach the friend at any moment, so it cannot be taken back.
    pub(super) fn after_live_move(&mut self, context: &mut Context) {
        self.label.friend.iter_mut().for_each(|friend| friend.known_moves = self.played);
        self.after_move(context);
    }

    /// A link cannot carry it, so it needs the server.
    pub(super) fn may_resign(&self, context: &Context) -> bool {
        let has_guest = self.ticket(context).is_some_and(Ticket::has_guest);
        has_guest && self.friend_at_table(context).is_some() && !self.is_finished()
    }

    pub(super) fn resign(&mut self, side: Mark, context: &mut Context) {
        self.set_main_line(&self.report().moves);
        self.game.resign(side).ok();
        self.after_live_move(context);
    }

    /// They have asked, or have already begun it.
    pub(super) fn friend_wants_rematch(&self, context: &Context) -> bool {
        let theirs = self.friend_at_table(context).and_then(|friend| friend.report.as_ref());
        theirs.is_some_and(|theirs| match theirs.id == self.label.id.to_string() {
            true => theirs.wants_rematch,
            false => theirs.id == self.label.id.of_rematch().to_string(),
        })
    }

    /// Only once both have asked is it sure that both know how this game ended.
    pub(super) fn ask_for_rematch(&mut self) -> Result<(), Refusal> {
        self.wants_rematch = self.is_finished();
        self.wants_rematch.then_some(()).ok_or(message!("not-now").into())
    }

    fn live_rematch(&mut self, context: &mut Context) -> Result<Play, Refusal> {
        let mut next = self.rematch(None, context)?;
        next.set_ticket(self.label.ticket().cloned());
        next.shelve(context);
        self.set_ticket(None);
        self.shelve(context);
        Ok(next)
    }

    pub(super) fn invitation(&self) -> Topic {
        let has_guest = self.label.ticket().is_some_and(Ticket::has_guest);
        if has_guest { Topic::InvitationToWatch } else { Topic::Invitation }
    }

    pub(super) fn share_invitation(&self, context: &mut Context) {
        let link =
            self.ticket(context).map(|ticket| invitation::link(&context.setup.page, ticket.code));
        context.effect = link.map(Effect::Share);
    }

    pub(super) fn presence(&self, context: &Context) -> Option<Presence> {
        let (has_guest, friend) =
            (self.ticket(context)?.has_guest(), self.friend_at_table(context));
        let text = match (friend, &context.news) {
            (None, Some(Err(refusal))) => words::server_refusal(*refusal),
            (None, _) => message!("reconnecting"),
            _ if !has_guest => message!("nobody-has-joined"),
            (Some(friend), _) if !friend.is_there => message!("friend-is-away"),
            _ if self.wants_rematch => message!("rematch-is-asked"),
            _ if self.friend_wants_rematch(context) => message!("friend-wants-rematch"),
            _ => message!("friend-is-here"),
        };
        Some(Presence {
            text: context.say(&text),
            is_there: friend.is_some_and(|friend| friend.is_there),
        })
    }

    /// The two leading buttons, while the server is there.
    pub(super) fn live_actions(&self, context: &Context) -> Option<[Action; 2]> {
        let has_guest = self.friend_at_table(context).and(self.ticket(context))?.has_guest();
        let invite =
            Action::new(say!(context, "invite-live"), 'b', Command::Show(self.invitation()));
        let resign = Action::new(say!(context, "resign"), 'd', Command::Show(Topic::Resign));
        (!self.is_finished()).then(|| [resign.enabled(has_guest), invite.suggested(!has_guest)])
    }

    pub(super) fn live_dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        let (ticket, language) = (self.ticket(context)?, context.language());
        let title = match topic {
            Topic::Resign if self.may_resign(context) => {
                let yes = Action::new(say!(language, "resign"), 'y', Command::Resign);
                let no = Action::new(say!(language, "play-on"), 'n', Command::Back);
                return Some(Dialog::new(
                    say!(language, "resign"),
                    vec![say!(language, "resign.about")],
                    vec![yes, no],
                ));
            }
            Topic::Invitation if !ticket.has_guest() => say!(language, "invite"),
            Topic::InvitationToWatch => say!(language, "invite-to-watch"),
            _ => return None,
        };
        let link = invitation::link(&context.setup.page, ticket.code);
        Some(Dialog {
            text: vec![say!(language, "how-to-join")],
            code: Some(ticket.code.spaced()),
            actions: vec![Action::new(
                say!(language, "send-the-link"),
                'l',
                Command::ShareInvitation,
            )],
            ..Dialog::asking(title, say!(language, "the-link"), &link, None)
        })
    }
}

/// With a ticket, in a page that came from a server.
pub(super) fn new_friend(context: &mut Context) -> Friend {
    Friend { ticket: context.new_ticket(), ..Friend::default() }
}
