//! Large marks and strokes, in pixels that are half a character tall and so about square.

use noughts::Mark;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

const HALVES: [&str; 4] = [" ", "▀", "▄", "█"];

fn plot(buffer: &mut Buffer, x: u16, y: u16, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y / 2)) {
        let halves = HALVES.iter().position(|&symbol| symbol == cell.symbol()).unwrap_or(0);
        cell.set_symbol(HALVES[halves | 1 << (y % 2)]).set_style(style);
    }
}

/// Fills most of `area`, which is at least three rows tall, with a mark.
pub fn mark(buffer: &mut Buffer, area: Rect, mark: Mark, style: Style) {
    if area.height < 5 {
        let rows = match mark {
            Mark::X => ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
            Mark::O => ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        };
        for (y, row) in (area.y..).zip(rows) {
            buffer.set_string(area.x + (area.width - 5) / 2, y, row, style);
        }
        return;
    }
    let size = area.height * 2 - if area.height < 7 { 2 } else { 4 };
    let (left, top) = (area.x + (area.width - size) / 2, area.y * 2 + area.height - size / 2);
    let radius = f32::from(size) / 2.0;
    let thickness = (radius / 3.2).max(1.45);
    for (across, down) in (0..size).flat_map(|across| (0..size).map(move |down| (across, down))) {
        let (x, y) = (f32::from(across) + 0.5 - radius, f32::from(down) + 0.5 - radius);
        let is_inked = match mark {
            Mark::X => (x.abs() - y.abs()).abs() < thickness * 0.75,
            Mark::O => (radius - thickness..radius + 0.1).contains(&x.hypot(y)),
        };
        if is_inked {
            plot(buffer, left + across, top + down, style);
        }
    }
}

/// A straight stroke between the middles of two areas.
pub fn stroke(buffer: &mut Buffer, from: Rect, to: Rect, style: Style) {
    let middle = |area: Rect| {
        (
            f32::from(area.x) + f32::from(area.width - 1) / 2.0,
            f32::from(area.y * 2 + area.height) - 0.5,
        )
    };
    let ((x0, y0), (x1, y1)) = (middle(from), middle(to));
    let steps = (x1 - x0).abs().max((y1 - y0).abs());
    for step in 0..=steps as u16 {
        let part = f32::from(step) / steps;
        let (x, y) = ((x0 + (x1 - x0) * part) as u16, (y0 + (y1 - y0) * part) as u16);
        if let Some(cell) = buffer.cell_mut((x, y / 2)) {
            cell.reset();
        }
        plot(buffer, x, y / 2 * 2, style);
        plot(buffer, x, y / 2 * 2 + 1, style);
    }
}
