//! What the games and the opponents are.

use noughts::internal::{MOST_MOVES, Variant};
use noughts::{Player, Rules, RulesError};

const TAKE_TURNS: &str = "X goes first. Take turns to put your mark in a free cell.";

pub const LEVELS: [Player; 4] = [Player::Easy, Player::Medium, Player::Hard, Player::Expert];

/// The games on the home screen, each with the moves of its picture. Any other can be typed.
pub fn featured_games() -> impl Iterator<Item = (Rules, &'static str)> {
    let games = [
        ("classic", "a1 b1 b2 a3 c3"),
        ("vanishing", "a1 b1 c1 a2 b3 c3"),
        ("misere", "b2 a1 a2 c1 b3 b1"),
        ("6,6,4", "c3 d3 d4 c4 b5 e2 b2 f1"),
        ("gomoku", "h8 h7 g7 i7 i9 j7 f6 e5 j10"),
        (
            "ultimate",
            "b2 d6 c8 g6 b7 d2 b6 f9 h9 d7 c2 g5 c4 g3 a8 a5 a4 a2 b4 d3 b8 f5 g4 b3 e8 d4 \
             a3 d5 i1 i3 h8 d1 c1",
        ),
        (
            "ultimate-majority",
            "e9 d8 b6 d7 c1 i2 g6 a7 b1 d1 a1 d9 c8 i6 g8 a6 c9 g7 c7 h1 e3 h7 d3 g1 f6 i7 \
             i1 g2 a5 b4 f3 e5 d5 a4 h6 g4 h3 g3 g5 c4 h5 e4 i4 e6",
        ),
    ];
    games.into_iter().filter_map(|(name, moves)| Some((name.parse().ok()?, moves)))
}

/// What fits under a small picture.
pub fn short_title(rules: Rules) -> String {
    match rules.variant() {
        Variant::Ultimate { by_majority: true } => "Most boards".into(),
        Variant::Plain if ![Rules::CLASSIC, Rules::GOMOKU].contains(&rules) => {
            format!("{} in a row", rules.line_length())
        }
        Variant::Misere if rules != Rules::MISERE => format!("Avoid {}", rules.line_length()),
        Variant::Plain | Variant::Misere | Variant::Ultimate { .. } | Variant::Vanishing => {
            game_title(rules)
        }
    }
}

pub fn game_title(rules: Rules) -> String {
    let size = format!("{} on {}×{}", rules.line_length(), rules.width(), rules.height());
    match rules.variant() {
        Variant::Plain if rules == Rules::CLASSIC => "Classic".into(),
        Variant::Plain if rules == Rules::GOMOKU => "Gomoku".into(),
        Variant::Plain => format!("Make {size}"),
        Variant::Misere if rules == Rules::MISERE => "Misère".into(),
        Variant::Misere => format!("Avoid {size}"),
        Variant::Ultimate { by_majority: false } => "Ultimate".into(),
        Variant::Ultimate { by_majority: true } => "Ultimate majority".into(),
        Variant::Vanishing => "Vanishing".into(),
    }
}

pub fn game_summary(rules: Rules) -> String {
    let (length, width, height) = (rules.line_length(), rules.width(), rules.height());
    match rules.variant() {
        Variant::Plain if rules == Rules::CLASSIC => "Three in a row wins.".into(),
        Variant::Plain => format!("{length} in a row wins, on a {width}×{height} board."),
        Variant::Misere if rules == Rules::MISERE => "Back to front: three in a row loses.".into(),
        Variant::Misere => format!("{length} in a row loses, on a {width}×{height} board."),
        Variant::Ultimate { by_majority: false } => {
            "Nine boards in one. Your move picks the board for the reply.".into()
        }
        Variant::Ultimate { by_majority: true } => {
            "Ultimate, but with no line the most boards win.".into()
        }
        Variant::Vanishing => "Three marks each: a fourth makes your oldest vanish.".into(),
    }
}

