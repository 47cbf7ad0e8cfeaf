use crate::shelf::KeptGame;
use crate::view::{Card, Picture};
use crate::{Command, Topic, words};

pub fn card(kept: &KeptGame, now: u64) -> Card {
    let id = &kept.label.id;
    Card {
        title: words::title_in_play(&kept.label, kept.game.rules()),
        players: words::players(kept),
        state: words::state_of(kept),
        length: words::counted(kept.game.moves().len(), "move"),
        age: words::ago(now.saturating_sub(kept.label.changed)),
        picture: Picture::of(kept.game.position()),
        open: Command::Continue(id.clone()),
        options: Command::Show(Topic::Kept(id.clone())),
    }
}
