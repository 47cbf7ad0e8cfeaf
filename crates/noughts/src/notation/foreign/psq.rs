//! Piskvork's games: a line with the size, then a line `column,row,time` for each move, from 1. Gomocup adds the two
//! players, a status, and a line with the winner's number and the league.

use super::builder::Builder;
use super::{ImportError, check_rules, on_board};
use crate::{Cell, Game, Mark, ParseError, Position, Rules};

pub(super) const START: &str = "Piskvorky ";

pub(super) fn read(text: &str, usual: Rules) -> Result<Game, ImportError> {
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let (head, rest) = lines.split_first().unwrap_or((&"", &[]));
    let (moves, foot) = rest.split_at(rest.iter().take_while(|line| is_move(line)).count());
    if foot.iter().any(|line| line.starts_with(START)) {
        return Err(ImportError::SeveralGames);
    } else if foot.iter().any(|line| is_move(line)) {
        return Err(ImportError::NotUnderstood(foot[0].into()));
    }
    let ending =
        foot.last().and_then(|line| line.split_once(',')).filter(|(winner, _)| is_number(winner));
    ending.map_or(Ok(()), |(_, league)| check_rules(league))?;

    let size =
        head.trim_start_matches(START).split(',').next().and_then(|size| size.split_once('x'));
    let size = size.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = size.ok_or_else(|| ImportError::NotUnderstood((*head).into()))?;
    let mut builder = Builder::new(Position::new(on_board(width, height, usual)?));
    for &line in moves {
        builder.play(cell(line).ok_or_else(|| ParseError::OffBoard(line.into()))?)?;
    }
    let main_line = builder.line.clone();
    let mut game = builder.finish(&main_line);
    // The head ends with the number of the player who starts.
    let marks = if head.ends_with(" 1") { [Mark::O, Mark::X] } else { Mark::BOTH };
    for (mark, name) in marks.into_iter().zip(foot.iter().take_while(|line| !is_number(line))) {
        game.set_name(mark, if ending.is_some() && Some(name) == foot.last() { "" } else { name });
    }
    game.set_tag("event", ending.map_or("", |(_, league)| league));
    Ok(game)
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok()
}

fn is_move(line: &str) -> bool {
    line.contains(',') && line.split(',').all(is_number)
}

fn cell(line: &str) -> Option<Cell> {
    let mut numbers =
        line.split(',').map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
    Cell::new(numbers.next()??, numbers.next()??)
}
