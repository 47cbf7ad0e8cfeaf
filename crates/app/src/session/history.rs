//! Stepping back and forth through the record.

use super::{AboutPosition, Session};
use crate::Refusal;

impl Session {
    pub(super) fn total_moves(&self) -> usize {
        self.game.moves().len() + self.game.undone().len()
    }

    /// Undo and redo stop only where a person has something to decide, unless nobody plays.
    fn is_stop(&self, moves: usize) -> bool {
        self.playing().is_some_and(|playing| playing.people() == 0 || playing.may_play(moves))
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.game.moves().len()).rev().find(|&moves| self.is_stop(moves))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let total = self.total_moves();
        (self.game.moves().len() + 1..=total).find(|&moves| moves == total || self.is_stop(moves))
    }

    pub(super) fn go_to(&mut self, moves: usize) -> Result<(), Refusal> {
        self.playing_mut()?;
        self.about_position.step = None;
        if moves.min(self.total_moves()) != self.game.moves().len() {
            while self.game.moves().len() > moves && self.game.undo().is_some() {}
            while self.game.moves().len() < moves && self.game.redo().is_some() {}
            self.about_position = AboutPosition::default();
        }
        Ok(())
    }
}
