//! Whatever is shown over the screen until it is closed.

use super::Session;
use crate::shelf::{GameId, KeptGame};
use crate::view::{Action, Dialog, Field};
use crate::{Command, Refusal, Seat, Topic, View, words};
use noughts::{Player, Rules};

impl Session {
    /// `None` if the game that it is about has gone.
    pub(super) fn dialog_view(&self, topic: &Topic, below: &View) -> Option<Dialog> {
        let kept = |id: &GameId| self.listing.iter().find(|kept| kept.label.id == *id);
        let asking = |title: &str, label: &str, text: &str, submit| Dialog {
            field: Some(Field { label: label.into(), text: text.into(), submit }),
            ..Dialog::new(title, Vec::new(), Vec::new())
        };
        Some(match topic {
            Topic::Menu => {
                let leads = |action: &&Action| {
                    below.actions.iter().any(|own| own.command == action.command)
                };
                Dialog::new(
                    words::MENU,
                    Vec::new(),
                    below.menu.iter().filter(|a| !leads(a)).cloned().collect(),
                )
            }
            Topic::Rules => {
                Dialog::new(&words::game_title(self.game.rules()), below.rules.clone(), Vec::new())
            }
            Topic::Keys => Dialog {
                table: words::keys(below),
                ..Dialog::new(words::KEYS, Vec::new(), Vec::new())
            },
            Topic::Scores => {
                let (text, table) = words::scores(&self.progress);
                Dialog { table, ..Dialog::new(words::SCORES, text, Vec::new()) }
            }
            Topic::Learn => self.learn_dialog(),
            Topic::ClearScore => {
                let clear = Action::new("Clear it", 'y', Command::ClearScore);
                Dialog::new(words::CLEAR_SCORE, vec![words::ABOUT_CLEARING.into()], vec![clear])
            }
            Topic::Methods => {
                Dialog::new(words::METHODS, vec![words::ABOUT_METHODS.into()], self.methods())
            }
            Topic::OtherSize => asking(words::OTHER_SIZE, words::OTHER_GAME, "", Some("Choose")),
            Topic::OtherPosition => {
                asking(words::OTHER_POSITION, words::TYPE_A_POSITION, "", Some("Show"))
            }
            Topic::PasteLink => asking(words::OPEN_LINK, words::PASTE_HERE, "", Some("Open")),
            Topic::Link(link) => {
                let is_for_friend =
                    self.playing().is_some_and(|playing| playing.label.friend.is_some());
                let (title, text) = words::about_link(is_for_friend, link);
                Dialog { text, ..asking(title, words::LINK, link, None) }
            }
            Topic::Kept(id) => self.options_for(kept(id)?),
            Topic::Rename(id) => {
                asking("Rename", words::NAME_OF_GAME, &kept(id)?.label.name, Some("Rename"))
            }
            Topic::Delete(id) => {
                let text = vec![words::delete_warning(&self.card(kept(id)?).title)];
                Dialog::new(
                    "Delete",
                    text,
                    vec![Action::new("Delete it", 'y', Command::Delete(id.clone()))],
                )
            }
        })
    }

    fn methods(&self) -> Vec<Action> {
        let methods = Player::ALL.iter().filter(|player| !words::LEVELS.contains(player));
        let action = |(&player, key): (&Player, char)| {
            Action::new(
                &words::seat_name(&Seat::Computer(player)),
                key,
                Command::ChooseOpponent(player),
            )
            .about(words::player_summary(player, self.settings.rules).into())
            .enabled(player.check(self.game.position()).is_ok())
        };
        methods.zip('1'..).map(action).collect()
    }

    fn options_for(&self, kept: &KeptGame) -> Dialog {
        let (card, id) = (self.card(kept), || kept.label.id.clone());
        let first = match kept.is_finished() {
            true => Action::new("Look back", 'r', Command::ReviewKept(id())),
            false => Action::new("Continue", 'c', card.open),
        };
        let actions = vec![
            first.suggested(true),
            Action::new("Rename", 'n', Command::Show(Topic::Rename(id()))),
            Action::new("Save a file", 's', Command::Save(Some(id()))),
            Action::new("Delete", 'd', Command::Show(Topic::Delete(id()))),
        ];
        Dialog::new(
            &card.title,
            vec![format!("{} · {} · {}", card.players, card.state, card.age)],
            actions,
        )
    }

    pub(super) fn submit(&mut self, topic: Option<&Topic>, text: &str) -> Result<(), Refusal> {
        match topic {
            Some(Topic::OtherSize) => self.choose_game(read_size(text)?),
            Some(Topic::OtherPosition) if self.stepper.is_some() => self.step_through_text(text),
            Some(Topic::PasteLink) => self.open_link(text),
            Some(Topic::Rename(id)) => {
                self.shelf.rename(id, text);
                self.take_stock();
                Ok(())
            }
            _ => Err(words::NOT_NOW.into()),
        }
    }
}

/// A game's name, or its numbers with anything between them: `19x19`, `7 6 4`, `4×4 misère`.
fn read_size(text: &str) -> Result<Rules, Refusal> {
    if let Ok(rules) = text.parse() {
        return Ok(rules);
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> = numbers.map(|digits| digits.parse().unwrap_or(usize::MAX)).collect();
    let usual_length = |side: usize| if side <= 3 { side } else { 4 + usize::from(side > 7) };
    let (width, height, length) = match numbers[..] {
        [side] => (side, side, usual_length(side)),
        [width, height] => (width, height, usual_length(width.max(height))),
        [width, height, length] => (width, height, length),
        _ => return Err(words::NOT_A_SIZE.into()),
    };
    let build = if text.to_lowercase().contains("mis") { Rules::misere } else { Rules::new };
    build(width, height, length).map_err(|cause| Refusal(words::refused_size(&cause)))
}
