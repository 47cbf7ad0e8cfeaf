//! The engine's lines. Pointing at one shows it, and a click plays its first move. A finger shows and hides it.

use crate::theme::Palette;
use crate::widgets;
use egui::{Align2, FontId, Id, Rect, Ui, vec2};
use noughts::Cell;
use noughts_app::advice::BEST_LINES;
use noughts_app::view::BestLine;
use noughts_app::{Analysing, Command};

const HEIGHT: f32 = 32.0;

/// They keep their room, so that nothing moves as they come and go.
pub fn show(ui: &mut Ui, lines: &[BestLine], pressed: &mut Vec<Command>) {
    let show = |first| Command::Analysis(Analysing::ShowLine(first));
    let (id, is_touch) = (Id::unique("best line"), ui.input(|input| input.has_touch_screen()));
    let mut pointed_at = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.set_min_height(BEST_LINES as f32 * (HEIGHT + 3.0));
        for line in lines {
            let (first, moves) =
                (line.moves[0], Vec::from_iter(line.moves.iter().map(Cell::to_string)).join(" "));
            let label = format!("{} {moves}", line.verdict);
            let response =
                widgets::tile(ui, &label, line.is_shown, vec2(ui.available_width(), HEIGHT));
            paint(ui, response.rect, line, &moves);
            let is_pointed_at = response.hovered() && !is_touch;
            pointed_at = pointed_at.or(is_pointed_at.then_some(first));
            if response.clicked() {
                pressed.push(if is_pointed_at {
                    Command::Play(first)
                } else {
                    show((!line.is_shown).then_some(first))
                });
            }
        }
    });
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), pointed_at));
    pressed.extend((before != pointed_at).then(|| show(pointed_at)));
}

fn paint(ui: &Ui, area: Rect, line: &BestLine, moves: &str) {
    let (palette, font) = (Palette::of(ui), FontId::proportional(14.0));
    let painter =
        ui.painter().with_clip_rect(area.shrink2(vec2(8.0, 0.0)).intersect(ui.clip_rect()));
    let colour = line.leader.map_or(palette.soft_ink, |mark| palette.mark(mark));
    let start = area.left_center() + vec2(10.0, 0.0);
    let verdict = painter.text(start, Align2::LEFT_CENTER, &line.verdict, font.clone(), colour);
    painter.text(
        start + vec2(verdict.width().max(48.0) + 12.0, 0.0),
        Align2::LEFT_CENTER,
        moves,
        font,
        palette.ink,
    );
}
