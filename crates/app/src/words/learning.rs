//! What is said around the lessons, whose own sentences are in `course`.

use super::counted;
use noughts::Mark;

pub const LEARN: &str = "Learn";
pub const PRACTICE: &str = "Practice";
pub const NOTHING_TO_PRACTISE: &str = "Missed puzzles and reviewed mistakes come here";
pub const LESSON_DONE: &str = "Lesson done!";
pub const TEST_PASSED: &str = "You passed!";
pub const RIGHT: &str = "Right!";
pub const COMES_AGAIN: &str = "It will come again later, for you to do with no help.";
pub const PRACTICE_DONE: &str = "That was the last one to practise.";
pub const ASK_GO_ON: &str = "Go on? [Y/n] ";

pub fn remember(rule: &str) -> String {
    format!("Remember: {rule}")
}

pub fn step_title(lesson: &str, step: usize, steps: usize) -> String {
    format!("{lesson}: {step} of {steps}")
}

pub fn lesson_progress(passed: usize, steps: usize) -> String {
    match passed {
        0 => counted(steps, "step"),
        _ if passed == steps => "Done".into(),
        _ => format!("{passed} of {steps} done"),
    }
}

pub fn course_progress(done: usize, lessons: usize) -> String {
    if done == 0 { String::new() } else { format!("{done} of {lessons}") }
}

pub fn practice_left(count: usize) -> String {
    format!("{} to try again", counted(count, "position"))
}

pub fn avoid_the_trap(mover: Mark, is_opening: bool) -> String {
    match is_opening {
        true => "Answer this opening by the rule that you have learnt.".into(),
        false => format!("There is a trap here. Find a cell where {mover} cannot be beaten."),
    }
}

pub fn spring_the_trap(mover: Mark) -> String {
    format!("{} has fallen into a trap. Find a move that wins by force.", mover.other())
}
