use crate::batch::{BatchFlags, Placeholder};
use crate::drawing::Drawing;
use crate::embedded::Told;
use crate::output::{json_line, wrapped};
use crate::proving::{ProofFlags, ValueName};
use noughts::coach::{Reason, reasons};
use noughts::internal::{chances, limits_until};
use noughts::{Analysis, Cell, Limits, Mark, MoveValue, Position, Rules, Status, analyse};
use noughts_app::view::{Badge, Board};
use noughts_app::words::{self, Voice};
use noughts_arena::Supervisor;
use serde::Serialize;
use std::cmp::Reverse;
use std::io::{self, Write};
use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

/// All of a 3x3 board's moves, and the best of a larger one's.
const MOST_EXPLAINED: usize = 9;
pub const USUAL_TIME: Duration = Duration::from_secs(10);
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
        let (chance, of_moves) = chances(position, &analysis, guess_limits(args.proof.time));
        if args.proof.json {
            return Ok(json_line(out, &as_json(position, &analysis, chance, of_moves))?);
        }
        describe(out, drawing, position, &analysis, &of_moves)?;
        if args.batch.file.is_some() {
            writeln!(out)?;
        }
        Ok(())
    })
}

/// Also gives the board, with what each move is worth. `time` is what the proof was allowed.
pub fn tell(position: &Position, analysis: &Analysis, time: Option<Duration>) -> (Told, Board) {
    let (chance, of_moves) = chances(position, analysis, guess_limits(time));
    let (board, _) = badged(position, analysis, &of_moves);
    let text = |out: &mut Vec<u8>| describe(out, Drawing::plain(), position, analysis, &of_moves);
    (Told::new(&as_json(position, analysis, chance, of_moves.clone()), text), board)
}

/// The guesses may take half as long again as the proof was given.
fn guess_limits(time: Option<Duration>) -> Limits<'static> {
    let start = Instant::now();
    let work = time.map_or(GUESSWORK, |time| GUESSWORK.min(time.as_micros() as u64 / 4));
    limits_until(false, move |_| time.is_some_and(|time| start.elapsed() > time / 2)).work(work)
}

fn as_json<'a>(
    position: &'a Position,
    analysis: &Analysis,
    chance: f64,
    of_moves: Vec<f64>,
) -> Analysed<'a> {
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

fn badged(
    position: &Position,
    analysis: &Analysis,
    chances: &[f64],
) -> (Board, Vec<(Cell, Badge)>) {
    let mut board = Board::new(position, None, true);
    let badges = words::badges(position, analysis, chances);
    board.add_badges(&badges);
    (board, badges)
}

fn describe(
    out: &mut impl Write,
    drawing: Drawing,
    position: &Position,
    analysis: &Analysis,
    chances: &[f64],
) -> io::Result<()> {
    let (board, badges) = badged(position, analysis, chances);
    write!(out, "{}", drawing.draw(&board))?;
    if let Some(mover) = position.to_move() {
        let key = words::badge_key(mover, &badges, Drawing::spells_badges_out(&board));
        writeln!(out, "{}", wrapped("", &key))?;
    }
    if board.squares.iter().any(|square| square.is_faded) {
        writeln!(out, "{}", words::FADED_KEY)?;
    }
    writeln!(out, "{}", words::verdict(position, &analysis.solution(), drawing.naming))?;

    let (voice, mover) = (Voice::plain(position.rules()), position.to_move().unwrap_or(Mark::X));
    // Unproved moves are told apart by their chances, in thousandths.
    let worth = |(found, chance): (&MoveValue, &f64)| {
        let for_mover = if mover == Mark::X { *chance } else { 1.0 - chance };
        (Reverse(((for_mover * 1000.0) as i32, found.score())), found.cell())
    };
    let mut moves = Vec::from_iter(analysis.moves().iter().zip(chances).map(worth));
    moves.sort();
    let is_lost_at_once = analysis.solution().plies() == Some(2);
    let remarks =
        moves.iter().map(|&(worth, cell)| match worth == moves[0].0 && !is_lost_at_once {
            true => voice.merits(position, cell).text,
            false => voice.faults(position, cell).text,
        });
    remarks
        .filter(|text| !text.is_empty())
        .take(MOST_EXPLAINED)
        .try_for_each(|text| writeln!(out, "{}", wrapped("- ", &text)))
}
