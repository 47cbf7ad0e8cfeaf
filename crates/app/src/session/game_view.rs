//! What a game shows, and what a line prompt asks.

use super::playing::Playing;
use super::{Mode, Session};
use crate::view::{Action, Question};
use crate::{Command, Seat, Topic, View, words};
use noughts::{Mark, Status};

impl Session {
    pub(super) fn game_view(&self, playing: &Playing) -> View {
        let (rules, view) = (self.game.rules(), self.board_view());
        let (status, detail) = self.status_and_detail(playing);
        let evaluation =
            self.about_position.evaluation.clone().filter(|_| self.settings.shows_evaluation);
        let progress = self.about_position.coaching.review_progress.map(words::review_progress);
        let tip = match self.next_level(playing) {
            _ if self.has_review() => String::new(),
            Some((wins, level)) => words::ready_for(wins, level),
            None if self.total_moves() < 2 && self.is_persons_turn() => {
                words::first_tip(rules).into()
            }
            None => String::new(),
        };
        View {
            title: words::title_in_play(&playing.label, rules),
            status,
            detail,
            status_mark: match self.game.status() {
                Status::Playing(mark) if self.has_news_for_friend(playing) => Some(mark.other()),
                Status::Playing(mark) | Status::Won(mark) => Some(mark),
                Status::Drawn => None,
            },
            is_over: self.to_move().is_none(),
            evaluation: progress.or(evaluation).unwrap_or_default(),
            coach: if view.coach.is_empty() { tip } else { view.coach },
            score: self.tallies(playing),
            moves: crate::shelf::all_moves(&self.game),
            moves_shown: self.game.moves().len(),
            actions: self.leading_actions(playing),
            menu: self.game_menu(playing),
            ..view
        }
    }

    /// What a line prompt should ask now; nothing while the computer is to move.
    pub fn question(&self) -> Option<Question> {
        let offer = |text, yes, no| Some(Question::Offer { text, yes, no });
        match (&self.mode, self.to_move()) {
            _ if self.about_position.failure.is_some() => {
                offer(words::ASK_TRY_AGAIN, Command::Retry, None)
            }
            (Mode::Puzzle(puzzle), _) if puzzle.is_closed() => Some(puzzle.question()),
            _ if self.is_reviewing() => {
                offer(words::ASK_RETRY, Command::Retry, Some(Command::Back))
            }
            (Mode::Game(playing), _) if self.has_news_for_friend(playing) => {
                offer(words::ASK_SEND, Command::Send, Some(Command::Undo))
            }
            (_, None) => offer(words::ASK_REMATCH, Command::Rematch, None),
            (_, Some(mark)) if self.is_persons_turn() => {
                Some(Question::Move(words::ask_for_move(mark, self.me())))
            }
            (Mode::Game(playing), _) if playing.label.friend.is_some() => {
                Some(Question::Move(words::ASK_FOR_LINK.into()))
            }
            _ => None,
        }
    }

    /// Whether the friend is waiting for a link: a move, or in a new game an invitation.
    fn has_news_for_friend(&self, playing: &Playing) -> bool {
        let Some(friend) = &playing.label.friend else { return false };
        let is_uninvited = playing.stored.is_none() && playing.friends_mark() == Some(Mark::X);
        self.game.moves().len() > friend.known_moves || is_uninvited
    }

    fn status_and_detail(&self, playing: &Playing) -> (String, String) {
        let position = self.game.position();
        let winner = match self.game.status() {
            Status::Playing(mark) => return self.turn_and_detail(playing, mark),
            Status::Won(mark) => Some(mark),
            Status::Drawn => None,
        };
        let (headline, second_line) = match playing.friends_mark() {
            Some(friend) => {
                words::result_with_friend(winner, friend, self.has_news_for_friend(playing))
            }
            None => {
                let name = winner.and_then(|mark| Seat::persons_name(&self.game, mark));
                words::result(winner, name, self.me(), playing.people() > 0)
            }
        };
        let how = words::concession(&self.game).or_else(|| words::how_it_ended(position));
        (headline, [second_line, how.unwrap_or_default()].join("\n").trim().to_owned())
    }

