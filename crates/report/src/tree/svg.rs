//! A self-contained picture, with the root at the top and a level to each row.

use super::figure::{Figure, Node};
use noughts::{Cell, Mark};

const CELL: usize = 20;
const GAP: usize = 14;
const MARGIN: usize = 24;
const LEVEL_LABELS: usize = 110;
const CAPTION: usize = 94;
const SCORE: usize = 28;
const WINDOW: usize = 15;
const NOTE: usize = 22;
const MIN_WIDTH: usize = 900;
const STYLE: &str = "\
text{font-family:Helvetica,Arial,sans-serif;fill:#22262e;text-anchor:middle;font-size:15px}\
.title{font-size:21px;font-weight:bold}.soft{fill:#5b616c}.level{text-anchor:start}\
.score{font-size:18px;font-weight:bold}.best .score{fill:#11703f}.small{font-size:12px}\
.visit{text-anchor:start;fill:#5b616c;stroke:#fff;stroke-width:4;paint-order:stroke}.blank{fill:#fff;stroke:#5b616c}\
path,circle{fill:none;stroke-linecap:round}.edge{stroke:#8b919c;stroke-width:1.5}\
.edge.best{stroke:#11703f;stroke-width:4}.edge.cut{stroke-dasharray:3 6}\
.board{fill:#fff;stroke:#8b919c}.best .board{stroke:#11703f;stroke-width:3}g.cut{opacity:.4}\
.grid{stroke:#d5d0c6}.strike{stroke:#22262e;stroke-width:2}.new{fill:#ffefb8}\
.X{stroke:#1766bb;stroke-width:2.6}.O{stroke:#bd5003;stroke-width:2.6}";

struct Picture {
    board: (usize, usize),
    /// What is written under a board takes this much.
    foot: usize,
    /// From the top of one level to the top of the next.
    pitch: usize,
    /// Where the next board with nothing below it goes.
    next_left: usize,
    edges: String,
    boards: String,
    levels: Vec<Option<Mark>>,
}

pub fn draw(figure: &Figure) -> String {
    let rules = figure.tree.position().rules();
    let board = (rules.width() * CELL, rules.height() * CELL);
    let span = figure.size().1 * (board.0 + GAP);
    let width = MIN_WIDTH.max(LEVEL_LABELS + span + 2 * MARGIN);
    let foot = SCORE + if figure.unpruned.is_some() { WINDOW } else { 0 };
    let mut picture = Picture {
        board,
        foot,
        pitch: board.1 + foot + (span / 16).clamp(44, 200),
        next_left: (width + LEVEL_LABELS + GAP - span) / 2,
        edges: String::new(),
        boards: String::new(),
        levels: Vec::new(),
    };
    picture.place(figure.root(), 0);

    let bottom = picture.top(picture.levels.len() - 1) + board.1 + foot;
    let (middle, mut caption) = (width / 2, figure.caption());
    let mut footnotes = caption.split_off(2);
    let cuts =
        if figure.root().any(&|node| node.is_cut()) { " Faded branches are cut." } else { "" };
    let key = if figure.is_worksheet {
        "The shaded"
    } else {
        "The thick green line is best play, and the shaded"
    };
    footnotes.insert(0, format!("{key} cell is the last move.{cuts}"));
    let (title, height) = (&caption[0], bottom + MARGIN + footnotes.len() * NOTE + 10);
    let note = |(y, text): (usize, &String)| {
        format!("<text class=\"soft\" x=\"{middle}\" y=\"{y}\">{text}</text>\n")
    };
    let notes = [(58, &caption[1])]
        .into_iter()
        .chain((bottom + MARGIN + 10..).step_by(NOTE).zip(&footnotes));
    let notes: String = notes.map(note).collect();
    let Picture { edges, boards, .. } = &picture;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <text class=\"title\" x=\"{middle}\" y=\"34\">{title}</text>\n\
         {notes}{}{edges}{boards}</svg>\n",
        picture.level_labels(),
    )
}

impl Picture {
    fn top(&self, level: usize) -> usize {
        CAPTION + level * self.pitch
    }

