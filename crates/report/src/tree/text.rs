use super::figure::{Figure, Node};

pub fn draw(figure: &Figure) -> String {
    let mut lines = figure.caption();
    lines.extend((!figure.is_worksheet).then(|| "* marks the best line.".into()));
    lines.push(String::new());
    add(&mut lines, figure.root(), "", "");
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `branch` goes before the board's first row, and `trunk` before all that follows.
fn add(lines: &mut Vec<String>, node: Node, branch: &str, trunk: &str) {
    let star = if node.is_best { "*" } else { " " };
    let name = node.cell.map(|cell| format!("{cell}: ")).unwrap_or_default();
    let role = if node.is_cut() { String::new() } else { format!("  ({})", node.role()) };
    let rows = if node.is_cut() { vec![String::new()] } else { node.rows() };
    lines.push(format!(
        "{branch}{}  {star} {name}{}{role}",
        rows[0],
        node.score().unwrap_or("____".into())
    ));
    let mut notes = Vec::from_iter(node.visit().into_iter().chain(node.window())).join("  ");
    for row in &rows[1..] {
        lines.push(format!("{trunk}{row}    {}", std::mem::take(&mut notes)));
    }
    lines.extend((!notes.is_empty()).then(|| format!("{trunk}{notes}")));

    let children = node.children();
    for (number, &child) in (1..).zip(&children) {
        let (fork, rest) =
            if number < children.len() { ("├── ", "│   ") } else { ("└── ", "    ") };
        if !child.is_cut() {
            lines.push(format!("{trunk}│"));
        }
        add(lines, child, &format!("{trunk}{fork}"), &format!("{trunk}{rest}"));
    }
}
