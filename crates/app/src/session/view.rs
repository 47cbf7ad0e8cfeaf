//! Turns the state into a [`View`].

use super::Session;
use crate::view::{Action, Board, Pick, Welcome};
use crate::{Command, Job, Opening, View, words};
use noughts::{Mark, Player, Status};

impl Session {
    pub fn view(&self) -> View {
        let rules = self.game.rules();
        let (status, detail) = self.status_and_detail();
        let mut score = self.pairing.clone();
        score.record(self.result());
        let evaluation = self.about_position.evaluation.clone();
        View {
            title: words::game_title(rules),
            rules: words::game_rules(rules),
            board: Board::of_game(&self.game, self.is_persons_turn()),
            welcome: self.is_welcome.then(|| self.welcome()),
            status,
            detail,
            report: self.report().unwrap_or_default(),
            status_mark: match self.status() {
                Status::Playing(mark) | Status::Won(mark) => Some(mark),
                Status::Drawn => None,
            },
            is_over: self.to_move().is_none(),
            is_thinking: self.job().is_some_and(Job::is_move),
            evaluation: evaluation.filter(|_| self.settings.shows_evaluation).unwrap_or_default(),
            coach: String::new(),
            notice: self.notice.clone(),
            score: score.tallies(),
            moves: [self.game.moves(), self.game.undone()].concat(),
            moves_shown: self.game.moves().len(),
            actions: if self.is_welcome { Vec::new() } else { self.actions() },
        }
    }

    /// The question for a line prompt, when it is a person's turn.
    pub fn prompt(&self) -> Option<String> {
        let mark = self.to_move().filter(|_| self.is_persons_turn())?;
        Some(words::prompt(mark, self.pairing.me()))
    }

    fn status_and_detail(&self) -> (String, String) {
        let (position, me) = (self.game.position(), self.pairing.me());
        let winner = match self.status() {
            _ if self.is_welcome => {
                return (words::WHO_STARTS.into(), words::game_summary(position.rules()));
            }
            Status::Playing(mark) => return self.turn_and_detail(mark),
            Status::Won(mark) => Some(mark),
            Status::Drawn => None,
        };
        let (headline, second_line) = words::result(winner, me, self.pairing.people() > 0);
        let how = match (&self.about_position.forfeit, position.to_move()) {
            (Some(reason), Some(mark)) => Some(words::forfeited(mark, reason)),
            _ => words::how_won(position),
        };
        (headline, [second_line, how.unwrap_or_default()].join("\n").trim().to_owned())
    }

    fn turn_and_detail(&self, mark: Mark) -> (String, String) {
        let is_human = self.seat(mark).is_human();
        if self.is_paused && !is_human {
            let place = words::looking_back(self.game.moves().len(), self.total_moves());
            return (words::PAUSED.into(), place);
        }
        let detail = is_human.then(|| words::where_to_play(self.game.position()));
        (words::turn(mark, is_human, self.pairing.me()), detail.unwrap_or_default())
    }

    fn report(&self) -> Option<String> {
        let &cell = self.game.moves().last()?;
        let (mark, name) =
            (self.game.position().get(cell)?, self.naming.name(self.game.rules(), cell));
        Some(words::played(mark, &name, self.about_position.score, self.pairing.me()))
    }

    fn actions(&self) -> Vec<Action> {
        let is_over = self.to_move().is_none();
        let mut actions = vec![
            Action::new("Undo", 'u', Command::Undo).enabled(self.undo_target().is_some()),
            Action::new("Redo", 'y', Command::Redo).enabled(self.redo_target().is_some()),
        ];
        if !is_over && !self.is_persons_turn() {
            if self.is_paused {
                actions.push(Action::new("Play on", 'p', Command::PlayOn).suggested(true));
            } else if self.pairing.people() == 0 {
                actions.push(Action::new("Pause", 'p', Command::Pause));
            }
        }
        actions.extend([
            Action::new("Rematch", 'm', Command::Rematch).suggested(is_over),
            Action::new("Reset", 'n', Command::Reset),
            Action::new("Evaluation", 'e', Command::ToggleEvaluation)
                .switch(self.settings.shows_evaluation),
        ]);
        actions
    }

    fn welcome(&self) -> Welcome {
        let pick = |label: &str, about: &str, command, is_chosen| Pick {
            label: label.into(),
            about: about.into(),
            command,
            is_chosen,
            is_enabled: true,
        };
        let game = |rules| {
            let (title, about) = (words::game_title(rules), words::game_summary(rules));
            pick(&title, &about, Command::ChooseGame(rules), rules == self.settings.rules)
        };
        let opponent = |&player: &Player| {
            let (name, about) =
                (words::capitalised(&player.to_string()), words::player_summary(player));
            let is_chosen = player == self.settings.opponent;
            let is_enabled = player.check(self.game.position()).is_ok();
            Pick { is_enabled, ..pick(&name, about, Command::ChooseOpponent(player), is_chosen) }
        };
        let opening = |opening| {
            let (label, about) = words::opening_words(opening);
            pick(label, about, Command::Start(opening), opening == self.settings.opening)
        };
        let resume = self.resumable.as_ref().map(|game| {
            let about = words::unfinished_game(game.rules(), game.moves().len());
            pick(words::RESUME, &about, Command::Resume, false)
        });
        let mut games: Vec<Pick> = words::featured_games().map(game).collect();
        if !games.iter().any(|game| game.is_chosen) {
            games.push(game(self.settings.rules));
        }
        Welcome {
            games,
            opponents: Player::ALL.iter().map(opponent).collect(),
            openings: Opening::ALL.into_iter().map(opening).chain(resume).collect(),
        }
    }
}
