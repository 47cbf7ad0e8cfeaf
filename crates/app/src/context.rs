//! What every screen works with: the front end's nature, the shelf, and the ways to speak up.

use crate::shelf::{Progress, Ticket, digest};
use crate::words::{self, Voice};
use crate::{Effect, Keeping, Language, Message, Naming, Settings, Shelf, message};
use noughts::{Player, Position, Rules};
use noughts_live::{Code, News, Table};

/// What a session needs to know of its front end.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub naming: Naming,
    /// The one that a flag asks for. It holds until a person chooses another.
    pub language: Option<Language>,
    /// For when neither a flag nor the settings name one.
    pub usual_language: Language,
    pub seed: u64,
    /// It has a screen that stays: it remembers the settings, and evaluates positions.
    pub has_screen: bool,
    pub has_sound: bool,
    pub draws_trees: bool,
    /// The address that links start with, if the front end has one.
    pub page: String,
    /// Present if the page came from a server: random letters, from which the keys of live games are made.
    pub secret: Option<String>,
}

pub(crate) struct Context {
    pub setup: Setup,
    pub shelf: Shelf,
    pub keeping: Keeping,
    pub settings: Settings,
    /// As it was last read.
    pub progress: Progress,
    /// It lasts from game to game, but is not remembered.
    pub shows_values: bool,
    pub notice: Vec<Message>,
    pub effect: Option<Effect>,
    /// The latest on the live game in hand. `None` while there is no connection.
    pub news: Option<News>,
}

impl Context {
    pub fn new(shelf: Shelf, setup: Setup) -> Context {
        let (keeping, settings, progress) = Default::default();
        let (notice, effect, news) = Default::default();
        let mut context = Context {
            setup,
            shelf,
            keeping,
            settings,
            progress,
            shows_values: false,
            notice,
            effect,
            news,
        };
        context.read_settings();
        context
    }

    pub fn read_settings(&mut self) {
        if self.setup.has_screen {
            self.settings = self.shelf.settings();
            self.settings.opponent = self.fit_for(self.settings.rules, self.settings.opponent);
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.settings);
        if self.setup.has_screen {
            self.shelf.change_settings(change);
        }
    }

    pub fn read_progress(&mut self) {
        self.progress = self.shelf.progress();
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.progress = self.shelf.change_progress(change);
    }

    /// Adds a sentence to the notice, until the next command.
    pub fn tell(&mut self, sentence: Message) {
        if !self.notice.contains(&sentence) {
            self.notice.push(sentence);
        }
    }

    pub fn language(&self) -> Language {
        self.setup.language.or(self.settings.language).unwrap_or(self.setup.usual_language)
    }

    pub fn say(&self, message: &Message) -> String {
        self.language().say(message)
    }

    /// Each game or puzzle takes the next two seeds, one for each side.
    pub fn next_seed(&mut self) -> u64 {
        self.setup.seed = self.setup.seed.wrapping_add(2);
        self.setup.seed
    }

    /// `None` with no server.
    pub fn new_ticket(&mut self) -> Option<Ticket> {
        let key = format!("{}{}", self.setup.secret.clone()?, self.shelf.new_id());
        Some(Ticket {
            code: Code::of(u64::from_str_radix(&digest(&key, 12), 36).ok()?),
            key,
            seats: None,
        })
    }

    pub fn table(&self) -> Option<&Table> {
        self.news.as_ref()?.as_ref().ok()
    }

    pub fn voice(&self, rules: Rules) -> Voice {
        Voice { rules, naming: self.setup.naming, language: self.language() }
    }

    /// That player, or one who can play the game.
    pub fn fit_for(&mut self, rules: Rules, player: Player) -> Player {
        if player.check(&Position::new(rules)).is_ok() {
            return player;
        }
        self.tell(message!("expert-stands-in", player = words::player_name(player)));
        Player::Expert
    }
}