pub fn game_rules(rules: Rules) -> Vec<String> {
    let line = format!("{} or more in a row, across, down or diagonally", rules.line_length());
    let on_one_board = |goal| {
        vec![TAKE_TURNS.into(), goal, "If the board fills up with no line, it is a draw.".into()]
    };
    match rules.variant() {
        Variant::Plain => on_one_board(format!("The first to get {line}, wins.")),
        Variant::Misere => on_one_board(format!(
            "Whoever gets {line}, loses. Try to leave the other player no safe cell."
        )),
        Variant::Ultimate { by_majority } => ultimate_rules(by_majority),
        Variant::Vanishing => vec![
            TAKE_TURNS.into(),
            "The first to get three in a row, across, down or diagonally, wins.".into(),
            "You have only three marks. When you put down a fourth, your oldest vanishes. It is \
             drawn faded: it cannot be part of your line, and you cannot play in its cell."
                .into(),
            format!("After {MOST_MOVES} moves with no line, it is a draw."),
        ],
    }
}

fn ultimate_rules(by_majority: bool) -> Vec<String> {
    let ending = if by_majority { "whoever won more boards wins" } else { "it is a draw" };
    vec![
        "Three in a row on a small board wins that board.".into(),
        "The cell that you pick sends the other player to the matching board: play a top-left \
         cell, and they must play in the top-left board."
            .into(),
        "A board that is won or full is closed. If you are sent there, play in any open board."
            .into(),
        format!(
            "Three won boards in a row win the game. If every board closes without that, {ending}."
        ),
    ]
}

/// What a newcomer needs to know before the first move, if the status does not say it.
pub fn first_tip(rules: Rules) -> &'static str {
    match rules.variant() {
        Variant::Plain | Variant::Misere => "",
        Variant::Ultimate { .. } => {
            "The cell that you pick sends the other player to the matching board: a top-left cell, \
             to the top-left board."
        }
        Variant::Vanishing => {
            "When you have three marks, your oldest fades. Your next move makes it vanish."
        }
    }
}

/// How a player behaves in this game.
pub fn player_summary(player: Player, rules: Rules) -> &'static str {
    let is_3x3 = rules.area() == 9 && rules.width() == 3;
    // Easy, medium, hard and expert; then static and tactical.
    let summaries = match rules.variant() {
        Variant::Plain => [
            "Tries its best, but misses a lot.",
            "Wins and blocks, but falls for a double threat.",
            if is_3x3 {
                "Sees double threats. A win is an event."
            } else {
                "Looks a few moves ahead, and sets traps."
            },
            if rules == Rules::CLASSIC {
                "Never loses, and sets traps. Can you draw?"
            } else {
                "Our strongest. It finds long forced wins."
            },
            "The free cell with the most lines through it.",
            "Wins or blocks if it can, or else plays as Static.",
        ],
        Variant::Misere => [
            "Often makes a line by mistake.",
            "Avoids a line if it can, but does not plan.",
            "Plans ahead, and seldom slips.",
            if rules == Rules::MISERE {
                "Never loses. Can you draw?"
            } else {
                "Our strongest. It leaves you no safe cell."
            },
            "The free cell with the most lines through it: a poor plan here.",
            "Avoids a line if it can, and else plays as Static.",
        ],
        Variant::Ultimate { .. } => [
            "Grabs small boards, and forgets where it sends you.",
            "Thinks a little about where it sends you.",
            "Plans several boards ahead.",
            "Our strongest. It gives up boards to win the game.",
            "A small board's centre, then its corners, then its edges.",
            "Wins or blocks a small board, or else plays as Static.",
        ],
        Variant::Vanishing => [
            "Forgets that marks vanish.",
            "Wins and blocks, but does not see that a block will vanish.",
            "Aims at the mark that you will lose next.",
            "Always wins if it starts. If you start, it sets traps.",
            "The free cell with the most lines through it.",
            "Wins or blocks if it can, or else plays as Static.",
        ],
    };
    match player {
        Player::Random => "Any free cell, by chance.",
        Player::Minimax => "Looks at every way to the end. Small boards only.",
        Player::Static => summaries[4],
        Player::Tactical => summaries[5],
        level => summaries[LEVELS.iter().position(|&known| known == level).unwrap_or(3)],
    }
}

pub fn refused_size(cause: &RulesError) -> String {
    match cause {
        RulesError::Side(_) => {
            format!("A board has from 1 to {} columns and rows.", Rules::MAX_SIDE)
        }
        RulesError::LineLength { longer_side: ..2, .. } => {
            "A board needs at least two cells.".into()
        }
        RulesError::LineLength { longer_side, .. } => {
            format!("On that board a line can be from 2 to {longer_side} long.")
        }
        other => super::sentence(&other.to_string()),
    }
}
