//! One player's audit in words, for its author.

use super::Report;
use crate::commands::review::sum_up;
use crate::drawing::Drawing;
use crate::output::wrapped;
use crate::players::told_apart;
use noughts::coach::review;
use noughts::{Cell, Limits, Position, Rules};
use noughts_app::native::files::{self, FileError};
use noughts_app::view::Board;
use noughts_app::words::{Voice, counted, grouped};
use noughts_app::{Patience, Review};
use noughts_arena::audit::{Atlas, Findings, GAMES_PER_SIDE, Loss, Survey};
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

const MAX_FILE_NAME: usize = 50;
const MAY_REMEMBER: &str = "Its replies seem to depend on more than the board, so it was judged only \
    on whole games, as in a match.";

/// A file for each audit that is complete. One that is there already, and differs, is first copied aside.
pub fn save(folder: &Path, atlas: &Atlas, reports: &[Report]) -> anyhow::Result<()> {
    let stems: Vec<String> = reports.iter().map(|report| file_stem(&report.short_name)).collect();
    for (report, stem) in
        reports.iter().zip(told_apart(&stems)).filter(|(report, _)| !report.findings.was_stopped)
    {
        let (path, mut bytes) = (folder.join(format!("{stem}.txt")), Vec::new());
        describe(&mut bytes, &Drawing::plain(), atlas, report)?;
        if std::fs::read(&path).is_ok_and(|old| old != bytes) {
            files::copy_aside(&path)?;
        }
        files::replace(&path, &String::from_utf8_lossy(&bytes))
            .map_err(|cause| FileError::Unwritable(path, cause))?;
    }
    Ok(())
}

/// `Ada/bot.py` is `ada-bot`. Of a long name, the end tells most.
fn file_stem(name: &str) -> String {
    let name = name.trim_end_matches(".py").to_lowercase();
    let words =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let letters: Vec<char> = words.collect::<Vec<_>>().join("-").chars().collect();
    let stem: String = letters[letters.len().saturating_sub(MAX_FILE_NAME)..].iter().collect();
    if stem.is_empty() { "player".into() } else { stem.trim_start_matches('-').into() }
}

pub fn describe(
    out: &mut impl Write,
    drawing: &Drawing,
    atlas: &Atlas,
    report: &Report,
) -> io::Result<()> {
    let Report { name, findings, error, .. } = report;
    let games = grouped(findings.games);
    match &findings.shortest_loss {
        _ if let Some(error) = error => return writeln!(out, "{name} was not audited: {error}"),
        Some(Loss { forfeit: Some(reason), game, .. }) if game.moves().is_empty() => {
            return writeln!(out, "{name} forfeited a game before its first move: {reason}");
        }
        Some(Loss { forfeit: Some(reason), side, game }) => {
            writeln!(out, "{name} forfeited a game, as {side}: {reason}")?;
            write!(out, "{}", drawing.draw(&Board::of_game(game, false)))?;
            writeln!(out, "The moves so far: {}", listed(game.moves()))?;
            return writeln!(out, "The audit stops at a forfeit.");
        }
        Some(Loss { side, game, .. }) => {
            writeln!(out, "{name} lost {} of {games} games.", grouped(findings.losses))?;
            writeln!(out, "Its shortest loss, as {side}: {}\n", listed(game.moves()))?;
            let verdicts = review(game, Limits::new());
            let told = Review::new(
                game,
                &verdicts,
                Some(*side),
                Voice::plain(game.rules()),
                Patience::FULL,
            );
            sum_up(out, drawing, game, &told, 1)?;
            writeln!(out)?;
        }
        None if findings.was_stopped => {
            return writeln!(
                out,
                "Stopped early: {name} had played {games} games without a loss, which proves nothing."
            );
        }
        None => writeln!(out, "{name} never lost, in {games} games as X and as O.")?,
    }
    if let Some(side) = atlas.doomed_side() {
        let text = format!(
            "In this game {side} loses to best play, so a loss as {side} counts only if it had a way out."
        );
        writeln!(out, "{}", wrapped("", &text))?;
    }
    describe_missed_wins(out, findings)?;
    findings.survey.iter().try_for_each(|survey| describe_survey(out, survey))?;
    if findings.may_remember {
        writeln!(out, "{}", wrapped("", MAY_REMEMBER))?;
    }
    writeln!(out, "{}", how_sure(findings))
}

fn describe_missed_wins(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let example = |positions: &HashSet<Position>| {
        let first =
            positions.iter().max_by_key(|position| (position.empty_count(), position.to_string()));
        first.map(|first| (counted(positions.len(), "position"), analysing(first)))
    };
    match example(&findings.thrown_wins) {
        Some((count, command)) => {
            writeln!(out, "It threw away a win in {count}. To see one: {command}")?
        }
        None if findings.slow_wins.is_empty() => writeln!(out, "It missed no win.")?,
        None => writeln!(out, "It threw away no win.")?,
    }
    example(&findings.slow_wins).iter().try_for_each(|(count, command)| {
        writeln!(out, "In {count} it could have won at once, and chose a slower win, which does no harm.\n  To see one: {command}")
    })
}

fn describe_survey(out: &mut impl Write, survey: &Survey) -> io::Result<()> {
    let [optimal, positions] =
        [survey.optimal, survey.positions].map(|count| grouped(count as u64));
    writeln!(out, "Asked about all {positions} positions, its move is optimal in {optimal}.")?;
    if let Some((position, cell)) = &survey.first_slip {
        writeln!(out, "  Its first slip is {cell} in this position: {}", analysing(position))?;
    }
    if let Some((position, failure)) = &survey.first_failure {
        writeln!(out, "  In {position}, which its own play never reaches, {failure}")?;
    }
    let [as_x, as_o] = survey.versus_random.map(percent);
    writeln!(out, "Against random moves it wins {as_x} of games as X, and {as_o} as O.")
}

fn how_sure(findings: &Findings) -> String {
    match findings {
        Findings { was_stopped: true, .. } => "Stopped early: this audit is not complete.".into(),
        Findings { is_sample: true, survey: Some(_), .. } => {
            "It varies its replies, so this is a sample, not a proof.\nFor exact figures, return a dict from moves to probabilities.".into()
        }
        Findings { is_sample: true, .. } => format!(
            "It varies its replies, so this is a sample (up to {} games a side), not a proof.",
            grouped(GAMES_PER_SIDE.into())
        ),
        _ => "Every line of play was tried. It was never seen to vary a reply.".into(),
    }
}

/// The command that explains a position.
fn analysing(position: &Position) -> String {
    match position.rules() {
        Rules::CLASSIC => format!("noughts analyse {position}"),
        rules => format!("noughts analyse {position} --game {rules}"),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

pub fn listed(moves: &[Cell]) -> String {
    let names: Vec<String> = moves.iter().map(Cell::to_string).collect();
    if names.is_empty() { "none".into() } else { names.join(" ") }
}
