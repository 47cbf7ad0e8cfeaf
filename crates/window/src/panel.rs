//! The side panel during a game.

use crate::theme::Palette;
use crate::{best_lines, graph, widgets};
use egui::accesskit::Live;
use egui::{Button, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use noughts_app::view::{Move, ScreenName, Tally};
use noughts_app::{Analysing, Command, View};
use std::time::Duration;

pub fn show(ui: &mut Ui, view: &View, pressed: &mut Vec<Command>) {
    widgets::caption(ui, &view.title);
    match &view.graph {
        Some(shown_graph) => {
            pressed.extend(graph::show(ui, shown_graph, view.moves_shown).map(Command::GoTo))
        }
        None => score(ui, &view.score),
    }
    // A fixed height, so that the buttons stay put from move to move.
    ui.scope(|ui| {
        ui.set_min_height(104.0);
        status(ui, view);
        for line in [&view.detail, &view.evaluation].into_iter().filter(|line| !line.is_empty()) {
            ui.label(RichText::new(line).weak());
        }
    });
    if view.screen == ScreenName::Analysis {
        best_lines::show(ui, &view.best_lines, pressed);
    }
    // The two that suit the moment come first; Home and the menu are always there.
    if let [home, first, second, menu] = view.actions.as_slice() {
        widgets::action_row(ui, &[first.clone(), second.clone()], 46.0, pressed);
        widgets::action_row(ui, &[home.clone(), menu.clone()], 36.0, pressed);
    }
    ui.add_space(4.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::notice(ui, view);
        widgets::card(ui, &view.coach, Palette::of(ui).lit);
        moves(ui, view, pressed);
    });
}

fn score(ui: &mut Ui, score: &[Tally]) {
    let palette = Palette::of(ui);
    if !score.is_empty() {
        ui.columns(score.len(), |columns| {
            for (ui, tally) in columns.iter_mut().zip(score) {
                let colour = tally.mark.map_or(palette.soft_ink, |mark| palette.mark(mark));
                let mark = tally.mark.map(|mark| format!(" ({mark})")).unwrap_or_default();
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    ui.label(RichText::new(tally.count.to_string()).size(28.0).color(colour));
                    widgets::caption(ui, &format!("{}{mark}", tally.name));
                });
            }
        });
    }
    ui.add_space(12.0);
}

fn status(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        view.status_mark.into_iter().for_each(|mark| widgets::small_mark(ui, mark, 26.0));
        let status = ui.label(RichText::new(&view.status).size(24.0));
        ui.accesskit_node_builder(status.id, |node| {
            node.set_live(Live::Polite);
            node.set_description(format!("{} {}", view.report, view.board.spoken_lines));
        });
        if view.is_thinking {
            thinking_dots(ui);
        }
    });
}

/// A few steps a second, where a smooth spinner would take the time that the thinking needs.
fn thinking_dots(ui: &mut Ui) {
    let (area, _) = ui.allocate_exact_size(vec2(34.0, 26.0), Sense::hover());
    let (palette, bright) = (Palette::of(ui), (ui.input(|input| input.time) * 5.0) as u64 % 3);
    for dot in 0..3 {
        let colour = if dot == bright { palette.ink } else { palette.grid };
        ui.painter().circle_filled(
            area.left_center() + vec2(6.0 + dot as f32 * 11.0, 3.0),
            3.0,
            colour,
        );
    }
    ui.request_repaint_after(Duration::from_millis(200));
}

fn moves(ui: &mut Ui, view: &View, pressed: &mut Vec<Command>) {
    let palette = Palette::of(ui);
    let list =
        ScrollArea::vertical().id_salt("moves").stick_to_bottom(true).auto_shrink([false, true]);
    list.show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        ui.spacing_mut().button_padding = vec2(4.0, 3.0);
        let size = vec2(ui.available_width() / 4.0 - 2.5, 24.0);
        ui.horizontal_wrapped(|ui| {
            for (number, Move { cell, mark, has_comment, others }) in (1..).zip(&view.moves) {
                let is_played = number <= view.moves_shown;
                let colour = if is_played { palette.mark(*mark) } else { palette.soft_ink };
                let sign = if *has_comment { "*" } else { "" };
                let text = RichText::new(format!("{number}. {cell}{sign}")).small().color(colour);
                let button = Button::new(text)
                    .frame_when_inactive(number == view.moves_shown)
                    .min_size(size);
                pressed.extend(ui.add(button).clicked().then_some(Command::GoTo(number)));
                for &other in others {
                    let text = RichText::new(format!("({number}. {other})"))
                        .small()
                        .italics()
                        .color(palette.soft_ink);
                    let response =
                        ui.add(Button::new(text).frame_when_inactive(false).min_size(size));
                    pressed.extend(
                        response
                            .clicked()
                            .then_some(Command::Analysis(Analysing::Branch(number - 1, other))),
                    );
                }
            }
        });
    });
}
