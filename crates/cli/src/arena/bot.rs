//! An outside program in one game.

use super::process::Process;
use super::protocol;
use crate::Usage;
use noughts::{Cell, Game};
use noughts_app::Seat;
use noughts_app::native::{Outsiders, PlayFlags};
use std::time::Duration;

/// How long a bot may take.
#[derive(Clone, Copy)]
pub struct Clock {
    pub first_turn: Duration,
    pub later_turns: Duration,
    pub grace: Duration,
}

impl Clock {
    pub const USUAL_GRACE: Duration = Duration::from_millis(50);

    /// CodinGame's limits, unless `time` replaces them.
    pub fn new(time: Option<Duration>, grace: Duration) -> Clock {
        let later_turns = time.unwrap_or(Duration::from_millis(100));
        Clock { first_turn: later_turns.max(Duration::from_secs(1)), later_turns, grace }
    }
}

pub struct Bot {
    process: Process,
    clock: Clock,
    /// The moves that it knows of, its own last one included.
    known: Vec<Cell>,
}

impl Bot {
    pub fn start(command: &str, clock: Clock) -> Result<Bot, Usage> {
        Ok(Bot { process: Process::start(command)?, clock, known: Vec::new() })
    }

    /// Its move, or why it forfeits.
    pub fn choose(&mut self, game: &Game, cancelled: &dyn Fn() -> bool) -> Result<Cell, String> {
        let moves: Vec<Cell> = game.position().legal_moves().collect();
        let reply = self.catch_up(game, cancelled).and_then(|()| self.ask(game, &moves, cancelled));
        reply.map_err(|why| match self.process.last_words().as_str() {
            "" => why,
            words => format!("{why}; its standard error ends: {words}"),
        })
    }

    fn ask(
        &mut self,
        game: &Game,
        allowed: &[Cell],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Cell, String> {
        let limit =
            if self.known.is_empty() { self.clock.first_turn } else { self.clock.later_turns };
        let line = self.process.ask(
            protocol::write_turn(game, allowed),
            limit,
            self.clock.grace,
            cancelled,
        )?;
        let cell = protocol::read_reply(game.position(), &line)?;
        self.known = [game.moves(), &[cell]].concat();
        Ok(cell)
    }

    /// The protocol has no way to set up a position. So a bot that joins a game under way is led
    /// through it, by being offered each time only the move that was played.
    fn catch_up(&mut self, game: &Game, cancelled: &dyn Fn() -> bool) -> Result<(), String> {
        let mut earlier = Game::new(game.rules());
        for (ply, &cell) in game.moves().iter().enumerate() {
            let is_own = ply % 2 == game.moves().len() % 2;
            if is_own && ply >= self.known.len() && self.ask(&earlier, &[cell], cancelled)? != cell
            {
                return Err(
                    "it cannot be led back to this position, as it ignores the list of moves"
                        .into(),
                );
            }
            earlier.play(cell).map_err(|cause| cause.to_string())?;
        }
        Ok(())
    }
}

/// The outside programs in a game with a person, who may undo, reload or start again at any time.
pub struct Guests {
    clock: Clock,
    /// For X and for O: the command, and its program.
    bots: [Option<(String, Bot)>; 2],
}

impl Guests {
    /// Starts the programs that the flags name, so that a bad command is refused before the game.
    pub fn start(flags: &PlayFlags) -> Result<Guests, Usage> {
        let clock = Clock::new(flags.time, Clock::USUAL_GRACE);
        let start = |seat: &Option<Seat>| match seat {
            Some(Seat::Outside(command)) => {
                Bot::start(command, clock).map(|bot| Some((command.clone(), bot)))
            }
            _ => Ok(None),
        };
        Ok(Guests { clock, bots: [start(&flags.x)?, start(&flags.o)?] })
    }
}

impl Outsiders for Guests {
    fn choose(
        &mut self,
        command: &str,
        game: &Game,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Cell, String> {
        let slot = &mut self.bots[game.moves().len() % 2];
        let is_current =
            |(own, bot): &(String, Bot)| own == command && game.moves().starts_with(&bot.known);
        let mut bot = match slot.take().filter(is_current) {
            Some((_, bot)) => bot,
            None => Bot::start(command, self.clock).map_err(|refusal| refusal.0)?,
        };
        let cell = bot.choose(game, cancelled)?;
        *slot = Some((command.into(), bot));
        Ok(cell)
    }
}
