//! The lines of a game's tree, each known by its moves from the start.

use super::Game;
use crate::text::printable;
use crate::{Cell, MoveError, Position};

impl Game {
    /// The moves that have been played after a line, in reading order.
    ///
    /// ```
    /// # use noughts::*;
    /// let game: Game = "noughts 2\ngame: classic\nmoves: b2 c3 (a1)".parse()?;
    /// assert_eq!(format!("{:?}", game.moves_after(&["b2".parse()?])), "[a1, c3]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_after(&self, line: &[Cell]) -> Vec<Cell> {
        let children = self.tree.at(line).into_iter().flat_map(|node| &node.children);
        children.map(|&(cell, _)| cell).collect()
    }

    /// Adds a line to the tree, and leaves the main line as it is.
    pub fn add_line(&mut self, line: &[Cell]) -> Result<(), MoveError> {
        self.position_after(line)?;
        self.tree.grown(line);
        Ok(())
    }

    /// Removes a line's last move and all that follows it, from the main line too.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1 c3")?;
    /// game.remove_line(&["b2".parse()?, "a1".parse()?]);
    /// assert_eq!(game, Game::from_moves(Rules::CLASSIC, "b2")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_line(&mut self, line: &[Cell]) {
        let Some((last, before)) = line.split_last().filter(|_| self.tree.at(line).is_some())
        else {
            return;
        };
        self.tree.grown(before).children.retain(|(cell, _)| cell != last);
        if self.line.starts_with(line) {
            (self.line, self.concession) = (before.into(), None);
            self.go_to(self.played);
        }
    }

    /// The comment on a line's last move, or with no moves on the game.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2")?;
    /// game.set_comment(&["b2".parse()?], "On four lines")?;
    /// assert_eq!(game.comment(game.moves()), "On four lines");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comment(&self, line: &[Cell]) -> String {
        let of_game = self.comments.0.iter().filter(|_| line.is_empty());
        let of_move = self.tree.at(line).into_iter().flat_map(|node| &node.comments.0);
        Vec::from_iter(of_game.chain(of_move).map(String::as_str)).join("\n")
    }

    /// Replaces the [`comment`](Game::comment), and adds the line if it is new.
    pub fn set_comment(&mut self, line: &[Cell], comment: &str) -> Result<(), MoveError> {
        self.add_line(line)?;
        self.comments.0.retain(|_| !line.is_empty());
        self.tree.grown(line).comments.0 = comment_lines(comment).collect();
        Ok(())
    }

    pub(super) fn position_after(&self, line: &[Cell]) -> Result<Position, MoveError> {
        line.iter().try_fold(self.start.clone(), |position, &cell| position.after(cell))
    }
}

pub(crate) fn comment_lines(comment: &str) -> impl Iterator<Item = String> {
    let lines = comment.split(['\n', '\r']).map(|line| printable(&line.replace('\t', " ")));
    lines.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty())
}
