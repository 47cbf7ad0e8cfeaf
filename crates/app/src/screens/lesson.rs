//! A step of a lesson, and the list of lessons.

use super::quiz::{Frame, Quiz};
use super::screen::{Next, Screen};
use super::stepper;
use crate::advice::Marking;
use crate::context::Context;
use crate::course::{self, Exercise, LESSONS};
use crate::job::{Finding, Task};
use crate::place::Attempt;
use crate::shelf::Progress;
use crate::view::{Action, Dialog, Question, ScreenName};
use crate::{Aim, Command, Message, Place, Refusal, Topic, View, message, say};
use noughts::Game;

pub(crate) struct Lesson {
    /// Its place in the course.
    number: usize,
    /// The steps that are left, this one first.
    to_do: Vec<usize>,
    seed: u64,
    exercise: Exercise,
    quiz: Quiz,
}

fn steps_to_do(lesson: usize, progress: &Progress) -> Vec<usize> {
    let lesson = &LESSONS[lesson];
    (0..lesson.length())
        .filter(|&step| !progress.learnt.contains(&lesson.step_name(step)))
        .collect()
}

/// The first step is asked about first, as the test's length takes a search.
fn is_done(lesson: usize, progress: &Progress) -> bool {
    progress.learnt.contains(&LESSONS[lesson].step_name(0))
        && steps_to_do(lesson, progress).is_empty()
}

fn first_to_do(progress: &Progress) -> Option<usize> {
    (0..LESSONS.len()).find(|&lesson| !is_done(lesson, progress))
}

/// The way in from the home screen.
pub(super) fn door(context: &Context) -> Action {
    let done = (0..LESSONS.len()).filter(|&lesson| is_done(lesson, &context.progress)).count();
    let about = (done > 0).then(|| message!("lessons-done", done, lessons = LESSONS.len()));
    Action::learn(context.language()).about(context.language().say_all(about))
}

pub(crate) fn list(context: &Context) -> Dialog {
    let next = first_to_do(&context.progress);
    let of_lesson = |(lesson, key): (usize, char)| {
        let steps = LESSONS[lesson].length();
        let about = match steps - steps_to_do(lesson, &context.progress).len() {
            0 => say!(context, "steps-to-do", steps),
            done if done < steps => say!(context, "steps-done", done, steps),
            _ => say!(context, "all-steps-done"),
        };
        Action::new(context.say(&LESSONS[lesson].title), key, Command::Lesson(Some(lesson)))
            .about(about)
            .suggested(Some(lesson) == next)
    };
    let left = context.progress.practice.len();
    let about = match left {
        0 => say!(context, "nothing-to-practise"),
        count => say!(context, "practice-left", count),
    };
    let practice = Action::new(say!(context, "practice"), 'p', Command::Practice)
        .about(about)
        .enabled(left > 0);
    let lessons = (0..LESSONS.len()).zip(('1'..='6').chain('a'..)).map(of_lesson);
    Dialog::new(
        say!(context, "learn"),
        Vec::new(),
        lessons.chain([practice]).chain(stepper::door(None, context)).collect(),
    )
}

impl Lesson {
    /// That one, or else the first that is not done. One that is done starts again.
    pub fn start(number: Option<usize>, context: &mut Context) -> Result<Lesson, Refusal> {
        context.read_progress();
        let number = number.or(first_to_do(&context.progress)).unwrap_or(0);
        let steps = LESSONS.get(number).ok_or(message!("not-now"))?.length();
        let to_do = Some(steps_to_do(number, &context.progress)).filter(|steps| !steps.is_empty());
        Lesson::at_step(number, to_do.unwrap_or_else(|| (0..steps).collect()), context.next_seed())
    }

