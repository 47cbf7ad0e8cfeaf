//! Looking back over a finished game. The record's moves on show say which move is under review.

use super::{AboutPosition, Session};
use crate::advice::{Note, Review};
use crate::view::{Action, Badge, Board, Graph, Worth};
use crate::words::Remark;
use crate::{Aim, Command, Refusal, View, words};
use noughts::{Cell, Game, Mark};

impl Session {
    fn review(&self) -> Option<&Review> {
        self.playing()?.review.as_ref()
    }

    /// The move under review: the number of moves before it, and its note.
    fn reviewed(&self) -> Option<(usize, &Note)> {
        let ply = self.game.moves().len().checked_sub(1)?;
        Some((ply, self.review()?.notes.get(ply)?))
    }

    /// Whether the board shows a mistake or a moment, which can be tried again.
    pub fn is_reviewing(&self) -> bool {
        self.reviewed().is_some_and(|(_, note)| !note.better.is_empty() || !note.line.is_empty())
    }

    pub(super) fn has_review(&self) -> bool {
        self.review().is_some()
    }

    /// The one person here, if the other side is played by the computer or from afar.
    pub(super) fn learner(&self) -> Option<Mark> {
        self.me().or(self.playing()?.friends_mark()).map(Mark::other)
    }

    pub(super) fn ask_for_review(&mut self) -> Result<(), Refusal> {
        if !self.is_finished() {
            return Err(words::REVIEW_IS_FOR_AFTER.into());
        }
        if let Some(review) = self.playing_mut()?.review.take() {
            return self.show_review(review);
        }
        self.go_to(self.total_moves())?;
        self.about_position.coaching.review_progress = Some(0);
        Ok(())
    }

    /// Goes to the first moment. A person's deciding mistake is kept for practice.
    pub(super) fn show_review(&mut self, review: Review) -> Result<(), Refusal> {
        let first = review.moments.first().copied();
        self.go_to(first.map_or(self.total_moves(), |ply| ply + 1))?;
        self.about_position = AboutPosition::default();
        let is_own = |&ply: &usize| review.turned_on(ply) && self.is_here(Mark::BOTH[ply % 2]);
        if let Some(ply) = first.filter(is_own) {
            self.practise_later(self.first_moves(ply), Aim::DoBetter);
        }
        self.playing_mut()?.review = Some(review);
        Ok(())
    }

    pub(super) fn end_review(&mut self) -> Result<(), Refusal> {
        self.playing_mut()?.review = None;
        self.go_to(self.total_moves())
    }

    pub(super) fn first_moves(&self, count: usize) -> Game {
        let mut game = Game::new(self.game.rules());
        self.game.moves().iter().take(count).try_for_each(|&cell| game.play(cell)).ok();
        game
    }

    /// The board already shows a line's first move, unless that is a better one.
    fn first_step(&self, note: &Note) -> usize {
        usize::from(note.line.first().map(|step| &step.cell) == self.game.moves().last())
    }

    fn next_step(&self) -> Option<usize> {
        let (_, note) = self.reviewed()?;
        let next = self.about_position.step.map_or(self.first_step(note), |step| step + 1);
        (next < note.line.len()).then_some(next)
    }

    pub(super) fn show_next_step(&mut self) -> Result<(), Refusal> {
        self.about_position.step = Some(self.next_step().ok_or(words::NOT_NOW)?);
        Ok(())
    }

    /// Says whether a line was on show.
    pub(super) fn take_step_back(&mut self) -> bool {
        let first = self.reviewed().map_or(0, |(_, note)| self.first_step(note));
        let step = self.about_position.step.take();
        self.about_position.step = step.filter(|&step| step > first).map(|step| step - 1);
        step.is_some()
    }

    /// The moment after the one on show, and from any other move the first.
    fn next_moment(&self) -> Option<usize> {
        let (moments, shown) = (&self.review()?.moments, self.game.moves().len());
        moments
            .get(moments.iter().position(|ply| ply + 1 == shown).map_or(0, |place| place + 1))
            .copied()
    }

    pub(super) fn go_to_next_moment(&mut self) -> Result<(), Refusal> {
        let first = self.review().and_then(|review| review.moments.first().copied());
        self.about_position.step = None;
        self.go_to(self.next_moment().or(first).ok_or(words::NOT_NOW)? + 1)
    }

    /// A person's mistake is taken back; after the computer's, the person has the win to find.
    pub(super) fn retry_reviewed_move(&mut self) -> Result<(), Refusal> {
        let (ply, _) = self.reviewed().ok_or(words::NOT_NOW)?;
        if self.me() != Some(Mark::BOTH[ply % 2]) {
            self.go_to(ply)?;
        }
        self.about_position = AboutPosition::default();
        self.branch()
    }

