//! Rows of cells, lined up for a terminal or written as CSV.

use std::io::{self, Write};
use textwrap::core::display_width;

#[derive(Clone)]
pub enum Entry {
    /// It may be anyone's, so a spreadsheet must not take it for a formula.
    Text(String),
    Number(String),
}

pub fn text(text: impl ToString) -> Entry {
    Entry::Text(text.to_string())
}

pub fn number(number: impl ToString) -> Entry {
    Entry::Number(number.to_string())
}

pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Entry>>,
}

impl Table {
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<Entry>>) -> Table {
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        Table { headings, rows: rows.into_iter().collect() }
    }

    pub fn write_aligned(&self, out: &mut impl Write) -> io::Result<()> {
        let heading =
            |(column, heading): (usize, &String)| match self.rows.first().map(|row| &row[column]) {
                Some(Entry::Number(_)) => number(heading),
                _ => text(heading),
            };
        let headings: Vec<Entry> = self.headings.iter().enumerate().map(heading).collect();
        let rows = || std::iter::once(&headings).chain(&self.rows);
        let width =
            |(Entry::Text(content) | Entry::Number(content)): &Entry| display_width(content);
        let widest = |column: usize| rows().map(|row| width(&row[column])).max().unwrap_or(0);
        let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
        for row in rows() {
            let padded =
                |(entry, &room): (&Entry, &usize)| match (entry, " ".repeat(room - width(entry))) {
                    (Entry::Text(content), padding) => format!("{content}{padding}"),
                    (Entry::Number(content), padding) => format!("{padding}{content}"),
                };
            let cells: Vec<String> = row.iter().zip(&widths).map(padded).collect();
            writeln!(out, "{}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }

    pub fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let headings: Vec<Entry> = self.headings.iter().map(text).collect();
        let field = |entry: &Entry| match entry {
            Entry::Text(content) if content.trim_start().starts_with(['=', '+', '-', '@']) => {
                format!("'{content}")
            }
            Entry::Text(content) | Entry::Number(content) => content.clone(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(&headings).chain(&self.rows) {
            writer.write_record(row.iter().map(field))?;
        }
        out.write_all(&writer.into_inner().map_err(io::Error::other)?)
    }
}
