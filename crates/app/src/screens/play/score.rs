//! The running score, and the tally for each game and opponent.

use super::Play;
use crate::context::Context;
use crate::shelf::{FRIEND, Rivalry, digest};
use crate::view::Tally;
use crate::{Refusal, Seat, message, say, words};
use noughts::{Mark, Player, Status};

/// After this many wins in a row, the next level is suggested.
const STREAK: usize = 3;
const MAX_NAME: usize = 24;

impl Play {
    /// The word that the results between these players are kept under.
    fn opponent_key(&self) -> String {
        let marks = [self.label.first_player, self.label.first_player.other()];
        let names = marks.map(|mark| Seat::persons_name(&self.game, mark).unwrap_or_default());
        let word = |seat: &Seat| {
            if matches!(seat, Seat::Outside(..)) { "bot".into() } else { seat.to_string() }
        };
        match marks.map(|mark| self.seat(mark)) {
            _ if self.label.friend.is_some() => FRIEND.into(),
            [Seat::Human, Seat::Human] if names.concat().is_empty() => "two-players".into(),
            [Seat::Human, Seat::Human] => format!("named-{}", digest(&names.join("\n"), 6)),
            [Seat::Human, computer] => word(computer),
            [first, second] => format!("watch-{}-{}", word(first), word(second)),
        }
    }

    fn rivalry<'a>(&self, context: &'a Context) -> Option<&'a Rivalry> {
        context.progress.rivalry(self.game.rules(), &self.opponent_key())
    }

    pub(super) fn score_game(&mut self, context: &mut Context) {
        if self.is_finished() && !self.label.is_practice {
            let mut kept = self.as_kept();
            context.progress = context.shelf.count(&mut kept, self.opponent_key());
            self.label = kept.label;
        }
    }

    /// Two people at this screen may give their names.
    pub(super) fn may_be_named(&self) -> bool {
        Mark::BOTH.into_iter().all(|mark| self.is_here(mark))
    }

    pub(super) fn name(
        &mut self,
        mark: Mark,
        name: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let name = String::from_iter(words::printable(name).trim().chars().take(MAX_NAME));
        if !self.may_be_named() || !Seat::recorded(&name).is_human() {
            return Err(message!("name-is-a-players").into());
        }
        let old_key = self.opponent_key();
        self.game.set_name(mark, &if name.is_empty() { Seat::Human.to_string() } else { name });
        if context.progress.has_counted(&self.label.id) && self.opponent_key() != old_key {
            let (kept, key) = (self.as_kept(), self.opponent_key());
            context.change_progress(move |all| {
                all.uncount(&kept.label.id);
                all.record(&kept, &key);
            });
        }
        // Two who have played before keep their score, whoever starts today.
        let first = self.label.first_player;
        if self.rivalry(context).is_none() && !self.is_finished() {
            self.label.first_player = first.other();
            if self.rivalry(context).is_none() {
                self.label.first_player = first;
            }
        }
        Ok(())
    }

    pub(super) fn clear_score(&self, context: &mut Context) {
        let (rules, opponent) = (self.game.rules(), self.opponent_key());
        context.change_progress(move |all| all.clear_running_score(rules, &opponent));
    }

    /// One player, the draws, the other player. Practice has none.
    pub(super) fn tallies(&self, context: &Context) -> Vec<Tally> {
        if self.label.is_practice {
            return Vec::new();
        }
        let [wins, draws, losses] = self.rivalry(context).map(Rivalry::running).unwrap_or_default();
        let tally = |mark: Mark, number: usize, count| {
            let name = Seat::persons_name(&self.game, mark).unwrap_or_else(|| {
                context.say(&match self.seat(mark) {
                    Seat::Human if self.friends_mark() == Some(mark) => message!("friend"),
                    Seat::Human if self.people() == 1 || self.label.friend.is_some() => {
                        message!("you")
                    }
                    Seat::Human => words::player_number(number),
                    computer => words::seat_name(computer),
                })
            });
            Tally { name, mark: Some(mark), count }
        };
        let first = self.label.first_player;
        let draws = Tally { name: say!(context, "draws"), mark: None, count: draws };
        vec![tally(first, 1, wins), draws, tally(first.other(), 2, losses)]
    }

    /// After a run of wins against a level: their number, and the next level.
    pub(super) fn next_level(&self, context: &Context) -> Option<(usize, Player)> {
        let computer = self.me().filter(|_| !self.label.is_practice)?;
        let wins = self.rivalry(context)?.wins_in_a_row();
        let step = words::LEVELS
            .windows(2)
            .find(|step| *self.seat(computer) == Seat::Computer(step[0]))?;
        (wins >= STREAK && self.game.status() == Status::Won(computer.other()))
            .then_some((wins, step[1]))
    }
}
