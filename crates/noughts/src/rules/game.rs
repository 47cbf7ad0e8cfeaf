use super::{Cell, Mark, MoveError, Position, Rules, Status};

/// A game record: the rules, the moves, and the moves that were taken back and can be redone.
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
/// assert_eq!(game.to_string(), "noughts 1\ngame: 3,3,3\nmoves: b2\nundone: a1\n");
/// assert_eq!(game.to_string().parse::<Game>()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    cells: Vec<Cell>,
    /// Where the moves that are not undone lead.
    position: Position,
    names: [Option<String>; 2],
    pub(crate) comments: Comments,
}

/// A record's comments, each with the number of moves before it if it stood among the moves. They
/// are written back, but only a forfeit makes a difference to which game it is.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Comments(pub Vec<(Option<usize>, String)>);

/// A comment that starts so, after the last move, says that the side to move gave the game up. As a
/// comment it leaves the record readable by every release.
const FORFEIT: &str = "forfeit: ";

impl Comments {
    fn forfeits(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().filter_map(|(place, text)| place.zip(text.strip_prefix(FORFEIT)))
    }
}

impl PartialEq for Comments {
    fn eq(&self, other: &Comments) -> bool {
        self.forfeits().eq(other.forfeits())
    }
}

impl Game {
    /// A game with no moves yet.
    ///
    /// ```
    /// # use noughts::*;
    /// assert!(Game::new(Rules::GOMOKU).moves().is_empty());
    /// ```
    pub fn new(rules: Rules) -> Game {
        Game {
            cells: Vec::new(),
            position: Position::new(rules),
            names: [None, None],
            comments: Comments::default(),
        }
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
        &self.cells[..self.position.plies()]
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
        &self.cells[self.position.plies()..]
    }

    /// The empty board, then the position after each of [`moves`](Game::moves).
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
        let start = Some(Position::new(self.rules()));
        std::iter::successors(start, move |position| Some(position.child(*moves.next()?)))
    }

    /// Plays a move, and forgets the undone ones.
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
        self.forget_undone();
        self.cells.push(cell);
        self.position = next;
        Ok(())
    }

    /// Their comments stay, at the place where the game takes another way.
    #[doc(hidden)]
    pub fn forget_undone(&mut self) {
        let played = self.position.plies();
        self.comments.0.retain(|(place, text)| *place < Some(played) || !text.starts_with(FORFEIT));
        self.comments.0.iter_mut().for_each(|(place, _)| *place = (*place).min(Some(played)));
        self.cells.truncate(played);
    }

    /// Why the side to move has forfeited, if it has.
    #[doc(hidden)]
    pub fn forfeit(&self) -> Option<&str> {
        let is_at_end = self.undone().is_empty() && !self.position.is_over();
        self.comments
            .forfeits()
            .find(|&(place, _)| is_at_end && place == self.cells.len())
            .map(|(_, why)| why)
    }

    #[doc(hidden)]
    pub fn set_forfeit(&mut self, why: &str) {
        self.forget_undone();
        self.comments.0.push((
            Some(self.cells.len()),
            format!("{FORFEIT}{}", crate::text::printable(why).trim()),
        ));
    }

    /// The position's status, unless a forfeit has ended the game.
    #[doc(hidden)]
    pub fn status(&self) -> Status {
        match self.position.status() {
            Status::Playing(mover) if self.forfeit().is_some() => Status::Won(mover.other()),
            status => status,
        }
    }

    /// Whether the board or a forfeit has ended the game.
    #[doc(hidden)]
    pub fn has_ended(&self) -> bool {
        !matches!(self.status(), Status::Playing(_))
    }

    #[doc(hidden)]
    pub fn winner(&self) -> Option<Mark> {
        if let Status::Won(winner) = self.status() { Some(winner) } else { None }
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
        let (&last, earlier) = self.moves().split_last()?;
        let start = Position::new(self.rules());
        self.position = earlier.iter().fold(start, |position, &cell| position.child(cell));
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
        self.position = self.position.child(next);
        Some(next)
    }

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
}
