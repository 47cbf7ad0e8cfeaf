//! Hints, and the values of the cells.

use crate::advice::Hint;
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::view::{Action, Badge, Board};
use crate::words::{self, Remark};
use crate::{Aim, Command};
use noughts::{Cell, Game};

/// What the coach has been asked about one board, and what it has answered.
#[derive(Default)]
pub struct Coaching {
    /// 1 for the nudge, 2 for the move.
    hints_asked: u8,
    hint: Option<Hint>,
    badges: Option<Vec<(Cell, Badge)>>,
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

    pub fn task(
        &self,
        game: &Game,
        aim: Option<Aim>,
        shows_values: bool,
        context: &Context,
    ) -> Option<Task> {
        if self.lacks_hint() {
            return Some(Task::Hint {
                game: game.clone(),
                voice: context.voice(game.rules()),
                aim,
            });
        }
        (shows_values && self.badges.is_none()).then(|| Task::Badges { game: game.clone() })
    }

    pub fn hear(&mut self, finding: Finding) {
        match finding {
            Finding::Hint(hint) => self.hint = Some(hint),
            Finding::Badges(badges) => self.badges = Some(badges),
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
        let badges = self.badges.as_deref().filter(|_| shows_values);
        board.add_badges(badges.unwrap_or_default());
        let remark: Remark = match (&self.hint, self.hints_asked) {
            (Some(hint), 1) => hint.nudge.clone(),
            (Some(hint), 2) => {
                board.add_badges(hint.badge.as_slice());
                hint.advice.clone()
            }
            _ if self.lacks_hint() || shows_values && badges.is_none() => {
                words::LOOKING.to_owned().into()
            }
            _ => {
                let is_spelled_out =
                    board.width <= 3 && board.height <= 3 && !context.setup.naming.speaks_digits;
                words::badge_key(game.position().to_move()?, badges?, is_spelled_out).into()
            }
        };
        board.light(&remark.cells);
        Some(remark.text)
    }

    pub fn hint_action(&self) -> Action {
        Action::new(if self.hints_asked == 0 { "Hint" } else { "Show me" }, 'h', Command::Hint)
    }
}
