//! Hints, and the values of the cells.

use crate::advice::MoveWorth;
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::view::{Action, Badge, Board, Worth};
use crate::{Aim, Command, Language, say, words};
use noughts::internal::remarks::{Claim, Hint, Remark};
use noughts::{Cell, Game};

/// What the coach has been asked about one board, and what it has answered.
#[derive(Default)]
pub struct Coaching {
    /// 1 for the nudge, 2 for the move.
    hints_asked: u8,
    /// The answer may be that there is none.
    hint: Option<Option<Hint>>,
    values: Option<Vec<(Cell, MoveWorth)>>,
}

impl Coaching {
    pub fn ask_for_hint(&mut self) {
        self.hints_asked = 2.min(self.hints_asked + 1);
    }

    /// A hint on show makes way for the key to the values.
    pub fn toggle_values(&mut self, context: &mut Context) {
        context.shows_values ^= true;
        self.hints_asked = 0;
    }

    fn lacks_hint(&self) -> bool {
        self.hints_asked > 0 && self.hint.is_none()
    }

    pub fn task(&self, game: &Game, aim: Option<Aim>, shows_values: bool) -> Option<Task> {
        if self.lacks_hint() {
            return Some(Task::Hint { game: game.clone(), aim });
        }
        (shows_values && self.values.is_none()).then(|| Task::Values { game: game.clone() })
    }

    pub fn hear(&mut self, finding: Finding) {
        match finding {
            Finding::Hint(hint) => self.hint = Some(hint),
            Finding::Values(values) => self.values = Some(values),
            _ => {}
        }
    }

    /// Marks on the board what the coach is speaking of, and returns its words, if it has any.
    pub fn speak(
        &self,
        game: &Game,
        board: &mut Board,
        shows_values: bool,
        context: &Context,
    ) -> Option<String> {
        let (values, language) =
            (self.values.as_deref().filter(|_| shows_values), context.language());
        board.add_badges(&words::badges(values.unwrap_or_default(), language));
        let remark = match (&self.hint, self.hints_asked) {
            (Some(Some(Hint { advice: Some(advice), .. })), 2) => {
                board.add_badges(&badges(advice, language));
                advice
            }
            (Some(Some(hint)), 1..) => &hint.nudge,
            (Some(None), 1..) => return Some(say!(language, "no-hint")),
            _ if self.lacks_hint() || shows_values && values.is_none() => {
                return Some(say!(language, "let-me-look"));
            }
            _ => {
                let is_spelled_out =
                    board.width <= 3 && board.height <= 3 && !context.setup.naming.speaks_digits;
                let mover = game.position().to_move()?;
                return Some(words::badge_key(mover, values?, is_spelled_out, language));
            }
        };
        board.light(&remark.cells());
        Some(context.voice(game.rules()).remark(remark))
    }

    pub fn hint_action(&self, language: Language) -> Action {
        let is_first = self.hints_asked == 0;
        let label = if is_first { say!(language, "hint") } else { say!(language, "show-me") };
        Action::new(label, 'h', Command::Hint)
    }
}

/// On the move, and on those that may follow it.
fn badges(advice: &Remark, language: Language) -> Vec<(Cell, Badge)> {
    let first = match advice.claims[0] {
        Claim::HoldsOut | Claim::SeemsToHoldOut => {
            Badge::pointing(Worth::Draw, say!(language, "badge-hold-out"))
        }
        _ => Badge::pointing(Worth::Win, say!(language, "badge-play-here")),
    };
    let play = match advice.claims.last() {
        Some(Claim::SeemsToGoOn { play }) => play.as_slice(),
        _ => &[],
    };
    let numbered = |(number, &cell): (usize, &Cell)| {
        let long = say!(language, "badge-then", number);
        (cell, Badge { worth: Worth::Draw, long, short: number.to_string(), shade: None })
    };
    [(advice.cell, first)].into_iter().chain((2..).zip(play).map(numbered)).collect()
}
