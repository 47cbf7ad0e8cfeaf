//! The text beside the board.

use super::Target;
use super::pen::Pen;
use super::style::dim;
use noughts::Mark;
use noughts_app::view::Move;
use noughts_app::view::{Cue, Graph, Tally};
use noughts_app::{Command, View};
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
        let rows_needed = view.moves_shown.div_ceil(PER_ROW);
        let first_row = rows_needed.saturating_sub(self.rest.height.into());
        for (index, &Move { cell, mark }) in view.moves.iter().enumerate().skip(first_row * PER_ROW)
        {
            let x = (index % PER_ROW * 9) as u16;
            self.put(x, &format!("{:>3}.", index + 1), dim(), None);
            let style = match (index + 1).cmp(&view.moves_shown) {
                std::cmp::Ordering::Less => self.tint(Some(mark)),
                std::cmp::Ordering::Equal => self.tint(Some(mark)).bold().underlined(),
                std::cmp::Ordering::Greater => dim(),
            };
            self.put(
                x + 5,
                &cell.to_string(),
                style,
                Some(Target::Command(Command::GoTo(index + 1))),
            );
            self.skip(u16::from(index % PER_ROW == PER_ROW - 1));
        }
    }
}
