use crate::Usage;
use crate::embedded::Told;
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
    #[command(flatten)]
    shape: Shape,
    /// How to draw it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Print the count of positions and the value as JSON, and no drawing
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Shape {
    /// How many levels to draw; the search always goes to the end [default: as many as read well]
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
    /// Use alpha-beta, and show the branches that it cuts
    #[arg(long)]
    pub prune: bool,
    /// Of moves that only mirror or turn each other, search just the first
    #[arg(long)]
    pub merge: bool,
    /// Leave the scores blank, for a learner to fill in
    #[arg(long, conflicts_with = "json")]
    pub worksheet: bool,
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
    let root = args.shape.search(&args.position.read()?)?;
    if args.json {
        json_line(&mut io::stdout(), &Searched::of(&root))?;
        return Ok(ExitCode::SUCCESS);
    }
    let figure = args.shape.grow(root, args.format)?;
    let drawing = match args.format {
        Format::Text => text::draw(&figure),
        Format::Dot => dot::draw(&figure),
        Format::Svg => svg::draw(&figure),
    };
    io::stdout().write_all(drawing.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Also gives the picture.
pub fn tell(position: &Position, shape: &Shape) -> anyhow::Result<(Told, String)> {
    let figure = shape.grow(shape.search(position)?, Format::Svg)?;
    let text = |out: &mut Vec<u8>| out.write_all(text::draw(&figure).as_bytes());
    Ok((Told::new(&Searched::of(&figure), text), svg::draw(&figure)))
}

impl Searched {
    fn of(Figure { tree, unpruned, .. }: &Figure) -> Searched {
        Searched {
            nodes: tree.visited(),
            value: ValueName(tree.value()),
            unpruned_nodes: *unpruned,
        }
    }
}

impl Shape {
    /// The whole search, with only its root to draw.
    fn search(&self, position: &Position) -> Result<Figure, Usage> {
        let too_large = |cause: SearchError| Usage(format!("this position is {cause}"));
        let plain = Method { prunes: false, merges: self.merge };
        let unpruned =
            self.prune.then(|| Tree::by(plain, position, 0)).transpose().map_err(too_large)?;
        self.figure(position, 0, unpruned.map(|tree| tree.visited())).map_err(too_large)
    }

    /// Adds the levels that were asked for, or as many as read well.
    fn grow(&self, mut figure: Figure, format: Format) -> Result<Figure, Usage> {
        let room = if self.depth.is_some() { format.room() } else { COMFORTABLE };
        for depth in 1..=self.depth.unwrap_or(usize::MAX) {
            let deeper = self.figure(figure.tree.position(), depth, figure.unpruned).ok();
            match deeper
                .filter(|deeper| deeper.size().0 <= room.boards && deeper.size().1 <= room.across)
            {
                Some(deeper) if deeper.size() == figure.size() => break,
                Some(deeper) => figure = deeper,
                None if self.depth.is_none() => break,
                None => Err(Usage(format!(
                    "that drawing is too large to read; --depth {} would fit",
                    depth - 1
                )))?,
            }
        }
        Ok(figure)
    }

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
