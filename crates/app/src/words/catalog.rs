//! What the games and the opponents are.

use super::Message;
use crate::{Seat, message};
use noughts::internal::{MOST_MOVES, Variant};
use noughts::{Player, Rules, RulesError};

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
pub fn short_title(rules: Rules) -> Message {
    let length = rules.line_length();
    match rules.variant() {
        Variant::Ultimate { by_majority: true } => message!("majority.short"),
        Variant::Plain if ![Rules::CLASSIC, Rules::GOMOKU].contains(&rules) => {
            message!("make-a-line.short", length)
        }
        Variant::Misere if rules != Rules::MISERE => message!("avoid-a-line.short", length),
        Variant::Plain | Variant::Misere | Variant::Ultimate { .. } | Variant::Vanishing => {
            game_title(rules)
        }
    }
}

pub fn game_title(rules: Rules) -> Message {
    let (length, width, height) = (rules.line_length(), rules.width(), rules.height());
    match rules.variant() {
        Variant::Plain if rules == Rules::CLASSIC => message!("classic"),
        Variant::Plain if rules == Rules::GOMOKU => message!("gomoku"),
        Variant::Plain => message!("make-a-line", length, width, height),
        Variant::Misere if rules == Rules::MISERE => message!("misere"),
        Variant::Misere => message!("avoid-a-line", length, width, height),
        Variant::Ultimate { by_majority: false } => message!("ultimate"),
        Variant::Ultimate { by_majority: true } => message!("majority"),
        Variant::Vanishing => message!("vanishing"),
    }
}

pub fn game_summary(rules: Rules) -> Message {
    let (length, width, height) = (rules.line_length(), rules.width(), rules.height());
    match rules.variant() {
        Variant::Plain if rules == Rules::CLASSIC => message!("classic.about"),
        Variant::Plain => message!("make-a-line.about", length, width, height),
        Variant::Misere if rules == Rules::MISERE => message!("misere.about"),
        Variant::Misere => message!("avoid-a-line.about", length, width, height),
        Variant::Ultimate { by_majority: false } => message!("ultimate.about"),
        Variant::Ultimate { by_majority: true } => message!("majority.about"),
        Variant::Vanishing => message!("vanishing.about"),
    }
}

pub fn game_rules(rules: Rules) -> Vec<Message> {
    let length = rules.line_length();
    let on_one_board = |goal| vec![message!("rule-turns"), goal, message!("rule-full-board")];
    match rules.variant() {
        Variant::Plain => on_one_board(message!("rule-line-wins", length)),
        Variant::Misere => on_one_board(message!("rule-line-loses", length)),
        Variant::Ultimate { by_majority } => vec![
            message!("rule-small-board"),
            message!("rule-sending"),
            message!("rule-closed-board"),
            if by_majority { message!("rule-majority-end") } else { message!("rule-ultimate-end") },
        ],
        Variant::Vanishing => vec![
            message!("rule-turns"),
            message!("rule-three-wins"),
            message!("rule-vanishing"),
            message!("rule-most-moves", moves = MOST_MOVES),
        ],
    }
}

/// What a newcomer needs to know before the first move, if the status does not say it.
pub fn first_tip(rules: Rules) -> Option<Message> {
    match rules.variant() {
        Variant::Plain | Variant::Misere => None,
        Variant::Ultimate { .. } => Some(message!("tip-ultimate")),
        Variant::Vanishing => Some(message!("tip-vanishing")),
    }
}

pub fn player_name(player: Player) -> Message {
    message!("player", player)
}

pub fn seat_name(seat: &Seat) -> Message {
    match seat {
        Seat::Human => message!("you"),
        &Seat::Computer(player) => player_name(player),
        Seat::Outside(..) => message!("bot"),
    }
}

/// How a player behaves in this game.
pub fn manner(player: Player, rules: Rules) -> Message {
    match (player, rules.variant()) {
        (Player::Random, _) => message!("manner-random"),
        (Player::Minimax, _) => message!("manner-minimax"),
        (Player::Hard, _) if rules == Rules::CLASSIC => message!("manner-classic-hard"),
        (Player::Expert, _) if rules == Rules::CLASSIC => message!("manner-classic-expert"),
        (Player::Expert, _) if rules == Rules::MISERE => message!("manner-small-misere-expert"),
        (_, Variant::Plain) | (Player::Static | Player::Tactical, Variant::Vanishing) => {
            message!("manner", player)
        }
        (_, Variant::Misere) => message!("manner-misere", player),
        (_, Variant::Ultimate { .. }) => message!("manner-ultimate", player),
        (_, Variant::Vanishing) => message!("manner-vanishing", player),
    }
}

pub fn refused_size(cause: &RulesError) -> Message {
    match *cause {
        RulesError::Side(_) => message!("bad-side", most = Rules::MAX_SIDE),
        RulesError::LineLength { longer_side: ..2, .. } => message!("board-too-small"),
        RulesError::LineLength { longer_side: most, .. } => message!("bad-line-length", most),
        _ => message!("not-a-size"),
    }
}
