//! Whole games in the window, by label and by keyboard, with no display.

use egui::{Event, Key, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use noughts_app::native::{FrontEnd, Host, PlayFlags};
use noughts_app::{Language, say};
use noughts_window::{FileDialogs, Picked, Window};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

struct Desk {
    harness: Harness<'static, Option<Window>>,
    _folder: tempfile::TempDir,
}

/// Always picks this file.
struct OneFile(PathBuf);

impl FileDialogs for OneFile {
    fn open(&self) -> Receiver<Picked> {
        let (tell, picked) = channel();
        tell.send(Picked::File(self.0.clone())).unwrap();
        picked
    }

    fn save(&self, _suggestion: &Path) -> Receiver<Picked> {
        self.open()
    }
}

impl Desk {
    fn new(mut flags: PlayFlags) -> Desk {
        flags.language.asked.get_or_insert(Language::ENGLISH);
        let folder = tempfile::tempdir().unwrap();
        let mut host =
            Host::start(&flags, FrontEnd::screen(Some(folder.path().into()), || ())).ok();
        let file = folder.path().join("saved.txt");
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| {
            window
                .get_or_insert_with(|| {
                    Window::new(host.take().unwrap(), Box::new(OneFile(file.clone())), ui.ctx())
                })
                .show(ui);
        };
        let harness = Harness::builder().with_size([980.0, 660.0]).build_ui_state(show, None);
        let mut desk = Desk { harness, _folder: folder };
        desk.settle();
        desk
    }

    fn against(game: &str, o: &str) -> Desk {
        let (game, o) = (game.parse().ok(), o.parse().ok());
        Desk::new(PlayFlags { game, o, seed: Some(7), ..PlayFlags::default() })
    }

    fn host(&self) -> &Host {
        self.harness.state().as_ref().unwrap().host()
    }

    fn settle(&mut self) {
        let start = Instant::now();
        self.harness.run_steps(2);
        while self.host().session().job().is_some() {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
        self.harness.run_steps(2);
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let is_named = |node: &egui_kittest::Node| {
                node.accesskit_node().role() == Role::Button
                    && node.accesskit_node().label().is_some_and(|name| name.starts_with(label))
            };
            self.harness.query_all_by_label_contains(label).find(is_named).expect(label).click();
            self.settle();
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.settle();
        }
    }

    fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.harness.event(Event::Text(letter.into()));
            self.settle();
        }
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn moves(&self) -> String {
        format!("{:?}", self.host().session().game().unwrap().moves())
    }
}

#[test]
fn the_scripted_game_gives_the_record_that_the_console_and_the_terminal_give() {
    let mut desk = Desk::against("classic", "hard");
    desk.click(&["a1, empty", "b1, empty", "a2, empty"]);
    let record = "noughts 2\ngame: 3,3,3\nx: human\no: hard\nmoves: a1 a3 b1 c1 a2 b2\n";
    assert_eq!(desk.host().session().game().unwrap().to_string(), record);
    assert!(desk.shows("I won!") && desk.shows("b2, O"));
    desk.click(&["c3, empty"]);
    assert!(desk.shows("c3, empty"), "the board is locked");
}

#[test]
fn a_whole_game_is_played_by_keyboard_from_the_home_screen() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, Enter};
    let mut desk = Desk::new(PlayFlags::default());
    assert!(desk.shows("Who starts?"));
    for _ in 0..2 {
        desk.harness.key_press_modifiers(egui::Modifiers::SHIFT, Key::Tab);
        desk.settle();
    }
    desk.press(&[Enter, Key::Tab, Key::Tab, Enter]);
    desk.press(&[
        Enter,
        Enter,
        Up,
        Enter,
        Left,
        Enter,
        Down,
        Key::Space,
        Right,
        Right,
        Down,
        Enter,
    ]);
    assert_eq!(desk.moves(), "[b2, b1, a1, a2, c3]");
    assert!(desk.shows("Congratulations X"));
    desk.type_text("m731u[");
    assert_eq!(desk.moves(), "[a3]");
}

