//! The menu, and whatever else is shown over the screen.

use crate::theme::Palette;
use crate::widgets::{self, Look};
use egui::{Button, Frame, Grid, Id, Key, Modal, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};
use noughts_app::view::{Action, Dialog, Field};
use noughts_app::{Command, Language, View, say};

const WIDTH: f32 = 420.0;

pub fn show(
    ui: &Ui,
    dialog: &Dialog,
    view: &View,
    typed: &mut String,
    takes_focus: bool,
    pressed: &mut Vec<Command>,
) {
    let (palette, room) = (Palette::of(ui), ui.content_rect().height() - 150.0);
    let frame = Frame::new().fill(palette.panel).corner_radius(16).inner_margin(18);
    let modal =
        Modal::new(Id::unique(("dialog", &dialog.title))).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            ui.label(RichText::new(&dialog.title).size(21.0));
            let mut stops = Vec::new();
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .min_scrolled_height(room)
                .max_height(room)
                .show(ui, |ui| {
                    dialog.text.iter().for_each(|text| _ = ui.label(text));
                    Grid::new("table").spacing([22.0, 6.0]).show(ui, |ui| {
                        for (number, row) in dialog.table.iter().enumerate() {
                            row.iter().for_each(|cell| {
                                if number == 0 {
                                    widgets::caption(ui, cell)
                                } else {
                                    _ = ui.label(cell)
                                }
                            });
                            ui.end_row();
                        }
                    });
                    stops.extend(
                        dialog.field.as_ref().map(|asked| field(ui, asked, typed, pressed)),
                    );
                    widgets::card(ui, &view.notice, palette.o);
                    stops.extend(
                        dialog
                            .actions
                            .iter()
                            .map(|action| entry(ui, action, view.language, pressed)),
                    );
                });
            let close = widgets::button(
                ui,
                say!(view.language, "close").into(),
                Look::Quiet,
                true,
                vec2(WIDTH, 32.0),
            );
            pressed.extend(close.clicked().then_some(Command::Back));
            // A new dialog spends its first frame being measured, when nothing in it can be focused.
            if !ui.is_sizing_pass()
                && (takes_focus || ui.memory(|memory| memory.focused().is_none()))
            {
                let first = if dialog.field.is_some() { Some(0) } else { dialog.first_action() };
                first.map_or(&close, |index| &stops[index]).request_focus();
            }
        });
    pressed.extend(modal.backdrop_response.clicked().then_some(Command::Back));
}

fn field(
    ui: &mut Ui,
    field: &Field,
    typed: &mut String,
    pressed: &mut Vec<Command>,
) -> egui::Response {
    let label = ui.label(RichText::new(&field.label).small().weak());
    let Some(verb) = &field.submit else {
        return ui
            .add(TextEdit::multiline(&mut field.text.as_str()).desired_rows(2).desired_width(WIDTH))
            .labelled_by(label.id);
    };
    let edit = if field.is_long { TextEdit::multiline(typed) } else { TextEdit::singleline(typed) };
    let line = ui.add(edit.desired_width(f32::INFINITY).margin(8.0)).labelled_by(label.id);
    let is_entered = line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if widgets::button(ui, verb.into(), Look::Suggested, true, Vec2::new(WIDTH, 36.0)).clicked()
        || is_entered
    {
        pressed.push(Command::Submit(typed.clone()));
    }
    line
}

fn entry(
    ui: &mut Ui,
    action: &Action,
    language: Language,
    pressed: &mut Vec<Command>,
) -> egui::Response {
    let (beside, below) = action.about_beside_or_below();
    let key =
        (!ui.input(|input| input.has_touch_screen())).then(|| action.key.to_ascii_uppercase());
    let key = RichText::new(format!("{beside}    {}", String::from_iter(key))).small().weak();
    let button = Button::new(action.label_with_state(language))
        .right_text(key)
        .min_size(vec2(ui.available_width(), 32.0));
    let response = widgets::with_focus_ring(ui.add_enabled(action.is_enabled, button), ui);
    if !below.is_empty() {
        widgets::caption(ui, below);
    }
    pressed.extend(response.clicked().then(|| action.command.clone()));
    response
}
