use crate::batch::{BatchFlags, Output, Placeholder};
use crate::drawing::{Drawing, Style};
use crate::output::{json_line, wants_colour};
use crate::proving::{ProofFlags, value_name};
use noughts::{Analysis, Cell, Mark, MoveValue, Position, Rules, Status, analyse};
use noughts_app::view::Board;
use noughts_app::{Naming, words};
use serde::Serialize;
use std::io::{self, Write};
use std::{process::ExitCode, time::Duration};

const USUAL_TIME: Duration = Duration::from_secs(10);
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
    value: &'static str,
    plies: Option<usize>,
    moves: Vec<AnalysedMove>,
}

#[derive(Serialize)]
struct AnalysedMove {
    cell: Cell,
    value: &'static str,
    plies: Option<usize>,
    score: Option<i32>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let placeholder = if args.proof.json { Placeholder::Json } else { Placeholder::Nothing };
    let drawing =
        Drawing { style: Some(Style::Table), naming: Naming::default(), in_colour: wants_colour() };
    args.batch.answer_each(placeholder, |position, out, interruption| {
        let analysis = analyse(position, args.proof.limits(Some(USUAL_TIME), interruption));
        if args.proof.json {
            return Ok(json_line(out, &as_json(position, &analysis))?);
        }
        describe(out, drawing, position, &analysis)?;
        if args.batch.file.is_some() {
            writeln!(out)?;
        }
        Ok(())
    })
}

fn as_json<'a>(position: &'a Position, analysis: &Analysis) -> Analysed<'a> {
    let of_move = |found: &MoveValue| AnalysedMove {
        cell: found.cell(),
        value: value_name(found.value()),
        plies: found.plies(),
        score: found.score(),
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
        value: value_name(analysis.solution().value()),
        plies: analysis.solution().plies(),
        moves: analysis.moves().iter().map(of_move).collect(),
    }
}

fn describe(
    out: &mut Output,
    drawing: Drawing,
    position: &Position,
    analysis: &Analysis,
) -> io::Result<()> {
    let mut board = Board::new(position, None, true);
    board.add_badges(&words::badges(position, analysis));
    write!(out, "{}", drawing.draw(&board))?;
    if let Some(mover) = position.to_move() {
        writeln!(out, "{}", words::badge_key(mover, Drawing::spells_badges_out(&board)))?;
    }
    writeln!(out, "{}", words::verdict(position, &analysis.solution(), drawing.naming))
}
