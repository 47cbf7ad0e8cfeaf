use crate::batch::{BatchFlags, Output, Placeholder};
use crate::drawing::Drawing;
use crate::output::{json_line, wrapped};
use crate::proving::{ProofFlags, ValueName};
use noughts::coach::{Reason, reasons};
use noughts::internal::chances;
use noughts::{Analysis, Cell, Limits, Mark, MoveValue, Position, Rules, Status, analyse};
use noughts_app::view::Board;
use noughts_app::words::{self, Voice};
use noughts_arena::Supervisor;
use serde::Serialize;
use std::cmp::Reverse;
use std::io::{self, Write};
use std::{process::ExitCode, time::Duration};

/// All of a 3x3 board's moves, and the best of a larger one's.
const MOST_EXPLAINED: usize = 9;
const USUAL_TIME: Duration = Duration::from_secs(10);
/// For the chances of all the moves that are not proved.
const GUESSWORK: u64 = 400_000;
const EXAMPLES: &str = "\
It stops after 10 s on a position unless --time says otherwise.

Examples:
  noughts analyse XO./.X./...
  noughts analyse --game 5,5,4 --moves \"c3 b1\"
  noughts analyse --file boards.csv --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    proof: ProofFlags,
}

#[derive(Serialize)]
struct Analysed<'a> {
    position: &'a Position,
    game: Rules,
    status: &'static str,
    to_move: Option<Mark>,
    winner: Option<Mark>,
    value: ValueName,
    plies: Option<usize>,
    chance: f64,
    moves: Vec<AnalysedMove>,
}

#[derive(Serialize)]
struct AnalysedMove {
    cell: Cell,
    value: ValueName,
    plies: Option<usize>,
    score: Option<i32>,
    chance: f64,
    reasons: Vec<Explained>,
}

#[derive(Serialize)]
struct Explained {
    kind: String,
    cells: Vec<Cell>,
    text: String,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let placeholder = if args.proof.json { Placeholder::Json } else { Placeholder::Nothing };
    let drawing = Drawing::for_reports();
    args.batch.answer_each(placeholder, supervisor, |position, out, interruption| {
        let analysis = analyse(position, args.proof.limits(Some(USUAL_TIME), interruption));
        if args.proof.json {
            let work = args
                .proof
                .time
                .map_or(GUESSWORK, |time| GUESSWORK.min(time.as_micros() as u64 / 4));
            return Ok(json_line(out, &as_json(position, &analysis, work))?);
        }
        describe(out, drawing, position, &analysis)?;
        if args.batch.file.is_some() {
            writeln!(out)?;
        }
        Ok(())
    })
}

fn as_json<'a>(position: &'a Position, analysis: &Analysis, work: u64) -> Analysed<'a> {
    let (chance, of_moves) = chances(position, analysis, Limits::new().work(work));
    let of_move = |(found, chance): (&MoveValue, f64)| AnalysedMove {
        cell: found.cell(),
        value: ValueName(found.value()),
        plies: found.plies(),
        score: found.score(),
        chance,
        reasons: explain(position, found.cell()),
    };
    Analysed {
        position,
        game: position.rules(),
        status: match position.status() {
            Status::Playing(_) => "playing",
            Status::Won(_) => "won",
            Status::Drawn => "drawn",
        },
        to_move: position.to_move(),
        winner: position.winner(),
        value: ValueName(analysis.solution().value()),
        plies: analysis.solution().plies(),
        chance,
        moves: analysis.moves().iter().zip(of_moves).map(of_move).collect(),
    }
}

fn explain(position: &Position, cell: Cell) -> Vec<Explained> {
    let (all, voice) = (reasons(position, cell), Voice::plain(position.rules()));
    let explained = |reason: &Reason| Explained {
        kind: reason.kind().to_string(),
        cells: reason.cells().to_vec(),
        text: voice.reason(position.to_move().unwrap_or(Mark::X), cell, reason, &all),
    };
    all.iter().map(explained).collect()
}

fn describe(
    out: &mut Output,
    drawing: Drawing,
    position: &Position,
    analysis: &Analysis,
) -> io::Result<()> {
    let mut board = Board::new(position, None, true);
    let badges = words::badges(position, analysis);
    board.add_badges(&badges);
    write!(out, "{}", drawing.draw(&board))?;
    if let Some(mover) = position.to_move() {
        let key = words::badge_key(mover, &badges, Drawing::spells_badges_out(&board));
        writeln!(out, "{}", wrapped("", &key))?;
    }
    writeln!(out, "{}", words::verdict(position, &analysis.solution(), drawing.naming))?;

    let (voice, mover) = (Voice::plain(position.rules()), position.to_move().unwrap_or(Mark::X));
    let worth = |found: &MoveValue| found.value().map(|value| value.for_mark(mover));
    let mut moves = analysis.moves().to_vec();
    moves.sort_by_key(|found| Reverse((worth(found).unwrap_or(0), found.score())));
    let remarks = moves.iter().map(|found| {
        let is_best = (worth(found), found.score()) == (worth(&moves[0]), moves[0].score());
        if is_best {
            voice.merits(position, found.cell()).0
        } else {
            voice.faults(position, found.cell()).0
        }
    });
    remarks
        .filter(|text| !text.is_empty())
        .take(MOST_EXPLAINED)
        .try_for_each(|text| writeln!(out, "{}", wrapped("- ", &text)))
}
