//! Grows a game's tree in the order in which a file tells it.

use super::ImportError;
use crate::rules::game::lines::comment_lines;
use crate::{Cell, Game, ParseError, Position};

pub(super) struct Builder {
    pub game: Game,
    pub line: Vec<Cell>,
    /// After each move of the line.
    positions: Vec<Position>,
}

impl Builder {
    pub fn new(start: Position) -> Builder {
        Builder { game: Game::from_position(start), line: Vec::new(), positions: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        self.positions.last().unwrap_or(self.game.start())
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), ImportError> {
        let number = self.line.len() + 1;
        let next = self
            .position()
            .after(cell)
            .map_err(|cause| ParseError::IllegalMove { number, cause })?;
        self.positions.push(next);
        self.line.push(cell);
        self.game.tree.grown(&self.line);
        Ok(())
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.line.truncate(moves);
        self.positions.truncate(moves);
    }

    pub fn comment(&mut self, comment: &str) {
        self.game.tree.grown(&self.line).comments.0.extend(comment_lines(comment));
    }

    pub fn finish(mut self, main_line: &[Cell]) -> Game {
        self.game.set_main_line(main_line).expect("these moves have been played");
        self.game
    }
}
