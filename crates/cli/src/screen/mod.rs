//! The full-screen terminal game.

mod board;
mod canvas;
mod dialog;
mod geometry;
mod home;
mod input;
mod page;
mod panel;
mod paste;
mod pen;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod traces;
mod typing;

use crate::{players::Bots, signals};
use dialog::{Form, Purpose};
use home::Focus;
use noughts_app::native::files;
use noughts_app::native::{FrontEnd, Host, IfTaken, PlayFlags, state_folder};
use noughts_app::{Command, Effect, Link, Taps, View, say};
use noughts_arena::Supervisor;
use ratatui::crossterm::event;
use ratatui::layout::Rect;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use terminal::Terminal;
use traces::Traces;

const SPINNER_STEP: Duration = Duration::from_millis(120);

/// Whatever the screen is waiting for. It sleeps between events.
enum Event {
    Input(event::Event),
    Answer,
    Suspend,
    End(u8),
}

/// What the session does not know: focus, typing, and where things were drawn.
struct Screen {
    host: Host,
    view: View,
    cursor: usize,
    focus: Focus,
    form: Option<Form>,
    /// The form's lines that are above its box.
    scrolled: usize,
    /// What a click does where, as of the last drawing.
    targets: Vec<(Rect, Target)>,
    taps: Taps,
    /// The last key ended a typed move.
    has_just_typed: bool,
    /// When the latest event came.
    ms: f64,
    /// A link for the terminal's clipboard.
    to_copy: Option<String>,
    in_colour: bool,
    spinner: usize,
    traces: Traces,
}

#[derive(Clone)]
enum Target {
    Square(usize),
    Command(Command),
    Key(char),
    /// One of the engine's, by its first move.
    Line(noughts::Cell),
}

impl Screen {
    fn new(host: Host, in_colour: bool) -> Screen {
        let view = host.view();
        Screen {
            cursor: view.board.settle(None),
            focus: Focus::first(&view),
            host,
            view,
            form: None,
            scrolled: 0,
            targets: Vec::new(),
            taps: Taps::default(),
            has_just_typed: false,
            ms: 0.0,
            to_copy: None,
            in_colour,
            spinner: 0,
            traces: Traces::default(),
        }
    }

    fn apply(&mut self, command: Command) {
        let closed = self
            .form
            .take_if(|form| form.purpose != Purpose::Session && command != Command::Refresh);
        match (closed, command) {
            (Some(form), Command::Submit(text)) => self.submit(form, text.trim()),
            (Some(_), _) => _ = self.host.take_notice(),
            (None, command) => _ = self.host.apply(command),
        }
        self.refresh();
        match self.host.take_effect() {
            Some(Effect::PickFile) => {
                let nearby = files::records_nearby()
                    .iter()
                    .map(|path| path.to_string_lossy().into())
                    .collect();
                self.form = Some(Form::question(
                    Purpose::Open,
                    say!(self.view.language, "open-the-file"),
                    "",
                    nearby,
                ));
            }
            Some(Effect::SaveFile(file)) => {
                let name = self.host.suggested_file(&file).to_string_lossy().into_owned();
                self.form = Some(Form::question(
                    Purpose::Save(file),
                    say!(self.view.language, "save-as"),
                    &name,
                    Vec::new(),
                ));
            }
            Some(Effect::Share(link)) => self.to_copy = Some(link),
            Some(Effect::Install | Effect::CarryOver(_)) | None => {}
        }
    }

    /// A name that will not do stays on show, to be mended.
    fn submit(&mut self, form: Form, text: &str) {
        let is_done = match &form.purpose {
            _ if text.is_empty() => true,
            Purpose::Save(file) => self.host.save(file, text.as_ref(), IfTaken::Refuse),
            Purpose::Open if Link::is_meant(text) => {
                self.host.apply(Command::OpenLink(text.into()))
            }
            Purpose::Open => self.host.open(text.as_ref()),
            Purpose::Move | Purpose::Session => {
                self.host.apply(Command::Type(text.into())) || form.purpose == Purpose::Move
            }
        };
        self.form = (!is_done).then_some(form);
    }

    fn refresh(&mut self) {
        let old = std::mem::replace(&mut self.view, self.host.view());
        self.cursor = self.view.board.follow(&old.board, self.cursor);
        self.traces.watch(&old.board, &self.view.board);
        let is_gone = home::rows(&self.view)
            .get(self.focus.row)
            .is_none_or(|row| self.focus.column >= row.commands.len());
        if is_gone || old.screen != self.view.screen {
            self.focus = Focus::first(&self.view);
        }
        if old.dialog != self.view.dialog {
            self.form = self.view.dialog.clone().map(|dialog| Form::new(dialog, Purpose::Session));
            self.scrolled = 0;
        }
    }
}

pub fn run(
    flags: &PlayFlags,
    in_colour: bool,
    supervisor: &Supervisor,
) -> anyhow::Result<ExitCode> {
    let (sender, events) = mpsc::channel();
    let post = move |event| sender.send(event).is_ok();
    let (on_answer, on_end, on_suspend) = (post.clone(), post.clone(), post.clone());
    signals::on_end(move |status| _ = on_end(Event::End(status)))?;
    let front_end = FrontEnd {
        bots: Some(Box::new(Bots::start(flags, supervisor)?)),
        ..FrontEnd::screen(state_folder(), move || _ = on_answer(Event::Answer))
    };
    let mut screen = Screen::new(Host::start(flags, front_end)?, in_colour);
    signals::on_suspend(move || _ = on_suspend(Event::Suspend))?;

    let mut terminal = Terminal::enter(supervisor.clone())?;
    std::thread::spawn(move || {
        while paste::read_burst().is_ok_and(|burst| burst.into_iter().map(Event::Input).all(&post))
        {
        }
        post(Event::End(0));
    });
    let started = Instant::now();
    loop {
        // A burst of mouse movements is drawn once, at its end.
        let event = match events.try_recv() {
            Ok(event) => event,
            Err(_) => {
                let is_moving = screen.view.is_thinking || screen.traces.now().next().is_some();
                terminal.draw(|frame| screen.draw(frame))?;
                let patience = if is_moving { SPINNER_STEP } else { Duration::MAX };
                match events.recv_timeout(patience) {
                    Ok(event) => event,
                    Err(RecvTimeoutError::Timeout) => Event::Answer,
                    Err(RecvTimeoutError::Disconnected) => Event::End(0),
                }
            }
        };
        let request = screen.react(event, started.elapsed().as_secs_f64() * 1e3);
        screen.to_copy.take().map(|link| terminal.copy(&link)).transpose()?;
        match request {
            Some(Event::End(status)) => return Ok(ExitCode::from(status)),
            Some(Event::Suspend) => terminal.suspend()?,
            _ => {}
        }
    }
}