#[test]
fn the_home_screen_starts_and_continues_games() {
    let mut desk = Desk::new(PlayFlags::default());
    desk.click(&[
        "More",
        "Textbook players",
        "Minimax",
        "Computer",
        "Play",
        "Menu",
        "Who is ahead",
    ]);
    assert!(desk.shows("Draw with best play (minimax score 0)"));
    desk.click(&["Home"]);
    assert!(!desk.shows("best play") && desk.shows("Who starts?"));
    desk.click(&["Ultimate", "You", "More", "Rules"]);
    assert!(desk.shows("sends the other player"));
    desk.click(&["Close", "Play", "e5, empty", "Home", "Ultimate. Against Expert. Your move"]);
    assert_eq!(desk.host().view().moves.len(), 2);
}

#[test]
fn undo_during_thinking_takes_effect_at_once() {
    let flags = PlayFlags { time: Some(Duration::from_secs(600)), ..PlayFlags::default() };
    let mut desk = Desk::new(flags);
    desk.click(&["Gomoku", "Expert", "Play"]);
    desk.harness.get_by_label("h8, empty").click();
    desk.harness.run_steps(2);
    assert!(desk.shows("Thinking"));
    desk.click(&["Undo"]);
    std::thread::sleep(Duration::from_millis(500));
    desk.settle();
    assert_eq!(desk.moves(), "[]");
}

#[test]
fn a_game_is_saved_opened_and_stepped_through() {
    let mut desk = Desk::against("classic", "human");
    desk.click(&[
        "b2, empty",
        "a1, empty",
        "Menu",
        "More",
        "Save a file",
        "Home",
        "More",
        "Open a file",
    ]);
    assert!(desk.shows("Opened"));
    desk.click(&["1. b2"]);
    assert_eq!(desk.moves(), "[b2]");
}

#[test]
fn an_idle_window_stops_drawing() {
    let mut desk = Desk::against("classic", "medium");
    desk.click(&["b2, empty"]);
    desk.harness.remove_cursor();
    desk.harness.run();
    let delays = desk.harness.output().viewport_output.values().map(|output| output.repaint_delay);
    assert_eq!(delays.min(), Some(Duration::MAX));
}

#[test]
fn the_coach_hints_reviews_and_sets_puzzles() {
    let mut desk = Desk::against("classic", "expert");
    desk.click(&["a1, empty", "b1, empty", "Hint"]);
    assert!(desk.shows("O is about to make a line with"));
    desk.click(&["Show me"]);
    assert!(desk.shows("Play a3:"));
    desk.click(&["a2, empty", "Look back"]);
    assert!(desk.shows("so O wins at a3."));
    desk.click(&["X's chances"]);
    assert!(desk.shows("Move 3 of 6"));
    desk.type_text("j");
    desk.click(&["Try again"]);
    assert_eq!(desk.moves(), "[a1, b2, b1, c1]");

    desk.click(&["Home", "Puzzles", "Hint", "Show me"]);
    let answer = desk.host().view().board.squares.into_iter().find(|s| s.badge.is_some());
    desk.click(&[&answer.unwrap().label]);
    assert!(desk.shows("Solved!"));

    desk.click(&["Home", "Learn"]);
    desk.press(&[Key::Enter]);
    desk.click(&["c1, empty"]);
    assert!(desk.shows("That is three in a row."));
}

#[test]
fn a_typed_size_and_a_pasted_link_open() {
    let mut desk = Desk::new(PlayFlags::default());
    desk.type_text("b9x9");
    desk.press(&[Key::Enter]);
    desk.click(&["Play"]);
    assert!(desk.shows("Make 5 on 9×9"));
    desk.harness.event(Event::Paste("see #noughts=1&game=misere&o=human&moves=b2.".into()));
    desk.settle();
    assert_eq!(desk.moves(), "[b2]");
}

#[test]
fn a_language_is_chosen_at_home_and_chinese_is_drawn_or_said_to_have_no_font() {
    let mut desk = Desk::new(PlayFlags::default());
    let play = |code: &str| say!(code.parse::<Language>().unwrap(), "who-starts");
    desk.type_text("/5");
    assert!(desk.shows(&play("ru")));
    desk.type_text("/6");
    assert_ne!(desk.shows(&play("zh")), desk.shows("has no font for Chinese"));
}

#[test]
fn a_position_is_set_up_and_the_engines_line_is_followed() {
    let mut desk = Desk::new(PlayFlags::default());
    desk.click(&[
        "More",
        "Analysis board",
        "Set up",
        "a1",
        "c1",
        "c1",
        "b1",
        "Done",
        "X wins in 3",
    ]);
    let game = desk.host().session().game().unwrap();
    assert_eq!((game.start().to_string(), game.moves().len()), ("XO./.../...".into(), 1));
}
