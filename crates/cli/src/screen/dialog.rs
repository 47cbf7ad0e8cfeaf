//! A box over the screen: one of the session's dialogs, or a question of the terminal's own.

use super::Target;
use super::pen::{Pen, columns, padded, wrap};
use super::style::dim;
use noughts_app::view::{Action, Dialog};
use noughts_app::{Command, Language, TextFile, View, say, words};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Widget};

const WIDTH: u16 = 64;

/// A dialog, and how far it has been answered.
pub struct Form {
    pub dialog: Dialog,
    pub purpose: Purpose,
    pub typed: String,
    /// The action that Enter presses, if not the field's.
    pub focus: Option<usize>,
}

#[derive(PartialEq)]
pub enum Purpose {
    Session,
    Save(TextFile),
    Open,
    Move,
}

impl Form {
    pub fn new(dialog: Dialog, purpose: Purpose) -> Form {
        let typed = dialog.field.as_ref().map(|field| field.text.clone()).unwrap_or_default();
        let focus = dialog.first_action().filter(|_| dialog.field.is_none());
        Form { dialog, purpose, typed, focus }
    }

    pub fn question(purpose: Purpose, title: String, text: &str, suggestions: Vec<String>) -> Form {
        let suggest = |text: String| Action::new(text.clone(), ' ', Command::Submit(text));
        let actions = suggestions.into_iter().map(suggest).collect();
        Form::new(
            Dialog { actions, ..Dialog::asking(title, String::new(), text, Some(String::new())) },
            purpose,
        )
    }

    pub fn takes_text(&self) -> bool {
        self.dialog.field.as_ref().is_some_and(|field| field.submit.is_some())
    }

    /// Its lines, each with the action that it is, if any.
    fn lines(
        &self,
        notice: &str,
        language: Language,
        width: u16,
    ) -> Vec<(String, Style, Option<usize>)> {
        let mut lines = Vec::new();
        let mut paragraph = |text: &str, style: Style| {
            let wrapped = wrap(text, width).into_iter().map(String::from);
            lines.extend(
                wrapped.chain((!text.is_empty()).then(String::new)).map(|line| (line, style, None)),
            );
        };
        self.dialog.text.iter().for_each(|text| paragraph(text, Style::new()));
        match &self.dialog.field {
            Some(field) if self.takes_text() => {
                let skipped = self.typed.chars().count().saturating_sub(4 * usize::from(width));
                let end: String = words::printable(&self.typed.replace('\n', " "))
                    .chars()
                    .skip(skipped)
                    .collect();
                paragraph(&field.label, dim());
                paragraph(&format!("> {end}▏"), Style::new().bold());
            }
            Some(field) => {
                paragraph(&say!(language, "copy-in-terminal"), dim());
                paragraph(&field.text, Style::new().bold());
            }
            None => {}
        }
        paragraph(notice, Style::new().italic());
        let table = &self.dialog.table;
        let widest =
            |column: usize| table.iter().map(|row| columns(&row[column])).max().unwrap_or(0);
        for (number, row) in table.iter().enumerate() {
            let cells =
                row.iter().enumerate().map(|(column, cell)| padded(cell, widest(column) + 2));
            lines.push((cells.collect(), if number == 0 { dim() } else { Style::new() }, None));
        }
        for (index, action) in self.dialog.actions.iter().enumerate() {
            let look = if action.is_enabled { Style::new() } else { dim() };
            let look = if self.focus == Some(index) { look.reversed() } else { look };
            let (beside, below) = action.about_beside_or_below();
            let label = format!(
                " {}  {} ",
                action.key,
                words::printable(&action.label_with_state(language))
            );
            lines.push((
                if beside.is_empty() { label } else { format!("{}{beside} ", padded(&label, 30)) },
                look,
                Some(index),
            ));
            lines.extend(
                wrap(below, width - 4)
                    .iter()
                    .map(|line| (format!("    {line}"), dim(), Some(index))),
            );
        }
        lines.pop_if(|(line, ..)| line.is_empty());
        lines
    }
}

impl Pen<'_> {
    /// `scrolled` is the lines that have been asked to be skipped; it is cut to what can be.
    pub fn form(&mut self, form: &Form, view: &View, scrolled: &mut usize) {
        // A link that is selected must not take the box's sides with it.
        let is_to_copy = form.dialog.field.is_some() && !form.takes_text();
        let (width, margin) = if is_to_copy { (self.rest.width, 0) } else { (WIDTH, 2) };
        let lines = form.lines(&view.notice, view.language, width - 2 * margin);
        let height = (lines.len() as u16 + 2).min(self.rest.height);
        let area = Rect::new(
            (self.rest.width - width) / 2,
            (self.rest.height - height) / 2,
            width,
            height,
        );
        *scrolled = (*scrolled).min(lines.len() + 2 - usize::from(height));
        let more =
            if *scrolled + usize::from(height) < lines.len() + 2 { " ↓ ↓ ↓ " } else { "" };
        let borders = if is_to_copy { Borders::TOP | Borders::BOTTOM } else { Borders::ALL };
        // A wide character that starts just left of the box would cover its side.
        let with_margin = Rect { x: area.x.saturating_sub(1), width: area.width + 2, ..area };
        Clear.render(with_margin.intersection(self.rest), self.buffer);
        let block =
            Block::new().borders(borders).border_type(BorderType::Rounded).title_bottom(more);
        block
            .title(format!(" {} ", form.dialog.title))
            .title_style(Style::new().bold())
            .render(area, self.buffer);

        self.targets.clear();
        self.rest = Rect::new(area.x + margin, area.y + 1, width - 2 * margin, height - 2);
        for (line, style, index) in lines.iter().skip(*scrolled) {
            let action =
                index.map(|index| &form.dialog.actions[index]).filter(|action| action.is_enabled);
            self.put(0, line, *style, action.map(|action| Target::Command(action.command.clone())));
            self.skip(1);
        }
    }
}
