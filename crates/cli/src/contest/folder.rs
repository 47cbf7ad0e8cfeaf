//! A `--save` folder. It holds nothing but records, each with a comment on how it was scheduled.

use crate::players::NamedPlayer;
use anyhow::{bail, ensure};
use noughts::{Game, Mark};
use noughts_app::MAX_RECORD_BYTES;
use noughts_app::native::files::{self, FileError, shown};
use noughts_arena::{Fixture, Openings, Schedule};
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

const SCHEDULED: &str = "# match: seed ";

const PLAYED_BY: &str = "# played by: ";

pub struct Folder {
    path: PathBuf,
    /// Who the players are behind their names.
    seats: Vec<String>,
}

impl Folder {
    pub fn create(path: &Path, players: &[NamedPlayer]) -> Result<Folder, FileError> {
        fs::create_dir_all(path).map_err(|cause| FileError::Unwritable(path.into(), cause))?;
        let seats = players.iter().map(|player| player.seat.to_string()).collect();
        Ok(Folder { path: path.into(), seats })
    }

    fn played_by(&self, fixture: Fixture) -> String {
        format!("{PLAYED_BY}{} and {}", self.seats[fixture.sides[0]], self.seats[fixture.sides[1]])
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
        files::check_replaceable::<Game>(&path)?;
        let text = format!(
            "{game}{SCHEDULED}{}, {}\n{}\n",
            schedule.seed,
            schedule.openings,
            self.played_by(fixture)
        );
        files::replace(&path, &text).map_err(|cause| FileError::Unwritable(path, cause))
    }

    /// The schedule's games that are here. Unless it `has_seed` of someone's choosing, it takes theirs.
    pub fn resume(
        &self,
        schedule: &mut Schedule,
        mut has_seed: bool,
    ) -> anyhow::Result<Vec<(Fixture, Game)>> {
        let fixtures: HashMap<usize, Fixture> =
            schedule.fixtures().into_iter().map(|fixture| (fixture.number, fixture)).collect();
        let mut games = Vec::new();
        for (number, path) in self.records()? {
            let Some(&fixture) = fixtures.get(&number) else { continue };
            let text = files::read_text(&path, MAX_RECORD_BYTES)?;
            let mut game = text
                .parse::<Game>()
                .map_err(|cause| FileError::Damaged(path.clone(), cause.to_string()))?;
            let (scheduled, no_openings) = (how_scheduled(&text), Openings::EmptyBoard.to_string());
            let (seed, openings) = scheduled.unwrap_or((schedule.seed, &no_openings));
            if !std::mem::replace(&mut has_seed, true) {
                schedule.seed = seed;
            }
            let is_named = |mark: Mark| {
                let mut expected = Game::new(schedule.rules);
                expected.set_name(mark, &schedule.players[fixture.sides[mark as usize]].name());
                expected.name(mark) == game.name(mark)
            };
            let seats = text.lines().find(|line| line.starts_with(PLAYED_BY));
            let checks = [
                (game.rules() == schedule.rules, "another --game"),
                (
                    Mark::BOTH.into_iter().all(is_named)
                        && seats.is_none_or(|own| own == self.played_by(fixture)),
                    "other players",
                ),
                (openings == schedule.openings.to_string(), "other --openings"),
                (seed == schedule.seed, "another --seed"),
            ];
            if let Some((_, what)) = checks.iter().find(|(is_same, _)| !is_same) {
                bail!("{} is from a match with {what}: resume with the same flags", shown(&path));
            }
            if !game.has_ended() {
                // Release 1.0 left a forfeited game unfinished, and wrote no comments.
                ensure!(scheduled.is_none(), "{} is not a finished game", shown(&path));
                game.set_forfeit("the record does not say why");
            }
            games.push((fixture, game));
        }
        Ok(games)
    }
}

/// The seed, and the openings in words.
fn how_scheduled(record: &str) -> Option<(u64, &str)> {
    let (seed, openings) =
        record.lines().find_map(|line| line.strip_prefix(SCHEDULED))?.split_once(", ")?;
    Some((seed.parse().ok()?, openings.trim()))
}
