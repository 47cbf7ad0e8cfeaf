//! Links, and the friend far away who answers by them.

use super::Play;
use crate::context::Context;
use crate::screens::screen::Next;
use crate::shelf::{Friend, GameId, KeptGame, Label, continues};
use crate::{Command, Effect, Link, Refusal, Seat, Topic, words};
use noughts::{Game, Mark};

impl Play {
    pub fn open_link(text: &str, context: &mut Context) -> Result<Play, Refusal> {
        let link: Link =
            text.parse().map_err(|cause: crate::LinkError| Refusal(cause.to_string()))?;
        context.setup.seed = link.seed.unwrap_or(context.setup.seed);
        match link.turn {
            Some((id, side)) => Play::take_friends_move(id, side, link.game, link.page, context),
            None => Play::open(link.game, [None, None], context),
        }
    }

    fn take_friends_move(
        id: GameId,
        side: Mark,
        game: Game,
        page: String,
        context: &mut Context,
    ) -> Result<Play, Refusal> {
        let mut game = crate::screens::board::first_moves(&game, game.moves().len());
        Mark::BOTH.into_iter().for_each(|mark| game.set_name(mark, &Seat::Human.to_string()));
        let friend = Friend { known_moves: game.moves().len(), page };
        let Some(mut here) = context.shelf.game(&id) else {
            let label = Label { friend: Some(friend), ..Label::new(id, side) };
            let mut play = Play::seated(KeptGame { label, game }, [None, None], false, context)?;
            play.shelve(context);
            play.after_move(context);
            return Ok(play);
        };
        let is_own = here.label.first_player != side || here.label.friend.is_none();
        if is_own || continues(&here.game, &game) {
            if is_own {
                context.tell(words::YOUR_OWN_LINK);
            } else if here.game.main_line().len() > game.moves().len() {
                context.tell(words::OLDER_LINK);
            }
            let mut play = Play::seated(here, [None, None], true, context)?;
            play.go_to(usize::MAX);
            play.keep(context);
            return Ok(play);
        }
        if !continues(&game, &here.game) {
            // The version here steps aside, so that later links find the one that the friend plays.
            here.label.id = context.shelf.new_id();
            (here.label.friend, here.label.is_practice) = (None, true);
            context.shelf.put(&mut here, None);
            context.tell(words::LINK_DIFFERS);
        }
        let mut play = Play::from_shelf(&id, context)?;
        let known_page =
            play.label.friend.take().map(|old| old.page).filter(|_| friend.page.is_empty());
        play.label.friend = Some(Friend { page: known_page.unwrap_or(friend.page), ..friend });
        play.game = game;
        play.after_move(context);
        play.keep(context);
        Ok(play)
    }

    pub(super) fn send(&mut self, context: &mut Context) -> Next {
        let (mut page, mut turn) = (context.setup.page.clone(), None);
        if let Some(friend) = self.label.friend.clone() {
            // A move that was taken back is not sent, but those that the friend knows of always are.
            self.go_to(if self.is_finished() {
                usize::MAX
            } else {
                self.shown().max(friend.known_moves)
            });
            self.end_line_here();
            if crate::link::web_address(&page).is_none() {
                page = friend.page.clone();
            }
            self.label.friend = Some(Friend { known_moves: self.shown(), ..friend });
            turn = Some((self.label.id.clone(), self.label.first_player.other()));
            self.shelve(context);
            self.score_game(context);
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
