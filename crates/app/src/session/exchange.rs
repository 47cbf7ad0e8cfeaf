//! Games that come in or go out: files, links and the whole shelf.

use super::Session;
use super::starting::NamedSeats;
use crate::shelf::{
    Bundle, Friend, GameId, KeptGame, Label, all_moves, at_end, continues, has_notes_of,
};
use crate::{Effect, Link, Refusal, Seat, TextFile, Topic, words};
use noughts::{Game, Mark};

use noughts::internal::MAX_RECORD_BYTES;

impl Session {
    /// Opens a record. Seats that are named replace the recorded ones.
    pub fn load(&mut self, game: Game, seats: NamedSeats) -> Result<(), Refusal> {
        self.open_game(game, seats)?;
        self.settle();
        Ok(())
    }

    /// If the shelf has this very game, that is opened. No game there is ever changed by it.
    fn open_game(&mut self, mut game: Game, seats: NamedSeats) -> Result<(), Refusal> {
        for mark in Mark::BOTH.into_iter().filter(|&mark| seats[mark as usize].is_none()) {
            if let Some(name) = game.name(mark).filter(|name| Seat::named(name).is_none()) {
                self.tell(&words::name_taken_for(name, &Seat::recorded(name)));
            }
        }
        let shown = game.moves().len();
        if at_end(&game).outcome().is_some() {
            game = at_end(&game);
        }
        let is_same = |kept: &KeptGame| {
            let facts =
                |game: &Game| (game.rules(), game.moves().len(), all_moves(game), Seat::both(game));
            facts(&kept.game) == facts(&game) && has_notes_of(&kept.game, &game)
        };
        let has_moves = !all_moves(&game).is_empty();
        if let Some(kept) = self.shelf.games().into_iter().find(|kept| has_moves && is_same(kept)) {
            self.seat_and_begin(kept, seats, true)?;
            return self.go_to(shown);
        }
        // Its identity follows from its text, so that the same opening is scored only once.
        let usual_id = Some(GameId::of(&game.to_string()))
            .filter(|id| has_moves && self.shelf.game(id).is_none());
        let is_practice = has_moves && usual_id.is_none();
        let label =
            Label::new(usual_id.unwrap_or_else(|| self.shelf.new_id()), Seat::first_player(&game));
        self.seat_and_begin(
            KeptGame { label: Label { is_practice, ..label }, game },
            seats,
            false,
        )?;
        self.go_to(shown)
    }

    pub(super) fn open_text(&mut self, text: &str) -> Result<(), Refusal> {
        let refusal = |why: &str| Refusal(words::cannot_open_file(why));
        let limit = if Bundle::is_meant(text) { Bundle::MAX_BYTES } else { MAX_RECORD_BYTES };
        if text.len() > limit {
            return Err(refusal(&words::over_the_limit(limit)));
        }
        if Bundle::is_meant(text) {
            self.import(text.parse().map_err(|why: String| refusal(&why))?);
            return Ok(());
        }
        match text.parse::<Game>() {
            Ok(game) => self.open_game(game, [None, None]),
            Err(_) if let Ok(kept) = text.parse::<KeptGame>() => {
                self.open_game(kept.game, [None, None])
            }
            Err(_) if Link::is_meant(text) && text.trim().lines().count() == 1 => {
                self.open_link(text)
            }
            Err(cause) => Err(refusal(&cause.to_string())),
        }
    }

    fn import(&mut self, bundle: Bundle) {
        let (games, before) = (bundle.games.len(), self.shelf.games().len());
        self.shelf.import(bundle);
        if self.setup.has_screen {
            self.settings = self.shelf.settings();
            self.settings.opponent = self.fit_for(self.settings.rules, self.settings.opponent);
        }
        self.enter(
            super::Mode::MyGames { shown: super::home::CARDS_AT_A_TIME },
            Game::new(self.settings.rules),
        );
        self.tell(&words::imported(games, self.listing.len().saturating_sub(before)));
    }

