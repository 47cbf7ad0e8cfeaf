//! Scores, puzzles and lessons. Each result is kept with its game's identity, so that a game counts once
//! however often it is opened, and two shelves can be merged.

use super::GameId;
use super::fields::read_fields;
use crate::{Aim, Grade};
use noughts::{Game, Rules};
use std::collections::BTreeSet;
use std::{fmt, str::FromStr};

const MOST_PRACTICE: usize = 30;

/// For the first player on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

const SIGNS: [(Outcome, char); 3] =
    [(Outcome::Won, '+'), (Outcome::Drawn, '='), (Outcome::Lost, '-')];

/// All the games between two players under one set of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub rules: Rules,
    /// One word, such as `hard` or `two-players`.
    pub opponent: String,
    /// The oldest first.
    results: Vec<(GameId, Outcome)>,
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
            .take_while(|result| result.1 == Outcome::Won)
            .count()
    }
}

fn count(results: &[(GameId, Outcome)]) -> [usize; 3] {
    SIGNS.map(|(outcome, _)| results.iter().filter(|result| result.1 == outcome).count())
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
    /// When there are too many, the oldest makes way.
    pub fn add_practice(&mut self, game: Game, aim: Aim) {
        if self.practice.iter().all(|(own, _)| *own != game) {
            self.practice.push((game, aim));
            self.practice.drain(..self.practice.len().saturating_sub(MOST_PRACTICE));
        }
    }

    pub fn rivalry(&self, rules: Rules, opponent: &str) -> Option<&Rivalry> {
        self.rivalries.iter().find(|own| own.rules == rules && own.opponent == opponent)
    }

    fn rivalry_mut(&mut self, rules: Rules, opponent: &str) -> &mut Rivalry {
        let place =
            self.rivalries.iter().position(|own| own.rules == rules && own.opponent == opponent);
        let place = place.unwrap_or_else(|| {
            self.rivalries.push(Rivalry {
                rules,
                opponent: opponent.into(),
                results: Vec::new(),
                cleared: 0,
            });
            self.rivalries.len() - 1
        });
        &mut self.rivalries[place]
    }

    pub fn record(&mut self, rules: Rules, opponent: &str, id: &GameId, outcome: Outcome) {
        let results = &mut self.rivalry_mut(rules, opponent).results;
        if results.iter().all(|(counted, _)| counted != id) {
            results.push((id.clone(), outcome));
        }
    }

    pub fn clear_running_score(&mut self, rules: Rules, opponent: &str) {
        let rivalry = self.rivalry_mut(rules, opponent);
        rivalry.cleared = rivalry.results.len();
    }

    /// Adds the results that are new. The puzzle in hand is the one of the higher grade.
    pub fn merge(&mut self, other: &Progress) {
        for theirs in &other.rivalries {
            let ours = self.rivalry_mut(theirs.rules, &theirs.opponent);
            let mut known: BTreeSet<GameId> =
                ours.results.iter().map(|(id, _)| id.clone()).collect();
            let (earlier, running) = theirs.results.split_at(theirs.cleared);
            let mut is_new = |result: &&(GameId, Outcome)| known.insert(result.0.clone());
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

    fn read_rivalry(&mut self, text: &str) -> Option<()> {
        let mut words = text.split_whitespace();
        let (rules, opponent) = (words.next()?.parse().ok()?, words.next()?);
        let rivalry = is_plain(opponent).then(|| self.rivalry_mut(rules, opponent))?;
        for word in words {
            match SIGNS
                .iter()
                .find_map(|&(outcome, sign)| Some((word.strip_prefix(sign)?, outcome)))
            {
                Some((id, outcome)) => rivalry.results.push((id.parse().ok()?, outcome)),
                None => rivalry.cleared = (word == "|").then_some(rivalry.results.len())?,
            }
        }
        Some(())
    }
}

fn is_plain(word: &str) -> bool {
    word.len() <= 40 && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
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
            "noughts progress 1\ngrade: {}\nsolved: {}",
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
        for Rivalry { rules, opponent, results, cleared } in &self.rivalries {
            write!(f, "results: {rules} {opponent}")?;
            for (number, (id, outcome)) in (1..).zip(results) {
                write!(
                    f,
                    " {}{id}{}",
                    SIGNS[*outcome as usize].1,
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
        read_fields(text, "progress", 1, |key, value| {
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
                _ => return None,
            }
            Some(())
        })?;
        Ok(progress)
    }
}
