//! What a record says of a game: names, tags and comments.

use super::Game;
use crate::Mark;
use crate::text::printable;

impl Game {
    /// Who plays `mark`, if the record says.
    ///
    /// ```
    /// # use noughts::*;
    /// let game: Game = "noughts 1\ngame: classic\no: hard\nmoves:".parse()?;
    /// assert_eq!((game.name(Mark::X), game.name(Mark::O)), (None, Some("hard")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(&self, mark: Mark) -> Option<&str> {
        self.names[mark as usize].as_deref()
    }

    /// Records who plays `mark`. A name is one line of at most 200 characters: control characters
    /// become spaces and the excess is dropped. An empty name clears it.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::new(Rules::CLASSIC);
    /// game.set_name(Mark::X, " Blue\nteam ");
    /// assert_eq!(game.name(Mark::X), Some("Blue team"));
    /// ```
    pub fn set_name(&mut self, mark: Mark, name: &str) {
        let one_line = name.replace(char::is_control, " ");
        let start: String = one_line.trim_start().chars().take(200).collect();
        let name = start.trim_end();
        self.names[mark as usize] = (!name.is_empty()).then(|| name.to_owned());
    }

    /// What the record says under a name of someone's choosing.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::new(Rules::CLASSIC);
    /// game.set_tag("event", "Club night");
    /// assert_eq!(game.tag("event"), Some("Club night"));
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(&tag_name(name)).map(String::as_str)
    }

    /// A tag is one line, and an empty one is removed. Its name is kept in small letters, without `:` and `#`.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match printable(value).trim() {
            "" => self.tags.remove(&tag_name(name)),
            value => self.tags.insert(tag_name(name), value.into()),
        };
    }

    /// Adds a line of comment on the game as a whole, unless it is there already.
    pub fn add_comment(&mut self, comment: &str) {
        match printable(comment).trim() {
            "" => {}
            comment => self.comments.add_if_new(comment),
        }
    }

    /// Takes in the lines, comments and tags of another game from the same start, and says whether it
    /// was one. The main line and the names stay as they are. A tag that differs becomes a comment.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// assert!(game.merge(&Game::from_moves(Rules::CLASSIC, "b2 b1 a1")?));
    /// assert!(game.to_string().ends_with("moves: b2 a1 (b1 a1)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(&mut self, other: &Game) -> bool {
        if self.start != other.start {
            return false;
        }
        self.tree.merge(&other.tree);
        self.comments.merge(&other.comments);
        for (name, value) in &other.tags {
            if self.tags.entry(name.clone()).or_insert_with(|| value.clone()) != value {
                self.add_comment(&format!("{name}: {value}"));
            }
        }
        if (&self.line, &self.concession) != (&other.line, &other.concession)
            && let Some(outcome) = &other.concession
        {
            self.tree.grown(&other.line).comments.add_if_new(outcome.to_string().trim());
        }
        true
    }
}

fn tag_name(name: &str) -> String {
    printable(name).replace([':', '#'], "").trim().to_lowercase()
}
