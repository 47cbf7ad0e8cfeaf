//! The lessons, and the practice of what was once missed.

use super::puzzles::{Source, Stage};
use super::{Mode, Session};
use crate::course::LESSONS;
use crate::job::Marking;
use crate::view::{Action, Dialog};
use crate::{Aim, Command, Refusal, Topic, words};
use noughts::Game;

impl Session {
    fn steps_to_do(&self, lesson: usize) -> Vec<usize> {
        let lesson = &LESSONS[lesson];
        (0..lesson.length())
            .filter(|&step| !self.progress.learnt.contains(&lesson.step_name(step)))
            .collect()
    }

    /// The first step is asked about first, as the test's length takes a search.
    fn is_done(&self, lesson: usize) -> bool {
        self.progress.learnt.contains(&LESSONS[lesson].step_name(0))
            && self.steps_to_do(lesson).is_empty()
    }

    fn first_lesson_to_do(&self) -> Option<usize> {
        (0..LESSONS.len()).find(|&lesson| !self.is_done(lesson))
    }

    pub(super) fn learn_action(&self) -> Action {
        let done = (0..LESSONS.len()).filter(|&lesson| self.is_done(lesson)).count();
        Action::learn().about(words::course_progress(done, LESSONS.len()))
    }

    pub(super) fn learn_dialog(&self) -> Dialog {
        let next = self.first_lesson_to_do();
        let of_lesson = |(lesson, key): (usize, char)| {
            let steps = LESSONS[lesson].length();
            Action::new(LESSONS[lesson].title, key, Command::Lesson(Some(lesson)))
                .about(words::lesson_progress(steps - self.steps_to_do(lesson).len(), steps))
                .suggested(Some(lesson) == next)
        };
        let left = self.progress.practice.len();
        let about =
            if left == 0 { words::NOTHING_TO_PRACTISE.into() } else { words::practice_left(left) };
        let practice =
            Action::new(words::PRACTICE, 'p', Command::Practice).about(about).enabled(left > 0);
        let lessons = (0..LESSONS.len()).zip(('1'..='6').chain('a'..)).map(of_lesson);
        Dialog::new(
            words::LEARN,
            Vec::new(),
            lessons.chain([practice]).chain(self.minimax_action()).collect(),
        )
    }

    /// A lesson that is done starts again.
    pub(super) fn start_lesson(&mut self, lesson: Option<usize>) -> Result<(), Refusal> {
        self.progress = self.shelf.progress();
        let lesson = lesson.or(self.first_lesson_to_do()).unwrap_or(0);
        let steps = LESSONS.get(lesson).ok_or(words::NOT_NOW)?.length();
        let to_do = Some(self.steps_to_do(lesson)).filter(|steps| !steps.is_empty());
        self.set_step(lesson, to_do.unwrap_or_else(|| (0..steps).collect()))
    }

    fn set_step(&mut self, lesson: usize, to_do: Vec<usize>) -> Result<(), Refusal> {
        self.setup.seed = self.setup.seed.wrapping_add(2);
        let exercise = LESSONS[lesson].exercise(to_do[0], self.setup.seed).ok_or(words::NOT_NOW)?;
        let (aim, game) = (Aim::OneOf(exercise.answers.clone()), exercise.game.clone());
        self.ask(Source::Lesson { lesson, to_do, exercise: exercise.into() }, aim, game);
        Ok(())
    }

    /// The course goes straight on to its next lesson. After its test, people choose, if they have a screen.
    pub(super) fn next_step_of_lesson(&mut self) -> Result<(), Refusal> {
        let puzzle = self.puzzle().filter(|puzzle| puzzle.stage == Stage::Marked(Marking::Solved));
        let Some((&Source::Lesson { lesson, ref to_do, .. }, again)) =
            puzzle.map(|puzzle| (&puzzle.source, puzzle.comes_again()))
        else {
            return Err(words::NOT_NOW.into());
        };
        let to_do = [&to_do[1..], &to_do[..usize::from(again)]].concat();
        let is_of_course = LESSONS[lesson + 1..].iter().any(|later| later.is_test());
        if !to_do.is_empty() {
            self.set_step(lesson, to_do)
        } else if is_of_course || !self.setup.has_screen {
            self.start_lesson(Some((lesson + 1) % LESSONS.len()))
        } else {
            self.show_lessons();
            Ok(())
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| matches!(puzzle.source, Source::Lesson { .. }))
    }

    fn show_lessons(&mut self) {
        self.enter(Mode::Home, Game::new(self.settings.rules));
        self.dialog = Some(Topic::Learn);
    }

    pub(super) fn practise_later(&mut self, game: Game, aim: Aim) {
        self.progress = self.shelf.change_progress(|all| all.add_practice(game, aim));
    }

    pub(super) fn practise(&mut self) -> Result<(), Refusal> {
        let first = self.shelf.progress().practice.into_iter().next();
        let (game, aim) =
            first.ok_or_else(|| Refusal(words::sentence(words::NOTHING_TO_PRACTISE)))?;
        self.ask(Source::Practice, aim, game);
        Ok(())
    }

    /// One that is still to be learnt goes to the back.
    pub(super) fn next_practice(&mut self) {
        let shown = self.first_moves(self.puzzle().map_or(0, |puzzle| puzzle.start));
        self.progress = self.shelf.change_progress(|all| {
            let later = Vec::from_iter(all.practice.extract_if(.., |(game, _)| *game == shown));
            all.practice.extend(later);
        });
        if self.practise().is_err() {
            self.show_lessons();
            self.tell(words::PRACTICE_DONE);
        }
    }
}
