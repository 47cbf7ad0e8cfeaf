//! What lasts between runs: games, progress and settings.
//!
//! Other tabs and programs use the same storage. So each game has a text of its own, and a change is
//! made to what is stored at that moment, never to an older copy. What cannot be written is held, and
//! tried again. Only [`Shelf::remove`] loses anything.

mod bundle;
mod edited;
mod fields;
mod id;
mod import;
mod kept;
mod merging;
mod progress;
mod settings;
mod storage;
mod ticket;

pub use bundle::Bundle;
pub use id::GameId;
pub(crate) use id::digest;
pub use kept::{ANALYSIS, Friend, KeptGame, Label, as_analysis, at_end, is_analysis};
pub use merging::{has_line, includes};
pub use progress::{FRIEND, GameResult, Progress, Rivalry};
pub use settings::{Settings, Starter};
pub use storage::{Storage, Trouble};
pub use ticket::Ticket;

use crate::Seat;
use edited::Edited;
use noughts::Game;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use storage::Texts;

const GAMES: &str = "games";
/// The one game that release 1.0 kept.
const LAST_GAME: &str = "last-game";
/// After so many games that cannot be written, the storage is taken to be full.
const MOST_FAILURES: usize = 8;

pub struct Shelf {
    texts: Texts,
    settings: Edited<Settings>,
    progress: Edited<Progress>,
    unsaved: BTreeMap<GameId, Unsaved>,
    /// Makes new identities differ from those of every other run.
    entropy: u64,
    /// The latest time given to a change, so that changes keep their order whatever the clock does.
    latest: u64,
}

struct Unsaved {
    /// `None` if it is to be removed.
    kept: Option<KeptGame>,
    /// The stored version that it was made from.
    base: Option<KeptGame>,
    /// `None` until it has been tried.
    obstacle: Option<Trouble>,
}

impl Shelf {
    /// With no storage, it lasts as long as the program.
    pub fn new(storage: Option<Box<dyn Storage>>, entropy: u64) -> Shelf {
        let (settings, progress) = (Edited::new("settings"), Edited::new("progress"));
        let mut shelf = Shelf {
            texts: Texts::new(storage),
            settings,
            progress,
            unsaved: BTreeMap::new(),
            entropy,
            latest: 0,
        };
        if let Some(game) = shelf.texts.read::<Game>(LAST_GAME) {
            let label = Label::new(GameId::of(&game.to_string()), Seat::first_player(&game));
            let id =
                shelf.add(KeptGame { label: Label { changed: shelf.now(), ..label }, game }).id;
            if shelf.is_saved(&id) {
                shelf.texts.write(LAST_GAME, None).ok();
            }
        }
        shelf
    }

    pub fn now(&self) -> u64 {
        self.texts.storage.now()
    }

