//! A `--save` folder. It holds nothing but records, each with the terms of its match.

use super::claim::Claim;
use super::sources::Sources;
use crate::output::note;
use crate::players::NamedPlayer;
use anyhow::{bail, ensure};
use noughts::internal::MAX_RECORD_BYTES;
use noughts::{Game, Mark};
use noughts_app::native::files::{self, FileError, shown};
use noughts_app::words::printable;
use noughts_arena::{Fixture, Openings, Schedule};
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

const SCHEDULED: &str = "# match: seed ";
const PLAYED_BY: &str = "# played by: ";
const CLOCK: &str = "# clock: ";
const FILES: [&str; 2] = ["# x files: ", "# o files: "];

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
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Folder> {
        let _claim = Claim::of(path)?;
        let seats = players.iter().map(|player| player.seat.to_string()).collect();
        let sources =
            schedule.players.iter().map(|player| Sources::of(&**player, is_cancelled)).collect();
        Ok(Folder { path: path.into(), _claim, seats, sources, clock })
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
        let Schedule { seed, openings, .. } = schedule;
        let mut text = format!(
            "{game}{SCHEDULED}{seed}, {openings}\n{}\n{CLOCK}{}\n",
            self.played_by(fixture),
            self.clock
        );
        for (key, player) in FILES.into_iter().zip(fixture.sides) {
            let listed = self.sources[player].listed();
            text.extend((!listed.is_empty()).then(|| format!("{key}{listed}\n")));
        }
        files::create(&path, &text).map_err(|cause| FileError::Unwritable(path, cause))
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
            self.check_terms(&path, &text, fixture)?;
            has_terms &= term(&text, CLOCK).is_some();
            if !game.has_ended() {
                // Release 1.0 left a forfeited game unfinished, and wrote no comments.
                ensure!(scheduled.is_none(), "{} is not a finished game", shown(&path));
                game.set_forfeit("the record does not say why");
            }
            games.push((fixture, game));
        }
        if !has_terms {
            note("note: some of these games do not record their --time or their players' files");
        }
        Ok(games)
    }

    fn check_terms(&self, path: &Path, record: &str, fixture: Fixture) -> anyhow::Result<()> {
        if let Some(clock) = term(record, CLOCK).filter(|clock| *clock != self.clock) {
            bail!(
                "{} is from a match with {}: resume with the same flags",
                shown(path),
                printable(clock)
            );
        }
        for (key, player) in FILES.into_iter().zip(fixture.sides) {
            let changed = term(record, key).and_then(|old| self.sources[player].changed_since(old));
            if let Some(file) = changed {
                bail!(
                    "{} has changed since {} was played: start a new match in another folder",
                    printable(file),
                    shown(path)
                );
            }
        }
        Ok(())
    }
}

fn term<'a>(record: &'a str, key: &str) -> Option<&'a str> {
    record.lines().find_map(|line| line.strip_prefix(key)).map(str::trim)
}

/// The seed, and the openings in words.
fn how_scheduled(record: &str) -> Option<(u64, &str)> {
    let (seed, openings) = term(record, SCHEDULED)?.split_once(", ")?;
    Some((seed.parse().ok()?, openings))
}
