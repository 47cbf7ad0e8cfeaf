//! Takes off a line what programs and chats put around its cells.

/// The line as someone would have typed it. `None` for a comment.
pub fn tidied(line: &str) -> Option<String> {
    // NULs are what is left of UTF-16 that has no byte-order mark. The last boxes an emoji digit.
    let invisible = ['\0', '\u{feff}', '\u{fe0f}', '\u{200b}', '\u{20e3}'];
    let line = line.replace(invisible, "").replace(['\u{a0}', '\u{3000}'], " ");
    if line.trim_start().starts_with('#') || line.trim_start().starts_with("// ") {
        return None;
    }
    let line = line.split(" #").next().unwrap_or(&line);
    let line = without_code(line.strip_prefix("> ").unwrap_or(line));
    Some(if line.contains('[') && !line.contains(',') { with_commas(line) } else { line.into() })
}

/// The list in `board = [...]` or `array([...], dtype=...)`.
fn without_code(line: &str) -> &str {
    let start = line.find('[').filter(|&at| line[..at].trim_end().ends_with(['=', '(']));
    let list = &line[start.unwrap_or(0)..];
    list.split(", dtype=").next().unwrap_or(list)
}

/// Separates the cells of `[X][O][ ]`, and of NumPy's `['X' 'O' ' ']`.
fn with_commas(line: &str) -> String {
    let line = line.trim_matches(' ').replace("][", "],[").replace("] [", "],[");
    let between_quotes = |(index, part): (usize, &str)| index % 2 == 0 && part == " ";
    let parts =
        line.split('\'').enumerate().map(|part| if between_quotes(part) { "," } else { part.1 });
    parts.collect::<Vec<_>>().join("'")
}
