//! Boards drawn as plain lines of text.

use crate::text::centred;
use noughts::{Cell, Mark};
use noughts_app::view::{Board, Square};
use noughts_app::{Language, Naming, say};
use textwrap::core::display_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Large boxes, with the free cells numbered on 3x3 and named elsewhere
    Boxes,
    /// A table with column letters and row numbers
    Table,
}

#[derive(Clone, Copy)]
pub struct Drawing {
    /// `None` is boxes on 3x3, and a table elsewhere.
    pub style: Option<Style>,
    pub naming: Naming,
    pub language: Language,
    /// Gives text a mark's colour.
    pub paint: Option<fn(&str, Mark) -> String>,
}

/// A cell's text, and the mark whose colour it takes.
type Content = (String, Option<Mark>);

impl Drawing {
    /// The drawing in reports, with no colour.
    pub fn plain() -> Drawing {
        Drawing {
            style: Some(Style::Table),
            naming: Naming::default(),
            language: Language::ENGLISH,
            paint: None,
        }
    }

    /// Whether "loss in 2" in every cell still fits 80 columns.
    pub fn spells_badges_out(board: &Board) -> bool {
        board.width <= 5
    }

    pub fn draw(&self, board: &Board) -> String {
        let is_3x3 = (board.width, board.height) == (3, 3);
        let in_boxes = self.style.map_or(is_3x3, |style| style == Style::Boxes);
        let is_ultimate = !board.small_boards.is_empty();
        let spelled_out = Drawing::spells_badges_out(board);
        let name = |cell: Cell| {
            if is_3x3 { self.naming.digit(cell).to_string() } else { cell.to_string() }
        };
        let content = |square: &Square| {
            let small = board.small_board(square.cell);
            let text = match square.mark {
                Some(mark) if square.is_faded => mark.to_string().to_lowercase(),
                Some(mark) => mark.to_string(),
                None if let Some(badge) = &square.badge => match in_boxes && !is_ultimate {
                    true => format!("{} {}", name(square.cell), badge.short),
                    false => if spelled_out { &badge.long } else { &badge.short }.clone(),
                },
                None if small.is_some_and(|small| small.is_active) => "·".into(),
                None if is_ultimate || !in_boxes => String::new(),
                None => name(square.cell),
            };
            (if square.is_lit { format!("[{text:1}]") } else { text }, square.mark)
        };
        let contents: Vec<Content> = board.squares.iter().map(content).collect();
        match (is_ultimate, in_boxes) {
            (true, _) => self.ultimate(board, &contents),
            (false, true) => self.boxes(board.width, &contents),
            (false, false) => self.table(board.width, &contents),
        }
    }

    fn centred(&self, (text, mark): &Content, width: usize) -> String {
        let padded = centred(text, width);
        match mark.zip(self.paint) {
            Some((mark, paint)) => paint(&padded, mark),
            None => padded,
        }
    }

    fn joined(&self, cells: &[Content], width: usize, separator: &str) -> String {
        cells.iter().map(|cell| self.centred(cell, width)).collect::<Vec<_>>().join(separator)
    }

    fn boxes(&self, columns: usize, contents: &[Content]) -> String {
        let rule = "+-------".repeat(columns) + "+\n";
        let padding = "|       ".repeat(columns) + "|\n";
        let row = |cells| format!("{padding}|{}|\n{padding}{rule}", self.joined(cells, 7, "|"));
        rule.clone() + &contents.chunks(columns).map(row).collect::<String>()
    }

    fn table(&self, columns: usize, contents: &[Content]) -> String {
        let width = cell_width(contents);
        let rule = |left, middle, right| {
            let cells = format!("{middle}{}", "─".repeat(width)).repeat(columns);
            format!("{left}─────{cells}{right}\n")
        };
        let corner = centred(&say!(self.language, "drawing-row"), 5);
        let mut rows = vec![format!("│{corner}│{}│\n", self.joined(&letters(columns), width, "│"))];
        for (number, cells) in (1..).zip(contents.chunks(columns)) {
            rows.push(format!("│ {number:>3} │{}│\n", self.joined(cells, width, "│")));
        }
        rule('┌', '┬', '┐') + &rows.join(&rule('├', '┼', '┤')) + &rule('└', '┴', '┘')
    }

    /// The nine small boards, and beside them a map of who has won which.
    fn ultimate(&self, board: &Board, contents: &[Content]) -> String {
        let width = cell_width(contents);
        let thirds = |cells: &[Content], separator| {
            let thirds: Vec<_> =
                cells.chunks(3).map(|third| self.joined(third, width, "")).collect();
            thirds.join(separator)
        };
        let rule = |left, middle, right| {
            format!("   {left}{}{right}", vec!["─".repeat(width * 3); 3].join(middle))
        };
        let mut lines = vec![format!("    {}", thirds(&letters(9), " ")), rule('┌', "┬", '┐')];
        for (number, cells) in (1..).zip(contents.chunks(9)) {
            lines.push(format!(" {number} │{}│", thirds(cells, "│")));
            if number % 3 == 0 {
                lines.push(if number < 9 {
                    rule('├', "┼", '┤')
                } else {
                    rule('└', "┴", '┘')
                });
            }
        }
        if board.small_boards.iter().any(|small| small.winner.is_some()) {
            lines[1] += &format!("   {}", say!(self.language, "drawing-boards-won"));
            for (row, boards) in board.small_boards.chunks(3).enumerate() {
                let won = |mark: Option<Mark>| (mark.map_or("-".into(), |m| m.to_string()), mark);
                let map: Vec<Content> = boards.iter().map(|small| won(small.winner)).collect();
                lines[2 + row] += &format!("   {}", self.joined(&map, 3, ""));
            }
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

/// Words get a space on either side; a bracketed mark or a short badge goes without.
fn cell_width(contents: &[Content]) -> usize {
    let widest = contents.iter().map(|(text, _)| display_width(text)).fold(3, usize::max);
    if widest > 3 { widest + 2 } else { widest }
}

fn letters(columns: usize) -> Vec<Content> {
    ('A'..).take(columns).map(|letter| (letter.to_string(), None)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use noughts::Game;
    use noughts_boards::Reader;

    #[test]
    fn our_own_drawings_are_read_back() {
        for (name, moves) in [
            ("classic", "b2 a1"),
            ("classic", ""),
            ("4,5,3", "d5"),
            ("gomoku", "o15 a1"),
            ("ultimate", "b1 d1 c1 g1 a1 e5"),
        ] {
            let game = Game::from_moves(name.parse().unwrap(), moves).unwrap();
            let reader = Reader { rules: game.rules(), ..Reader::default() };
            for (style, numpad) in
                [(Style::Boxes, false), (Style::Boxes, true), (Style::Table, false)]
            {
                let drawing = Drawing {
                    style: Some(style),
                    naming: Naming { numpad, speaks_digits: true },
                    ..Drawing::plain()
                };
                let drawn = drawing.draw(&Board::of_game(&game, true));
                assert_eq!(reader.read_one(&drawn, drop).as_ref(), Ok(game.position()), "{drawn}");
                let twice = reader.read_one(&drawn.repeat(2), drop).unwrap_err();
                assert!(twice.cause.contains("more than one board"), "{drawn}{twice:?}");
            }
            assert_eq!(
                reader.read_one(&game.position().to_string(), drop).as_ref(),
                Ok(game.position())
            );
        }
    }
}
