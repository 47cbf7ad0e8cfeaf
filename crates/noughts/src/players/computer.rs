use super::minimax::Minimax;
use super::traps::Traps;
use super::{Player, line_levels, random, small_levels, static_scores, tactical, vanishing_levels};
use crate::engine::lines;
use crate::engine::ultimate::Mcts;
use crate::limits::Meter;
use crate::networks::ultimate::Network;
use crate::rng::Rng;
use crate::rules::Variant;
use crate::{Cell, Limits, Position, SearchError};
use std::fmt;

/// Under a second on a slow machine.
const EXPERT_WORK: u64 = 240_000;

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
pub struct Computer {
    player: Player,
    rng: Rng,
    /// In Ultimate, what was learnt about the moves to come.
    tree: Option<Mcts>,
    /// And on other large boards.
    memory: lines::Memory,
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
        Computer { player, rng: Rng::new(seed), tree: None, memory: lines::Memory::default() }
    }

    /// Chooses a move. If the limits cut its thinking short, it is the best found by then.
    ///
    /// A limit on work replaces [`Player::Expert`]'s own. The lower levels never do more than
    /// theirs, so that they stay what they are.
    pub fn choose(&mut self, position: &Position, limits: Limits) -> Result<Choice, SearchError> {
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
            _ => match position.rules().variant() {
                Variant::Plain | Variant::Misere if position.rules().is_3x3() => {
                    self.on_3x3(position)
                }
                Variant::Plain | Variant::Misere => self.on_large_board(position, limits),
                Variant::Ultimate { .. } => vec![self.in_ultimate(position, limits)],
                Variant::Vanishing => match self.player {
                    Player::Hard => vanishing_levels::hard(position, &mut self.rng),
                    Player::Expert => vanishing_levels::expert(position),
                    _ => self.on_3x3(position),
                },
            },
        };
        Ok(Choice { cell: self.rng.pick(&equally_good), score })
    }

    fn on_3x3(&mut self, position: &Position) -> Vec<Cell> {
        match self.player {
            Player::Easy => small_levels::easy(position, &mut self.rng),
            Player::Medium => small_levels::medium(position),
            Player::Hard => small_levels::hard(position, &mut self.rng),
            _ => Traps::default().best_moves(position),
        }
    }

    fn on_large_board(&mut self, position: &Position, limits: Limits) -> Vec<Cell> {
        let most_work = match self.player {
            Player::Easy => return line_levels::easy(position, &mut self.rng),
            Player::Medium => return line_levels::medium(position, &mut self.rng),
            Player::Hard if position.rules().line_length() < 5 => 1_500,
            // With longer lines, even a little lookahead is too high a step without some lapses.
            Player::Hard => match self.rng.chance(46) {
                true => return line_levels::medium(position, &mut self.rng),
                false => 400,
            },
            _ => u64::MAX,
        };
        // Equal moves are met in a different order in each game.
        let mut candidates = tactical::sensible_moves(position);
        self.rng.shuffle(&mut candidates);
        let think =
            |meter: &mut Meter| lines::best_move(position, &candidates, &mut self.memory, meter);
        vec![Meter::new(limits, EXPERT_WORK).allowing(most_work, think)]
    }

    fn in_ultimate(&mut self, position: &Position, limits: Limits) -> Cell {
        // With the work, how far a whim may raise a move's value.
        let (most_work, whim) = match self.player {
            // It goes for small boards, and gives no thought to where it sends you.
            Player::Easy => {
                let moves =
                    if self.rng.chance(50) { random::best_moves } else { tactical::sensible_moves };
                return self.rng.pick(&moves(position));
            }
            Player::Medium => (0, 0.15),
            Player::Hard => (18, 0.12),
            _ => (u64::MAX, 0.002),
        };
        let mut tree = Mcts::at(position, self.tree.take());
        let network = Network::shipped();
        Meter::new(limits, EXPERT_WORK).allowing(most_work, |meter| tree.search(network, meter));
        self.tree.insert(tree).best(|| whim * self.rng.fraction() as f32).0
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("player", &self.player).finish_non_exhaustive()
    }
}
