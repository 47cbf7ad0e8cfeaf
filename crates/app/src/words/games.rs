//! Kept games and their scores.

use super::{Language, Message, game_title, player_name, seat_name};
use crate::shelf::{KeptGame, Label, Progress, Rivalry, at_end, is_analysis};
use crate::{Seat, message};
use noughts::{Mark, Rules, Status};

pub fn title_in_play(label: &Label, rules: Rules) -> Message {
    match label.name.as_str() {
        "" if label.is_practice => message!("practice-title", game = game_title(rules)),
        "" => game_title(rules),
        name => Message::as_it_is(name),
    }
}

pub fn players(kept: &KeptGame) -> Message {
    let (seats, first) = (Seat::both(&kept.game), kept.label.first_player);
    let name = |mark: Mark| Seat::persons_name(&kept.game, mark).map(Message::as_it_is);
    let named = |mark: Mark| name(mark).unwrap_or_else(|| seat_name(&seats[mark as usize]));
    let numbered = |mark| name(mark).unwrap_or(player_number(1 + usize::from(mark != first)));
    let both = |[first, second]: [Message; 2]| message!("one-against-other", first, second);
    match seats.each_ref().map(Seat::is_human) {
        _ if is_analysis(&kept.game) => match Mark::BOTH.map(name) {
            [Some(x), Some(o)] => both([x, o]),
            _ => message!("count-of-lines", count = kept.game.lines().len()),
        },
        _ if kept.label.friend.is_some() => message!("with-a-friend"),
        [true, true] if name(Mark::X).or(name(Mark::O)).is_none() => message!("two-players"),
        [true, false] | [false, true] => message!("against", player = named(first.other())),
        [true, true] => both(Mark::BOTH.map(numbered)),
        [false, false] => both(Mark::BOTH.map(named)),
    }
}

pub fn player_number(number: usize) -> Message {
    message!("player-number", number)
}

pub fn state_of(kept: &KeptGame) -> Message {
    let people = Seat::both(&kept.game).iter().filter(|seat| seat.is_human()).count();
    let you = (people == 1 || kept.label.friend.is_some()).then_some(kept.label.first_player);
    let friend = kept.label.friend.as_ref();
    let game = if kept.is_finished() { at_end(&kept.game) } else { kept.game.clone() };
    let called = |mark: Mark| Seat::persons_name(&game, mark).unwrap_or_else(|| mark.to_string());
    match game.status() {
        _ if is_analysis(&game) => message!("analysis"),
        _ if friend.is_some_and(|friend| friend.known_moves < game.moves().len()) => {
            message!("state-not-sent")
        }
        Status::Drawn => message!("state-drawn"),
        Status::Won(winner) if you == Some(winner) => message!("state-won"),
        Status::Won(_) if you.is_some() => message!("state-lost"),
        Status::Won(winner) => message!("name-won", name = called(winner)),
        Status::Playing(_) if kept.label.is_paused => message!("paused"),
        Status::Playing(mover) if you == Some(mover) => message!("your-move"),
        Status::Playing(_) if friend.is_some() => message!("state-their-move"),
        Status::Playing(mover) => message!("state-to-move", name = called(mover)),
    }
}

pub fn ago(milliseconds: u64) -> Message {
    match (milliseconds / 60_000) as usize {
        0 => message!("just-now"),
        count @ ..60 => message!("minutes-ago", count),
        minutes @ ..1_440 => message!("hours-ago", count = minutes / 60),
        minutes @ ..43_800 => message!("days-ago", count = minutes / 1_440),
        minutes @ ..525_600 => message!("months-ago", count = minutes / 43_800),
        minutes => message!("years-ago", count = minutes / 525_600),
    }
}

/// Whom the first player met. `None` for games that were only watched.
fn opponent(rivalry: &Rivalry) -> Option<Message> {
    let or_number = |name: &String, number| match name.is_empty() {
        true => player_number(number),
        false => Message::as_it_is(name),
    };
    Some(match (rivalry.opponent.split('-').next()?, &rivalry.names) {
        ("watch", _) => return None,
        ("two" | "named", names) if names.concat().is_empty() => player_number(2),
        ("two" | "named", [first, second]) => {
            message!(
                "one-against-other",
                first = or_number(first, 1),
                second = or_number(second, 2)
            )
        }
        (crate::shelf::FRIEND, _) => message!("friend"),
        (word, _) => word.parse().map_or(message!("bot"), player_name),
    })
}

/// Some sentences, and a table.
pub fn scores(progress: &Progress, language: Language) -> (Vec<Message>, Vec<Vec<String>>) {
    let row = |rivalry: &Rivalry| {
        let counts = Some(rivalry.in_all()).filter(|counts| *counts != [0; 3])?;
        let names = [game_title(rivalry.rules), opponent(rivalry)?].map(|name| language.say(&name));
        Some(names.into_iter().chain(counts.map(|count| count.to_string())).collect())
    };
    let mut table: Vec<Vec<String>> = progress.rivalries.iter().filter_map(row).collect();
    table.sort_by(|a, b| a[0].cmp(&b[0]));
    let mut text = Vec::from_iter(table.is_empty().then_some(message!("no-scores")));
    if !table.is_empty() {
        let headings = [
            message!("game"),
            message!("scores.against"),
            message!("scores.won"),
            message!("scores.drawn"),
            message!("scores.lost"),
        ];
        table.insert(0, headings.map(|heading| language.say(&heading)).into());
    }
    if progress.highest_grade_solved > 0 {
        text.push(message!("hardest-puzzle", grade = progress.highest_grade_solved));
    }
    (text, table)
}
