//! Keys and clicks.

use super::panel::{CHOOSERS, neighbour};
use super::{Event, Overlay, Purpose, Screen, Target};
use crate::signals::INTERRUPTED;
use noughts_app::Command;
use noughts_app::native::files;
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use std::path::Path;

const MAX_TYPED: usize = 1000;

impl Screen {
    /// Handles an event, or hands back one that only the terminal's owner can.
    pub(super) fn react(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Answer => {
                self.spinner += 1;
                if self.host.poll() {
                    self.refresh();
                }
                None
            }
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => {
                let is_control = key.modifiers.contains(KeyModifiers::CONTROL)
                    && !key.modifiers.contains(KeyModifiers::ALT);
                match key.code {
                    KeyCode::Char('c') if is_control => Some(Event::End(INTERRUPTED)),
                    KeyCode::Char('z') if is_control => Some(Event::Suspend),
                    KeyCode::Char('j') if is_control => self.press(KeyCode::Enter),
                    KeyCode::Char('u') if is_control => self.press(KeyCode::Delete),
                    _ if is_control => None,
                    code => self.press(code),
                }
            }
            Event::Input(Input::Mouse(mouse)) => self.point(mouse),
            Event::Input(_) => None,
            other => Some(other),
        }
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Event> {
        let place = (mouse.column, mouse.row).into();
        let (_, target) = self.targets.iter().find(|(area, _)| area.contains(place))?.clone();
        if let Target::Square(index) = target {
            self.cursor = index.min(self.view.board.squares.len() - 1);
        }
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return None;
        }
        self.overlay = None;
        match target {
            Target::Square(_) => self.play_at_cursor(),
            Target::Command(command) => self.apply(command),
            Target::Key(key) => return self.press(KeyCode::Char(key)),
            Target::File(path) => self.submit(Purpose::Open, &path.to_string_lossy()),
        }
        None
    }

    fn press(&mut self, code: KeyCode) -> Option<Event> {
        match (self.overlay.take(), code) {
            (Some(Overlay::Question { purpose, text, suggestions }), _) => {
                self.type_into(purpose, text, suggestions, code);
            }
            (_, KeyCode::Char('q' | 'Q')) => return Some(Event::End(0)),
            (Some(Overlay::Rules), _) => {}
            (None, KeyCode::Char(key)) if key != ' ' => self.press_letter(key.to_ascii_lowercase()),
            (None, _) if self.view.welcome.is_some() => self.steer_welcome(code),
            (None, _) => self.steer_board(code),
        }
        None
    }

    fn press_letter(&mut self, key: char) {
        let is_welcome = self.view.welcome.is_some();
        match key {
            '?' => self.overlay = Some(Overlay::Rules),
            'g' if is_welcome => self.ask(Purpose::Game),
            's' if !is_welcome => self.ask(Purpose::Save),
            'o' => self.ask(Purpose::Open),
            ':' => self.ask(Purpose::Move),
            _ => self.view.command_for_key(key).into_iter().for_each(|command| self.apply(command)),
        }
    }

    fn steer_board(&mut self, code: KeyCode) {
        let (right, down) = match code {
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            KeyCode::Up => (0, -1),
            KeyCode::Down => (0, 1),
            KeyCode::Enter | KeyCode::Char(' ') => return self.play_at_cursor(),
            _ => return,
        };
        self.cursor = self.view.board.step(self.cursor, right, down);
    }

    fn play_at_cursor(&mut self) {
        let square = &self.view.board.squares[self.cursor];
        if square.is_playable {
            self.apply(Command::Play(square.cell));
        }
    }

    fn steer_welcome(&mut self, code: KeyCode) {
        let Some(welcome) = &self.view.welcome else { return };
        let rows = CHOOSERS + welcome.openings.len();
        let chooser = [&welcome.games, &welcome.opponents].get(self.row).copied();
        let pick = match (code, chooser) {
            (KeyCode::Up | KeyCode::BackTab, _) => return self.row = (self.row + rows - 1) % rows,
            (KeyCode::Down | KeyCode::Tab, _) => return self.row = (self.row + 1) % rows,
            (KeyCode::Left, _) => neighbour(chooser.unwrap_or(&welcome.games), false),
            (KeyCode::Right, _) => neighbour(chooser.unwrap_or(&welcome.games), true),
            (KeyCode::Enter | KeyCode::Char(' '), Some(_)) => return self.focus_last_opening(),
            (KeyCode::Enter | KeyCode::Char(' '), None) => {
                welcome.openings.get(self.row - CHOOSERS)
            }
            _ => None,
        };
        if let Some(command) = pick.map(|pick| pick.command.clone()) {
            self.apply(command);
        }
    }

    fn ask(&mut self, purpose: Purpose) {
        let suggestions =
            if purpose == Purpose::Open { files::records_nearby() } else { Vec::new() };
        let first = match purpose {
            Purpose::Save => Some(self.host.suggested_file()),
            _ => suggestions.first().cloned(),
        };
        let text = first.map(|path| path.to_string_lossy().into()).unwrap_or_default();
        self.overlay = Some(Overlay::Question { purpose, text, suggestions });
    }

    fn type_into(
        &mut self,
        purpose: Purpose,
        mut text: String,
        suggestions: Vec<std::path::PathBuf>,
        code: KeyCode,
    ) {
        let listed = suggestions.iter().position(|path| path == Path::new(&text));
        match code {
            KeyCode::Esc => return,
            KeyCode::Enter if text.trim().is_empty() => return,
            KeyCode::Enter => return self.submit(purpose, text.trim()),
            KeyCode::Backspace => _ = text.pop(),
            KeyCode::Delete => text.clear(),
            KeyCode::Char(letter) if text.len() < MAX_TYPED => text.push(letter),
            KeyCode::Up | KeyCode::Down if !suggestions.is_empty() => {
                let step = if code == KeyCode::Down { 1 } else { suggestions.len() - 1 };
                let next = listed.map_or(0, |index| (index + step) % suggestions.len());
                text = suggestions[next].to_string_lossy().into();
            }
            _ => {}
        }
        self.overlay = Some(Overlay::Question { purpose, text, suggestions });
    }

    fn submit(&mut self, purpose: Purpose, text: &str) {
        match purpose {
            Purpose::Save => self.host.save(Path::new(text)),
            Purpose::Open => self.host.open(Path::new(text)),
            Purpose::Game => self.host.apply(Command::NameGame(text.into())),
            Purpose::Move => self.host.apply(Command::Type(text.into())),
        };
        self.refresh();
    }
}
