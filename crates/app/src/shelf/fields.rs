//! What the stored formats share: a header with a version, then `key: value` lines.

use noughts::internal::printable;

/// Gives each line after the header to `read`, which says whether it understood it. The header is
/// `noughts KIND VERSION`, with a version from 1 to `newest`.
pub(super) fn read_fields(
    text: &str,
    kind: &str,
    newest: u32,
    mut read: impl FnMut(&str, &str) -> Option<()>,
) -> Result<(), String> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let (number, first) = lines.next().unwrap_or((1, ""));
    match version_of(first, kind) {
        Some(version) if version <= newest => {}
        Some(_) => return Err(format!("line {number}: it was written by a newer Noughts")),
        None => return Err(format!("line {number}: it should be \"noughts {kind} {newest}\"")),
    }
    for (number, line) in lines {
        let field = line.split_once(':');
        field
            .and_then(|(key, value)| read(&key.trim().to_ascii_lowercase(), value.trim()))
            .ok_or_else(|| {
                let start: String = line.chars().take(40).collect();
                format!("line {number}: \"{}\" is not understood", printable(&start))
            })?;
    }
    Ok(())
}

pub(super) fn version_of(line: &str, kind: &str) -> Option<u32> {
    match line.trim_start_matches('\u{feff}').split_whitespace().take(4).collect::<Vec<_>>()[..] {
        [name, said_kind, version]
            if name.eq_ignore_ascii_case("noughts") && said_kind.eq_ignore_ascii_case(kind) =>
        {
            version.parse().ok().filter(|&version| version > 0)
        }
        _ => None,
    }
}

/// One of two words, as whether it is the first.
pub(super) fn switch(value: &str, [on, off]: [&str; 2]) -> Option<bool> {
    [(on, true), (off, false)]
        .into_iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(value))
        .map(|(_, is_on)| is_on)
}

/// Whether it is one short word that needs no quoting.
pub(super) fn is_plain(word: &str) -> bool {
    word.len() <= 40 && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}
