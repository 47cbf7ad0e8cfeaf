//! Every classic board, and seeded larger ones, as other programs print them.

use super::{read_with, reader};
use noughts::{Computer, Limits, Mark, Player, Position, Rules};
use std::collections::BTreeSet;

/// How a program writes a board. In the templates `{i}` counts from 0 and `{n}` from 1: the rows
/// in `row`, and the boards elsewhere.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// X, O and an empty cell; `#` is the cell's number.
    cells: [&'static str; 3],
    between_cells: &'static str,
    row: &'static str,
    between_rows: &'static str,
    board: &'static str,
    between_boards: &'static str,
    file: &'static str,
    /// What `--symbols` is given.
    pub symbols: &'static str,
    is_trimmed: bool,
    /// Otherwise some boards may be refused.
    is_clear: bool,
}

const DOTS: [&str; 3] = ["X", "O", "."];
const SPACES: [&str; 3] = ["X", "O", " "];
const NOTHING: [&str; 3] = ["X", "O", ""];
const UCI: [&str; 3] = ["x", "o", "b"];
const SIGNED: [&str; 3] = ["1", "-1", "0"];

const fn drawn(
    cells: [&'static str; 3],
    between_cells: &'static str,
    row: &'static str,
    between_rows: &'static str,
    board: &'static str,
) -> Style {
    let (between_boards, file) = ("\n\n", "{}\n");
    Style {
        cells,
        between_cells,
        row,
        between_rows,
        board,
        between_boards,
        file,
        symbols: "",
        is_trimmed: false,
        is_clear: true,
    }
}

const fn line(
    cells: [&'static str; 3],
    between_cells: &'static str,
    board: &'static str,
    file: &'static str,
) -> Style {
    Style { between_boards: "\n", file, ..drawn(cells, between_cells, "{}", between_cells, board) }
}

impl Style {
    const fn parted_by(self, between_boards: &'static str) -> Style {
        Style { between_boards, ..self }
    }

    const fn under(self, file: &'static str) -> Style {
        Style { file, ..self }
    }

    const fn declared(self, symbols: &'static str) -> Style {
        Style { symbols, ..self }
    }

    const fn trimmed(self) -> Style {
        Style { is_trimmed: true, ..self }
    }

    const fn unclear(self) -> Style {
        Style { is_clear: false, ..self }
    }

    pub fn write(&self, boards: &[Position]) -> String {
        let fill = |template: &str, index: usize, text: String| {
            let numbered = template.replace("{i}", &index.to_string());
            numbered.replace("{n}", &(index + 1).to_string()).replace("{}", &text)
        };
        let board = |(index, board): (usize, &Position)| {
            let cell = |(place, cell)| {
                self.cells[board.get(cell).map_or(2, |mark| usize::from(mark == Mark::O))]
                    .replace('#', &format!("{place}"))
            };
            let cells = Vec::from_iter((1..).zip(board.rules().cells()).map(cell));
            let row = |(index, cells): (usize, &[String])| {
                fill(self.row, index, cells.join(self.between_cells))
            };
            let rows = Vec::from_iter(cells.chunks(board.rules().width()).enumerate().map(row));
            let sent = board.to_string().split_once(' ').map(|parts| format!(" {}", parts.1));
            fill(self.board, index, rows.join(self.between_rows) + &sent.unwrap_or_default())
        };
        let text = self.file.replace(
            "{}",
            &Vec::from_iter(boards.iter().enumerate().map(board)).join(self.between_boards),
        );
        if self.is_trimmed {
            text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
        } else {
            text
        }
    }
}

/// These fit a board of any size.
#[rustfmt::skip]
pub const ANY_SIZE: &[Style] = &[
    line(DOTS, "", "{}", "{}"),
    line(SPACES, "", "{},{i}", "board,decision\n{}\n"),
    line(SPACES, "", "{n}\t{}\t2024-03-04", "Report\t\t\n\t\t\nid\tboard\tdate\n{}\n"),
    line(SPACES, "", "\"{n}\",\"{}\"", "\"\",\"state\"\n{}\n"),
    line(UCI, ",", "{},positive", "{}\n"),
    line(UCI, ", ", "{n}, {}", "{}\n"),
    line(NOTHING, ";", "{}", "{}\n"),
    line(NOTHING, "\t", "game {n}\t{}\t{i}", "{}\n"),
    line(DOTS, " ", "{} open", "Week 3\n{}\n"),
    line(["\"X\"", "\"O\"", "null"], ",", "[{}]", "{}\n"),
    line(["\"X\"", "\"O\"", "\"\""], ", ", "[{}]", "[{}]").parted_by(", "),
    line(["\"X\"", "\"O\"", "\" \""], ",\n      ", "  {\n    \"state\": [\n      {}\n    ],\n    \"id\": {n}\n  }", "[\n{}\n]\n").parted_by(",\n"),
    line(["'X'", "'O'", "None"], ", ", "    [{}],", "boards = [\n{}\n]\n"),
    line(["'X'", "'O'", "' '"], ", ", "{i},\"[{}]\"", ",state\n{}\n"),
    line(SPACES, "", "{\"id\":{n},\"board\":\"{}\"}", "{}\n"),
    line(SIGNED, ",", "{}", "{}\n").declared("1,-1,0"),
    line(["1.0", "-1.0", "0.0"], " ", "{}", "{}\n").declared("1,-1,0"),
    line(["1", "2", "0"], "", "{},{i}", "state,visits\n{}\n").declared("1,2,0"),
    line([" 1", "-1", " 0"], " ", "[{}]", "[{}]\n").parted_by("\n ").declared("1,-1,0"),
    drawn(DOTS, "", "{}", "/", "{n}. {} # easy").parted_by("\n"),
    drawn(["\"X\"", "\"O\"", "\"\""], ",", "[{}]", ",", "[{}]").parted_by("\n"),
    drawn(DOTS, "", "{}", "\n", "{}"),
    drawn(DOTS, " ", "{}", "\n", "Puzzle {n}\n{}").parted_by("\n"),
    drawn(["X", "O", "_"], " ", "{} ", "\n", "{}").parted_by("\n"),
    drawn(DOTS, " ", "{n} {}", "\n", "{}"),
    drawn(["❌", "⭕", "⬜"], "", "{}", "\n", "{}"),
    drawn(SPACES, "", "{}", "\n", "{}"),
    drawn(SPACES, " ", "{}", "\n", "{}"),
    drawn(SPACES, "|", "{}", "\n", "{}"),
    drawn(SPACES, "", "|{}|", "\n", "{}"),
    drawn(SPACES, " | ", "| {} |", "\n", "{}"),
    drawn(SPACES, " | ", "{} | ", "\n", "{}").unclear(),
    drawn(SPACES, " | ", " {} ", "\n---+---+---\n", "{}").trimmed(),
    drawn(SPACES, " │ ", "│ {} │", "\n├───┼───┼───┤\n", "┌───┬───┬───┐\n{}\n└───┴───┴───┘").parted_by("\n"),
    drawn(NOTHING, ",", "{}", "\n", "{}"),
    drawn(NOTHING, "\t", "{}", "\n", "{}"),
    drawn(["'X'", "'O'", "' '"], ", ", "[{}]", "\n", "{}"),
    drawn(["'X'", "'O'", "' '"], " ", "[{}]", "\n ", "[{}]"),
    drawn(["'X'", "'O'", "''"], ", ", "[{}]", ",\n       ", "array([{}], dtype='<U1')"),
    drawn([" 1.", "-1.", " 0."], " ", "[{}]", "\n ", "[{}]").under("[{}]\n").declared("1,-1,0"),
    drawn(SPACES, ", ", "[{}]", ", ", "[{}]").parted_by("\n"),
    drawn(SIGNED, " ", "{}", "\n", "{}").declared("1,-1,0"),
];

#[rustfmt::skip]
pub const CLASSIC: &[Style] = &[
    line(SPACES, "", "{}", "{}\n"),
    line(["X", "O", "-"], "", "{}", "board\n{}\n"),
    line(["X", "O", "#"], ",", "{}", "{}\n"),
    line(UCI, ",", "{},true", "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n{}\n"),
    line(NOTHING, ",", "{i},{}", ",0,1,2,3,4,5,6,7,8\n{}\n"),
    line(NOTHING, ",", "{},o", "c1,c2,c3,c4,c5,c6,c7,c8,c9,class\n{}\n"),
    line(NOTHING, ",", "{},", "{}\n").unclear(),
    line(["\"x\"", "\"o\"", "\"b\""], " ", "\"{n}\" {}", "\"V1\" \"V2\" \"V3\" \"V4\" \"V5\" \"V6\" \"V7\" \"V8\" \"V9\"\n{}\n"),
    line(SPACES, " | ", "| {n} | {} |", "| id | a1 | b1 | c1 | a2 | b2 | c2 | a3 | b3 | c3 |\n|---|---|---|---|---|---|---|---|---|---|\n{}\n"),
    line(DOTS, "", "| {n} | {} | won |", "| id | board | result |\n|---|---|---|\n{}\n"),
    line(SIGNED, ",", "{},1", "x0,x1,x2,x3,x4,x5,x6,x7,x8,y\n{}\n").declared("1,-1,0"),
    line(SIGNED, ",", "{},1", "{}\n").declared("1,-1,0").unclear(),
    line(SIGNED, ",", "{i},{}", "{}\n").declared("1,-1,0").unclear(),
    line(SIGNED, ",", "{}", "{}\n").unclear(),
    line(["1", "2", "0"], "", "{}", "{}\n").unclear(),
    line(["X", "O", "0"], ",", "{}", "{}\n").unclear(),
    drawn(SPACES, " ", "| {} |", "\n", "---------\n{}\n---------"),
    drawn(SPACES, " ", "| {} |", "\n", "---------\n{}\n---------").parted_by("\n"),
    drawn(["X", "O", "_"], " ", "| {} |", "\n", "Enter cells:\n---------\n{}\n---------\nGame not finished").parted_by("\n"),
    drawn(DOTS, " ", "{}", "\n", "{}\n---------").parted_by("\n"),
    drawn(DOTS, " ", "{}", "\n", "{}").parted_by("\n\n---------\n\n"),
    drawn(DOTS, "", "{}", "\n", "{}").parted_by("\n---\n"),
    drawn(["X", "O", "-"], " ", "{}", "\n", "{}"),
    drawn(["X", "O", "-"], " | ", "{}", "\n---------\n", "{}"),
    drawn(SPACES, " | ", "{}", "\n", "{}\n---------").parted_by("\n"),
    drawn(SPACES, " | ", "{}", "\n---------\n", "{}").trimmed(),
    drawn(SPACES, " | ", "{}", "\n-----\n", "{}\n-----").parted_by("\n"),
    drawn(SPACES, " | ", "{}", "\n- - - - -\n", "{}"),
    drawn(SPACES, "|", "{}", "\n-+-+-\n", "Move {n}:\n{}"),
    drawn(SPACES, "|", "{}", "\n-|-|-\n", "{}").unclear(),
    drawn(["X", "O", "#"], " | ", " {}", "\n---|---|---\n", "{}"),
    drawn(SPACES, " | ", "| {} |", "\n --- --- --- \n", " --- --- --- \n{}\n --- --- --- "),
    drawn(SPACES, " | ", "{n}  {}", "\n  ---+---+---\n", "   a   b   c\n{}"),
    drawn(SPACES, " | ", "{i} | {} |", "\n  +---+---+---+\n", "    0   1   2\n  +---+---+---+\n{}\n  +---+---+---+"),
    drawn(SPACES, "  |  ", "     |     |\n  {}", "\n_____|_____|_____\n", "{}\n     |     |"),
    drawn(SPACES, " | ", "   |   |\n {}\n   |   |", "\n-----------\n", "{}"),
    drawn(SPACES, "   |   ", "|       |       |       |\n|   {}   |\n|       |       |       |\n+-------+-------+-------+", "\n", "+-------+-------+-------+\n{}"),
    drawn(SPACES, "  |  ", "\t     |     |\n\t  {}", "\n\t_____|_____|_____\n", "{}\n\t     |     |"),
    drawn(["_X_", "_O_", "___"], "|", "{}", "\n", "{}"),
    drawn(SPACES, " | ", "| {} |", "\n", "|   |   |   |\n|---|---|---|\n{}"),
    drawn(SPACES, " | ", "| {i} | {} |", "\n", "|   | 0 | 1 | 2 |\n|--:|:--|:--|:--|\n{}"),
    drawn(["[X]", "[O]", "[ ]"], "", "{}", "\n", "{}"),
    drawn(["[ X ]", "[ O ]", "[   ]"], "", "{}", "\n", "{}"),
    drawn(SPACES, " ", "{} ", "\n", "{}"),
    drawn(SPACES, " ", " {} ", "\n", "{}"),
    drawn(SPACES, " ", "{i} {}", "\n", "  0 1 2\n{}").unclear(),
    drawn(SPACES, "  ", "{i}  {}", "\n", "   0  1  2\n{}").unclear(),
    drawn(SPACES, "  ", "{i}  {}", "\n", "   0  1  2\n{}").trimmed().unclear(),
    drawn(SPACES, "", "{}", "\n", "{}").trimmed().unclear(),
    drawn(SPACES, " ", "{}", "\n", "{}").trimmed().unclear(),
    drawn(SPACES, " ", " {}", "\n", "{}").trimmed().unclear(),
    drawn(SPACES, " ", "[{}]", " ", "[{}]").parted_by("\n").unclear(),
    drawn(NOTHING, ",", "{}", "\n", "{}").parted_by("\n,,\n").unclear(),
    drawn(NOTHING, ",", "{i},{}", "\n", ",0,1,2\n{}"),
    drawn(NOTHING, ",", ",{}", "\n", "{}").unclear(),
    drawn(["\"X\" ", "\"O\" ", "\" \" "], " ", "[{n},] {}", "\n", "     [,1] [,2] [,3]\n{}"),
    drawn(["\"X\"", "\"O\"", "\"\""], ",", "\"{n}\",{}", "\n", "\"\",\"V1\",\"V2\",\"V3\"\n{}"),
    drawn([" 1", "-1", " 0"], " ", "{i} {}", "\n", "   0  1  2\n{}").declared("1,-1,0").unclear(),
];

pub fn classic_boards() -> Vec<Position> {
    let (mut boards, mut seen) = (vec![Position::new(Rules::CLASSIC)], BTreeSet::new());
    for index in 0..5478 {
        let board = boards[index].clone();
        let next = board.legal_moves().map(|cell| board.after(cell).unwrap());
        boards.extend(next.filter(|next| seen.insert(next.to_string())));
    }
    boards
}

fn random_game(game: &str, seed: u64) -> Vec<Position> {
    let mut player = Computer::new(Player::Random, seed);
    let next =
        |board: &Position| board.after(player.choose(board, Limits::new()).ok()?.cell()).ok();
    std::iter::successors(Some(Position::new(game.parse().unwrap())), next).collect()
}

/// What is wrong with the reading of a file of these boards, if anything is.
fn fault(style: &Style, boards: &[Position], ending: &str) -> Option<String> {
    let text = style.write(boards).replace('\n', ending);
    let mut found = read_with(&reader(&boards[0].rules().to_string(), style.symbols, ""), &text);
    found.retain(|line| line != "note");
    // Such a text is also another board, with spaces between its cells and none at the ends.
    let has_twin = text.lines().all(|row| matches!(row.as_bytes(), [_, b' ', b'X' | b'O']));
    let is_refusal = |line: &String| line.contains(": ") && (!style.is_clear || has_twin);
    let mut due = boards.iter().map(Position::to_string);
    // A refusal may stand for several drawings, or several for one.
    let wrong = match found.len() == boards.len() {
        true => found
            .iter()
            .zip(due)
            .find(|(line, due)| *line != due && !is_refusal(line))
            .map(|pair| format!("{pair:?}")),
        false if style.is_clear => {
            Some(format!("{} answers for {} boards", found.len(), boards.len()))
        }
        false => {
            found.iter().find(|line| !is_refusal(line) && !due.any(|due| due == **line)).cloned()
        }
    };
    wrong.map(|wrong| format!("{wrong} in {:?}", String::from_iter(text.chars().take(160))))
}

fn assert_none(faults: impl Iterator<Item = Option<String>>) {
    let faults = Vec::from_iter(faults.flatten());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_file_of_every_classic_board_is_never_misread() {
    let (boards, endings) = (classic_boards(), ["\n", "\r\n", "\r", "\r\r\n"].into_iter().cycle());
    assert_none(
        ANY_SIZE
            .iter()
            .chain(CLASSIC)
            .zip(endings)
            .map(|(style, ending)| fault(style, &boards, ending)),
    );
}

/// A board alone gives the reader least to go by. Each style takes all the emptiest, and a quarter of the rest.
#[test]
fn a_classic_board_alone_is_never_misread() {
    let boards = classic_boards();
    let some = |(skip, style)| {
        boards
            .chunks(1)
            .enumerate()
            .filter(move |chunk| chunk.0 < 82 || chunk.0 % 4 == skip % 4)
            .find_map(|chunk| fault(style, chunk.1, "\n"))
    };
    assert_none(ANY_SIZE.iter().chain(CLASSIC).enumerate().map(some));
}

#[test]
fn larger_boards_are_never_misread() {
    for (game, seed) in ["4,4,3", "5,3,3", "3,5,3", "7,6,4", "9,9,5", "gomoku"].into_iter().zip(0..)
    {
        let boards = Vec::from_iter(random_game(game, seed).into_iter().step_by(3).take(12));
        assert_none(
            ANY_SIZE
                .iter()
                .map(|style| fault(style, &boards, "\n").map(|why| format!("{game}: {why}"))),
        );
    }
}
