//! The graph of a review. The part below its line is X's, and the part above O's.

use crate::theme::Palette;
use egui::accesskit::Role;
use egui::{Align2, FontId, Mesh, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use noughts_app::view::Graph;

const HEIGHT: f32 = 58.0;

/// Returns the point that was clicked.
pub fn show(ui: &mut Ui, graph: &Graph, shown: usize) -> Option<usize> {
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &graph.label));
    let (area, palette, painter) = (whole.shrink(5.0), Palette::of(ui), ui.painter());
    let step = area.width() / (graph.chances.len() - 1).max(1) as f32;
    let at = |point: usize| {
        pos2(
            area.left() + step * point as f32,
            area.bottom() - area.height() * f32::from(graph.chances[point]) / 100.0,
        )
    };
    painter.rect_filled(area, 0.0, palette.wash(palette.o, 0.3));
    let (mut below, colour) = (Mesh::default(), palette.wash(palette.x, 0.45));
    for point in 0..graph.chances.len() {
        below.colored_vertex(at(point), colour);
        below.colored_vertex(pos2(at(point).x, area.bottom()), colour);
    }
    (2..below.vertices.len() as u32).for_each(|last| below.add_triangle(last - 2, last - 1, last));
    painter.add(below);
    painter.hline(area.x_range(), area.center().y, Stroke::new(1.0, palette.panel));
    painter.add(Shape::line(
        (0..graph.chances.len()).map(at).collect(),
        Stroke::new(1.5, palette.ink),
    ));
    painter.vline(at(shown).x, whole.y_range(), Stroke::new(2.0, palette.ink));
    for &point in &graph.moments {
        painter.circle(at(point), 5.0, palette.lit, Stroke::new(1.5, palette.panel));
    }
    let font = FontId::proportional(11.0);
    painter.text(
        area.left_top() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        &graph.label,
        font,
        palette.ink,
    );
    let click = response.interact_pointer_pos().filter(|_| response.clicked())?;
    Some(graph.point_at((click.x - area.left()) / area.width()))
}
