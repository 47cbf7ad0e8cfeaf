//! A `--save` folder. It holds nothing but records, each with the terms of its match.

use super::claim::Claim;
use super::sources::Sources;
use crate::output::note;
use crate::players::NamedPlayer;
use anyhow::{bail, ensure};
use noughts::{Game, Mark, Status};
use noughts_app::native::files::{self, FileError, shown};
use noughts_arena::{Fixture, Openings, Schedule};
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// The tags that hold the terms.
const SEED: &str = "seed";
const OPENINGS: &str = "openings";
const PLAYED_BY: &str = "played by";
const CLOCK: &str = "clock";
const FILES: [&str; 2] = ["x files", "o files"];

pub struct Folder {
    path: PathBuf,
    _claim: Claim,
    /// Who the players are behind their names, and what they are made of.
    seats: Vec<String>,
    sources: Vec<Sources>,
    /// The flags that say how long a move may take.
    clock: String,
}

impl Folder {
    pub fn open(
        path: &Path,
        players: &[NamedPlayer],
        schedule: &Schedule,
        clock: String,
    ) -> anyhow::Result<Folder> {
        let _claim = Claim::of(path)?;
        let seats = players.iter().map(|player| player.seat.to_string()).collect();
        let sources = schedule.players.iter().map(|player| Sources::of(&**player)).collect();
        Ok(Folder { path: path.into(), _claim, seats, sources, clock })
    }

    fn played_by(&self, fixture: Fixture) -> String {
        format!("{} and {}", self.seats[fixture.sides[0]], self.seats[fixture.sides[1]])
    }

    /// By their games' numbers.
    fn records(&self) -> Result<BTreeMap<usize, PathBuf>, FileError> {
        let entries = fs::read_dir(&self.path)
            .map_err(|cause| FileError::Unreadable(self.path.clone(), cause))?;
        let numbered = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            Some((name.strip_prefix("game-")?.strip_suffix(".txt")?.parse().ok()?, entry.path()))
        };
        Ok(entries.flatten().filter_map(numbered).collect())
    }

    pub fn check_unused(&self) -> anyhow::Result<()> {
        let folder = shown(&self.path);
        ensure!(
            self.records()?.is_empty(),
            "{folder} already holds a match: pick another folder, or add --resume"
        );
        Ok(())
    }

    pub fn save(
        &self,
        schedule: &Schedule,
        fixture: Fixture,
        game: &Game,
    ) -> Result<(), FileError> {
        let (number, width) = (fixture.number, schedule.last_number().to_string().len());
        let path = self.path.join(format!("game-{number:0width$}.txt"));
        let mut game = game.clone();
        game.set_tag(SEED, &schedule.seed.to_string());
        game.set_tag(OPENINGS, &schedule.openings.to_string());
        game.set_tag(PLAYED_BY, &self.played_by(fixture));
        game.set_tag(CLOCK, &self.clock);
        for (tag, player) in FILES.into_iter().zip(fixture.sides) {
            game.set_tag(tag, &self.sources[player].listed());
        }
        files::create(&path, &game.to_string()).map_err(|cause| FileError::Unwritable(path, cause))
    }

    /// The schedule's games that are here. Unless it `has_seed` of someone's choosing, it takes theirs.
    pub fn resume(
        &self,
        schedule: &mut Schedule,
        mut has_seed: bool,
    ) -> anyhow::Result<Vec<(Fixture, Game)>> {
        let fixtures: HashMap<usize, Fixture> =
            schedule.fixtures().into_iter().map(|fixture| (fixture.number, fixture)).collect();
        let (mut games, mut has_terms) = (Vec::new(), true);
        for (number, path) in self.records()? {
            let Some(&fixture) = fixtures.get(&number) else { continue };
            let mut game: Game = files::read(&path)?;
            let seed = game.tag(SEED).and_then(|seed| seed.parse().ok());
            if !std::mem::replace(&mut has_seed, true) {
                schedule.seed = seed.unwrap_or(schedule.seed);
            }
            self.check_terms(&path, &game, schedule, fixture)?;
            self.check_files(&path, &game, fixture)?;
            has_terms &= game.tag(CLOCK).is_some();
            if let Status::Playing(mover) = game.status() {
                // A record with no terms at all shows a forfeit only by being unfinished.
                ensure!(seed.is_none(), "{} is not a finished game", shown(&path));
                game.forfeit(mover, "the record does not say why")?;
            }
            games.push((fixture, game));
        }
        if !has_terms {
            note("note: some of these games do not record their --time or their players' files");
        }
        Ok(games)
    }

    fn check_terms(
        &self,
        path: &Path,
        game: &Game,
        schedule: &Schedule,
        fixture: Fixture,
    ) -> anyhow::Result<()> {
        let is_named = |mark: Mark| {
            let mut expected = Game::new(schedule.rules);
            expected.set_name(mark, &schedule.players[fixture.sides[mark as usize]].name());
            expected.name(mark) == game.name(mark)
        };
        let agrees = |tag, expected: &str| game.tag(tag).is_none_or(|found| found == expected);
        let openings = game.tag(OPENINGS).map_or(Openings::EmptyBoard.to_string(), String::from);
        let checks = [
            (game.rules() == schedule.rules, "another --game"),
            (
                Mark::BOTH.into_iter().all(is_named) && agrees(PLAYED_BY, &self.played_by(fixture)),
                "other players",
            ),
            (openings == schedule.openings.to_string(), "other --openings"),
            (agrees(SEED, &schedule.seed.to_string()), "another --seed"),
            (agrees(CLOCK, &self.clock), game.tag(CLOCK).unwrap_or_default()),
        ];
        match checks.iter().find(|(is_same, _)| !is_same) {
            Some((_, what)) => {
                bail!("{} is from a match with {what}: resume with the same flags", shown(path))
            }
            None => Ok(()),
        }
    }

    fn check_files(&self, path: &Path, game: &Game, fixture: Fixture) -> anyhow::Result<()> {
        let changed =
            |(tag, player): (_, usize)| self.sources[player].changed_since(game.tag(tag)?);
        match FILES.into_iter().zip(fixture.sides).find_map(changed) {
            Some(file) => bail!(
                "{file} has changed since {} was played: start a new match in another folder",
                shown(path)
            ),
            None => Ok(()),
        }
    }
}