    pub fn after_reload(
        name: &str,
        to_do: &[usize],
        seed: u64,
        attempt: &Attempt,
    ) -> Result<Lesson, Refusal> {
        let fits = |&number: &usize| (1..=LESSONS[number].length()).contains(&to_do.len());
        let lesson = Lesson::at_step(
            course::find(name).filter(fits).ok_or(message!("not-now"))?,
            to_do.into(),
            seed,
        )?;
        Ok(Lesson { quiz: lesson.quiz.after(attempt), ..lesson })
    }

    fn at_step(number: usize, to_do: Vec<usize>, seed: u64) -> Result<Lesson, Refusal> {
        let exercise = LESSONS[number].exercise(to_do[0], seed).ok_or(message!("not-now"))?;
        let quiz = Quiz::new(exercise.game.clone(), Aim::OneOf(exercise.answers.clone()));
        Ok(Lesson { number, to_do, seed, exercise, quiz })
    }

    /// Whether a right answer does not count, as it was not the first.
    fn comes_again(&self) -> bool {
        self.quiz.has_slipped && LESSONS[self.number].is_test()
    }

    /// The course goes straight on to its next lesson. After its test, people choose, if they have a screen.
    fn go_on(&mut self, context: &mut Context) -> Result<Next, Refusal> {
        let to_do = [&self.to_do[1..], &self.to_do[..usize::from(self.comes_again())]].concat();
        let is_of_course = LESSONS[self.number + 1..].iter().any(|later| later.is_test());
        Ok(if !to_do.is_empty() {
            *self = Lesson::at_step(self.number, to_do, context.next_seed())?;
            Next::Stay
        } else if is_of_course || !context.setup.has_screen {
            Next::Then(vec![Command::Lesson(Some((self.number + 1) % LESSONS.len()))])
        } else {
            Next::Then(vec![Command::Home, Command::Show(Topic::Learn)])
        })
    }

    fn praise(&self) -> (Message, Option<Message>) {
        let lesson = &LESSONS[self.number];
        let remember = Some(message!("remember", rule = lesson.rule.clone()));
        match self.to_do.len() {
            _ if self.comes_again() => (message!("right"), Some(message!("comes-again"))),
            1 if lesson.is_test() => (message!("test-passed"), remember),
            1 => (message!("lesson-done"), remember),
            _ => (message!("right"), None),
        }
    }

    /// A lesson has sentences of its own for the question and for the right answer.
    fn own_words(&self) -> Option<Message> {
        match self.quiz.marking? {
            Marking::Open => Some(self.exercise.question.clone()),
            Marking::Solved => self.exercise.moral.clone(),
            Marking::Wrong => None,
        }
    }
}

impl Screen for Lesson {
    fn view(&self, context: &Context) -> View {
        let (lesson, steps) = (&LESSONS[self.number], LESSONS[self.number].length());
        let frame = Frame {
            title: message!(
                "step-title",
                lesson = lesson.title.clone(),
                step = steps + 1 - self.to_do.len(),
                steps
            ),
            praise: self.praise(),
            own_words: self.own_words(),
            may_skip: false,
            others: vec![Action::learn(context.language())],
        };
        View { screen: ScreenName::Lesson, ..self.quiz.view(frame, context) }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Next if self.quiz.marking == Some(Marking::Solved) => self.go_on(context),
            command => self.quiz.obey(command, context).map(|()| Next::Stay),
        }
    }

    fn place(&self, _: &Context) -> Place {
        let (name, to_do) = (LESSONS[self.number].name.into(), self.to_do.clone());
        Place::Lesson { name, to_do, seed: self.seed, attempt: self.quiz.attempt() }
    }

    fn task(&self, _: &Context) -> Option<Task> {
        self.quiz.task()
    }

    fn hear(&mut self, finding: Finding, context: &mut Context) {
        if self.quiz.hear(finding) == Some(true) && !self.comes_again() {
            let step = LESSONS[self.number].step_name(self.to_do[0]);
            context.change_progress(move |all| _ = all.learnt.insert(step.clone()));
        }
    }

    fn question(&self) -> Option<Question> {
        self.quiz.question(message!("ask-go-on"))
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.quiz.game)
    }
}