    /// The game before the move under review, while another may be tried in its place.
    pub(super) fn open_to_a_try(&self) -> Option<Game> {
        let (ply, note) = self.reviewed().filter(|_| self.about_position.step.is_none())?;
        (!note.better.is_empty()).then(|| self.first_moves(ply))
    }

    pub(super) fn try_instead(&mut self, before: &Game, cell: Cell) -> Result<(), Refusal> {
        self.check_move(before, cell)?;
        if self.reviewed().is_some_and(|(_, note)| note.better.contains(&cell)) {
            self.tell(words::THAT_IS_BETTER);
        }
        self.go_to(before.moves().len())?;
        self.play_in_game(cell)
    }

    /// Lays the review over the view of its game.
    pub(super) fn with_review(&self, view: View) -> View {
        let Some(review) = self.review() else { return view };
        let moments = review.moments.iter().map(|ply| ply + 1).collect();
        let view = View {
            graph: Some(Graph { label: words::GRAPH, chances: review.chances.clone(), moments }),
            cue: None,
            ..view
        };
        let Some((ply, note)) = self.reviewed() else { return view };
        let is_moment = review.moments.contains(&ply);
        if !is_moment && view.is_over && !self.is_reviewing() {
            let summary = review.summary.clone().filter(|_| review.moments.is_empty());
            return View { coach: summary.unwrap_or_default(), ..view };
        } else if !is_moment && !view.coach.is_empty() {
            return view;
        }
        let (step, (status, detail, remark)) = (self.about_position.step, self.told(review, ply));
        let mut board = self.reviewed_board(ply, note).unwrap_or(view.board);
        board.light(&remark.cells);
        let mover = ply + step.unwrap_or(0) + usize::from(self.shows_open_board());
        let own_menu =
            vec![self.next_moment_action(), Action::new("End the review", 'x', Command::Back)];
        View {
            board,
            score: Vec::new(),
            status: status.into(),
            status_mark: Some(Mark::BOTH[mover % 2]),
            is_over: step.is_some(),
            detail,
            evaluation: step.map_or(note.standing.clone(), |_| String::new()),
            coach: remark.text,
            actions: Action::between_home_and_menu([
                Action::retry(),
                self.onward_action().suggested(true),
            ]),
            menu: [own_menu, view.menu].concat(),
            ..view
        }
    }

    /// A heading, the place in the game or in the line on show, and what the coach says of it.
    fn told(&self, review: &Review, ply: usize) -> (&'static str, String, Remark) {
        let note = &review.notes[ply];
        let place = words::place_in_review(ply + 1, self.total_moves(), self.learner());
        if let Some(step) = self.about_position.step {
            let first = self.first_step(note);
            let place = words::place_in_line(step + 1 - first, note.line.len() - first);
            (words::WHAT_FOLLOWS, place, note.line[step].remark.clone())
        } else if review.turned_on(ply) {
            (words::DECIDING_MOVE, place, review.lesson(ply))
        } else if review.moments.contains(&ply) {
            (words::KEY_MOMENT, place, review.lesson(ply))
        } else {
            (words::REVIEW, place, note.remark.clone())
        }
    }

    /// Whether a tap would play the next move of the game on show.
    fn shows_open_board(&self) -> bool {
        !self.is_reviewing() && self.is_persons_turn()
    }

    /// `None` where the game's own board will do.
    fn reviewed_board(&self, ply: usize, note: &Note) -> Option<Board> {
        let mut game = self.first_moves(ply);
        if let Some(step) = self.about_position.step {
            note.line[..=step].iter().try_for_each(|step| game.play(step.cell)).ok()?;
            return Some(Board::of_game(&game, false));
        }
        if note.better.is_empty() {
            return self.is_reviewing().then(|| Board::of_game(&self.game, false));
        }
        // The mistake lies faintly on the board as it was, so that another move can be tried there.
        let mut board = Board::new(game.position(), None, true);
        let (played, better) =
            (board.index(self.game.moves()[ply]), Badge::pointing(Worth::Win, words::BETTER));
        let square = &mut board.squares[played];
        (square.mark, square.label) = (game.position().to_move(), words::was_played(square.cell));
        (square.is_faded, square.is_last, square.is_playable) = (true, true, false);
        board.add_badges(&Vec::from_iter(note.better.iter().map(|&cell| (cell, better.clone()))));
        Some(board)
    }

    fn next_moment_action(&self) -> Action {
        let has_moments = self.review().is_some_and(|review| !review.moments.is_empty());
        Action::new("Next moment", 'j', Command::NextMoment).enabled(has_moments)
    }

    /// One button leads through the whole review.
    fn onward_action(&self) -> Action {
        match (self.next_step(), self.about_position.step, self.next_moment()) {
            (Some(_), step, _) => Action::show_why(step.is_some()),
            (None, _, Some(_)) => self.next_moment_action(),
            (None, _, None) => Action::rematch(),
        }
    }
}
