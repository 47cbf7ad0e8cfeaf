use noughts::Cell;
use textwrap::core::display_width;

/// Text after a label, in lines of at most 80 columns that hang from the label.
pub fn wrapped(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    textwrap::fill(
        text,
        textwrap::Options::new(80).initial_indent(label).subsequent_indent(&indent),
    )
}

/// Centred by the columns that it takes in a terminal.
pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(display_width(text));
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

pub fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

pub fn listed(moves: &[Cell]) -> String {
    let names: Vec<String> = moves.iter().map(Cell::to_string).collect();
    if names.is_empty() { "none".into() } else { names.join(" ") }
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural_ending(count as u64))
}

/// "1 node", "255,168 nodes".
pub fn counted_grouped(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), plural_ending(count))
}

fn plural_ending(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// 255168 as "255,168".
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
