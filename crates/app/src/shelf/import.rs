//! Adding another shelf to this one. Nothing here is lost, and importing twice changes nothing.

use super::{Bundle, GameId, KeptGame, Settings, Shelf, name_of};
use std::collections::BTreeMap;

/// What has become of a game from elsewhere.
pub(super) struct Added {
    pub id: GameId,
    is_new: bool,
    /// It was the other player's copy, so its result is the other way round.
    is_flipped: bool,
}

/// For a game whose own identity is taken by one that ended otherwise.
fn second_id(kept: &KeptGame) -> GameId {
    GameId::of(&format!("{} {:?} {:?}", kept.label.id, kept.game.main_line(), kept.game.outcome()))
}

impl Shelf {
    /// Returns how many of the games are new.
    pub fn import(&mut self, Bundle { settings, mut progress, games }: Bundle) -> usize {
        if (Settings { language: None, ..self.settings() }) == Settings::default() {
            self.change_settings(move |all| {
                *all = Settings { language: all.language.or(settings.language), ..settings }
            });
        }
        // A game of ours may come back under the second identity that it got elsewhere.
        let first_ids = self.games().into_iter().map(|kept| (second_id(&kept), kept.label.id));
        let first_ids = BTreeMap::from_iter(first_ids);
        let mut added = BTreeMap::new();
        for mut kept in games {
            let id = kept.label.id.clone();
            kept.label.id = first_ids.get(&id).unwrap_or(&id).clone();
            added.insert(id, self.add(kept));
        }
        progress.translate(|id| added.get(id).map(|game| (game.id.clone(), game.is_flipped)));
        self.change_progress(move |all| all.merge(&progress));
        added.values().filter(|game| game.is_new).count()
    }

    pub(super) fn add(&mut self, mut kept: KeptGame) -> Added {
        let mut is_flipped = false;
        loop {
            let (id, here) = (kept.label.id.clone(), self.game(&kept.label.id));
            if let Some(here) = here.as_ref().filter(|here| kept.is_friends_copy_of(here)) {
                is_flipped = true;
                kept.take_side_of(here);
            }
            match here.as_ref().map(|here| here.merged_with(&kept)) {
                None if !self.texts.is_damaged(&name_of(&id)) => {
                    let is_open = !kept.is_finished();
                    kept.label.friend.iter_mut().for_each(|friend| friend.is_side_unsure = is_open);
                    self.write(kept, None)
                }
                Some(Some(merged)) => {
                    // Comments make no difference to equality.
                    if here.as_ref().map(KeptGame::to_string) != Some(merged.to_string()) {
                        self.write(merged, here.clone());
                    }
                }
                None | Some(None) => {
                    kept.label.id = second_id(&kept);
                    continue;
                }
            }
            return Added { id, is_new: here.is_none(), is_flipped };
        }
    }
}
