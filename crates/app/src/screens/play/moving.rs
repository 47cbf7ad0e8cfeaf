//! Moves, and stepping back and forth through them.

use super::{AboutPosition, Play};
use crate::context::Context;
use crate::screens::board;
use crate::shelf::Label;
use crate::view::Cue;
use crate::{Message, Refusal, message};
use noughts::{Cell, Status};
use std::cmp::Reverse;

impl Play {
    /// Undo and redo stop only where a person has something to decide, unless nobody plays.
    fn is_stop(&self, moves: usize) -> bool {
        self.people() == 0 || self.may_play(moves)
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.shown()).rev().find(|&moves| self.is_stop(moves))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let total = self.game.main_line().len();
        (self.shown() + 1..=total).find(|&moves| moves == total || self.is_stop(moves))
    }

    pub(super) fn go_to(&mut self, moves: usize) {
        if moves.min(self.game.main_line().len()) != self.shown() {
            self.game.go_to(moves);
            self.about_position = AboutPosition::default();
        }
    }

    /// A move is taken back, or played again, only from where an unfinished game stands.
    pub(super) fn undo_or_redo_to(&mut self, moves: usize) {
        let is_looking = self.shown() != self.played || self.is_finished();
        self.go_to(moves);
        if !is_looking {
            self.played = moves;
        }
    }

    /// Each with the number of moves that it shares with the main line, the nearest first.
    pub(super) fn other_lines(&self) -> Vec<(usize, Vec<Cell>)> {
        let shared = |line: &[Cell]| {
            line.iter().zip(self.game.main_line()).take_while(|(a, b)| a == b).count()
        };
        let mut lines =
            Vec::from_iter(self.game.lines().into_iter().map(|line| (shared(&line), line)));
        // With a friend, the moves are what the links say.
        lines.retain(|(shared, line)| *shared < line.len() && self.may_be_helped());
        lines.sort_by_key(|&(shared, _)| Reverse(shared));
        lines
    }

    pub(super) fn take_line(
        &mut self,
        line: &[Cell],
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.other_lines().iter().find(|(_, other)| other == line).ok_or(message!("not-now"))?;
        self.branch(context);
        self.set_main_line(line);
        self.after_move(context);
        Ok(())
    }

    /// Its move would leave the line that can be redone, so for that too it waits.
    pub(super) fn computer_waits(&self) -> bool {
        self.label.is_paused || !self.game.undone().is_empty() || self.shown() != self.played
    }

    /// A person's move.
    pub(super) fn play(&mut self, cell: Cell, context: &mut Context) -> Result<(), Refusal> {
        if !self.is_persons_turn() && !self.game.position().is_over() {
            return Err(message!("not-your-turn").into());
        }
        // To play a finished game's own move is to go through it, with the computer's answer.
        if self.game.undone().first() == Some(&cell) && self.is_finished() {
            self.go_to(self.redo_target().unwrap_or(usize::MAX));
            self.about_position.cue = Some(Cue::Move);
            return Ok(());
        }
        self.put(cell, context)
    }

    pub(super) fn put(&mut self, cell: Cell, context: &mut Context) -> Result<(), Refusal> {
        board::check_move(&self.game, cell, context.setup.naming)?;
        self.branch(context);
        self.game.play(cell).map_err(Message::as_it_is)?;
        self.played = self.shown();
        match self.ticket(context) {
            Some(_) => self.after_live_move(context),
            None => self.after_move(context),
        }
        Ok(())
    }

    pub(super) fn play_on(&mut self, context: &mut Context) {
        if self.computer_waits() && self.to_move().is_some() && self.people() < 2 {
            self.branch(context);
        }
    }

    /// Goes on from the board on show. A finished game stays as it is, and the new line is another.
    pub(super) fn branch(&mut self, context: &mut Context) {
        if self.is_finished() {
            self.label = Label {
                is_practice: true,
                ..Label::new(context.shelf.new_id(), self.label.first_player)
            };
            self.stored = None;
        }
        self.label.is_paused = false;
        self.set_main_line(&Vec::from(self.game.moves()));
    }

    /// For a line that is known to be legal.
    pub(super) fn set_main_line(&mut self, moves: &[Cell]) {
        self.game.set_main_line(moves).expect("these moves have been played");
        self.played = moves.len();
    }

    pub(super) fn forfeit(&mut self, reason: &str, context: &mut Context) {
        self.to_move().map(|mover| self.game.forfeit(mover, reason));
        self.after_move(context);
    }

    /// Scores the game if it has just ended.
    pub(super) fn after_move(&mut self, context: &mut Context) {
        let cue = match self.game.status() {
            Status::Playing(_) => Cue::Move,
            Status::Won(mark) if self.is_here(mark) => Cue::Win,
            Status::Won(mark) if self.is_here(mark.other()) => Cue::Loss,
            Status::Won(_) | Status::Drawn => Cue::End,
        };
        self.about_position = AboutPosition { cue: Some(cue), ..AboutPosition::default() };
        if self.is_finished() {
            self.score_game(context);
        }
    }
}
