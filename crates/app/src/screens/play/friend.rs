//! Links, and the friend far away who answers by them.

use super::Play;
use crate::context::Context;
use crate::screens::board;
use crate::screens::screen::Next;
use crate::shelf::{Friend, GameId, KeptGame, Label, has_line};
use crate::{Command, Effect, Link, Message, Refusal, Seat, Topic, message};
use noughts::{Cell, Game, Mark};

pub(super) fn between_people(mut game: Game) -> Game {
    Mark::BOTH.into_iter().for_each(|mark| game.set_name(mark, &Seat::Human.to_string()));
    game
}

impl Play {
    pub fn take_friends_move(
        id: GameId,
        side: Mark,
        game: Game,
        page: String,
        context: &mut Context,
    ) -> Result<Play, Refusal> {
        let game = between_people(board::first_moves(&game, game.moves().len()));
        let (moves, friend) = (
            game.moves().to_vec(),
            Friend { known_moves: game.moves().len(), page, ..Friend::default() },
        );
        let Some(here) = context.shelf.game(&id) else {
            if game.outcome().is_none() && context.shelf.progress().has_counted(&id) {
                return Err(message!("link-comes-late").into());
            }
            let label = Label { friend: Some(friend), ..Label::new(id, side) };
            let mut play = Play::seated(KeptGame { label, game }, [None, None], None, context)?;
            play.after_move(context);
            play.shelve(context);
            return Ok(play);
        };
        if here.game.start() != game.start() {
            let why = Message::as_it_is("it is of another game than the one that it names");
            return Err(message!("link-damaged", why).into());
        }
        let mut play = Play::seated(here.clone(), [None, None], Some(here), context)?;
        if !play.is_finished()
            && play.label.friend.as_ref().is_some_and(|known| known.is_side_unsure)
        {
            play.label.first_player = side;
        }
        match play.label.friend.clone().filter(|_| play.label.first_player == side) {
            None => context.tell(message!("your-own-link")),
            Some(known) => {
                let page = if friend.page.is_empty() { known.page } else { friend.page };
                play.label.friend = Some(Friend { page, is_side_unsure: false, ..known });
                play.hear_from_friend(&game, &moves, context);
            }
        }
        play.keep(context);
        Ok(play)
    }

    pub(super) fn known_moves(&self) -> usize {
        self.label.friend.as_ref().map_or(0, |friend| friend.known_moves)
    }

    /// Only a link that is news changes how the game stands.
    fn hear_from_friend(&mut self, theirs: &Game, moves: &[Cell], context: &mut Context) {
        if self.is_finished() {
            self.game.merge(theirs);
            if moves != self.game.main_line() {
                context.tell(message!("link-comes-late"));
            }
        } else if has_line(&self.game, moves) {
            if self.game.moves() != moves {
                context.tell(message!("older-link"));
            }
            self.played = self.played.max(self.known_moves().min(self.game.main_line().len()));
            self.go_to(self.played);
        } else {
            let known =
                &self.game.main_line()[..self.known_moves().min(self.game.main_line().len())];
            if !moves.starts_with(known) {
                context.tell(message!("link-differs"));
            }
            self.set_main_line(moves);
            self.label.friend.iter_mut().for_each(|friend| friend.known_moves = moves.len());
            self.after_move(context);
        }
    }

    /// The identity of the rematch, and our side in it. Both friends come to the same one.
    pub(super) fn next_game_with_friend(&self, context: &mut Context) -> (GameId, Mark) {
        let (mut id, mut side) = (self.label.id.clone(), self.label.first_player);
        loop {
            (id, side) = (id.of_rematch(), side.other());
            let is_finished = context.shelf.game(&id).is_some_and(|kept| kept.is_finished());
            if !is_finished && !context.progress.has_counted(&id) {
                return (id, side);
            }
        }
    }

    pub(super) fn send(&mut self, context: &mut Context) -> Next {
        let (mut page, mut turn) = (context.setup.page.clone(), None);
        if let Some(friend) = self.label.friend.clone() {
            // A move that was taken back is not sent, but those that the friend knows of always are.
            self.go_to(self.played.max(friend.known_moves));
            self.set_main_line(&Vec::from(self.game.moves()));
            if crate::address::web_address(&page).is_none() {
                page = friend.page.clone();
            }
            self.label.friend =
                Some(Friend { known_moves: self.shown(), is_side_unsure: false, ..friend });
            turn = Some((self.label.id.clone(), self.label.first_player.other()));
            self.score_game(context);
            self.shelve(context);
        }
        let link = Link { page, game: self.game.clone(), seed: None, turn }.to_string();
        context.effect = Some(Effect::Share(link.clone()));
        Next::Then(vec![Command::Show(Topic::Link(link))])
    }

    /// Whether the friend is waiting for a link: a move, or in a new game an invitation.
    pub(super) fn has_news_for_friend(&self) -> bool {
        let Some(friend) = &self.label.friend else { return false };
        let is_uninvited = self.stored.is_none() && self.friends_mark() == Some(Mark::X);
        self.shown() > friend.known_moves || is_uninvited
    }
}
