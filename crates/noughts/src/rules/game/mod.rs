pub(crate) mod lines;
mod notes;
mod outcome;
pub(crate) mod tree;

pub use outcome::Outcome;

use super::{Cell, MoveError, Position, Rules};
use std::collections::BTreeMap;
use tree::{Comments, Node};

/// A game record: a starting position, a tree of moves, an outcome and tags.
///
/// One line of the tree is the *main line*: the [`moves`](Game::moves), and then those that were
/// [`undone`](Game::undone). Playing from an earlier move makes a new main line, and the old one
/// stays among the [`lines`](Game::lines).
///
/// It displays as, and parses from, a versioned text that people can edit.
///
/// ```
/// use noughts::{Game, Rules};
///
/// let mut game = Game::new(Rules::CLASSIC);
/// game.play("b2".parse()?)?;
/// game.play("a1".parse()?)?;
/// game.undo();
/// assert_eq!(game.to_string(), "noughts 2\ngame: 3,3,3\nmoves: b2\nundone: a1\n");
/// assert_eq!(game.to_string().parse::<Game>()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    pub(crate) tree: Node,
    /// The main line, of which so many moves are played, and lead to `position`.
    line: Vec<Cell>,
    played: usize,
    position: Position,
    /// How the main line ends, if that is not on the board.
    pub(crate) concession: Option<Outcome>,
    names: [Option<String>; 2],
    pub(crate) tags: BTreeMap<String, String>,
    pub(crate) comments: Comments,
}

impl Game {
    /// A game with no moves yet.
    ///
    /// ```
    /// # use noughts::*;
    /// assert!(Game::new(Rules::GOMOKU).moves().is_empty());
    /// ```
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts from any position.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_position(Position::parse(Rules::CLASSIC, "X../.../...")?);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.position().to_string(), "X../.O./...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(start: Position) -> Game {
        Game {
            position: start.clone(),
            start,
            tree: Node::default(),
            line: Vec::new(),
            played: 0,
            concession: None,
            names: [None, None],
            tags: BTreeMap::new(),
            comments: Comments::default(),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The game that is being played.
    ///
    /// ```
    /// # use noughts::*;
    /// assert!(Game::new(Rules::MISERE).rules().is_misere());
    /// ```
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The board as it stands.
    ///
    /// ```
    /// # use noughts::*;
    /// let game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// assert_eq!(game.position().to_string(), "O../.X./...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led to the position.
    ///
    /// ```
    /// # use noughts::*;
    /// let game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// assert_eq!(game.moves(), ["b2".parse()?, "a1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Cell] {
        &self.line[..self.played]
    }

    /// The moves that were taken back, the next to be redone first.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// game.undo();
    /// assert_eq!(game.undone(), ["a1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undone(&self) -> &[Cell] {
        &self.line[self.played..]
    }

    /// The [`moves`](Game::moves), and then the [`undone`](Game::undone) ones.
    pub fn main_line(&self) -> &[Cell] {
        &self.line
    }

    /// Every line of the tree, from the start to its last move, in reading order.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 c3")?;
    /// game.undo();
    /// game.play("a1".parse()?)?;
    /// assert_eq!(format!("{:?}", game.lines()), "[[b2, a1], [b2, c3]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        self.tree.lines()
    }

    /// The start, then the position after each of [`moves`](Game::moves).
    ///
    /// ```
    /// # use noughts::*;
    /// let game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// let boards: Vec<String> = game.positions().map(|board| board.to_string()).collect();
    /// assert_eq!(boards, [".../.../...", ".../.X./...", "O../.X./..."]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves().iter();
        let start = Some(self.start.clone());
        std::iter::successors(start, move |position| Some(position.child(*moves.next()?)))
    }

    /// Plays a move, which becomes the last of the main line. Undone moves stay in the tree.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// game.undo();
    /// game.play("c3".parse()?)?;
    /// assert!(game.undone().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let next = self.position.after(cell)?;
        self.end_line_here();
        self.line.push(cell);
        self.tree.grown(&self.line);
        (self.position, self.played) = (next, self.line.len());
        Ok(())
    }

    /// Makes these moves from the start the main line, and plays them. No other line is lost.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// game.set_main_line(&["c3".parse()?])?;
    /// assert_eq!((game.moves().len(), game.lines().len()), (1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_main_line(&mut self, moves: &[Cell]) -> Result<(), MoveError> {
        let end = self.position_after(moves)?;
        if moves != self.line {
            self.end_line_here();
            self.line = moves.into();
            self.tree.grown(moves);
        }
        (self.position, self.played) = (end, moves.len());
        Ok(())
    }

    /// How the old main line ended is kept as a comment on its last move.
    fn end_line_here(&mut self) {
        if let Some(outcome) = self.concession.take() {
            self.tree.grown(&self.line).comments.add_if_new(outcome.to_string().trim());
        }
        self.line.truncate(self.played);
    }

    /// Undoes or redoes moves until so many are played, or all of the main line.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1 c3")?;
    /// game.go_to(1);
    /// assert_eq!(game.undone().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn go_to(&mut self, moves: usize) {
        self.played = moves.min(self.line.len());
        let play = |position: Position, &cell| position.child(cell);
        self.position = self.moves().iter().fold(self.start.clone(), play);
    }

    /// Takes the last move back and returns it.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// assert_eq!(game.undo(), Some("a1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Cell> {
        let &last = self.moves().last()?;
        self.go_to(self.played - 1);
        Some(last)
    }

    /// Plays the next undone move again and returns it.
    ///
    /// ```
    /// # use noughts::*;
    /// let mut game = Game::from_moves(Rules::CLASSIC, "b2 a1")?;
    /// assert_eq!(game.undo(), game.redo());
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Cell> {
        let &next = self.undone().first()?;
        (self.position, self.played) = (self.position.child(next), self.played + 1);
        Some(next)
    }
}
