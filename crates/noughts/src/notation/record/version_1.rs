//! Version 1 kept a forfeit and a match's terms in comments after the last move.

use crate::Game;

/// The game is at the end of its main line.
pub(super) fn migrate(game: &mut Game) {
    let end = game.moves().to_vec();
    let mut comments = std::mem::take(&mut game.tree.grown(&end).comments.0);
    comments.retain(|comment| make_field_of(game, comment).is_none());
    game.tree.grown(&end).comments.0 = comments;
}

/// `None` if it is someone's own comment.
fn make_field_of(game: &mut Game, comment: &str) -> Option<()> {
    match comment.split_once(": ")? {
        ("forfeit", reason) => game.forfeit(game.position().to_move()?, reason).ok()?,
        ("played by", players) if game.tag("played by").is_none() => {
            game.set_tag("played by", players)
        }
        ("match", terms) if game.tag("seed").is_none() => {
            let (seed, openings) = terms.strip_prefix("seed ")?.split_once(", ")?;
            game.set_tag("seed", seed);
            game.set_tag("openings", openings);
        }
        _ => return None,
    }
    Some(())
}
