//! The home screen, the list of games, and the dialogs.

use super::{capitalised, counted, game_title, printable};
use crate::shelf::{KeptGame, Label, Progress, Rivalry, at_end};
use crate::{Grade, Seat, Starter};
use noughts::{Cell, Mark, Rules, Status};

pub const CONTINUE: &str = "Continue";
pub const PLAY: &str = "Play";
pub const GAME: &str = "Game";
pub const LEVEL: &str = "Level";
pub const WHO_STARTS: &str = "Who starts?";
pub const NO_COMPUTER: &str = "The computer is not playing.";
pub const MY_GAMES: &str = "My games";
pub const MENU: &str = "Menu";
pub const MORE: &str = "More";
pub const NAMES: &str = "Names";
pub const A_NAME: &str = "A name, or nothing";
pub const NAME_IS_A_PLAYERS: &str = "That name is the computer's. Pick another.";
pub const OTHER_LINES: &str = "Other lines";
pub const ABOUT_LINES: &str =
    "Moves that were played in this game, and then left. Pick a line to go on with it.";
pub const CLOSE: &str = "Close";
pub const OPTIONS: &str = "Options";
pub const RULES: &str = "Rules";
pub const KEYS: &str = "Keys";
pub const SCORES: &str = "Scores";
pub const CLEAR_SCORE: &str = "Clear the score";
pub const ABOUT_CLEARING: &str = "It goes back to nothing. The totals in My games stay.";
pub const METHODS: &str = "Textbook players";
pub const ABOUT_METHODS: &str = "The methods that a course teaches, from the simplest up.";
pub const OTHER_SIZE: &str = "Other size";
pub const OTHER_GAME: &str =
    "Columns, rows and how many in a row, such as 19x19, 7 6 4 or 4 4 3 misère";
pub const NOT_A_SIZE: &str = "Type two or three numbers, such as 9x9 or 7 6 4.";
pub const NAME_OF_GAME: &str = "A name for this game";
pub const ABOUT_EXPORT: &str = "Save all in one file";
pub const ABOUT_IMPORT: &str = "Add the games from a file";
pub const NOT_ON_SHELF: &str = "That game is no longer kept.";

/// A choice's label, and what it means.
pub fn starter_words(starter: Starter) -> (&'static str, &'static str) {
    match starter {
        Starter::You => ("You", "You play X and move first."),
        Starter::Computer => ("Computer", "It plays X, and you play O."),
        Starter::TwoPlayers => ("Two players", "Take turns with someone beside you."),
        Starter::Friend => ("Far friend", "You start, and send each move as a link."),
        Starter::Watch => ("Watch", "See the computer play itself."),
    }
}

pub fn seat_name(seat: &Seat) -> String {
    match seat {
        Seat::Human => super::YOU.into(),
        Seat::Computer(player) => capitalised(&player.to_string()),
        Seat::Outside(..) => "Bot".into(),
    }
}

pub fn title_in_play(label: &Label, rules: Rules) -> String {
    match label.name.as_str() {
        "" if label.is_practice => format!("Practice: {}", game_title(rules)),
        "" => game_title(rules),
        name => name.into(),
    }
}

/// Above the board, where a game that counts has its score.
pub fn does_not_count(title: &str) -> String {
    format!("{title} · does not count")
}

pub fn ask_for_name(mark: Mark) -> String {
    format!("Who plays {mark}?")
}

pub fn players(kept: &KeptGame) -> String {
    let (seats, first) = (Seat::both(&kept.game), kept.label.first_player);
    let name = |mark: Mark| Seat::persons_name(&kept.game, mark);
    let named = |mark: Mark| name(mark).unwrap_or_else(|| seat_name(&seats[mark as usize]));
    match seats.each_ref().map(Seat::is_human) {
        _ if kept.label.friend.is_some() => "With a far friend".into(),
        [true, true] if name(Mark::X).or(name(Mark::O)).is_none() => "Two players".into(),
        [true, false] | [false, true] => format!("Against {}", named(first.other())),
        [true, true] => {
            let numbered =
                |mark| name(mark).unwrap_or(super::player_number(1 + usize::from(mark != first)));
            Mark::BOTH.map(numbered).join(" and ")
        }
        [false, false] => Mark::BOTH.map(named).join(" and "),
    }
}

