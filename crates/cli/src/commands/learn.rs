use super::play::{self, Looks};
use clap::builder::PossibleValuesParser;
use noughts_app::native::{LanguageFlag, PlayFlags};
use noughts_app::{Command, course};
use noughts_arena::Supervisor;
use std::process::ExitCode;

const PRACTICE: &str = "practice";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  noughts learn\n  noughts learn fork --plain\n  noughts learn practice"
)]
pub struct Args {
    /// Which lesson [default: the first that is not done]
    #[arg(value_parser = PossibleValuesParser::new(course::LESSONS.iter().map(|lesson| lesson.name).chain([PRACTICE])))]
    lesson: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    looks: Looks,
}

pub fn run(args: &Args, supervisor: &Supervisor) -> anyhow::Result<ExitCode> {
    let first_command = Some(match args.lesson.as_deref() {
        Some(PRACTICE) => Command::Practice,
        lesson => Command::Lesson(lesson.and_then(course::find)),
    });
    // The lessons name their cells, so the board must too.
    play::play(
        &PlayFlags { first_command, language: args.language, ..PlayFlags::default() },
        &args.looks,
        false,
        supervisor,
    )
}
