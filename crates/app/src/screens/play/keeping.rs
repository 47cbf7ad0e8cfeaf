//! The game's place on the shelf.

use super::{AboutPosition, Play};
use crate::context::Context;
use crate::message;
use crate::screens::screen::Elsewhere;
use crate::shelf::{GameId, KeptGame};
use noughts::Game;

impl Play {
    /// Where this screen is looking is no part of it.
    pub(super) fn as_kept(&self) -> KeptGame {
        let mut game = self.game.clone();
        game.go_to(self.played);
        KeptGame { label: self.label.clone(), game }
    }

    /// The game that a tab had in hand, with its text if that was not on the shelf. `None` if it has been deleted.
    pub fn after_reload(id: &GameId, unsaved: Option<&str>, context: &mut Context) -> Option<Play> {
        let (stored, unsaved) =
            (context.shelf.game(id), unsaved.and_then(|text| text.parse::<KeptGame>().ok()));
        let merged = unsaved
            .as_ref()
            .zip(stored.as_ref())
            .and_then(|(unsaved, stored)| stored.merged_with(unsaved));
        Play::seated(merged.or(stored.clone()).or(unsaved)?, [None, None], stored, context).ok()
    }

    /// Stores the game, if there is news.
    pub(super) fn keep(&mut self, context: &mut Context) {
        let is_news = match &self.stored {
            Some(stored) => *stored != self.as_kept(),
            // A retry is not yet a game of its own, nor is the computer's opening.
            None if self.label.is_practice => self.about_position.cue.is_some(),
            None => {
                let computer_opens = self.me() == self.game.start().to_move();
                self.game.main_line().len() > usize::from(computer_opens)
            }
        };
        if is_news {
            self.shelve(context);
        }
    }

    pub(super) fn shelve(&mut self, context: &mut Context) {
        let mut kept = self.as_kept();
        context.shelf.put(&mut kept, self.stored.as_ref());
        if kept.label.id != self.label.id {
            context.tell(message!("goes-on-as-a-copy"));
        }
        (self.label, self.stored) = (kept.label.clone(), Some(kept));
    }

    pub(super) fn take_in_stored_version(&mut self, context: &mut Context) -> Elsewhere {
        let Some(newest) = context.shelf.game(&self.label.id) else {
            let is_deleted = self.stored.is_some() && !context.shelf.is_damaged(&self.label.id);
            return if is_deleted { Elsewhere::Deleted } else { Elsewhere::Nothing };
        };
        // Comments make no difference to equality.
        if self.stored.as_ref().is_some_and(|stored| stored.to_string() == newest.to_string()) {
            return Elsewhere::Nothing;
        }
        let course = |game: &Game| (game.moves().len(), game.main_line().to_vec(), game.outcome());
        let has_moved = course(&self.as_kept().game) != course(&newest.game);
        let is_looking =
            self.shown() != self.played && newest.game.main_line().starts_with(self.game.moves());
        let shown = if is_looking { self.shown() } else { newest.game.moves().len() };
        let is_same_board = newest.game.main_line().get(..shown) == Some(self.game.moves());
        (self.label, self.game, self.played) =
            (newest.label.clone(), newest.game.clone(), newest.game.moves().len());
        self.game.go_to(shown);
        self.stored = Some(newest);
        context.read_progress();
        if !is_same_board {
            self.about_position = AboutPosition::default();
        }
        if has_moved { Elsewhere::Moved } else { Elsewhere::Nothing }
    }
}
