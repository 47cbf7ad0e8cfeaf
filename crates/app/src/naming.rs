use noughts::{Cell, Game, ParseError, Position, Rules};
use serde::{Deserialize, Serialize};

/// How cells are typed and spoken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    /// 7 8 9 is the top row, as on a keyboard, and not the bottom one, as on a phone.
    pub numpad: bool,
    /// A 3x3 board is drawn with digits, so sentences use them too.
    pub speaks_digits: bool,
}

impl Naming {
    /// Whether the whole board can be named by the digits 1 to 9.
    pub fn has_digits(rules: Rules) -> bool {
        rules.width() == 3 && rules.height() == 3
    }

    /// The cell's digit within its 3x3 board.
    pub fn digit(self, cell: Cell) -> usize {
        let row = if self.numpad { 2 - cell.row() % 3 } else { cell.row() % 3 };
        row * 3 + cell.column() % 3 + 1
    }

    pub fn name(self, rules: Rules, cell: Cell) -> String {
        if self.speaks_digits && Naming::has_digits(rules) {
            self.digit(cell).to_string()
        } else {
            cell.to_string()
        }
    }

    /// Reads a typed move. In Ultimate a digit names a cell of the board that the player was sent to.
    pub fn read(self, position: &Position, text: &str) -> Result<Cell, ParseError> {
        match position.sent_to() {
            Some(board) if text.trim().parse::<i64>().is_ok() => {
                let place = self.read(&Position::new(Rules::CLASSIC), text)?;
                let is_there = |cell: &Cell| self.digit(*cell) == self.digit(place);
                Ok(board.cells().find(is_there).unwrap_or(place))
            }
            _ => position.rules().parse_cell(&self.by_rows(position.rules(), text.trim())),
        }
    }

    /// Reads a list of moves from the empty board.
    pub fn read_game(self, rules: Rules, moves: &str) -> Result<Game, ParseError> {
        let mut follows_letter = false;
        let words = moves.split([' ', ',', '\t', '\n']).filter(|w| !w.is_empty()).map(|word| {
            let is_row =
                std::mem::replace(&mut follows_letter, word.chars().all(char::is_alphabetic));
            if is_row { word.to_owned() } else { self.by_rows(rules, word) }
        });
        Game::from_moves(rules, &words.collect::<Vec<_>>().join(" "))
    }

    /// Turns a numpad digit into the library's, which counts from the top left.
    fn by_rows(self, rules: Rules, word: &str) -> String {
        let is_typed = |cell: &Cell| word.parse() == Ok(self.digit(*cell));
        let cell = Naming::has_digits(rules).then(|| rules.cells().find(is_typed)).flatten();
        cell.map_or_else(|| word.to_owned(), |cell| cell.to_string())
    }
}
