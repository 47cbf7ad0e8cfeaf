use super::figure::{Figure, Node};

pub fn draw(figure: &Figure) -> String {
    let mut lines = vec![
        "digraph minimax {".to_owned(),
        format!(
            "  graph [label=\"{}\", labelloc=t, ordering=out, fontname=\"sans-serif\"];",
            figure.caption().join("\\n")
        ),
        "  node [shape=box, style=rounded, fontname=\"monospace\"];".into(),
        "  edge [arrowhead=none, fontname=\"sans-serif\"];".into(),
    ];
    add(&mut lines, figure.root(), "root");
    lines.join("\n") + "\n}\n"
}

/// A node is named by the moves that lead to it.
fn add(lines: &mut Vec<String>, node: Node, name: &str) {
    let parts = [
        node.rows().join("\\n"),
        format!("({})", node.score().unwrap_or("    ".into())),
        node.role().into(),
    ];
    let label =
        Vec::from_iter(node.visit().into_iter().chain(parts).chain(node.window())).join("\\n");
    lines.push(format!("  {name} [label=\"{label}\"{}];", style(node)));
    for child in node.children() {
        let cell = child.cell.map(|cell| cell.to_string()).unwrap_or_default();
        lines.push(format!("  {name} -> {name}_{cell} [label=\" {cell}\"{}];", style(child)));
        add(lines, child, &format!("{name}_{cell}"));
    }
}

fn style(node: Node) -> &'static str {
    match (node.is_cut(), node.is_best) {
        (true, _) => ", style=dashed, color=gray60, fontcolor=gray50",
        (false, true) => ", penwidth=3, color=\"#11703f\"",
        (false, false) => "",
    }
}
