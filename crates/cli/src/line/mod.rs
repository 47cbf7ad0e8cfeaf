//! The console game: it prints, asks, and reads a line.

pub mod input;
mod prompt;

use crate::drawing::Drawing;
use noughts::Mark;
use noughts_app::native::Host;
use noughts_app::{Command, View, words};
use prompt::{Prompt, Request};
use std::io::{self, Write};

pub struct Console {
    host: Host,
    drawing: Drawing,
    prompt: Prompt,
    /// The board that was printed last.
    shown: String,
}

impl Console {
    pub fn new(host: Host, drawing: Drawing, is_interactive: bool) -> Console {
        Console { host, drawing, prompt: Prompt::new(is_interactive), shown: String::new() }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    /// Plays until the player quits or the input ends.
    pub fn run(&mut self) -> io::Result<()> {
        self.say_notice()?;
        if self.host.view().welcome.is_some() && !self.ask_who_starts()? {
            return Ok(());
        }
        if self.prompt.is_interactive {
            let summary = words::game_summary(self.host.session().game().rules());
            say(&format!("{summary} Type help for help."))?;
        }
        while self.take_turn()? {}
        Ok(())
    }

    fn ask_who_starts(&mut self) -> io::Result<bool> {
        loop {
            let Some(answer) = self.prompt.ask("Who starts, you or the computer? [Y/c] ")? else {
                return Ok(false);
            };
            match prompt::opening(&answer) {
                Some(opening) => return Ok(self.host.apply(Command::Start(opening))),
                None if prompt::request(&answer) == Request::Quit => return Ok(false),
                None => say("Type y for you, c for the computer, or 2 for two players.")?,
            }
        }
    }

    /// Shows what has changed, then lets a person or the computer act. Says whether to go on.
    fn take_turn(&mut self) -> io::Result<bool> {
        let view = self.host.view();
        let question = self.host.session().prompt();
        // There is nothing to see before the computer's opening move.
        let is_new = (question.is_some() || view.moves_shown > 0) && self.show_board(&view)?;
        self.say_notice()?;
        let question = match question {
            _ if view.is_over => return self.finish(&view, is_new),
            Some(question) => question,
            None => {
                self.host.apply(Command::PlayOn);
                let has_moved = self.host.wait();
                if self.host.view().moves_shown > view.moves_shown {
                    say(&self.host.view().report)?;
                }
                return Ok(has_moved);
            }
        };
        if is_new && !view.board.small_boards.is_empty() {
            say(&view.detail)?;
        }
        let Some(line) = self.prompt.ask(&question)? else { return Ok(false) };
        self.obey(prompt::request(&line))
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

    fn finish(&mut self, view: &View, is_new: bool) -> io::Result<bool> {
        if is_new {
            say(&view.status)?;
            say(&view.detail)?;
        }
        if !self.prompt.is_interactive {
            return Ok(false);
        }
        if is_new {
            let tallies: Vec<_> =
                view.score.iter().map(|t| format!("{} {}", t.name, t.count)).collect();
            say(&format!("Score: {}", tallies.join(", ")))?;
        }
        let Some(line) = self.prompt.ask("Rematch, with sides swapped? [Y/n] ")? else {
            return Ok(false);
        };
        match (line.to_lowercase().as_str(), prompt::request(&line)) {
            ("" | "y" | "yes", _) => self.rematch()?,
            ("n" | "no", _) => return Ok(false),
            (_, Request::Apply(Command::Type(_))) => say("Type y for a rematch, or n to stop.")?,
            (_, request) => return self.obey(request),
        }
        Ok(true)
    }

    fn rematch(&mut self) -> io::Result<()> {
        self.host.apply(Command::Rematch);
        self.shown.clear();
        let score = self.host.view().score;
        let starter = score.iter().find(|tally| tally.mark == Some(Mark::X));
        say(&starter.map(|tally| format!("X: {}", tally.name)).unwrap_or_default())
    }

    fn obey(&mut self, request: Request) -> io::Result<bool> {
        match request {
            Request::Quit => return Ok(false),
            Request::Nothing => {}
            Request::Help => say(&prompt::help(&self.host.view()))?,
            Request::Save(path) => {
                let path = path.unwrap_or_else(|| self.host.suggested_file());
                self.host.save(&path);
            }
            Request::Apply(command) => {
                self.host.apply(command);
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