    pub(super) fn open_link(&mut self, text: &str) -> Result<(), Refusal> {
        let link: Link =
            text.parse().map_err(|cause: crate::LinkError| Refusal(cause.to_string()))?;
        self.setup.seed = link.seed.unwrap_or(self.setup.seed);
        match link.turn {
            Some((id, side)) => self.take_friends_move(id, side, link.game, link.page),
            None => self.open_game(link.game, [None, None]),
        }
    }

    fn take_friends_move(
        &mut self,
        id: GameId,
        side: Mark,
        mut game: Game,
        page: String,
    ) -> Result<(), Refusal> {
        game.set_main_line(&Vec::from(game.moves())).ok();
        Mark::BOTH.into_iter().for_each(|mark| game.set_name(mark, &Seat::Human.to_string()));
        let friend = Friend { known_moves: game.moves().len(), page };
        let Some(mut here) = self.shelf.game(&id) else {
            let label = Label { friend: Some(friend), ..Label::new(id, side) };
            self.seat_and_begin(KeptGame { label, game }, [None, None], false)?;
            self.shelve();
            self.after_move();
            return Ok(());
        };
        let is_own = here.label.first_player != side || here.label.friend.is_none();
        if is_own || continues(&here.game, &game) {
            let has_more = all_moves(&here.game).len() > game.moves().len();
            self.seat_and_begin(here, [None, None], true)?;
            self.tell(if is_own {
                words::YOUR_OWN_LINK
            } else if has_more {
                words::OLDER_LINK
            } else {
                ""
            });
            return self.go_to(self.total_moves());
        }
        if !continues(&game, &here.game) {
            // The version here steps aside, so that later links find the one that the friend plays.
            here.label.id = self.shelf.new_id();
            (here.label.friend, here.label.is_practice) = (None, true);
            self.shelf.put(&mut here, None);
            self.tell(words::LINK_DIFFERS);
        }
        self.continue_game(&id)?;
        let label = &mut self.playing_mut()?.label;
        let known_page = label.friend.take().map(|old| old.page).filter(|_| friend.page.is_empty());
        label.friend = Some(Friend { page: known_page.unwrap_or(friend.page), ..friend });
        self.game = game;
        self.after_move();
        Ok(())
    }

    pub(super) fn send(&mut self) -> Result<(), Refusal> {
        let mut page = self.setup.page.clone();
        let mut turn = None;
        if self.playing_mut()?.label.friend.is_some() {
            self.go_to(self.sendable_moves())?;
            self.game.set_main_line(&Vec::from(self.game.moves())).ok();
            let moves = self.game.moves().len();
            let label = &mut self.playing_mut()?.label;
            let friend = label.friend.get_or_insert_default();
            friend.known_moves = moves;
            if crate::link::web_address(&page).is_none() {
                page = friend.page.clone();
            }
            turn = Some((label.id.clone(), label.first_player.other()));
            self.shelve();
            self.score_game();
        }
        let link = Link { page, game: self.game.clone(), seed: None, turn }.to_string();
        (self.dialog, self.effect) = (Some(Topic::Link(link.clone())), Some(Effect::Share(link)));
        Ok(())
    }

    /// A move that was taken back is not sent, but those that the friend knows of always are.
    fn sendable_moves(&self) -> usize {
        let known = self
            .playing()
            .and_then(|playing| playing.label.friend.as_ref())
            .map_or(0, |f| f.known_moves);
        if self.is_finished() { self.total_moves() } else { self.game.moves().len().max(known) }
    }

    pub(super) fn save(&mut self, id: Option<&GameId>) -> Result<(), Refusal> {
        let (game, name) = match id {
            Some(id) => self
                .shelf
                .game(id)
                .map(|kept| (kept.game, kept.label.name))
                .ok_or(words::NOT_ON_SHELF)?,
            None => (
                self.game.clone(),
                self.playing().map(|own| own.label.name.clone()).unwrap_or_default(),
            ),
        };
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() { "noughts".into() } else { words.join("-") };
        self.effect = Some(Effect::SaveFile(TextFile {
            file_name: format!("{stem}.txt"),
            text: game.to_string(),
        }));
        Ok(())
    }

    pub(super) fn export(&mut self) {
        let text = self.shelf.export().to_string();
        self.effect =
            Some(Effect::SaveFile(TextFile { file_name: "noughts-shelf.txt".into(), text }));
    }
}
