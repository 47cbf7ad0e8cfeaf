use crate::Usage;
use crate::flags::PositionFlags;
use crate::output::json_line;
use crate::proving::ValueName;
use crate::tree::{dot, svg, text};
use noughts::coach::Tree;
use noughts::internal::Method;
use noughts::{Position, SearchError};
use noughts_app::figure::Figure;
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
    /// How many levels to draw; the search always goes to the end [default: as many as read well]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Use alpha-beta, and show the branches that it cuts
    #[arg(long)]
    prune: bool,
    /// Of moves that only mirror or turn each other, search just the first
    #[arg(long)]
    merge: bool,
    /// Leave the scores blank, for a learner to fill in
    #[arg(long, conflicts_with = "json")]
    worksheet: bool,
    /// How to draw it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Print the count of positions and the value as JSON, and no drawing
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Dot,
    Svg,
}

/// In boards, and for a picture in boards side by side.
struct Room {
    boards: usize,
    across: usize,
}

const COMFORTABLE: Room = Room { boards: 70, across: 24 };

impl Format {
    fn room(self) -> Room {
        match self {
            Format::Text | Format::Dot => Room { boards: 600, across: 600 },
            Format::Svg => Room { boards: 300, across: 80 },
        }
    }
}

#[derive(serde::Serialize)]
struct Searched {
    nodes: u64,
    value: ValueName,
    #[serde(skip_serializing_if = "Option::is_none")]
    unpruned_nodes: Option<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position = args.position.read()?;
    let too_large = |cause: SearchError| Usage(format!("this position is {cause}"));
    let plain = Method { prunes: false, merges: args.merge };
    let unpruned =
        args.prune.then(|| Tree::by(plain, &position, 0)).transpose().map_err(too_large)?;
    let unpruned = unpruned.map(|tree| tree.visited());
    let mut figure = args.figure(&position, 0, unpruned).map_err(too_large)?;
    if args.json {
        let (nodes, value) = (figure.tree.visited(), ValueName(figure.tree.value()));
        json_line(&mut io::stdout(), &Searched { nodes, value, unpruned_nodes: unpruned })?;
        return Ok(ExitCode::SUCCESS);
    }

    let room = if args.depth.is_some() { args.format.room() } else { COMFORTABLE };
    for depth in 1..=args.depth.unwrap_or(usize::MAX) {
        let deeper = args.figure(&position, depth, unpruned).ok();
        match deeper
            .filter(|deeper| deeper.size().0 <= room.boards && deeper.size().1 <= room.across)
        {
            Some(deeper) if deeper.size() == figure.size() => break,
            Some(deeper) => figure = deeper,
            None if args.depth.is_none() => break,
            None => Err(Usage(format!(
                "that drawing is too large to read; --depth {} would fit",
                depth - 1
            )))?,
        }
    }
    let drawing = match args.format {
        Format::Text => text::draw(&figure),
        Format::Dot => dot::draw(&figure),
        Format::Svg => svg::draw(&figure),
    };
    io::stdout().write_all(drawing.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn figure(
        &self,
        position: &Position,
        depth: usize,
        unpruned: Option<u64>,
    ) -> Result<Figure, SearchError> {
        let tree = Tree::by(
            Method { prunes: self.prune && !self.worksheet, merges: self.merge },
            position,
            depth,
        )?;
        Ok(Figure { tree, unpruned, is_merged: self.merge, is_worksheet: self.worksheet })
    }
}
