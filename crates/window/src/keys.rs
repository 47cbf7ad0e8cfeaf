//! The keyboard.

use crate::board::{Cursor, square_id};
use egui::{Event, FocusDirection, Key, Modifiers, Ui};
use noughts_app::{Command, Topic, View};

const ARROWS: [(Key, isize, isize); 4] = [
    (Key::ArrowLeft, -1, 0),
    (Key::ArrowRight, 1, 0),
    (Key::ArrowUp, 0, -1),
    (Key::ArrowDown, 0, 1),
];

pub fn read(ui: &Ui, view: &View, cursor: &mut Cursor) -> Vec<Command> {
    let focused = ui.memory(|memory| memory.focused());
    let is_square = |id| (0..view.board.squares.len()).any(|index| id == square_id(index));
    let is_on_board = view.shows_board() && view.dialog.is_none() && focused.is_none_or(is_square);
    let is_typing = ui.text_edit_focused();
    let (mut commands, mut is_steering, mut is_held) = (Vec::new(), false, false);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerMoved(_) if !ui.input(|input| input.has_touch_screen()) => {
                cursor.is_visible = false
            }
            Event::WindowFocused(true) => commands.push(Command::Refresh),
            Event::Key { key: Key::Escape, pressed: true, repeat: false, .. } => {
                commands.push(Command::Back)
            }
            _ if is_typing => {}
            Event::Paste(text) => commands.push(Command::OpenLink(text)),
            // Text, and not keys, so that a bracket works however a keyboard makes it.
            Event::Text(text) => {
                let command = text.parse().ok().and_then(|key| view.command_for_key(key));
                commands.extend(command.filter(|command| !is_held || command.may_repeat()));
            }
            Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                is_held = repeat;
                if let Some(&(_, right, down)) =
                    ARROWS.iter().find(|arrow| arrow.0 == key && is_on_board)
                {
                    cursor.index = view.board.step(cursor.index, right, down);
                    is_steering = true;
                } else if is_on_board && matches!(key, Key::Enter | Key::Space) {
                    commands.extend(view.command_on_enter(cursor.index).filter(|_| !repeat));
                    ui.input_mut(|input| input.consume_key(modifiers, key));
                    is_steering = true;
                } else {
                    commands.extend(shortcut(view, key, modifiers));
                }
            }
            _ => {}
        }
    }
    // The focus follows the cursor, for screen readers; egui's own arrow steps would fight it.
    if is_steering || is_on_board && focused.is_some_and(|id| id != square_id(cursor.index)) {
        cursor.is_visible |= is_steering;
        ui.memory_mut(|memory| {
            memory.request_focus(square_id(cursor.index));
            memory.move_focus(FocusDirection::None);
        });
    }
    commands
}

/// The shortcuts that every desktop program has.
fn shortcut(view: &View, key: Key, modifiers: Modifiers) -> Option<Command> {
    match key {
        Key::F1 => Some(Command::Show(Topic::Keys)),
        _ if !modifiers.command || modifiers.alt => None,
        Key::Z => view.command_for_key(if modifiers.shift { 'y' } else { 'u' }),
        Key::Y | Key::S | Key::O => view.command_for_key(key.name().parse().ok()?),
        _ => None,
    }
}
