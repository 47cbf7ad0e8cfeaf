use super::{Cell, Mark, MoveError, Position, Rules};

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
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Game {
        Game { cells: Vec::new(), position: Position::new(rules), names: [None, None] }
    }

    /// The game that is being played.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led to the position.
    pub fn moves(&self) -> &[Cell] {
        &self.cells[..self.position.plies()]
    }

    /// The moves that were taken back, the next to be redone first.
    pub fn undone(&self) -> &[Cell] {
        &self.cells[self.position.plies()..]
    }

    /// The empty board, then the position after each of [`moves`](Game::moves).
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves().iter();
        let start = Some(Position::new(self.rules()));
        std::iter::successors(start, move |position| Some(position.child(*moves.next()?)))
    }

    /// Plays a move, and forgets the undone ones.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let played = self.position.plies();
        self.position.play(cell)?;
        self.cells.truncate(played);
        self.cells.push(cell);
        Ok(())
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let (&last, earlier) = self.moves().split_last()?;
        let start = Position::new(self.rules());
        self.position = earlier.iter().fold(start, |position, &cell| position.child(cell));
        Some(last)
    }

    /// Plays the next undone move again and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let &next = self.undone().first()?;
        self.position = self.position.child(next);
        Some(next)
    }

    /// Who plays `mark`, if the record says.
    pub fn name(&self, mark: Mark) -> Option<&str> {
        self.names[mark as usize].as_deref()
    }

    /// Records who plays `mark`. A name is one line of at most 200 characters: control characters
    /// become spaces and the excess is dropped. An empty name clears it.
    pub fn set_name(&mut self, mark: Mark, name: &str) {
        let one_line = name.replace(char::is_control, " ");
        let start: String = one_line.trim_start().chars().take(200).collect();
        let name = start.trim_end();
        self.names[mark as usize] = (!name.is_empty()).then(|| name.to_owned());
    }
}