    fn turn_and_detail(&self, playing: &Playing, mark: Mark) -> (String, String) {
        let place = words::looking_back(self.game.moves().len(), self.total_moves());
        let is_human = playing.seat(mark).is_human();
        match playing.friends_mark() {
            friend if self.is_persons_turn() => {
                let name = Seat::persons_name(&self.game, mark).unwrap_or_else(|| mark.to_string());
                let is_alone = friend.is_some() || self.me().is_some();
                (
                    words::your_move((!is_alone).then_some(&name)),
                    words::where_to_play(self.game.position(), self.setup.naming),
                )
            }
            Some(_) if self.has_news_for_friend(playing) && self.total_moves() == 0 => {
                (words::INVITE.into(), words::INVITE_HOW.into())
            }
            Some(_) if self.has_news_for_friend(playing) => {
                (words::SEND_IT.into(), words::SEND_IT_HOW.into())
            }
            Some(_) if self.game.undone().is_empty() => {
                (words::FRIENDS_TURN.into(), words::FRIENDS_TURN_HOW.into())
            }
            _ if self.about_position.failure.is_some() => (words::STUCK.into(), String::new()),
            _ if is_human => (words::LOOKING_BACK.into(), place),
            _ if self.computer_waits() => (words::PAUSED.into(), place),
            _ => (words::thinking(mark, self.me()), String::new()),
        }
    }

    /// Home, two buttons that suit the moment, and the menu.
    fn leading_actions(&self, playing: &Playing) -> Vec<Action> {
        let is_friends_turn = playing.label.friend.is_some() && !self.is_persons_turn();
        let send = Action::new("Send", 'l', Command::Send);
        let pair = match self.next_level(playing) {
            _ if self.about_position.failure.is_some() => {
                [self.undo_action(), Action::retry().suggested(true)]
            }
            _ if self.has_news_for_friend(playing) => [self.undo_action(), send.suggested(true)],
            Some((_, level)) => {
                let challenge =
                    Action::new(&words::try_level(level), 't', Command::Challenge(level));
                [Action::rematch(), challenge.suggested(true)]
            }
            None if self.to_move().is_none() => {
                [self.review_action(), Action::rematch().suggested(true)]
            }
            None if is_friends_turn && !self.game.undone().is_empty() => {
                [self.undo_action(), self.redo_action().suggested(true)]
            }
            None if is_friends_turn => [
                Action { label: "Send again".into(), ..send },
                Action::paste_link().suggested(true),
            ],
            None if !self.is_persons_turn() && self.computer_waits() => {
                [self.undo_action(), Action::new("Play on", 'p', Command::PlayOn).suggested(true)]
            }
            None if playing.people() == 0 => {
                [self.undo_action(), Action::new("Pause", 'p', Command::Pause)]
            }
            None if !self.may_be_helped() => [self.undo_action(), send.enabled(false)],
            None => [self.undo_action(), self.hint_action()],
        };
        Action::between_home_and_menu(pair)
    }

    fn undo_action(&self) -> Action {
        Action::new("Undo", 'u', Command::Undo).enabled(self.undo_target().is_some())
    }

    fn redo_action(&self) -> Action {
        Action::new("Redo", 'y', Command::Redo).enabled(self.redo_target().is_some())
    }

    fn review_action(&self) -> Action {
        Action::new("Look back", 'r', Command::Review).enabled(self.is_finished())
    }

    fn game_menu(&self, playing: &Playing) -> Vec<Action> {
        let has_score = self.tallies(playing).iter().any(|tally| tally.count > 0);
        let link = if playing.label.friend.is_some() { "Send" } else { "Copy link" };
        let mut menu = vec![
            self.undo_action(),
            self.redo_action(),
            self.review_action(),
            Action::rematch(),
            Action::new("Show values", 'v', Command::ToggleValues).switch(self.shows_values),
            Action::new("Who is ahead", 'e', Command::ToggleEvaluation)
                .switch(self.settings.shows_evaluation),
            Action::new(words::CLEAR_SCORE, 'c', Command::Show(Topic::ClearScore))
                .enabled(has_score),
            Action::new(link, 'l', Command::Send),
            Action::new("Save a file", 's', Command::Save(None)),
            Action::open_file(),
            Action::paste_link(),
        ];
        menu.extend(self.minimax_action());
        menu.extend(self.menu_ending());
        menu
    }

    /// What every menu ends with.
    pub(super) fn menu_ending(&self) -> Vec<Action> {
        let sound = Action::new("Sound", 'a', Command::ToggleSound).switch(self.settings.has_sound);
        let help = [
            Action::new(words::RULES, '?', Command::Show(Topic::Rules)),
            Action::new(words::KEYS, 'k', Command::Show(Topic::Keys)),
        ];
        help.into_iter().chain(self.setup.has_sound.then_some(sound)).collect()
    }
}
