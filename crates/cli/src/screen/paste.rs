//! Windows and some terminals send a paste as keys. They come faster than anyone types, so a burst
//! of them that holds a link or a game is taken for one.

use noughts::internal::Foreign;
use noughts_app::Link;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};
use std::io;
use std::time::Duration;

const LONGEST_GAP: Duration = Duration::from_millis(15);

/// Waits for an event, and after a letter for any that follow at once.
pub fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while letter(&burst[0]).is_some() && event::poll(LONGEST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(with_links_pasted(burst))
}

fn with_links_pasted(burst: Vec<Event>) -> Vec<Event> {
    let text = String::from_iter(burst.iter().filter_map(letter));
    if Link::is_meant(&text) || Foreign::of(&text).is_some() {
        vec![Event::Paste(text)]
    } else {
        burst
    }
}

fn letter(event: &Event) -> Option<char> {
    match event {
        Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => None,
        Event::Key(KeyEvent { code: KeyCode::Enter, .. }) => Some('\n'),
        Event::Key(key) => key.code.as_char(),
        _ => None,
    }
}

#[test]
fn a_link_that_comes_as_keys_is_pasted_and_other_keys_stay_keys() {
    let keys = |text: &str| {
        let key = |letter, kind| Event::Key(KeyEvent { kind, ..KeyCode::Char(letter).into() });
        let kinds = [KeyEventKind::Press, KeyEventKind::Release];
        Vec::from_iter(text.chars().flat_map(|letter| kinds.map(|kind| key(letter, kind))))
    };
    let link = "Your turn: noughts.html#noughts=1&game=3,3,3&moves=b2";
    assert_eq!(with_links_pasted(keys(link)), [Event::Paste(link.into())]);
    assert_eq!(with_links_pasted(keys("b2uq")), keys("b2uq"));
}
