//! What SGF's properties say of a game in a row. Black is X, and `aa` is a1.

use super::builder::Builder;
use super::sgf_syntax::{Node, Token, property, tokens};
use super::{ImportError, check_rules, on_board};
use crate::rules::{CellSet, Variant, game::tree};
use crate::{Cell, Game, Mark, MoveError, Outcome, ParseError, Position, Rules};

/// For X and for O.
const MOVES: [&str; 2] = ["B", "W"];
const MARKS: [&str; 2] = ["AB", "AW"];
const NAMES: [&str; 2] = ["PB", "PW"];
const TAGS: [(&str, &str); 6] = [
    ("GN", "name"),
    ("EV", "event"),
    ("RO", "round"),
    ("DT", "date"),
    ("PC", "site"),
    ("RE", "result"),
];

pub(super) fn read(text: &str, usual: Rules) -> Result<Game, ImportError> {
    let tokens = tokens(text)?;
    let nodes = || {
        tokens
            .iter()
            .filter_map(|token| if let Token::Node(node) = token { Some(node) } else { None })
    };
    let root = nodes().next().ok_or(ImportError::Brackets)?;
    // Marks may be set up before the first move or variation.
    let is_opening = |token: &&Token| matches!(token, Token::Node(node) if !has_any(node, &MOVES));
    let opening = tokens[1..].iter().take_while(is_opening).count().max(1);
    let mut builder = Builder::new(start(rules(root, usual)?, nodes().take(opening))?);

    let (mut forks, mut main_line) = (Vec::new(), None);
    for (place, token) in tokens.iter().enumerate() {
        match token {
            Token::Open => forks.push(builder.line.len()),
            Token::Close => {
                main_line.get_or_insert_with(|| builder.line.clone());
                builder.go_back_to(forks.pop().unwrap_or(0));
            }
            Token::Node(node) if place > opening && has_any(node, &["AB", "AW", "AE"]) => {
                return Err(ImportError::Edited(builder.line.len()));
            }
            Token::Node(node) => follow(node, &mut builder)?,
        }
    }
    let mut game = builder.finish(&main_line.unwrap_or_default());
    describe(&mut game, root);
    Ok(game)
}

fn has_any(node: &Node, names: &[&str]) -> bool {
    names.iter().any(|name| node.get(name).is_some())
}

fn rules(root: &Node, usual: Rules) -> Result<Rules, ImportError> {
    let declared = root.get("RU").unwrap_or_default();
    check_rules(declared)?;
    // Some programs for gomoku write another game's number, most often Go's.
    let is_gomoku = ["free", "gomoku"].iter().any(|word| declared.to_lowercase().contains(word));
    match root.get("GM") {
        _ if is_gomoku => {}
        None | Some("4") => {}
        Some("1") => return Err(ImportError::OtherRules("Go")),
        Some(_) => return Err(ImportError::OtherRules("another kind (its GM is not 4)")),
    }
    let size = root.get("SZ").unwrap_or("15");
    let (width, height) = size.split_once(':').unwrap_or((size, size));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    let (width, height) = sides.ok_or_else(|| ImportError::NotUnderstood(property("SZ", size)))?;
    Ok(on_board(width, height, declared.parse().unwrap_or(usual))?)
}

fn start<'a>(rules: Rules, nodes: impl Iterator<Item = &'a Node>) -> Result<Position, ImportError> {
    let mut marks = [CellSet::default(); 2];
    for node in nodes {
        for (name, side) in [("AE", None), (MARKS[0], Some(0)), (MARKS[1], Some(1))] {
            for value in node.all(name) {
                // Two corners stand for a rectangle.
                let (first, last) = value.split_once(':').unwrap_or((value, value));
                let (first, last) = (cell(first, rules)?, cell(last, rules)?);
                let is_inside = |cell: &Cell| {
                    (first.column()..=last.column()).contains(&cell.column())
                        && (first.row()..=last.row()).contains(&cell.row())
                };
                for cell in rules.cells().filter(is_inside) {
                    marks.iter_mut().for_each(|set| set.remove(cell));
                    side.into_iter().for_each(|side| marks[side].insert(cell));
                }
            }
        }
    }
    Ok(Position::from_marks(rules, marks)?)
}

