//! An outside program as a player.

use crate::process::{Process, Quota};
use crate::protocol::codingame::CodinGame;
use crate::protocol::gomocup::Gomocup;
use crate::protocol::{Exchange, MAX_LINE, Protocol};
use crate::{Clock, Contestant, Entrant, Fault, Forfeit, StartError, Supervisor};
use noughts::internal::{Rng, printable, system_reason};
use noughts::{Cell, Game, Position};
use std::path::PathBuf;
use std::process::Command;

const QUOTA: Quota = Quota { line: MAX_LINE, errors: 16 << 20 };
/// A bot that goes its own way may follow another order of the same moves, or throw other dice.
const TRIES_TO_SET_UP: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    CodinGame,
    Gomocup,
}

/// A command line that is started afresh for each game. It is split into words and given to no shell.
#[derive(Clone)]
pub struct Program {
    pub command: String,
    pub dialect: Dialect,
    pub clock: Clock,
    pub supervisor: Supervisor,
}

impl Program {
    fn words(&self) -> Option<Vec<String>> {
        // On Windows a backslash separates folders and escapes nothing, so a letter that no command
        // has stands in for it meanwhile.
        let stand_in = if cfg!(windows) { "\0" } else { "\\" };
        let words = shlex::split(&self.command.replace('\\', stand_in))?;
        Some(words.iter().map(|word| word.replace(stand_in, "\\")).collect())
    }

    fn start(&self, seed: u64) -> Result<(Process, Box<dyn Protocol>), StartError> {
        let refusal = |why: &str| StartError { command: self.command.clone(), why: why.into() };
        let words = self.words().ok_or_else(|| refusal("a quote is not closed"))?;
        let (program, arguments) = words.split_first().ok_or_else(|| refusal("it is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments);
        let process = Process::start(command, QUOTA, &self.supervisor)
            .map_err(|cause| refusal(&system_reason(&cause)))?;
        Ok(match self.dialect {
            Dialect::CodinGame => (process, Box::new(CodinGame::new(seed))),
            Dialect::Gomocup => (process, Box::new(Gomocup::default())),
        })
    }
}

impl Entrant for Program {
    fn name(&self) -> String {
        let prefix = if self.dialect == Dialect::Gomocup { "gomocup" } else { "cmd" };
        format!("{prefix}:{}", printable(&self.command))
    }

    fn enter(&self, seed: u64) -> Result<Box<dyn Contestant>, StartError> {
        let (process, protocol) = self.start(seed)?;
        Ok(Box::new(Bot {
            program: self.clone(),
            process,
            protocol,
            rng: Rng::new(!seed),
            is_spent: false,
        }))
    }

    /// The program, and each argument that names a file, as in `bot.py`, `-m bot` or `--weights=net.bin`.
    fn files(&self) -> Vec<PathBuf> {
        let words = self.words().unwrap_or_default();
        let program = words.first().and_then(|name| which::which(name).ok());
        let arguments =
            words.iter().skip(1).flat_map(|word| word.splitn(2, '=').chain([&word[..]]));
        program
            .into_iter()
            .chain(arguments.flat_map(|word| [word.into(), format!("{word}.py").into()]))
            .filter(|path| path.is_file())
            .collect()
    }
}

/// A running program. If moves are taken back, it is started again.
struct Bot {
    program: Program,
    process: Process,
    protocol: Box<dyn Protocol>,
    rng: Rng,
    /// It has failed, and has been ended.
    is_spent: bool,
}

impl Bot {
    fn ask(&mut self, game: &Game, is_cancelled: &dyn Fn() -> bool) -> Result<Cell, Forfeit> {
        if self.is_spent || !game.moves().starts_with(self.protocol.known()) {
            let started = self.program.start(self.rng.next());
            (self.process, self.protocol) =
                started.map_err(|cause| Fault::NotRestarted(cause.why))?;
        }
        let advice = "a line must be ended and flushed";
        let reply = self.protocol.choose(
            game,
            &mut Exchange::new(&mut self.process, self.program.clock, advice, is_cancelled),
        );
        self.is_spent = reply.is_err();
        reply.map_err(|fault| Forfeit { fault, last_words: self.process.last_words() })
    }
}

impl Contestant for Bot {
    fn choose(&mut self, game: &Game, is_cancelled: &dyn Fn() -> bool) -> Result<Cell, Forfeit> {
        // Both protocols speak in moves from the empty board.
        if *game.start() != Position::new(game.rules()) {
            return Err(Fault::CannotBeSetUp.into());
        }
        let mut reply = self.ask(game, is_cancelled);
        for _ in 1..TRIES_TO_SET_UP {
            if !matches!(reply, Err(Forfeit { fault: Fault::CannotBeSetUp, .. })) {
                break;
            }
            let other_order = reordered(game, &mut self.rng);
            reply = self.ask(other_order.as_ref().unwrap_or(game), is_cancelled);
        }
        reply
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(farewell) = self.protocol.farewell().filter(|_| !self.is_spent) {
            self.process.dismiss(farewell);
        }
    }
}

/// The same position, if another order of the last mover's marks reaches it.
fn reordered(game: &Game, rng: &mut Rng) -> Option<Game> {
    let turns: Vec<usize> = (0..game.moves().len()).rev().step_by(2).collect();
    let (mut others, mut moves) = (turns.clone(), game.moves().to_vec());
    rng.shuffle(&mut others);
    turns.into_iter().zip(others).for_each(|(turn, other)| moves[turn] = game.moves()[other]);
    let mut reordered = Game::new(game.rules());
    moves.into_iter().try_for_each(|cell| reordered.play(cell)).ok()?;
    (reordered.position() == game.position()).then_some(reordered)
}
