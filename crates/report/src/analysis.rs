//! What each move in a position is worth, and why.

use crate::ValueName;
use crate::drawing::Drawing;
use crate::reasons::{fault, sentence};
use crate::text::wrapped;
use noughts::coach::{Reason, reasons};
use noughts::internal::remarks::good_move;
use noughts::internal::{chances, limits_until};
use noughts::{Analysis, Cell, Limits, Mark, MoveValue, Position, Rules, Solution, Status, Value};
use noughts_app::advice::{MoveWorth, worths};
use noughts_app::view::Board;
use noughts_app::words::{self, Voice};
use noughts_app::{Language, Naming, message};
use serde::Serialize;
use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// All of a 3x3 board's moves, and the best of a larger one's.
const MOST_EXPLAINED: usize = 9;
pub const USUAL_TIME: Duration = Duration::from_secs(10);
/// For the chances of all the moves that are not proved.
const GUESSWORK: u64 = 400_000;

pub struct Report<'a> {
    position: &'a Position,
    analysis: Analysis,
    /// X's, in the position and after each of the analysis's moves.
    chance: f64,
    chances: Vec<f64>,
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

impl<'a> Report<'a> {
    /// `time` is what the proof was allowed.
    pub fn new(position: &'a Position, analysis: Analysis, time: Option<Duration>) -> Report<'a> {
        let (chance, chances) = chances(position, &analysis, guess_limits(time));
        Report { position, analysis, chance, chances }
    }

    pub fn fields(&self) -> impl Serialize {
        let Report { position, analysis, chance, chances } = self;
        let of_move = |(found, &chance): (&MoveValue, &f64)| AnalysedMove {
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
            chance: *chance,
            moves: analysis.moves().iter().zip(chances).map(of_move).collect(),
        }
    }

    fn worths(&self) -> Vec<(Cell, MoveWorth)> {
        worths(self.position, &self.analysis, &self.chances)
    }

    /// With what each move is worth.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.position, None, true);
        board.add_badges(&words::badges(&self.worths(), Language::ENGLISH));
        board
    }

    pub fn write(&self, out: &mut impl Write, drawing: Drawing) -> io::Result<()> {
        let Report { position, analysis, chances, .. } = self;
        let board = self.board();
        write!(out, "{}", drawing.draw(&board))?;
        if let Some(mover) = position.to_move() {
            let key = words::badge_key(
                mover,
                &self.worths(),
                Drawing::spells_badges_out(&board),
                Language::ENGLISH,
            );
            writeln!(out, "{}", wrapped("", &key))?;
        }
        if board.squares.iter().any(|square| square.is_faded) {
            writeln!(out, "A small letter is a mark that vanishes with its side's next move.")?;
        }
        writeln!(out, "{}", verdict(position, &analysis.solution(), drawing.naming))?;

        let (voice, mover) =
            (Voice::plain(position.rules()), position.to_move().unwrap_or(Mark::X));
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
                true => voice.remark(&good_move(position, cell)),
                false => fault(position, cell).unwrap_or_default(),
            });
        remarks
            .filter(|text| !text.is_empty())
            .take(MOST_EXPLAINED)
            .try_for_each(|text| writeln!(out, "{}", wrapped("- ", &text)))
    }
}

/// A sentence or two on a position, as far as it was proved.
pub fn verdict(position: &Position, solution: &Solution, naming: Naming) -> String {
    let mover = match position.status() {
        Status::Playing(mover) => mover,
        Status::Won(winner) => return format!("{winner} has won."),
        Status::Drawn => return "The game is drawn.".into(),
    };
    let best = solution.best().map(|cell| naming.name(position.rules(), cell)).unwrap_or_default();
    let outcome = match solution.value() {
        Some(Value::Win(winner)) if winner == mover => {
            format!(
                "{}, starting with {best}.",
                words::wins_in(winner, mover, solution.plies(), None)
            )
        }
        Some(Value::Win(winner)) => {
            format!(
                "{}, whatever {mover} does.",
                words::wins_in(winner, mover, solution.plies(), None)
            )
        }
        Some(Value::Draw) => format!("{}, such as {best}.", message!("best-play-draws")),
        None => match Mark::BOTH.into_iter().find(|&mark| solution.rules_out_win(mark)) {
            Some(mark) => {
                format!("Value unknown: {mark} cannot force a win, but the rest was not proved.")
            }
            None => "Value unknown: it was not proved within the limit.".into(),
        },
    };
    format!("{mover} to move. {outcome}")
}

/// The guesses may take half as long again as the proof was given.
fn guess_limits(time: Option<Duration>) -> Limits<'static> {
    let start = Instant::now();
    let work = time.map_or(GUESSWORK, |time| GUESSWORK.min(time.as_micros() as u64 / 4));
    limits_until(false, move |_| time.is_some_and(|time| start.elapsed() > time / 2)).work(work)
}

fn explain(position: &Position, cell: Cell) -> Vec<Explained> {
    let all = reasons(position, cell);
    let explained = |reason: &Reason| Explained {
        kind: reason.kind().to_string(),
        cells: reason.cells().to_vec(),
        text: sentence(position, cell, reason, &all),
    };
    all.iter().map(explained).collect()
}