fn cell(point: &str, rules: Rules) -> Result<Cell, ParseError> {
    let cell = match *point.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Cell::new((column - b'a').into(), (row - b'a').into())
        }
        _ => None,
    };
    cell.filter(|&cell| rules.contains(cell)).ok_or_else(|| ParseError::OffBoard(point.into()))
}

fn follow(node: &Node, builder: &mut Builder) -> Result<(), ImportError> {
    for (mark, name) in Mark::BOTH.into_iter().zip(MOVES) {
        let (Some(point), number) = (node.get(name), builder.line.len() + 1) else { continue };
        match cell(point, builder.game.rules()) {
            Err(_) if ["", "tt"].contains(&point) => return Err(ImportError::Pass(number)),
            _ if builder.position().to_move() == Some(mark.other()) => {
                Err(ParseError::IllegalMove { number, cause: MoveError::OutOfTurn(mark) })?
            }
            cell => builder.play(cell?)?,
        }
    }
    ["GC", "N", "C"]
        .iter()
        .flat_map(|name| node.all(name))
        .for_each(|comment| builder.comment(comment));
    Ok(())
}

fn describe(game: &mut Game, root: &Node) {
    for (mark, name) in Mark::BOTH.into_iter().zip(NAMES) {
        game.set_name(mark, root.get(name).unwrap_or_default());
        if root
            .get("RE")
            .is_some_and(|result| result.starts_with(&format!("{}+R", MOVES[mark as usize])))
        {
            game.resign(mark.other()).ok();
        }
    }
    TAGS.into_iter().for_each(|(name, tag)| game.set_tag(tag, root.get(name).unwrap_or_default()));
    if game.outcome().is_some() {
        game.set_tag("result", "");
    }
}

/// Only a W,H,K game has one. A tag for which SGF has no property becomes a comment.
pub fn to_sgf(game: &Game) -> Option<String> {
    let (rules, mut game) = (game.rules(), game.clone());
    (rules.variant() == Variant::Plain).then_some(())?;
    game.go_to(usize::MAX);
    let (width, height) = (rules.width(), rules.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let declared = if rules.line_length() == 5 { "Freestyle".into() } else { rules.to_string() };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{declared}]");
    if let Some(outcome) = game.outcome() {
        game.set_tag("result", &result(&outcome));
    }
    for (name, tag) in TAGS {
        text += &property(name, &game.tags.remove(tag).unwrap_or_default());
    }
    for (mark, side) in Mark::BOTH.into_iter().zip(0..) {
        text += &property(NAMES[side], game.name(mark).unwrap_or_default());
        let points = Vec::from_iter(game.start().marks(mark).iter().map(point));
        text.extend(
            (!points.is_empty()).then(|| format!("{}[{}]", MARKS[side], points.join("]["))),
        );
    }
    let tags = game.tags.iter().map(|(name, value)| format!("\n{name}: {value}"));
    text += &property("C", String::from_iter([game.comment(&[])].into_iter().chain(tags)).trim());
    text.extend((game.start().turn() == Mark::O).then_some("PL[W]"));
    write_moves(&game.tree, game.start().turn(), game.main_line(), &mut text);
    Some(text + ")\n")
}

fn result(outcome: &Outcome) -> String {
    let how = match outcome {
        Outcome::Resigned { .. } => "R",
        Outcome::Forfeited { .. } => "F",
        Outcome::Won(_) | Outcome::Drawn => "",
    };
    outcome.winner().map_or("0".into(), |winner| format!("{}+{how}", MOVES[winner as usize]))
}

fn point(cell: Cell) -> String {
    String::from_iter([cell.column(), cell.row()].map(|place| char::from(b'a' + place as u8)))
}

/// The first variation is the main line.
fn write_moves(node: &tree::Node, mover: Mark, main_line: &[Cell], text: &mut String) {
    let mut children = Vec::from_iter(&node.children);
    children.sort_by_key(|(cell, _)| Some(cell) != main_line.first());
    let [open, close] = if children.len() > 1 { ["\n(", ")"] } else { ["", ""] };
    for (cell, child) in children {
        let comment = property("C", &child.comments.0.join("\n"));
        *text += &format!("{open};{}[{}]{comment}", MOVES[mover as usize], point(*cell));
        write_moves(
            child,
            mover.other(),
            main_line.strip_prefix(&[*cell]).unwrap_or_default(),
            text,
        );
        *text += close;
    }
}