    /// What has been found damaged since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.texts.troubles)
    }

    /// Why something is not saved, for as long as that is so.
    pub fn obstacle(&self) -> Option<&Trouble> {
        let of_game = self.unsaved.values().find_map(|unsaved| unsaved.obstacle.as_ref());
        of_game.or(self.progress.obstacle.as_ref()).or(self.settings.obstacle.as_ref())
    }

    /// Tries again to write what is held. It returns the progress, if that was among it.
    pub fn save_what_is_held(&mut self) -> Option<Progress> {
        let held = Vec::from_iter(self.unsaved.keys().cloned());
        held.iter().filter(|id| !self.save_game(id)).take(MOST_FAILURES).for_each(drop);
        if self.settings.obstacle.is_some() {
            self.settings.save(&mut self.texts);
        }
        self.progress.obstacle.is_some().then(|| self.progress.save(&mut self.texts))
    }

    pub fn new_id(&mut self) -> GameId {
        self.entropy = self.entropy.wrapping_add(1);
        GameId::of(&format!("{} {}", self.entropy, self.now()))
    }

    pub fn settings(&mut self) -> Settings {
        self.settings.read(&mut self.texts)
    }

    pub fn progress(&mut self) -> Progress {
        self.progress.read(&mut self.texts)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(Box::new(change), &mut self.texts);
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) -> Progress {
        self.progress.change(Box::new(change), &mut self.texts)
    }

    /// Counts a finished game against this opponent. If that cannot be written, its label says so, for
    /// whichever program next finds it.
    pub fn count(&mut self, kept: &mut KeptGame, opponent: String) -> Progress {
        let (counted, against) = (kept.clone(), opponent.clone());
        let progress = self.change_progress(move |all| all.record(&counted, &against));
        kept.label.uncounted = self.progress.obstacle.as_ref().map(|_| opponent);
        progress
    }

    pub fn is_saved(&self, id: &GameId) -> bool {
        !self.unsaved.contains_key(id)
    }

    /// Whether a game that could not be found has been damaged, and not deleted.
    pub fn is_damaged(&self, id: &GameId) -> bool {
        self.texts.is_damaged(&name_of(id)) || self.texts.was_set_aside(&name_of(id))
    }

    pub fn game(&mut self, id: &GameId) -> Option<KeptGame> {
        match self.unsaved.get(id) {
            Some(unsaved) => unsaved.kept.clone(),
            None => self.stored_game(id),
        }
    }

    /// A file that was copied by hand is a game of its own, so its name decides its identity.
    fn stored_game(&mut self, id: &GameId) -> Option<KeptGame> {
        let kept: KeptGame = self.texts.read(&name_of(id))?;
        Some(KeptGame { label: Label { id: id.clone(), ..kept.label }, ..kept })
    }

    /// Every game, the most recently changed first. Those that wait to be counted are counted now.
    pub fn games(&mut self) -> Vec<KeptGame> {
        let id_of = |name: String| name.strip_prefix(GAMES)?.strip_prefix('/')?.parse().ok();
        let stored = self.texts.storage.list(GAMES).into_iter().filter_map(id_of);
        let ids = BTreeSet::<GameId>::from_iter(stored.chain(self.unsaved.keys().cloned()));
        let mut games = Vec::from_iter(ids.iter().filter_map(|id| self.game(id)));
        for kept in &mut games {
            let Some(opponent) = kept.label.uncounted.clone() else { continue };
            let base = kept.clone();
            self.count(kept, opponent);
            if *kept != base {
                self.write(kept.clone(), Some(base));
            }
        }
        games.sort_by_key(|kept| Reverse(kept.label.changed));
        games
    }

    /// Keeps a game in place of the version that it was `made_from`. If another program has changed that
    /// since, the two are merged. If it is damaged, this one gets a new identity.
    pub fn put(&mut self, kept: &mut KeptGame, mut made_from: Option<&KeptGame>) {
        if self.game(&kept.label.id).is_none() && self.texts.is_damaged(&name_of(&kept.label.id)) {
            (kept.label.id, made_from) = (self.new_id(), None);
        }
        self.latest = self.now().max(self.latest + 1);
        kept.label.changed = self.latest;
        self.write(kept.clone(), made_from.cloned());
    }

    pub fn rename(&mut self, id: &GameId, name: &str) {
        if let Some(base) = self.game(id) {
            let mut kept = base.clone();
            kept.label.rename(name);
            self.write(kept, Some(base));
        }
    }

    pub fn remove(&mut self, id: &GameId) {
        self.unsaved.insert(id.clone(), Unsaved { kept: None, base: None, obstacle: None });
        self.save_game(id);
    }

    /// With the places of what is damaged, and so is left out.
    pub fn export(&mut self) -> (Bundle, Vec<String>) {
        let games = self.games();
        (
            Bundle { settings: self.settings(), progress: self.progress(), games },
            self.texts.damaged_places(),
        )
    }

    fn write(&mut self, kept: KeptGame, base: Option<KeptGame>) {
        let id = kept.label.id.clone();
        let base = self.unsaved.remove(&id).map_or(base, |earlier| earlier.base);
        self.unsaved.insert(id.clone(), Unsaved { kept: Some(kept), base, obstacle: None });
        self.save_game(&id);
    }

    /// Says whether that worked.
    fn save_game(&mut self, id: &GameId) -> bool {
        let _lock = self.texts.storage.lock();
        let Some(Unsaved { kept, base, .. }) = self.unsaved.remove(id) else { return true };
        let stored = self.stored_game(id);
        let kept = kept.map(|kept| match &stored {
            Some(stored) if Some(stored) != base.as_ref() => {
                kept.crossed_with(stored, base.as_ref())
            }
            _ => kept,
        });
        let written =
            self.texts.write(&name_of(id), kept.as_ref().map(KeptGame::to_string).as_deref());
        let Err(obstacle) = written else { return true };
        self.unsaved.insert(id.clone(), Unsaved { kept, base: stored, obstacle: Some(obstacle) });
        false
    }
}

fn name_of(id: &GameId) -> String {
    format!("{GAMES}/{id}")
}
