//! A tab's place, which outlasts a reload.

use super::Session;
use crate::screens::analysis::Analysis;
use crate::screens::editor::Editor;
use crate::screens::lesson::Lesson;
use crate::screens::play::Play;
use crate::screens::puzzle::Puzzle;
use crate::screens::stepper::Stepper;
use crate::screens::visit::Visit;
use crate::{Command, Place, Refusal, message};

impl Session {
    pub fn bookmark(&self) -> Vec<Place> {
        self.screens.iter().map(|screen| screen.place(&self.context)).collect()
    }

    pub fn return_to(&mut self, bookmark: Vec<Place>) {
        if let Err(refusal) = bookmark.iter().try_for_each(|place| self.reopen(place)) {
            self.tell(refusal.0);
        }
        self.settle();
    }

    fn reopen(&mut self, place: &Place) -> Result<(), Refusal> {
        match place {
            Place::Home => {}
            &Place::Games { shown } => self.carry_out(Command::MyGames(shown))?,
            Place::Play { id, unsaved, .. } => self.enter(|context| {
                Play::after_reload(id, unsaved.as_deref(), context)
                    .ok_or(message!("not-on-shelf").into())
            })?,
            Place::Review { .. } => self.carry_out(Command::Review)?,
            &Place::Puzzle { grade, opening: None, .. } => {
                self.carry_out(Command::Puzzle(grade))?
            }
            Place::Puzzle { grade, opening: Some(opening), attempt } => {
                self.enter(|_| Ok(Puzzle::of_opening(*grade, opening, attempt)))?
            }
            Place::Practice { opening, aim, attempt } => {
                self.enter(|_| Ok(Puzzle::of_practice(opening, aim, attempt)))?
            }
            Place::Lesson { name, to_do, seed, attempt } => {
                self.enter(|_| Lesson::after_reload(name, to_do, *seed, attempt))?
            }
            Place::Visit { code, key } => self.enter(|_| Ok(Visit::new(*code, key.clone())))?,
            Place::Analysis { id, unsaved, is_cover, .. } => {
                let analysis = Analysis::after_reload(id, unsaved.as_deref(), &mut self.context);
                let screen = Box::new(analysis.ok_or(message!("not-on-shelf"))?);
                if *is_cover { self.screens.push(screen) } else { self.replace_screens(screen) }
            }
            Place::Editor { rules, marks } => {
                self.screens.push(Box::new(Editor::new(*rules, marks.clone())))
            }
            Place::Stepper { start, prunes, steps } => {
                self.screens.push(Box::new(Stepper::after_reload(start, *prunes, steps)?))
            }
        }
        self.screens.last_mut().into_iter().for_each(|top| top.return_to(place));
        Ok(())
    }
}
