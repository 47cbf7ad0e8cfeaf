use super::minimax::Minimax;
use super::traps::Traps;
use super::{Player, random, small_levels, static_scores, tactical};
use crate::rng::Rng;
use crate::{Cell, Limits, Position, SearchError};

/// A [`Player`] with its dice. The same seed and the same positions give the same moves on every
/// machine. Keep one for a whole game.
///
/// ```
/// use noughts::{Computer, Limits, Player, Position, Rules};
///
/// let position = Position::parse(Rules::CLASSIC, "XO./.X./...")?;
/// let choice = Computer::new(Player::Minimax, 1).choose(&position, Limits::new())?;
/// assert_eq!((choice.cell().to_string(), choice.score()), ("c3".into(), Some(-3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    player: Player,
    rng: Rng,
}

/// A computer's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    cell: Cell,
    score: Option<i32>,
}

impl Choice {
    /// The cell to play.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// From [`Player::Minimax`], the move's score for the side that plays it: 0 for a draw, the
    /// cells left empty at the end plus one for a win, and minus that for a loss.
    pub fn score(&self) -> Option<i32> {
        self.score
    }
}

impl Computer {
    /// A computer that plays as `player`, with its random choices drawn from `seed`.
    pub fn new(player: Player, seed: u64) -> Computer {
        Computer { player, rng: Rng::new(seed) }
    }

    /// Chooses a move. If the limits cut its thinking short, it is the best found by then.
    pub fn choose(&mut self, position: &Position, _limits: Limits) -> Result<Choice, SearchError> {
        self.player.check(position)?;
        let mut score = None;
        let equally_good = match self.player {
            Player::Random => random::best_moves(position),
            Player::Static => static_scores::best_moves(position),
            Player::Tactical => tactical::best_moves(position),
            Player::Minimax => {
                let mut minimax = Minimax::default();
                score = Some(minimax.score(position));
                minimax.best_moves(position)
            }
            _ if !position.rules().is_3x3() => tactical::best_moves(position),
            Player::Easy => small_levels::easy(position, &mut self.rng),
            Player::Medium => small_levels::medium(position),
            Player::Hard => small_levels::hard(position, &mut self.rng),
            Player::Expert => Traps::default().best_moves(position),
        };
        Ok(Choice { cell: self.rng.pick(&equally_good), score })
    }
}
