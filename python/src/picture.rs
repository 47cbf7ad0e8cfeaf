//! A board as SVG, for notebooks. It has its own background, so it suits light and dark pages.

use noughts::Mark;
use noughts_app::view::{Board, Square, Worth};

const MARGIN: usize = 24;

/// `label` is ours, and needs no escaping.
pub fn draw(board: &Board, label: &str) -> String {
    let side = (330 / board.width.max(board.height)).clamp(24, 70);
    let (right, bottom) = (MARGIN + board.width * side, MARGIN + board.height * side);
    let corner =
        |index: usize| (MARGIN + index % board.width * side, MARGIN + index / board.width * side);
    let centre = |index| (corner(index).0 + side / 2, corner(index).1 + side / 2);
    let mut parts = vec![format!(
        "<rect width='{}' height='{}' rx='8' fill='#f6f1e7'/>",
        right + 12,
        bottom + 12
    )];
    for (index, square) in board.squares.iter().enumerate() {
        let (x, y) = corner(index);
        if board.small_board(square.cell).is_some_and(|small| small.is_active) {
            parts.push(format!(
                "<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='#d5dfe3'/>"
            ));
        }
        parts.push(content(square, centre(index), side));
    }
    let is_thick = |place: usize| !board.small_boards.is_empty() && place.is_multiple_of(3);
    let rule = |place, path: String| {
        format!("<path d='{path}' {}/>", stroke("#a8a293", if is_thick(place) { 3 } else { 1 }))
    };
    parts.extend(
        (1..board.width)
            .map(|place| rule(place, format!("M{} {MARGIN}V{bottom}", MARGIN + place * side))),
    );
    parts.extend(
        (1..board.height)
            .map(|place| rule(place, format!("M{MARGIN} {}H{right}", MARGIN + place * side))),
    );
    let letters = ('a'..).zip(0..board.width);
    parts.extend(
        letters
            .map(|(letter, column)| text(&letter.to_string(), (centre(column).0, 12), "#5b616c")),
    );
    let numbers = (0..board.height).map(|row| ((row + 1).to_string(), centre(row * board.width).1));
    parts.extend(numbers.map(|(number, y)| text(&number, (12, y), "#5b616c")));
    for (place, small) in board.small_boards.iter().enumerate() {
        let middle = centre((place / 3 * 3 + 1) * board.width + place % 3 * 3 + 1);
        parts.extend(small.winner.map(|winner| mark(winner, middle, 3 * side)));
    }
    for strike in &board.strikes {
        let ((x0, y0), (x1, y1)) = (centre(strike.from), centre(strike.to));
        parts.push(format!("<path d='M{x0} {y0}L{x1} {y1}' {}/>", stroke("#22262e", 4)));
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' role='img' aria-label='{label}' \
         font-family='sans-serif' font-size='12' text-anchor='middle'>{}</svg>",
        right + 12,
        bottom + 12,
        parts.concat()
    )
}

fn content(square: &Square, centre: (usize, usize), side: usize) -> String {
    match (square.mark, &square.badge) {
        (Some(held), _) if square.is_covered || square.is_faded => {
            format!("<g opacity='.3'>{}</g>", mark(held, centre, side))
        }
        (Some(held), _) => mark(held, centre, side),
        (None, Some(badge)) => {
            let colour = match badge.worth {
                Worth::Win | Worth::Promising => "#11703f",
                Worth::Loss => "#b3261e",
                Worth::Draw | Worth::Unknown => "#5b616c",
            };
            text(if side >= 60 { &badge.long } else { &badge.short }, centre, colour)
        }
        (None, None) => String::new(),
    }
}

fn mark(mark: Mark, (x, y): (usize, usize), side: usize) -> String {
    let (reach, span, width) = (side * 3 / 10, side * 3 / 10 * 2, side / 10);
    match mark {
        Mark::X => format!(
            "<path d='M{x} {y}m-{reach} -{reach}l{span} {span}m0 -{span}l-{span} {span}' {}/>",
            stroke("#1766bb", width)
        ),
        Mark::O => format!("<circle cx='{x}' cy='{y}' r='{reach}' {}/>", stroke("#bd5003", width)),
    }
}

fn stroke(colour: &str, width: usize) -> String {
    format!("fill='none' stroke='{colour}' stroke-width='{width}' stroke-linecap='round'")
}

fn text(text: &str, (x, y): (usize, usize), colour: &str) -> String {
    format!("<text x='{x}' y='{}' fill='{colour}'>{text}</text>", y + 4)
}
