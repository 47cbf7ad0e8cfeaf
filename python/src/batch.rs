//! Many games against one of our players, stepped together.

use crate::arguments::{self, Any, bad, whole};
use crate::arrays::{Bytes, Observations};
use crate::watch::Watch;
use noughts::internal::Rng;
use noughts::{Cell, Computer, Mark, Player, Position, Rules, Value};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// In all the games together.
const MOST_CELLS: usize = 1 << 26;
/// Looking at the clock costs as much as a random move.
const GAMES_BETWEEN_LOOKS: usize = 16;

#[pyclass(module = "noughts._native")]
pub struct Batch {
    opponent: Player,
    /// With none, each game draws it.
    side: Option<Mark>,
    cells: Vec<Cell>,
    games: Vec<Episode>,
}

#[derive(Clone)]
struct Episode {
    position: Position,
    side: Mark,
    rng: Rng,
    /// It starts again at the next step.
    has_ended: bool,
}

impl Episode {
    fn restart(&mut self, side: Option<Mark>) {
        self.position = Position::new(self.position.rules());
        self.side = side.unwrap_or_else(|| self.rng.pick(&Mark::BOTH));
        self.has_ended = false;
    }

    /// Lets the opponent move if it is to, and gives the agent's reward.
    fn answer(&mut self, opponent: Player, watch: &Watch) -> i32 {
        if self.position.to_move() == Some(self.side.other()) {
            let choice =
                Computer::new(opponent, self.rng.next()).choose(&self.position, watch.limits());
            choice.ok().and_then(|choice| self.position.play(choice.cell()).ok());
        }
        self.has_ended = self.position.is_over();
        self.position.winner().map_or(0, |winner| Value::Win(winner).for_mark(self.side))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(count: &Any, game: &Any, opponent: &Any, sides: Vec<bool>) -> PyResult<Batch> {
        let (rules, opponent) = (arguments::rules(Some(game))?, arguments::player(opponent)?);
        let count = whole(count, "num_envs", 1..=(MOST_CELLS / rules.area()).min(1 << 20) as u64)?;
        let position = Position::new(rules);
        opponent.check(&position).map_err(bad)?;
        let side = if let [is_o] = sides[..] { Some(Mark::BOTH[usize::from(is_o)]) } else { None };
        let episode = |_| {
            Ok(Episode {
                position: position.clone(),
                side: Mark::X,
                rng: Rng::new(arguments::seed(None)?),
                has_ended: true,
            })
        };
        Ok(Batch {
            opponent,
            side,
            cells: rules.cells().collect(),
            games: (0..count).map(episode).collect::<PyResult<_>>()?,
        })
    }

    /// Starts the games that are `chosen`, each with a new seed if it has one.
    fn reset(&mut self, py: Python, seeds: Vec<Option<Any>>, chosen: &[u8]) -> PyResult<()> {
        let seeds = seeds
            .iter()
            .map(|seed| seed.as_ref().map(|seed| arguments::seed(Some(seed))).transpose());
        let (seeds, watch) = (seeds.collect::<PyResult<Vec<_>>>()?, Watch::new(None));
        let games = self.games.iter_mut().zip(seeds).zip(chosen).filter(|own| *own.1 != 0);
        watch.run(py, || {
            for ((game, seed), _) in games.take_while(|_| !watch.should_stop()) {
                game.rng = seed.map_or(game.rng.clone(), Rng::new);
                game.restart(self.side);
                game.answer(self.opponent, &watch);
            }
        })
    }

    /// `actions` has a 16-bit index for each game. It gives the rewards, the games that ended, and
    /// those that an illegal action ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 3]> {
        let cell =
            |&bytes: &[u8; 2]| self.cells.get(usize::from(u16::from_ne_bytes(bytes))).copied();
        let cells = actions.as_chunks().0.iter().map(cell).collect::<Option<Vec<Cell>>>();
        let cells = cells
            .filter(|own| own.len() == self.games.len())
            .ok_or_else(|| bad("an action is no cell"))?;
        let (mut outcomes, watch) = ([(); 3].map(|()| vec![0; cells.len()]), Watch::new(None));
        watch.run(py, || {
            let games = self.games.iter_mut().zip(cells).enumerate();
            for (place, (game, cell)) in
                games.take_while(|own| own.0 % GAMES_BETWEEN_LOOKS > 0 || !watch.should_stop())
            {
                let is_illegal = !game.has_ended && game.position.play(cell).is_err();
                if game.has_ended {
                    game.restart(self.side);
                }
                let reward = if is_illegal { -1 } else { game.answer(self.opponent, &watch) };
                game.has_ended |= is_illegal;
                for (all, own) in outcomes.iter_mut().zip([
                    reward as u8,
                    game.has_ended.into(),
                    is_illegal.into(),
                ]) {
                    all[place] = own;
                }
            }
        })?;
        Ok(outcomes.map(|bytes| PyByteArray::new(py, &bytes)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> (Bytes<'py>, Bytes<'py>) {
        let rules: Rules = self.games[0].position.rules();
        Observations::of(self.games.iter().map(|game| (&game.position, game.side)), rules).bytes(py)
    }
}
