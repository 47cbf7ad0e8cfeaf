use crate::line::Console;
use crate::players::Bots;
use crate::{output, screen, signals};
use noughts_app::Naming;
use noughts_app::native::{FrontEnd, Host, PlayFlags, state_folder};
use noughts_arena::Supervisor;
use noughts_report::drawing::{Drawing, Style};
use std::io::{self, IsTerminal};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  noughts play --plain --x random           the computer opens, at random
  noughts play --o human --board table      two people
  noughts play --game gomoku --o expert
  noughts play --resume";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    flags: PlayFlags,
    #[command(flatten)]
    looks: Looks,
}

#[derive(clap::Args)]
pub struct Looks {
    /// Play line by line, not full screen
    #[arg(long)]
    plain: bool,
    /// How to draw the board line by line; implies --plain [default: boxes on 3x3, else table]
    #[arg(long, value_name = "STYLE")]
    board: Option<Style>,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    play(&args.flags, &args.looks, true, supervisor)
}

/// Unless it `likes_digits`, a board that is drawn line by line names its cells.
pub fn play(
    flags: &PlayFlags,
    looks: &Looks,
    likes_digits: bool,
    supervisor: &Supervisor,
) -> anyhow::Result<ExitCode> {
    let is_interactive = io::stdin().is_terminal();
    let wants_lines = looks.plain || looks.board.is_some() || output::is_dumb_terminal();
    if is_interactive && io::stdout().is_terminal() && !wants_lines {
        return screen::run(flags, output::wants_colour(), supervisor);
    }
    signals::exit_on_end(supervisor)?;
    let front_end = FrontEnd {
        bots: Some(Box::new(Bots::start(flags, supervisor)?)),
        has_screen: false,
        is_interactive,
        draws_digits: likes_digits && looks.board != Some(Style::Table),
        ..FrontEnd::screen(state_folder(), || ())
    };
    let naming = Naming { numpad: flags.numpad, speaks_digits: front_end.draws_digits };
    let host = Host::start(flags, front_end)?;
    let drawing = Drawing {
        language: host.session().language(),
        style: looks.board.or((!likes_digits).then_some(Style::Table)),
        naming,
        ..output::drawing()
    };
    let mut console = Console::new(host, drawing, is_interactive);
    console.run()?;
    anyhow::ensure!(!console.host().save_failed(), "the game could not be saved");
    Ok(ExitCode::SUCCESS)
}
