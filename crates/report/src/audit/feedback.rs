//! One player's audit in words, for its author.

use super::Report;
use crate::Directions;
use crate::drawing::Drawing;
use crate::review::sum_up;
use crate::text::{counted, grouped};
use crate::text::{listed, percent, wrapped};
use noughts::coach::review;
use noughts::{Limits, Position};
use noughts_app::Patience;
use noughts_app::advice::Review;
use noughts_app::view::Board;
use noughts_arena::audit::{Atlas, Findings, GAMES_PER_SIDE, Loss, Survey};
use std::collections::HashSet;
use std::io::{self, Write};

const MAY_REMEMBER: &str = "Its replies seem to depend on more than the board, so it was judged only \
    on whole games, as in a match.";

pub fn write(
    out: &mut impl Write,
    drawing: &Drawing,
    atlas: &Atlas,
    report: &Report,
    directions: &Directions,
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
            let told = Review::new(game, &verdicts, Some(*side), Patience::FULL);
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
    describe_missed_wins(out, findings, directions)?;
    findings.survey.iter().try_for_each(|survey| describe_survey(out, survey, directions))?;
    if findings.may_remember {
        writeln!(out, "{}", wrapped("", MAY_REMEMBER))?;
    }
    writeln!(out, "{}", how_sure(findings))
}

fn describe_missed_wins(
    out: &mut impl Write,
    findings: &Findings,
    directions: &Directions,
) -> io::Result<()> {
    let example = |positions: &HashSet<Position>| {
        let first =
            positions.iter().max_by_key(|position| (position.empty_count(), position.to_string()));
        first.map(|first| (counted(positions.len(), "position"), (directions.to_analyse)(first)))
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

fn describe_survey(
    out: &mut impl Write,
    survey: &Survey,
    directions: &Directions,
) -> io::Result<()> {
    let [optimal, positions] =
        [survey.optimal, survey.positions].map(|count| grouped(count as u64));
    writeln!(out, "Asked about all {positions} positions, its move is optimal in {optimal}.")?;
    if let Some((position, cell)) = &survey.first_slip {
        writeln!(
            out,
            "  Its first slip is {cell} in this position: {}",
            (directions.to_analyse)(position)
        )?;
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
