//! The console game: it prints, asks, and reads a line.

mod prompt;

use noughts_app::native::{Host, IfTaken};
use noughts_app::view::{Question, ScreenName};
use noughts_app::{Command, Effect, Language, Message, View, message, say, words};
use noughts_report::drawing::Drawing;
use noughts_report::text::wrapped;
use prompt::{Prompt, Request};
use std::io::{self, Write};

pub struct Console {
    host: Host,
    drawing: Drawing,
    prompt: Prompt,
    /// The board that was printed last.
    shown: String,
    /// What the coach said last.
    coached: String,
}

impl Console {
    pub fn new(host: Host, drawing: Drawing, is_interactive: bool) -> Console {
        Console {
            host,
            drawing,
            prompt: Prompt::new(is_interactive, drawing.language),
            shown: String::new(),
            coached: String::new(),
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    fn language(&self) -> Language {
        self.drawing.language
    }

    /// Plays until the player quits or the input ends.
    pub fn run(&mut self) -> io::Result<()> {
        self.say_notice()?;
        if self.host.view().home.is_some() && !self.ask_who_starts()? {
            return Ok(());
        }
        if self.prompt.is_interactive {
            self.wait_for_advice();
            let session = self.host.session();
            let rules = session.game().map_or(session.settings().rules, |game| game.rules());
            say(&self.language().say_all([words::game_summary(rules), message!("greeting")]))?;
        }
        while self.take_turn()? {}
        Ok(())
    }

    fn ask_who_starts(&mut self) -> io::Result<bool> {
        loop {
            let Some(answer) = self.prompt.ask(&message!("ask-who-starts"))? else {
                return Ok(false);
            };
            match (
                prompt::starter(&answer, self.language()),
                prompt::request(&answer, &self.host.view()),
            ) {
                (Some(starter), _) => return Ok(self.host.apply(Command::Start(starter))),
                (None, Request::Quit) => return Ok(false),
                (None, Request::Apply(link @ Command::OpenLink(_))) => {
                    match self.host.apply(link) {
                        true => return Ok(true),
                        false => self.say_notice()?,
                    }
                }
                (None, _) => say(&say!(self.language(), "who-starts-help"))?,
            }
        }
    }

    fn wait_for_advice(&mut self) {
        let is_advice = |host: &Host| host.session().job().is_some_and(|job| !job.is_move());
        while is_advice(&self.host) && self.host.wait() {}
    }

    /// Shows what has changed, then lets a person or the computer act. Says whether to go on.
    fn take_turn(&mut self) -> io::Result<bool> {
        self.wait_for_advice();
        let view = self.host.view();
        let question = self.host.session().question();
        // There is nothing to see before the computer's opening move.
        let is_new = (question.is_some() || view.moves_shown > 0) && self.show_board(&view)?;
        if is_new {
            self.say_state(&view)?;
            say(&self.language().say_all(self.host.session().warning()))?;
        }
        if view.coach != std::mem::replace(&mut self.coached, view.coach.clone()) {
            say(&wrapped("", &view.coach))?;
        }
        self.say_notice()?;
        match question {
            // A script has no use for a rematch.
            Some(Question::Offer { yes: Command::Rematch, .. }) if !self.prompt.is_interactive => {
                Ok(false)
            }
            Some(Question::Offer { text, yes, no }) => self.offer(&view, &text, yes, no),
            Some(Question::Move(text)) => match self.prompt.ask(&text)? {
                Some(line) => self.obey(prompt::request(&line, &view)),
                None => Ok(false),
            },
            None => self.let_computer_move(&view),
        }
    }

    fn let_computer_move(&mut self, before: &View) -> io::Result<bool> {
        self.host.apply(Command::PlayOn);
        let has_answered = self.host.wait();
        let view = self.host.view();
        if view.moves_shown > before.moves_shown {
            say(&view.report)?;
        }
        Ok(has_answered)
    }

    fn show_board(&mut self, view: &View) -> io::Result<bool> {
        let drawn = self.drawing.draw(&view.board);
        // A forfeit ends the game on a board that has been printed.
        let state = format!("{drawn}{}", view.is_over);
        let is_new = state != self.shown;
        if is_new {
            io::stdout().write_all(drawn.as_bytes())?;
            self.shown = state;
        }
        Ok(is_new)
    }

    /// What goes under a new board: the result, the puzzle's task, or where to play.
    fn say_state(&self, view: &View) -> io::Result<()> {
        if view.screen == ScreenName::Review {
            return say(&view.status).and_then(|()| say(&view.detail));
        }
        let is_puzzle = matches!(view.screen, ScreenName::Puzzle | ScreenName::Lesson);
        let is_practice =
            view.screen == ScreenName::Play && view.score.is_empty() && self.prompt.is_interactive;
        if view.screen == ScreenName::Lesson && !view.is_over || is_practice && view.is_over {
            say(&view.title)?;
        }
        if view.is_over || is_puzzle {
            say(&view.status)?;
        }
        let will_lose_mark = self.host.session().question().is_some()
            && view
                .board
                .squares
                .iter()
                .any(|square| square.is_faded && square.mark == view.status_mark);
        if view.is_over || is_puzzle || will_lose_mark || !view.board.small_boards.is_empty() {
            say(&view.detail)?;
        }
        if let ([first, draws, second], true) =
            (&view.score[..], view.is_over && self.prompt.is_interactive)
        {
            let (wins, drawn, losses) = (first.count, draws.count, second.count);
            let [first, draws, second] = [first, draws, second].map(|tally| &tally.name);
            say(&say!(self.language(), "score-line", first, wins, draws, drawn, second, losses))?;
        }
        Ok(())
    }

    fn offer(
        &mut self,
        view: &View,
        text: &Message,
        yes: Command,
        no: Option<Command>,
    ) -> io::Result<bool> {
        let Some(line) = self.prompt.ask(text)? else { return Ok(false) };
        let is = |words| prompt::is_among(&line, &words, view.language);
        let request = match prompt::request(&line, view) {
            _ if line.is_empty() || is(message!("typed-yes")) => Request::Apply(yes),
            _ if is(message!("typed-no")) => no.map_or(Request::Quit, Request::Apply),
            Request::Apply(Command::Type(_)) => {
                return say(&say!(view.language, "yes-or-no")).map(|()| true);
            }
            request => request,
        };
        self.obey(request)
    }

    fn obey(&mut self, request: Request) -> io::Result<bool> {
        match request {
            Request::Quit => return Ok(false),
            Request::Nothing => {}
            Request::Help => {
                let View { rules, board, language, .. } = self.host.view();
                let digits = match board.small_boards.is_empty() {
                    true if board.takes_digits => "board",
                    true => "none",
                    false => "small-board",
                };
                say(&format!("{}\n\n{}", rules.join("\n"), say!(language, "console-help", digits)))?
            }
            Request::Save(path) => {
                self.host.apply(Command::Save(None));
                if let Some(Effect::SaveFile(file)) = self.host.take_effect() {
                    let path = path.unwrap_or_else(|| self.host.suggested_file(&file));
                    self.host.save(&file, &path, IfTaken::Refuse);
                }
            }
            Request::Apply(command) => {
                if matches!(
                    command,
                    Command::Rematch | Command::Puzzle(_) | Command::Next | Command::OpenLink(_)
                ) {
                    self.shown.clear();
                }
                if command == Command::Hint {
                    self.coached.clear();
                }
                self.host.apply(command);
                if let Some((Effect::Share(link), dialog)) =
                    self.host.take_effect().zip(self.host.view().dialog)
                {
                    say(&wrapped("", &dialog.text.join(" ")))?;
                    say(&link)?;
                }
            }
        }
        Ok(true)
    }

    fn say_notice(&mut self) -> io::Result<()> {
        say(&self.host.take_notice())
    }
}

fn say(text: &str) -> io::Result<()> {
    if text.is_empty() { Ok(()) } else { writeln!(io::stdout(), "{text}") }
}
