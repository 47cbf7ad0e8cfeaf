//! The home screen, and the list of the shelf's games.

use crate::picture;
use crate::theme::Palette;
use crate::widgets::{self, Look};
use egui::{Align2, FontId, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use noughts::Mark;
use noughts_app::view::{Card, Chooser, Home};
use noughts_app::{Command, View, say};

const WIDEST: f32 = 760.0;
const CARD_HEIGHT: f32 = 72.0;
const GAP: f32 = 8.0;

/// One column in the middle of the window, about `height` tall.
fn sheet(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let top = ((ui.available_height() - height) / 2.0).max(14.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let width = (ui.available_width() - 32.0).min(WIDEST);
        let area = Rect::from_min_size(
            ui.cursor().min + vec2((ui.available_width() - width) / 2.0, top),
            vec2(width, 0.0),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(area), |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            contents(ui);
            ui.add_space(GAP);
        });
    });
}

pub fn show(ui: &mut Ui, view: &View, home: &Home, takes_focus: bool, pressed: &mut Vec<Command>) {
    sheet(ui, if view.cards.is_empty() { 520.0 } else { 630.0 }, |ui| {
        ui.horizontal(|ui| {
            ui.add_space(ui.available_width() / 2.0 - 90.0);
            Mark::BOTH.into_iter().for_each(|mark| widgets::small_mark(ui, mark, 26.0));
            ui.heading("Noughts");
        });
        widgets::notice(ui, view);
        if !view.cards.is_empty() {
            heading(ui, &say!(view.language, "continue"), &view.detail);
            let width = widgets::share_of_row(ui, 3);
            ui.horizontal(|ui| view.cards.iter().for_each(|kept| card(ui, kept, width, pressed)));
        }
        [&home.games, &home.levels, &home.starters]
            .into_iter()
            .for_each(|one| chooser(ui, one, pressed));
        ui.add_space(GAP);
        let label = RichText::new(&home.play.label).size(22.0);
        let play =
            widgets::button(ui, label, Look::Suggested, true, vec2(ui.available_width(), 54.0));
        pressed.extend(play.clicked().then(|| home.play.command.clone()));
        if takes_focus {
            play.request_focus();
        }
        widgets::action_row(ui, &view.actions, 48.0, pressed);
    });
}

pub fn show_list(ui: &mut Ui, view: &View, takes_focus: bool, pressed: &mut Vec<Command>) {
    sheet(ui, f32::INFINITY, |ui| {
        ui.vertical_centered(|ui| ui.heading(&view.title));
        let buttons = widgets::action_row(ui, &view.actions, 48.0, pressed);
        buttons.first().into_iter().filter(|_| takes_focus).for_each(|home| home.request_focus());
        widgets::notice(ui, view);
        let width = widgets::share_of_row(ui, 2) - 44.0 - GAP;
        for pair in view.cards.chunks(2) {
            ui.horizontal(|ui| {
                for kept in pair {
                    card(ui, kept, width, pressed);
                    let options =
                        widgets::tile(ui, &kept.options_label, false, vec2(44.0, CARD_HEIGHT));
                    for step in [-7.0, 0.0, 7.0] {
                        ui.painter().circle_filled(
                            options.rect.center() + vec2(step, 0.0),
                            2.0,
                            Palette::of(ui).ink,
                        );
                    }
                    pressed.extend(options.clicked().then(|| kept.options.clone()));
                }
            });
        }
        widgets::action_row(ui, &view.menu, 40.0, pressed);
        ui.vertical_centered(|ui| widgets::caption(ui, &view.detail));
    });
}

fn heading(ui: &mut Ui, title: &str, about: &str) {
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).size(17.0));
        widgets::caption(ui, about);
    });
}

fn chooser(ui: &mut Ui, chooser: &Chooser, pressed: &mut Vec<Command>) {
    heading(ui, &chooser.heading, &chooser.about);
    let (width, palette) = (widgets::share_of_row(ui, chooser.choices.len()), Palette::of(ui));
    ui.horizontal(|ui| {
        for choice in &chooser.choices {
            let height = if choice.picture.is_some() { 116.0 } else { 40.0 };
            let tile = widgets::tile(ui, &choice.label, choice.is_chosen, vec2(width, height));
            if let Some(picture) = &choice.picture {
                let room = Rect::from_center_size(
                    tile.rect.center_top() + vec2(0.0, 47.0),
                    Vec2::splat(70.0),
                );
                picture::draw(ui.painter(), room, picture, palette);
            }
            let (place, ink) = (
                tile.rect.center_bottom() - vec2(0.0, 20.0),
                if choice.is_chosen { palette.x } else { palette.ink },
            );
            ui.painter().text(
                place,
                Align2::CENTER_CENTER,
                &choice.label,
                FontId::proportional(15.0),
                ink,
            );
            pressed.extend(tile.clicked().then(|| choice.command.clone()));
        }
    });
}

fn card(ui: &mut Ui, card: &Card, width: f32, pressed: &mut Vec<Command>) {
    let (state, palette) = (format!("{} · {}", card.state, card.age), Palette::of(ui));
    let tile = widgets::tile(
        ui,
        &format!("{}. {}. {state}", card.title, card.players),
        false,
        vec2(width, CARD_HEIGHT),
    );
    let painter = ui.painter().with_clip_rect(tile.rect.shrink(4.0).intersect(ui.clip_rect()));
    picture::draw(
        &painter,
        Rect::from_min_size(tile.rect.min + Vec2::splat(9.0), Vec2::splat(54.0)),
        &card.picture,
        palette,
    );
    let lines = [
        (&card.title, 15.0, palette.ink),
        (&card.players, 13.0, palette.soft_ink),
        (&state, 13.0, palette.soft_ink),
    ];
    for (y, (text, size, ink)) in [18.0, 37.0, 54.0].into_iter().zip(lines) {
        painter.text(
            tile.rect.min + vec2(74.0, y),
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(size),
            ink,
        );
    }
    pressed.extend(tile.clicked().then(|| card.open.clone()));
}
