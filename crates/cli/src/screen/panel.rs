//! The text beside the board.

use super::Target;
use super::pen::{Pen, wrap};
use super::style::dim;
use noughts::{Cell, Mark};
use noughts_app::advice::BEST_LINES;
use noughts_app::view::{BestLine, Cue, Graph, ScreenName, Tally};
use noughts_app::{Analysing, Command, View};
use ratatui::style::Style;

const SPINNER: [&str; 8] = ["⠋", "⠙", "⠸", "⢰", "⣠", "⣄", "⡆", "⠇"];

impl Pen<'_> {
    pub fn panel(&mut self, view: &View, cursor: usize, spinner: usize) {
        self.text(view.graph.as_ref().map_or(&view.title, |graph| &graph.label), dim(), 1);
        match &view.graph {
            Some(graph) => self.graph(graph, view.moves_shown),
            None => self.score(&view.score),
        }
        let stars = if view.cue == Some(Cue::Win) { "★ ★ ★" } else { "" };
        let status = format!("{stars} {} {stars}", view.status);
        let x = self.put(0, status.trim(), self.tint(view.status_mark).bold(), None);
        if view.is_thinking {
            self.put(x + 1, SPINNER[spinner % SPINNER.len()], Style::new(), None);
        }
        self.skip(1);
        self.text(&view.detail, Style::new(), 1);
        // A review needs every line for its lesson.
        if view.graph.is_none() {
            self.text(&view.board.squares[cursor].note, dim(), 1);
        }
        self.text(&view.evaluation, Style::new(), view.score.len().min(1) as u16);
        if view.screen == ScreenName::Analysis {
            self.best_lines(&view.best_lines);
        }
        self.skip(1);
        if view.dialog.is_none() {
            self.paragraph(&view.notice, Style::new().italic());
        }
        self.paragraph(&view.coach, Style::new().bold());
        self.moves(view);
    }

    /// X's chances as bars, and under them the moments and the move on show.
    fn graph(&mut self, graph: &Graph, shown: usize) {
        const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        const ROWS: usize = 2;
        let (columns, last) = (self.rest.width, graph.chances.len() - 1);
        let point_at = |x: u16| graph.point_at(f32::from(x) / f32::from(columns - 1));
        for row in (0..ROWS).rev() {
            for x in 0..columns {
                let chance = graph.chances[point_at(x)];
                let eighths =
                    (1 + usize::from(chance) * (8 * ROWS - 1) / 100).saturating_sub(8 * row);
                let leader = (chance != 50).then_some(Mark::BOTH[usize::from(chance < 50)]);
                self.put(
                    x,
                    BARS[eighths.min(8)],
                    self.tint(leader),
                    Some(Target::Command(Command::GoTo(point_at(x)))),
                );
            }
            self.skip(1);
        }
        for (point, sign) in graph.moments.iter().map(|&point| (point, "◆")).chain([(shown, "▲")])
        {
            let x = (point * usize::from(columns - 1) + last / 2) / last.max(1);
            self.put(x as u16, sign, Style::new(), Some(Target::Command(Command::GoTo(point))));
        }
        self.skip(1);
    }

    /// They keep their room, so that nothing moves as they come and go.
    fn best_lines(&mut self, lines: &[BestLine]) {
        for line in lines {
            let target = || Some(Target::Line(line.moves[0]));
            let x = self.put(
                0,
                &format!("{:<6} ", line.verdict),
                self.tint(line.leader).bold(),
                target(),
            );
            let room = self.rest.width.saturating_sub(x).max(1);
            let moves = Vec::from_iter(line.moves.iter().map(Cell::to_string)).join(" ");
            let style = if line.is_shown { Style::new().reversed() } else { Style::new() };
            self.put(x, &wrap(&moves, room)[0], style, target());
            self.skip(1);
        }
        self.skip(BEST_LINES.saturating_sub(lines.len()) as u16);
    }

    fn score(&mut self, score: &[Tally]) {
        for (x, tally) in (0..).step_by(12).zip(score) {
            let mark = tally.mark.map(|mark| format!("{mark} ")).unwrap_or_default();
            let x = self.put(x, &mark, self.tint(tally.mark).bold(), None);
            self.part(x, 9, 1).line(&tally.name, Style::new());
        }
        self.skip(1);
        for (x, tally) in (0..).step_by(12).zip(score) {
            self.put(x + 2, &tally.count.to_string(), self.tint(tally.mark).bold(), None);
        }
        self.skip(if score.is_empty() { 0 } else { 2 });
    }

    /// As many rows of the move list as fit, around the move on show.
    fn moves(&mut self, view: &View) {
        const PER_ROW: usize = 4;
        let mut entries = Vec::new();
        for (number, listed) in (1usize..).zip(&view.moves) {
            let style = match number.cmp(&view.moves_shown) {
                std::cmp::Ordering::Less => self.tint(Some(listed.mark)),
                std::cmp::Ordering::Equal => self.tint(Some(listed.mark)).bold().underlined(),
                std::cmp::Ordering::Greater => dim(),
            };
            let cell = format!("{}{}", listed.cell, if listed.has_comment { "*" } else { "" });
            entries.push((format!("{number:>3}."), cell, style, Command::GoTo(number)));
            entries.extend(listed.others.iter().map(|&other| {
                let command = Command::Analysis(Analysing::Branch(number - 1, other));
                (format!("{:>4}", format!("({number}.")), format!("{other})"), dim(), command)
            }));
        }
        let shown = entries.iter().position(|entry| entry.3 == Command::GoTo(view.moves_shown));
        let first_row =
            shown.map_or(0, |index| index / PER_ROW + 1).saturating_sub(self.rest.height.into());
        for (index, (number, cell, style, command)) in
            entries.into_iter().enumerate().skip(first_row * PER_ROW)
        {
            let x = (index % PER_ROW * 9) as u16;
            self.put(x, &number, dim(), None);
            self.put(x + 5, &cell, style, Some(Target::Command(command)));
            self.skip(u16::from(index % PER_ROW == PER_ROW - 1));
        }
    }
}
