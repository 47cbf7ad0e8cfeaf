//! What the engine has found for the board on show.

use crate::advice::{Line, Lines, MoveWorth};
use crate::badge::Badge;
use crate::job::Task;
use crate::view::{BestLine, Board, Worth};
use crate::words::{self, Argument};
use crate::{Language, Message, message};
use noughts::{Cell, Game, Mark};

#[derive(Default)]
pub(super) struct Engine {
    pub is_stopped: bool,
    /// The first move of the line that is drawn on the board.
    pub shown: Option<Cell>,
    found: Option<Lines>,
    rounds: u32,
}

impl Engine {
    pub fn forget(&mut self) {
        *self = Engine { is_stopped: self.is_stopped, ..Engine::default() };
    }

    pub fn is_done(&self) -> bool {
        self.found.as_ref().is_some_and(|found| found.is_final)
    }

    pub fn task(&self, game: Game) -> Option<Task> {
        let goes_on = !self.is_stopped && !self.is_done() && !game.position().is_over();
        goes_on.then_some(Task::Analyse { game, round: self.rounds })
    }

    pub fn hear(&mut self, lines: Lines) {
        (self.found, self.rounds) = (Some(lines), self.rounds + 1);
    }

    fn lines(&self) -> &[Line] {
        self.found.as_ref().map_or(&[], |found| &found.best)
    }

    fn is_shown(&self, line: &Line) -> bool {
        line.moves.first() == self.shown.as_ref()
    }

    /// For a key that goes through the lines, and then shows none.
    pub fn next_to_show(&self) -> Option<Cell> {
        let place = self.lines().iter().position(|line| self.is_shown(line));
        self.lines().get(place.map_or(0, |place| place + 1)).map(|line| line.moves[0])
    }

    pub fn listed(&self, mover: Mark, language: Language) -> Vec<BestLine> {
        let listed = |line: &Line| BestLine {
            moves: line.moves.clone(),
            verdict: language.say(&words::line_verdict(line, mover)),
            leader: (line.chance != 50).then_some(if line.chance > 50 { Mark::X } else { Mark::O }),
            is_shown: self.is_shown(line),
        };
        self.lines().iter().map(listed).collect()
    }

    pub fn state(&self) -> Message {
        match &self.found {
            Some(found) if found.is_final => message!("engine-is-done"),
            _ if self.is_stopped => message!("engine-is-stopped"),
            Some(found) => message!("engine-has-seen", count = Argument::Large(found.work)),
            None => message!("thinking"),
        }
    }

    /// The line that is shown, or else where each line starts.
    pub fn draw(&self, board: &mut Board, mover: Mark, language: Language) {
        let Some(line) = self.lines().iter().find(|line| self.is_shown(line)) else {
            return board.add_badges(&self.badges(mover, language));
        };
        board.squares.iter_mut().for_each(|square| square.badge = None);
        for (before, &cell) in line.moves.iter().enumerate() {
            let index = board.index(cell);
            let square = &mut board.squares[index];
            // Where marks vanish, a line comes back to its own cells.
            if square.mark.is_some() {
                break;
            }
            let mark = if before % 2 == 0 { mover } else { mover.other() };
            (square.mark, square.number, square.is_faded) = (Some(mark), Some(before + 1), true);
        }
    }

    /// A guess has its rank, as its chance is listed for whoever leads.
    fn badges(&self, mover: Mark, language: Language) -> Vec<(Cell, Badge)> {
        let ranked = |(line, rank): (&Line, usize)| {
            let badge = match proved_worth(line, mover) {
                Some(worth) => words::badge(worth, language),
                None => Badge {
                    worth: if rank == 1 { Worth::Promising } else { Worth::Unknown },
                    long: format!("#{rank}"),
                    short: format!("#{rank}"),
                    shade: None,
                },
            };
            (line.moves[0], badge)
        };
        self.lines().iter().zip(1..).map(ranked).collect()
    }
}

fn proved_worth(line: &Line, mover: Mark) -> Option<MoveWorth> {
    let moves = line.plies.map(|plies| plies.div_ceil(2));
    let (worth, number) = match if mover == Mark::X { line.chance } else { 100 - line.chance } {
        100 => (Worth::Win, moves),
        0 => (Worth::Loss, moves),
        _ => (Worth::Draw, None),
    };
    line.is_proved.then_some(MoveWorth { worth, number })
}
