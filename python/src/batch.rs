//! Many games against one of our players, stepped together.

use crate::arguments::{self, Any, bad, whole};
use crate::arrays::{Bytes, Observations};
use crate::chart::Chart;
use crate::episode::{Episode, Setting};
use crate::watch::Watch;
use noughts::internal::Rng;
use noughts::{Mark, Player, Position};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

const MOST_GAMES: usize = 1 << 20;
/// In all the games together.
const MOST_CELLS: usize = 1 << 26;

#[pyclass(module = "noughts._native")]
pub struct Batch {
    setting: Setting,
    games: Vec<Episode>,
}

/// Refuses an opponent that cannot play this game.
#[pyfunction]
pub fn check_opponent(game: &Any, opponent: &Any) -> PyResult<()> {
    arguments::player(opponent)?.check(&Position::new(arguments::rules(Some(game))?)).map_err(bad)
}

#[pymethods]
impl Batch {
    /// `sides` says of each side that the agent may have whether it is O.
    #[new]
    fn new(count: &Any, game: &Any, opponent: &Any, sides: Vec<bool>) -> PyResult<Batch> {
        check_opponent(game, opponent)?;
        let (rules, opponent) = (arguments::rules(Some(game))?, arguments::player(opponent)?);
        let count = whole(count, "num_envs", 1..=MOST_GAMES.min(MOST_CELLS / rules.area()) as u64)?;
        let side = if let [is_o] = sides[..] { Some(Mark::BOTH[usize::from(is_o)]) } else { None };
        let mut seeds = Rng::new(arguments::seed(None)?);
        let games = (0..count).map(|_| Episode::new(rules, seeds.next())).collect();
        Ok(Batch { setting: Setting { rules, opponent, side, chart: Chart::of(rules) }, games })
    }

    /// Starts the games that are `chosen`, each with a new seed if it has one.
    fn reset(&mut self, py: Python, seeds: Vec<Option<Any>>, chosen: &[u8]) -> PyResult<()> {
        let seeds = seeds
            .iter()
            .map(|seed| seed.as_ref().map(|seed| arguments::seed(Some(seed))).transpose());
        let (seeds, watch) = (seeds.collect::<PyResult<Vec<_>>>()?, Watch::new(None));
        let games = self.games.iter_mut().zip(seeds).zip(chosen).filter(|choice| *choice.1 != 0);
        watch.run(py, || {
            for ((game, seed), _) in games.take_while(|_| !watch.should_stop()) {
                game.rng = seed.map_or(game.rng.clone(), Rng::new);
                game.restart(&self.setting);
                game.answer(&self.setting, &watch);
            }
        })
    }

    /// `actions` has a 64-bit index for each game. It gives the rewards, as floats; the games that
    /// ended; and those that an illegal action ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 3]> {
        let (setting, count, watch) = (&self.setting, self.games.len(), Watch::new(None));
        let actions = actions.as_chunks().0.iter().map(|&bytes| u64::from_ne_bytes(bytes));
        if actions.len() != count
            || actions.clone().any(|action| action >= setting.rules.area() as u64)
        {
            return Err(bad(format!(
                "the actions are {count} whole numbers from 0 to {}",
                setting.rules.area() - 1
            )));
        }
        let (mut rewards, mut ended, mut illegal) =
            (vec![[0; 8]; count], vec![0; count], vec![0; count]);
        // A look at the clock takes longer than a random move.
        let should_stop = || setting.opponent != Player::Random && watch.should_stop();
        watch.run(py, || {
            for (row, (game, action)) in
                self.games.iter_mut().zip(actions).enumerate().take_while(|_| !should_stop())
            {
                let is_legal = game.has_ended || game.play(setting, action as usize);
                if game.has_ended {
                    game.restart(setting);
                }
                rewards[row] = f64::from(if is_legal { game.answer(setting, &watch) } else { -1 })
                    .to_ne_bytes();
                game.has_ended |= !is_legal;
                (ended[row], illegal[row]) = (game.has_ended.into(), (!is_legal).into());
            }
        })?;
        Ok([rewards.as_flattened(), &ended, &illegal].map(|bytes| PyByteArray::new(py, bytes)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> (Bytes<'py>, Bytes<'py>) {
        let mut all = Observations::new(self.setting.rules, self.games.len());
        self.games
            .iter()
            .enumerate()
            .for_each(|(row, game)| game.show(&self.setting, &mut all, row));
        all.bytes(py)
    }
}
