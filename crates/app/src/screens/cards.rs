use crate::context::Context;
use crate::shelf::KeptGame;
use crate::view::{Card, Picture};
use crate::{Command, Topic, say, words};

pub fn card(kept: &KeptGame, context: &Context) -> Card {
    let (id, title) = (&kept.label.id, words::title_in_play(&kept.label, kept.game.rules()));
    Card {
        title: context.say(&title),
        players: context.say(&words::players(kept)),
        state: context.say(&words::state_of(kept)),
        length: say!(context, "count-of-moves", moves = kept.game.moves().len()),
        age: context.say(&words::ago(context.shelf.now().saturating_sub(kept.label.changed))),
        picture: Picture::of(kept.game.position()),
        open: Command::Continue(id.clone()),
        options: Command::Show(Topic::Kept(id.clone())),
        options_label: say!(context, "label-options", title),
    }
}
