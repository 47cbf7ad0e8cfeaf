use crate::Usage;
use crate::flags::{GameFlag, ThinkingFlags};
use crate::signals;
use anyhow::{Context, anyhow, bail};
use noughts::{Cell, Computer, Player, Position, Rules};
use noughts_app::Seat;
use noughts_arena::lines::{Input, Lines};
use noughts_arena::protocol::{MAX_LINE, codingame, gomocup::Brain};
use noughts_arena::{Clock, Supervisor, move_limits, thinking_time};
use std::io::{self, StdinLock, Write};
use std::{ops::ControlFlow, process::ExitCode, time::Duration};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    Codingame,
    /// Five in a row, on the board that the manager names
    Gomocup,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  noughts match \"cmd:noughts bot --game ultimate\" hard --game ultimate"
)]
pub struct Args {
    /// easy, medium, hard, expert, random, static, tactical or minimax
    #[arg(long, default_value = "expert")]
    player: Player,
    /// What the referee speaks
    #[arg(long, default_value = "codingame")]
    protocol: Protocol,
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    thinking: ThinkingFlags,
}

struct Turn {
    last_move: Option<Cell>,
    /// Some referees leave this empty.
    allowed: Vec<Cell>,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    signals::exit_on_end(supervisor)?;
    let lines = Lines::new(io::stdin().lock(), MAX_LINE);
    match args.protocol {
        Protocol::Codingame => speak_codingame(args, lines),
        Protocol::Gomocup => speak_gomocup(args, lines),
    }
}

fn speak_gomocup(args: &Args, mut lines: Lines<StdinLock>) -> anyhow::Result<ExitCode> {
    let mut brain =
        Brain::new(Computer::new(args.player, args.thinking.seed()), args.thinking.time);
    while let Some(line) = read_line(&mut lines)? {
        match brain.hear(&line) {
            ControlFlow::Continue(Some(answer)) => writeln!(io::stdout(), "{answer}")?,
            ControlFlow::Continue(None) => {}
            ControlFlow::Break(()) => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn speak_codingame(args: &Args, mut lines: Lines<StdinLock>) -> anyhow::Result<ExitCode> {
    let mut position = Position::new(args.game.rules);
    Seat::Computer(args.player).check(&position).map_err(Usage)?;
    let mut computer = Computer::new(args.player, args.thinking.seed());
    let clock = Clock::new(args.thinking.time, Duration::ZERO);
    // The first turn's second has to cover starting up, so only half of it is used.
    let mut time = args.thinking.time.unwrap_or(clock.first_turn / 2);
    let wrong_game = || format!("the referee is not playing {}; check --game", args.game.rules);
    while let Some(Turn { last_move, allowed }) = read_turn(&mut lines)? {
        last_move.map(|cell| position.play(cell)).transpose().with_context(wrong_game)?;
        if position.is_over() {
            break;
        }
        allowed
            .iter()
            .try_for_each(|&cell| position.after(cell).map(drop))
            .with_context(wrong_game)?;
        let cell = match allowed[..] {
            [only] => only,
            _ => {
                computer.choose(&position, move_limits(Some(thinking_time(time)), || false))?.cell()
            }
        };
        let cell = allowed.first().filter(|_| !allowed.contains(&cell)).copied().unwrap_or(cell);
        position.play(cell)?;
        io::stdout().write_all(codingame::write_cell(cell).as_bytes())?;
        time = clock.later_turns;
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` at the end of input.
fn read_turn(lines: &mut Lines<StdinLock>) -> anyhow::Result<Option<Turn>> {
    let read_cell =
        |line: &str| codingame::read_cell(line).map_err(|what| anyhow!("the referee sent {what}"));
    let Some(last_move) = read_line(lines)?.as_deref().map(read_cell).transpose()? else {
        return Ok(None);
    };
    let Some(count) = read_line(lines)? else { return Ok(None) };
    let most = Rules::MAX_SIDE.pow(2);
    let count = count.trim().parse::<usize>().ok().filter(|&count| count <= most);
    let mut allowed = Vec::new();
    for _ in 0..count.with_context(|| {
        format!("the referee's second line is not a count of moves from 0 to {most}")
    })? {
        let Some(line) = read_line(lines)? else { return Ok(None) };
        allowed.extend(read_cell(&line)?);
    }
    Ok(Some(Turn { last_move, allowed }))
}

fn read_line(lines: &mut Lines<StdinLock>) -> anyhow::Result<Option<String>> {
    loop {
        match lines.read()? {
            Some(Input::Text(line)) if line.trim().is_empty() => {}
            Some(Input::Text(line)) => return Ok(Some(line.into())),
            Some(Input::TooLong) => bail!("the referee sent a line of over {MAX_LINE} bytes"),
            None => return Ok(None),
        }
    }
}
