//! What comes in may be a game, a link or a whole shelf, and each has the screen that suits it.

use crate::context::Context;
use crate::screens::analysis::Analysis;
use crate::screens::games::{CARDS_AT_A_TIME, Games};
use crate::screens::play::{NamedSeats, Play};
use crate::screens::{Screen, visit};
use crate::shelf::{Bundle, GameId, KeptGame, as_analysis, is_analysis};
use crate::{Effect, Link, LinkError, Message, Refusal, TextFile, invitation, message, words};
use noughts::Game;
use noughts::internal::{Foreign, MAX_RECORD_BYTES};

type Opened = Result<Box<dyn Screen>, Refusal>;

/// The screen that shows what the file held.
pub fn open(text: &str, context: &mut Context) -> Opened {
    let refusal = |why: Message| Refusal(message!("cannot-open-file", why));
    let limit = if Bundle::is_meant(text) { Bundle::MAX_BYTES } else { MAX_RECORD_BYTES };
    if text.len() > limit {
        return Err(refusal(words::over_the_limit(limit)));
    }
    if Bundle::is_meant(text) {
        import(text.parse().map_err(|why: String| refusal(Message::as_it_is(why)))?, context);
        return Ok(Box::new(Games::new(CARDS_AT_A_TIME, context)));
    }
    match text.parse::<Game>() {
        Ok(game) => open_game(game, [None, None], context),
        Err(_) if let Some(format) = Foreign::of(text) => {
            let game = format.read(text, context.settings.rules);
            let game =
                game.map_err(|cause| refusal(words::not_imported(&cause, context.settings.rules)))?;
            open_game(as_analysis(game), [None, None], context)
        }
        Err(_) if let Ok(kept) = text.parse::<KeptGame>() => {
            open_game(kept.game, [None, None], context)
        }
        Err(_) if Link::is_meant(text) && text.trim().lines().count() == 1 => {
            open_link(text, context)
        }
        Err(_) if !text.to_lowercase().contains("noughts") => {
            Err(refusal(message!("cause-not-a-game")))
        }
        Err(cause) => Err(refusal(Message::as_it_is(cause))),
    }
}

/// An analysis is played on only if seats are named, or there is no screen for it.
pub fn open_game(game: Game, seats: NamedSeats, context: &mut Context) -> Opened {
    Ok(match is_analysis(&game) && seats == [None, None] && context.setup.has_screen {
        true => Box::new(Analysis::new(game, context)),
        false => Box::new(Play::open(game, seats, context)?),
    })
}

pub fn open_link(text: &str, context: &mut Context) -> Opened {
    if let Some(code) = invitation::code_in(text) {
        return visit::join(code, context);
    } else if Foreign::of(text).is_some() {
        return open(text, context);
    }
    let link: Link = text.parse().map_err(|cause: LinkError| cause.message())?;
    context.setup.seed = link.seed.unwrap_or(context.setup.seed);
    match link.turn {
        Some((id, side)) => {
            Ok(Box::new(Play::take_friends_move(id, side, link.game, link.page, context)?))
        }
        None => open_game(link.game, [None, None], context),
    }
}

pub fn open_kept(id: &GameId, context: &mut Context) -> Opened {
    Ok(match context.shelf.game(id).filter(|kept| is_analysis(&kept.game)) {
        Some(kept) => Box::new(Analysis::from_shelf(kept)),
        None => Box::new(Play::from_shelf(id, context)?),
    })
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
