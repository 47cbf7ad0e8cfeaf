//! A puzzle of some grade, or the practice of what was once missed.

use super::quiz::{Frame, Quiz};
use super::screen::{Next, Screen};
use super::{board, menu};
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::place::Attempt;
use crate::view::{Action, Question, ScreenName};
use crate::{Aim, Command, Grade, Message, Place, Refusal, Topic, View, message, say, words};
use noughts::{Game, Rules};

pub(crate) enum Puzzle {
    BeingMade { grade: Grade, seed: u64 },
    NotFound(Grade),
    Set(Grade, Quiz),
    Practice(Quiz),
}

/// The ladder's grades are stored by number, so a game that came later has puzzles apart from it.
fn game_with_own_puzzles(context: &Context) -> Option<Rules> {
    Some(context.settings.rules).filter(|rules| rules.variant().marks_vanish())
}

/// The way in from the home screen.
pub(super) fn door(context: &Context) -> Action {
    let grade = context.progress.grade;
    let on_ladder = (grade > 0).then(|| message!("grade-of", grade, grades = Grade::HIGHEST));
    let about = game_with_own_puzzles(context).map(words::game_title).or(on_ladder);
    Action::new(say!(context, "puzzles"), 'z', Command::Puzzles)
        .about(context.language().say_all(about))
}

impl Puzzle {
    pub fn of_grade(grade: Grade, context: &mut Context) -> Puzzle {
        Puzzle::BeingMade { grade, seed: context.next_seed() }
    }

    /// The puzzle in hand, or a new one of the grade that has been reached.
    pub fn latest(context: &mut Context) -> Puzzle {
        if let Some(rules) = game_with_own_puzzles(context) {
            return Puzzle::of_grade(Grade::new(1, Some(rules)), context);
        }
        let progress = context.shelf.progress();
        let grade = Grade::new(progress.grade, None);
        match progress
            .puzzle
            .filter(|game| game.rules() == grade.rules() && !game.moves().is_empty())
        {
            Some(game) => Puzzle::Set(grade, Quiz::new(game, grade.aim())),
            None => Puzzle::of_grade(grade, context),
        }
    }

    pub fn practice(context: &mut Context) -> Result<Puzzle, Refusal> {
        let first = context.shelf.progress().practice.into_iter().next();
        let (game, aim) = first.ok_or(message!("nothing-to-practise"))?;
        Ok(Puzzle::Practice(Quiz::new(game, aim)))
    }

    pub fn of_opening(grade: Grade, opening: &Game, attempt: &Attempt) -> Puzzle {
        Puzzle::Set(grade, Quiz::new(opening.clone(), grade.aim()).after(attempt))
    }

    pub fn of_practice(opening: &Game, aim: &Aim, attempt: &Attempt) -> Puzzle {
        Puzzle::Practice(Quiz::new(opening.clone(), aim.clone()).after(attempt))
    }

