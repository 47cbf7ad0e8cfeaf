use crate::Usage;
use crate::flags::PositionFlags;
use crate::output::json_line;
use noughts_report::tree::{Format, Searched, Shape, TooLarge};
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  noughts tree XOX/.O./.X.
  noughts tree XOX/.O./.X. --prune --format svg > tree.svg
  noughts tree --merge --depth 2 --format svg > openings.svg
  noughts tree XOX/.O./.X. --worksheet --format svg > worksheet.svg
  noughts tree --prune --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    shape: Shape,
    /// How to draw it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Print the count of positions and the value as JSON, and no drawing
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let root = args.shape.search(&args.position.read()?).map_err(refusal)?;
    if args.json {
        json_line(&mut io::stdout(), &Searched::of(&root))?;
        return Ok(ExitCode::SUCCESS);
    }
    let figure = args.shape.grow(root, args.format).map_err(refusal)?;
    io::stdout().write_all(args.format.draw(&figure).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn refusal(cause: TooLarge) -> Usage {
    Usage(match cause {
        TooLarge::ToSearch(cause) => format!("this position is {cause}"),
        TooLarge::ToRead { depth_that_fits } => {
            format!("that drawing is too large to read; --depth {depth_that_fits} would fit")
        }
    })
}
