//! A button that has just appeared or changed under the finger takes no tap: whoever taps it meant
//! what was there before.

use crate::view::Action;
use crate::{Analysing, Command};
use std::mem::discriminant;

/// How long it takes to see that something is new.
const NEW_FOR_MS: f64 = 400.0;
/// How far apart the two halves of a double tap may be, in CSS pixels.
const FINGER: f32 = 32.0;

#[derive(Default)]
pub struct Taps {
    last: Option<Tap>,
    /// The buttons that last took the place of others with no tap, and when.
    newcomers: Vec<(Command, f64)>,
}

struct Tap {
    command: Command,
    ms: f64,
    place: [f32; 2],
}

impl Taps {
    /// Whether a tap or a click that asks for `command` is meant.
    pub fn admit(&mut self, command: &Command, ms: f64, place: [f32; 2]) -> bool {
        // A cell or an Undo is still what it was, and people do mean two of those that fast.
        let stays = command.may_repeat() || matches!(command, Command::Play(_));
        if let Command::Analysis(Analysing::ShowLine(_)) = command {
            return true;
        }
        let has_changed = |last: &Tap| {
            let is_near =
                last.place.iter().zip(place).all(|(then, now)| (then - now).abs() < FINGER);
            let is_same = stays && discriminant(&last.command) == discriminant(command);
            ms - last.ms < NEW_FOR_MS && is_near && !is_same
        };
        let has_appeared =
            |(newcomer, since): &(Command, f64)| newcomer == command && ms - since < NEW_FOR_MS;
        let is_meant = !self.last.as_ref().is_some_and(has_changed)
            && !self.newcomers.iter().any(has_appeared);
        if is_meant {
            self.last = Some(Tap { command: command.clone(), ms, place });
        }
        is_meant
    }

    /// Hears how the leading buttons changed when an answer came.
    pub fn after_answer(&mut self, before: &[Action], after: &[Action], ms: f64) {
        self.newcomers.retain(|(_, since)| ms - since < NEW_FOR_MS);
        let changed = before.iter().zip(after).filter(|(old, new)| old.command != new.command);
        self.newcomers.extend(changed.map(|(_, new)| (new.command.clone(), ms)));
    }
}