    /// Draws a node over the middle of its children, and returns its left edge.
    fn place(&mut self, node: Node, level: usize) -> usize {
        if self.levels.len() == level {
            self.levels.push(None);
        }
        self.levels[level] = self.levels[level].or(node.tree.position().to_move());
        let children: Vec<(Node, usize)> =
            node.children().into_iter().map(|c| (c, self.place(c, level + 1))).collect();
        let left = match (children.first(), children.last()) {
            (Some((_, first)), Some((_, last))) => first.midpoint(*last),
            _ => {
                self.next_left += self.board.0 + GAP;
                self.next_left - self.board.0 - GAP
            }
        };
        let (half, from, to) =
            (self.board.0 / 2, self.top(level) + self.board.1 + self.foot, self.top(level + 1));
        for (child, child_left) in children {
            self.edges += &format!(
                "<path class=\"edge {}\" d=\"M{} {from}L{} {to}\"/>\n",
                class(child),
                left + half,
                child_left + half
            );
        }
        self.boards += &self.board_at(node, left, self.top(level));
        left
    }

    fn board_at(&self, node: Node, left: usize, top: usize) -> String {
        let (position, (width, height)) = (node.tree.position(), self.board);
        let mut parts =
            vec![format!("<g class=\"{}\" transform=\"translate({left} {top})\">", class(node))];
        parts.push(format!(
            "<rect class=\"board\" x=\"-2\" y=\"-2\" width=\"{}\" height=\"{}\" rx=\"4\"/>",
            width + 4,
            height + 4
        ));
        parts.extend(node.cell.map(|cell| {
            format!(
                "<rect class=\"new\" x=\"{}\" y=\"{}\" width=\"{CELL}\" height=\"{CELL}\"/>",
                cell.column() * CELL,
                cell.row() * CELL
            )
        }));
        let uprights = (CELL..width).step_by(CELL).map(|x| format!("M{x} 1V{}", height - 1));
        let levels = (CELL..height).step_by(CELL).map(|y| format!("M1 {y}H{}", width - 1));
        parts.push(format!(
            "<path class=\"grid\" d=\"{}\"/>",
            uprights.chain(levels).collect::<String>()
        ));
        for cell in position.rules().cells() {
            let (x, y) = centre(cell);
            parts.extend(position.get(cell).map(|mark| match mark {
                Mark::X => format!("<path class=\"X\" d=\"M{x} {y}m-5 -5l10 10m0 -10l-10 10\"/>"),
                Mark::O => format!("<circle class=\"O\" cx=\"{x}\" cy=\"{y}\" r=\"5.5\"/>"),
            }));
        }
        for (from, to) in position.winning_lines().into_iter().map(|line| line.ends()) {
            let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
            parts.push(format!("<path class=\"strike\" d=\"M{x0} {y0}L{x1} {y1}\"/>"));
        }
        let text = |class: &str, x: usize, y: isize, text: &str| {
            format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>", text.replace('-', "−"))
        };
        let (middle, line) = (width / 2, (height + SCORE - 6) as isize);
        let blank = || {
            format!(
                "<rect class=\"blank\" x=\"{}\" y=\"{}\" width=\"36\" height=\"21\"/>",
                middle as isize - 18,
                height + 5
            )
        };
        parts.push(node.score().map_or_else(blank, |score| text("score", middle, line, &score)));
        parts.extend(
            node.window().map(|window| text("small", middle, line + 1 + WINDOW as isize, &window)),
        );
        parts.extend(node.visit().map(|visit| text("small visit", 0, -7, &visit)));
        parts.push("</g>\n".into());
        parts.concat()
    }

    fn level_labels(&self) -> String {
        let label = |(level, mover): (usize, &Option<Mark>)| {
            let (mark, y) = ((*mover)?, self.top(level) + self.board.1 / 2);
            let aim = if mark == Mark::X { "MAX" } else { "MIN" };
            Some(format!(
                "<text class=\"level score\" x=\"{MARGIN}\" y=\"{y}\">{aim}</text>\
                 <text class=\"level soft\" x=\"{MARGIN}\" y=\"{}\">{mark} to move</text>\n",
                y + 19
            ))
        };
        self.levels.iter().enumerate().filter_map(label).collect()
    }
}

fn centre(cell: Cell) -> (usize, usize) {
    (cell.column() * CELL + CELL / 2, cell.row() * CELL + CELL / 2)
}

fn class(node: Node) -> &'static str {
    match (node.is_cut(), node.is_best) {
        (true, _) => "cut",
        (false, true) => "best",
        (false, false) => "",
    }
}
