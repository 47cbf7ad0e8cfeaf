//! Two versions of one game become one, with every move, name and comment of both.

use super::{FRIEND, Friend, KeptGame, at_end};
use crate::Seat;
use noughts::{Cell, Game, Mark};

/// Whether these moves have been played in the game, in whichever line.
pub fn has_line(game: &Game, moves: &[Cell]) -> bool {
    game.main_line().starts_with(moves) || game.lines().iter().any(|line| line.starts_with(moves))
}

/// Whether `game` has all the moves, comments and tags of `other`, and its people's names.
pub fn includes(game: &Game, other: &Game) -> bool {
    let is_named = |mark| {
        Seat::persons_name(other, mark)
            .is_none_or(|name| Seat::persons_name(game, mark) == Some(name))
    };
    let mut merged = game.clone();
    merged.merge(other)
        && merged.to_string() == game.to_string()
        && Mark::BOTH.into_iter().all(is_named)
}

impl KeptGame {
    /// This version's main line stands, unless the other has ended or gone further along it. `None`
    /// if they are different games: from another start, or with two endings.
    pub fn merged_with(&self, other: &KeptGame) -> Option<KeptGame> {
        let [ours, theirs] = [self, other].map(|kept| kept.game.main_line());
        let ending =
            |kept: &KeptGame| (kept.game.main_line().to_vec(), at_end(&kept.game).outcome());
        let goes_further = theirs.len() > ours.len() && theirs.starts_with(ours);
        match (self.is_finished(), other.is_finished()) {
            (true, true) if ending(self) != ending(other) => None,
            (false, has_ended) if has_ended || goes_further => self.joined(other, other),
            _ => self.joined(other, self),
        }
    }

    /// This version was made from `base`, but another program has since stored another. A result that is
    /// stored stands.
    pub(super) fn crossed_with(mut self, stored: &KeptGame, base: Option<&KeptGame>) -> KeptGame {
        let mut stored = stored.clone();
        // What only one of the two has renamed is no clash.
        match base.map(|base| &base.label.name) {
            Some(old) if *old == self.label.name => self.label.name.clone_from(&stored.label.name),
            Some(old) if *old == stored.label.name => {
                stored.label.name.clone_from(&self.label.name)
            }
            _ => {}
        }
        let merged = if stored.is_finished() {
            self.joined(&stored, &stored)
        } else {
            self.merged_with(&stored)
        };
        merged.unwrap_or(self)
    }

    /// With this version's label and names, and the main line of `leader`. A name that has to make way
    /// becomes a comment.
    fn joined(&self, other: &KeptGame, leader: &KeptGame) -> Option<KeptGame> {
        let (mut label, mut game) = (self.label.clone(), leader.game.clone());
        (game.merge(&self.game) && game.merge(&other.game)).then_some(())?;
        for mark in Mark::BOTH {
            let name = self.game.name(mark).or(other.game.name(mark)).unwrap_or_default();
            game.set_name(mark, name);
            match Seat::persons_name(&other.game, mark).filter(|theirs| theirs != name) {
                Some(theirs) if Seat::named(name) == Some(Seat::Human) => {
                    game.set_name(mark, &theirs)
                }
                Some(theirs) => game.add_comment(&format!("{mark} was also named {theirs}")),
                None => {}
            }
        }
        match other.label.name.as_str() {
            name if label.name.is_empty() => label.name = name.into(),
            name if name.is_empty() || name == label.name => {}
            name => game.add_comment(&format!("Also named {name}")),
        }
        if let Some((friend, leaders)) = label.friend.as_mut().zip(leader.label.friend.as_ref()) {
            friend.known_moves = leaders.known_moves;
        }
        label.changed = label.changed.max(other.label.changed);
        label.uncounted = leader.label.uncounted.clone();
        Some(KeptGame { label, game })
    }

    pub(super) fn is_friends_copy_of(&self, here: &KeptGame) -> bool {
        self.label.friend.is_some()
            && here.label.friend.is_some()
            && self.label.first_player != here.label.first_player
    }

    /// Makes a friend's copy ours: all that they have played is now known here.
    pub(super) fn take_side_of(&mut self, here: &KeptGame) {
        let played = self.game.moves().to_vec();
        self.game.set_main_line(&played).expect("these moves have been played");
        self.label.first_player = here.label.first_player;
        self.label.friend =
            here.label.friend.clone().map(|friend| Friend { known_moves: played.len(), ..friend });
        self.label.uncounted = self.is_finished().then(|| FRIEND.into());
    }
}
