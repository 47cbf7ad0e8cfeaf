//! What the screens with a game on the board share.

use crate::context::Context;
use crate::view::{Board, Dialog, Move};
use crate::words::{self, Voice};
use crate::{Language, Message, Naming, Refusal, View, message, say};
use noughts::{Cell, Game, Mark, Rules};

/// `me` is the computer's mark when it plays one person, and `score` what minimax made of the last move.
pub fn view(
    game: &Game,
    is_open: bool,
    me: Option<Mark>,
    score: Option<i32>,
    context: &Context,
) -> View {
    let voice = context.voice(game.rules());
    View {
        rules: rules(game.rules(), context),
        board: Board::of_game(game, is_open).spoken(game.position(), voice.language),
        report: voice.language.say_all(report(game, me, score, voice).unwrap_or_default()),
        ..View::default()
    }
}

pub fn rules(rules: Rules, context: &Context) -> Vec<String> {
    words::game_rules(rules).iter().map(|rule| context.say(rule)).collect()
}

/// What the last move did, for those who cannot see it.
fn report(game: &Game, me: Option<Mark>, score: Option<i32>, voice: Voice) -> Option<Vec<Message>> {
    let &cell = game.moves().last()?;
    let mark = game.position().get(cell)?;
    let mut report = vec![words::played(mark, voice.name(cell), score, me)];
    if game.rules().variant().marks_vanish() {
        let old = game.positions().nth(game.moves().len() - 1)?.next_to_vanish(mark);
        report.extend(old.map(|old| message!("vanished", mark, cell = voice.name(old))));
    }
    Some(report)
}

pub fn read_move(game: &Game, text: &str, naming: Naming) -> Result<Cell, Refusal> {
    let refusal = |cause| Refusal(words::unreadable_move(game.position(), naming, &cause));
    naming.read(game.position(), text).map_err(refusal)
}

pub fn check_move(game: &Game, cell: Cell, naming: Naming) -> Result<(), Refusal> {
    let refusal = |cause| Refusal(words::refused_move(game.position(), naming, cause));
    game.position().after(cell).map(drop).map_err(refusal)
}

/// Who makes the move after so many others.
pub fn mover_after(game: &Game, moves: usize) -> Mark {
    let first = game.start().to_move().unwrap_or(Mark::X);
    if moves.is_multiple_of(2) { first } else { first.other() }
}

/// The first so many moves of the main line, as a game with nothing else in it.
pub fn first_moves(game: &Game, count: usize) -> Game {
    let mut first = Game::from_position(game.start().clone());
    game.main_line().iter().take(count).try_for_each(|&cell| first.play(cell)).ok();
    first
}

/// The main line, for the list of moves.
pub fn moves(game: &Game) -> Vec<Move> {
    let numbered = game.main_line().iter().enumerate();
    let listed = |(before, &cell)| Move {
        cell,
        mark: mover_after(game, before),
        has_comment: false,
        others: Vec::new(),
    };
    numbered.map(listed).collect()
}

pub fn is_like_gomoku(rules: Rules) -> bool {
    rules.variant().extra_mark_never_hurts() && rules.line_length() >= 5
}

/// Shows a link, with what it is for.
pub fn link_dialog(title: String, purpose: String, link: &str, language: Language) -> Dialog {
    let needs_page = (!link.starts_with("http")).then(|| say!(language, "link-needs-page"));
    let text = [purpose].into_iter().chain(needs_page).collect();
    Dialog { text, ..Dialog::asking(title, say!(language, "the-link"), link, None) }
}
