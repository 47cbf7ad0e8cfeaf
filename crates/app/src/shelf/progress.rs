//! Scores, puzzles and lessons. Each result is kept with its game's identity, so that a game counts once
//! however often it is opened, and two shelves can be merged.

use super::fields::{is_plain, read_fields};
use super::{GameId, KeptGame, at_end};
use crate::{Aim, Grade, Seat};
use noughts::internal::printable;
use noughts::{Game, Position, Rules};
use std::collections::BTreeSet;
use std::{fmt, str::FromStr};

/// Version 1 had no names.
const VERSION: u32 = 2;
/// The opponent in every game by links.
pub const FRIEND: &str = "friend";
const NAME_KEYS: [&str; 2] = ["first", "second"];
const MOST_PRACTICE: usize = 30;

/// For the first player on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

const SIGNS: [(GameResult, char); 3] =
    [(GameResult::Won, '+'), (GameResult::Drawn, '='), (GameResult::Lost, '-')];

/// All the games between two players under one set of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub rules: Rules,
    /// One word, such as `hard` or `two-players`.
    pub opponent: String,
    /// Those of the two people, where they have given them.
    pub names: [String; 2],
    /// The oldest first.
    results: Vec<(GameId, GameResult)>,
    /// How many of them came before the running score was last cleared.
    cleared: usize,
}

impl Rivalry {
    /// Wins, draws and losses.
    pub fn in_all(&self) -> [usize; 3] {
        count(&self.results)
    }

    pub fn running(&self) -> [usize; 3] {
        count(&self.results[self.cleared..])
    }

    pub fn wins_in_a_row(&self) -> usize {
        self.results[self.cleared..]
            .iter()
            .rev()
            .take_while(|result| result.1 == GameResult::Won)
            .count()
    }
}

fn count(results: &[(GameId, GameResult)]) -> [usize; 3] {
    SIGNS.map(|(wanted, _)| results.iter().filter(|(_, result)| *result == wanted).count())
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub rivalries: Vec<Rivalry>,
    /// The grade of the last puzzle, or 0.
    pub grade: usize,
    pub highest_grade_solved: usize,
    /// The moves that lead to the puzzle in hand.
    pub puzzle: Option<Game>,
    /// The names of the lessons' steps that have been passed.
    pub learnt: BTreeSet<String>,
    /// Positions that were missed, in the order in which they come back.
    pub practice: Vec<(Game, Aim)>,
}

impl Progress {
    /// When there are too many, the oldest makes way. It is kept as moves from the empty board.
    pub fn add_practice(&mut self, game: Game, aim: Aim) {
        if *game.start() == Position::new(game.rules())
            && self.practice.iter().all(|(known, _)| *known != game)
        {
            self.practice.push((game, aim));
            self.practice.drain(..self.practice.len().saturating_sub(MOST_PRACTICE));
        }
    }

    pub fn rivalry(&self, rules: Rules, opponent: &str) -> Option<&Rivalry> {
        self.rivalries.iter().find(|rivalry| rivalry.rules == rules && rivalry.opponent == opponent)
    }

    fn rivalry_mut(&mut self, rules: Rules, opponent: &str) -> &mut Rivalry {
        let place = self
            .rivalries
            .iter()
            .position(|rivalry| rivalry.rules == rules && rivalry.opponent == opponent);
        let place = place.unwrap_or_else(|| {
            self.rivalries.push(Rivalry {
                rules,
                opponent: opponent.into(),
                names: Default::default(),
                results: Vec::new(),
                cleared: 0,
            });
            self.rivalries.len() - 1
        });
        &mut self.rivalries[place]
    }

    fn counted(&self) -> impl Iterator<Item = &GameId> {
        self.rivalries.iter().flat_map(|rivalry| &rivalry.results).map(|(id, _)| id)
    }

    pub fn has_counted(&self, id: &GameId) -> bool {
        self.counted().any(|counted| counted == id)
    }

    /// Counts a game, if it has ended and has not been counted against anyone.
    pub fn record(&mut self, KeptGame { label, game }: &KeptGame, opponent: &str) {
        let Some(outcome) = at_end(game).outcome().filter(|_| !self.has_counted(&label.id)) else {
            return;
        };
        let result = match outcome.winner() {
            Some(winner) if winner == label.first_player => GameResult::Won,
            Some(_) => GameResult::Lost,
            None => GameResult::Drawn,
        };
        let rivalry = self.rivalry_mut(game.rules(), opponent);
        rivalry.results.push((label.id.clone(), result));
        if opponent.starts_with("named-") {
            let marks = [label.first_player, label.first_player.other()];
            rivalry.names = marks.map(|mark| Seat::persons_name(game, mark).unwrap_or_default());
        }
    }

    /// Takes a game's result out, so that it can be counted under other names.
    pub fn uncount(&mut self, id: &GameId) {
        for Rivalry { results, cleared, .. } in &mut self.rivalries {
            if let Some(place) = results.iter().position(|(counted, _)| counted == id) {
                results.remove(place);
                *cleared -= usize::from(place < *cleared);
            }
        }
        self.rivalries.retain(|rivalry| !rivalry.results.is_empty());
    }

    /// Gives games the identities that they have on another shelf, and turns a result round if asked to.
    pub(super) fn translate(&mut self, there: impl Fn(&GameId) -> Option<(GameId, bool)>) {
        for (id, result) in self.rivalries.iter_mut().flat_map(|rivalry| &mut rivalry.results) {
            let Some((new_id, is_flipped)) = there(id) else { continue };
            *id = new_id;
            *result = match *result {
                GameResult::Won if is_flipped => GameResult::Lost,
                GameResult::Lost if is_flipped => GameResult::Won,
                same => same,
            };
        }
    }

