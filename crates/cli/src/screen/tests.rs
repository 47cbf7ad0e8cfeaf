use super::{Event, Screen};
use noughts_app::Language;
use noughts_app::native::{FrontEnd, Host, PlayFlags};
use ratatui::crossterm::event::{
    self, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::TestBackend, style::Color};

struct Bench {
    screen: Screen,
    _folder: tempfile::TempDir,
}

impl Bench {
    fn new(game: &str, o: Option<&str>) -> Bench {
        let o = o.map(|seat| seat.parse().unwrap());
        let mut flags =
            PlayFlags { game: game.parse().ok(), o, seed: Some(1), ..PlayFlags::default() };
        flags.language.asked = Some(Language::ENGLISH);
        let folder = tempfile::tempdir().unwrap();
        let host =
            Host::start(&flags, FrontEnd::screen(Some(folder.path().into()), || ())).unwrap();
        Bench { screen: Screen::new(host, false), _folder: folder }
    }

    /// Arrows are typed as `<`, `>`, `^` and `_`.
    fn keys(&mut self, keys: &str) -> &mut Bench {
        for key in keys.chars() {
            let code = match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                '_' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                other => KeyCode::Char(other),
            };
            self.send(event::Event::Key(code.into()));
        }
        self
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Bench {
        self.text(80, 24);
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(event::Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    fn send(&mut self, input: event::Event) {
        self.screen.react(Event::Input(input), self.screen.ms);
        while self.screen.host.wait() {}
        self.screen.refresh();
    }

    fn text(&mut self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.screen.draw(frame)).unwrap();
        let cells = &terminal.backend().buffer().content;
        assert!(cells.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
        let rows = cells.chunks(width.max(1).into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }
}

#[test]
fn home() {
    insta::assert_snapshot!(Bench::new("classic", None).text(80, 24));
}

#[test]
fn won_game() {
    insta::assert_snapshot!(Bench::new("classic", Some("human")).keys("14253").text(80, 24));
}

#[test]
fn ultimate() {
    let mut bench = Bench::new("ultimate", Some("human"));
    insta::assert_snapshot!(bench.keys(":b1\n1311:e5\n<").text(80, 24));
}

#[test]
fn a_cell_typed_without_a_colon_is_not_taken_for_its_digit() {
    let mut bench = Bench::new("classic", Some("human"));
    let text = bench.keys("b2\nA3\nc1\n").text(80, 24);
    assert!(["1. b2", "2. a3", "3. c1"].iter().all(|played| text.contains(played)), "{text}");
}

#[test]
fn vanishing() {
    let mut bench = Bench::new("vanishing", Some("human"));
    insta::assert_snapshot!(bench.keys("123489").text(80, 24));
    assert_eq!(bench.keys("5").screen.traces.now().next().map(|trace| trace.0), Some(0));
    assert_eq!(bench.keys("u").screen.traces.now().count(), 0);
}

#[test]
fn largest_board() {
    insta::assert_snapshot!(Bench::new("20,20,5", Some("human")).keys("\n>\n_\n<<").text(80, 24));
}

#[test]
fn the_home_screen_is_steered_by_arrows_alone() {
    let mut bench = Bench::new("classic", None);
    let text = bench.keys("^>^>^>>\n").text(80, 24);
    assert!(text.contains("Misère") && text.contains("X Hard"), "{text}");
    assert_eq!(bench.screen.view.moves.len(), 1);
}

#[test]
fn a_click_plays_a_free_cell_and_a_taken_one_does_not_react() {
    let mut bench = Bench::new("classic", Some("human"));
    let before = bench.click(22, 10).text(80, 24);
    assert_eq!(bench.click(22, 10).text(80, 24), before);
    assert_eq!(format!("{:?}", bench.screen.host.session().game().unwrap().moves()), "[b2]");
}

#[test]
fn every_size_of_terminal_is_safe() {
    for game in ["classic", "1,2,2", "20,1,2", "1,20,2", "20,20,2", "6,6,4", "ultimate"] {
        let mut bench = Bench::new(game, Some("human"));
        bench.keys("\n>\n_\n<\n^^\n");
        for width in [0, 1, 40, 79, 80, 81, 133, 300] {
            for height in [0, 1, 23, 24, 25, 41, 90] {
                let has_keys = bench.text(width, height).contains("q Quit");
                assert_eq!(has_keys, width >= 80 && height >= 24, "{game} at {width}x{height}");
            }
        }
        assert!(bench.text(60, 10).contains("needs 80×24"));
        for keys in [".", "k", "?", "l", "n", "ng", "ng\n", "nb"] {
            let mut bench = Bench::new(game, Some("human"));
            assert!(
                [(80, 24), (300, 90)].iter().all(|&(width, height)| bench
                    .keys(keys)
                    .text(width, height)
                    .len()
                    > 200)
            );
        }
    }
}

#[test]
fn home_and_my_games_show_the_shelf() {
    let mut bench = Bench::new("classic", Some("human"));
    bench.keys("14253m51n^^^>>>p\nn");
    insta::assert_snapshot!(
        bench.text(80, 24) + &bench.keys("g").text(80, 24) + &bench.keys("_\n").text(80, 24)
    );
}

#[test]
fn a_double_click_on_play_is_one_click() {
    let mut bench = Bench::new("classic", None);
    let row = bench.text(80, 24).lines().position(|line| line.contains("  Play  ")).unwrap() as u16;
    bench.click(33, row).click(33, row);
    assert!(bench.screen.view.shows_board() && bench.screen.view.moves.is_empty());
}

#[test]
fn a_pasted_link_opens_and_the_reply_is_shown_whole() {
    let mut bench = Bench::new("classic", None);
    bench.send(event::Event::Paste(include_str!("../../../app/tests/fixtures/link-2.txt").into()));
    let text = bench.keys(":a1\nl").text(80, 24).replace('\n', "");
    assert!(
        text.contains(bench.screen.to_copy.as_ref().unwrap()) && text.contains("o13,a1"),
        "{text}"
    );
}

#[test]
fn a_typed_cell_is_played_though_its_letter_is_a_key() {
    let moves =
        |bench: &Bench| format!("{:?}", bench.screen.host.session().game().unwrap().moves());
    assert_eq!(moves(Bench::new("classic", Some("human")).keys("c1\nb2a3")), "[c1, b2, a3]");
    assert_eq!(moves(Bench::new("gomoku", Some("human")).keys("h8m12\ni5")), "[h8, m12, i5]");

    // The key itself is its letter twice, its letter and Enter, or its capital.
    for keys in ["h8mma1\n", "h8m\na1\n", "h8Ma1\n"] {
        assert_eq!(moves(Bench::new("gomoku", Some("human")).keys(keys)), "[a1]", "{keys}");
    }
}

#[test]
fn a_board_with_a_column_q_can_be_played_on_and_left() {
    let mut bench = Bench::new("20,20,5", Some("human"));
    assert_eq!(bench.keys("q5q").screen.view.moves.len(), 1);
    let quit = Event::Input(event::Event::Key(KeyCode::Char('q').into()));
    assert!(matches!(bench.screen.react(quit, 0.0), Some(Event::End(0))));
}

#[test]
fn chinese_takes_two_columns_a_letter() {
    let mut bench = Bench::new("classic", Some("human"));
    insta::assert_snapshot!(bench.keys("n/6").text(80, 24));
}

#[test]
fn the_analysis_board_lists_lines_and_numbers_one_on_the_board() {
    insta::assert_snapshot!(Bench::new("classic", None).keys("+52[1w").text(80, 24));
}
