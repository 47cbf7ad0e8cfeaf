//! What each move in a position is worth, and why.

use crate::ValueName;
use crate::drawing::Drawing;
use crate::reasons::{fault, sentence};
use crate::text::wrapped;
use noughts::coach::{Reason, reasons};
use noughts::internal::remarks::good_move;
use noughts::internal::{BestLine, best_lines, chances, limits_until};
use noughts::{Analysis, Cell, Mark, MoveValue, Position, Rules, Solution, Status, Value};
use noughts_app::advice::{BEST_LINES, MoveWorth, worths};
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
/// For each of the best lines.
const LINE_WORK: u64 = 500_000;
/// On a board with more cells, the text leads with the best lines even if none are asked for.
const SMALL_BOARD: usize = 25;
pub const MOST_LINES: usize = 20;

pub struct Report<'a> {
    position: &'a Position,
    analysis: Analysis,
    /// X's, in the position and after each of the analysis's moves.
    chance: f64,
    chances: Vec<f64>,
    /// `None` if none were asked for.
    lines: Option<Vec<BestLine>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<AnalysedLine<'a>>>,
}

#[derive(Serialize)]
struct AnalysedLine<'a> {
    moves: &'a [Cell],
    value: ValueName,
    chance: f64,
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
    /// `time` is what the proof was allowed. The guesses may take half as long again.
    pub fn new(
        position: &'a Position,
        mut analysis: Analysis,
        time: Option<Duration>,
        lines: usize,
    ) -> Report<'a> {
        let start = Instant::now();
        let until = |share: f32| {
            limits_until(false, move |_| {
                time.is_some_and(|time| start.elapsed() > time.mul_f32(share))
            })
        };
        let work = |usual: u64, parts: usize| {
            time.map_or(usual, |time| usual.min(time.as_micros() as u64 / parts as u64))
        };
        let lines = (lines > 0).then(|| {
            best_lines(position, &mut analysis, lines, work(LINE_WORK, 8 * lines), until(0.3))
        });
        let (mut chance, mut chances) =
            chances(position, &analysis, until(0.5).work(work(GUESSWORK, 4)));
        if let Some(lines @ [best, ..]) = lines.as_deref() {
            agree_with_lines(position, &analysis, lines, &mut chances);
            chance = if analysis.solution().value().is_none() { best.chance } else { chance };
        }
        Report { position, analysis, chance, chances, lines }
    }

    /// How many lines a text has, unless it is told.
    pub fn usual_lines(position: &Position) -> usize {
        if position.rules().area() > SMALL_BOARD { BEST_LINES } else { 0 }
    }

    pub fn fields(&self) -> impl Serialize {
        let Report { position, analysis, chance, chances, lines } = self;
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
            lines: lines.as_ref().map(|lines| {
                Vec::from_iter(lines.iter().map(|line| AnalysedLine {
                    moves: &line.moves,
                    value: ValueName(line.value),
                    chance: line.chance,
                }))
            }),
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

    fn write_lines(&self, out: &mut impl Write) -> io::Result<()> {
        let Some((mover, lines)) = self.position.to_move().zip(self.lines.as_ref()) else {
            return Ok(());
        };
        writeln!(out, "{mover}'s best lines:")?;
        for line in lines {
            let verdict = words::line_verdict(&line.into(), mover).to_string();
            let moves = Vec::from_iter(line.moves.iter().map(Cell::to_string)).join(" ");
            writeln!(out, "{}", wrapped(&format!("  {verdict:<12} "), &moves))?;
        }
        Ok(())
    }

    pub fn write(&self, out: &mut impl Write, drawing: Drawing) -> io::Result<()> {
        self.write_lines(out)?;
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
        if let Some(lines) = &self.lines {
            moves.retain(|(_, cell)| lines.iter().any(|line| line.moves[0] == *cell));
        }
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

/// The lines have had far longer looks, so no other move is guessed to be better than the last of them.
fn agree_with_lines(
    position: &Position,
    analysis: &Analysis,
    lines: &[BestLine],
    chances: &mut [f64],
) {
    let image = |cell| position.after(cell).map(|next| next.canonical());
    let worse = if position.to_move() == Some(Mark::X) { f64::min } else { f64::max };
    let guessed = analysis.moves().iter().zip(chances).filter(|(found, _)| found.value().is_none());
    let firsts = Vec::from_iter(lines.iter().map(|line| (image(line.moves[0]), line.chance)));
    for (found, chance) in guessed {
        let after = image(found.cell());
        let own = firsts.iter().find(|(first, _)| *first == after).map(|&(_, chance)| chance);
        *chance = own.unwrap_or(
            firsts.iter().fold(*chance, |chance, &(_, most)| worse(chance, most)).clamp(0.01, 0.99),
        );
    }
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