    pub fn clear_running_score(&mut self, rules: Rules, opponent: &str) {
        let rivalry = self.rivalry_mut(rules, opponent);
        rivalry.cleared = rivalry.results.len();
    }

    /// Adds the results that are new. The puzzle in hand is the one of the higher grade.
    pub fn merge(&mut self, other: &Progress) {
        let counted = BTreeSet::from_iter(self.counted().cloned());
        for theirs in &other.rivalries {
            let ours = self.rivalry_mut(theirs.rules, &theirs.opponent);
            if ours.names.concat().is_empty() {
                ours.names = theirs.names.clone();
            }
            let mut seen = BTreeSet::new();
            let (earlier, running) = theirs.results.split_at(theirs.cleared);
            let mut is_new = |result: &&(GameId, GameResult)| {
                !counted.contains(&result.0) && seen.insert(result.0.clone())
            };
            let earlier: Vec<_> = earlier.iter().filter(&mut is_new).cloned().collect();
            ours.cleared += earlier.len();
            ours.results.splice(..0, earlier);
            ours.results.extend(running.iter().filter(is_new).cloned());
        }
        self.learnt.extend(other.learnt.iter().cloned());
        other.practice.iter().cloned().for_each(|(game, aim)| self.add_practice(game, aim));
        self.highest_grade_solved = self.highest_grade_solved.max(other.highest_grade_solved);
        if other.grade > self.grade {
            (self.grade, self.puzzle) = (other.grade, other.puzzle.clone());
        }
    }

    /// The rivalry that a line starts by naming, and the rest of that line.
    fn named_by<'a>(&mut self, text: &'a str) -> Option<(&mut Rivalry, &'a str)> {
        let (rules, rest) = text.split_once(char::is_whitespace)?;
        let (opponent, rest) =
            rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
        is_plain(opponent).then_some(())?;
        Some((self.rivalry_mut(rules.parse().ok()?, opponent), rest))
    }

    fn read_rivalry(&mut self, text: &str) -> Option<()> {
        let (rivalry, results) = self.named_by(text)?;
        for word in results.split_whitespace() {
            match SIGNS.iter().find_map(|&(result, sign)| Some((word.strip_prefix(sign)?, result)))
            {
                Some((id, result)) => rivalry.results.push((id.parse().ok()?, result)),
                None => rivalry.cleared = (word == "|").then_some(rivalry.results.len())?,
            }
        }
        Some(())
    }
}

/// A game's name, and then the moves that lead to an unfinished position.
fn read_position(text: &str) -> Option<Game> {
    let (rules, moves) = text.split_once(' ').unwrap_or((text, ""));
    Game::from_moves(rules.parse().ok()?, moves).ok().filter(|game| !game.position().is_over())
}

fn write_position(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    write!(f, "{}", game.rules())?;
    game.moves().iter().try_for_each(|cell| write!(f, " {cell}"))?;
    writeln!(f)
}

fn read_aim(word: &str) -> Option<Aim> {
    match word {
        "save" => Some(Aim::Save),
        "better" => Some(Aim::DoBetter),
        _ => word
            .strip_prefix("win-in-")?
            .parse()
            .ok()
            .filter(|moves| (1..=99).contains(moves))
            .map(Aim::WinIn),
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "noughts progress {VERSION}\ngrade: {}\nsolved: {}",
            self.grade, self.highest_grade_solved
        )?;
        if let Some(game) = &self.puzzle {
            write!(f, "puzzle: ")?;
            write_position(f, game)?;
        }
        if !self.learnt.is_empty() {
            writeln!(
                f,
                "learnt: {}",
                Vec::from_iter(self.learnt.iter().map(String::as_str)).join(" ")
            )?;
        }
        for (game, aim) in &self.practice {
            match aim {
                Aim::WinIn(moves) => write!(f, "practice: win-in-{moves} ")?,
                Aim::Save => write!(f, "practice: save ")?,
                Aim::OneOf(_) | Aim::DoBetter => write!(f, "practice: better ")?,
            }
            write_position(f, game)?;
        }
        for Rivalry { rules, opponent, names, results, cleared } in &self.rivalries {
            for (key, name) in NAME_KEYS.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
                writeln!(f, "{key}: {rules} {opponent} {name}")?;
            }
            write!(f, "results: {rules} {opponent}")?;
            for (number, (id, result)) in (1..).zip(results) {
                write!(
                    f,
                    " {}{id}{}",
                    SIGNS[*result as usize].1,
                    if number == *cleared { " |" } else { "" }
                )?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl FromStr for Progress {
    type Err = String;

    fn from_str(text: &str) -> Result<Progress, String> {
        let mut progress = Progress::default();
        read_fields(text, "progress", VERSION, |key, value| {
            let grade = || value.parse().ok().filter(|&grade| grade <= Grade::HIGHEST);
            match key {
                "grade" => progress.grade = grade()?,
                "solved" => progress.highest_grade_solved = grade()?,
                "puzzle" => progress.puzzle = Some(read_position(value)?),
                "learnt" if value.split_whitespace().all(is_plain) => {
                    progress.learnt.extend(value.split_whitespace().map(String::from))
                }
                "practice" => {
                    let (aim, position) = value.split_once(' ')?;
                    progress.add_practice(read_position(position)?, read_aim(aim)?);
                }
                "results" => progress.read_rivalry(value)?,
                _ => {
                    let place = NAME_KEYS.iter().position(|known| *known == key)?;
                    let (rivalry, name) = progress.named_by(value)?;
                    rivalry.names[place] = printable(name).trim().into();
                }
            }
            Some(())
        })?;
        Ok(progress)
    }
}
