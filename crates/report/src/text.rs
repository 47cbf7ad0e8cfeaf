use noughts::Cell;

/// Text after a label, in lines of at most 80 columns that hang from the label.
pub fn wrapped(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    textwrap::fill(
        text,
        textwrap::Options::new(80).initial_indent(label).subsequent_indent(&indent),
    )
}

pub fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

pub fn listed(moves: &[Cell]) -> String {
    let names: Vec<String> = moves.iter().map(Cell::to_string).collect();
    if names.is_empty() { "none".into() } else { names.join(" ") }
}
