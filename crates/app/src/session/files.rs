//! A file that comes in may be a record, a link or a whole shelf.

use crate::context::Context;
use crate::screens::Screen;
use crate::screens::games::{CARDS_AT_A_TIME, Games};
use crate::screens::play::Play;
use crate::shelf::{Bundle, KeptGame};
use crate::{Effect, Link, Message, Refusal, TextFile, message, words};
use noughts::Game;
use noughts::internal::MAX_RECORD_BYTES;

/// The screen that shows what the file held.
pub fn open(text: &str, context: &mut Context) -> Result<Box<dyn Screen>, Refusal> {
    let refusal = |why: Message| Refusal(message!("cannot-open-file", why));
    let limit = if Bundle::is_meant(text) { Bundle::MAX_BYTES } else { MAX_RECORD_BYTES };
    if text.len() > limit {
        return Err(refusal(words::over_the_limit(limit)));
    }
    if Bundle::is_meant(text) {
        import(text.parse().map_err(|why: String| refusal(Message::as_it_is(why)))?, context);
        return Ok(Box::new(Games::new(CARDS_AT_A_TIME, context)));
    }
    Ok(Box::new(match text.parse::<Game>() {
        Ok(game) => Play::open(game, [None, None], context)?,
        Err(_) if let Ok(kept) = text.parse::<KeptGame>() => {
            Play::open(kept.game, [None, None], context)?
        }
        Err(_) if Link::is_meant(text) && text.trim().lines().count() == 1 => {
            Play::open_link(text, context)?
        }
        Err(_) if !text.to_lowercase().contains("noughts") => {
            return Err(refusal(message!("cause-not-a-game")));
        }
        Err(cause) => return Err(refusal(Message::as_it_is(cause))),
    }))
}

fn import(bundle: Bundle, context: &mut Context) {
    let (count, new) = (bundle.games.len(), context.shelf.import(bundle));
    context.read_settings();
    context.tell(message!("imported", count, new));
}

pub fn export(context: &mut Context) {
    let (bundle, damaged) = context.shelf.export();
    let caveat =
        (!damaged.is_empty()).then(|| message!("export-leaves-out", places = damaged.join(", ")));
    caveat.iter().for_each(|caveat| context.tell(caveat.clone()));
    context.effect = Some(Effect::SaveFile(TextFile {
        file_name: "noughts-shelf.txt".into(),
        text: bundle.to_string(),
        caveat,
    }));
}
