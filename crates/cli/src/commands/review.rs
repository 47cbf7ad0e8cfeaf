use crate::Usage;
use crate::output::{self, json_line};
use crate::proving::ProofFlags;
use crate::signals::Interruption;
use noughts::coach::review;
use noughts::internal::MAX_RECORD_BYTES;
use noughts::{Cell, Game, Mark, Outcome, Rules};
use noughts_app::advice::Review;
use noughts_app::native::files;
use noughts_app::words::{self, Voice};
use noughts_app::{Naming, Patience};
use noughts_arena::Supervisor;
use noughts_boards::Reader;
use noughts_report::ValueName;
use noughts_report::review::sum_up;
use noughts_report::text::wrapped;
use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  noughts review game.txt\n  noughts review --moves \"a1 b1 b2 c3 a2\""
)]
pub struct Args {
    /// A saved game: our own, .psq, SGF, or moves under PGN's tags
    #[arg(required_unless_present = "moves", conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// The game's moves, such as "b2 a1 c3"
    #[arg(long)]
    moves: Option<String>,
    /// classic, vanishing, misere, gomoku, ultimate, ultimate-majority, W,H,K or W,H,K-misere [default: the file's, or classic]
    #[arg(long)]
    game: Option<Rules>,
    /// In --moves, the digits 7 8 9 are the top row
    #[arg(long)]
    numpad: bool,
    #[command(flatten)]
    proof: ProofFlags,
}

#[derive(serde::Serialize)]
struct Reviewed<'a> {
    ply: usize,
    mark: Mark,
    cell: Cell,
    before: ValueName,
    after: ValueName,
    better: &'a [Cell],
    chance_before: f64,
    chance_after: f64,
    suggestion: Option<Cell>,
    deciding: bool,
    text: &'a str,
    /// On the last line, why the other side then gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<&'a str>,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let naming = Naming { numpad: args.numpad, ..Naming::default() };
    let reader = Reader { rules: args.game.unwrap_or_default(), ..Reader::default() };
    let mut game: Game = match &args.file {
        Some(path) if !path.exists() && reader.read_one(&path.to_string_lossy(), drop).is_ok() => {
            Err(Usage("a review needs a saved game or --moves; for a board, use analyse".into()))?
        }
        Some(path) => {
            files::parse_game(path, &files::read_lossy(path, MAX_RECORD_BYTES)?, args.game)?
        }
        None => naming.read_game(reader.rules, args.moves.as_deref().unwrap_or_default())?,
    };
    // A game may have been saved while an earlier move was on show.
    game.go_to(usize::MAX);
    let forfeit = match game.outcome() {
        Some(Outcome::Forfeited { reason, .. }) => Some(reason),
        _ => None,
    };
    if game.moves().is_empty() {
        let why = words::concession(&game).map(|how| format!(". {how}"));
        anyhow::ensure!(
            why.is_some() && !args.proof.json,
            "this game has no moves to review{}",
            why.unwrap_or_default()
        );
    }
    let interruption = Interruption::watch(supervisor)?;
    let verdicts = review(&game, args.proof.limits(None, &interruption));

    let should_stop = || interruption.status().is_some();
    let patience = Patience { should_stop: &should_stop, ..Patience::FULL };
    let told = Review::new(&game, &verdicts, None, patience);

    let out = &mut io::stdout().lock();
    for (ply, (verdict, note)) in (1..).zip(verdicts.iter().zip(&told.notes)) {
        let (mark, cell) = (verdict.mark(), verdict.cell());
        let text = &Voice::plain(game.rules()).remark(&note.remark);
        if args.proof.json {
            let line = Reviewed {
                ply,
                mark,
                cell,
                before: ValueName(verdict.before()),
                after: ValueName(verdict.after()),
                better: verdict.better(),
                chance_before: verdict.chance_before(),
                chance_after: verdict.chance_after(),
                suggestion: note.better.first().copied(),
                deciding: told.deciding == Some(ply - 1),
                text,
                forfeit: forfeit.as_deref().filter(|_| ply == verdicts.len()),
            };
            json_line(out, &line)?;
        } else {
            let sign = if verdict.suggestion().is_some() { "?" } else { " " };
            writeln!(out, "{}", wrapped(&format!("{ply:>3}. {mark} {cell:<3}{sign} "), text))?;
        }
    }
    if !args.proof.json {
        writeln!(out)?;
        sum_up(out, &output::drawing(), &game, &told, usize::MAX)?;
    }
    Ok(ExitCode::from(interruption.status().unwrap_or(0)))
}
