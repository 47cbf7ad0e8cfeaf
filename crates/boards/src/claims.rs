//! What a file says of a board. It is honoured, or the board is refused.

use crate::kind::Kind;
use crate::symbols::Symbol;
use crate::{Board, Cure, Reader};
use noughts::{Mark, Rules};

const NAMES_OF_MOVER: &str = "tomove toplay turn next mover player side sidetomove playertomove \
    nextplayer currentplayer activeplayer currentturn nextturn whoseturn";
pub const OTHER_GAME: &str = "this board is of another game";

#[derive(Clone, Copy)]
pub enum Claim {
    ToMove(Mark),
    Game(Rules),
    /// Letters for the columns, but not a, b, c and so on.
    OtherLetters,
}

impl Claim {
    pub fn test(claim: Option<Claim>, board: Board) -> Board {
        let mover = board.as_ref().ok().and_then(|position| position.to_move());
        match claim {
            Some(Claim::Game(rules)) => Err(Cure::Game(rules).of(OTHER_GAME)),
            Some(Claim::ToMove(mark)) if mover == Some(mark.other()) => {
                Err(Cure::SwappedMarks.of(format!(
                    "{mark} is said to move, but X moves first, so it is {}'s move",
                    mark.other()
                )))
            }
            Some(Claim::OtherLetters) => {
                Err("letter the columns a, b, c and on, with none left out".into())
            }
            _ => board,
        }
    }
}

impl Reader {
    /// Reads `O to move`, `O's turn`, `Next: O`, and the letters of columns.
    pub(crate) fn claim(&self, line: &str) -> Option<Claim> {
        line.contains([' ', ':']).then_some(())?;
        let ends = [" to move", " to play", " moves next", "'s turn", "’s turn", ", your "];
        let said = ends
            .iter()
            .find_map(|end| line.split_once(end)?.0.rsplit(|c: char| !c.is_alphanumeric()).next());
        let letters = || line.split([' ', '|']).filter(|word| !word.is_empty());
        let are_letters = letters()
            .all(|word| word.len() == 1 && word.contains(char::is_alphabetic))
            && letters().count() == self.rules.width()
            && self.kind(line) == Kind::Prose;
        let mut fields = said.map(|word| ("turn", word)).into_iter().chain(line.split_once(':'));
        let stated = fields.find_map(|(name, value)| self.field_claim(name, value));
        stated.or(are_letters.then_some(Claim::OtherLetters))
    }

    /// From a field such as `game`, `to_move` or `CurrentPlayer`. A turn that is a number may count the moves.
    pub(crate) fn field_claim(&self, name: &str, value: &str) -> Option<Claim> {
        let value = value.trim_matches([' ', '"', '\'']);
        let mark = match self.symbol(value) {
            _ if name == "game" => {
                return value.parse().ok().filter(|game| *game != self.rules).map(Claim::Game);
            }
            Symbol::X => Mark::X,
            Symbol::O => Mark::O,
            _ => value.parse().ok()?,
        };
        let name = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let is_count = name == "turn" && value.parse::<f64>().is_ok();
        (NAMES_OF_MOVER.split(' ').any(|known| known == name) && !is_count)
            .then_some(Claim::ToMove(mark))
    }
}
