//! A session together with its files and its thinking thread.

use super::files::{self, FileError, shown};
use super::folder::Folder;
use super::saving::{IfTaken, OwnFile};
use super::worker::{BotRunner, Worker, WorkerOptions};
use super::{PlayFlags, fresh_seed};
use crate::shelf::{Bundle, GameId, Storage, as_analysis};
use crate::{
    Command, Effect, Language, Link, Message, Naming, Refusal, Seat, Session, Settings, Setup,
    Shelf, TextFile, View, message,
};
use noughts::internal::{Foreign, MAX_RECORD_BYTES};
use noughts::{Game, Rules};
use std::path::{Path, PathBuf};

/// What sets one front end apart from the others.
pub struct FrontEnd {
    /// It has a screen that stays: it remembers the settings, evaluates, and paces the computer.
    pub has_screen: bool,
    /// A person is there, so it may ask who starts, and keeps their games.
    pub is_interactive: bool,
    /// Its 3x3 board is drawn with digits.
    pub draws_digits: bool,
    pub state_folder: Option<PathBuf>,
    pub bots: Option<Box<dyn BotRunner>>,
    /// Called from the thinking thread when [`Host::poll`] has something to take.
    pub wake: Box<dyn Fn() + Send>,
}

impl FrontEnd {
    pub fn screen(state_folder: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> FrontEnd {
        FrontEnd {
            has_screen: true,
            is_interactive: true,
            draws_digits: false,
            state_folder,
            bots: None,
            wake: Box::new(wake),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The flags ask for the impossible.
    #[error(transparent)]
    Usage(#[from] Refusal),
    #[error(transparent)]
    File(#[from] FileError),
    /// With whatever kept a game from being read.
    #[error("there is no unfinished game to resume{}{}", if .0.is_empty() { "" } else { ". " }, .0)]
    NothingToResume(String),
    #[error("{0}")]
    Link(Message),
}

pub struct Host {
    session: Session,
    worker: Worker,
    /// The file of `--save`.
    mirror: Option<OwnFile>,
    /// Why that could not be written, so that it is told once and not at every move.
    mirror_trouble: Option<Message>,
    /// The file that was last opened or saved.
    own_file: Option<OwnFile>,
}

impl Host {
    pub fn start(flags: &PlayFlags, front_end: FrontEnd) -> Result<Host, StartError> {
        let seats = [flags.x.clone(), flags.o.clone()];
        let is_outside = |seat: &Option<Seat>| matches!(seat, Some(Seat::Outside(..)));
        if front_end.bots.is_none() && seats.iter().any(is_outside) {
            return Err(Refusal::from(message!("no-outside-players")).into());
        }
        let load = flags.load.as_deref().map(files::with_home);
        let link = load
            .as_ref()
            .filter(|path| !path.exists())
            .and_then(|path| path.to_str())
            .filter(|text| Link::is_meant(text));
        let loaded = load
            .as_deref()
            .filter(|_| link.is_none())
            .map(|path| read_game(path, flags.game))
            .transpose()?;
        let mirror = flags.save.as_deref().map(OwnFile::new);
        mirror.as_ref().map(|file| files::check_replaceable::<Game>(&file.path)).transpose()?;

        let mut session = new_session(flags, &front_end);
        let notice = session.take_notice();
        match (loaded, link, &flags.first_command) {
            (Some(game), ..) => session.load(game, seats)?,
            (_, Some(link), _) => session
                .apply(Command::OpenLink(link.into()))
                .map_err(|why| StartError::Link(why.0))?,
            _ if flags.resume => {
                if !session.resume(seats)? {
                    notice.into_iter().for_each(|sentence| session.tell(sentence));
                    let why = session.language().say_all(session.take_notice());
                    return Err(StartError::NothingToResume(why));
                }
            }
            (.., Some(command)) => session.apply(command.clone())?,
            // Flags that start a game mean the same on every run, whatever was played last.
            _ if !front_end.is_interactive || seats.iter().any(Option::is_some) => {
                session.start_with(flags.game.unwrap_or_default(), seats)?;
            }
            _ => flags
                .game
                .into_iter()
                .try_for_each(|rules| session.apply(Command::ChooseGame(rules)))?,
        }
        notice.into_iter().for_each(|sentence| session.tell(sentence));

        let id = session.kept().map(|kept| kept.label.id);
        let own_file = load
            .as_deref()
            .filter(|_| link.is_none())
            .map(|path| OwnFile::new(path).claim(id.as_ref()));
        let is_loaded = |file: &OwnFile| Some(&file.path) == load.as_ref();
        let mirror =
            mirror.map(|file| if is_loaded(&file) { file.claim(id.as_ref()) } else { file });
        let FrontEnd { has_screen, bots, wake, .. } = front_end;
        let worker = Worker::start(
            WorkerOptions { time_per_move: flags.time, is_paced: has_screen, bots },
            wake,
        );
        let mut host = Host { session, worker, mirror, mirror_trouble: None, own_file };
        host.catch_up();
        Ok(host)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn take_notice(&mut self) -> String {
        self.session.language().say_all(self.session.take_notice())
    }

    pub fn fall_back_to_english(&mut self) {
        self.session.fall_back_to_english();
    }

    pub fn tell(&mut self, sentence: Message) {
        self.session.tell(sentence);
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        self.session.take_effect()
    }

    /// Carries out a command, and says whether it was accepted; if not, the notice says why.
    pub fn apply(&mut self, command: Command) -> bool {
        let accepted = self.session.apply(command).is_ok();
        self.catch_up();
        accepted
    }

    /// Takes the answers that have arrived, and says whether there were any.
    pub fn poll(&mut self) -> bool {
        let answers: Vec<_> = self.worker.answers.try_iter().collect();
        let changed = !answers.is_empty();
        if changed {
            answers.into_iter().for_each(|answer| self.session.answer(answer));
            self.catch_up();
        }
        changed
    }

    /// Waits for the answer to the present job, and says whether there was a job.
    pub fn wait(&mut self) -> bool {
        let Some(job) = self.session.job().cloned() else { return false };
        while self.session.job() == Some(&job) {
            let Ok(answer) = self.worker.answers.recv() else { return false };
            self.session.answer(answer);
        }
        self.catch_up();
        true
    }

    /// Whether the file of `--save` lacks moves that were played.
    pub fn save_failed(&self) -> bool {
        self.mirror_trouble.is_some()
    }

    /// Where to offer to save a document: the game's own file, or else a name that no file has.
    pub fn suggested_file(&self, document: &TextFile) -> PathBuf {
        let known_file = [&self.mirror, &self.own_file]
            .into_iter()
            .flatten()
            .find(|file| file.is_of(self.owner_of(document).as_ref()));
        let unused = || files::numbered(Path::new(&document.file_name), "-", |path| !path.exists());
        known_file.map_or_else(unused, |file| file.path.clone())
    }

    fn owner_of(&self, document: &TextFile) -> Option<GameId> {
        let kept = self.session.kept().filter(|kept| document.text == kept.game.to_string())?;
        Some(kept.label.id)
    }

    /// Says whether that worked; either way the notice tells the player.
    pub fn save(&mut self, document: &TextFile, path: &Path, if_taken: IfTaken) -> bool {
        let (id, mut fresh) = (self.owner_of(document), OwnFile::new(path));
        self.session.take_notice();
        let is_named = |file: &OwnFile| file.path == fresh.path;
        let known = [&mut self.mirror, &mut self.own_file]
            .into_iter()
            .flatten()
            .find(|file| is_named(file));
        let is_known = known.is_some();
        let outcome = known.unwrap_or(&mut fresh).write(
            &document.text,
            id.as_ref(),
            if_taken,
            &mut self.session,
        );
        if !is_known && outcome.is_ok() && id.is_some() {
            self.own_file = Some(fresh);
        }
        self.session.tell(match outcome.clone() {
            Ok(()) => message!("saved-to", file = shown(path)),
            Err(why) => message!("sorry", why),
        });
        document.caveat.iter().for_each(|caveat| self.session.tell(caveat.clone()));
        outcome.is_ok()
    }

    /// Opens a record or imports a shelf, and says whether that worked; either way the notice tells
    /// the player.
    pub fn open(&mut self, path: &Path) -> bool {
        let file = OwnFile::new(path);
        self.session.take_notice();
        let text = files::read_text(&file.path, Bundle::MAX_BYTES);
        let text =
            text.inspect_err(|cause| self.session.tell(message!("sorry", why = cause.message())));
        let is_open = text.is_ok_and(|text| self.apply(Command::OpenText(text)));
        if let Some(kept) = self.session.kept().filter(|_| is_open) {
            self.own_file = Some(file.claim(Some(&kept.label.id)));
            self.session.tell(message!("opened", file = shown(path)));
        }
        is_open
    }

    /// Brings the thread and the file of `--save` up to date with the session.
    fn catch_up(&mut self) {
        self.worker.want(self.session.job());
        let Some((file, kept)) = self.mirror.as_mut().zip(self.session.kept()) else { return };
        let (text, is_blank, id) =
            (kept.game.to_string(), kept.game.main_line().is_empty(), kept.label.id);
        if is_blank && file.path.exists()
            || file.is_of(Some(&id)) && file.text().as_ref() == Some(&text)
        {
            return;
        }
        let trouble = file.write(&text, Some(&id), IfTaken::MoveAside, &mut self.session).err();
        if let Some(why) = trouble.as_ref().filter(|_| trouble != self.mirror_trouble) {
            self.session.tell(message!("goes-on-unsaved", why = why.clone()));
        }
        self.mirror_trouble = trouble;
    }
}

/// Another program's game is for the analysis board.
fn read_game(path: &Path, wanted: Option<Rules>) -> Result<Game, FileError> {
    let text = files::read_text(path, MAX_RECORD_BYTES)?;
    let game = files::parse_game(path, &text, wanted)?;
    Ok(if Foreign::of(&text).is_some() { as_analysis(game) } else { game })
}

/// A script's games stay out of the state folder, unless it asks for one that is there.
fn new_session(flags: &PlayFlags, front_end: &FrontEnd) -> Session {
    let is_kept = front_end.is_interactive || flags.resume;
    let folder = front_end.state_folder.clone().filter(|_| is_kept);
    let storage = folder.map(|path| Box::new(Folder(path)) as Box<dyn Storage>);
    let setup = Setup {
        naming: Naming { numpad: flags.numpad, speaks_digits: front_end.draws_digits },
        language: flags.language.asked.or_else(|| chosen_language(front_end)),
        usual_language: Language::among(sys_locale::get_locales()),
        seed: flags.seed.unwrap_or_else(fresh_seed),
        has_screen: front_end.has_screen,
        ..Setup::default()
    };
    let mut session = Session::new(Shelf::new(storage, fresh_seed()), setup);
    if is_kept && front_end.state_folder.is_none() {
        session.tell(message!("no-home-folder"));
    }
    session
}

/// A console has no use for the other settings, and so its session does not read them.
fn chosen_language(front_end: &FrontEnd) -> Option<Language> {
    let folder = Folder(front_end.state_folder.clone().filter(|_| !front_end.has_screen)?);
    folder.read("settings").ok()??.parse::<Settings>().ok()?.language
}