    fn quiz(&self) -> Option<&Quiz> {
        match self {
            Puzzle::Set(_, quiz) | Puzzle::Practice(quiz) => Some(quiz),
            Puzzle::BeingMade { .. } | Puzzle::NotFound(_) => None,
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Next {
        let shown = match self {
            &mut (Puzzle::BeingMade { grade, .. }
            | Puzzle::NotFound(grade)
            | Puzzle::Set(grade, _)) => {
                return Next::Then(vec![Command::Puzzle(grade)]);
            }
            Puzzle::Practice(quiz) => quiz.opening(),
        };
        // One that is still to be learnt goes to the back.
        context.change_progress(move |all| {
            let later = Vec::from_iter(all.practice.extract_if(.., |(game, _)| *game == shown));
            all.practice.extend(later);
        });
        if context.progress.practice.is_empty() {
            context.tell(message!("practice-done"));
            return Next::Then(vec![Command::Home, Command::Show(Topic::Learn)]);
        }
        Next::Then(vec![Command::Practice])
    }

    fn set(&mut self, grade: Grade, found: Option<Box<Game>>, context: &mut Context) {
        let Some(game) = found.map(|game| *game) else { return *self = Puzzle::NotFound(grade) };
        if grade.is_on_ladder() {
            let in_hand = (grade.number(), Some(game.clone()));
            context.change_progress(move |all| (all.grade, all.puzzle) = in_hand.clone());
        }
        *self = Puzzle::Set(grade, Quiz::new(game, grade.aim()));
    }
}

fn record_try(grade: Grade, quiz: &Quiz, is_solved: bool, context: &mut Context) {
    let (opening, aim) = (quiz.opening(), quiz.aim.clone());
    if !is_solved {
        context.change_progress(move |all| all.add_practice(opening.clone(), aim.clone()));
    } else if grade.is_on_ladder() {
        context.change_progress(move |all| {
            all.highest_grade_solved = all.highest_grade_solved.max(grade.number());
            all.puzzle.take_if(|in_hand| in_hand.moves() == opening.moves());
        });
    }
}

fn title(grade: Grade) -> Message {
    let game = words::game_title(grade.rules());
    message!("puzzle-title", grade = grade.number(), grades = Grade::HIGHEST, game)
}

fn other_grades(grade: Grade, context: &Context) -> Vec<Action> {
    vec![
        Action::new(say!(context, "harder"), '+', Command::Puzzle(grade.step(1)))
            .enabled(grade.number() < Grade::HIGHEST),
        Action::new(say!(context, "easier"), '-', Command::Puzzle(grade.step(-1)))
            .enabled(grade.number() > 1),
    ]
}

fn view_with_no_puzzle(grade: Grade, is_being_made: bool, context: &Context) -> View {
    let (others, language) = (other_grades(grade, context), context.language());
    let hint = Action::new(say!(language, "hint"), 'h', Command::Hint).enabled(false);
    let (status, detail, first) = match is_being_made {
        true => (say!(language, "making-puzzle"), String::new(), hint),
        false => {
            (say!(language, "no-puzzle"), say!(language, "no-puzzle.about"), others[0].clone())
        }
    };
    let next = Action::next(language).suggested(!is_being_made);
    View {
        title: language.say(&title(grade)),
        status,
        detail,
        is_over: !is_being_made,
        actions: Action::between_home_and_menu([first, next], language),
        menu: menu::of(others, context),
        ..board::view(&Game::new(grade.rules()), false, None, None, context)
    }
}

impl Screen for Puzzle {
    fn view(&self, context: &Context) -> View {
        let framed = |quiz: &Quiz, title, comes_again: bool, others| {
            let praise = if comes_again {
                (message!("right"), Some(message!("comes-again")))
            } else {
                (message!("solved"), None)
            };
            quiz.view(Frame { title, praise, own_words: None, may_skip: true, others }, context)
        };
        let view = match self {
            &Puzzle::BeingMade { grade, .. } => view_with_no_puzzle(grade, true, context),
            &Puzzle::NotFound(grade) => view_with_no_puzzle(grade, false, context),
            Puzzle::Set(grade, quiz) => {
                framed(quiz, title(*grade), false, other_grades(*grade, context))
            }
            Puzzle::Practice(quiz) => {
                let title = message!("practice-title", game = words::game_title(quiz.game.rules()));
                framed(quiz, title, quiz.has_slipped, vec![Action::learn(context.language())])
            }
        };
        View { screen: ScreenName::Puzzle, ..view }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match (command, &mut *self) {
            (Command::Next, _) => return Ok(self.go_on(context)),
            (Command::Refresh, _) => {}
            (command, Puzzle::Set(_, quiz) | Puzzle::Practice(quiz)) => {
                quiz.obey(command, context)?
            }
            (_, Puzzle::BeingMade { .. } | Puzzle::NotFound(_)) => {
                return Err(message!("not-now").into());
            }
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        let attempt = self.quiz().map(Quiz::attempt).unwrap_or_default();
        match self {
            &Puzzle::BeingMade { grade, .. }
            | &Puzzle::NotFound(grade)
            | &Puzzle::Set(grade, _) => {
                Place::Puzzle { grade, opening: self.quiz().map(Quiz::opening), attempt }
            }
            Puzzle::Practice(quiz) => {
                Place::Practice { opening: quiz.opening(), aim: quiz.aim.clone(), attempt }
            }
        }
    }

    fn task(&self, _: &Context) -> Option<Task> {
        match *self {
            Puzzle::BeingMade { grade, seed } => Some(Task::MakePuzzle { grade, seed }),
            _ => self.quiz()?.task(),
        }
    }

    fn hear(&mut self, finding: Finding, context: &mut Context) {
        match (&mut *self, finding) {
            (&mut Puzzle::BeingMade { grade, .. }, Finding::Puzzle(found)) => {
                self.set(grade, found, context)
            }
            (Puzzle::Set(grade, quiz), finding) => {
                if let Some(is_solved) = quiz.hear(finding) {
                    record_try(*grade, quiz, is_solved, context);
                }
            }
            (Puzzle::Practice(quiz), finding) => {
                if quiz.hear(finding).is_some() && !quiz.has_slipped {
                    let learnt = quiz.opening();
                    context.change_progress(move |all| {
                        all.practice.retain(|(game, _)| *game != learnt)
                    });
                }
            }
            (Puzzle::BeingMade { .. } | Puzzle::NotFound(_), _) => {}
        }
    }

    fn question(&self) -> Option<Question> {
        match self {
            Puzzle::BeingMade { .. } => None,
            Puzzle::NotFound(_) => Some(Question::Offer {
                text: message!("ask-another"),
                yes: Command::Next,
                no: None,
            }),
            Puzzle::Set(_, quiz) => quiz.question(message!("ask-another")),
            Puzzle::Practice(quiz) => quiz.question(message!("ask-go-on")),
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.quiz()?.game)
    }
}
