//! The course on classic tic-tac-toe, its final test, and a first lesson for each other game.

mod lessons;
pub mod traps;

pub use lessons::LESSONS;

use crate::Message;
use noughts::{Cell, Game};

pub struct Lesson {
    /// Progress is stored under it, so it never changes.
    pub name: &'static str,
    pub title: Message,
    pub game: &'static str,
    /// What to remember.
    pub rule: Message,
    /// The test has none, as it is worked out from the game. New ones go at the end.
    pub steps: &'static [Step],
}

pub struct Step {
    pub moves: &'static str,
    pub question: Message,
    /// The fastest wins, or where there is no quick win, the moves that hold out.
    pub answers: &'static str,
    pub moral: Message,
}

/// A step, ready to be played.
pub struct Exercise {
    pub game: Game,
    pub question: Message,
    pub answers: Vec<Cell>,
    /// With none, the coach explains the answer.
    pub moral: Option<Message>,
}

pub fn find(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name == name)
}

impl Lesson {
    pub fn is_test(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn length(&self) -> usize {
        if self.is_test() { 2 * traps::all().len() } else { self.steps.len() }
    }

    pub fn step_name(&self, step: usize) -> String {
        format!("{}-{}", self.name, step + 1)
    }

    /// In the test, `seed` turns the board.
    pub fn exercise(&self, step: usize, seed: u64) -> Option<Exercise> {
        if self.is_test() {
            return traps::exercise(step, seed);
        }
        let Step { moves, question, answers, moral } = self.steps.get(step)?;
        let answers = answers.split(' ').map(|name| name.parse().ok()).collect::<Option<_>>()?;
        let game = Game::from_moves(self.game.parse().ok()?, moves).ok()?;
        Some(Exercise { game, question: question.clone(), answers, moral: Some(moral.clone()) })
    }
}
