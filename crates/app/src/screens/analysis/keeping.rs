//! An analysis's place on the shelf. It gets one when it is changed, or something is brought in.

use super::{Analysis, Tree};
use crate::context::Context;
use crate::screens::screen::Elsewhere;
use crate::shelf::{GameId, KeptGame};
use crate::{Refusal, message};
use noughts::internal::MAX_RECORD_BYTES;

/// Leaves room for the label.
const MOST_BYTES: usize = MAX_RECORD_BYTES - 1_000;

impl Analysis {
    pub fn from_shelf(kept: KeptGame) -> Analysis {
        Analysis::of(kept.clone(), Some(kept))
    }

    /// With its text, if that was not on the shelf. `None` if it has been deleted.
    pub fn after_reload(
        id: &GameId,
        unsaved: Option<&str>,
        context: &mut Context,
    ) -> Option<Analysis> {
        let stored = context.shelf.game(id);
        Some(Analysis::of(unsaved.and_then(|text| text.parse().ok()).or(stored.clone())?, stored))
    }

    pub(super) fn as_kept(&self) -> KeptGame {
        KeptGame { label: self.label.clone(), game: self.tree.whole().clone() }
    }

    /// Makes this its tree, unless that has grown too large to be read again.
    pub(super) fn keep(&mut self, tree: Tree, context: &mut Context) -> Result<(), Refusal> {
        // Comments make no difference to equality.
        let [old, new] = [&self.tree, &tree].map(|tree| tree.whole().to_string());
        if new.len() > MOST_BYTES.max(old.len()) {
            return Err(message!("analysis-is-full").into());
        }
        self.tree = tree;
        if new != old {
            self.shelve(context);
        }
        Ok(())
    }

    pub(super) fn shelve(&mut self, context: &mut Context) {
        let mut kept = self.as_kept();
        context.shelf.put(&mut kept, self.stored.as_ref());
        (self.label, self.stored) = (kept.label.clone(), Some(kept));
    }

    pub(super) fn take_in_stored_version(&mut self, context: &mut Context) -> Elsewhere {
        let Some(stored) = &self.stored else { return Elsewhere::Nothing };
        let Some(newest) = context.shelf.game(&self.label.id) else {
            let is_damaged = context.shelf.is_damaged(&self.label.id);
            return if is_damaged { Elsewhere::Nothing } else { Elsewhere::Deleted };
        };
        if stored.to_string() == newest.to_string() {
            return Elsewhere::Nothing;
        }
        let before = self.tree.followed().clone();
        self.tree = Tree::new(newest.game.clone());
        self.tree.follow(before.main_line(), before.moves().len());
        (self.label, self.stored) = (newest.label.clone(), Some(newest));
        if self.tree.followed().position() == before.position() {
            return Elsewhere::Nothing;
        }
        self.forget_board();
        Elsewhere::Moved
    }
}