pub fn state_of(kept: &KeptGame) -> String {
    let people = Seat::both(&kept.game).iter().filter(|seat| seat.is_human()).count();
    let you = (people == 1 || kept.label.friend.is_some()).then_some(kept.label.first_player);
    let friend = kept.label.friend.as_ref();
    let game = if kept.is_finished() { at_end(&kept.game) } else { kept.game.clone() };
    let called = |mark: Mark| Seat::persons_name(&game, mark).unwrap_or_else(|| mark.to_string());
    match game.status() {
        _ if friend.is_some_and(|friend| friend.known_moves < game.moves().len()) => {
            "Not sent yet".into()
        }
        Status::Drawn => "Drawn".into(),
        Status::Won(winner) if you == Some(winner) => "You won".into(),
        Status::Won(_) if you.is_some() => "You lost".into(),
        Status::Won(winner) => format!("{} won", called(winner)),
        Status::Playing(_) if kept.label.is_paused => "Paused".into(),
        Status::Playing(mover) if you == Some(mover) => "Your move".into(),
        Status::Playing(_) if friend.is_some() => "Their move".into(),
        Status::Playing(mover) => format!("{} to move", called(mover)),
    }
}

pub fn ago(milliseconds: u64) -> String {
    let minutes = (milliseconds / 60_000) as usize;
    let units = [(525_600, "year"), (43_800, "month"), (1_440, "day"), (60, "hour"), (1, "minute")];
    let unit = units.into_iter().find(|&(length, _)| minutes >= length);
    unit.map_or("just now".into(), |(length, name)| {
        format!("{} ago", counted(minutes / length, name))
    })
}

pub fn games_kept(count: usize) -> String {
    if count == 0 { String::new() } else { counted(count, "game") }
}

pub fn puzzle_progress(grade: usize) -> String {
    if grade == 0 { String::new() } else { format!("Grade {grade} of {}", Grade::HIGHEST) }
}

pub fn about_shelf(games: usize) -> String {
    match games {
        0 => "No games yet. Each game that you play is kept here.".into(),
        _ => format!("{} kept.", super::counted_grouped(games as u64, "game")),
    }
}

/// For the games to continue that the home screen has no room for.
pub fn more_to_continue(count: usize) -> String {
    if count == 0 { String::new() } else { format!("{count} more in My games") }
}

pub fn delete_warning(title: &str) -> String {
    format!("“{}” will be gone for good. The score stays.", printable(title))
}

/// Some sentences, and a table.
pub fn scores(progress: &Progress) -> (Vec<String>, Vec<Vec<String>>) {
    let row = |rivalry: &Rivalry| {
        let opponent = match rivalry.opponent.split('-').next()? {
            "watch" => return None,
            "two" | "named" => match &rivalry.names {
                [first, second] if first.is_empty() && second.is_empty() => super::player_number(2),
                [first, second] => {
                    let or_number = |name: &String, number| {
                        if name.is_empty() { super::player_number(number) } else { name.clone() }
                    };
                    format!("{} against {}", or_number(first, 1), or_number(second, 2))
                }
            },
            word => capitalised(word),
        };
        let counts = Some(rivalry.in_all()).filter(|counts| *counts != [0; 3])?;
        Some(
            [game_title(rivalry.rules), opponent]
                .into_iter()
                .chain(counts.map(|n| n.to_string()))
                .collect(),
        )
    };
    let mut table: Vec<Vec<String>> = progress.rivalries.iter().filter_map(row).collect();
    table.sort_by(|a, b| a[0].cmp(&b[0]));
    let mut text =
        Vec::from_iter(table.is_empty().then(|| "Finish a game, and it is counted here.".into()));
    if !table.is_empty() {
        table.insert(0, ["Game", "Against", "Won", "Drawn", "Lost"].map(String::from).into());
    }
    if progress.highest_grade_solved > 0 {
        text.push(format!("Your hardest puzzle so far: grade {}.", progress.highest_grade_solved));
    }
    (text, table)
}

/// The start of a line from where it leaves the main one, after so many moves.
pub fn other_line(shared: usize, rest: &[Cell]) -> (String, String) {
    const SHOWN: usize = 4;
    let cells = Vec::from_iter(rest.iter().take(SHOWN).map(Cell::to_string)).join(" ");
    let more = if rest.len() > SHOWN { " …" } else { "" };
    (format!("From move {}: {cells}{more}", shared + 1), counted(shared + rest.len(), "move"))
}
