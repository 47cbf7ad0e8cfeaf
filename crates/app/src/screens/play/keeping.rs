//! The game's place on the shelf.

use super::{AboutPosition, Play};
use crate::context::Context;
use crate::screens::screen::Elsewhere;
use crate::shelf::{KeptGame, at_end};
use crate::words;
use noughts::{Game, Mark};

impl Play {
    /// Looking back at a finished game changes nothing.
    pub(super) fn as_kept(&self) -> KeptGame {
        let game = if self.is_finished() { at_end(&self.game) } else { self.game.clone() };
        KeptGame { label: self.label.clone(), game }
    }

    /// Stores the game, if there is news.
    pub(super) fn keep(&mut self, context: &mut Context) {
        let is_news = match &self.stored {
            Some(stored) => *stored != self.as_kept(),
            // A retry is not yet a game of its own, nor is the computer's opening.
            None if self.label.is_practice => self.about_position.cue.is_some(),
            None => self.game.main_line().len() > usize::from(self.me() == Some(Mark::X)),
        };
        if is_news {
            self.shelve(context);
        }
    }

    pub(super) fn shelve(&mut self, context: &mut Context) {
        let mut kept = self.as_kept();
        context.shelf.put(&mut kept, self.stored.as_ref());
        if kept.label.id != self.label.id {
            context.tell(words::GOES_ON_AS_A_COPY);
        }
        (self.label, self.stored) = (kept.label.clone(), Some(kept));
    }

    pub(super) fn take_in_stored_version(&mut self, context: &mut Context) -> Elsewhere {
        let newest = context.shelf.game(&self.label.id);
        let Some(newest) = newest.filter(|newest| Some(newest) != self.stored.as_ref()) else {
            return Elsewhere::Nothing;
        };
        let moves = |game: &Game| (game.moves().len(), game.main_line().to_vec());
        let has_moved =
            self.stored.as_ref().is_none_or(|old| moves(&old.game) != moves(&newest.game));
        let shown = if has_moved { newest.game.moves().len() } else { self.shown() };
        (self.label, self.game) = (newest.label.clone(), newest.game.clone());
        self.game.go_to(shown);
        self.stored = Some(newest);
        context.read_progress();
        if !has_moved {
            return Elsewhere::Nothing;
        }
        self.about_position = AboutPosition::default();
        Elsewhere::Moved
    }
}
