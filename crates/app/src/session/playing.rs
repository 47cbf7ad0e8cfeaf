//! A game in hand, and its place on the shelf.

use super::{AboutPosition, Mode, Session};
use crate::shelf::{GameId, KeptGame, Label, all_moves, at_end};
use crate::view::Cue;
use crate::{Command, Refusal, Review, Seat, words};
use noughts::{Cell, Game, Mark, Status};

pub(super) struct Playing {
    pub label: Label,
    /// X's and O's.
    pub seats: [Seat; 2],
    /// The game as the shelf last had it. `None` until there is something worth keeping.
    pub stored: Option<KeptGame>,
    pub review: Option<Review>,
}

impl Playing {
    pub fn seat(&self, mark: Mark) -> &Seat {
        &self.seats[mark as usize]
    }

    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_human()).count()
    }

    /// When it plays one person.
    pub fn computers_mark(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.people() == 1 && !self.seat(mark).is_human())
    }

    pub fn friends_mark(&self) -> Option<Mark> {
        self.label.friend.as_ref().map(|_| self.label.first_player.other())
    }

    /// Whether the move after so many others is for a person here to choose.
    pub fn may_play(&self, moves: usize) -> bool {
        let mark = Mark::BOTH[moves % 2];
        let is_open = self.label.friend.as_ref().is_none_or(|friend| moves >= friend.known_moves);
        self.seat(mark).is_human() && self.friends_mark() != Some(mark) && is_open
    }
}

impl Session {
    /// Who plays a side of the game on the board.
    pub fn seat(&self, mark: Mark) -> Option<&Seat> {
        Some(self.playing()?.seat(mark))
    }

    /// The identity of the game on the board.
    pub fn game_id(&self) -> Option<&GameId> {
        Some(&self.playing()?.label.id)
    }

    /// Whether the record has an end, even while an earlier move is on show.
    pub(super) fn is_finished(&self) -> bool {
        self.playing().is_some_and(|playing| playing.label.is_final(&self.game))
    }

    /// Its move would throw away the moves that can be redone, so for those too it waits.
    pub(super) fn computer_waits(&self) -> bool {
        self.playing().is_some_and(|playing| playing.label.is_paused)
            || !self.game.undone().is_empty()
    }

    pub(super) fn play_in_game(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.game.undone().first() == Some(&cell) && self.is_finished() {
            return self.go_to(self.game.moves().len() + 1);
        }
        self.branch()?;
        self.game.play(cell).map_err(|cause| Refusal(cause.to_string()))?;
        self.about_position = AboutPosition::default();
        self.after_move();
        Ok(())
    }

    pub(super) fn play_on(&mut self) -> Result<(), Refusal> {
        if self.computer_waits() && self.to_move().is_some() && self.playing_mut()?.people() < 2 {
            self.branch()?;
        }
        Ok(())
    }

    /// Goes on from the board on show. A finished game stays as it is, and the new line is another.
    pub(super) fn branch(&mut self) -> Result<(), Refusal> {
        let fresh_id = self.is_finished().then(|| self.shelf.new_id());
        let playing = self.playing_mut()?;
        (playing.label.is_paused, playing.review) = (false, None);
        if let Some(id) = fresh_id {
            playing.label =
                Label { is_practice: true, ..Label::new(id, playing.label.first_player) };
            playing.stored = None;
        }
        self.game.set_main_line(&Vec::from(self.game.moves())).ok();
        Ok(())
    }

    pub(super) fn forfeit(&mut self, reason: String) {
        self.to_move().map(|mover| self.game.forfeit(mover, &reason));
        self.after_move();
    }

    /// Whether a side is played by a person at this screen.
    pub(super) fn is_here(&self, mark: Mark) -> bool {
        self.playing().is_some_and(|playing| {
            playing.seat(mark).is_human() && playing.friends_mark() != Some(mark)
        })
    }

    /// Scores the game if it has just ended.
    pub(super) fn after_move(&mut self) {
        let cue = match self.game.status() {
            Status::Playing(_) => Cue::Move,
            Status::Won(mark) if self.is_here(mark) => Cue::Win,
            Status::Won(mark) if self.is_here(mark.other()) => Cue::Loss,
            Status::Won(_) | Status::Drawn => Cue::End,
        };
        self.about_position.cue = Some(cue);
        if self.is_finished() {
            self.score_game();
        }
    }

    /// The game on the board as the shelf would keep it. Looking back at a finished one changes nothing.
    pub(super) fn as_kept(&self) -> Option<KeptGame> {
        let game = if self.is_finished() { at_end(&self.game) } else { self.game.clone() };
        Some(KeptGame { label: self.playing()?.label.clone(), game })
    }

    pub(super) fn keep_game(&mut self) {
        let Some((playing, kept)) = self.playing().zip(self.as_kept()) else { return };
        let is_news = match &playing.stored {
            Some(stored) => *stored != kept,
            // A retry is not yet a game of its own, nor is the computer's opening.
            None if playing.label.is_practice => self.about_position.cue.is_some(),
            None => {
                all_moves(&kept.game).len() > usize::from(playing.computers_mark() == Some(Mark::X))
            }
        };
        if is_news {
            self.shelve();
        }
    }

    pub(super) fn shelve(&mut self) {
        let (Some(mut kept), Mode::Game(playing)) = (self.as_kept(), &mut self.mode) else {
            return;
        };
        self.shelf.put(&mut kept, playing.stored.as_ref());
        let was_copied = kept.label.id != playing.label.id;
        (playing.label, playing.stored) = (kept.label.clone(), Some(kept));
        if was_copied {
            self.tell(words::GOES_ON_AS_A_COPY);
        }
    }

    /// Refuses a move that was meant for a board that another tab or program has since changed.
    pub(super) fn catch_up_with_shelf(&mut self, command: &Command) -> Result<(), Refusal> {
        let acts_on_board =
            matches!(command, Command::Play(_) | Command::Type(_) | Command::Undo | Command::Redo);
        let is_link = matches!(command, Command::Type(text) if crate::Link::is_meant(text));
        if self.follow_shelf() && acts_on_board && !is_link {
            Err(words::WENT_ON_ELSEWHERE.into())
        } else {
            Ok(())
        }
    }

    /// Takes in the stored version of the game, and says whether that changed the board.
    pub(super) fn follow_shelf(&mut self) -> bool {
        let Mode::Game(playing) = &mut self.mode else { return false };
        let Some(newest) = self
            .shelf
            .game(&playing.label.id)
            .filter(|newest| Some(newest) != playing.stored.as_ref())
        else {
            return false;
        };
        let moves = |game: &Game| (game.moves().len(), all_moves(game));
        let has_moved =
            playing.stored.as_ref().is_none_or(|old| moves(&old.game) != moves(&newest.game));
        playing.label = newest.label.clone();
        if has_moved {
            playing.review = None;
            (self.game, self.about_position) = (newest.game.clone(), AboutPosition::default());
        } else {
            Mark::BOTH.into_iter().for_each(|mark| {
                self.game.set_name(mark, newest.game.name(mark).unwrap_or_default())
            });
        }
        playing.stored = Some(newest);
        self.progress = self.shelf.progress();
        has_moved
    }
}
